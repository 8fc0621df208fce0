"""One entry of a game under review, with the means to weigh what else its player could have done."""

from __future__ import annotations

from itertools import takewhile

from companion.advice.chances import Estimator, can_estimate
from companion.advice.weighing import Scales
from companion.engine.guesses import without_marks
from companion.engine.journal import Game
from companion.engine.moves import Build, Get, Move, PlayerMove
from companion.engine.play import apply
from companion.engine.position import Position


class ReviewedTurn:
    def __init__(self, game: Game, at: int, name: str, estimator: Estimator) -> None:
        self.game, self.at, self.name, self.entry = game, at, name, game.entries[at]
        # A better move spends no more than the app thought the player had.
        self.position = without_marks(self.entry.before)
        self.held, self.scales = self.position.players[name], Scales(self.position, name, estimator)

    @staticmethod
    def of(game: Game, at: int, estimator: Estimator) -> ReviewedTurn | None:
        """Returns None for an entry that cannot be judged: too little is known, or the table only let it stand."""
        before, move = game.entries[at].before, game.entries[at].move
        if not isinstance(move, PlayerMove) or move.anyway or not before.due or before.due.kind == "draw":
            return None
        is_known = can_estimate(before) and not before.players[move.player].unknown
        return ReviewedTurn(game, at, move.player, estimator) if is_known else None

    @property
    def odds(self) -> float:
        """Returns the player's odds after the move that was made."""
        return self.scales.odds(self.entry.position)

    def refunded(self, amount: int) -> float:
        """Returns the odds with this much of the move's price given back.

        A move that is only said to save money can be no better than that, whatever the model makes of it.
        """
        return self.scales.odds(apply(self.entry.position, Get(self.name, max(0, amount))).position)

    def later_building(self) -> Position | None:
        """Returns the table after the player's building in this round, if they got that far."""
        this_round = takewhile(lambda each: each.before.round == self.position.round, self.game.entries[self.at :])
        builds = (each for each in this_round if isinstance(each.move, Build) and each.move.player == self.name)
        return next((each.position for each in builds if can_estimate(each.position)), None)

    def wins_with(self, move: Move) -> bool | None:
        """Whether the move wins a game that was lost in this round, with every later entry as it was.

        It is None if that cannot be told, as when a later entry no longer fits, or if the win is shared.
        """
        if not self.is_last_round or self.name in self.game.position.winners:
            return None
        game, refusal = self.game.until(self.at).play_while_legal((move, *self.game.moves[self.at + 1 :]))
        winners = game.position.winners
        return None if refusal or not winners or (self.name in winners and len(winners) > 1) else self.name in winners

    @property
    def is_last_round(self) -> bool:
        """Whether the game did end in this round, which the player may not have known."""
        return bool(self.game.position.winners) and self.game.position.round == self.position.round
