"""Bids that a person leaves with the app, which makes them when their turn comes."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct

from companion.advice.ahead import suppose
from companion.components.card_ids import CardId
from companion.engine.facts import Refusal, allows
from companion.engine.moves import Bid, Pass
from companion.engine.play import apply
from companion.engine.position import Position


class Proxy(Struct, frozen=True):
    """A player's word for one auction.

    If it `is_limit`, they raise by the least up to the `price`, and then drop out. Otherwise they bid that price at
    once, and are asked again when it has been beaten.
    """

    player: str
    round: int
    plant: CardId
    price: int
    is_limit: bool = True


def _in_force(position: Position, proxies: Iterable[Proxy]) -> dict[str, Proxy]:
    """Gives each player's latest word for the auction that is open."""
    auction = position.round, position.bidding and position.bidding.plant
    return {each.player: each for each in proxies if (each.round, each.plant) == auction}


def as_reached(position: Position, proxies: Iterable[Proxy]) -> Position:
    """Gives the position as a computer is to see it. A price that people have reached stands before its bidder's turn."""
    due, bidding = position.due, position.bidding
    if not (due and bidding and due.kind == "bid"):
        return position
    for proxy in _in_force(position, proxies).values():
        if not proxy.is_limit and proxy.player in bidding.bidders[1:] and proxy.price > bidding.price:
            with suppress(Refusal):
                return suppose(position, Bid(proxy.player, proxy.price))
    return position


def proxy_move(position: Position, proxies: Iterable[Proxy]) -> Bid | Pass | None:
    """Gives the move of the bidder who is due, by the latest word that they have left for this auction."""
    if not (due := position.due) or due.kind != "bid":
        return None
    if (proxy := _in_force(position, proxies).get(due.players[0])) is None:
        return None
    bid = Bid(proxy.player, due.low if proxy.is_limit else proxy.price)
    if due.low > proxy.price:
        return Pass(proxy.player) if proxy.is_limit else None
    # A bid that the app's figures bar is the table's to settle.
    return bid if allows(apply, position, bid) else None


def after_own_auction(position: Position, plant: int, people: Iterable[str], leader: str, price: int) -> list[Proxy]:
    """Gives the proxies of people who have bid among themselves. All but the leader are out."""
    others = [Proxy(name, position.round, plant, 0) for name in people if name != leader]
    return [*others, Proxy(leader, position.round, plant, price, is_limit=False)]
