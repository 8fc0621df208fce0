"""What a review finds: everybody's chances through a game, and each player's turning points."""

from collections.abc import Mapping

from msgspec import Struct

from companion.engine.moves import Move


class Chances(Struct, frozen=True):
    """Each player's chance of winning after a phase. `entry` is the index of the entry that ended the phase."""

    entry: int
    round: int
    phase: str
    players: Mapping[str, float]


class Moment(Struct, frozen=True, kw_only=True):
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
    moments: tuple[Moment, ...]
