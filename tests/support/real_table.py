"""A real table with the classic game, and one person who moves its pieces by the words and marks on the screen alone."""

import re
from collections import Counter
from random import Random

from companion.components.fuel import FUELS
from companion.engine.deck import STEP3
from companion.ui.kit.blocks import Heading, Items, Note
from companion.ui.kit.game_blocks import Players, Tracks
from companion.ui.kit.page import walk
from companion.ui.kit.text import plain
from tests.support.reading import blocks_of

HEAP, CARDS = r"(\d+ \w+(?: \+ \d+ \w+)*)", r"(\d+(?:, \d+)*)"
ONE_LINE = {
    r"(\w+) pays (\d+) and takes plant (\d+)": lambda name, price, card: [("pay", name, price), ("take", name, card)],
    r"(\w+) pays (\d+), takes plant (\d+) and boxes (\d+)": lambda name, price, card, old: [
        ("pay", name, price),
        ("take", name, card),
        ("scrap", name, old),
    ],
    r"Give (\w+) plant (\d+), bought for \d+": lambda name, card: [("take", name, card)],
    r"Give (\w+) plant (\d+), and box its plant (\d+)": lambda name, card, old: [
        ("take", name, card),
        ("scrap", name, old),
    ],
    r"(\w+) puts plant (\d+) in the box": lambda name, card: [("scrap", name, card)],
    r"Put (\w+)’s plant (\d+) in the box": lambda name, card: [("scrap", name, card)],
    rf"(\w+) returns {HEAP} to the supply": lambda name, heap: [("give_back", name, heap)],
    rf"Return (\w+)’s {HEAP} to the supply": lambda name, heap: [("give_back", name, heap)],
    rf"(\w+) pays (\d+) and takes {HEAP}": lambda name, price, heap: [("pay", name, price), ("buy", name, heap)],
    rf"Give (\w+) {HEAP} from the market": lambda name, heap: [("buy", name, heap)],
    r"(\w+) pays (\d+) and builds in (.+)": lambda name, price, cities: [("pay", name, price), ("build", name, cities)],
    r"Build for (\w+) in (.+)": lambda name, cities: [("build", name, cities)],
    r"Set the order: (.+)": lambda names: [("reorder", names)],
}
"""Each gives the acts of a whole line."""
PARTS = {
    rf"Put plants? {CARDS} under the deck": "bury",
    rf"Box plants? {CARDS}": "box",
    r"The lowest plant, (\d+), goes in the box": "box",
    r"[Pp]lant (\d+) .*goes in the box": "box",
    rf"(?:sort in|Sort plant|Sort these cards into the market:) {CARDS}": "sort_in",
}
"""Each finds cards in a line that may say more."""
MARKED_OR_TOLD = "Pay out|Take back the burnt|Add the marked|Step \\d begins|This is the last|The deck is empty|A ruling|Ruling|It is still|The game is over"


def _heap(words):
    return Counter({kind: int(count) for count, kind in re.findall(r"(\d+) (\w+)", words)})


def _acts_of(line):
    for pattern, acts in ONE_LINE.items():
        if found := re.fullmatch(pattern, line):
            return acts(*found.groups())
    acts = [
        (act, card) for part, act in PARTS.items() for cards in re.findall(part, line) for card in cards.split(", ")
    ]
    if "Step 3 card" in line:
        acts.append(("sort_in" if "at the end of the market" in line else "box", STEP3))
    acts += [("shuffle",)] * ("shuffle" in line.lower())
    assert acts or re.match(MARKED_OR_TOLD, line), f"nobody knows what to do for: {line}"
    return acts


def _marked_acts(page):
    for line in (line for block in blocks_of(page, Players) for line in block.lines):
        if line.payout:
            yield "pay", line.pawn.name, -int(line.payout)
        if line.returns:
            yield "give_back", line.pawn.name, plain(line.returns)
    for track in (track for block in blocks_of(page, Tracks) for track in block.tracks):
        if track.is_refill and track.marked:
            yield "refill", track.kind, track.marked


def asked_for(page):
    """Gives all that the page asks hands to do."""
    desk = page.body.controls if page.body.band.detail.startswith("Move its pieces") else ()
    blocks = list(walk([*page.body.news, *desk]))
    lines = [block.text for block in blocks if isinstance(block, Heading | Note)]
    lines += [item.text for block in blocks if isinstance(block, Items) for item in block.items if not item.is_past]
    return [*_marked_acts(page), *(act for line in lines for act in _acts_of(plain(line)))]


