"""The themes' colours. An ink is a phrase such as "bold accent" or "on coal"."""

from functools import cache

from rich.style import Style
from textual.color import Color


def _colours(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_PIECES = _colours(
    """
    coal #8a5a36  oil #343842  garbage #d9bb3f  uranium #c43a3a  hybrid #6a5a58  none #1f7f86  card #f3eedf
    gas #2272ad  plant #a3551e  shelter #2f78a8  technology #7d57b5
    red #cc3333  blue #2f6fd6  green #2b8044  yellow #f0cf3e  purple #8c4fd0  black #05070a
    orange #f08c2b  white #f4f4f0  brown #8a5a36  pink #e58fb8  cyan #3fb5c4  teal #3fb5c4  grey #68707c
    """
)
_DARK = _PIECES | _colours(
    """
    ground #11161d  panel #1b232e  key #2f3c4d  key2 #283443  faint #4b5a6d  focus #eef2f7
    text #eef2f7  muted #a9b6c6  accent #ffc247  good #7ddc9a  bad #ff9a8f  chosen #2a6496
    """
)
_LIGHT = _PIECES | _colours(
    """
    ground #f7f4ec  panel #ebe6d9  key #d6d0bf  key2 #dfd9c9  faint #aaa38f  focus #1c2128
    text #1c2128  muted #4d535c  accent #7d4500  good #14602f  bad #a01d13  chosen #2a6496
    """
)
# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_SAFE = _DARK | _colours(
    """
    red #d55e00  blue #0072b2  green #009e73  yellow #f0e442  purple #cc79a7  orange #e69f00
    uranium #56b4e9  good #7cc8f5  bad #ffb454  accent #f0e442
    """
)
PALETTES = {"dark": _DARK, "light": _LIGHT, "safe": _SAFE}


def contrast(one: str, other: str) -> float:
    """The ratio that WCAG defines."""

    def luminance(colour: str) -> float:
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted((luminance(one), luminance(other)))
    return light / dark


def _plain_on(behind: str) -> str:
    return max(("#ffffff", "#000000"), key=lambda plain: contrast(plain, behind))


@cache
def picture_colours(theme: str) -> dict[str, str]:
    """With "on-red" and so on, for the letters on each colour."""
    return PALETTES[theme] | {f"on-{name}": _plain_on(value) for name, value in PALETTES[theme].items()}


@cache
def pen(theme: str, ink: str, paper: str) -> str:
    """The name of the ink's colour. Letters that would be hard to read turn black or white, but a "line" never does."""
    palette, words = PALETTES[theme], ink.split()
    name, paper = next((word for word in words if word in palette), "text"), known_colour(paper)
    return name if "line" in words or contrast(palette[name], palette[paper]) >= 4.5 else f"on-{paper}"


def known_colour(name: str) -> str:
    """A table's own board can name any colour."""
    return name if name.removeprefix("on-") in _DARK else "grey"


@cache
def style(theme: str, ink: str, paper: str) -> Style:
    colours, words = picture_colours(theme), ink.split()
    colour, behind = colours[pen(theme, ink, paper)], colours[known_colour(paper)]
    return Style(color=colour, bgcolor=behind, bold="bold" in words, underline="underline" in words)
