"""From a real position to the race: what this round still allows each player, and their chance of winning after it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import mean
from typing import NamedTuple

from companion.advice.bots.race import (
    MOST_ROUNDS,
    Assumptions,
    FinalScore,
    Holdings,
    PlantGroup,
    RivalScores,
    mark,
    project,
)
from companion.advice.bots.territory import Territory
from companion.advice.finishes import HORIZON, may_build
from companion.advice.fuel import baskets, may_buy_fuel
from companion.advice.pacing import Work
from companion.advice.plants import with_plant
from companion.components.fuel import FUELS, fuels_of
from companion.engine.ending import ends_this_round
from companion.engine.fuel_market import slot_prices
from companion.engine.income import income
from companion.engine.plant_market import on_offer
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import burnings, fuel_needed, output

TREND = 1.5
"""Rounds for which today's demand is taken to go on moving the prices."""
DEMAND = 0.85
"""The share of all plants that run in a round."""
DEAREST = 12.0
"""What a token is taken to cost once its market is empty."""
LINKS = 0.7
"""What connecting a city costs, over the board's middling link."""
LEFT_AFTER_BUILDING = 10
"""A guess at secret money."""


class RunOption(NamedTuple):
    """An output for this round, what its fuel costs, and the worth of the fuel that is then left."""

    powers: int
    cost: int
    left: float


class Means(NamedTuple):
    """What a player has for the rest of this round. `ladder` prices 0, 1, 2 ... new cities."""

    plants: tuple[int, ...]
    ways: Sequence[RunOption]
    ladder: Sequence[int]
    cities: int
    money: int

    def affordable(self, way: RunOption) -> int:
        return bisect_right(self.ladder, self.money - way.cost) - 1


class Prospects:
    def __init__(self, position: Position, name: str) -> None:
        self.position, self.name, rules = position, name, position.rules
        self.territory = Territory(position)
        link, houses = LINKS * self.territory.middling_link, rules.figures.house_prices
        in_sight = sorted(position.cards[plant].powers for plant in position.plants_in_market) or [1]
        self.course = Assumptions(
            payments=[income(position, name, count) for count in range(len(rules.figures.income))],
            end=rules.terms.end_cities,
            plant_limit=rules.terms.plant_limit,
            first_city=max(1.0, houses[0] + link),
            last_city=max(1.0, houses[-1] + link),
            plants_now=mean(in_sight[:6]),
        )
        self.later_prices: dict[str, list[float]] = {fuel: self._later_prices(fuel) for fuel in FUELS}
        for kind in {card.fuel for card in position.cards.values() if card.is_hybrid}:
            self.later_prices[kind] = sorted(price for fuel in fuels_of(kind) for price in self.later_prices[fuel])
        self._field: RivalScores | None = None

    def _later_prices(self, kind: str) -> list[float]:
        """The tokens that this player may expect to find, in the middle of a later round."""
        position, found = self.position, list[float]()
        needs = [fuel_needed(position.cards, position.players[name].plants) for name in self.rivals]
        shared = sum(count / len(mix) for need in needs for mix, count in need.shared if kind in mix)
        demand = DEMAND * (sum(need.own.of(kind) for need in needs) + shared) / len(position.fuel)
        for market, tracks in position.rules.figures.board.fuel.items():
            if kind in tracks:
                slots = slot_prices(position, market, kind)
                refill = tracks[kind].refill[len(position.rules.setup.players)][position.step - 1]
                stock = position.fuel[market].of(kind) + TREND * (refill - demand - 1) - demand / 2
                found += slots[len(slots) - max(0, min(len(slots), round(stock))) :]
        return [*sorted(found), *[max([DEAREST, *found])] * 20]

    @property
    def rivals(self) -> list[str]:
        return [name for name in self.position.order if name != self.name]

    def _works(self, plants: tuple[int, ...]) -> tuple[PlantGroup, ...]:
        found, used = [], Counter[str]()
        for card in (self.position.cards[plant] for plant in working(self.position, plants)):
            tokens = self.later_prices.get(card.fuel, [])[used[card.fuel] :][: card.burns]
            used[card.fuel] += card.burns
            found.append(PlantGroup(card.powers, sum(tokens)))
        return tuple(sorted(found))

    def _ways(self, position: Position, name: str) -> Iterator[RunOption]:
        held, cards = position.players[name], position.cards
        for basket in dict.fromkeys(baskets(position, name)):
            if may_buy_fuel(self.position, name) or not any(basket.fuel):
                stock = held.fuel.plus(basket.fuel)
                heaps = (stock.minus(burnt) for burnt in burnings(cards, basket.plants, stock))
                left = max(sum(sum(self.later_prices[kind][:count]) for kind, count in each.named()) for each in heaps)
                yield RunOption(output(cards, basket.plants), basket.cost, left)

    def hand(self, position: Position, name: str) -> Means:
        """Returns what the player has for the rest of the round in this position. Secret money is guessed."""
        held, builds = position.players[name], may_build(self.position, name)
        money = held.money
        if "money" in held.unknown:
            money = income(position, name, held.city_count) if builds else LEFT_AFTER_BUILDING
        ladder = [0, *accumulate(self.territory.next_prices(name, HORIZON if builds else 0))]
        return Means(held.plants, list(self._ways(position, name)), ladder, held.city_count, money)

    def _marks(self, hand: Means, rounds: int, handicap: float = 0) -> list[FinalScore]:
        """Returns the best final scores of a player who builds what they can power, and runs what pays best."""
        course, works, now, starts = self.course, self._works(hand.plants), FinalScore(0, hand.cities), []
        for way in (way for way in hand.ways if way.cost <= hand.money):
            count = max(0, min(hand.affordable(way), way.powers - hand.cities))
            spare = hand.money - way.cost - hand.ladder[count]
            # Half a city more, since whoever can afford the last city has surely reached it.
            reached = hand.cities + hand.affordable(way)
            now = max(now, FinalScore(mark(way.powers, reached, spare).powered, reached + 0.5))
            count = max(0, min(count, course.end - 1 - hand.cities))
            earned = course.income(min(way.powers, hand.cities + count)) + way.left - handicap
            starts.append(Holdings(hand.money - way.cost - hand.ladder[count] + earned, hand.cities + count, works))
        return [now, *project(course, max(starts, key=course.wealth), rounds)]

    def _rival_marks(self, name: str) -> list[FinalScore]:
        """Returns a rival's best final scores. A rival who has yet to buy a plant may take the strongest."""
        position = self.position
        hands = [hand := self.hand(position, name)]
        affordable = [plant for plant in on_offer(position) if plant <= hand.money]
        if position.phase == "auction" and name in position.waiting and affordable:
            plant = max(reversed(affordable), key=lambda plant: position.cards[plant].powers)
            hands.append(self.hand(with_plant(position, name, plant)[0], name)._replace(money=hand.money - plant))
        return [max(each) for each in zip(*(self._marks(each, MOST_ROUNDS) for each in hands), strict=True)]

    def watch_rivals(self) -> Work[None]:
        """Works out the rivals' prospects. Call it before `chance`."""
        marks = []
        for name in self.rivals:
            yield
            marks.append(self._rival_marks(name))
        self._field = RivalScores(self.course.end, marks, is_last=ends_this_round(self.position))

    def chance(self, hand: Means, handicap: float = 0) -> float:
        """Returns the chance of winning. The `handicap` is extra money that the next round will cost."""
        assert self._field
        return self._field.chance(self._marks(hand, len(self._field.rounds) - 1, handicap))
