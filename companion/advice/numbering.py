"""Which round an entry belongs to. A game that is joined in the middle has no number until the table enters one."""

from typing import NamedTuple

from companion.engine.journal import Game
from companion.engine.moves import Correction
from companion.engine.position import Position


class Round(NamedTuple):
    """Rounds with no number come first in order. Their `nth` only tells one from the next, and is never shown."""

    is_known: bool
    nth: int

    @property
    def number(self) -> int | None:
        return self.nth if self.is_known else None

    def __str__(self) -> str:
        return str(self.number or "?")


def round_of(position: Position) -> Round:
    return Round(position.known_round is not None, position.round)


def rounds_of(game: Game) -> list[Round]:
    """Gives each entry's round. The corrections that lay a joined game out belong to the round that they name."""
    found, following = [], round_of(game.position)
    for entry in reversed(game.entries):
        own = round_of(entry.before)
        if own.is_known or not following.is_known or not isinstance(entry.move, Correction):
            following = own
        found.append(following)
    return found[::-1]
