"""Outpost's building phase: houses, plant buildings and shelter buildings."""

from collections.abc import Iterable

from companion.engine.building import Quote, quote
from companion.engine.facts import Do, Refusal
from companion.engine.position import Due
from companion.engine.table import Table
from companion.outpost.box import BUILDINGS, HOUSES, SITE_PRICE
from companion.outpost.colony import Colony, adjusted, colony, remind, update_tableau
from companion.outpost.labour import ask_arrangement
from companion.outpost.moves import Erect, Piece


def open_building(table: Table) -> None:
    table.set(waiting=table.now.order[::-1])
    table.then(next_builder, _close)


def _close(table: Table) -> None:
    if table.now.most_cities < table.rules.end_cities:
        table.rules.market.building_closes(table)


def next_builder(table: Table) -> None:
    if table.now.waiting:
        remind(table, table.now.waiting[0])
        ask_builder(table)


def ask_builder(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due("erect", waiting[:1], high=table.now.players[waiting[0]].means))


def site_owner(now: Colony, city: str) -> str | None:
    return next((name for name in now.tableaus if city in now.footholds(name)), None)


def _site(now: Colony, name: str, piece: Piece) -> Quote:
    network, city = now.rules.network, piece.city
    if city not in network.links:
        raise Refusal("outpost.site", "outside", city=city)
    if (printed := now.box.cities[city].site) != piece.kind:
        raise Refusal("outpost.site", city=city, kind=printed)
    if owner := site_owner(now, city):
        raise Refusal("outpost.site", "taken", city=city, player=owner)
    origins = now.players[name].cities + now.footholds(name)
    return Quote(city, SITE_PRICE, *(network.connect(origins, city) if origins else (0, ())))


def _price(now: Colony, name: str, piece: Piece) -> Quote:
    houses = now.players[name].cities
    built, limit = (houses, HOUSES) if piece.kind == "house" else (now.tableaus[name].sites(piece.kind), BUILDINGS)
    if len(built) >= limit:
        raise Refusal("outpost.pieces", player=name, limit=limit, kind=piece.kind)
    if now.has_map != bool(piece.city) or (now.has_map and (piece.links or piece.space)):
        raise Refusal("outpost.map", "" if now.has_map else "none")
    if now.has_map:
        if piece.kind == "house" and piece.city in now.rules.network.links:
            return quote(now, name, piece.city, houses)
        return _site(now, name, piece)
    if piece.links and not (houses or now.footholds(name)):
        raise Refusal("outpost.map", "first")
    if piece.kind != "house":
        return Quote("", SITE_PRICE, piece.links, ())
    if piece.space >= now.step:
        raise Refusal("build.full", "space", step=now.step)
    return Quote("", now.rules.figures.house_prices[piece.space], piece.links, ())


def put_up(table: Table, name: str, pieces: Iterable[Piece]) -> tuple[Quote, ...]:
    """Places the pieces in this order, and gives their prices."""
    priced = []
    for piece in pieces:
        now = colony(table.now)
        priced.append(_price(now, name, piece))
        if piece.kind == "house":
            table.update(name, cities=(*now.players[name].cities, piece.city))
        else:
            update_tableau(table, name, **{f"{piece.kind}s": (*now.tableaus[name].sites(piece.kind), piece.city)})
    return tuple(priced)


def erect(table: Table, move: Erect) -> None:
    name = move.player
    priced = put_up(table, name, move.pieces)
    amount = adjusted(colony(table.now), name, sum(each.cost for each in priced), move.adjust)
    table.pay(name, amount)
    if priced or amount:
        table.tell(Do.ERECT, player=name, pieces=move.pieces, amount=amount, quotes=priced)
    table.set(arranging=name)
    table.then(ask_arrangement, next_builder)
