"""The map as HTML: real keys and text, placed over a picture of the land and the links."""

from functools import lru_cache

from markupsafe import Markup

from companion.ui.kit.game_blocks import Map
from companion.web.map.atlas import Atlas, Road
from companion.web.map.cities import city_html
from companion.web.map.drawing import Drawing, drawing_of, prepare, regions_in_play
from companion.web.map.labels import LETTER
from companion.web.map.land import land_svg
from companion.web.map.paths import curve_path
from companion.web.map.poster import map_svg
from companion.web.map.thumbnail import thumbnail_html
from companion.web.pieces import colour_class
from companion.web.tags import tag, together

__all__ = ["map_html", "map_svg", "prepare", "thumbnail_html"]


def _picture(atlas: Atlas, kind: str, content: Markup) -> Markup:
    return Markup('<svg class="{}" viewBox="0 0 {} {}" preserveAspectRatio="none" aria-hidden="true">{}</svg>').format(
        kind, atlas.width, atlas.height, content
    )


@lru_cache(maxsize=16)
def _ground(drawing: Drawing, regions: frozenset[str]) -> Markup:
    scenery, colours = drawing.scenery, drawing.board.regions
    paints = {region: Markup('class="map-region {}"').format(colour_class(colours[region])) for region in regions}
    content = Markup('<path class="map-abroad" d="{}"/>{}<path class="map-links" d="{}"/>').format(
        scenery.abroad + (scenery.home if scenery.fading else ""),
        land_svg(scenery, paints, soil=Markup('class="map-soil"'), coast=Markup('class="map-coast"'), depth=28),
        curve_path(road.curve for road in drawing.atlas.roads),
    )
    return _picture(drawing.atlas, "map-ground", content)


@lru_cache(maxsize=1024)
def _cost(drawing: Drawing, road: Road, is_lit: bool) -> Markup:
    if not road.spot:
        return Markup()
    style = "left:{};top:{}".format(*drawing.atlas.shares(road.spot.centre))
    return tag("span", "map-cost", is_lit and "is-lit", style=style)(str(road.cost))


@lru_cache(maxsize=32)
def _route(drawing: Drawing, hops: frozenset[frozenset[str]]) -> Markup:
    """Returns the lit links, and every link's cost. A screen reader gets the prices from the cities instead."""
    atlas = drawing.atlas
    lit = [road for road in atlas.roads if frozenset(road.ends) in hops]
    line = Markup('<path d="{}"/>').format(curve_path(road.curve for road in lit))
    costs = (_cost(drawing, road, frozenset(road.ends) in hops) for road in atlas.roads)
    return together(_picture(atlas, "map-route", line), tag("div", "map-costs", aria_hidden="true")(*costs))


def _start(block: Map, atlas: Atlas) -> str:
    """Returns the point that a small pane first shows: amid the lit cities, or the cheapest, or those with houses."""
    prices = {
        city: int(site.note.text) for city, site in block.sites.items() if site.note and site.note.text.isdecimal()
    }
    cities = (
        [city for city, site in block.sites.items() if site.is_lit]
        or sorted(prices, key=prices.__getitem__)[:3]
        or [city for city, site in block.sites.items() if site.houses]
    )
    centres = [atlas.boxes[city].centre for city in cities] or [complex(atlas.width, atlas.height) / 2]
    return " ".join(atlas.shares(sum(centres) / len(centres)))


def map_html(block: Map) -> Markup:
    """Returns the map in a pane, which it fills, and which pans if it is too small."""
    drawing = drawing_of(block)
    atlas = drawing.atlas
    cities = tag("div", "map-cities")(*[city_html(drawing, city, site) for city, site in block.sites.items()])
    layers = _ground(drawing, regions_in_play(block)), _route(drawing, block.hops), cities
    # A pane with no keys in it must take the focus itself, so that the keyboard can pan it.
    has_keys = any(site.key and site.key.action for site in block.sites.values())
    pane = tag(
        "div",
        "map-pane",
        role="group",
        aria_label=block.name or block.board.name,
        tabindex=None if has_keys else "0",
        data_pans=True,
        data_start=_start(block, atlas),
    )
    return tag("div", "map", style=f"--across:{atlas.width / LETTER:.3f};--down:{atlas.height / LETTER:.3f}")(
        pane(tag("div", "map-sea")(tag("div", "map-sheet")(*layers))),
        block.caveat and tag("p", "map-caveat")(block.caveat),
    )
