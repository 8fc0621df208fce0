"""A board with its pieces and marks, as a block."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from companion.components.figures import Board
from companion.engine.building import Quote
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.game_blocks import Map, Site
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Pawn, Span
from companion.ui.pieces import Faces
from companion.words import nouns
from companion.words.language import t


@dataclass
class Marks:
    """What a map shows besides the board: prices and a route. A `tap` gets the city's name."""

    tap: Callable[[str], object] | None = None
    notes: Mapping[str, Span] = field(default_factory=dict)
    route: Iterable[Quote] = ()
    lit: Collection[str] = ()
    dim: Collection[str] = ()

    def hops(self) -> frozenset[frozenset[str]]:
        return frozenset(frozenset(hop) for quote in self.route for hop in pairwise(quote.path))


def _owners(position: Position) -> dict[str, list[tuple[str, Pawn]]]:
    """Gives, for each city with houses, their owners' names and pawns."""
    setup, found = position.rules.setup, dict[str, list[tuple[str, Pawn]]]()
    holders = [(name, pieces.house(setup, name), player) for name, player in position.players.items()]
    if position.neutral:
        holders.append((t(position.rules.neutral_title), pieces.neutral_pawn(setup), position.neutral))
    for name, house, player in holders:
        for city in player.cities:
            found.setdefault(city, []).append((name, house))
    return found


def map_block(board: Board, marks: Marks, faces: Faces | None = None) -> Map:
    """Gives the cities in play and their pieces, or without the `faces` of a position the whole board."""
    owners = _owners(faces.position) if faces else {}
    houses_of, no_houses = t("houses: {players}"), t("no houses") if faces else ""

    def site(city: str) -> Site:
        built, note, is_lit = owners.get(city, ()), marks.notes.get(city), city in marks.lit
        houses = houses_of.format(players=nouns.listed(name for name, _ in built)) if built else no_houses
        name = ", ".join(filter(None, (city, note.text if note else "", houses)))
        key = Key(f"city:{city}", city, partial(marks.tap, city), on=is_lit, name=name) if marks.tap else None
        signs = faces.signs(city) if faces else ""
        return Site(name, tuple(house for _, house in built), note, signs, is_lit, city in marks.dim, key)

    cities = faces.position.rules.network.links if faces else board.cities
    return Map(board, {city: site(city) for city in cities}, marks.hops(), t("Map"), faces.caveat() if faces else "")
