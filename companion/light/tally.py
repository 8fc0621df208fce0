"""A light game's setup, position and entries. Every house is `unplaced`: it is counted, and its city has no name."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from companion.engine.moves import Correction, Move, PlayerCorrection
from companion.engine.position import Position
from companion.engine.setup import Setup

Count = Literal["powered", "paid", "built"]


class LightSetup(Setup, frozen=True, kw_only=True):
    money: bool = False
    """Whether the app keeps the money, in place of the paper notes."""
    takes_computers: ClassVar[bool] = False


class Tally(Position, frozen=True, kw_only=True):
    ties: tuple[tuple[str, ...], ...] = ()
    """Groups with equal cities, whose order depends on plants that the app does not know."""
    powered: Mapping[str, int] = {}
    """Who has powered how many in this round."""
    paid: Mapping[str, int] = {}
    """The income that each of them has had for it."""
    built: Mapping[str, int] = {}
    """The houses that each player has added in this round."""
    is_last: bool = False
    """Whether the table has said that this round ends the game."""
    scoring: bool = False


def tally(position: Position) -> Tally:
    assert isinstance(position, Tally)
    return position


class Grow(PlayerCorrection, frozen=True):
    """More cities, or fewer."""

    count: int
    is_routine: ClassVar[bool] = True


class Supply(PlayerCorrection, frozen=True):
    """The cities that a player powers: for income, or at the end for the result."""

    cities: int
    is_routine: ClassVar[bool] = True


class Lead(PlayerCorrection, frozen=True):
    """Of those who tie, this player has the highest plant."""

    completes_a_move: ClassVar[bool] = True
    is_routine: ClassVar[bool] = True


class BeginStep(Correction, frozen=True):
    step: int
    is_routine: ClassVar[bool] = True


class LastRound(Correction, frozen=True):
    """The game ends with this round, for a reason that the counts do not show."""


class SetCount(PlayerCorrection, frozen=True):
    """Part of a catch-up: one of the round's counts for a player. With None, there has been no entry for it."""

    what: Count
    count: int | None


class SetFlag(Correction, frozen=True):
    """Part of a catch-up: whether the table has called this round the last, or is scoring it."""

    what: Literal["last", "scoring"]
    value: bool


class SetTies(Correction, frozen=True):
    """Part of a catch-up: the players who tie with the one before them in the order."""

    players: tuple[str, ...]


class EndRound(Move, frozen=True):
    pass
