"""The themes' colours, by name."""

from functools import cache


def _colours(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


PIECES = _colours(
    """
    coal #8d5a34  oil #24262b  garbage #e3bf35  uranium #cc372c  hybrid #5a4034  none #26805a  gas #2272ad
    plant #a3551e  shelter #2f78a8  technology #7d57b5  worker #d9722b
    red #cf3a2a  blue #2f6fde  green #23864a  yellow #f0cf3a  purple #8b50d0  black #23262b
    orange #f08c2b  white #f4f4f0  brown #8a5a36  pink #e58fb8  cyan #3fb5c4  teal #3fb5c4  grey #5c6a66
    """
)
"""The colours of fuels, cards, players and regions."""

_ALWAYS = PIECES | _colours("paper #f7f1e0  ink #1d1b16  accent #ffc233")
# `mark` is the accent as a colour of letters and lines.
_DARK = _ALWAYS | _colours(
    """
    ground #0e1614  panel #16211e  raised #21302b  line #364a42  sea #0b1a20
    text #f3f0e6  muted #a3b5ac  mark #ffc233  good #6fdc9b  bad #ff8f80
    """
)
_LIGHT = _ALWAYS | _colours(
    """
    ground #f2eee1  panel #fffdf6  raised #e9e3d0  line #cfc6aa  sea #d9e6e6
    text #1d1b16  muted #585b52  mark #854d00  good #116a37  bad #b3261e
    """
)
# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_SAFE = _DARK | _colours(
    """
    red #d55e00  blue #0072b2  green #009e73  yellow #f0e442  purple #cc79a7  orange #e69f00
    uranium #56b4e9  good #7cc8f5  bad #ffb454  accent #f0e442  mark #f0e442
    """
)
THEMES = {"dark": _DARK, "light": _LIGHT, "safe": _SAFE}


def contrast(one: str, other: str) -> float:
    """Gives the contrast ratio that WCAG defines, for two colours written as #rrggbb."""

    def luminance(colour: str) -> float:
        channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    dark, light = sorted((luminance(one), luminance(other)))
    return light / dark


def _letters_on(behind: str) -> str:
    return max(("#ffffff", "#000000"), key=lambda letters: contrast(letters, behind))


@cache
def palette(theme: str) -> dict[str, str]:
    """Gives the theme's colours, with "on-red" and so on for the letters on each."""
    return THEMES[theme] | {f"on-{name}": _letters_on(value) for name, value in THEMES[theme].items()}


def known_colour(name: str) -> str:
    """Gives the name if it is a piece's colour, and otherwise grey. A table's own board can name any colour."""
    return name if name in PIECES else "grey"
