"""Who can start Step 2 or end the game in this round, and who would then win."""

from collections.abc import Sequence

from msgspec import Struct

from companion.advice.ahead import is_due, play_ahead, to_fuel_turn, to_next_choice
from companion.advice.finishes import HORIZON, best_finish, may_build, plans
from companion.advice.fuel import first_tokens, knows_output
from companion.advice.pacing import Work
from companion.advice.routes import Plan
from companion.engine.network import FAR
from companion.engine.play import apply
from companion.engine.position import Position, Standing


class Prospect(Struct, frozen=True):
    """One player's chances in this round, with the plants that they own now. What is unknown is None.

    The costs are None where the board has no room for that size, and 0 where it is reached already.
    """

    player: str
    step2_cost: int | None
    end_cost: int | None
    cash: int | None
    powered: int | None
    money: int | None
    """What is left after powering that many."""
    standings: tuple[Standing, ...]
    """The result if this player ends the game, and each of the others in turn powers all that they can."""


def best_alone(position: Position, name: str) -> Work[tuple[int | None, int | None]]:
    """The most cities that the player can power in this round if nobody else builds, and the most money left."""
    own_turn = to_fuel_turn(position, name).position
    is_counted = "money" not in position.players[name].unknown
    is_placed = not any(player.unplaced for player in position.players.values())
    if not knows_output(own_turn, name) or (may_build(own_turn, name) and not (is_counted and is_placed)):
        return None, position.players[name].money if is_counted and not may_build(own_turn, name) else None
    finish = yield from best_finish(own_turn, name)
    assert finish
    return finish.powered, finish.money if is_counted else None


def _played_out(position: Position, ender: str) -> Work[tuple[Standing, ...]]:
    """The standings if this player ends the game in this round. There are none if they cannot."""
    number, end = position.round, position.rules.terms.end_cities

    def needs_choice(now: Position) -> bool:
        return is_due(now, "buy", "build") or now.round != number

    while (position := play_ahead(position, needs_choice).position).due and position.round == number:
        name = position.due.players[0]
        if (finish := (yield from best_finish(position, name, end if name == ender else 0))) is None:
            return ()
        is_buying = position.due.kind == "buy"
        move = first_tokens(position, name, finish.basket) if is_buying else finish.plan.move(name)
        position = apply(position, move).position
    return position.standings


def _cost(ladder: Sequence[Plan], more: int) -> int | None:
    return next((plan.cost for plan in ladder if len(plan.quotes) >= more), None)


def _prospect(position: Position, name: str) -> Work[Prospect]:
    terms, player = position.rules.terms, position.players[name]
    wanted = [size - player.city_count for size in (terms.step2_cities, terms.end_cities)]
    most = max([0, *(count for count in wanted if count <= HORIZON)])
    ladder = yield from plans(to_fuel_turn(position, name).position, name, FAR - 1, most)
    step2_cost, end_cost = (_cost(ladder, count) for count in wanted)
    powered, money = yield from best_alone(position, name)
    is_known = all(knows_output(position, each) and not position.players[each].unknown for each in position.order)
    can_end = is_known and end_cost is not None and end_cost <= player.money
    standings = (yield from _played_out(position, name)) if can_end else ()
    cash = None if "money" in player.unknown else player.money
    return Prospect(name, step2_cost, end_cost, cash, powered, money, standings)


def forecast(position: Position) -> Work[list[Prospect]]:
    """Each player's prospect, in order. In bureaucracy it is for the next round."""
    position, prospects = to_next_choice(position).position, []
    for name in position.order:
        prospects.append((yield from _prospect(position, name)))
    return prospects
