"""A board as a small map, with its cities where they really lie."""

from functools import lru_cache

from markupsafe import Markup

from companion.advice.pacing import finished
from companion.ui.kit.keys import Thumbnail
from companion.web.map.drawing import BoardKey
from companion.web.map.land import land_svg
from companion.web.map.outlines import outline_of
from companion.web.map.paths import line_path, smooth_path, spelt
from companion.web.map.places import city_points
from companion.web.map.plane import box_around
from companion.web.map.regions import hull, region_paths
from companion.web.map.scenery import Scenery
from companion.web.pieces import colour_class


@lru_cache(maxsize=64)
def _sketch(key: BoardKey) -> tuple[Scenery, dict[str, complex], str]:
    """Returns the board's land, its cities' places and the SVG view box that holds them."""
    board, outline = key.board, outline_of(key.board)
    places = finished(city_points(board, outline))
    regions = region_paths({place: board.cities[city].region for city, place in places.items()})
    if outline:
        left, top, right, bottom = outline.bounds
        scenery, edge = (
            Scenery(outline.coarse, "", outline.fading, regions),
            [complex(left, top), complex(right, bottom)],
        )
    else:
        middles = [(places[a] + places[b]) / 2 for a, b, _ in board.all_links()]
        edge = hull([*places.values(), *middles], 95)
        scenery = Scenery(smooth_path(edge), "", "", regions)
    centre, across, down = box_around([*edge, *places.values()])
    half = complex(across + 15, down + 15)
    return scenery, places, f"{spelt(centre - half)} {spelt(2 * half)}"


@lru_cache(maxsize=128)
def _thumbnail(key: BoardKey, regions: tuple[str, ...]) -> Markup:
    board, (scenery, places, view) = key.board, _sketch(key)
    paints = {
        region: Markup('class="thumb-region {}"').format(colour_class(board.regions.get(region, "")))
        for region in regions
    }
    shown = {city: place for city, place in places.items() if board.cities[city].region in regions}
    return Markup(
        '<svg class="thumb" viewBox="{}" aria-hidden="true">{}<path class="thumb-links" d="{}"/>'
        '<path class="thumb-cities" d="{}"/></svg>'
    ).format(
        view,
        land_svg(scenery, paints, soil=Markup('class="thumb-soil"'), coast=Markup(), depth=52),
        line_path((shown[a], shown[b]) for a, b, _ in board.all_links() if a in shown and b in shown),
        line_path([place] for place in shown.values()),
    )


def thumbnail_html(block: Thumbnail) -> Markup:
    """Returns a picture that fills its box. It says nothing to a screen reader, since the board's name is beside it."""
    return _thumbnail(BoardKey(block.board), tuple(block.regions or block.board.regions))
