"""Games to test with: typed positions, whole games by the computer players, and random legal play."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from msgspec.structs import replace

from companion.advice.autoplay import due_bot, follow
from companion.advice.dealer import deal
from companion.advice.fuel import ways_to_run
from companion.advice.pacing import finished
from companion.advice.practice import sample_setup
from companion.components.figures import EDITIONS, PLAYER_COUNTS
from companion.components.fuel import NO_FUEL, Fuels
from companion.components.patch import Link, Patch
from companion.components.tables import BOARDS, editions_of, shipped
from companion.engine import moves as m
from companion.engine.building import open_cities
from companion.engine.bureaucracy import run_move
from companion.engine.facts import Refusal
from companion.engine.plant_market import minimum_bid
from companion.engine.play import apply
from companion.engine.scrapping import forced_returns
from companion.engine.setup import COLOURS
from companion.engine.storage import subsets
from companion.outpost import moves as o
from companion.outpost.assemble import practice_setup
from companion.outpost.box import Marker, OutpostCard
from companion.outpost.tableau import best_arrangement
from companion.record.entries import notation_for
from companion.record.records import read_record
from companion.rules.assemble import start, variants_for
from companion.rules.mines import Sell
from companion.rules.trust import Place

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
# Made up for the tests: the real costs are not known.
KARLSRUHE = Patch((Link("Karlsruhe", "Stuttgart", 7), Link("Karlsruhe", "Wiesbaden", 9)))
EVERY_GAME = [
    (board, edition, variant, count)
    for board in BOARDS
    for edition in editions_of(board)
    for count in PLAYER_COUNTS
    for variant in variants_for(shipped(board, edition), count)
]


# Every board and edition, with the player counts taken in turn, and every variant once.
SOME_GAMES = [
    *((board, edition, None, 2 + at % 5) for at, (board, edition) in enumerate(product(BOARDS, EDITIONS[:2]))),
    ("korea", "classic", "first-game", 6),
    ("korea", "recharged", "first-game", 6),
    ("usa", "recharged", "trust", 2),
    ("north-america", "deluxe", "trust", 2),
    ("europe", "deluxe", None, 4),
    ("north-america", "deluxe", None, 3),
    ("germany", "classic", "trust", 2),
    ("china", "recharged", "trust", 2),
]


def new_game(board="germany", edition="classic", variant=None, count=3, seed=0, deck=""):
    figures = shipped(board, edition, "", deck)
    if figures.board.missing_links():
        figures = KARLSRUHE.onto(figures)
    return start(sample_setup(board, NAMES[:count], edition, variant, figures, seed, deck))


def play(game, script):
    """Entries in the notation, parted by line breaks or by " / "."""
    lines = [line for line in script.replace(" / ", "\n").splitlines() if line.strip()]
    return game.play(*map(notation_for(game.position.rules).read, lines))


def table(script="", headers="board: germany / players: Ada, Bo, Cy / regions: west, southwest, east"):
    record = read_record(headers.replace(" / ", "\n"))
    if record.refusal:
        raise record.refusal
    return play(record.game, script)


def refusal(game, script):
    """The id of the rule that refuses the script's last entry."""
    *before, last = script.split(" / ")
    game = play(game, " / ".join(before))
    try:
        play(game, last)
    except Refusal as refused:
        return refused.rule
    return None


def kinds(game):
    return [chore.kind.name for chore in game.chores]


@cache
def whole_game(board="germany", edition="classic", variant=None, count=3, seed=0):
    game = new_game(board, edition, variant, count, seed)
    return follow(game, dict.fromkeys(game.setup.players, "good"), seed)


def moment(game, kind, back=1):
    """The game when a turn of that kind was first due, that many rounds before its end."""
    last = game.position.round - back
    dues = ((at, entry.before) for at, entry in enumerate(game.entries) if entry.before.due.kind == kind)
    found = list(dues)
    return game.until(next((at for at, before in found if before.round >= last), found[-1][0]))


