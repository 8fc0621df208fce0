"""Which facts a board's prices depend on. Each is found by pricing with and without it, so no rule is named here."""

from msgspec.structs import replace

from companion.advice.pocket.laying import ME, SlateBoard, memos_for
from companion.advice.pocket.slate import Slate
from companion.components.figures import Figures
from companion.engine.building import city_limit
from companion.engine.fuel_market import prices, slot_prices
from companion.engine.memo import Memo
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.steps import step2_due

STEPS = (1, 2, 3)
USUAL_COUNT = 4
"""Players. It serves only to ask whether Step 2 has begun, and enters no price."""


def _whole_board(figures: Figures) -> Ruleset:
    return SlateBoard(figures).opening(Slate()).rules


def map_figures(figures: Figures) -> object:
    """Gives all of an edition that bears on the price of a city. The next two do so for the other pages."""
    rules = _whole_board(figures)
    hooks = Rule.network, Rule.check_city, Rule.check_house, Rule.first_cities, Rule.city_limit, Rule.starts_afresh
    return figures.board.cities, figures.board.links, rules.spaces, [rules.having[hook] for hook in hooks]


def fuel_figures(figures: Figures) -> object:
    rules = _whole_board(figures)
    tracks = {name: {fuel: each.prices for fuel, each in sold.items()} for name, sold in figures.board.fuel.items()}
    hooks = Rule.slot_prices, Rule.token_prices
    return tracks, rules.tokens, rules.terms.store, [rules.having[hook] for hook in hooks]


def round_figures(figures: Figures) -> object:
    rules = _whole_board(figures)
    hooks = Rule.income, Rule.pays_last_round, Rule.check_buyer
    return (
        fuel_figures(figures),
        rules.figures.plants,
        figures.terms,
        figures.income,
        [rules.having[hook] for hook in hooks],
    )


def _full_prices(board: SlateBoard, slate: Slate, step: int, cities: tuple[str, ...]) -> list[tuple[int, ...]]:
    """Gives the price of every token on every track, were each full in turn."""
    found = []
    for market, sold in board.figures.board.fuel.items():
        total = board.figures.all_tokens()
        full = {fuel: min(len(track.prices), total.of(fuel)) for fuel, track in sold.items()}
        position = board.for_fuel(replace(slate, step=step, cities=cities, tracks={market: full}, memos={}))
        found += [prices(position, market, fuel, ME) for fuel in sold]
    return found


def fuel_needs_step(board: SlateBoard, slate: Slate) -> bool:
    rules = board.opening(slate).rules
    if not (rules.having[Rule.slot_prices] or rules.having[Rule.token_prices]):
        return False
    first, *others = (_full_prices(board, slate, step, ()) for step in STEPS)
    return any(each != first for each in others)


def memos_that_change(board: SlateBoard, slate: Slate, fuel: str) -> list[Memo[object]]:
    """Gives the memos on which the spaces of this fuel's track depend."""

    def slots(memos: dict[str, int]) -> list[tuple[int, ...]]:
        position = board.for_fuel(replace(slate, memos=memos))
        return [slot_prices(position, market, fuel) for market in position.fuel]

    return [memo for memo in memos_for(board.opening(slate).rules, "fuel") if slots({memo.key: 1}) != slots({})]


def may_be_step2(board: SlateBoard, slate: Slate) -> bool:
    """Whether the player's own network is large enough to have started Step 2, while the slate is in Step 1."""
    alone = replace(slate, players=slate.players or USUAL_COUNT, houses={}, cash=None, plants=None)
    return slate.step == 1 and bool(slate.cities) and step2_due(board.for_round(alone))


def cities_that_change_fuel(board: SlateBoard, slate: Slate) -> tuple[str, ...]:
    """Gives the cities in which a house changes what its owner pays for fuel."""
    rules = board.opening(slate).rules
    if not rules.having[Rule.token_prices]:
        return ()
    usual = _full_prices(board, slate, STEPS[-1], ())

    def among(cities: tuple[str, ...]) -> tuple[str, ...]:
        if _full_prices(board, slate, STEPS[-1], cities) == usual:
            return ()
        half = len(cities) // 2
        return among(cities[:half]) + among(cities[half:]) if half else cities

    return among(tuple(rules.spaces))


def may_be_first_round(board: SlateBoard, slate: Slate) -> bool:
    """Whether round 1 has a building rule of its own, under which this player could still build or has said to."""
    if (slate.step or 1) > 1 or not board.opening(slate).rules.having[Rule.city_limit]:
        return False
    first, later = (city_limit(board.for_cities(replace(slate, is_first_round=each)), ME) for each in (True, False))
    return first != later and first is not None and (len(slate.cities or ()) < first or bool(slate.is_first_round))
