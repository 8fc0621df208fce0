"""The position that a save last showed, and the corrections that lead back to it from any other."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.advice.layout import layout
from companion.engine import moves as m
from companion.engine.ending import final_standings
from companion.engine.facts import Refusal
from companion.engine.guesses import figures_set
from companion.engine.journal import Game
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rounds import is_between_turns
from companion.record.entries import Notation
from companion.record.writing import spell

_spelt = lru_cache(maxsize=512)(spell)
"""Every move is saved with the whole position, and changes few of its lines."""


class Shown(Struct, frozen=True):
    """The `layout` of the position after `at` entries, in the notation, and the kind of move that was `due`."""

    at: Annotated[int, Meta(ge=0)]
    lines: tuple[str, ...]
    due: str = ""

    @staticmethod
    def of(game: Game) -> "Shown":
        lines = (_spelt(each) for entry in layout(game.position) for each in _taken_apart(entry))
        return Shown(len(game.entries), tuple(lines), due_kind(game.position))

    def entries(self, notation: Notation) -> list[m.Move]:
        """Returns the layout. Raises `Refusal` if it cannot be read."""
        entries: list[m.Move] = []
        for move in map(notation.read, self.lines):
            if isinstance(move, m.CatchUp) and entries and isinstance(last := entries[-1], m.CatchUp):
                entries[-1] = m.CatchUp(last.changes + move.changes)
            else:
                entries.append(move)
        return entries


def _taken_apart(entry: m.Correction) -> list[m.Correction]:
    """Returns a catch-up for each part of one, since a whole table can be longer than a line may be."""
    return [m.CatchUp((part,)) for part in entry.changes] if isinstance(entry, m.CatchUp) else [entry]


def due_kind(position: Position) -> str:
    return position.due.kind if position.due else ""


def shown_by(game: Game) -> tuple[Shown, ...]:
    """Returns the game's position. No correction can open an auction or a draw, so their start comes before it."""
    count = len(game.entries)
    start = next((at for at in range(count, 0, -1) if is_between_turns(game.entries[at - 1].position)), count)
    return tuple(Shown.of(game.until(at)) for at in sorted({start, count}))


def _lacking(position: Position, wanted: m.CatchUp, due: str) -> Iterator[m.Correction]:
    """Yields the parts that the position differs from, or that it wrongly has as guesses."""
    have = {spell(part) for each in layout(position) if isinstance(each, m.CatchUp) for part in each.changes}
    guessed = {id for part in wanted.changes if isinstance(part, m.Guessed) for id in part.figures}
    for part in wanted.changes:
        is_other_turn = isinstance(part, m.SetTurn) and due != due_kind(position)
        if is_other_turn or spell(part) not in have or (position.guessed - guessed) & {*figures_set(position, part)}:
            yield part


def _catch_up(position: Position, wanted: m.CatchUp, due: str) -> m.CatchUp:
    """Returns the parts that are needed. Setting one figure can change another, which is then set too."""
    parts, reached = tuple[m.Correction, ...](), position
    while lacking := [part for part in _lacking(reached, wanted, due) if part not in parts]:
        parts = tuple(part for part in wanted.changes if part in parts or part in lacking)
        try:
            reached = apply(position, m.CatchUp(parts)).position
        except Refusal:
            return wanted
    return m.CatchUp(parts)


def _needed(position: Position, entry: m.Move, wanted: Sequence[m.Move], due: str) -> Iterator[m.Correction]:
    """Yields what it takes for the position to agree with one entry of a layout."""
    match entry:
        case m.Leave() if entry.player in position.order:
            yield entry
        case m.CatchUp():
            # A debt moves money, so it comes before the catch-up that sets the money.
            debts = {each.player: each.amount for each in wanted if isinstance(each, m.Owe)}
            for name in position.order:
                if amount := debts.get(name, 0) - position.players[name].owes:
                    yield (debt := m.Owe(name, amount))
                    with suppress(Refusal):
                        position = apply(position, debt).position
            if (move := _catch_up(position, entry, due)).changes:
                yield move
        case m.SetResult() if position.phase != "over" or final_standings(position) != entry.standings:
            yield entry


def corrections(position: Position, wanted: Sequence[m.Move], due: str, reason: str) -> list[m.Correction]:
    """Returns the fewest entries that bring the position to a `layout`. The rules may refuse one of them."""
    found: list[m.Correction] = []
    for entry in wanted:
        for move in list(_needed(position, entry, wanted, due)):
            found.append(replace(move, reason=reason))
            with suppress(Refusal):
                position = apply(position, move).position
    return found
