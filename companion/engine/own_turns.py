"""The turns that rules add. Desks, computer players and catch-ups know them only by their moves' forms."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.engine.moves import Form, Move, PlayerMove
from companion.engine.position import Position


class OwnTurn(NamedTuple):
    """`move` makes the answer from a player's name and what the form takes."""

    form: Form
    move: Callable[[str, Any], PlayerMove]


def own_turn(position: Position) -> OwnTurn | None:
    """Returns the turn that is due, if a rule has added it."""
    turn = position.due and position.rules.flow.turns.get(position.due.kind)
    kind: Any = next(iter(turn.answers), None) if turn else None
    return OwnTurn(kind.form, kind) if kind and kind.form else None


def plain_answer(position: Position) -> Move | None:
    """Returns the move that names all the plants of a rule's own turn, its first city, or its lowest number."""
    if not (due := position.due) or not (turn := own_turn(position)):
        return None
    values = {"plants": due.options, "city": next(iter(due.cities), ""), "number": due.low}
    return turn.move(due.players[0], values[turn.form.takes])


def asks_for_city(position: Position) -> bool:
    return bool((turn := own_turn(position)) and turn.form.takes == "city")
