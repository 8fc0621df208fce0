"""What the coach says the first time that a thing happens, and why a computer player moved as it did."""

from collections.abc import Iterator

from companion.advice.bots import Choice
from companion.components.text import N_
from companion.engine.facts import Chore
from companion.engine.journal import Entry, Game
from companion.engine.position import Position
from companion.engine.table import Outcome
from companion.words import nouns
from companion.words.language import t, worded_for
from companion.words.reference import numbers

_BUILD = N_(
    "A first house costs {house1}; each later one adds the links from your network. Start where links are cheap, since you pay them as you grow."
)
_INCOME = N_(
    "You are paid for the cities that you both own and power. Spare output earns nothing, so run no more than you need."
)
ADVICE: dict[str, str] = {
    "choose": N_(
        "Pick a plant on offer; its number is the lowest bid. Everyone has the same {money} Elektro for plants, fuel and cities, so keep some back."
    ),
    "bid": N_(
        "Raise or drop out; the last bidder pays. Dropping out costs nothing, and you can still buy another plant."
    ),
    "draw": N_(
        "A plant leaves a gap, so the top card of the deck fills it. The market stays sorted, which keeps strong plants waiting until later."
    ),
    "scrap": N_(
        "You may keep {plant_limit} plants, so an old one goes. Its fuel moves to your other plants as far as it fits."
    ),
    "buy": N_(
        "Buy fuel for your plants, up to two runs each. The last in order buys first, because every token sold makes the next one dearer."
    ),
    "build": _BUILD,
    "erect": _BUILD,
    "arrange": N_(
        "Only cards on your tableau work, and each needs a building of its kind. Workers that no shelter supplies must be hired every round."
    ),
    "run": _INCOME,
    "collect": _INCOME,
    "place": N_(
        "The Trust starts with six houses that you two place. They block those cities until Step 2, which makes a two-player board tight."
    ),
    "ORDER": N_(
        "The player with the most cities, then the highest plant, is first. That is a handicap: the first player buys and builds last."
    ),
    "REFILL": N_(
        "The market gets new fuel by the table for {players} players. It fills from the dear end, so fuel that nobody buys gets cheaper."
    ),
    "UNDER_DECK": N_(
        "The highest plant goes under the deck each round. Those plants come back in Step 3, when players need them."
    ),
    "OUTGROWN": N_(
        "A plant whose number is no higher than somebody's city count leaves the market. That clears away plants too weak to matter."
    ),
    "DISCOUNT": N_(
        "The lowest plant can be had from 1 Elektro this round. If nobody wants it even so, it leaves the game."
    ),
    "STEP2": N_(
        "Somebody has {step2} cities, so each city now takes a second house, at {house2}. That lets boxed-in players grow again."
    ),
    "STEP3": N_(
        "Each city now takes a third house, at {house3}, and every plant is on offer. The end at {end} cities is near, so match your capacity to your cities."
    ),
    "GAME_OVER": N_(
        "Somebody has reached {end} cities, which ends the game. The winner is whoever powers the most, not whoever built the most."
    ),
}

REASONS = {
    "offer": N_("Plant {plant} adds {gain} to capacity, and is worth up to {limit}."),
    "pass": N_("No plant on offer is worth its price now."),
    "must-buy": N_("Everybody must buy in round 1, and this is the best on offer."),
    "too-dear": N_("Plant {plant} is not worth {price}."),
    "scrap": N_("Plant {plant} is the weakest."),
    "fuel": N_("That is the cheapest fuel to power {powered}."),
    "nearest": N_("These are the nearest cities."),
    "save": N_("Another city would not pay yet."),
    "run": N_("That earns the most for the least fuel."),
    "sell": N_("A sale is money for nothing."),
    "place": N_("That city has dear links, and is missed the least."),
    "last-round": N_("It is the last round, and that powers the most: {powered}."),
    "end": N_("That ends the game with {powered} powered, which wins."),
    "deadlock": N_("Waiting can change nothing more, so somebody has to finish."),
    "build": N_("That is the cheapest way to power {powered}, at {cost}."),
}


def reason(choice: Choice) -> str:
    return t(REASONS[choice.why]).format_map(nouns.worded(choice.facts))


def _happenings(position: Position, chores: tuple[Chore, ...], bots: frozenset[str]) -> Iterator[str]:
    yield from (job.kind.name for job in chores)
    due = position.due
    # A turn that only a computer player or the dealer took has taught nobody anything.
    if due and not (bots and (not due.players or bots & set(due.players))):
        yield due.kind


def coach(game: Game, fresh: int, bots: frozenset[str] = frozenset()) -> list[str]:
    """Advice on the turn that is due and on the chores of the last `fresh` entries, where they are the first of their kind."""
    rules, seen, said = game.position.rules, set[str](), []
    moments: list[Outcome | Entry] = [game.opening, *game.entries]
    for at, moment in enumerate(moments):
        for key in _happenings(moment.position, moment.chores, bots):
            stays_up = max(1, fresh) if key.isupper() else 1
            if key in ADVICE and key not in seen and at >= len(moments) - stays_up:
                said.append(worded_for(rules, f"coach/{key}", ADVICE[key]).format_map(numbers(rules)))
            seen.add(key)
    return said
