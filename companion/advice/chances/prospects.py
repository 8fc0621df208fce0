"""What one player's money, plants and cities can come to in this round and the next. These are estimates."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from companion.advice.chances.supplies import PlayerFuel, PricedRun, cheapest_runs
from companion.advice.finishes import may_build
from companion.advice.fuel import may_buy_fuel
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.income import income
from companion.engine.plant_market import on_offer
from companion.engine.position import Position

TIE_MONEY = 60
"""Spare money that counts for half a powered city, in a final score."""
STORED_TOKEN = 3
"""What it is taken to cost to burn a token that is already in store."""
USUAL_CHANGE = 18
"""What a player whose money is secret is taken to have left after building."""


class ThisRound(NamedTuple):
    score: float
    """The most cities that could be powered if the game ended now, and a fraction for the money then left."""
    ending_score: float
    """The same for a player who builds enough to end the game, or 0 if they cannot."""
    reach: float
    """The cities that the money pays for, beside the fuel. A city that is partly paid for counts as a fraction."""
    cities: int
    """This and the rest hold after a round in which the game goes on."""
    powered: int
    money: int
    stock: Fuels


class ComingRound(NamedTuple):
    score: float
    score_with_plant: float
    reach: float
    fuel: int
    upkeep: int
    """The price of one run's fuel with nothing in store."""
    at_risk: int
    """The output that is lost if the others buy their fuel first."""


def guessed_money(position: Position, name: str, capacity: int) -> int:
    """Returns the player's money, or what players usually have at this point if it is secret."""
    held = position.players[name]
    if "money" not in held.unknown:
        return int(held.money) - held.owes
    has_bought = position.phase != "auction" or name not in position.waiting
    if position.round == 1 and may_build(position, name):
        return max(0, position.rules.terms.money - sum(held.plants) - (0 if may_buy_fuel(position, name) else 5))
    earned = income(position, name, min(held.city_count, capacity))
    if may_build(position, name):
        return USUAL_CHANGE + round(earned * (1 - 0.2 * has_bought - 0.15 * (not may_buy_fuel(position, name))))
    return USUAL_CHANGE + (earned if position.phase == "bureaucracy" and name not in position.waiting else 0)


def _new_cities(ladder: Sequence[float], money: float) -> float:
    """Returns how many cities the money pays for, where `ladder` has the price of 0, 1, 2 ... of them."""
    whole = bisect_right(ladder, money) - 1
    if not 0 <= whole < len(ladder) - 1:
        return max(0, whole)
    return whole + (money - ladder[whole]) / (ladder[whole + 1] - ladder[whole])


def _score(powered: float, spare: float) -> float:
    return powered + spare / (spare + TIE_MONEY)


def this_round(
    position: Position, name: str, money: int, runs: Sequence[PricedRun], prices: Sequence[int]
) -> ThisRound:
    """Supposes that the player builds what they can power, and runs what pays best."""
    held, end = position.players[name], position.rules.terms.end_cities
    cities, in_store = held.city_count, held.fuel
    if position.phase == "bureaucracy" and name not in position.waiting:
        return ThisRound(0, 0, cities, cities, min(cities, runs[-1].output), money, in_store)
    ladder = [0, *accumulate(prices)] if may_build(position, name) else [0]
    score = ending = reach = 0.0
    choices = []
    for run in runs:
        if (cash := money - run.cost) < 0:
            continue
        affordable = _new_cities(ladder, cash)
        count = max(0, min(int(affordable), run.output - cities))
        if (reached := _score(min(run.output, cities + count), cash - ladder[count])) >= score:
            score, reach = reached, cities + affordable
        if cities + int(affordable) >= end:
            ending = max(ending, _score(min(run.output, cities + count), cash - ladder[max(count, end - cities)]))
        count = max(0, min(count, end - 1 - cities))
        earned = income(position, name, min(run.output, cities + count))
        choices.append((earned - run.cost - STORED_TOKEN * sum(map(min, run.burnt, in_store)), count, earned, run))
    _, count, earned, run = max(choices)
    stock = Fuels._make([count if count > 0 else 0 for count in in_store.minus(run.burnt)])
    money += earned - run.cost - ladder[count]
    return ThisRound(score, ending, reach, cities + count, min(run.output, cities + count), money, stock)


def _best_score(runs: Sequence[tuple[int, float]], ladder: Sequence[float], cities: int, money: float) -> float:
    best = 0.0
    for power, cost in runs:
        if cost <= money:
            spare = money - cost - ladder[max(0, min(len(ladder) - 1, power - cities))]
            reached = _score(min(power, cities + len(ladder) - 1), spare) if spare >= 0 else None
            best = max(best, cities + _new_cities(ladder, money - cost) if reached is None else reached)
    return best


def next_round(now: ThisRound, supply: PlayerFuel, prices: Sequence[float], plant: tuple[int, int]) -> ComingRound:
    """Estimates the player's next round. `plant` is the capacity that a new plant may add, and its price."""
    ladder, (gain, price) = [0, *accumulate(prices)], plant
    runs = [(run.output, run.cost) for run in cheapest_runs(supply.burnings, now.stock, [supply.later])]
    most, fuel = runs[-1]
    full = [each for each in supply.burnings if each[0] == most]
    upkeep = cheapest_runs(full, NO_FUEL, [supply.later])[0].cost if any(now.stock) else fuel
    surely = next(
        power
        for power, _, needs in reversed(supply.burnings)
        if all(count <= now.stock[kind] + supply.surely_later[kind] for kind, count in needs)
    )
    score = _best_score(runs[-3:], ladder, now.cities, now.money) or _best_score(runs, ladder, now.cities, now.money)
    with_plant = _best_score([(most + gain, fuel + gain)], ladder, now.cities, now.money - price)
    reach = now.cities + _new_cities(ladder, now.money - fuel)
    return ComingRound(score, max(score, with_plant), reach, fuel, upkeep, supply.burnings[-1][0] - surely)


def strong_plants(position: Position) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Returns the output and number of each plant on offer, and of one that a later auction is likely to bring."""
    cards = position.cards
    in_sight = sorted([(cards[plant].powers, plant) for plant in position.plants_in_market[:6]]) or [(0, 0)]
    return [(cards[plant].powers, plant) for plant in on_offer(position)], in_sight[-2:][0]
