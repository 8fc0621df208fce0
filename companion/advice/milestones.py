"""Who can still start Step 2 or end the game in this round, by building."""

from typing import Literal

from msgspec import Struct

from companion.advice.ahead import to_fuel_turn
from companion.advice.finishes import HORIZON, may_build, plans
from companion.advice.pacing import Work
from companion.engine.guesses import ON_THE_MAP, of_kinds
from companion.engine.network import FAR
from companion.engine.position import Position

Goal = Literal["step2", "end"]
NEAR: dict[Goal, int] = {"step2": 2, "end": 4}
"""Cities. A player whose money is not known is named only if they lack no more than these."""


class Milestone(Struct, frozen=True):
    """The `players` have the money to reach the goal. Each of the `priced` can if they have that much."""

    goal: Goal
    players: tuple[str, ...]
    priced: tuple[tuple[str, int], ...]
    is_guess: bool


def _sizes(position: Position) -> dict[Goal, int]:
    """Gives the goals that lie ahead, the greater first."""
    terms = position.rules.terms
    sizes: dict[Goal, int] = {"end": terms.end_cities}
    if position.step == 1 and terms.has_steps and terms.cities_start_step2:
        sizes["step2"] = terms.step2_cities
    return {goal: size for goal, size in sizes.items() if size > position.most_cities}


def _price(position: Position, name: str, size: int, near: int) -> Work[int | None]:
    """Gives the cheapest way to that many cities, unless it is out of the player's reach."""
    player, is_known = position.players[name], position.knows_money(name)
    lacking = size - player.city_count
    if not may_build(position, name) or lacking > (HORIZON if is_known else near):
        return None
    own_turn = to_fuel_turn(position, name).position
    cash = own_turn.players[name].money if is_known else FAR - 1
    ladder = yield from plans(own_turn, name, cash, lacking)
    return next((plan.cost for plan in ladder if len(plan.quotes) >= lacking and plan.cost <= cash), None)


def milestone(position: Position) -> Work[Milestone | None]:
    """Gives the greater goal that somebody can reach, if they buy nothing more and nobody builds before them."""
    if "build" not in position.rules.flow.turns or any(player.unplaced for player in position.players.values()):
        return None
    for goal, size in _sizes(position).items():
        prices = {}
        for name in reversed(position.order):
            if (price := (yield from _price(position, name, size, NEAR[goal]))) is not None:
                prices[name] = price
        if prices:
            priced = [(name, price) for name, price in prices.items() if not position.knows_money(name)]
            return Milestone(
                goal,
                tuple(filter(position.knows_money, prices)),
                tuple(sorted(priced, key=lambda each: each[1])),
                bool(of_kinds(position.guessed, *ON_THE_MAP)),
            )
    return None
