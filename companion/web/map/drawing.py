"""Works a map out once for each board and set of cities, in slices between taps."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from companion.advice.pacing import SharedWork, Work, finished
from companion.components.figures import Board
from companion.ui.kit.game_blocks import Map
from companion.web.map.atlas import Atlas, lay_out
from companion.web.map.outlines import outline_of
from companion.web.map.places import city_points
from companion.web.map.scenery import Scenery, scenery_for

_MOST_CITIES = 36
"""How many full labels fit a pane."""


@dataclass(frozen=True)
class BoardKey:
    """A board as the key of a cache. Its own fields cannot be hashed."""

    board: Board

    def __hash__(self) -> int:
        return hash(self.board.name)


@dataclass(frozen=True, eq=False)
class Drawing:
    """All of a map that no move changes."""

    board: Board
    atlas: Atlas
    scenery: Scenery


def _draw(board: Board, cities: frozenset[str], is_bare: bool) -> Work[Drawing]:
    outline = outline_of(board)
    yield
    places = yield from city_points(board, outline)
    atlas = yield from lay_out(board, {city: at for city, at in places.items() if city in cities}, is_bare=is_bare)
    return Drawing(board, atlas, (yield from scenery_for(board, atlas, outline, places)))


@lru_cache(maxsize=16)
def _shared(key: BoardKey, cities: frozenset[str], is_bare: bool) -> SharedWork[Drawing]:
    return SharedWork(_draw(key.board, cities, is_bare))


def prepare(board: Board, cities: Collection[str], *, is_bare: bool = False) -> Work[Drawing]:
    """Returns the work on the map of these cities, which all callers share. A bare map has room for names alone."""
    return _shared(BoardKey(board), frozenset(cities), is_bare).result()


def _is_bare(block: Map) -> bool:
    """Whether the map is one to choose regions on: a large board, whole and empty, with some regions dimmed."""
    if not _MOST_CITIES < len(block.sites) == len(block.board.cities):
        return False
    is_empty = not any(site.houses or site.note or site.signs for site in block.sites.values())
    return is_empty and regions_in_play(block) != {city.region for city in block.board.cities.values()}


def drawing_of(block: Map) -> Drawing:
    """Returns the block's drawing, and first does what work is left on it."""
    return finished(prepare(block.board, block.sites, is_bare=_is_bare(block)))


def regions_in_play(block: Map) -> frozenset[str]:
    """Returns the regions that are coloured: those with a city that is not dimmed."""
    return frozenset(block.board.cities[city].region for city, site in block.sites.items() if not site.is_dim)