class RealTable:
    """Only the `person` has money on it."""

    def __init__(self, opening, person, seed):
        self.dice, self.order, self.market = Random(seed), opening.order, set(opening.market)
        self.money = {person: opening.players[person].money}
        self.plants, self.cities = ({name: set() for name in self.order} for _ in range(2))
        self.fuel = {name: Counter() for name in self.order}
        self.tracks = Counter(dict(opening.fuel["main"].named()))
        rest = self.dice.sample(sorted(opening.cards.keys() - self.market - {13}), opening.deck.size() - 2)
        self.deck, self.in_hand, self._asked = [13, *rest, STEP3], set(), Counter()

    def obey(self, page):
        """Does what is asked, but nothing that was asked on the page before."""
        acts, done = asked_for(page), self._asked
        self._asked = Counter(acts)
        for act in acts:
            if done[act]:
                done[act] -= 1
            else:
                getattr(self, act[0])(*act[1:])

    def turn_over(self):
        self.in_hand.add(card := self.deck.pop(0))
        return card

    def pay(self, name, amount):
        self.money[name] -= int(amount)

    def take(self, name, card):
        self.market.remove(int(card))
        self.plants[name].add(int(card))

    def scrap(self, name, card):
        self.plants[name].remove(int(card))

    def buy(self, name, heap):
        self.tracks.subtract(_heap(heap))
        self.fuel[name].update(_heap(heap))

    def give_back(self, name, heap):
        self.fuel[name].subtract(_heap(heap))

    def refill(self, kind, count):
        self.tracks[kind] += count

    def build(self, name, cities):
        self.cities[name].update(cities.split(", "))

    def reorder(self, names):
        self.order = tuple(names.split(", "))

    def sort_in(self, card):
        self.in_hand.remove(int(card))
        self.market.add(int(card))

    def box(self, card):
        (self.in_hand if int(card) in self.in_hand else self.market).remove(int(card))

    def bury(self, card):
        self.box(card)
        self.deck.append(int(card))

    def shuffle(self):
        self.dice.shuffle(self.deck)

    def differences(self, position):
        """Gives each figure in which the app differs from this table, with both values."""
        pairs = {
            "order": (self.order, position.order),
            "market": ((self.market, self.in_hand), (set(position.market), set())),
            "deck": (len(self.deck), position.deck.size()),
            "tracks": ([self.tracks[kind] for kind in FUELS], list(position.fuel["main"])),
        }
        for name, player in position.players.items():
            pairs[f"plants of {name}"] = self.plants[name], set(player.plants)
            pairs[f"cities of {name}"] = self.cities[name], set(player.cities)
            pairs[f"fuel of {name}"] = [self.fuel[name][kind] for kind in FUELS], list(player.fuel)
        pairs |= {f"money of {name}": (money, position.players[name].money) for name, money in self.money.items()}
        return {figure: pair for figure, pair in pairs.items() if pair[0] != pair[1]}


def _next_tap(page, table, person):
    """Gives the key for a modest player, who buys a plant only for cities that they cannot power."""
    keys = {key.id: key for key in page.all_keys() if key.action}
    row = next(line for line in blocks_of(page, Players)[0].lines if line.pawn.name == person)
    spare = int(row.capacity) - int(row.cities)
    if "odd" in keys:
        return next(id for id in (f"draw:{table.turn_over()}", "confirm") if id in keys)
    prices = [id for id in keys if id.startswith("price:")]
    if "pass" in keys and (prices or any(id.startswith("buy:") for id in keys)) and spare > 1:
        return "pass"
    if prices and int(prices[2].partition(":")[2]) + 10 < table.money[person]:
        return prices[2]
    if f"{person} builds" == page.body.band.title and keys["confirm"].label == "Build nothing" and spare > 0:
        wanted = [id for id in keys if id.startswith("cheapest:")][:spare]
        first = [id for id in keys if id.startswith("list:")][:1] if row.cities == "0" else []
        return next(reversed(first + wanted), "confirm")
    return next((id for id, key in keys.items() if key.primary), "pass")


async def play_beside(user, table, person):
    """Plays to the end. Whenever the person is to build, the two tables must agree."""
    while user.game.position.due:
        table.obey(page := await user.searches_done())
        if page.body.band.title == f"{person} builds":
            assert not table.differences(user.game.position)
        if user.game.position.due:
            await user.tap(_next_tap(page, table, person))
    table.obey(await user.searches_done())
