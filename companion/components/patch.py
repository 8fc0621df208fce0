"""A table's corrections to a board: the figures that differ in its printing."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from companion.components.faults import BadBoard, Fault
from companion.components.figures import Figures
from companion.components.names import Names
from companion.components.plain import to_plain
from companion.components.tables import NO_LINK, convert, merge_links


class Link(Struct, frozen=True):
    """A cost of None says that the board has no such link."""

    a: str
    b: str
    cost: int | None


class Refill(Struct, frozen=True):
    market: str
    fuel: str
    players: int
    steps: tuple[int, int, int]


class Change(Struct, frozen=True):
    """Any other figure, by its place: ("board", "cities", "Osaka", "spaces"), say."""

    path: tuple[str, ...]
    value: Any


def _changed(figures: Figures, changes: tuple[Change, ...]) -> Figures:
    data = to_plain(figures)
    for change in changes:
        section = data
        for key in change.path[:-1]:
            section = section.get(key) if isinstance(section, dict) else None
        if not isinstance(section, dict) or not change.path:
            raise BadBoard(Fault(".".join(change.path), "table"))
        section[change.path[-1]] = change.value
    return convert(data, Figures)


class Patch(Struct, frozen=True):
    """Later entries win over earlier ones."""

    links: tuple[Link, ...] = ()
    refills: tuple[Refill, ...] = ()
    changes: tuple[Change, ...] = ()

    def extends(self, other: "Patch") -> bool:
        """Whether this patch makes all the other's corrections, and overrides none of them."""
        return self._in_force().items() >= other._in_force().items()

    def _in_force(self) -> dict[object, object]:
        links = {frozenset((link.a, link.b)): link.cost for link in self.links}
        refills = {(each.market, each.fuel, each.players): each.steps for each in self.refills}
        return dict[object, object](
            [*links.items(), *refills.items(), *((each.path, each.value) for each in self.changes)]
        )

    def without_plants(self) -> "Patch":
        """Gives the corrections that still hold with another deck."""
        return structs.replace(self, changes=tuple(each for each in self.changes if each.path[:1] != ("plants",)))

    def onto(self, figures: Figures) -> Figures:
        if self.changes:
            figures = _changed(figures, self.changes)
        if not (self.links or self.refills):
            return figures
        board = figures.board
        links, names = board.links, Names(board.cities)
        for link in self.links:
            change = {link.a: {link.b: NO_LINK if link.cost is None else link.cost}}
            links = merge_links(links, change, names, set())
        fuel = {market: dict(tracks) for market, tracks in board.fuel.items()}
        for refill in self.refills:
            track = fuel.get(refill.market, {}).get(refill.fuel)
            if track is None:
                raise BadBoard(Fault(f"fuel.{refill.market}.{refill.fuel}", "no-market"))
            rows = {**track.refill, refill.players: refill.steps}
            fuel[refill.market][refill.fuel] = structs.replace(track, refill=rows)
        return structs.replace(figures, board=structs.replace(board, links=links, fuel=fuel))


def difference(printed: Figures, played: Figures) -> Patch | None:
    """Returns the patch that turns `printed` into `played`, or None if more differs than a patch can say."""
    if printed == played:
        return Patch()
    before = {(a, b): cost for a, b, cost in printed.board.all_links()}
    after = {(a, b): cost for a, b, cost in played.board.all_links()}
    pairs = [pair for pair in sorted(before | after) if before.get(pair) != after.get(pair)]
    refills = [
        Refill(market, fuel, players, steps)
        for market, tracks in played.board.fuel.items()
        for fuel, track in tracks.items()
        if (old := printed.board.fuel.get(market, {}).get(fuel))
        for players, steps in track.refill.items()
        if old.refill.get(players) != steps
    ]
    patch = Patch(tuple(Link(a, b, after.get((a, b))) for a, b in pairs), tuple(refills))
    try:
        return patch if patch.onto(printed) == played else None
    except BadBoard:
        return None


def _changes(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Change]:
    if before and isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys():
        for key, value in after.items():
            yield from _changes((*path, key), before.get(key), value)
    elif before != after:
        yield Change(path, after)


def patch_between(printed: Figures, played: Figures) -> Patch:
    """Gives a patch that turns one into the other, whatever differs. Unlike `difference`, it is not for people to read."""
    before, after = (to_plain(structs.asdict(each)) for each in (printed, played))
    return Patch(changes=tuple(_changes((), before, after)))
