"""Legal moves that are worth a word: to a referee afterwards, or to the player beforehand."""

from collections.abc import Iterable
from itertools import takewhile

from companion.advice.fuel import baskets
from companion.advice.routes import after_building, as_named, cheapest_order, next_houses
from companion.components.fuel import NO_FUEL
from companion.engine.building import builder
from companion.engine.bureaucracy import fuel_burnt
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.income import can_power
from companion.engine.moves import Build, Buy, Move, Run
from companion.engine.position import Position
from companion.engine.storage import best_output, burns_from_own_cards, storage

Remark = Refusal
"""A remark has a refusal's form: a rule id and figures. It is never raised."""


def let_stand(chores: Iterable[Chore]) -> list[Remark]:
    """The rules that a move broke, which the table has let stand."""
    return [chore.facts["refusal"] for chore in chores if chore.kind is Do.STOOD]


def remarks(position: Position, move: Move) -> list[Remark]:
    """For a move that is legal in this position."""
    if isinstance(move, Build) and len(move.cities) > 1 and not move.via:
        paid = as_named(position, move).cost
        best = cheapest_order(position, move.player, move.cities, move.anew)
        if best.cost < paid:
            return [Remark("build.order", player=move.player, amount=paid, cities=best.cities, best=best.cost)]
    # Only a hybrid can hold fuel that another plant burns.
    if isinstance(move, Run) and any(
        position.cards[plant].fuel == "hybrid" for plant in position.players[move.player].plants
    ):
        held, cards = position.players[move.player], position.cards
        burnt = fuel_burnt(position, move)
        fits = storage(cards, held.plants).holds(held.fuel)
        if fits and not burns_from_own_cards(cards, held.plants, held.fuel, move.plants, burnt):
            return [Remark("power.own-card", player=move.player, fuel=burnt, stock=held.fuel, plants=held.plants)]
    return []


def warnings(position: Position, move: Move) -> list[Remark]:
    """Plainly costly sides of a legal move."""
    found = remarks(position, move)
    if isinstance(move, Buy):
        found += _left_dark(position, move)
    if isinstance(move, Build):
        found += _losing_end(position, move)
    return found


def _left_dark(position: Position, move: Buy) -> list[Remark]:
    held, cards = position.players[move.player], position.cards
    powered = best_output(cards, held.plants, held.fuel.plus(move.fuel))
    possible = len(baskets(position, move.player)) - 1
    # Before building, one more city is the least that anyone plans for.
    if powered >= min(possible, len(held.cities) + 1):
        return []
    return [Remark("advice.no-fuel", player=move.player, powered=powered, possible=possible)]


def _losing_end(position: Position, move: Build) -> list[Remark]:
    name, end = move.player, position.rules.sizes.end_cities
    if position.most_cities >= end or len(position.players[name].cities + move.cities) < end:
        return []
    plan = as_named(position, move)
    after, players = after_building(position, name, plan), position.players
    if any(players[each].unknown - {"money"} for each in position.order):
        return []
    money = {each: players[each].money for each in position.order} | {name: players[name].money - plan.cost}
    if any(players[each].unknown for each in position.order):
        money = dict.fromkeys(money, 0)
    scores = {each: (can_power(after, each), money[each]) for each in position.order}
    leader = max(scores, key=scores.__getitem__)
    if scores[leader] <= scores[name]:
        return []
    return [Remark("advice.losing", player=name, powered=scores[name][0], leader=leader, best=scores[leader][0])]


def order_matters(position: Position, move: Buy | Build) -> tuple[str, ...]:
    """Those whose turn comes before this move's, and whose prices or spaces it could change."""
    earlier = takewhile(move.player.__ne__, position.waiting)
    if isinstance(move, Buy):
        tokens = [NO_FUEL.having(kind, 1) for kind, _ in move.fuel.named()]
        rooms = {name: storage(position.cards, position.players[name].plants) for name in earlier}
        return tuple(name for name, room in rooms.items() if any(map(room.holds, tokens)))

    def can_reach(name: str) -> bool:
        prices = next_houses(position, builder(position, name))
        return any(city in prices and prices[city].cost <= position.players[name].spendable for city in move.cities)

    return tuple(filter(can_reach, earlier))
