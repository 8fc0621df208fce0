"""A referee's question: may she do that, and what does it cost?"""

from msgspec import Struct

from companion.advice.remarks import Remark, remarks
from companion.engine.building import Quote, quotes
from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Build, Move
from companion.engine.play import apply
from companion.engine.position import Position


class Verdict(Struct, frozen=True):
    """`quotes` prices houses that were refused only for the turn or the money."""

    position: Position
    move: Move
    refusal: Refusal | None = None
    chores: tuple[Chore, ...] = ()
    remarks: tuple[Remark, ...] = ()
    quotes: tuple[Quote, ...] = ()


def judge(position: Position, move: Move) -> Verdict:
    try:
        chores = apply(position, move).chores
    except Refusal as refusal:
        return Verdict(position, move, refusal, quotes=_priced(position, move))
    return Verdict(position, move, None, chores, tuple(remarks(position, move)))


def _priced(position: Position, move: Move) -> tuple[Quote, ...]:
    try:
        return quotes(position, move.player, move.cities) if isinstance(move, Build) else ()
    except Refusal:
        return ()
