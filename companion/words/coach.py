"""What the coach says the first time that a thing happens, and why a computer player moved as it did."""

from collections.abc import Iterator

from companion.advice.bots import Choice
from companion.components.text import N_
from companion.engine.facts import Chore
from companion.engine.journal import Entry, Game
from companion.engine.moves import Build
from companion.engine.outcome import Outcome
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset
from companion.words import nouns
from companion.words.language import t, tn
from companion.words.reference import numbers

_BUILD = N_(
    "In Step 1 a house costs {house1}. After your first, you also pay the links from your network. "
    "Start where links are cheap, since you pay them as you grow."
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
    "ORDER": N_(
        "The player with the most cities, then the highest plant, is first. That is a handicap: the first player buys and builds last."
    ),
    "REFILL": N_(
        "The market gets new fuel by the table for {players} players. It fills from the dear end, so fuel that nobody buys gets cheaper."
    ),
    "UNDER_DECK": N_(
        "A plant that goes under the deck comes back later. That keeps strong plants for the time when "
        "players need them."
    ),
    "OUTGROWN": N_(
        "A plant whose number is no higher than somebody's city count leaves the market. That clears away plants too weak to matter."
    ),
    "DISCOUNT": N_(
        "The lowest plant can be had from 1 Elektro this round. If nobody wants it even so, it leaves the game."
    ),
    "STEP2": N_("Step 2 has begun. {spaces2} That lets boxed-in players grow again."),
    "STEP3": N_(
        "{spaces3} Every plant is now on offer. The end at {end} cities is near, so match your capacity to your cities."
    ),
    "GAME_OVER": N_("The game is over. The winner is whoever powers the most, not whoever built the most."),
}

REASONS = {
    "offer": N_("Plant {plant} takes the capacity from {had} to {capacity}."),
    "offer-replacing": N_("Plant {plant} replaces plant {scrapped}, and takes the capacity from {had} to {capacity}."),
    "offer-level": N_("Plant {plant} leaves the capacity at {had}."),
    "offer-level-replacing": N_("Plant {plant} replaces plant {scrapped}, and leaves the capacity at {had}."),
    "offer-other": N_("Plant {plant} is {other}. It does that in each round."),
    "saves-fuel": N_("Its fuel for one run costs {fuel}, against {old_fuel}."),
    "old-fuel-gone": N_("The market has too little fuel for plant {scrapped}."),
    "limit": N_("It looks worth up to {limit}."),
    "unopposed": N_("Nobody else can bid, so it costs the minimum."),
    "pass": N_("No plant on offer is worth its price now."),
    "no-plant": N_("No plant on offer can be had for {money} Elektro."),
    "must-buy": N_("Passing is not allowed now, and this is the best on offer."),
    "too-dear": N_("Plant {plant} is worth up to {limit}, and the next bid would be {price}."),
    "unwanted": N_("Plant {plant} is not worth {price}."),
    "rather-plant": N_("Plant {other} looks like the better buy."),
    "rather-money": N_("Keeping the money for cities or a later plant looks better."),
    "cannot-bid": N_("The next bid would be {price}, and the money comes to {money}."),
    "barred": N_("A rule of this board bars this player from plant {plant}."),
    "scrap": N_("No other plant that can go powers fewer cities than plant {plant}."),
    "fuel": N_("The cheapest fuel for an output of {powered} is {fuel}, at {cost}."),
    "no-fuel": N_("Without buying any fuel, the plants have an output of {powered}."),
    "enough-fuel": N_(
        "A greater output would cost {more_cost} more, and that money is better kept for cities and plants."
    ),
    "fuel-unpaid": N_("Fuel for more cities would cost at least as much as they earn."),
    "fuel-too-dear": N_("The money does not pay for a greater output."),
    "fuel-gone": N_("The market has no fuel for a greater output."),
    "stock-cheap": N_("Buying {stock} for later adds {extra}, which is cheap."),
    "stock-scarce": N_("Buying {stock} for later adds {extra}, and guards against a market that may sell out."),
    "stock-dearer": N_("Buying {stock} for later adds {extra}, and would probably cost more in the next round."),
    "stock-spare": N_(
        "Buying {stock} for later adds {extra}. That leaves less for the others, and less to pay in the next round."
    ),
    "nearest": N_("Each of these is the cheapest next city."),
    "no-room": N_("No city is open to this player."),
    "no-money": N_("The cheapest city costs {cost}, and the money comes to {money}."),
    "no-power": N_("The fuel in store gives an output of {powered}, so another city would stay dark."),
    "save": N_("The cheapest city costs {cost}, and that money is better kept for the next round."),
    "build": N_("That is the cheapest way to add {cities}, at {cost}. Cities powered: {powered}."),
    "room": N_("That costs {cost}, which is {extra} more than the cheapest way, but it leaves better room to grow."),
    "block": N_(
        "That costs {cost}, which is {extra} more than the cheapest way, but it takes {city}, where {player} could build for {price}."
    ),
    "order": N_(
        "Adding {more} would overtake {rival} in the order. Staying behind brings cheaper fuel and an earlier pick of cities."
    ),
    "keep": N_(
        "Another city after that would cost {more_cost} and have power, but that money is better kept for the next round."
    ),
    "dark": N_("That leaves {dark} of the new ones dark for now."),
    "spare-cash": N_("Spare cash goes into cities before others take them."),
    "ahead": N_("Building ahead leaves less to pay in the next round, and looks better than keeping the money."),
    "before-rival": N_("Building ahead looks better than keeping the money, and takes {taken} before {rival} can."),
    "last-round": N_("It is the last round, and that powers the most: {powered}."),
    "end": N_("That ends the game with {powered} powered, which wins."),
    "end-likely": N_("That ends the game with {powered} powered, which can win."),
    "deadlock": N_("Waiting can change nothing more, so somebody has to finish."),
    "run": N_("That powers {powered} for {amount}, and no other run earns more."),
    "own-turn": "{reason}",
}


