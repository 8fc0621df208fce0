"""Text and the pieces in it, as HTML. All of it is remembered, so it calls no `t()`."""

from functools import lru_cache

from markupsafe import Markup

from companion.ui.kit.colours import known_colour
from companion.ui.kit.text import Badge, Chip, Face, Icon, Inline, Meter, Pawn, Span, Text, Token, inlines
from companion.web.tags import Tag, tag, together

SHAPES = {
    "coal": "m3.5 2h9l1.5 1.5v9l-1.5 1.5h-9l-1.5-1.5v-9z",
    "garbage": "m8 1.5l7 12.5h-14z",
    "gas": "m8 14.5l-7-12.5h14z",
    "uranium": "m8 .5l6.5 7.5-6.5 7.5-6.5-7.5z",
    "none": "m14 2c-8 0-12 3.5-11.5 11.5 8 .5 11.5-3.5 11.5-11.5z",
    "worker": "m8 1a2.7 2.7 0 0 1 1.6 4.9c3.4.6 4.4 4.1 4.4 9.1h-12c0-5 1-8.5 4.4-9.1a2.7 2.7 0 0 1 1.6-4.9z",
    "oil": "m8 1.7a6.3 6.3 0 1 0 .01 0z",
}
"""In a square of 16. They are relative, so that one path can draw a row of them."""
_DOT = "m8 5.8a2.2 2.2 0 1 0 .01 0z"
_SIDE, _PITCH = 16, 17
MOST_SHOWN = 3
"""Tokens that a large card shows one by one."""


def colour_class(name: str) -> str:
    return f"c-{known_colour(name)}"


@lru_cache(maxsize=256)
def icon_html(name: str) -> Markup:
    return tag("svg", "icon", aria_hidden="true")(tag("use", href=f"icons.svg#{name}")()) if name else Markup()


@lru_cache(maxsize=256)
def tokens_html(kind: str, count: int = 1, *, marked: int = 0, gaps: int = 0) -> Markup:
    """Gives a row of `gaps`, and then of tokens, of which the first are `marked`.

    It is one picture, since the browser's work on a tap grows with the number of elements.
    """
    shape, end = SHAPES.get(kind, SHAPES["oil"]), gaps + count
    runs = ("gaps", _DOT, 0, gaps), ("marked", shape, gaps, gaps + marked), ("", shape, gaps + marked, end)
    paths = [
        tag("path", state, d="".join(f"M{at * _PITCH} 0{drawn}" for at in range(first, stop)))()
        for state, drawn, first, stop in runs
        if first < stop
    ]
    across = (end - 1) * _PITCH + _SIDE
    size = {"viewBox": f"0 0 {across} {_SIDE}", "width": f"{across / _SIDE:.3g}em"}
    return tag("svg", "token", colour_class(kind), **size, aria_hidden="true")(*paths)


def _intake(face: Face, *, is_large: bool) -> Markup:
    kind, *others = face.takes
    if is_large and not others and face.count <= MOST_SHOWN:
        return tag("span", "takes")(tokens_html(kind, max(1, face.count)))
    shapes = tag("span", "mix")(*map(tokens_html, face.takes)) if others else tokens_html(kind)
    return tag("span", "takes")(str(face.count or ""), shapes)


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
            return _picture("heap", part.says)(None if part.count is None else str(part.count), tokens_html(part.kind))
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
