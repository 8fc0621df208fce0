"""What can be wrong with a board's figures, and where."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from companion.components.figures import PLAYER_COUNTS, Board, Figures
from companion.components.names import LONGEST_NAME, Names, fold

MOST_FAULTS = 50


class Fault(NamedTuple):
    """`where` is a dotted path into the board file; `kind` picks the wording."""

    where: str
    kind: str
    name: str = ""
    nearest: str = ""


class BadBoard(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def largest_group(nodes: Collection[str], pairs: Iterable[tuple[str, str]]) -> set[str]:
    """Returns the biggest set of `nodes` that the pairs join up."""
    groups = {node: {node} for node in nodes}
    for a, b in pairs:
        if a in groups and b in groups and groups[a] is not groups[b]:
            joined = groups[a] | groups[b]
            groups.update(dict.fromkeys(joined, joined))
    return max(groups.values(), key=len, default=set())


def is_in_one_piece(board: Board, cities: Collection[str]) -> bool:
    """Whether each of these cities can be reached from every other, through these alone."""
    return len(largest_group(cities, ((a, b) for a, b, _ in board.all_links()))) == len(cities)


def is_writable(name: str) -> bool:
    """Whether a record can hold the name and give it back."""
    if len(name) > LONGEST_NAME or not name.isprintable():
        return False
    return bool(fold(name)) and set(name).isdisjoint(",;#")


def name_faults(table: str, keys: Collection[str]) -> Iterator[Fault]:
    distinct = Names(keys)
    for key in keys:
        if not is_writable(key) or distinct.find(key) != key or fold(key) == "nothing":
            yield Fault(f"{table}.{key}", "name", key)


def map_faults(board: Board, *, in_one_piece: bool) -> Iterator[Fault]:
    names = board.city_names()
    for table, keys in (("regions", board.regions), ("cities", board.cities), ("fuel", board.fuel)):
        yield from name_faults(table, keys)
    for name, city in board.cities.items():
        if city.opens and len(city.opens) != len(city.spaces):
            yield Fault(f"cities.{name}.opens", "opens")
        if city.region not in board.regions:
            yield Fault(f"cities.{name}", "region", city.region, Names(board.regions).nearest(city.region))
    pairs = [(a, b) for a, b, _ in board.all_links()]
    for table, joined in (("links", pairs), ("unlinked", _suggested(board))):
        for a, b in joined:
            for end in dict.fromkeys((a, b)):
                if end not in board.cities:
                    yield Fault(f"{table}.{a}.{b}", "city", end, names.nearest(end))
            if a == b:
                yield Fault(f"{table}.{a}.{b}", "loop", a)
    cut_off: set[str] = set()
    if in_one_piece:
        cut_off = set(board.cities) - largest_group(board.cities, pairs) - set(board.missing_links())
    for region in board.regions:
        cities = [name for name, city in board.cities.items() if city.region == region]
        if not cities:
            yield Fault(f"regions.{region}", "empty-region", region)
        elif cut_off.issuperset(cities):
            yield Fault(f"regions.{region}", "cut-off-region", region)
        else:
            yield from (Fault(f"cities.{city}", "cut-off-city", city) for city in cities if city in cut_off)


def _suggested(board: Board) -> list[tuple[str, str]]:
    return [(city, other) for city, others in board.unlinked.items() for other in others]


def _fuel_faults(figures: Figures) -> Iterator[Fault]:
    markets = figures.board.fuel
    if not markets:
        yield Fault("fuel", "no-market")
    for market, tracks in markets.items():
        for fuel, track in tracks.items():
            where = f"fuel.{market}.{fuel}"
            if fuel not in figures.fuels:
                yield Fault(where, "fuel", fuel, Names(figures.fuels).nearest(fuel))
                continue
            laid_out = sum(other[fuel].start for other in markets.values() if fuel in other)
            if track.start > len(track.prices) or laid_out > figures.all_tokens().of(fuel):
                yield Fault(f"{where}.start", "start", str(track.start))
            if list(track.prices) != sorted(track.prices):
                yield Fault(f"{where}.prices", "prices")
            for count in PLAYER_COUNTS:
                if count not in track.refill:
                    yield Fault(f"{where}.refill", "refill", str(count))


def figure_faults(figures: Figures, *, in_one_piece: bool) -> Iterator[Fault]:
    """Yields the faults in the map, the fuel and the count of regions.

    `in_one_piece` is false where a rule lets a house be built with no path to it.
    """
    yield from map_faults(figures.board, in_one_piece=in_one_piece)
    yield from _fuel_faults(figures)
    if len(figures.board.regions) < min(figures.terms.regions):
        yield Fault("regions", "few-regions", str(min(figures.terms.regions)))
