"""A board with its pieces and marks, as a block."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from companion.components.figures import Board
from companion.engine.building import Quote
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.blocks import Keys
from companion.ui.kit.game_blocks import Map, Site
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Chip, Pawn, Span
from companion.ui.pieces import PiecePresenter
from companion.words import nouns
from companion.words.language import t

NAMED_CITIES = 3
Owners = Mapping[str, Sequence[tuple[str, Pawn]]]
"""For each city with houses, their owners' names and pawns."""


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


def _owners(position: Position) -> Owners:
    setup, found = position.rules.setup, dict[str, list[tuple[str, Pawn]]]()
    holders = [(name, pieces.house(setup, name), player) for name, player in position.players.items()]
    if position.neutral:
        holders.append((t(position.rules.neutral_title), pieces.neutral_pawn(setup), position.neutral))
    for name, house, player in holders:
        for city in player.cities:
            found.setdefault(city, []).append((name, house))
    return found


def map_block(board: Board, marks: Marks, presenter: PiecePresenter | None = None, owners: Owners | None = None) -> Map:
    """Gives the cities in play and their pieces, or without the `presenter` of a position the whole board.

    The `owners` take the place of the position's.
    """
    if owners is None:
        owners = _owners(presenter.position) if presenter else {}
    houses_of, no_houses = t("houses: {players}"), t("no houses") if presenter else ""

    def site(city: str) -> Site:
        built, note, is_lit = owners.get(city, ()), marks.notes.get(city), city in marks.lit
        houses = houses_of.format(players=nouns.listed(name for name, _ in built)) if built else no_houses
        name = ", ".join(filter(None, (city, note.text if note else "", houses)))
        key = Key(f"city:{city}", city, partial(marks.tap, city), on=is_lit, name=name) if marks.tap else None
        signs = presenter.signs(city) if presenter else ""
        return Site(name, tuple(house for _, house in built), note, signs, is_lit, city in marks.dim, key)

    cities = presenter.position.rules.network.links if presenter else board.cities
    return Map(
        board, {city: site(city) for city in cities}, marks.hops(), t("Map"), presenter.caveat() if presenter else ""
    )


def regions_map(board: Board, chosen: Collection[str], toggle: Callable[[str], object]) -> Map:
    """Gives the whole board, on which a tap on a city toggles its region."""
    outside = {name for name, city in board.cities.items() if city.region not in chosen}
    return map_block(board, Marks(lambda city: toggle(board.cities[city].region), dim=outside))


def region_keys(board: Board, chosen: Collection[str], toggle: Callable[[str], object]) -> Keys:
    """Gives a key for each region. It names a few of its cities, since the colours differ between printings."""

    def key(at: int, region: str) -> Key:
        cities = [name for name, city in board.cities.items() if city.region == region]
        return Key(
            f"region:{region}",
            [Chip(str(at), board.regions[region]), f" {nouns.noun(region)}"],
            partial(toggle, region),
            str(at) if at < 10 else "",
            on=region in chosen,
            detail=nouns.listed(cities[:NAMED_CITIES]) + " …" * (len(cities) > NAMED_CITIES),
        )

    return Keys([key(*each) for each in enumerate(board.regions, 1)], "list")
