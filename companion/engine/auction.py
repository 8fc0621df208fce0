"""Phase 2: offering, bidding and buying."""

from msgspec.structs import replace

from companion.engine.facts import Do, Refusal, allows
from companion.engine.memo import SALE
from companion.engine.moves import Bid, Offer, Pass, Win
from companion.engine.plant_market import minimum_bid, on_offer, take_for_owner
from companion.engine.position import Bidding, Due, Position
from companion.engine.rounds import begin_coming_step, reorder
from companion.engine.rule import Rule
from companion.engine.scrapping import ask_scrap
from companion.engine.steps import retire_step3_card
from companion.engine.table import Table


def open_auction(table: Table) -> None:
    table.set(bought=None)
    SALE.set(table, False)


def close_auction(table: Table) -> None:
    table.set(waiting=())
    if orders_after_auction(table.now):
        table.then(reorder)
    table.then(retire_step3_card, begin_coming_step)
    for rule in table.rules.having[Rule.auction_closes]:
        rule.auction_closes(table)


def orders_after_auction(position: Position) -> bool:
    return position.round == 1 or position.rules.terms.orders_after_auction


def check_buyer(position: Position, name: str, plant: int) -> None:
    for rule in position.rules.having[Rule.check_buyer]:
        rule.check_buyer(position, name, plant)


def can_open(position: Position, name: str) -> tuple[int, ...]:
    """Returns the plants on offer that the player may buy and can pay the minimum for."""
    money = position.players[name].spendable
    affordable = (plant for plant in on_offer(position) if minimum_bid(position, plant) <= money)
    return tuple(plant for plant in affordable if allows(check_buyer, position, name, plant))


def _must_buy(position: Position, name: str) -> bool:
    must = position.round == 1
    for rule in position.rules.having[Rule.must_buy]:
        must = rule.must_buy(position, name, must)
    # A ban, a house rule or a correction can leave a player unable to make the purchase that round 1 demands.
    return must and bool(can_open(position, name))


def ask_chooser(table: Table) -> None:
    now = table.now
    offer = on_offer(now)
    if now.waiting and (offer or "market" in now.unknown):
        table.ask(
            Due(kind="choose", players=now.waiting[:1], options=offer, may_pass=not _must_buy(now, now.waiting[0]))
        )


def _chooser_done(table: Table) -> None:
    table.then(*[rule.chooser_done for rule in table.rules.having[Rule.chooser_done]], ask_chooser)


def pass_out(table: Table, move: Pass) -> None:
    table.done(move.player)
    table.set(bought=None)
    table.then(_chooser_done)


def lowest_price(position: Position, plant: int, buyer: str) -> int:
    """Returns the lowest price at which `buyer` can win the plant that the chooser offers."""
    minimum = minimum_bid(position, plant)
    chooser = position.waiting[0]
    return minimum if buyer == chooser else minimum + 1


def _opening_price(now: Position, plant: int, price: int | None) -> int:
    if "market" in now.unknown:
        raise Refusal("table.unknown", "market")
    if plant not in (offer := on_offer(now)):
        raise Refusal("auction.not-on-offer", plant=plant, offer=offer)
    check_buyer(now, now.waiting[0], plant)
    minimum = minimum_bid(now, plant)
    price = minimum if price is None else price
    if price < minimum:
        raise Refusal("auction.minimum-bid", plant=plant, minimum=minimum, price=price)
    if price > minimum and len(now.waiting) == 1:
        raise Refusal("auction.last-price", player=now.waiting[0], minimum=minimum, price=price)
    return price


def offer(table: Table, move: Offer) -> None:
    price = _opening_price(table.now, move.plant, move.price)
    seats = table.rules.setup.players
    seat = seats.index(move.player)
    rivals = tuple([name for name in seats[seat + 1 :] + seats[:seat] if name in table.now.waiting])
    if rivals:
        table.need_money(move.player, price)
        _go_on(table, Bidding(move.plant, price, move.player, rivals, stands=move.anyway))
    else:
        sell(table, move.player, move.plant, price)


def win(table: Table, move: Win) -> None:
    now, chooser = table.now, table.now.waiting[0]
    _opening_price(now, move.plant, move.price)
    check_buyer(now, move.player, move.plant)
    minimum = minimum_bid(now, move.plant)
    if move.price < lowest_price(now, move.plant, move.player):
        raise Refusal("auction.raise", "result", chooser=chooser, player=move.player, price=minimum)
    if move.player != chooser:
        table.need_money(chooser, minimum)
    sell(table, move.player, move.plant, move.price)


def ask_bidder(table: Table) -> None:
    """Resumes the bidding after a correction, or holds the auction again if the correction has made it impossible."""
    now, bidding = table.now, table.now.bidding
    assert bidding
    can_pay = bidding.stands or now.can_pay(bidding.leader, bidding.price)
    if bidding.plant in now.market and bidding.leader in now.waiting and can_pay:
        _go_on(table, replace(bidding, bidders=tuple(name for name in bidding.bidders if name in now.waiting)))
    else:
        table.set(bidding=None)
        ask_chooser(table)


def _go_on(table: Table, bidding: Bidding) -> None:
    if bidding.bidders:
        due = Due(kind="bid", players=bidding.bidders[:1], options=(bidding.plant,), low=bidding.price + 1)
        table.set(bidding=bidding, due=due)
    else:
        table.lenient = bidding.stands
        sell(table, bidding.leader, bidding.plant, bidding.price)


def bid(table: Table, move: Bid) -> None:
    bidding = table.now.bidding
    assert bidding
    check_buyer(table.now, move.player, bidding.plant)
    if move.price <= bidding.price:
        raise Refusal("auction.raise", leader=bidding.leader, standing=bidding.price, price=move.price)
    table.need_money(move.player, move.price)
    rivals = (*bidding.bidders[1:], bidding.leader)
    _go_on(table, Bidding(bidding.plant, move.price, move.player, rivals, stands=move.anyway))


def drop_out(table: Table, move: Pass) -> None:
    bidding = table.now.bidding
    assert bidding
    _go_on(table, replace(bidding, bidders=bidding.bidders[1:]))


def sell(table: Table, name: str, plant: int, price: int) -> None:
    table.tell(Do.BUY_PLANT, player=name, plant=plant, amount=price)
    table.pay(name, price)
    table.update(name, plants=tuple(sorted((*table.now.players[name].plants, plant))))
    table.set(bidding=None, bought=(name, plant))
    SALE.set(table, True)
    table.done(name)
    table.then(_chooser_done)
    take_for_owner(table, plant, name)
    table.then(ask_scrap)
