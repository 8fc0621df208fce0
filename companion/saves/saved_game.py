"""A game that is kept on disk, and shared through it with every other screen."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.engine.facts import Refusal
from companion.engine.journal import Entry, Game
from companion.engine.moves import Move
from companion.record.entries import notation_for, write_entry
from companion.record.headers import write_headers
from companion.record.records import read_record, write_record
from companion.saves.history import Edit, History, Options, Summary
from companion.saves.store import Store


def new_path(folder: Path) -> Path:
    return folder / f"{secrets.token_hex(6)}.json"


def _summary(game: Game) -> Summary:
    return Summary(game.setup.figures.board.name, game.setup.players, game.position.round, game.position.winners)


def _first_difference(one: Iterable[object], other: Iterable[object], otherwise: int) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), otherwise)


class SavedGame:
    """Every change is on disk before `game` shows it, unless `failure` says why it could not be."""

    def __init__(self, store: Store[History], history: History) -> None:
        self.store, self.history = store, history
        self.failure = ""
        self._stamp: object = None
        self._lines: list[str] = []
        if (opening := read_record("\n".join(history.headers)).game) is None:
            raise Refusal("save.damaged", file=str(store.path))
        self.game = opening
        self.notation = notation_for(opening.setup)
        self._show(history)

    @classmethod
    def open(cls, store: Store[History]) -> "SavedGame":
        if (history := store.read()) is None:
            raise Refusal("save.missing", file=str(store.path))
        return cls(store, history)

    @classmethod
    def create(cls, store: Store[History], game: Game, title: str, options: Options) -> "SavedGame":
        """Moves that `game` has already can be undone one by one."""
        edits = [Edit(at, (write_entry(move),)) for at, move in enumerate(game.moves)]
        ahead = follow(game, options.bots, options.seed, secret=options.secret).moves[len(edits) :]
        fixed = int(bool(ahead) and not edits)
        if ahead:
            edits.append(Edit(len(edits), tuple(map(write_entry, ahead))))
        headers = tuple(write_headers(game.setup, whole=True))
        saved = cls(store, History(title, headers, options, _summary(game), tuple(edits), len(edits), fixed))
        saved._commit(saved.history)
        return saved

    @property
    def key(self) -> str:
        return self.store.path.stem

    @property
    def options(self) -> Options:
        return self.history.options

    @property
    def recent(self) -> tuple[Entry, ...]:
        """The entries whose chores are still up: the last move, and those that followed by themselves."""
        edit, history = self.history.latest, self.history
        appended = edit.at == len(replace(history, cursor=max(0, history.cursor - 1), fixed=0).lines())
        return self.game.entries[edit.at if appended else -1 :]

    @property
    def waiting(self) -> tuple[Move, ...]:
        return tuple(map(self.notation.read, self.history.latest.waiting))

    @property
    def can_undo(self) -> bool:
        return self.history.cursor > self.history.fixed

    @property
    def can_redo(self) -> bool:
        return self.history.cursor < len(self.history.edits)

    def record(self) -> str:
        waiting = [f"# Waiting to be replayed: {line}\n" for line in self.history.latest.waiting]
        return write_record(self.game, self.history.title) + "".join(waiting)

    def play(self, *moves: Move) -> None:
        """The moves are one step of undo. Raises `Refusal`."""
        self.rewrite(self.game.play(*moves), self.waiting)

    def rewrite(self, game: Game, waiting: Iterable[Move] = ()) -> None:
        """Makes `game` the journal, as one step of undo."""
        parked = tuple(map(write_entry, waiting))
        if not parked:
            game = follow(game, self.options.bots, self.options.seed, secret=self.options.secret)
        moves = game.moves
        at = _first_difference(self.game.moves, moves, min(len(self._lines), len(moves)))
        self._commit(self.history.edited(Edit(at, tuple(map(write_entry, moves[at:])), parked)), game)

    def undo(self) -> None:
        if self.can_undo:
            self._commit(replace(self.history, cursor=self.history.cursor - 1))

    def redo(self) -> None:
        if self.can_redo:
            self._commit(replace(self.history, cursor=self.history.cursor + 1))

    def rename(self, title: str) -> None:
        self._commit(replace(self.history, title=title))

    def set_options(self, options: Options) -> None:
        self._commit(replace(self.history, options=options))

    def refresh(self) -> bool:
        """Catches up with the other screens. True if there was anything to catch up with."""
        stamp = self.store.stamp()
        if self.failure or stamp == self._stamp:
            return False
        self._stamp = stamp
        theirs = self.store.read()
        if theirs is None or theirs.revision == self.history.revision:
            return False
        self._show(theirs)
        return True

    def _replay(self, lines: list[str]) -> Game:
        same = _first_difference(self._lines, lines, min(len(self._lines), len(lines)))
        try:
            return self.game.until(same).play(*map(self.notation.read, lines[same:]))
        except Refusal:
            raise Refusal("save.damaged", file=str(self.store.path)) from None

    def _show(self, history: History, game: Game | None = None) -> None:
        lines = history.lines()
        self.game, self._lines, self.history = game or self._replay(lines), lines, history

    def _commit(self, history: History, game: Game | None = None) -> None:
        game = game or self._replay(history.lines())
        history = replace(history, summary=_summary(game))
        try:
            with self.store.locked():
                self._claim_file()
                self.store.write(written := replace(history, revision=history.revision + 1))
                history, self.failure, self._stamp = written, "", self.store.stamp()
        except OSError as error:
            self.failure = error.strerror or str(error)
        self._show(history, game)

    def _claim_file(self) -> None:
        """Refuses a move made on a stale screen. What cannot share the file goes on in a new one."""
        try:
            theirs = self.store.read()
        except Refusal:
            pass
        else:
            if theirs is None or theirs.revision == self.history.revision:
                return
            if not self.failure:
                self._show(theirs)
                raise Refusal("save.stale")
        self.store = Store(new_path(self.store.path.parent), History)
