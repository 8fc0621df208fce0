"""Which round an entry belongs to. A game that is joined in the middle has no number until the table enters one."""

from typing import NamedTuple

from companion.advice.census import is_blank
from companion.engine.journal import Entry, Game
from companion.engine.moves import Correction, SetRound, SetTurn, parts_of
from companion.engine.position import Position


class Round(NamedTuple):
    """Rounds with no number come first in order. Their `nth` only tells one from the next, and is never shown."""

    is_known: bool
    nth: int

    @property
    def number(self) -> int | None:
        return self.nth if self.is_known else None

    @property
    def previous(self) -> "Round":
        return Round(self.is_known, self.nth - 1)

    def __str__(self) -> str:
        return str(self.number or "?")


def _round_of(position: Position) -> Round:
    return Round(position.known_round is not None, position.round)


def _renames(entry: Entry) -> bool:
    """Whether the entry only gives another number to the round that a joined game is in."""
    before, now, kinds = entry.before, entry.position, set(map(type, parts_of(entry.move)))
    if not (now.rules.setup.mid_game and SetRound in kinds):
        return False
    if before.known_round:
        return now.round < before.round or (SetTurn not in kinds and before.players == now.players)
    # An earlier phase or a new plant may mean that a round was missed.
    phases = [*now.rules.flow.phases, "over"]
    has_same_plants = all(each.plants == now.players[name].plants for name, each in before.players.items())
    return has_same_plants and phases.index(before.phase) <= phases.index(now.phase)


def rounds_of(game: Game) -> list[Round]:
    """Gives the round of each entry, and then that of the present. A new number also counts for the rounds before it.

    The corrections that lay a joined game out belong to the round that they name.
    """
    found, shift = [_round_of(game.position)], None
    for entry in reversed(game.entries):
        own = _round_of(entry.before)
        if _renames(entry):
            shift = (shift or 0) + entry.position.round - own.nth
        elif not own.is_known and entry.position.known_round:
            shift = None
        if shift is not None:
            own = Round(own.nth + shift > 0, own.nth + shift)
        is_laying_out = isinstance(entry.move, Correction) and found[-1].is_known and is_blank(entry.before)
        found.append(found[-1] if is_laying_out else own)
    return found[::-1]
