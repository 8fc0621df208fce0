"""The public API. It speaks the record notation and `check`'s JSON, so the engine stays free to change."""

from typing import Any

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.entries import notation_for
from companion.record.records import read_record, write_record
from companion.record.state import state
from companion.words import chores, refusals


class IllegalMove(ValueError):
    """An entry that breaks a rule or cannot be read. `rule` is its id."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(message)
        self.rule = rule


class RecordError(IllegalMove):
    """The same, met at `line` of a record."""

    def __init__(self, rule: str, message: str, line: int) -> None:
        super().__init__(rule, message)
        self.line = line


class Match:
    """A game at one moment, made by `from_record`. It never changes: `play` gives a new one."""

    def __init__(self, _game: Game) -> None:
        self._game = _game

    @classmethod
    def from_record(cls, text: str) -> "Match":
        """Headers alone start a new game. Raises `RecordError`."""
        record = read_record(text)
        if record.refusal:
            raise RecordError(record.refusal.rule, refusals.refusal(record.refusal), record.refused_line)
        assert record.game
        return cls(record.game)

    def play(self, entry: str) -> "Match":
        """The game after one line of notation. Raises `IllegalMove`."""
        position = self._game.position
        try:
            return Match(self._game.play(notation_for(position.rules).read(entry, position)))
        except Refusal as refusal:
            raise IllegalMove(refusal.rule, refusals.refusal(refusal)) from None

    def state(self) -> dict[str, Any]:
        """The position, as `powergrid check --json` gives it."""
        return state(self._game.position)

    def chores(self) -> list[str]:
        """What the latest entry asks of the table, in words."""
        return [chores.chore(self._game.position, job) for job in self._game.chores]

    def record(self) -> str:
        return write_record(self._game)
