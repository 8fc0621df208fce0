"""The expert: it takes the move after which its chance of winning, as the race has it, is greatest."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from companion.advice.ahead import to_fuel_turn
from companion.advice.bots.good import GoodPlayer
from companion.advice.bots.prospects import Means, Prospects
from companion.advice.bots.reasons import Choice, for_cities, for_passing, for_plant
from companion.advice.pacing import Work
from companion.advice.planner import Wishes
from companion.advice.plants import with_plant
from companion.advice.routes import Plan, next_houses, paced_ladder
from companion.engine.auction import can_open
from companion.engine.building import builder
from companion.engine.moves import CatchUp, Offer, SetTurn
from companion.engine.play import apply
from companion.engine.rounds import order_key

CONTEST = 3
"""What a second choice of plant is taken to cost over its minimum."""
ORDER_COST = 3
"""What it costs, in fuel and choice, to be one place further ahead in the order."""
ROOM = 0.5
BLOCK = 0.15
"""The share of its own next cities' price, and of its rivals', that it counts when it picks cities."""
DETOUR = 10
"""The most that it pays over the cheapest plan, for room or to block."""
FEW_CITIES = 4
"""With more new cities than this, it takes the cheapest."""


class ExpertPlayer(GoodPlayer):
    slow_turns = ("choose", "bid", "buy", "build")

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.position, self.name)

    def think(self) -> Work[Choice]:
        if self.due.kind in ("choose", "bid"):
            return (yield from self._auction())
        if self.due.kind in ("buy", "build"):
            yield from self.survey(self.name)
        return (yield from self._building()) if self.due.kind == "build" else self.choose()

    # The auction

    def _chance(self, hand: Means, price: int) -> float:
        return self.prospects.chance(hand._replace(money=hand.money - min(price, hand.money)))

    def _limit(self, plant: int, hands: Mapping[int, Means], without: float) -> Work[int]:
        """The highest price at which the plant beats both passing and the other plants. The bidding has no part in it."""
        otherwise = without
        for other in hands.keys() - {plant}:
            yield
            otherwise = max(otherwise, self._chance(hands[other], self.minimum(other) + CONTEST))
        low, high = self.minimum(plant) - 1, self.held.money
        while low < high:
            yield
            price = (low + high + 1) // 2
            low, high = (price, high) if self._chance(hands[plant], price) > otherwise else (low, price - 1)
        return low

    def _auction(self) -> Work[Choice]:
        position, name, prospects = self.position, self.name, self.prospects
        yield from prospects.watch_rivals()
        unsold = apply(position, CatchUp((SetTurn("auction", ()),))).position
        at_fuel = replace(position, fuel=to_fuel_turn(unsold, name).position.fuel)
        hands = {plant: prospects.hand(with_plant(at_fuel, name, plant)[0], name) for plant in can_open(position, name)}
        # Whoever has no plant yet is about to need one, whatever a round without might seem to promise.
        without = prospects.chance(prospects.hand(at_fuel, name)) if self.held.plants else -1
        if self.due.kind == "bid":
            plant = self.due.options[0]
            limit = (yield from self._limit(plant, hands, without)) if plant in hands else 0
            return self.bid_up_to(limit)
        chances = {}
        for plant, hand in hands.items():
            yield
            chances[plant] = self._chance(hand, self.minimum(plant))
        if self.due.may_pass and max(chances.values(), default=-1) <= without:
            return for_passing(position, name)
        plant = max(chances, key=chances.__getitem__)
        limit = max(self.minimum(plant), (yield from self._limit(plant, hands, without)))
        return for_plant(position, Offer(name, plant, self.minimum(plant)), plant, limit)

    # Building

    def _coming_places(self) -> dict[str, tuple[int, int]]:
        """What will decide each rival's place in the order, once they have built what they can power."""
        places = {}
        for name in self.prospects.rivals:
            hand, (cities, plant) = self.prospects.hand(self.position, name), order_key(self.position, name)
            powered = max(min(way.powers, cities + hand.affordable(way)) for way in hand.ways)
            places[name] = max(cities, powered), plant
        return places

    def _other_plans(self, cheapest: Plan) -> Work[list[Plan]]:
        """Finds other plans for the same number of cities, each of which includes a different city."""
        count, found = len(cheapest.cities), []
        nearest = sorted(
            next_houses(self.position, builder(self.position, self.name)).values(), key=lambda each: each.cost
        )
        budget = min(self.held.money, cheapest.cost + DETOUR)
        for first in nearest[:8] if self.held.cities else nearest:
            wishes = Wishes(include=frozenset([first.city]))
            plans = yield from paced_ladder(self.position, self.name, count, wishes, budget)
            found += [plan for plan in plans if len(plan.cities) == count]
        return found

    def _placed(self, cheapest: Plan) -> Work[Choice]:
        """Chooses among plans by their price, and by the room that they leave this player and the rivals."""
        position, name, territory = self.position, self.name, self.prospects.territory
        rivals = [rival for rival in self.prospects.rivals if position.players[rival].cities]
        picks = {city: rival for rival in rivals for city in territory.first_picks(rival, 2)}
        others = (yield from self._other_plans(cheapest)) if 0 < len(cheapest.cities) <= FEW_CITIES else []
        costs = {}
        for plan in dict.fromkeys((cheapest, *others)):
            yield
            theirs = sum(territory.room(rival, 3, taken=plan.cities) for rival in rivals)
            costs[plan] = plan.cost + ROOM * territory.room(name, 5, plan.cities, picks) - BLOCK * theirs
        plan = min(costs, key=costs.__getitem__)
        if plan.cost == cheapest.cost:
            return for_cities(position, name, plan)
        extra = plan.cost - cheapest.cost
        for city in (city for city in plan.cities if city in picks and city not in cheapest.cities):
            if wanted := next_houses(position, builder(position, picks[city])).get(city):
                return for_cities(
                    position, name, plan, "block", extra=extra, city=city, player=picks[city], price=wanted.cost
                )
        return for_cities(position, name, plan, "room", extra=extra)

    def _building(self) -> Work[Choice]:
        position, name, end = self.position, self.name, self.rules.terms.end_cities
        if last := (yield from self.last_houses()):
            return last
        yield from self.prospects.watch_rivals()
        hand, places, highest = self.prospects.hand(position, name), self._coming_places(), order_key(position, name)[1]
        minding, heedless = {}, {}
        for finish in (each for each in self.options if each.cities < end):
            yield
            built = hand._replace(ladder=[0], cities=finish.cities, money=finish.money)
            ahead = sum((finish.cities, highest) > place for place in places.values())
            minding[finish.plan] = self.prospects.chance(built, ORDER_COST * ahead)
            heedless[finish.plan] = self.prospects.chance(built)
        plan, bolder = (max(chances, key=chances.__getitem__) for chances in (minding, heedless))
        size, larger = ((hand.cities + len(each.cities), highest) for each in (plan, bolder))
        for rival in places:
            if size < order_key(position, rival) < larger:
                return for_cities(position, name, plan, "order", player=rival, more=larger[0] - size[0])
        return (yield from self._placed(plan))
