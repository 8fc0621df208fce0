"""Whether what a screen is answering is still being asked."""

from companion.engine.moves import Correction, Move, PlayerMove
from companion.engine.position import Position


def question(position: Position, name: str = "") -> object:
    """Returns what is asked, of this player if one is named.

    It stays the same through changes that do not concern them.
    """
    due = position.due
    if due is None:
        return None
    turn = position.round, position.phase, due.kind
    if len(due.players) > 1 or position.rules.flow.turns[due.kind].any_order or due.kind == "run":
        player = position.players.get(name)
        return turn, name in position.waiting, player and (player.plants, player.fuel, player.cities)
    return turn, due, position.bidding, position.market


def _pieces(position: Position) -> object:
    return position.round, position.due, position.players, position.market, position.fuel, position.order


def is_still_due(move: Move, seen: Position, now: Position) -> bool:
    """Whether a move that was entered at `seen` still applies `now`.

    A correction answers no question. Unless it is routine, it holds only for the table that was seen, or it could erase
    a move.
    """
    if isinstance(move, Correction):
        return move.is_routine or _pieces(seen) == _pieces(now)
    name = move.player if isinstance(move, PlayerMove) else ""
    return question(seen, name) == question(now, name)
