"""What a screen has done to a game and could not store, and how that joins the stored game."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, takewhile
from operator import itemgetter

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.engine.journal import Game
from companion.record.entries import play_lines
from companion.record.waiting import Waiting
from companion.saves.history import Edit, History, Index, first_difference


def _digest(history: History) -> str:
    return hashlib.sha256(msgspec.json.encode(history.in_force)).hexdigest()[:16]


def _without(entries: Iterable[Waiting], lines: Iterable[str]) -> list[Waiting]:
    """Returns the entries, less one for each of the lines."""
    spare, kept = list(lines), []
    for each in entries:
        if each.line in spare:
            spare.remove(each.line)
        else:
            kept.append(each)
    return kept


class Unsaved(Struct, frozen=True, omit_defaults=True):
    """The screen has undone all but `kept` of the stored edits, whose digest is `base`, and has then made `edits`."""

    base: str = ""
    kept: Index = 0
    edits: tuple[Edit, ...] = ()
    at: Index = 0
    """The first index at which its journal differs from the stored one."""
    takes_back: bool = False
    """Whether a stored entry has been undone or amended."""
    waiting: tuple[Waiting, ...] = ()
    """The entries that have come to wait."""
    undone: tuple[Edit, ...] | None = None
    """The edits that it can redo, unless those are the stored ones."""
    past: Index = 0
    undos: Index = 0
    """These two are the history's, and say which chores were to do."""

    @staticmethod
    def between(stored: History, ours: History) -> "Unsaved":
        kept, lines = first_difference(stored.in_force, ours.in_force), stored.lines()
        at = first_difference(lines, ours.lines())
        edits, waiting = ours.in_force[kept:], tuple(_without(ours.latest.parked, stored.latest.waiting))
        undone = ours.edits[ours.cursor :] if edits or ours.edits != stored.edits else None
        return Unsaved(_digest(stored), kept, edits, at, at < len(lines), waiting, undone, ours.past, ours.undos)

    def as_moves(self, stored: History, player: str, may_enter: Callable[[str], bool]) -> "Unsaved":
        """Returns the edits as that player's moves, up to the first line that they may not enter."""
        start, at = stored, min((edit.at for edit in self.edits), default=0)
        if self.base == _digest(stored):
            start = stored.undone_to(self.kept)
            at = len(start.lines())
        edits = []
        for edit in self.edits:
            if lines := tuple(takewhile(may_enter, edit.lines)):
                edits.append(Edit(at, lines, by=player).parking(start.latest.parked))
                at += len(lines)
            if lines != edit.lines:
                break
        waiting = tuple(each for each in self.waiting if may_enter(each.line))
        return replace(self, edits=tuple(edits), waiting=waiting, undone=self.undone and ())

    def onto(self, stored: History, game: Game, waiting: Sequence[Waiting]) -> History:
        """Returns the stored history with this work in it. `game` and `waiting` are what that history shows."""
        if self.base != _digest(stored):
            return self._merged(stored, game, waiting)
        history = stored.undone_to(self.kept)
        for edit in self.edits:
            history = history.edited(edit)
        parked = history.latest.parked
        if lacking := _without(self.waiting, history.latest.waiting):
            history = history.edited(Edit(len(history.lines()), (), amends=True).parking((*lacking, *parked)))
        if self.undone is not None:
            history = replace(history, edits=(*history.in_force, *self.undone))
        history = replace(history, past=min(self.past, len(history.lines())), undos=self.undos)
        return stored if history == stored else history

    def _lines(self) -> list[tuple[int, str]]:
        """Returns the journal from index `at`, each line with the number of the edit that made it."""
        found: list[tuple[int, str]] = []
        for number, edit in enumerate(self.edits):
            found[max(0, edit.at - self.at) :] = [(number, line) for line in edit.lines[max(0, self.at - edit.at) :]]
        return found

    def _merged(self, history: History, game: Game, waiting: Sequence[Waiting]) -> History:
        """Adds the entries after those that another screen has made meanwhile, without repeating any.

        Those that no longer fit wait. So do those that were to replace an entry, since the other screen has kept it.
        """
        at, ours = len(game.entries), self._lines()
        theirs = history.lines()[self.at : at]
        same = first_difference(theirs, [line for _, line in ours])
        ours = ours[same:]
        if self.takes_back:
            played, left = 0, _without((Waiting(line) for _, line in ours), theirs[same:])
        else:
            played = len(play_lines(game, (line for _, line in ours))[0].entries) - at
            left = [Waiting(line) for _, line in ours[played:]]
        for number, step in groupby(ours[:played], itemgetter(0)):
            lines = tuple(line for _, line in step)
            history = history.edited(replace(self.edits[number], at=at, lines=lines).parking(waiting))
            at += len(lines)
        if left := [*left, *self.waiting]:
            history = history.edited(Edit(at, (), amends=True).parking((*left, *waiting)))
        return history
