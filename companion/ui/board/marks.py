"""What a map shows besides the board."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from companion.engine.building import Quote
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.text import Span


@dataclass
class Marks:
    """Prices, a route, and what a tap does."""

    tap: Callable[[str], object] | None = None
    notes: Mapping[str, Span] = field(default_factory=dict)
    route: Iterable[Quote] = ()
    lit: Collection[str] = ()
    dim: Collection[str] = ()

    def hops(self) -> set[frozenset[str]]:
        return {frozenset(hop) for quote in self.route for hop in pairwise(quote.path)}


def houses(position: Position, city: str) -> list[Span]:
    setup = position.rules.setup
    found = [pieces.house(setup, name) for name, player in position.players.items() if city in player.cities]
    if position.neutral and city in position.neutral.cities:
        found.append(Span("†", f"bold on {pieces.neutral_colour(setup)}"))
    return found
