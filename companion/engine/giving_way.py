"""A guess never refuses a move. It gives way to the move, or else the table is asked for the figure."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine import moves
from companion.engine.facts import Refusal
from companion.engine.fuel_market import slot_prices
from companion.engine.guesses import DECK, ON_THE_MAP, kind_of, of_kinds, owner_of, within_box
from companion.engine.position import Position, track_id
from companion.engine.storage import fuel_needed
from companion.engine.table import Table

_COURSE = ("order", "step", "market", "plants", "cities", "memo", "neutral-plants")
"""The kinds of figure that decide what is due."""
_GROUNDS = {
    "turn": _COURSE,
    "game": ("cities",),
    "deck": _COURSE,
    "auction": (*_COURSE, "markers"),
    "plants": ("plants", "fuel"),
    "power": ("plants", "fuel", "cities", "tableau", "workers"),
    "fuel": ("plants", "fuel", "fuel-market", "step", "memo"),
    "build": (*ON_THE_MAP, "memo"),
}
"""For each family of rules, the kinds of figure that its refusals can rest on."""
_PRICED_IN = {"fuel": "fuel", "building": "build"}


def _stocks(position: Position, move: moves.PlayerMove) -> list[Fuels]:
    """Returns the stocks that the player may have had for this move, the nearest to the guess first."""
    player = position.players[move.player]
    stocks = [player.fuel]
    if f"fuel:{move.player}" not in position.guessed:
        return stocks
    if isinstance(move, moves.Run) and set(move.plants) <= set(player.plants):
        needs = fuel_needed(position.cards, move.plants).fillings()
        stocks += [*(Fuels(*map(max, player.fuel, need)) for need in needs), *needs]
    elif isinstance(move, moves.Scrap):
        stocks.append(move.returned or NO_FUEL)
    elif isinstance(move, moves.Buy):
        stocks += [Fuels(*(max(0, count) for count in player.fuel.minus(move.fuel))), NO_FUEL]
    return stocks


def _markets(position: Position, move: moves.PlayerMove) -> Iterator[dict[str, Fuels]]:
    """Yields the fuel markets, with more and more tokens on the guessed tracks that the move buys from."""
    yield position.fuel
    if not isinstance(move, moves.Buy) or (market := move.market or next(iter(position.fuel))) not in position.fuel:
        return
    guessed = [fuel for fuel, _ in move.fuel.named() if track_id(market, fuel) in position.guessed]
    slots, heap = {fuel: len(slot_prices(position, market, fuel)) for fuel in guessed}, position.fuel[market]
    for least in range(1, max(slots.values(), default=0) + 1):
        before = heap
        for fuel in guessed:
            wanted = least if least > max(move.fuel) else min(least, move.fuel.of(fuel))
            heap = heap.having(fuel, min(slots[fuel], max(heap.of(fuel), wanted)))
        if heap != before:
            yield {**position.fuel, market: heap}


def with_most_room(position: Position, name: str) -> Position:
    """Returns the position with the guesses under which this player could buy the most fuel."""
    player, markets = position.players[name], dict(position.fuel)
    if f"fuel:{name}" in position.guessed:
        player = replace(player, fuel=NO_FUEL)
    for market, fuel in product(position.fuel, FUELS):
        if track_id(market, fuel) in position.guessed:
            markets[market] = markets[market].having(fuel, len(slot_prices(position, market, fuel)))
    return replace(position, fuel=markets, players={**position.players, name: player})


def _with_turn(position: Position, name: str) -> Position:
    """Returns the position with this player next, if only a guessed order keeps them waiting."""
    due = position.due
    is_open = "order" in position.guessed and name in position.waiting and not position.bidding
    if not (is_open and due and due.kind in ("choose", "buy", "build", "erect")) or name in due.players:
        return position
    table = Table(replace(position, due=None, waiting=(name, *(each for each in position.waiting if each != name))))
    table.then(position.rules.flow.turns[due.kind].ask)
    return table.settle().position


def other_guesses(position: Position, move: moves.Move) -> Iterator[Position]:
    """Yields the position with other guesses at its order and fuel, under which a refused move may be legal."""
    if not isinstance(move, moves.PlayerMove) or move.player not in position.players:
        return
    if (reordered := _with_turn(position, move.player)) is not position:
        yield (position := reordered)
    player = position.players[move.player]
    for markets, stock in product(_markets(position, move), _stocks(position, move)):
        if (markets, stock) != (position.fuel, player.fuel):
            other = replace(
                position, fuel=markets, players={**position.players, move.player: replace(player, fuel=stock)}
            )
            needed = (
                of_kinds(position.guessed, "fuel-market") if isinstance(move, moves.Buy) else {f"fuel:{move.player}"}
            )
            if min((other := within_box(within_box(other, needed))).supply()) >= 0:
                yield other


def as_question(position: Position, move: moves.Move, refusal: Refusal) -> Refusal:
    """Returns the refusal, or in its place a request for the guessed figures that it may rest on."""
    family = refusal.rule.partition(".")[0]
    if family == "money":
        # Only money that is known falls short, so it is the price that may be wrong.
        family = _PRICED_IN.get(position.phase, "table")
    grounds = of_kinds(position.guessed, *_GROUNDS[family]) if family in _GROUNDS else position.guessed - {DECK}
    if family in ("plants", "power") and isinstance(move, moves.PlayerMove):
        grounds = {id for id in grounds if owner_of(id) == move.player}
    figures = sorted(id for id in grounds if kind_of(id) != "money")
    if not figures or family == "table":
        return refusal
    return Refusal("table.unknown", "guessed", refusal=refusal, figures=tuple(figures))
