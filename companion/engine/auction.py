"""Phase 2: offering, bidding, buying and scrapping."""

from companion.components.fuel import Fuels
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Bid, Offer, Pass, Scrap, Win
from companion.engine.position import Bidding, Due, Position
from companion.engine.rounds import reorder
from companion.engine.storage import least_surplus, storage
from companion.engine.table import Table


def open_auction(table: Table) -> None:
    table.set(waiting=table.now.order, bought=None)
    table.rules.market.auction_opens(table)
    table.then(ask_chooser, _close)


def _close(table: Table) -> None:
    table.set(waiting=())
    if table.now.round == 1 or table.rules.figures.terms.order_after_auction:
        table.then(reorder)
    table.rules.market.auction_closes(table)


def ask_chooser(table: Table) -> None:
    now, market = table.now, table.rules.market
    offer = market.on_offer(now)
    if now.waiting and (offer or "market" in now.unknown):
        means = now.players[now.waiting[0]].means
        # Only a house rule or a correction can leave a player too poor for the purchase that round 1 demands.
        must_buy = now.round == 1 and any(market.minimum_bid(now, plant) <= means for plant in offer)
        table.ask(Due("choose", now.waiting[:1], offer, high=means, may_pass=not must_buy))


def _chooser_done(table: Table) -> None:
    table.then(ask_chooser)
    table.rules.variant.chooser_done(table)


def pass_out(table: Table, move: Pass) -> None:
    table.done(move.player)
    _chooser_done(table)


def price_range(position: Position, plant: int, buyer: str) -> tuple[int, int]:
    """The least and the most for which `buyer` can win the plant that the chooser offers."""
    minimum = position.rules.market.minimum_bid(position, plant)
    means = position.players[buyer].means
    if len(position.waiting) == 1:
        return minimum, min(minimum, means)
    return minimum + (buyer != position.waiting[0]), means


def _opening_price(table: Table, plant: int, price: int | None) -> int:
    now, market = table.now, table.rules.market
    if "market" in now.unknown:
        raise Refusal("table.unknown", "market")
    if plant not in (offer := market.on_offer(now)):
        raise Refusal("auction.not-on-offer", plant=plant, offer=offer)
    minimum = market.minimum_bid(now, plant)
    price = minimum if price is None else price
    if price < minimum:
        raise Refusal("auction.minimum-bid", plant=plant, minimum=minimum, price=price)
    if price > minimum and len(now.waiting) == 1:
        raise Refusal("auction.last-price", player=now.waiting[0], minimum=minimum, price=price)
    return price


def offer(table: Table, move: Offer) -> None:
    price = _opening_price(table, move.plant, move.price)
    table.need_money(move.player, price)
    seats = table.rules.setup.players
    seat = seats.index(move.player)
    rivals = tuple(name for name in seats[seat + 1 :] + seats[:seat] if name in table.now.waiting)
    table.set(bidding=Bidding(move.plant, price, move.player, rivals))
    ask_bidder(table)


def win(table: Table, move: Win) -> None:
    now = table.now
    _opening_price(table, move.plant, move.price)
    minimum = table.rules.market.minimum_bid(now, move.plant)
    if move.price < price_range(now, move.plant, move.player)[0]:
        raise Refusal("auction.raise", "result", chooser=now.waiting[0], player=move.player, price=minimum)
    table.need_money(now.waiting[0], minimum)
    _sell(table, move.player, move.plant, move.price)


def ask_bidder(table: Table) -> None:
    now = table.now
    assert now.bidding
    plant, price, leader = now.bidding.plant, now.bidding.price, now.bidding.leader
    bidders = tuple(name for name in now.bidding.bidders if name in now.waiting)
    if plant not in now.market or leader not in now.waiting or now.players[leader].means < price:
        # A correction has pulled the auction's ground away, so it is held again.
        table.set(bidding=None)
        ask_chooser(table)
    elif bidders:
        table.set(bidding=Bidding(plant, price, leader, bidders))
        table.ask(Due("bid", bidders[:1], (plant,), price + 1, now.players[bidders[0]].means))
    else:
        _sell(table, leader, plant, price)


def bid(table: Table, move: Bid) -> None:
    bidding = table.now.bidding
    assert bidding
    if move.price <= bidding.price:
        raise Refusal("auction.raise", leader=bidding.leader, standing=bidding.price, price=move.price)
    table.need_money(move.player, move.price)
    table.set(bidding=Bidding(bidding.plant, move.price, move.player, (*bidding.bidders[1:], bidding.leader)))
    ask_bidder(table)


def drop_out(table: Table, move: Pass) -> None:
    bidding = table.now.bidding
    assert bidding
    table.set(bidding=Bidding(bidding.plant, bidding.price, bidding.leader, bidding.bidders[1:]))
    ask_bidder(table)


def _sell(table: Table, name: str, plant: int, price: int) -> None:
    table.pay(name, price)
    table.update(name, plants=tuple(sorted((*table.now.players[name].plants, plant))))
    table.set(bidding=None, bought=(name, plant))
    table.done(name)
    table.tell(Do.BUY_PLANT, player=name, plant=plant, amount=price)
    if plant == table.rules.figures.terms.last_uranium_plant:
        table.set(uranium_ended=True)
        table.tell(Do.URANIUM_ENDS, plant=plant)
    table.then(_chooser_done)
    table.rules.market.plant_taken(table, plant)
    table.then(ask_scrap)


def ask_scrap(table: Table) -> None:
    assert table.now.bought
    name, new = table.now.bought
    plants = table.now.players[name].plants
    if len(plants) > table.rules.plant_limit:
        table.ask(Due("scrap", (name,), tuple(plant for plant in plants if plant != new)))


def forced_returns(position: Position, name: str, plant: int) -> list[Fuels]:
    """The least that can go back to the supply with this plant."""
    player, cards = position.players[name], position.rules.figures.plants
    heaps = least_surplus(storage(cards, set(player.plants) - {plant}), player.fuel)
    # A corrected stock can be more than the plants hold, and must still be able to shrink.
    return [heap for heap in heaps if storage(cards, [plant]).holds(heap)] or heaps


def scrap(table: Table, move: Scrap) -> None:
    now, name, cards = table.now, move.player, table.rules.figures.plants
    player = now.players[name]
    if move.plant not in player.plants:
        raise Refusal("plants.not-owned", player=name, plant=move.plant, plants=player.plants)
    if now.bought == (name, move.plant):
        raise Refusal("plants.scrap-new", player=name, plant=move.plant)
    kept = tuple(plant for plant in player.plants if plant != move.plant)
    forced = forced_returns(now, name, move.plant)
    returned = move.returned
    if returned is None:
        if len(forced) > 1:
            raise Refusal("fuel.surplus", "choice", player=name, choices=forced)
        returned = forced[0]
    elif returned not in forced:
        if min(returned) < 0 or not player.fuel.covers(returned):
            raise Refusal("fuel.surplus", "lacks", player=name, stock=player.fuel, fuel=returned)
        if not storage(cards, [move.plant]).holds(returned):
            raise Refusal("fuel.surplus", "returned", plant=move.plant, fuel=returned)
        if not storage(cards, kept).holds(player.fuel.minus(returned)):
            raise Refusal("fuel.surplus", "kept", plants=kept, fuel=player.fuel.minus(returned), choices=forced)
    table.update(name, plants=kept, fuel=player.fuel.minus(returned))
    table.tell(Do.SCRAP, player=name, plant=move.plant)
    if any(returned):
        table.tell(Do.RETURN_FUEL, player=name, fuel=returned)
    ask_scrap(table)
