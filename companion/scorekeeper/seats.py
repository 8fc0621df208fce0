"""The places from which a game is followed."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from companion.components.names import fold
from companion.engine.moves import Move, PlayerMove, Win
from companion.engine.position import Position
from companion.record.options import Options


class Seat(Struct, frozen=True):
    """The table's shared screen, one `player`'s own screen, or a watcher's.

    An onlooker's is that of a phone whose player is not in the game. It only watches, and sees nobody's money.
    """

    role: Literal["table", "player", "watcher", "onlooker"] = "table"
    player: str = ""

    @property
    def only_watches(self) -> bool:
        return self.role in ("watcher", "onlooker")

    def among(self, players: Iterable[str], options: Options) -> "Seat":
        """Gives what this seat is in a game of these players. No phone gets the seat of a computer player."""
        if self.role != "player":
            return self
        people = (name for name in players if name not in options.bots)
        return next((Seat("player", name) for name in people if fold(name) == fold(self.player)), Seat("onlooker"))

    def hidden(self, position: Position, options: Options, peeking: str = "") -> frozenset[str]:
        """Returns the players whose money this seat may not know.

        At the shared screen, one at a time can be `peeking`.
        """
        if position.phase == "over" or not (options.secret or self.role in ("player", "onlooker")):
            return frozenset()
        return frozenset(position.players) - {peeking if self.role == "table" else self.player}

    def may_enter(self, move: Move) -> bool:
        if self.role == "player":
            # An auction's result speaks for the other bidders, and only the table can let a move stand.
            is_own = isinstance(move, PlayerMove) and move.player == self.player and not move.anyway
            return is_own and not isinstance(move, Win)
        return self.role == "table"
