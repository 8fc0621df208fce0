"""A game that is kept in a store, and shared through it with every other screen."""

import time
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from companion.advice.autoplay import follow_at_table
from companion.advice.proxies import Proxy
from companion.engine.facts import Refusal
from companion.engine.journal import Entry, Game
from companion.engine.moves import Move
from companion.record.entries import notation_for, play_lines
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.record.waiting import Waiting, waiting_lines
from companion.record.writing import write_entry
from companion.saves.bin import undelete
from companion.saves.clock import Clock
from companion.saves.history import Cover, Edit, History, Look, Summary, Through, first_difference
from companion.saves.latest import Latest, Version
from companion.saves.legible import check_length, readable_line
from companion.saves.reopening import as_shown
from companion.saves.shown import shown_by
from companion.saves.store import FileStore
from companion.saves.unsaved import Unsaved
from companion.saves.versions import successor_key


def opening_game(cover: Cover) -> Game | None:
    return read_record("\n".join(cover.headers)).game


class SavedGame:
    """Every change is stored before `game` shows it, unless `failure` says why it could not be."""

    def __init__(self, store: FileStore[History], history: History, latest: Latest, stamp: object = "unread") -> None:
        self.store, self.history, self._latest = store, history, latest
        self.first_key = self.key
        """The key changes when a damaged file is left behind."""
        self.version: Version | None = None
        """The stored game as other seats have it too."""
        self.failure = ""
        self.is_deleted = False
        self._stored = history
        """As this screen last read or wrote it."""
        self._stamp = stamp
        self._damage_told: object = None
        self._undone: tuple[History | None, list[tuple[Entry, ...]]] = None, []
        self._lines: list[str] = []
        self._refused: list[str] = []
        """The journal from the first entry that this release refuses."""
        known = latest.of(store, history)
        if (opening := known.game if known else opening_game(history)) is None:
            raise Refusal("save.damaged", file=store.where)
        self.game = opening
        self.notation = notation_for(opening.position.rules)
        self._show_stored(history)

    @classmethod
    def open(cls, store: FileStore[History], latest: Latest) -> "SavedGame":
        if (history := latest.read(store, stamp := store.stamp())) is None:
            raise Refusal("save.missing", file=store.where)
        return cls(store, history, latest, stamp)

    @property
    def key(self) -> str:
        return self.store.name.removeprefix("games/").removesuffix(".json")

    @property
    def options(self) -> Options:
        return self.history.options

    @property
    def recent(self) -> tuple[Entry, ...]:
        """The last move, and those that followed by themselves."""
        edit = self.history.latest
        return () if edit.amends or self._refused else self.game.entries[edit.at :]

    @property
    def to_do_from(self) -> int:
        """The index of the first entry whose chores are still to do."""
        return self.history.to_do_from(self.game.entries, len(self.recent))

    def undone(self) -> list[tuple[Entry, ...]]:
        """Returns the entries of each edit that has been undone since the last move, as far as an amendment."""
        history, game = self.history, self.game
        if self._undone[0] is not history:
            self._undone = history, []
            for edit in history.edits[history.cursor :][: history.undos]:
                if edit.amends or edit.at != len(game.entries):
                    break
                game = play_lines(game, edit.lines, self.notation)[0]
                self._undone[1].append(game.entries[edit.at :])
        return self._undone[1]

    @property
    def waiting(self) -> tuple[Waiting, ...]:
        return *map(Waiting, self._refused), *self.history.latest.parked

    @property
    def can_undo(self) -> bool:
        return self.history.cursor > self.history.fixed

    @property
    def can_redo(self) -> bool:
        return self.history.cursor < len(self.history.edits)

    def record(self) -> str:
        history = self.history
        notes = Notes(
            history.title, history.date, history.options, self.waiting, history.event, history.clock.stretches
        )
        return write_record(self.game, notes)

    def play(self, *moves: Move, by: str = "", proxies: Sequence[Proxy] = ()) -> None:
        """Plays the moves as one step of undo. Raises `Refusal`."""
        self._edit(self.game.play(*moves), self.waiting, amends=False, by=by, proxies=tuple(proxies))

    def follow_up(self, move: Move) -> None:
        """Adds a computer player's move to the latest step of undo, so that Undo leads back to a person's turn."""
        history = self.history
        game = self._followed(self.game.play(move))
        lines = tuple(map(write_entry, game.moves[len(self._lines) :]))
        check_length([*history.headers, *self._lines, *lines], game)
        kept = history.edits[: max(0, history.cursor - 1)]
        edits = (*kept, replace(history.latest, lines=history.latest.lines + lines))
        self.commit(
            replace(history, edits=edits, cursor=len(edits), fixed=history.fixed if history.cursor else 1), game
        )

    def amend(self, game: Game, waiting: Sequence[Waiting] = ()) -> None:
        """Makes `game` the journal, as one step of undo."""
        self._edit(game, waiting, amends=True)

    def _followed(self, game: Game, proxies: Sequence[Proxy] = ()) -> Game:
        """Returns the game with the moves that follow by themselves, given these bids as well as the stored ones."""
        options, bids = self.options, (*self.history.proxies, *proxies)
        return follow_at_table(game, options.bots, options.seed, bids, secret=options.secret)

    def _edit(
        self, game: Game, waiting: Sequence[Waiting], *, amends: bool, by: str = "", proxies: tuple[Proxy, ...] = ()
    ) -> None:
        past = len(game.entries) if amends else self.history.past
        if not waiting:
            game = self._followed(game, proxies)
        moves = game.moves
        at = first_difference(self.game.moves, moves)
        lines = tuple(readable_line(move, self.notation) for move in moves[at:])
        check_length([*self.history.headers, *self._lines[:at], *lines, *waiting_lines(waiting)], game)
        edit = Edit(at, lines, amends=amends, by=by, proxies=proxies).parking(waiting)
        self.commit(replace(self.history.edited(edit), past=past), game)

    def undo(self) -> None:
        if self.can_undo:
            self._step(-1, self.history.latest)

    def redo(self) -> None:
        if self.can_redo:
            self._step(1, self.history.edits[self.history.cursor])

    def _step(self, way: int, over: Edit) -> None:
        """Moves the cursor back or forth over one edit."""
        history = replace(self.history, cursor=self.history.cursor + way, undos=max(0, self.history.undos - way))
        game = self._replay(history.lines())
        past = len(game.entries) if over.amends else min(self.to_do_from, len(game.entries))
        self.commit(replace(history, past=past), game)

    def note_look(self, player: str, through: Through) -> None:
        """Notes in the log that secret money is about to be seen. Raises a `save.stale` refusal like any change."""
        look = Look(len(self.game.entries), time.time(), player, through)
        self.commit(replace(self.history, looks=(*self.history.looks, look)), self.game, keep_time=True)

    def rename(self, title: str) -> None:
        self.refresh()
        self.commit(replace(self.history, title=title), keep_time=True)

    def set_event(self, event: str) -> None:
        self.refresh()
        self.commit(replace(self.history, event=event), keep_time=True)

    def _successor(self) -> FileStore[History]:
        return FileStore(self.store.storage, f"games/{successor_key(self.key)}.json", History)

    def refresh(self) -> bool:
        """Catches up with the other screens. True if there was anything to catch up with."""
        if (stamp := self.store.stamp()) == self._stamp:
            return False
        try:
            theirs = self._latest.read(self.store, stamp)
        except Refusal as refusal:
            if refusal.rule == "save.unreadable":
                return False
            if self._successor().stamp():
                self.store = self._successor()
                return self.refresh()
            if self._damage_told == stamp:
                return False
            self._damage_told = stamp
            raise
        was_deleted, self.is_deleted, self._stamp = self.is_deleted, theirs is None, stamp
        if theirs is None or theirs.revision == self.history.revision:
            return was_deleted != self.is_deleted
        self._join(theirs)
        return True

    def unsaved(self) -> Unsaved:
        """Returns what only this screen has."""
        return Unsaved.between(self._stored, self.history) if self.failure else Unsaved()

    def _with(self, unsaved: Unsaved) -> History:
        return unsaved.onto(self.history, self.game, self.waiting)

    def recover(self, unsaved: Unsaved) -> None:
        """Takes in what a screen could not save before it was reloaded."""
        if (history := self._with(unsaved)) is not self.history:
            self.commit(history)

    def _join(self, theirs: History) -> None:
        unsaved = self.unsaved()
        self._show_stored(theirs)
        self._show(self._with(unsaved))
        if self.history is self._stored:
            self.failure = ""

    def retry(self) -> None:
        """Tries again to store what could not be."""
        with suppress(Refusal):
            self.refresh()
            if self.failure:
                self.commit(self.history, self.game)

    def _replay(self, lines: list[str]) -> Game:
        """Replays the lines as far as they are legal.

        A rule that has been fixed since must not make the save unopenable.
        """
        same = first_difference(self._lines, lines)
        return play_lines(self.game.until(same), lines[same:], self.notation)[0]

    def _show(self, history: History, game: Game | None = None) -> None:
        lines = history.lines()
        self.game, self.history = game or self._replay(lines), history
        played = len(self.game.entries)
        self._lines, self._refused = lines[:played], lines[played:]

    def _show_stored(self, history: History) -> None:
        self.version = self._latest.of(self.store, history)
        self._show(history, self.version.game if self.version else None)
        self._stored = history if self.version else as_shown(history, self.game, self.notation)
        if self._stored is not history:
            self._show(self._stored)
        elif not self.version:
            self.version = self._latest.share(self.store, Version(self._stamp, history, self.game))

    def _clocked(self, history: History, game: Game) -> Clock:
        now = time.time()
        clock = history.clock.stopped(self.game.position, now)
        runs = history.options.clock and game.position.due and not clock.paused
        return replace(clock, since=now) if runs else clock

    def commit(self, history: History, game: Game | None = None, *, keep_time: bool = False) -> None:
        """Stores the history and shows it.

        Raises a `save.stale` refusal, having caught up, if another screen has written first.
        """
        game = game or self._replay(history.lines())
        is_secret = history.options.secret or any(edit.by for edit in history.edits)
        if is_secret and self.game.position.phase == "over" != game.position.phase:
            history = replace(history, looks=(*history.looks, Look(len(game.entries), time.time(), "", "end")))
        # A new title does not count a finished game anew, by rules that it was not played with.
        summary = self._stored.summary if history.in_force == self._stored.in_force else Summary.of(game)
        history = replace(history, summary=summary, shown=shown_by(game), clock=self._clocked(history, game))
        try:
            with self.store.locked():
                if (theirs := self._claim_file()) and theirs.revision != self.history.revision:
                    self.is_deleted, self._stamp = False, self.store.stamp()
                    self._join(theirs)
                    raise Refusal("save.stale")
                written = replace(history, revision=history.revision + 1)
                self.store.write(written, at=self.store.time if keep_time else None)
                history = self._stored = written
                self.failure, self.is_deleted, self._stamp = "", False, self.store.stamp()
                self.version = self._latest.share(self.store, Version(self._stamp, history, game))
        except OSError as error:
            self.failure = error.strerror or str(error)
        self._show(history, game)

    def _claim_file(self) -> History | None:
        """Returns the history that the file holds.

        A deleted game comes back. A damaged file is left as it is, and the game goes on in another. Raises `OSError`.
        """
        undelete(self.store)
        try:
            return self.store.read()
        except Refusal as refusal:
            if refusal.rule == "save.unreadable":
                raise OSError(refusal.facts["cause"]) from None
        self.store = self._successor()
        return self._claim_file()
