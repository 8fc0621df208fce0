"""Text and the pieces in it, as a line. All of it is remembered, so it calls no `t()`."""

from functools import lru_cache

from companion.terminal.lines import GLUE, Letters, Line, printable, width_of
from companion.ui.kit.colours import known_colour
from companion.ui.kit.text import Badge, Chip, Face, Icon, Inline, Meter, Pawn, Span, Text, Token, inlines

SHAPES = {"coal": "■", "oil": "●", "garbage": "▲", "gas": "▼", "uranium": "◆", "none": "≈", "worker": "♙"}
EMBLEMS = {"": "", "house": "⌂", "bed": "▭", "star": "★", "uranium": "◆"}
SIGNS = {
    "arrow-left": "←",
    "arrow-left-right": "↔",
    "arrow-right": "→",
    "check": "✓",
    "chevron-down": "▾",
    "chevron-left": "‹",
    "chevron-right": "›",
    "chevrons-left": "«",
    "chevrons-right": "»",
    "circle-check": "✓",
    "circle-question-mark": "?",
    "circle-x": "✕",
    "delete": "⌫",
    "ellipsis": "…",
    "house": "⌂",
    "minus": "−",
    "plus": "+",
    "star": "★",
    "triangle-alert": "!",
    "trophy": "★",
    "x": "✕",
}
"""The icons that every terminal's font has a sign for. The others are said in words, or left out."""
COMPUTER = "¤"
"""It marks a computer player, where there is no room for the word."""
METER_WIDTH = 10
_TONES = {"": "", "strong": "bold", "muted": "muted", "good": "good", "bad": "bad", "accent": "mark"}


def _whole(text: str) -> str:
    return printable(text).replace(" ", GLUE)


def shape(kind: str) -> Letters:
    return Letters(SHAPES.get(kind, "●"), f"shape {known_colour(kind)}")


def stamp(text: str, colour: str) -> Letters:
    """Gives letters on a piece's colour."""
    return Letters(_whole(text), "bold piece", colour if colour == "accent" else known_colour(colour))


def tag(text: str, colour: str) -> Line:
    """Gives letters on a piece's colour, with half a cell of it on each side."""
    middle = stamp(text, colour)
    return Letters("▐", f"flat {middle.paper}"), middle, Letters("▌", f"flat {middle.paper}")


def intake(face: Face) -> Line:
    """Gives what a card takes, as a number and a token of each kind."""
    count = (Letters(str(face.count), "ink"),) if face.count and face.takes else ()
    return *count, *map(shape, face.takes)


def output(face: Face) -> Line:
    return (Letters(_whole(EMBLEMS[face.emblem] + face.gives), "bold ink"),)


def _small_card(face: Face) -> Line:
    """Gives a card in one row. Plants have one width, so that they line up."""
    left, number, _ = tag(face.number.rjust(2), face.colour)
    takes = intake(face)
    inside = (*takes, Letters(GLUE * (3 - width_of(takes)) if takes else ""), *output(face))
    paper = [Letters(text, f"{ink} piece", "paper") for text, ink, _ in inside]
    return left, number, Letters("▌", f"flat piece {number.paper}", "paper"), *paper, Letters("▌", "flat paper")


def _meter(meter: Meter) -> Line:
    filled = round(METER_WIDTH * min(1, max(0, meter.share)))
    colour = known_colour(meter.colour) if meter.colour else "mark"
    return Letters("━" * filled, f"shape {colour}"), Letters("─" * (METER_WIDTH - filled), "flat faint")


def _runs(part: Inline, ink: str) -> Line:
    match part:
        case str():
            return (Letters(printable(part), ink),)
        case Span():
            own = _TONES[part.tone]
            return (Letters(printable(part.text), f"bold {own}" if "bold" in ink else own or ink),)
        case Icon():
            return (Letters(SIGNS.get(part.name) or printable(part.says), ink),)
        case Pawn():
            return *tag(part.letter, part.colour), Letters(_whole(part.name), ink)
        case Token():
            return Letters("" if part.count is None else str(part.count), ink), shape(part.kind)
        case Chip():
            return tag(part.text, part.colour)
        case Badge():
            return tag(part.text, "accent")
        case Meter():
            return _meter(part)
        case Face():
            return _small_card(part)


@lru_cache(maxsize=4096)
def _line(parts: tuple[Inline, ...], ink: str) -> Line:
    line: list[Letters] = []
    was_piece = False
    for part in parts:
        is_piece = not isinstance(part, str | Span)
        if runs := [run for run in _runs(part, ink) if run.text]:
            before, after = line[-1].text[-1] if line else " ", runs[0].text[0]
            # A browser gives pieces a margin. Here they need a space, unless an edge of half a cell parts them.
            touches = (was_piece and (is_piece or after.isalnum())) or (is_piece and before.isalnum())
            if touches and before not in " ▌" and after not in " ▐":
                line.append(Letters(" "))
            line += runs
            was_piece = is_piece
    return tuple(line)


def line_of(text: Text, ink: str = "") -> Line:
    return _line(inlines(text), ink)


def briefly(text: Text) -> Text:
    """Gives the text with each card as no more than its number, for where the cards do not fit."""
    parts = inlines(text)
    if not any(isinstance(part, Face) for part in parts):
        return text
    return [Chip(part.number, part.colour) if isinstance(part, Face) else part for part in parts if part != " "]
