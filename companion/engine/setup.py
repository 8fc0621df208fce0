"""What a table settles before the first move."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import combinations

from msgspec import Struct

from companion.components.faults import largest_group
from companion.components.figures import PLAYER_COUNTS, Board, Figures
from companion.components.names import tidy
from companion.engine.facts import Refusal

NAME_LIMIT = 40
COLOURS = ("red", "blue", "green", "yellow", "purple", "black", "orange", "white")
HOUSE_RULE_RANGES = {
    "regions": (1, 12),
    "money": (0, 999),
    "plants": (1, 6),
    "step2": (1, 99),
    "end": (1, 99),
}


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """Numbers that the table has chosen in place of the printed ones."""

    regions: int | None = None
    money: int | None = None
    plants: int | None = None
    step2: int | None = None
    end: int | None = None

    def chosen(self) -> dict[str, int]:
        return {name: value for name in HOUSE_RULE_RANGES if (value := getattr(self, name)) is not None}


class Setup(Struct, frozen=True, kw_only=True):
    """`players` are clockwise by seat. `figures` are those of `board` and `edition`, as this table has them."""

    board: str
    figures: Figures
    players: tuple[str, ...]
    regions: tuple[str, ...]
    edition: str = "classic"
    variant: str | None = None
    order: tuple[str, ...] = ()
    market: tuple[int, ...] = ()
    colours: tuple[str, ...] = ()
    house_rules: HouseRules = HouseRules()
    mid_game: bool = False

    def colour(self, player: str) -> str:
        return (self.colours or COLOURS)[self.players.index(player)]


def check_players(players: Sequence[str]) -> None:
    if len(players) not in PLAYER_COUNTS:
        raise Refusal("setup.players", count=len(players))
    seen = set()
    for name in players:
        # Format characters stay: joined emoji and some scripts need them.
        categories = {unicodedata.category(c) for c in name}
        unusable = categories & {"Cc", "Cs"} or categories <= {"Cf", "Mn", "Zs"} or set(name) & set(",;#:\ufffd")
        if unusable or "because" in name.casefold().split() or name != tidy(name) or len(name) > NAME_LIMIT:
            raise Refusal("setup.players", "name", name=name[:NAME_LIMIT], limit=NAME_LIMIT)
        if name.casefold() in seen:
            raise Refusal("setup.players", "twice", name=name)
        seen.add(name.casefold())


def is_connected(board: Board, regions: Collection[str]) -> bool:
    borders = ((board.cities[a].region, board.cities[b].region) for a, b, _ in board.all_links())
    return len(largest_group(regions, borders)) == len(regions)


def region_choices(board: Board, count: int) -> list[tuple[str, ...]]:
    """Every connected area of that many regions, the one with the cheapest links first."""

    def mean_cost(regions: tuple[str, ...]) -> float:
        inside = {name for name, city in board.cities.items() if city.region in regions}
        costs = [cost for a, b, cost in board.all_links() if a in inside and b in inside]
        return sum(costs) / max(1, len(costs))

    return sorted((c for c in combinations(board.regions, count) if is_connected(board, c)), key=mean_cost)


def region_count(figures: Figures, players: int, house_rules: HouseRules) -> int:
    return house_rules.regions or figures.terms.regions[players - 2]


def check_setup(setup: Setup) -> None:
    check_players(setup.players)
    if setup.order and sorted(setup.order) != sorted(setup.players):
        raise Refusal("setup.players", "order", players=setup.players)
    if setup.colours and not len(setup.players) == len(setup.colours) == len(set(setup.colours) & set(COLOURS)):
        raise Refusal("setup.players", "colours")
    for name, value in setup.house_rules.chosen().items():
        low, high = HOUSE_RULE_RANGES[name]
        if not low <= value <= high:
            raise Refusal("setup.house-rules", name=name, low=low, high=high)
    board = setup.figures.board
    needed = region_count(setup.figures, len(setup.players), setup.house_rules)
    named = len(set(setup.regions) & set(board.regions))
    if named != needed or len(setup.regions) != needed:
        raise Refusal("setup.regions", count=len(setup.players), needed=needed, named=named)
    if not is_connected(board, setup.regions):
        raise Refusal("setup.regions", "apart", regions=setup.regions)
    for city in board.missing_links():
        if board.cities[city].region in setup.regions:
            raise Refusal("setup.links", city=city)
