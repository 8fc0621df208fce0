"""The expert's look ahead: each player's money, plants and cities, played on in outline to the end of the game.

Cities and outputs may be fractions here, so that every Elektro counts. These are guesses, and price no real move.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp
from typing import NamedTuple

MOST_ROUNDS = 14
PLANT_GROWTH = 0.5
"""Cities by which the plants on offer improve in a round."""
BEST_PLANT = 5.6
"""The output that one can count on getting late in the game."""
PLANT_PRICE = 7.0
PLANT_FUEL = 1.8
"""For each city that a plant of a later round powers."""
CAPACITY_WORTH = 9.0
"""Of one city of capacity, when two ways through the same rounds are compared."""
TIE_MONEY = 120.0
"""Spare money that counts for half a powered city at the end."""
DOUBT = 0.6
DOUBT_GROWTH = 0.35
"""Cities by which a lead is uncertain now, and with each further round."""


class PlantGroup(NamedTuple):
    """A plant, or several that run together."""

    powers: float
    fuel: float


class Holdings(NamedTuple):
    """A player before an auction."""

    money: float
    cities: float
    plants: tuple[PlantGroup, ...]


class FinalScore(NamedTuple):
    """The most that a player could show if the game ended in a given round."""

    powered: float
    cities: float


class Assumptions(NamedTuple):
    """What is taken to hold for everyone in the rounds to come."""

    payments: Sequence[int]
    end: int
    plant_limit: int
    first_city: float
    last_city: float
    plants_now: float

    def income(self, powered: float) -> float:
        whole = int(powered)
        if whole >= len(self.payments) - 1:
            return self.payments[-1]
        return self.payments[whole] + (powered - whole) * (self.payments[whole + 1] - self.payments[whole])

    def city_price(self, cities: float) -> float:
        return self.first_city + (self.last_city - self.first_city) * cities / self.end

    def wealth(self, racer: Holdings) -> float:
        capacity = sum([plant.powers for plant in racer.plants])
        return racer.money + racer.cities * self.city_price(racer.cities / 2) + CAPACITY_WORTH * capacity


@lru_cache(maxsize=4096)
def _runs(plants: tuple[PlantGroup, ...]) -> list[PlantGroup]:
    """Returns the output and fuel cost of running all the plants, and of leaving out each one that burns fuel."""
    whole = PlantGroup(sum([plant.powers for plant in plants]), sum([plant.fuel for plant in plants]))
    return [whole, *(PlantGroup(whole.powers - each.powers, whole.fuel - each.fuel) for each in plants if each.fuel)]


def mark(powers: float, cities: float, spare: float) -> FinalScore:
    """Returns the score for this output and these cities. The `spare` money adds a fraction, which breaks ties."""
    return FinalScore(min(powers, cities) + spare / (spare + TIE_MONEY), cities)


def _play_round(course: Assumptions, racer: Holdings) -> tuple[FinalScore, Holdings]:
    price, best, after, most = course.city_price(racer.cities + 1.5), FinalScore(0, racer.cities), racer, -1.0
    for powers, fuel in _runs(racer.plants):
        if fuel <= racer.money:
            reach = racer.cities + (racer.money - fuel) / price
            best = max(best, mark(powers, reach, max(0.0, reach - max(powers, racer.cities)) * price))
            cities = max(racer.cities, min(powers, reach, course.end - 1))
            gain = course.income(min(powers, cities)) - fuel
            if gain > most:
                most, after = gain, Holdings(racer.money + gain - (cities - racer.cities) * price, cities, racer.plants)
    return best, after


def _with_later_plant(course: Assumptions, racer: Holdings, ahead: int) -> Holdings | None:
    powers = min(BEST_PLANT, course.plants_now + PLANT_GROWTH * ahead)
    kept = racer.plants[1:] if len(racer.plants) >= course.plant_limit else racer.plants
    if PLANT_PRICE * powers > racer.money or (kept is not racer.plants and racer.plants[0].powers >= powers):
        return None
    plants = tuple(sorted((*kept, PlantGroup(powers, PLANT_FUEL * powers))))
    return Holdings(racer.money - PLANT_PRICE * powers, racer.cities, plants)


def project(course: Assumptions, start: Holdings, rounds: int) -> list[FinalScore]:
    """Returns the best final score for each later round, following the richest way to each number of plants bought."""
    racers, marks = {0: start}, []
    for ahead in range(1, rounds + 1):
        best, following = FinalScore(0, 0), dict[int, Holdings]()
        for bought, racer in racers.items():
            for count, each in ((bought, racer), (bought + 1, _with_later_plant(course, racer, ahead))):
                if each:
                    reached, after = _play_round(course, each)
                    best = max(best, reached)
                    if count not in following or course.wealth(after) > course.wealth(following[count]):
                        following[count] = after
        racers = following
        marks.append(best)
    return marks


def _likely(lead: float, doubt: float) -> float:
    return 1 / (1 + exp(min(60, -lead / doubt)))


class RivalScores:
    """The rivals' best final scores, round by round, until one of them has surely ended the game."""

    def __init__(self, end: int, rivals: Iterable[Sequence[FinalScore]], *, is_last: bool = False) -> None:
        """With `is_last`, the game ends in this round whatever anybody builds."""
        self.end = end
        self.rounds: list[tuple[float, float]] = []
        """The most that a rival powers, and the chance that one of them ends the game."""
        going_on = 1.0
        for ahead, marks in enumerate(zip(*rivals, strict=True)):
            best, doubt = max(each.powered for each in marks), DOUBT + DOUBT_GROWTH * ahead
            chances = (self._can_end(each, ahead) * _likely(each.powered - best + 1, doubt) for each in marks)
            ends = 1.0 if is_last else max(chances)
            self.rounds.append((best, ends))
            going_on *= 1 - ends
            if going_on < 0.08:
                break

    def _can_end(self, each: FinalScore, ahead: int) -> float:
        return _likely(each.cities - self.end, 0.15 + DOUBT_GROWTH * ahead)

    def chance(self, marks: Sequence[FinalScore]) -> float:
        """Returns the chance of winning, for a player who ends the game only when ahead."""
        won, going_on, leads = 0.0, 1.0, 0.0
        for ahead, (own, (best, ends)) in enumerate(zip(marks, self.rounds, strict=True)):
            leads = _likely(own.powered - best, DOUBT + DOUBT_GROWTH * ahead)
            wins = leads * self._can_end(own, ahead)
            won += going_on * (ends * leads + (1 - ends) * wins)
            going_on *= (1 - ends) * (1 - wins)
        return won + going_on * leads
