"""Which figures are only guessed. A figure has an id such as "money:Ada", whose first part is its kind."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from companion.components.fuel import FUELS
from companion.engine import moves
from companion.engine.position import Position, track_id
from companion.engine.table import Table

DECK = "deck"
"""A deck is guessed when its cards were worked out from a catch-up. Only counting it confirms that."""
ON_THE_MAP = ("cities", "sites", "neutral-cities", "step")
"""The kinds of figure on which the price of a house depends."""


def kind_of(id: str) -> str:
    return id.partition(":")[0]


def owner_of(id: str) -> str:
    """Returns the player, track or memo that the id names, or "" for a figure of the whole table."""
    return id.partition(":")[2]


def of_kinds(ids: Iterable[str], *kinds: str) -> set[str]:
    return {id for id in ids if kind_of(id) in kinds}


def track_ids(position: Position) -> set[str]:
    return {track_id(market, fuel) for market, sold in position.rules.figures.board.fuel.items() for fuel in sold}


def memo_ids(position: Position, kind: str) -> set[str]:
    """Returns the ids of the memos on which figures of this kind depend."""
    memos = position.rules.memos.values()
    return {f"memo:{memo.key}" for memo in memos if kind in memo.bears_on and memo.matters_in(position.phase)}


def figures_set(position: Position, change: moves.Correction) -> Iterator[str]:
    """Yields the ids of the figures that the correction gives a value."""
    match change:
        case moves.CatchUp():
            for each in change.changes:
                yield from figures_set(position, each)
        case moves.SetTrack():
            yield track_id(change.market or next(iter(position.fuel), ""), change.fuel)
        case moves.SetFuelMarket():
            yield from (track_id(change.market or next(iter(position.fuel), ""), fuel) for fuel in FUELS)
        case moves.SetMemo():
            yield f"memo:{change.key}"
        case moves.Leave():
            yield from of_kinds(_owned_by(position, change.player), "money", "plants", "fuel")
        case _ if change.sets:
            owner = getattr(change, "player", getattr(change, "number", ""))
            yield f"{change.sets}:{owner}" if owner else change.sets


def _owned_by(position: Position, name: str) -> set[str]:
    return {id for id in position.guessed if owner_of(id) == name}


def mark(table: Table, move: moves.Correction) -> None:
    """Takes the mark off each figure that the correction sets, and puts one on those that it calls guesses."""
    named = {id for part in moves.parts_of(move) if isinstance(part, moves.Guessed) for id in part.figures}
    if named or table.now.guessed:
        table.set(guessed=table.now.guessed.difference(figures_set(table.now, move)) | named)


def without_marks(position: Position) -> Position:
    """Returns the position as somebody sees it who takes every guess to be right."""
    return replace(position, guessed=frozenset())


def confirm(table: Table, move: moves.Confirm) -> None:
    kept = (DECK,) if move.with_money else (DECK, "money")
    table.set(guessed=frozenset(of_kinds(table.now.guessed, *kept)))


def within_box(position: Position, spared: Iterable[str] = ()) -> Position:
    """Returns the position with fewer tokens in the guessed heaps, wherever it has more than the box holds."""
    for id in sorted(of_kinds(position.guessed, "fuel", "fuel-market").difference(spared), reverse=True):
        for fuel, spare in zip(FUELS, position.supply(), strict=True):
            if spare < 0:
                position = _take_tokens(position, id, fuel, -spare)
    return position


def _take_tokens(position: Position, id: str, fuel: str, count: int) -> Position:
    if kind_of(id) == "fuel":
        player = position.players[name := owner_of(id)]
        stock = player.fuel.having(fuel, max(0, player.fuel.of(fuel) - count))
        return replace(position, players={**position.players, name: replace(player, fuel=stock)})
    heaps = {
        market: heap.having(fuel, max(0, heap.of(fuel) - count)) if id == track_id(market, fuel) else heap
        for market, heap in position.fuel.items()
    }
    return replace(position, fuel=heaps)
