"""What the suppositions do. They check nothing that a referee would, since nobody has made them at the table."""

from collections.abc import Mapping

from companion.engine import auction, moves
from companion.engine.building import put_houses, take_back_houses
from companion.engine.facts import Refusal
from companion.engine.ruleset import Handler
from companion.engine.steps import receive
from companion.engine.table import Table


def _set_figure(table: Table, change: moves.Correction) -> None:
    now = table.now
    match change:
        case moves.SetCities():
            table.update(change.player, cities=change.cities, unplaced=0)
        case moves.SetCityCount():
            table.update(change.player, unplaced=change.count - len(now.players[change.player].cities))
        case moves.SetPlants():
            table.update(change.player, plants=change.plants, unknown=now.players[change.player].unknown - {"plants"})
        case moves.SetNeutralCities():
            table.update_neutral(cities=change.cities)
        case moves.SetPlantMarket():
            table.set(market=change.plants)
        case moves.DescribePlant():
            table.set(cards={**now.cards, change.number: change.plant})
        case moves.SetOrder():
            table.set(order=change.order)
        case moves.SetRound():
            table.set(round=change.round)
        case moves.SetStep():
            table.set(step=change.step)
        case moves.SetMemo():
            table.rules.memos[change.key].set(table, change.value)
        case moves.SetResult():
            table.set(standings=change.standings)
        case _:
            raise Refusal("table.impossible", "game")


def _make_at_once(table: Table, move: moves.PlayerMove) -> None:
    """Makes the move as if it were this player's turn for it."""
    if bidding := table.now.bidding:
        table.set(bidding=bidding.with_next(move.player))
    turns = table.rules.flow.turns
    due_first = sorted(turns, key=lambda kind: not table.now.due or kind != table.now.due.kind)
    handler = next((turns[kind].answers[type(move)] for kind in due_first if type(move) in turns[kind].answers), None)
    if handler is None:
        raise Refusal("table.impossible", "game")
    handler(table, move)


def _suppose(table: Table, move: moves.Suppose) -> None:
    agenda, table.lenient = table.agenda, True
    for entry in move.entries:
        if isinstance(entry, moves.Correction):
            _set_figure(table, entry)
        else:
            _make_at_once(table, entry)
    table.agenda = agenda


def _suppose_houses(table: Table, move: moves.SupposeHouses) -> None:
    put_houses(table, move.player, move.cities, move.anew)
    take_back_houses(table, move.taken_back)


def _suppose_sale(table: Table, move: moves.SupposeSale) -> None:
    table.set(due=None, bidding=None)
    if move.plant is None:
        auction.pass_out(table, moves.Pass(move.player))
    else:
        auction.sell(table, move.player, move.plant, move.price)
    table.work_through_agenda()


def _suppose_draw(table: Table, move: moves.SupposeDraw) -> None:
    table.set(due=None)
    if move.card is not None:
        receive(table, move.card)
    table.work_through_agenda()


def _suppose_halt(table: Table, move: moves.SupposeHalt) -> None:
    table.agenda = ()


SUPPOSITIONS: Mapping[type[moves.Supposition], Handler] = {
    moves.Suppose: _suppose,
    moves.SupposeHouses: _suppose_houses,
    moves.SupposeSale: _suppose_sale,
    moves.SupposeDraw: _suppose_draw,
    moves.SupposeHalt: _suppose_halt,
}
