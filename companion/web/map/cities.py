"""A city's label as HTML. A tap can change every price, so the parts are remembered and only joined anew."""

from functools import lru_cache

from markupsafe import Markup, escape

from companion.ui.kit.game_blocks import Site
from companion.ui.kit.text import Chip, Icon, Inline, Pawn, Span, inlines, plain
from companion.web.map.drawing import Drawing
from companion.web.map.labels import LETTER, Label, has_room_beside_name
from companion.web.pieces import colour_class, icon_html
from companion.web.tags import tag


@lru_cache(maxsize=1024)
def _piece(part: Inline) -> Markup:
    """Returns a house, a price or a sign. The stylesheet draws its letters, so that a key's text is the city's name.

    Voice control needs a key's text to be a part of its spoken name.
    """
    match part:
        case Pawn():
            return tag("span", "map-house", colour_class(part.colour), data_text=part.letter)()
        case Chip():
            return tag("span", "map-note", "map-chip", colour_class(part.colour), data_text=part.text)()
        case Span():
            return tag("span", "map-note", part.tone and f"map-{part.tone}", data_text=part.text)()
        case Icon():
            return tag("span", "map-note")(icon_html(part.name))
        case _:
            return tag("span", "map-note", data_text=plain(part))()


@lru_cache(maxsize=512)
def _name(label: Label, signs: tuple[Inline, ...]) -> tuple[Markup, tuple[Inline, ...]]:
    """Returns the name with the signs, if they fit beside it, and the signs that must go below instead."""
    above, below = (signs, ()) if has_room_beside_name(label, signs) else ((), signs)
    *first, last = label.lines
    return tag("span", "map-name")(*map(tag("span", "map-line"), first), last, *map(_piece, above)), below


@lru_cache(maxsize=512)
def _style(drawing: Drawing, city: str) -> str:
    label, (left, top) = drawing.atlas.labels[city], drawing.atlas.shares(drawing.atlas.boxes[city].centre)
    return f"left:{left};top:{top};--w:{label.width / LETTER:.3f}em;--h:{label.height / LETTER:.3f}em"


def city_html(drawing: Drawing, city: str, site: Site) -> Markup:
    """Returns a city's label, which is a button if the site has a key."""
    name, signs = _name(drawing.atlas.labels[city], inlines(site.signs))
    note = (site.note,) if site.note and site.note.text else ()
    pieces = "".join(map(_piece, (*signs, *site.houses, *note)))
    below = f'<span class="map-pieces">{pieces}</span>' if pieces else ""
    state = " is-lit" if site.is_lit else " is-dim" if site.is_dim else ""
    shared = f'class="map-city{state}" style="{_style(drawing, city)}" aria-label="{escape(site.name or city)}"'
    plate = f'<span class="map-plate">{name}{below}</span>'
    if site.key is None:
        return Markup(f'<div {shared} role="img">{plate}</div>')
    key = f'data-id="{escape(site.key.id)}" aria-pressed="{"true" if site.is_lit else "false"}"'
    return Markup(f'<button type="button" {shared} {key}{"" if site.key.action else " disabled"}>{plate}</button>')
