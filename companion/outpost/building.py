"""Outpost's building phase: houses, plant buildings and shelter buildings."""

from collections.abc import Iterable, Sequence

from companion.engine.building import Quote, builder, quote
from companion.engine.facts import Refusal
from companion.engine.position import Due
from companion.engine.steps import start_step2
from companion.engine.table import Table
from companion.outpost.box import BUILDINGS, HOUSES, SITE_PRICE
from companion.outpost.chores import OutpostDo
from companion.outpost.colony import Colony, adjusted, colony, remind, update_tableau
from companion.outpost.labour import ask_arrangement
from companion.outpost.moves import Erect, Piece


def close_building(table: Table) -> None:
    if table.now.most_cities < table.rules.terms.end_cities:
        table.then(start_step2)


def next_builder(table: Table) -> None:
    if table.now.waiting:
        remind(table, table.now.waiting[0])
        ask_builder(table)


def ask_builder(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due(kind="erect", players=waiting[:1]))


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
    houses, tableau = now.players[name].city_count, now.tableaus[name]
    built, limit = (houses, HOUSES) if piece.kind == "house" else (tableau.slots(piece.kind), BUILDINGS)
    if built >= limit:
        raise Refusal("outpost.pieces", player=name, limit=limit, kind=piece.kind)
    if now.has_map != bool(piece.city) or (now.has_map and (piece.links or piece.space)):
        raise Refusal("outpost.map", "" if now.has_map else "none")
    if now.has_map:
        if piece.kind == "house" and piece.city in now.rules.network.links:
            return quote(now, builder(now, name), piece.city)
        return _site(now, name, piece)
    if piece.links and not (houses or tableau.plants or tableau.shelters):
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
        player, tableau = now.players[name], now.tableaus[name]
        if piece.kind != "house":
            sites = (*tableau.sites, piece.city) if now.has_map else ()
            update_tableau(table, name, sites=sites, **{f"{piece.kind}s": tableau.slots(piece.kind) + 1})
        elif now.has_map:
            table.update(name, cities=(*player.cities, piece.city))
        else:
            table.update(name, unplaced=player.unplaced + 1)
    return tuple(priced)


def erect(table: Table, move: Erect) -> None:
    name = move.player
    priced = put_up(table, name, move.pieces)
    amount = adjusted(colony(table.now), name, sum(each.cost for each in priced), move.adjust)
    if priced or amount:
        kinds = tuple(piece.kind for piece in move.pieces)
        named = tuple((piece.city, piece.kind) for piece in move.pieces)
        table.tell(OutpostDo.ERECT, player=name, pieces=named, amount=amount, quotes=priced, kinds=kinds)
    table.pay(name, amount)
    table.set(arranging=name)
    table.then(ask_arrangement, next_builder)


def cheapest_pieces(now: Colony, name: str, pieces: Sequence[Piece]) -> list[Piece]:
    """Returns the pieces in the order that costs least: always the one with the cheapest link next.

    Raises `Refusal`.
    """
    table, rest, ordered = Table(now), list(pieces), list[Piece]()
    while rest:
        piece = min(rest, key=lambda piece: _price(colony(table.now), name, piece).links)
        put_up(table, name, [piece])
        rest.remove(piece)
        ordered.append(piece)
    return ordered
