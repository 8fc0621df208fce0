"""Legal moves that are worth a word: to a referee afterwards, or to the player beforehand."""

from companion.advice.fuel import baskets
from companion.advice.routes import cheapest_order
from companion.engine.building import quotes
from companion.engine.bureaucracy import fuel_burnt
from companion.engine.ending import can_power
from companion.engine.facts import Refusal
from companion.engine.moves import Build, Buy, Move, Run
from companion.engine.position import Position
from companion.engine.storage import best_output, burns_from_own_cards, storage
from companion.engine.table import Table

Remark = Refusal
"""A remark has a refusal's form: a rule id and figures. It is never raised."""


def remarks(position: Position, move: Move) -> list[Remark]:
    """For a move that is legal in this position."""
    if isinstance(move, Build) and len(move.cities) > 1:
        paid = sum(each.cost for each in quotes(position, move.player, move.cities))
        best = cheapest_order(position, move.player, move.cities)
        if best.cost < paid:
            return [Remark("build.order", player=move.player, amount=paid, cities=best.cities, best=best.cost)]
    if isinstance(move, Run):
        held, cards = position.players[move.player], position.rules.figures.plants
        burnt = fuel_burnt(position, move)
        fits = storage(cards, held.plants).holds(held.fuel)
        if fits and not burns_from_own_cards(cards, held.plants, held.fuel, move.plants, burnt):
            return [Remark("power.own-card", player=move.player, fuel=burnt, stock=held.fuel, plants=held.plants)]
    return []


def warnings(position: Position, move: Move, *, secret: bool) -> list[Remark]:
    """Plainly costly sides of a legal move. With `secret` money, no rival's cash is consulted."""
    found = remarks(position, move)
    if isinstance(move, Buy):
        found += _left_dark(position, move)
    if isinstance(move, Build):
        found += _losing_end(position, move, secret)
    return found


def _left_dark(position: Position, move: Buy) -> list[Remark]:
    held, cards = position.players[move.player], position.rules.figures.plants
    powered = best_output(cards, held.plants, held.fuel.plus(move.fuel))
    possible = len(baskets(position, move.player)) - 1
    # Before building, one more city is the least that anyone plans for.
    if powered >= min(possible, len(held.cities) + 1):
        return []
    return [Remark("advice.no-fuel", player=move.player, powered=powered, possible=possible)]


def _losing_end(position: Position, move: Build, secret: bool) -> list[Remark]:
    name, table = move.player, Table(position)
    held = position.players[name]
    if not position.most_cities < position.rules.end_cities <= len(held.cities + move.cities):
        return []
    cost = sum(each.cost for each in quotes(position, name, move.cities))
    table.update(name, cities=held.cities + move.cities, money=held.money - cost)
    scores = {n: (can_power(table.now, n), 0 if secret else table.now.players[n].money) for n in position.order}
    leader = max(scores, key=scores.__getitem__)
    if scores[leader] <= scores[name]:
        return []
    return [Remark("advice.losing", player=name, powered=scores[name][0], leader=leader, best=scores[leader][0])]
