"""What a game's save holds when it is first stored."""

from datetime import date
from itertools import pairwise

from companion.advice.autoplay import follow_at_table
from companion.advice.to_do import completes, move_start
from companion.engine.journal import Game
from companion.record.entries import notation_for
from companion.record.headers import write_headers
from companion.record.records import Notes
from companion.record.writing import write_entry
from companion.saves.clock import Clock
from companion.saves.history import Edit, Fork, History, Summary
from companion.saves.legible import readable_line


def _edit_starts(game: Game) -> list[int]:
    """Gives the index at which each edit of a new save begins.

    Each entry is an edit, but an income that is still to be paid out is one for everyone, as at the table.
    """
    entries = game.entries
    first = move_start(entries, len(entries) - 1) if entries else 0
    return [at for at, entry in enumerate(entries) if at <= first or completes(entry.move)]


def first_history(game: Game, notes: Notes, code: str, fork: Fork | None) -> History:
    """Returns a new save's content. The game's moves can be undone one by one, unless it is a `fork` of another."""
    options = notes.options
    notation = notation_for(game.opening.position.rules)
    lines = [readable_line(move, notation) for move in game.moves]
    edits = [Edit(at, tuple(lines[at:end])) for at, end in pairwise((*_edit_starts(game), len(lines)))]
    if notes.waiting:
        edits.append(Edit(len(lines), (), amends=True).parking(notes.waiting))
    elif ahead := follow_at_table(game, options.bots, options.seed, (), secret=options.secret).moves[len(lines) :]:
        edits.append(Edit(len(lines), tuple(map(write_entry, ahead))))
    return History(
        title=notes.title,
        headers=tuple(write_headers(game.setup, whole=True)),
        options=options,
        summary=Summary.of(game),
        edits=tuple(edits),
        cursor=len(edits),
        fixed=0 if game.entries and not fork else len(edits),
        date=notes.date or date.today().isoformat(),
        code=code,
        event=notes.event,
        clock=Clock(notes.times),
        fork=fork,
    )
