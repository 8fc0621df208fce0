"""What a review finds: everybody's chances through a game, and each player's turning points."""

from collections.abc import Mapping

from msgspec import Struct

from companion.advice.chances import chance_of
from companion.advice.numbering import Round
from companion.engine.moves import Move

LEAST_WEIGHT = 0.06
"""Of a turning point. A smaller loss is within the model's errors."""
ODDS_WEIGHT = 0.06
"""What a loss in log-odds counts for, so that a blunder is also found where a game was nearly decided."""
PLAIN_WASTE = 5
"""Elektro from which money that bought nothing is worth telling."""
DECISIVE = 20
"""What a move `counts` for that would have won a lost game."""


class Chances(Struct, frozen=True):
    """Each player's chance of winning after a phase. `entry` is the index of the entry that ended the phase."""

    entry: int
    round: Round
    phase: str
    players: Mapping[str, float]


class TurningPoint(Struct, frozen=True, kw_only=True):
    """A turning point: the entry with this index, and a `better` one that is legal in its place.

    It is `exact` if the rules alone show that the other move is better. `why` and `facts` give the reason.
    """

    player: str
    entry: int
    better: Move
    exact: bool
    chance: float
    """The player's estimated chance after the move that was made, before any card was drawn."""
    better_chance: float
    why: str
    facts: Mapping[str, object]


class Review(Struct, frozen=True):
    """Both lists are in the order of the game. There is nothing for a stretch in which pieces were not entered."""

    chances: tuple[Chances, ...]
    moments: tuple[TurningPoint, ...]


class Slip(Struct, frozen=True):
    """A move that could have been better, with the player's log-odds after either."""

    odds: float
    better_odds: float
    better: Move
    why: str
    facts: Mapping[str, object]
    exact: bool = False
    counts: float = 0
    """From 1 up, it is a turning point whatever the model makes of it, since it plainly cost cities or money."""

    @property
    def weight(self) -> float:
        lost = chance_of(self.better_odds) - chance_of(self.odds)
        return max(lost + ODDS_WEIGHT * min(4, self.better_odds - self.odds), LEAST_WEIGHT * self.counts or lost)
