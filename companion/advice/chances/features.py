"""The figures that the model is given about each player: their own, how they compare, and how far the game is."""

from math import tanh
from typing import NamedTuple

from companion.advice.chances.prospects import guessed_money, next_round, strong_plants, this_round
from companion.advice.chances.supplies import PlayerFuel, buying_order, supplies
from companion.advice.chances.territory import NEXT_CITIES, Territory
from companion.advice.finishes import may_build
from companion.advice.fuel import may_buy_fuel
from companion.engine.ending import ends_this_round
from companion.engine.other_cards import units_of
from companion.engine.position import Position

CITY_WORTH = 17
CAPACITY_WORTH = 9
RICH = 260
"""More money than this changes nothing, and would take the model where it has seen no games."""
NEXT_PLACE = slice(54, 57)
"""Where a row has the player's likely place in the next round's order, and the risk to their fuel that comes of it."""


class Race(NamedTuple):
    """The figures by which a player is compared with the rivals."""

    cities: int
    capacity: int
    wealth: float
    rounds_to_go: float
    score: float
    ending_score: float
    reach: float
    next_score: float
    next_reach: float
    next_place: tuple[int, int]
    next_at_risk: float


def _within(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def _own(
    position: Position,
    name: str,
    supply: PlayerFuel,
    prices: list[int],
    territory: Territory,
    market: tuple[list[tuple[int, int]], tuple[int, int]],
) -> tuple[list[float], Race]:
    held, cards, terms = position.players[name], position.cards, position.rules.terms
    end, cities, capacity = terms.end_cities, held.city_count, supply.burnings[-1][0]
    powers = sorted([cards[plant].powers for plant in held.plants if cards[plant].powers] + [0] * 4, reverse=True)
    weakest, second = (powers[max(0, min(len(powers), terms.plant_limit) - back)] for back in (1, 2))
    money = max(0, guessed_money(position, name, capacity))
    now = this_round(position, name, money, supply.runs, prices)
    offer, (coming, coming_price) = market
    later_prices = territory.later_prices(prices[now.cities - cities :])
    then = next_round(now, supply, later_prices, (max(0, coming - weakest), coming_price))
    chooses = position.phase == "auction" and name in position.waiting
    gain = max([max(0, power - weakest) for power, plant in offer if plant <= money], default=0) if chooses else 0
    cash = min(RICH, now.money + then.upkeep - then.fuel)
    profit = position.rules.figures.payment(min(capacity, now.cities + 2)) - then.upkeep
    to_go, lacking = max(0, end - now.cities), max(0, end - capacity)
    owed = sum(later_prices[:to_go]) + later_prices[-1] * max(0, to_go - NEXT_CITIES) + 1.4 * CAPACITY_WORTH * lacking
    rounds = _within((owed - cash) / max(30, (profit + position.rules.figures.payment(end) * 0.7) / 2), -1, 10)
    wealth = cash + CITY_WORTH * now.cities + CAPACITY_WORTH * min(capacity, end + 2) - then.upkeep
    highest = max(held.plants, default=0)
    figures = [
        # What the player has, and has yet to do in this round
        min(money, RICH),
        "money" in held.unknown,
        cities - end,
        chooses,
        gain,
        may_buy_fuel(position, name),
        may_build(position, name),
        # The plants
        _within(capacity - end, -end, 4),
        min(capacity, end + 3),
        weakest,
        second,
        powers[0],
        sum([power for power in powers if power >= 4]),
        sum([power for power in powers if power >= 5]),
        _within(capacity - weakest + max(weakest, 6) - end, -6, 3),
        _within(capacity - now.cities, -4, 0),
        _within(capacity - now.cities, 0, 8),
        sum([units_of(cards[plant]) for plant in held.plants]),
        supply.burnings[0][0],
        # Their fuel
        capacity - supply.runs[-1].output,
        _within(supply.slack, -2, 6),
        then.upkeep,
        then.upkeep - then.fuel,
        then.at_risk,
        supply.unrefilled,
        max(0, now.cities - supply.runs[-1].output) - max(0, now.cities - capacity),
        # Room to grow
        sum(later_prices[:2]),
        sum(later_prices[:5]),
        min(6, len(prices) - now.cities + cities),
        # The end of this round
        now.cities,
        now.cities - now.powered,
        position.rules.figures.payment(now.powered),
        cash,
        min(cash, 60),
        now.ending_score > 0,
        _within(now.reach - end, -4, 1),
        # The rounds after it
        profit,
        wealth,
        rounds,
        _within(then.score - end, -10, 4),
        then.score_with_plant - then.score,
        _within(then.reach - end, -8, 2),
    ]
    race = Race(
        now.cities, min(capacity, end + 4), wealth, rounds, now.score, now.ending_score, now.reach,
        then.score_with_plant, then.reach, (now.cities, highest),
        max(0.0, min(capacity, then.score) - capacity + then.at_risk),
    )  # fmt: skip
    return figures, race


def features(position: Position, territory: Territory) -> list[list[float]]:
    """Returns a row of figures for each player, in the order of play. There must be two players or more."""
    names, terms, market = position.order, position.rules.terms, strong_plants(position)
    fuel, prices, buyers = supplies(position), territory.next_prices(position), buying_order(position)
    rows, races = zip(
        *[_own(position, name, fuel[name], prices[name], territory, market) for name in names], strict=True
    )
    end, count, may_end = terms.end_cities, len(names), position.phase != "bureaucracy"
    ends = may_end and ends_this_round(position)
    rivals = [races[:at] + races[at + 1 :] for at in range(count)]
    bests = [Race._make(map(max, zip(*others, strict=True))) for others in rivals]
    # Whoever can end the game and come out ahead is likely to.
    threats = [
        0.0 if ends or not own.ending_score else 0.5 + 0.5 * tanh(2 * (own.ending_score - best.score + 0.1))
        for own, best in zip(races, bests, strict=True)
    ]
    soonest, reach = min([each.rounds_to_go for each in races]), max([each.reach for each in races])
    ends_next = 0.5 + 0.5 * tanh(0.6 * (max([each.next_reach for each in races]) - end))
    ends_now = 1.0 if ends else 0.5 + 0.5 * tanh(reach - end) if may_end else 0.0
    table = [
        1 / count,
        terms.plant_limit,
        position.step > 1,
        position.step > 2,
        _within(position.most_cities - terms.step2_cities, -4, 0),
        not may_end,
        ends,
        ends_now,
        ends_next,
        soonest,
        market[1][0],
    ]
    for at, (name, row, own, others, best) in enumerate(zip(names, rows, races, rivals, bests, strict=True)):
        lead = _within(own.score - best.score, -4, 4) if may_end else 0
        next_lead = _within(own.next_score - best.next_score, -5, 5)
        richer = _within(own.wealth - sum([each.wealth for each in others]) / (count - 1), -150, 150)
        place = sum([each.next_place < own.next_place for each in others]) / (count - 1)
        row += table
        row += [
            buyers.index(name) / (count - 1),
            place,
            place * own.next_at_risk,
            (0.3 + place) * own.next_at_risk * ends_next * (1 - ends_now),
            _within(own.cities - best.cities, -6, 6),
            _within(own.capacity - best.capacity, -8, 8),
            _within(own.wealth - best.wealth, -150, 150),
            richer,
            richer / (2 + max(0, soonest)),
            _within(own.rounds_to_go - min([each.rounds_to_go for each in others]), -3, 3),
            lead * ends_now,
            tanh(3 * lead) * ends_now,
            lead * ends,
            tanh(12 * lead) * ends,
            threats[at],
            max(threats[:at] + threats[at + 1 :]),
            next_lead,
            next_lead * ends_next * (1 - ends_now),
        ]
    return list(rows)
