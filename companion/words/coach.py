"""What the coach says the first time that a thing happens, and why a computer player moved as it did."""

from collections.abc import Iterator

from companion.advice.bots import Choice
from companion.engine.facts import Chore, Do
from companion.engine.journal import Entry, Game
from companion.engine.position import Position
from companion.engine.table import Outcome
from companion.words import nouns
from companion.words.language import later, t
from companion.words.reference import numbers

_BUILD = later(
    "A first house costs {house1}; each later one adds the links from your network. Start where links are cheap, since you pay them as you grow."
)
_INCOME = later(
    "You are paid for the cities that you both own and power. Spare output earns nothing, so run no more than you need."
)
ADVICE: dict[str | Do, str] = {
    "choose": later("Pick a card on offer; its number is the lowest bid. Everyone has the same {money} Elektro for cards, running them and cities, so keep some back."),
    "bid": later("Raise or drop out; the last bidder pays. Dropping out costs nothing, and you can still buy another card."),
    "draw": later("A card leaves a gap, so the top card of the deck fills it. The market stays sorted, which keeps strong cards waiting until later."),
    "scrap": later("You may keep {plant_limit} plants, so an old one goes. Its fuel moves to your other plants as far as it fits."),
    "buy": later("Buy fuel for your plants, up to two runs each. The last in order buys first, because every token sold makes the next one dearer."),
    "build": _BUILD,
    "erect": _BUILD,
    "arrange": later("Only cards on your tableau work, and each needs a building of its kind. Workers that no shelter supplies must be hired every round."),
    "run": _INCOME,
    "collect": _INCOME,
    "place": later("The Trust starts with six houses that you two place. They block those cities until Step 2, which makes a two-player board tight."),
    Do.ORDER: later("The player with the most cities, then the highest card, is first. That is a handicap: the first player buys and builds last."),
    Do.REFILL: later("The market gets new fuel by the table for {players} players. It fills from the dear end, so fuel that nobody buys gets cheaper."),
    Do.UNDER_DECK: later("The highest card goes under the deck each round. Those cards come back in Step 3, when players need them."),
    Do.OUTGROWN: later("A plant whose number is no higher than somebody's city count leaves the market. That clears away plants too weak to matter."),
    Do.DISCOUNT: later("The lowest plant can be had from 1 Elektro this round. If nobody wants it even so, it leaves the game."),
    Do.STEP2: later("Somebody has {step2} cities, so each city now takes a second house, at {house2}. That lets boxed-in players grow again."),
    Do.STEP3: later("Each city now takes a third house, at {house3}, and every card is on offer. The end at {end} cities is near, so match your capacity to your cities."),
    Do.GAME_OVER: later("Somebody has reached {end} cities, which ends the game. The winner is whoever powers the most, not whoever built the most."),
}  # fmt: skip

REASONS = {
    "offer": later("Plant {plant} adds {gain} to capacity, and is worth up to {limit}."),
    "pass": later("No plant on offer is worth its price now."),
    "must-buy": later("Everybody must buy in round 1, and this is the best on offer."),
    "too-dear": later("Plant {plant} is not worth {price}."),
    "scrap": later("Plant {plant} is the weakest."),
    "fuel": later("That is the cheapest fuel to power {powered}."),
    "nearest": later("These are the nearest cities."),
    "save": later("Another city would not pay yet."),
    "run": later("That earns the most for the least fuel."),
    "place": later("That city has dear links, and is missed the least."),
    "last-round": later("It is the last round, and that powers the most: {powered}."),
    "end": later("That ends the game with {powered} powered, which wins."),
    "deadlock": later("Waiting can change nothing more, so somebody has to finish."),
    "build": later("That is the cheapest way to power {powered}, at {cost}."),
}


def reason(choice: Choice) -> str:
    return t(REASONS[choice.why]).format_map(nouns.worded(choice.facts))


def _happenings(position: Position, chores: tuple[Chore, ...]) -> Iterator[str | Do]:
    yield from (job.kind for job in chores)
    if position.due:
        yield position.due.kind


def coach(game: Game, fresh: int, bots: frozenset[str] = frozenset()) -> list[str]:
    """Advice on whatever has first happened within the last `fresh` entries."""
    seen: set[str | Do] = set()
    said: list[str] = []
    moments: list[Outcome | Entry] = [game.opening, *game.entries]
    for at, moment in enumerate(moments):
        due = moment.position.due
        # A turn that only a computer player or the dealer took has taught nobody anything.
        unseen = due.kind if due and bots and (not due.players or bots & set(due.players)) else None
        for key in _happenings(moment.position, moment.chores):
            if key in ADVICE and key not in seen and key != unseen:
                seen.add(key)
                is_up = at >= len(moments) - (fresh if isinstance(key, Do) and fresh else 1)
                said += [t(ADVICE[key], **numbers(game.position.rules))] if is_up else []
    return said
