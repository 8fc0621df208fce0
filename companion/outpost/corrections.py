"""Accepting an Outpost table as it is: the engine's corrections, and those for tableaus and workers."""

from collections.abc import Mapping

from companion.engine import moves as common
from companion.engine.catching_up import catch_up
from companion.engine.corrections import CORRECTIONS, each_once, within
from companion.engine.facts import Refusal
from companion.engine.ruleset import Handler
from companion.engine.table import Table
from companion.outpost import moves
from companion.outpost.box import BUILDINGS, HOUSES
from companion.outpost.building import site_owner
from companion.outpost.colony import colony, update_tableau
from companion.outpost.labour import check_tableau
from companion.outpost.market import note_card

MOST_MARKERS = 99


def _need_map(table: Table, wanted: bool) -> None:
    if colony(table.now).has_map != wanted:
        raise Refusal("outpost.map", "none" if wanted else "")


def _set_cities(table: Table, move: common.SetCities) -> None:
    _need_map(table, True)
    within(len(move.cities), 0, HOUSES)
    CORRECTIONS[common.SetCities](table, move)


def _set_sites(table: Table, move: moves.SetSites) -> None:
    _need_map(table, True)
    now = colony(table.now)
    each_once(move.cities)
    for city in move.cities:
        if city not in table.rules.network.links:
            raise Refusal("outpost.site", "outside", city=city)
        if (owner := site_owner(now, city)) not in (None, move.player):
            raise Refusal("outpost.site", "taken", city=city, player=owner)
    for kind in ("plant", "shelter"):
        count = sum(now.box.cities[city].site == kind for city in move.cities)
        within(count, 0, BUILDINGS)
        update_tableau(table, move.player, **{f"{kind}s": count})
    update_tableau(table, move.player, sites=move.cities)


def _set_pieces(table: Table, move: moves.SetPieces) -> None:
    _need_map(table, False)
    within(move.houses, 0, HOUSES)
    within(move.plants, 0, BUILDINGS)
    within(move.shelters, 0, BUILDINGS)
    table.update(move.player, unplaced=move.houses)
    update_tableau(table, move.player, plants=move.plants, shelters=move.shelters)


def _set_tableau(table: Table, move: moves.SetTableau) -> None:
    check_tableau(colony(table.now), move.player, move.cards)
    update_tableau(table, move.player, cards=tuple(sorted(move.cards)))


def _set_workers(table: Table, move: moves.SetWorkers) -> None:
    update_tableau(table, move.player, housed=0, hired=0)
    within(move.housed + move.hired, 0, len(colony(table.now).labour))
    update_tableau(table, move.player, housed=move.housed, hired=move.hired)


def _set_markers(table: Table, move: moves.SetMarkers) -> None:
    within(move.count, 0, MOST_MARKERS)
    if move.number not in table.now.plants_in_market:
        raise Refusal("table.impossible", "card", card=move.number)
    table.set(markers={**colony(table.now).markers, move.number: move.count})


def _leave(table: Table, move: common.Leave) -> None:
    update_tableau(table, move.player, cards=(), housed=0, hired=0)
    CORRECTIONS[common.Leave](table, move)


def tidy_tableaus(table: Table) -> None:
    """Takes out of each tableau the cards that its owner lacks or has no slot for, as a correction may leave them."""
    now = colony(table.now)
    for name, tableau in now.tableaus.items():
        owned = [card for card in tableau.cards if card in now.players[name].plants]
        plants = now.of_kind(owned, "plant")[: tableau.plants]
        shelters = now.of_kind(owned, "shelter")[: tableau.shelters]
        update_tableau(table, name, cards=tuple(sorted(plants + shelters)))


_FOR_FUEL_PLANTS = (common.SetFuel, common.SetFuelMarket, common.SetTrack, common.DescribePlant, common.SetCityCount)

OUTPOST_CORRECTIONS: Mapping[type[common.Move], Handler] = {
    **{kind: handler for kind, handler in CORRECTIONS.items() if kind not in _FOR_FUEL_PLANTS},
    common.CatchUp: catch_up,
    common.SetCities: _set_cities,
    common.Leave: _leave,
    moves.SetCard: note_card,
    moves.SetMarkers: _set_markers,
    moves.SetTableau: _set_tableau,
    moves.SetWorkers: _set_workers,
    moves.SetSites: _set_sites,
    moves.SetPieces: _set_pieces,
}
