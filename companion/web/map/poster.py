"""The map as one SVG picture that needs no stylesheet, for the poster of a finished game."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from companion.ui.kit.colours import known_colour, palette
from companion.ui.kit.game_blocks import Map, Site
from companion.web.map.drawing import Drawing, drawing_of, regions_in_play
from companion.web.map.labels import HOUSE, LETTER, LINE, Label, text_width
from companion.web.map.land import land_svg
from companion.web.map.paths import curve_path, spelt
from companion.web.map.plane import Rectangle

_MARGIN = 16


def _text(words: str, centre: complex, colour: str) -> Markup:
    return Markup('<text x="{:.1f}" y="{:.1f}" fill="{}">{}</text>').format(
        centre.real, centre.imag + 0.36 * LETTER, colour, words
    )


def _plate(box: Rectangle, radius: float, colour: str) -> Markup:
    return Markup('<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" fill="{}"/>').format(
        box.centre.real - box.across, box.centre.imag - box.down, 2 * box.across, 2 * box.down, radius, colour
    )


def _city(centre: complex, label: Label, site: Site, colours: Mapping[str, str]) -> Iterator[Markup]:
    width = max(*map(text_width, label.lines), (HOUSE + 1) * len(site.houses)) + 8
    height = LINE * len(label.lines) + (20 if site.houses else 0) + 6
    yield _plate(Rectangle(centre, min(width, label.width) / 2, height / 2), 7, colours["ground"])
    for row, line in enumerate(label.lines):
        yield _text(line.strip(), centre + 1j * (3 + LINE * (row + 0.5) - height / 2), colours["text"])
    for at, pawn in enumerate(site.houses):
        middle = centre + complex((HOUSE + 1) * (at - (len(site.houses) - 1) / 2), height / 2 - 11)
        colour = known_colour(pawn.colour)
        yield Markup('<path d="M{}m0-10l8 5v13h-16v-13z" fill="{}" stroke="{}" stroke-width=".5"/>').format(
            spelt(middle), colours[colour], colours["muted"]
        )
        yield _text(pawn.letter, middle + 1j, colours[f"on-{colour}"])


def _ground(drawing: Drawing, regions: frozenset[str], colours: Mapping[str, str]) -> Iterator[Markup]:
    scenery, fill = drawing.scenery, Markup('fill="{}"')
    paints = {
        region: Markup('fill="{0}" fill-opacity=".3" stroke="{0}" stroke-opacity=".5"').format(
            colours[known_colour(drawing.board.regions[region])]
        )
        for region in regions
    }
    coast = Markup('stroke="{}" stroke-opacity=".4"').format(colours["muted"])
    yield Markup('<path fill="{}" d="{}"/>').format(colours["panel"], scenery.abroad + scenery.home)
    yield land_svg(scenery, paints, soil=fill.format(colours["raised"]), coast=coast, depth=28)
    yield Markup('<path fill="none" stroke="{}" stroke-opacity=".6" stroke-width="2" d="{}"/>').format(
        colours["muted"], curve_path(road.curve for road in drawing.atlas.roads)
    )


def map_svg(block: Map, colours: Mapping[str, str]) -> tuple[Markup, int, int]:
    """Returns an `svg` element of the map with its houses, and its width and height.

    `colours` is a palette. What it lacks is taken from the dark theme.
    """
    drawing, colours = drawing_of(block), {**palette("dark"), **colours}
    atlas = drawing.atlas
    width, height = atlas.width + 2 * _MARGIN, atlas.height + 2 * _MARGIN
    parts = [_plate(Rectangle(complex(atlas.width, atlas.height) / 2, width / 2, height / 2), 0, colours["sea"])]
    parts += _ground(drawing, regions_in_play(block), colours)
    for road in atlas.roads:
        if spot := road.spot:
            parts += _plate(spot, spot.down, colours["panel"]), _text(str(road.cost), spot.centre, colours["text"])
    for city, site in block.sites.items():
        parts += _city(atlas.boxes[city].centre, atlas.labels[city], site, colours)
    picture = Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="-{2} -{2} {0} {1}" text-anchor="middle"'
        ' font-family="Inter, system-ui, sans-serif" font-size="{3}" font-weight="600" stroke-linejoin="round">{4}</svg>'
    )
    return picture.format(width, height, _MARGIN, LETTER, Markup().join(parts)), width, height
