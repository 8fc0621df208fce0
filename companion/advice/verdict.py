"""A referee's question: may she do that, and what does it cost?"""

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.remarks import Remark, let_stand, remarks
from companion.engine.building import Quote, quotes
from companion.engine.facts import Chore, Refusal, allows
from companion.engine.moves import Build, Excusable, Move, Pay, PlayerMove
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
        return quotes(position, move) if isinstance(move, Build) else ()
    except Refusal:
        return ()


def let_stand_form(position: Position, move: Move) -> Move | None:
    """The move as the table can let it stand, if it can."""
    if not isinstance(move, Excusable | Pay) or move.anyway:
        return None
    excused = replace(move, anyway=True)
    return excused if allows(apply, position, excused) else None


def is_legal_apart_from_turn(position: Position, move: PlayerMove) -> bool:
    """Whether the move is legal, or would be but for the order, in a phase in which the table may change that."""
    try:
        apply(position, move)
    except Refusal as refusal:
        if refusal.rule != "turn.player" or not (excused := let_stand_form(position, move)):
            return False
        return all(broken.rule == "turn.player" for broken in let_stand(apply(position, excused).chores))
    return True
