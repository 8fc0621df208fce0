"""Which chores are to do. A chore is so from its entry until the next move, and is past from then on."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from companion.advice.guests import for_hands
from companion.components.text import N_
from companion.engine.ending import ends_this_round
from companion.engine.facts import Chore, ChoreKind, Do
from companion.engine.journal import Entry
from companion.engine.moves import Correction, Move, NextRound, SetPhase, SetResult, SetRound, Settle, SetTurn, parts_of

LAST_ROUND = ChoreKind("end", N_("This is the last round"), "headline")
_PIECES = {"plant", "fuel", "count", "city", "order"}
_PAYDAY = {"bureaucracy"}


def skips_turns(move: Move) -> bool:
    """Whether the entry takes the game to another moment, so that whatever was to do has been done."""
    return any(isinstance(each, SetTurn | SetPhase | SetRound | NextRound | SetResult) for each in parts_of(move))


def completes(move: Move) -> bool:
    """Whether the entry leaves the chores before it to do, as a draw does, or a correction of some figure."""
    return move.completes_a_move or (isinstance(move, Correction) and not (move.is_routine or skips_turns(move)))


def move_start(entries: Sequence[Entry], at: int) -> int:
    """Returns the index at which the move begins that this entry belongs to. Everyone's income counts as one move."""
    while at and (completes(entries[at].move) or {each.before.phase for each in entries[at - 1 : at + 1]} == _PAYDAY):
        at -= 1
    return at


def asked_by(entry: Entry) -> tuple[Chore, ...]:
    """Returns the entry's chores, and the news of the last round if it brings that."""
    # A debt is ticked off after it has been paid, so that asks for nothing more.
    if isinstance(entry.move, Settle):
        return ()
    now = entry.position
    is_last = now.phase != "over" and ends_this_round(now) and not ends_this_round(entry.before)
    return (*entry.chores, Chore(LAST_ROUND, {})) if is_last else entry.chores


def _moves_something(job: Chore) -> bool:
    is_told = job.kind.style or job.kind is Do.REFILL_SHORT or job.topic in ("building", "corrections")
    return bool(job.kind.sign or (job.facts.keys() & _PIECES and not is_told))


def taking_back(undone: Iterable[Entry], computers: Collection[str]) -> list[Chore]:
    """Returns the one chore that reverses what these entries asked for, or none if they moved nothing."""
    jobs = for_hands((job for entry in undone for job in entry.chores if _moves_something(job)), computers)
    return [Chore(Do.TAKE_BACK, {"chores": jobs})] if jobs else []


def past_payday(entries: Sequence[Entry], to_do_from: int) -> list[Chore]:
    """Returns those payouts and refills of the latest bureaucracy that are past, until the next plant is sold."""

    def is_since_payday(entry: Entry) -> bool:
        is_sale = any(job.kind is Do.BUY_PLANT for job in entry.chores)
        is_played = not skips_turns(entry.move)
        is_unsold = entry.before.phase == entry.position.phase == "auction" and not is_sale
        return is_played and entry.before.round >= number and (is_unsold or entry.before.phase == "bureaucracy")

    if not entries:
        return []
    now = entries[-1].position
    number = now.round - (now.phase == "auction")
    first = len(entries) - sum(1 for _ in takewhile(is_since_payday, reversed(entries)))
    return [job for entry in entries[first:to_do_from] for job in entry.chores if job.kind in (Do.EARN, Do.REFILL)]
