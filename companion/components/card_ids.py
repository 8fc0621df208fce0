"""What tells one card from another: its number, and the mark that a few cards have after it."""

import re
from numbers import Integral
from typing import TYPE_CHECKING, Self

PLUS = "+"
MARKS = (PLUS, "¼", "⅓", "½", "⅔", "¾")
"""In the order in which they rank. A card with no mark ranks below them all."""
_WRITTEN = re.compile(rf"([0-9]{{1,3}})([{''.join(MARKS)}]?)")

if TYPE_CHECKING:
    CardId = int
else:
    # A stored field needs this type. msgspec does not know it, and so hands the value to `read_card_id`.
    CardId = Integral


class MarkedNumber(int):
    """The id of a card such as 46+ or 33⅓.

    It equals no plain number, and sorts between its own and the next. Arithmetic gives the plain number, which is also
    the card's lowest bid.
    """

    mark: str
    _rank: float

    def __new__(cls, number: int, mark: str) -> Self:
        card = super().__new__(cls, number)
        card.mark, card._rank = mark, int(number) + (1 + MARKS.index(mark)) / 8
        return card

    def __getnewargs__(self) -> tuple[int, str]:  # type: ignore[override]
        return int(self), self.mark

    def __repr__(self) -> str:
        return f"{int(self)}{self.mark}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __hash__(self) -> int:
        return hash(self._rank)

    def __eq__(self, other: object) -> bool:
        return self._rank == _rank_of(other) if isinstance(other, int) else False

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: int) -> bool:
        return self._rank < _rank_of(other)

    def __le__(self, other: int) -> bool:
        return self._rank <= _rank_of(other)

    def __gt__(self, other: int) -> bool:
        return self._rank > _rank_of(other)

    def __ge__(self, other: int) -> bool:
        return self._rank >= _rank_of(other)


def _rank_of(card: int) -> float:
    return card._rank if isinstance(card, MarkedNumber) else card


def card_id(number: int, mark: str = "") -> CardId:
    return MarkedNumber(number, mark) if mark else int(number)


def mark_of(card: CardId) -> str:
    return card.mark if isinstance(card, MarkedNumber) else ""


def read_card_id(written: object) -> CardId:
    """Reads an id as the app writes it. Raises `ValueError` for anything else."""
    if (found := _WRITTEN.fullmatch(str(written))) is None:
        raise ValueError(f"{str(written)[:20]!r}: 13, 46+, 33⅓ …")
    return card_id(int(found[1]), found[2])
