"""Bids that a person leaves with the app, which makes them when their turn comes."""

from collections.abc import Iterable

from msgspec import Struct

from companion.engine.facts import allows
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
    plant: int
    price: int
    is_limit: bool = True


def proxy_move(position: Position, proxies: Iterable[Proxy]) -> Bid | Pass | None:
    """Gives the move of the bidder who is due, by the latest word that they have left for this auction."""
    due, bidding = position.due, position.bidding
    if not (due and bidding and due.kind == "bid"):
        return None
    asked = due.players[0], position.round, bidding.plant
    proxy = next((each for each in reversed([*proxies]) if (each.player, each.round, each.plant) == asked), None)
    if proxy is None:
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
