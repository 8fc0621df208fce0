"""What a table settles before the first move."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import ClassVar

from msgspec import Struct

from companion.components.faults import largest_group
from companion.components.figures import PLAYER_COUNTS, Board, Figures
from companion.components.names import LONGEST_NAME, tidy
from companion.components.tables import editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.engine.rule import Rule

COLOURS = ("red", "blue", "green", "yellow", "purple", "black", "orange", "white")
HOUSE_RULE_RANGES = {
    "regions": (1, 12),
    "money": (0, 999),
    "plants": (1, 6),
    "step2": (1, 99),
    "end": (1, 99),
    "unsold": (0, 8),
}


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """Numbers that the table has chosen in place of the printed ones."""

    regions: int | None = None
    money: int | None = None
    plants: int | None = None
    step2: int | None = None
    end: int | None = None
    unsold: int | None = None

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
    printing: str = ""
    """The edition whose map is on the table, where that is not the one whose rules are played."""
    blocked: tuple[str, ...] = ()
    added: tuple[int, ...] = ()
    """The plants in `figures` that the table has added to the deck, such as promo cards."""
    deck: str = ""
    """One of `DECKS`, if it replaces the standard plants."""
    takes_computers: ClassVar[bool] = True
    """Whether the computer players know this kind of game."""

    @property
    def cities(self) -> list[str]:
        """Returns the cities in play."""
        return [name for name, city in self.figures.board.cities.items() if city.region in self.regions]

    def colour(self, player: str) -> str:
        return (self.colours or COLOURS)[self.players.index(player)]


def _is_usable(name: str) -> bool:
    # Format characters stay: joined emoji and some scripts need them.
    categories = {unicodedata.category(letter) for letter in name}
    if categories & {"Cc", "Cs"} or categories <= {"Cf", "Mn", "Zs"}:
        return False
    if set(name) & set(",;#:\ufffd") or "because" in name.casefold().split():
        return False
    return len(name) <= LONGEST_NAME and name == tidy(name)


def check_players(players: Sequence[str]) -> None:
    if len(players) not in PLAYER_COUNTS:
        raise Refusal("setup.players", count=len(players))
    seen = set()
    for name in players:
        if not _is_usable(name):
            raise Refusal("setup.players", "name", name=name[:LONGEST_NAME], limit=LONGEST_NAME)
        if name.casefold() in seen:
            raise Refusal("setup.players", "twice", name=name)
        seen.add(name.casefold())


def check_edition(board: str, edition: str) -> None:
    if edition not in editions_of(board):
        raise Refusal("setup.edition")


def check_deck(deck: str, edition: str) -> None:
    if deck and is_own_box(edition):
        raise Refusal("setup.deck")


def is_playable(board: Board, regions: tuple[str, ...], rules: Iterable[Rule]) -> bool:
    borders = {(board.cities[a].region, board.cities[b].region) for a, others in board.links.items() for b in others}
    playable = len(largest_group(regions, borders)) == len(regions)
    for rule in rules:
        playable = rule.is_playable(board, regions, playable)
    return playable


def region_choices(board: Board, count: int, rules: Sequence[Rule]) -> list[tuple[str, ...]]:
    """Returns every playable area of that many regions, the one with the cheapest links first."""

    def mean_cost(regions: tuple[str, ...]) -> float:
        inside = {name for name, city in board.cities.items() if city.region in regions}
        costs = [cost for a, b, cost in board.all_links() if a in inside and b in inside]
        return sum(costs) / max(1, len(costs))

    playable = (regions for regions in combinations(board.regions, count) if is_playable(board, regions, rules))
    return sorted(playable, key=mean_cost)


def region_count(figures: Figures, players: int, house_rules: HouseRules) -> int:
    return house_rules.regions or figures.terms.regions[players - 2]


def check_seating(setup: Setup) -> None:
    check_players(setup.players)
    if setup.order and sorted(setup.order) != sorted(setup.players):
        raise Refusal("setup.players", "order", players=setup.players)
    distinct = set(setup.colours) & set(COLOURS)
    if setup.colours and {len(setup.colours), len(distinct)} != {len(setup.players)}:
        raise Refusal("setup.players", "colours")
    for name, value in setup.house_rules.chosen().items():
        low, high = HOUSE_RULE_RANGES[name]
        if not low <= value <= high:
            raise Refusal("setup.house-rules", name=name, low=low, high=high)


def check_setup(setup: Setup, rules: Sequence[Rule]) -> None:
    check_seating(setup)
    board = setup.figures.board
    needed = region_count(setup.figures, len(setup.players), setup.house_rules)
    named = len(set(setup.regions) & set(board.regions))
    if named != needed or len(setup.regions) != needed:
        raise Refusal("setup.regions", count=len(setup.players), needed=needed, named=named)
    if not is_playable(board, setup.regions, rules):
        raise Refusal("setup.regions", "apart", regions=setup.regions)
    for city in board.missing_links():
        if board.cities[city].region in setup.regions:
            raise Refusal("setup.links", city=city)
    if setup.blocked and not any(rule.closed_cities(setup.figures, len(setup.players)) for rule in rules):
        raise Refusal("setup.blocked")
    for rule in rules:
        rule.check_setup(setup)
