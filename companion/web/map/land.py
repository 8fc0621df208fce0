"""Land and regions as SVG, for the map, the thumbnail and the poster alike."""

from collections.abc import Mapping
from zlib import crc32

from markupsafe import Markup

from companion.web.map.scenery import Scenery

_BANDS = 8
_EVERYWHERE = Markup('x="-2500" y="-2500" width="5000" height="5000"')


def _fade(name: str, fading: str, depth: float) -> Markup:
    """Returns a mask that thins out towards the lines. It is made of strokes, since a blur is slow on a tablet."""
    bands = Markup().join(
        Markup('<use href="#{}f" stroke-width="{:.0f}" opacity="{:.2f}"/>').format(
            name, 2 * depth * band / _BANDS, 1 / band
        )
        for band in range(1, _BANDS + 1)
    )
    return Markup(
        '<path id="{0}f" d="{1}"/><mask id="{0}m" maskUnits="userSpaceOnUse" {2}><rect {2} fill="#fff"/>'
        '<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">{3}</g></mask>'
    ).format(name, fading, _EVERYWHERE, bands)


def land_svg(scenery: Scenery, paints: Mapping[str, Markup], *, soil: Markup, coast: Markup, depth: float) -> Markup:
    """Returns the regions that have `paints`, cut to the land, which fades over `depth` where it has no border.

    A paint is a shape's attributes. `soil` is that of the land under the regions, and `coast` that of its edge.
    """
    # Two pictures on a page have one name only if they have one shape.
    name = f"land{crc32(scenery.home.encode()):x}"
    regions = Markup().join(
        Markup('<path {} d="{}"/>').format(paints[region], path)
        for region, path in scenery.regions.items()
        if region in paints
    )
    return Markup(
        '<defs><path id="{0}" d="{1}"/><clipPath id="{0}c"><use href="#{0}"/></clipPath>{2}</defs><g{3}>'
        '<use href="#{0}" {4}/><g clip-path="url(#{0}c)">{5}</g><use href="#{0}" fill="none" {6}/></g>'
    ).format(
        name,
        scenery.home,
        _fade(name, scenery.fading, depth) if scenery.fading else "",
        Markup(' mask="url(#{}m)"').format(name) if scenery.fading else "",
        soil,
        regions,
        coast,
    )
