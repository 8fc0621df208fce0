"""Wordings whose meaning depends on the position: `passes`, `powers 3`, `bids 5 on 4` and `buys 8`."""

from typing import cast

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.bureaucracy import run_move
from companion.engine.facts import Refusal
from companion.engine.income import powered_by
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import burnings, subsets
from companion.record import syntax
from companion.record.writing import write_entry


class Powers(m.PlayerMove, frozen=True):
    cities: int


class BidOn(m.PlayerMove, frozen=True):
    price: int
    plant: int


class BuysPlant(m.PlayerMove, frozen=True):
    """With no price."""

    plant: int


def _least_fuel(position: Position, move: Powers) -> m.Run:
    name, player = move.player, position.players[move.player]
    if player.unknown - {"money"}:
        raise Refusal("table.unknown", "holdings", player=name)
    runs: dict[int, list[tuple[int, int, tuple[int, ...], Fuels]]] = {}
    for plants in subsets(working(position, player.plants)):
        for fuel in burnings(position.cards, plants, player.fuel):
            runs.setdefault(powered_by(position, name, plants), []).append((sum(fuel), len(plants), plants, fuel))
    if move.cities not in runs:
        raise Refusal("power.fuel", "count", player=name, asked=move.cities, counts=sorted(runs))
    least = min(runs[move.cities])[0]
    # Ways that burn the same fuel lead to the same position, and the fewest plants stand for them.
    ways = {fuel: plants for tokens, _, plants, fuel in sorted(runs[move.cities], reverse=True) if tokens == least}
    meanings = [run_move(position, name, plants, fuel) for fuel, plants in ways.items()]
    if len(meanings) > 1:
        raise syntax.unreadable("entry", "ambiguous", meanings=[write_entry(each) for each in meanings])
    return meanings[0]


def _bid_or_offer(position: Position, move: BidOn) -> m.Move:
    if position.bidding is None:
        return m.Offer(move.player, move.plant, move.price, anyway=move.anyway)
    if position.bidding.plant != move.plant:
        raise Refusal("auction.not-on-offer", "other", plant=move.plant, other=position.bidding.plant)
    return m.Bid(move.player, move.price, anyway=move.anyway)


def _sole_buyer(position: Position, move: BuysPlant) -> m.Move:
    if position.phase != "auction":
        raise syntax.unreadable("entry", "fuel", text=str(move.plant))
    if len(position.waiting) > 1:
        raise syntax.unreadable("entry", "price", plant=move.plant)
    return m.Offer(move.player, move.plant, anyway=move.anyway)


def resolve(move: m.Move, position: Position) -> m.Move:
    """Returns the plain move that a loosely worded one means in this position."""
    if isinstance(move, m.Pass) and position.due:
        answers = position.rules.flow.turns[position.due.kind].answers
        if m.Pass not in answers and (nothing := next((kind for kind in answers if kind.can_be_empty), None)):
            return cast("type[m.PlayerMove]", nothing)(move.player, anyway=move.anyway)
    elif isinstance(move, Powers):
        return _least_fuel(position, move)
    elif isinstance(move, BidOn):
        return _bid_or_offer(position, move)
    elif isinstance(move, BuysPlant):
        return _sole_buyer(position, move)
    return move
