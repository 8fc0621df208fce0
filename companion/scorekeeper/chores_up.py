"""Which entries' chores hands may still be doing."""

from collections.abc import Sequence

from companion.engine.facts import Do
from companion.engine.journal import Entry
from companion.engine.moves import Correction, DescribePlant, ForceDraw, PlayerMove, Scrap


def _completes_a_move(entry: Entry) -> bool:
    """Whether the entry only finishes what the one before began, as a draw finishes a purchase."""
    move = entry.move
    return isinstance(move, Scrap | ForceDraw | DescribePlant) or not isinstance(move, PlayerMove | Correction)


def _is_sale(entry: Entry) -> bool:
    return any(job.kind is Do.BUY_PLANT for job in entry.chores)


def _round_end(entries: Sequence[Entry]) -> int:
    """Gives the index at which the last bureaucracy begins, if no plant has been sold since, and else the length."""
    first = len(entries)
    while first and entries[first - 1].position.phase == entries[first - 1].before.phase == "auction":
        if _is_sale(entries[first - 1]):
            return len(entries)
        first -= 1
    end = first
    while first and entries[first - 1].before.phase == "bureaucracy":
        first -= 1
    return first if first < end else len(entries)


def chores_up(entries: Sequence[Entry], latest: int) -> Sequence[Entry]:
    """Gives the `latest` entries, and the earlier ones whose chores stay up beside them.

    A move's chores stay until the next player has moved, and the round's end stays until the next sale.
    """
    first = len(entries) - latest
    if not latest:
        return ()
    while first and _completes_a_move(entries[first]):
        first -= 1
    return entries[min(first, _round_end(entries)) :]
