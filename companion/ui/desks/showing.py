"""A move that has not been entered, as marks on the table and on the map."""

from companion.engine.building import quotes
from companion.engine.fuel_market import choose_market
from companion.engine.moves import Build, Buy, Move, Offer, Win, value_of
from companion.engine.position import Position
from companion.ui.desks.desk import Picks
from companion.ui.kit.text import Span
from companion.ui.maps import Marks


def picks_of(position: Position, move: Move | None) -> Picks:
    if isinstance(move, Buy) and any(move.fuel):
        market = choose_market(position, move.market)
        return Picks(tokens={(market, kind): count for kind, count in move.fuel.named()})
    if isinstance(move, Offer | Win):
        return Picks(card=move.plant)
    return Picks(card=position.bidding.plant if position.bidding else None)


def marks_of(position: Position, move: Move | None) -> Marks:
    if isinstance(move, Build):
        route = quotes(position, move)
        return Marks(None, {each.city: Span(str(each.cost), "strong") for each in route}, route, move.cities)
    return Marks(lit=[value_of(move)]) if move and move.form and move.form.takes == "city" else Marks()
