"""How much room a city's label and a link's cost take, in pixels at the smallest letters.

`map.css` sets the same sizes in em.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import combining, east_asian_width, normalize

from companion.components.figures import Board
from companion.ui.kit.text import Icon, Inline, plain

LETTER = 12
KEY = 44
"""The least width and height of anything that can be tapped."""
LINE = 13
HOUSE = 16
COST = 20
_NOTE = 25
"""A price of three digits."""
_SIGN = "W"
"""As wide as an icon."""
_PADDING = 6
_WRAPS_AT = 100
_SLACK = 1.04
_WIDTHS = {0.3: " 'ijlI.ł", 0.4: "frt", 0.5: "1-", 0.6: "aceknosuvxyzEFJLø", 0.75: "ACDGHNUVOQ", 0.9: "wmM", 1: "WæÆ"}
_WIDTH_OF = {letter: width for width, letters in _WIDTHS.items() for letter in letters}
"""Inter's semibold, in em. It is among the widest of the fonts that systems use."""


class Label(NamedTuple):
    lines: tuple[str, ...]
    width: int
    height: int


def _letter_width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1.2
    return _WIDTH_OF.get(letter, 0.66 if letter.isascii() else 0.8)


def text_width(text: str) -> float:
    """Returns the room that the text needs in any usual font."""
    return _SLACK * LETTER * sum(_letter_width(each) for each in normalize("NFD", text) if not combining(each))


def _lines(name: str) -> tuple[str, ...]:
    """Returns the name whole, or a long one in two lines that are as even as its spaces and hyphens allow."""
    breaks = [(name[: at + 1], name[at + 1 :]) for at, letter in enumerate(name[:-1]) if letter in " -"]
    best, whole = min(breaks, key=_longest, default=(name,)), text_width(name)
    return best if whole > _WRAPS_AT and _longest(best) < 0.8 * whole else (name,)


def _longest(lines: tuple[str, ...]) -> float:
    return max(text_width(line.strip()) for line in lines)


def has_room_beside_name(label: Label, signs: Sequence[Inline]) -> bool:
    """Whether the signs fit after the city's name."""
    words = "".join(_SIGN if isinstance(sign, Icon) else plain(sign) for sign in signs)
    return text_width(f"{label.lines[-1]} {words}") + _PADDING <= label.width


def label_of(board: Board, name: str, *, is_bare: bool) -> Label:
    """Returns a label with room for the city's name and sign, and under them all its houses and a price.

    A bare one has room for the name alone.
    """
    city, lines = board.cities[name], _lines(name)
    if is_bare:
        return Label(lines, max(KEY, ceil(_longest(lines) + _PADDING)), KEY)
    is_special = city.spaces and not all(each.spaces for each in board.cities.values())
    sign = text_width(f" +{city.cost}") if city.cost else text_width(f" {_SIGN}") if is_special else 0
    above = _longest(lines) + sign
    below = HOUSE * (len(city.spaces) or 3) + _NOTE
    return Label(lines, max(KEY, ceil(max(above + _PADDING, below + 3))), KEY if len(lines) == 1 else KEY + LINE - 3)


def cost_width(cost: int) -> int:
    """Returns the width of a link's cost, which is `COST` high."""
    return max(COST, 8 * len(str(cost)) + 4)
