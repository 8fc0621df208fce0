"""A save opens at the position that it last showed, even if this release plays its journal differently."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.entries import Notation, play_lines
from companion.record.writing import write_entry
from companion.saves.history import Edit, History, first_difference
from companion.saves.shown import Shown, corrections

REASON = N_("the game was saved like this, and this version works it out differently")


def _let_stand(line: str, notation: Notation) -> Iterator[str]:
    """Yields the line as an entry that the table has let stand, if it can be one."""
    with suppress(Refusal):
        move = notation.read(line)
        if isinstance(move, m.Draw):
            yield write_entry(m.ForceDraw(move.card, reason=REASON))
        elif isinstance(move, m.Excusable | m.Pay) and not move.anyway:
            yield write_entry(replace(move, anyway=True))


def _play(game: Game, lines: Sequence[str], notation: Notation) -> tuple[Game, list[str]]:
    """Plays the lines up to the first that cannot even be let stand. Returns the game and the lines as played."""
    start, lines = len(game.entries), list(lines)
    while True:
        game, refusal = play_lines(game, lines[len(game.entries) - start :], notation)
        at = len(game.entries) - start
        if not refusal or not (line := next(_let_stand(lines[at], notation), "")):
            return game, lines[:at]
        lines[at] = line


def _corrected(game: Game, lines: list[str], positions: Sequence[Shown], notation: Notation) -> list[str]:
    """Returns a journal that passes through the stored positions. Raises `Refusal` if one cannot be read."""
    journal, start = list[str](), 0
    for shown in positions:
        game, played = _play(game, lines[start : shown.at], notation)
        wanted = shown.entries(notation)
        added = [write_entry(move) for move in corrections(game.position, wanted, shown.due, REASON)]
        # Refused bids of an open auction show in no figure, so they stay, and wait.
        refused = lines[start + len(played) : shown.at] if shown is not positions[0] else []
        journal += [*played, *(added or refused)]
        game, start = play_lines(game, added, notation)[0], shown.at
    return [*journal, *lines[start:]]


def _undone_edits(history: History, old: list[str], new: list[str]) -> Iterator[Edit]:
    """Yields the edits that can be redone, so that they follow the new journal in place of the old."""
    edits, same = iter(history.edits[history.cursor :]), first_difference(old, new)
    for edit in edits:
        if edit.at >= len(old):
            yield replace(edit, at=edit.at + len(new) - len(old))
        else:
            yield replace(edit, at=min(same, edit.at), lines=(*old[same : edit.at], *edit.lines))
            yield from edits


def as_shown(history: History, game: Game, notation: Notation) -> History:
    """Returns the history with one more edit if `game`, its replay, is not at the position that it showed."""
    if not history.shown or history.shown[-1] == Shown.of(game):
        return history
    old = history.lines()
    try:
        new = _corrected(game.until(0), old, history.shown, notation)
    except Refusal:
        # The journal is all that is left to go by.
        return history
    if new == old:
        return history
    at = first_difference(old, new)
    edit = replace(history.latest, at=at, lines=tuple(new[at:]), amends=True, by="")
    edits = (*history.in_force, edit, *_undone_edits(history, old, new))
    return replace(history, edits=edits, cursor=history.cursor + 1, past=len(new), undos=0, shown=())
