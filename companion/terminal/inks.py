"""The themes, as Rich's styles and Textual's themes."""

from functools import cache, lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.strip import Strip
from textual.theme import Theme

from companion.terminal.lines import GLUE, Letters, Line, cut, spaces, width_of
from companion.ui.kit.colours import PIECES, contrast, palette

_FOCUS = "#5fd3f3"
_MANNERS = frozenset({"bold", "underline", "italic", "flat", "shape", "piece"})


def _blend(one: str, other: str, share: float) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex


@cache
def _colours(theme: str) -> dict[str, str]:
    """Gives the theme's colours, with those that only a terminal needs."""
    given = palette(theme)
    return given | {
        "key": _blend(given["raised"], given["line"], 0.8),
        "other-key": _blend(given["raised"], given["line"], 0.35),
        "faint": _blend(given["muted"], given["ground"], 0.45),
        "idle-card": _blend(given["paper"], given["grey"], 0.4),
        "chosen": _blend(given["line"], _FOCUS, 0.33),
        "focus": _FOCUS,
        **{f"land-{name}": _blend(given["raised"], given[name], 0.24) for name in PIECES},
    }


@cache
def style(theme: str, ink: str, paper: str) -> Style:
    """Gives the style of an ink, which is a colour's name and any of "bold", "underline" and "italic".

    The colour is made lighter or darker until it can be read on the paper. A "shape" needs less contrast for that,
    and a "flat" ink is left as it is. A "piece" keeps its own paper under the focus.
    """
    colours, words = _colours(theme), set(ink.split())
    behind, named = colours[paper], words - _MANNERS
    colour = colours[min(named, default="text")]
    utmost = max(("#ffffff", "#000000"), key=lambda each: contrast(each, behind))
    least = 1 if "flat" in words else 3 if "shape" in words else 4.5
    blends = (_blend(colour, utmost, tenths / 10) for tenths in (range(11) if named else (0, 10)))
    colour = next((each for each in blends if contrast(each, behind) >= least), utmost)
    bold, underline, italic = (manner in words or None for manner in ("bold", "underline", "italic"))
    return Style(color=colour, bgcolor=behind, bold=bold, underline=underline, italic=italic)


def in_focus(line: Line) -> Line:
    """Gives the line as it looks under the focus. Its words are underlined, for terminals with no colours."""

    def lit(run: Letters) -> Letters:
        if "piece" in run.ink or run.paper.startswith("land-"):
            return run
        is_drawn = "flat" in run.ink or "shape" in run.ink
        return Letters(run.text, run.ink if is_drawn else "bold underline" if run.text.strip() else "", "focus")

    return tuple(map(lit, line))


@lru_cache(maxsize=2048)
def strip_of(line: Line, left: int, width: int, theme: str, paper: str) -> Strip:
    """Gives a stretch of the line as Textual takes it. Each segment costs time, so spaces join the one before."""
    line = cut(line, left)[1] if left else line
    line = cut(line, width)[0] if width_of(line) > width else line + spaces(width - width_of(line))
    texts: list[str] = []
    looks: list[tuple[str, str]] = []
    for text, ink, own in line:
        look = ink, own or paper
        is_blank = text.isspace() and "underline" not in ink
        if looks and (look == looks[-1] or (is_blank and look[1] == looks[-1][1] and "underline" not in looks[-1][0])):
            texts[-1] += text
        elif text:
            texts.append(text)
            looks.append(look)
    return Strip(
        [Segment(text.replace(GLUE, " "), style(theme, *look)) for text, look in zip(texts, looks, strict=True)], width
    )


def textual_theme(name: str) -> Theme:
    """Gives the theme that colours the scroll bars and the text field."""
    colours = _colours(name)
    return Theme(
        name,
        colours["focus"],
        foreground=colours["text"],
        background=colours["ground"],
        surface=colours["key"],
        panel=colours["panel"],
        dark=name != "light",
        variables={"scrollbar": colours["faint"], "scrollbar-hover": colours["muted"]},
    )
