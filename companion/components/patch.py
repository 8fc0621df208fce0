"""A table's corrections to a board: the links and refills that differ in its printing."""

from msgspec import Struct, structs

from companion.components.faults import BadBoard, Fault, checked
from companion.components.figures import Figures
from companion.components.names import Names
from companion.components.tables import NO_LINK, merge_links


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


class Patch(Struct, frozen=True):
    """Later entries win over earlier ones."""

    links: tuple[Link, ...] = ()
    refills: tuple[Refill, ...] = ()

    def onto(self, figures: Figures) -> Figures:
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
        return checked(structs.replace(figures, board=structs.replace(board, links=links, fuel=fuel)))


def difference(printed: Figures, played: Figures) -> Patch | None:
    """The patch that turns one into the other, or None if more differs than a patch can say."""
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
