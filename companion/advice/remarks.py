"""Legal moves that are worth a word: to a referee afterwards, or to the player beforehand."""

from collections.abc import Iterable
from itertools import takewhile

from companion.advice.fuel import baskets, knows_output
from companion.advice.oddities import oddities
from companion.advice.routes import as_named, cheapest_order, next_houses
from companion.components.fuel import NO_FUEL
from companion.engine.building import builder
from companion.engine.bureaucracy import fuel_burnt
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.moves import Build, Buy, CatchUp, ForceDraw, Move, Run
from companion.engine.plant_market import box_cards, cards_in_game
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.storage import best_output, burns_from_own_cards, storage

Remark = Refusal
"""A remark has a refusal's form: a rule id and figures. It is never raised."""


def let_stand(chores: Iterable[Chore]) -> list[Remark]:
    """Returns the rules that a move broke, which the table has let stand."""
    return [chore.facts["refusal"] for chore in chores if chore.kind is Do.STOOD]


def remarks(position: Position, move: Move) -> list[Remark]:
    """Returns what a referee should know about a move that is legal in this position."""
    if isinstance(move, CatchUp):
        return [each.remark for each in oddities(apply(position, move).position)]
    if isinstance(move, ForceDraw) and move.card in box_cards(position) - cards_in_game(position):
        return [Remark("table.odd", "left-in", plant=move.card)]
    if isinstance(move, Build) and len(move.cities) > 1 and not move.via:
        paid = as_named(position, move).cost
        best = cheapest_order(position, move.player, move.cities, move.anew)
        if best.cost < paid:
            return [Remark("build.order", player=move.player, amount=paid, cities=best.cities, best=best.cost)]
    # Only a hybrid can hold fuel that another plant burns.
    if isinstance(move, Run) and any(position.cards[plant].is_hybrid for plant in position.players[move.player].plants):
        held, cards = position.players[move.player], position.cards
        burnt = fuel_burnt(position, move)
        fits = storage(cards, held.plants).holds(held.fuel)
        if fits and not burns_from_own_cards(cards, held.plants, held.fuel, move.plants, burnt):
            return [Remark("power.own-card", player=move.player, fuel=burnt, stock=held.fuel, plants=held.plants)]
    return []


def warnings(position: Position, move: Move) -> list[Remark]:
    """Returns warnings about what a legal move plainly wastes."""
    found = remarks(position, move)
    if isinstance(move, Buy):
        found += _left_dark(position, move)

    return found


def _left_dark(position: Position, move: Buy) -> list[Remark]:
    held, cards = position.players[move.player], position.cards
    powered = best_output(cards, held.plants, held.fuel.plus(move.fuel))
    if not knows_output(position, move.player):
        return []
    possible = len(baskets(position, move.player)) - 1
    # Before building, one more city is the least that anyone plans for.
    if powered >= min(possible, held.city_count + 1):
        return []
    return [Remark("advice.no-fuel", player=move.player, powered=powered, possible=possible)]


def earlier_players(position: Position, name: str) -> tuple[str, ...]:
    """Returns those who have yet to move in this phase, and whose turn comes before this player's."""
    return tuple(takewhile(name.__ne__, position.waiting))


def order_matters(position: Position, move: Buy | Build) -> tuple[str, ...]:
    """Returns those whose turn comes before this move's, and whose prices or spaces it could change."""
    earlier = earlier_players(position, move.player)
    if isinstance(move, Buy):
        tokens = [NO_FUEL.having(kind, 1) for kind, _ in move.fuel.named()]
        rooms = {name: storage(position.cards, position.players[name].plants) for name in earlier}
        return tuple(name for name, room in rooms.items() if any(map(room.holds, tokens)))

    def can_reach(name: str) -> bool:
        prices = next_houses(position, builder(position, name))
        return any(city in prices and prices[city].cost <= position.players[name].spendable for city in move.cities)

    return tuple(filter(can_reach, earlier))
