"""Text and the pieces in it, as HTML. All of it is remembered, so it calls no `t()`."""

from functools import lru_cache

from markupsafe import Markup

from companion.ui.kit.colours import known_colour
from companion.ui.kit.text import Badge, Chip, Face, Icon, Inline, Meter, Pawn, Span, Text, Token, inlines
from companion.web.tags import Tag, tag, together

SHAPES = {
    "coal": "M3.5 2h9L14 3.5v9L12.5 14h-9L2 12.5v-9z",
    "garbage": "M8 1.5L15 14H1z",
    "gas": "M8 14.5L1 2h14z",
    "uranium": "M8 .5L14.5 8 8 15.5 1.5 8z",
    "none": "M14 2C6 2 2 5.5 2.5 13.5 10.5 14 14 10 14 2z",
    "worker": "M8 1a2.7 2.7 0 0 1 1.6 4.9C13 6.5 14 10 14 15H2c0-5 1-8.5 4.4-9.1A2.7 2.7 0 0 1 8 1z",
    "oil": "M8 1.7a6.3 6.3 0 1 0 .01 0z",
}
"""In a square of 16."""
MOST_SHOWN = 3
"""Tokens that a large card shows one by one."""


def colour_class(name: str) -> str:
    return f"c-{known_colour(name)}"


@lru_cache(maxsize=256)
def icon_html(name: str) -> Markup:
    return tag("svg", "icon", aria_hidden="true")(tag("use", href=f"icons.svg#{name}")()) if name else Markup()


@lru_cache(maxsize=64)
def shape_html(kind: str, state: str = "") -> Markup:
    drawn = tag("path", d=SHAPES.get(kind, SHAPES["oil"]))()
    return tag("svg", "token", colour_class(kind), state, viewBox="0 0 16 16", aria_hidden="true")(drawn)


def _intake(face: Face, *, is_large: bool) -> Markup:
    shapes = [shape_html(kind) for kind in face.takes]
    if is_large and len(shapes) == 1 and face.count <= MOST_SHOWN:
        return tag("span", "takes")(*shapes * max(1, face.count))
    return tag("span", "takes")(str(face.count or ""), tag("span", len(shapes) > 1 and "mix")(*shapes))


@lru_cache(maxsize=512)
def face_html(face: Face, *, is_large: bool) -> Markup:
    return tag("span", "card" if is_large else "mini", colour_class(face.colour), role="img", aria_label=face.says)(
        tag("b")(face.number),
        _intake(face, is_large=is_large) if face.takes else None,
        tag("span", "card-note")(face.note) if is_large and face.note else None,
        tag("span", "gives", face.emblem)(face.gives) if face.gives or face.emblem else None,
    )


def _pawn(pawn: Pawn) -> Markup:
    disc = tag("i", "pawn", colour_class(pawn.colour), aria_hidden="true" if pawn.name else None)(pawn.letter)
    return tag("span", "player")(disc, tag("span")(pawn.name)) if pawn.name else disc


def _picture(kind: str, says: str) -> Tag:
    return tag("span", kind, role="img", aria_label=says) if says else tag("span", kind, aria_hidden="true")


@lru_cache(maxsize=4096)
def _inline(part: Inline) -> Markup:
    match part:
        case str():
            return together(part)
        case Span():
            return (tag("strong") if part.tone == "strong" else tag("span", part.tone))(part.text)
        case Icon():
            return _picture("sign", part.says)(icon_html(part.name))
        case Pawn():
            return _pawn(part)
        case Token():
            return _picture("heap", part.says)(None if part.count is None else str(part.count), shape_html(part.kind))
        case Chip():
            return tag("b", "chip", colour_class(part.colour))(part.text)
        case Badge():
            return tag("em", "badge")(part.text)
        case Meter():
            style = f"--share:{min(1, max(0, part.share)):.3f}"
            return tag("span", "meter", part.colour and colour_class(part.colour), style=style, aria_hidden="true")()
        case Face():
            return face_html(part, is_large=False)


@lru_cache(maxsize=4096)
def _line(parts: tuple[Inline, ...]) -> Markup:
    return together(*map(_inline, parts))


def text_html(text: Text) -> Markup:
    return _line(inlines(text))