def reason(choice: Choice) -> str:
    facts = nouns.worded(choice.facts)
    if isinstance(choice.move, Build):
        facts["cities"] = nouns.cities(len(choice.move.cities))
    if isinstance(more := choice.facts.get("more"), int):
        facts["more"] = tn("{n} more city", "{n} more cities", more)
    return " ".join(t(REASONS[key]).format_map(facts) for key in (choice.why, *choice.notes))


def advice(rules: Ruleset, key: str) -> str:
    """Gives what the coach says about a kind of turn or chore in this game, or nothing."""
    text = rules.wording.get(f"coach/{key}", ADVICE.get(key))
    return t(text).format_map(numbers(rules)) if text else ""


def _happenings(position: Position, chores: tuple[Chore, ...], bots: frozenset[str], pupil: str) -> Iterator[str]:
    yield from (job.kind.name for job in chores)
    due = position.due
    # A turn that only a computer player or the dealer took has taught nobody anything.
    if not due or (bots and (not due.players or bots & set(due.players))):
        return
    if not pupil or pupil in due.players:
        yield due.kind


def coach(game: Game, fresh: int, bots: frozenset[str] = frozenset(), pupil: str = "") -> list[str]:
    """Gives advice on the turn that is due and on the chores of the last `fresh` entries, if they are the first of their kind.

    With a `pupil`, a turn is explained when it is first that player's.
    """
    rules, seen, said = game.position.rules, set[str](), []
    moments: list[Outcome | Entry] = [game.opening, *game.entries]
    for at, moment in enumerate(moments):
        for key in _happenings(moment.position, moment.chores, bots, pupil):
            stays_up = max(1, fresh) if key.isupper() else 1
            if key not in seen and at >= len(moments) - stays_up and (text := advice(rules, key)):
                said.append(text)
            seen.add(key)
    return said
