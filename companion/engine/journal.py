"""A game: its setup and everything that has happened since."""

from collections.abc import Iterable

from msgspec import Struct

from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move, Supposition
from companion.engine.outcome import Outcome
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.setup import Setup


class Entry(Struct, frozen=True):
    move: Move
    before: Position
    position: Position
    chores: tuple[Chore, ...]


class Game(Struct, frozen=True):
    """An immutable journal. Every method that plays gives a new game."""

    opening: Outcome
    entries: tuple[Entry, ...] = ()

    @property
    def setup(self) -> Setup:
        return self.opening.position.rules.setup

    @property
    def position(self) -> Position:
        return (self.entries[-1] if self.entries else self.opening).position

    @property
    def chores(self) -> tuple[Chore, ...]:
        """Returns what the latest entry asks of the table."""
        return (self.entries[-1] if self.entries else self.opening).chores

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(entry.move for entry in self.entries)

    def play(self, *moves: Move) -> "Game":
        """Returns the game after these moves. Raises `Refusal` at the first illegal one."""
        game, refusal = self.play_while_legal(moves)
        if refusal:
            raise refusal
        return game

    def play_while_legal(self, moves: Iterable[Move]) -> tuple["Game", Refusal | None]:
        """Returns the game up to the first illegal move, and the refusal of that move if there is one."""
        entries, position, refusal = list(self.entries), self.position, None
        for move in moves:
            if isinstance(move, Supposition):
                refusal = Refusal("table.impossible", "game")
                break
            try:
                outcome = apply(position, move)
            except Refusal as stopped:
                refusal = stopped
                break
            entries.append(Entry(move, position, outcome.position, outcome.chores))
            position = outcome.position
        return Game(self.opening, tuple(entries)), refusal

    def until(self, count: int) -> "Game":
        """Returns the game as it stood after its first `count` entries."""
        return Game(self.opening, self.entries[:count])
