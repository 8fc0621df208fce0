"""One entry of a game under review, with the means to weigh what else its player could have done."""

from __future__ import annotations

from msgspec.structs import replace

from companion.advice.chances import Estimator, can_estimate
from companion.advice.weighing import Scales
from companion.engine.journal import Game
from companion.engine.moves import PlayerMove


class Turn:
    def __init__(self, game: Game, at: int, name: str, estimator: Estimator) -> None:
        self.game, self.at, self.name, self.entry = game, at, name, game.entries[at]
        # A better move spends no more than the app thought the player had.
        self.position = replace(self.entry.before, guessed=frozenset())
        self.held, self.scales = self.position.players[name], Scales(self.position, name, estimator)

    @staticmethod
    def of(game: Game, at: int, estimator: Estimator) -> Turn | None:
        """Returns None for an entry that cannot be judged: too little is known, or the table only let it stand."""
        before, move = game.entries[at].before, game.entries[at].move
        if not isinstance(move, PlayerMove) or move.anyway or not before.due or before.due.kind == "draw":
            return None
        is_known = can_estimate(before) and not before.players[move.player].unknown
        return Turn(game, at, move.player, estimator) if is_known else None

    @property
    def odds(self) -> float:
        """The player's odds after the move that was made."""
        return self.scales.odds(self.entry.position)

    @property
    def is_last_round(self) -> bool:
        """Whether the game did end in this round, which the player may not have known."""
        return bool(self.game.position.winners) and self.game.position.round == self.position.round
