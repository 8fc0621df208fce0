"""The places from which a game is followed."""

from typing import Literal

from msgspec import Struct

from companion.engine.moves import Get, Move, Pay, PlayerMove
from companion.engine.position import Position
from companion.record.options import Options


class Seat(Struct, frozen=True):
    """The table's shared screen, one `player`'s own screen, or a watcher's."""

    role: Literal["table", "player", "watcher"] = "table"
    player: str = ""

    def hidden(self, position: Position, options: Options, peeking: str = "") -> frozenset[str]:
        """Whose money this seat may not know. At the shared screen, one player at a time can be `peeking`."""
        if not options.secret or position.phase == "over":
            return frozenset()
        return frozenset(position.players) - {peeking if self.role == "table" else self.player}

    def may_enter(self, move: Move) -> bool:
        if self.role == "player":
            return isinstance(move, PlayerMove | Pay | Get) and move.player == self.player
        return self.role == "table"
