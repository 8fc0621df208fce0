"""What can stand in a line of text: words, and the game's pieces. Text is never read as markup."""

from collections.abc import Iterable, Sequence
from typing import Literal
from unicodedata import east_asian_width

from msgspec import Struct

from companion.ui.kit.icons import IconName

Tone = Literal["", "strong", "muted", "good", "bad", "accent"]


class Span(Struct, frozen=True):
    """Words with a stress."""

    text: str
    tone: Tone = ""


class Icon(Struct, frozen=True):
    """One that has no word beside it `says` what it means."""

    name: IconName
    says: str = ""


class Pawn(Struct, frozen=True):
    """A player: the letter that is theirs alone, in their colour, and beside it their `name` if that is given."""

    letter: str
    colour: str
    name: str = ""


class Token(Struct, frozen=True):
    """A fuel's token, or a "worker". A `count` stands before it, and it `says` the whole in words."""

    kind: str
    count: int | None = None
    says: str = ""


class Chip(Struct, frozen=True):
    """A word or a card's number, on a piece's colour."""

    text: str
    colour: str


class Badge(Struct, frozen=True):
    """Marks what hands must do, such as a payout."""

    text: str


class Meter(Struct, frozen=True):
    """A bar that is filled to a `share` between 0 and 1. The figure itself belongs beside it."""

    share: float
    colour: str = ""


class Face(Struct, frozen=True):
    """A card. In a line of text it is small, and among `Cards` it is large.

    It takes `count` tokens, of any of the kinds in `takes`. With a count of 0, a kind stands once as a sign: "none"
    for a plant that needs no fuel. The figure that it `gives` stands on its `emblem`. The `note` is for a large card.
    """

    number: str
    colour: str
    says: str
    takes: tuple[str, ...] = ()
    count: int = 0
    gives: str = ""
    emblem: Literal["", "house", "bed", "star", "uranium"] = ""
    note: str = ""


Inline = str | Span | Icon | Pawn | Token | Chip | Badge | Meter | Face
Text = Inline | Sequence[Inline]


def inlines(text: Text) -> tuple[Inline, ...]:
    """Gives the parts of a text, in a form that can be the key of a cache."""
    if isinstance(text, str):
        return (text,) if text else ()
    return (text,) if isinstance(text, Struct) else tuple(text)


def _words(part: Inline) -> str:
    match part:
        case str():
            return part
        case Span() | Chip() | Badge():
            return part.text
        case Pawn():
            return f" {part.name or part.letter} "
        case Icon() | Token() | Face():
            return f" {part.says} "
        case Meter():
            return ""


def plain(text: Text) -> str:
    """Gives the text as a screen reader would say it."""
    return " ".join("".join(map(_words, inlines(text))).split())


def joined(parts: Iterable[Inline], gap: str = " ") -> list[Inline]:
    return [each for part in parts for each in (gap, part)][1:]


def length(text: str) -> int:
    """Counts the letters. A Chinese character counts as two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def shortened(text: str, most: int) -> str:
    """Gives the text with an ellipsis in place of what goes beyond `most` letters. It is for names alone."""
    if length(text) <= most:
        return text
    kept = text[: most - 1]
    while length(kept) >= most:
        kept = kept[:-1]
    return f"{kept.rstrip()}…"


LONGEST_TYPED = 300


def harmless(text: str) -> str:
    """Gives typed or imported text with no escape codes, which must not reach a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\u200d" else " " for letter in text[:LONGEST_TYPED])
