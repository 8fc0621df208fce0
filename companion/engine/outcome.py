"""What a move leads to."""

from msgspec import Struct

from companion.engine.facts import Chore
from companion.engine.position import Position


class Outcome(Struct, frozen=True):
    """The position after a move and all that follows by itself, with the chores on the way."""

    position: Position
    chores: tuple[Chore, ...]
