"""The places from which a game is followed."""

from typing import Literal

from msgspec import Struct

from companion.engine.moves import Move, PlayerMove, Win
from companion.engine.position import Position
from companion.record.options import Options


class Seat(Struct, frozen=True):
    """The table's shared screen, one `player`'s own screen, or a watcher's."""

    role: Literal["table", "player", "watcher"] = "table"
    player: str = ""

    def hidden(self, position: Position, options: Options, peeking: str = "") -> frozenset[str]:
        """Whose money this seat may not know. At the shared screen, one player at a time can be `peeking`."""
        if position.phase == "over" or not (options.secret or self.player):
            return frozenset()
        return frozenset(position.players) - {peeking if self.role == "table" else self.player}

    def may_enter(self, move: Move) -> bool:
        if self.role == "player":
            # An auction's result speaks for the other bidders, and only the table can let a move stand.
            is_own = isinstance(move, PlayerMove) and move.player == self.player and not move.anyway
            return is_own and not isinstance(move, Win)
        return self.role == "table"