def _random_buy(position, name, random):
    if position.rules.terms.tokens_a_turn and random.random() < 0.8:
        return m.Buy(name, NO_FUEL.having(random.choice(position.rules.figures.fuels), 1))
    fuel = Fuels(**{kind: random.choice((0, 0, 0, 1, 2, 3)) for kind in position.rules.figures.fuels})
    return m.Buy(name, fuel, random.choice(list(position.fuel)) if len(position.fuel) > 1 and any(fuel) else None)


def _random_run(position, name, random):
    plants = random.choice(
        [some for some in subsets(position.players[name].plants) if ways_to_run(position, name, some)]
    )
    return run_move(position, name, plants, random.choice(ways_to_run(position, name, plants)))


def _random_pieces(position, random):
    kinds = random.choices(("house", "plant", "shelter"), (4, 2, 1), k=random.randint(0, 3))
    if not position.has_map:
        return tuple(o.Piece(kind, links=random.choice((0, 3, 8))) for kind in kinds)
    return tuple(o.Piece(kind, random.choice(list(position.rules.network.links))) for kind in kinds)


def _proposal(position, random):
    due = position.due
    name = random.choice(due.players) if due.players else ""
    card = random.choice(due.options) if due.options else 0
    match due.kind:
        case "draw":
            return deal(position, random)
        case "sell":
            return Sell(name, tuple(mine for mine in due.options if random.random() < 0.7))
        case "choose" if not card:
            return m.Pass(name)
        case "choose":
            price = minimum_bid(position, card) + random.choice((0, 0, 1, 4))
            winner = random.choice(position.waiting)
            return random.choice((m.Pass(name), m.Offer(name, card, price), m.Win(winner, card, price)))
        case "bid":
            return random.choice((m.Pass(name), m.Pass(name), m.Bid(name, due.low)))
        case "scrap":
            return m.Scrap(name, card, random.choice(forced_returns(position, name, card)))
        case "buy":
            return _random_buy(position, name, random)
        case "build":
            cities = list(open_cities(position, name))
            return m.Build(name, tuple(random.sample(cities, min(len(cities), random.choice((0, 1, 1, 2, 3))))))
        case "run":
            return _random_run(position, name, random)
        case "place":
            return Place(name, random.choice(due.cities))
        case "describe":
            cards = (
                OutpostCard("plant", workers=2, powers=3),
                OutpostCard("shelter", places=2),
                OutpostCard("technology", text='a #1 "because"'),
            )
            return o.Describe(card, random.choice(cards))
        case "marker":
            return o.ValueMarker(Marker(2, piles=random.random() < 0.5))
        case "erect":
            return o.Erect(name, _random_pieces(position, random))
        case "arrange":
            return o.Arrange(name, best_arrangement(position, name) if random.random() < 0.9 else ())
    return o.Collect(name)


def random_move(position, random):
    """Fails if no legal move turns up, which would be a position with no way forward."""
    for _ in range(3000):
        with suppress(Refusal):
            apply(position, move := _proposal(position, random))
            return move
    raise AssertionError(f"no way forward from {position.due}")


def random_game(game, seed, most=1500):
    random = Random(seed)
    while game.position.due and len(game.entries) < most:
        game = game.play(random_move(game.position, random))
    return game


@cache
def whole_outpost(count=3, seed=0):
    return random_game(start(practice_setup(count, seed)), seed, most=5000)


COLOUR_NAMES = tuple(colour.title() for colour in COLOURS)


def played(*kind, count):
    game = start(replace(new_game(*kind, count=count).setup, players=COLOUR_NAMES[:count]))
    return follow(game, dict.fromkeys(game.setup.players, "good"), seed=3)


def bot_choice(position, levels, *, secret):
    bot = due_bot(position, levels, secret=secret)
    return finished(bot.think()) if bot else None
