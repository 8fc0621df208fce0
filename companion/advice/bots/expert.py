"""The expert: it takes the move after which the model gives it the best chance of winning."""

from functools import cached_property

from companion.advice.bots.expert_reasons import for_building, for_detour, for_this_round, why_stock
from companion.advice.bots.good import GoodPlayer
from companion.advice.bots.reasons import Choice, because, for_cities, for_fuel, for_passing, for_plant
from companion.advice.chances import Estimator
from companion.advice.last_round import ending
from companion.advice.pacing import Work
from companion.advice.routes import Plan
from companion.advice.weighing import Option, Scales, best
from companion.engine.ending import ends_this_round
from companion.engine.moves import Offer

FEW_CITIES = 3
"""With more new cities than this, it takes the cheapest."""


class ExpertPlayer(GoodPlayer):
    slow_turns = ("choose", "bid", "buy", "build")
    boldness = 0.5
    """The share that it bids of what a plant seems worth over its minimum. The rest allows for the model's errors."""

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.position, self.name, Estimator(self.rules))

    def think(self) -> Work[Choice]:
        turns = {"choose": self._choosing, "bid": self._bidding, "buy": self._buying, "build": self._building}
        return (yield from turns[self.due.kind]()) if self.due.kind in turns else self.choose()

    def highest_bid(self, plant: int) -> Work[int]:
        """Returns the most that it bids for the plant, or 0 if the plant is not worth its minimum."""
        scales = self.scales
        if plant not in scales.plants:
            return 0
        otherwise = yield from scales.instead_of(plant)
        over = (yield from scales.worth(plant, otherwise.odds)) - scales.plants[plant]
        return scales.plants[plant] + int(self.boldness * over) if over >= 0 else 0

    def _bidding(self) -> Work[Choice]:
        choice = self.bid_up_to((yield from self.highest_bid(plant := self.due.options[0])))
        if choice.why not in ("too-dear", "unwanted"):
            return choice
        other = (yield from self.scales.instead_of(plant)).choice
        return choice.noting("rather-money") if other is None else choice.noting("rather-plant", other=other)

    def _choosing(self) -> Work[Choice]:
        position, name, scales = self.position, self.name, self.scales
        options = yield from scales.plants_at(0)
        if self.due.may_pass and (not options or best(options).odds <= scales.without_plant):
            return for_passing(position, name)
        odds, plant = best(options)
        move = Offer(name, plant, minimum := scales.plants[plant])
        if odds <= scales.without_plant:
            return because(move, "must-buy")
        limit = (yield from self.highest_bid(plant)) if len(position.waiting) > 1 else minimum
        return for_plant(position, move, plant, max(minimum, limit))

    def _buying(self) -> Work[Choice]:
        needed, (_, bought) = yield from self.scales.best_fuel()
        needed = for_this_round(self.scales, needed, bought)
        return for_fuel(self.position, self.name, needed, bought, why_stock(self.position, self.name, needed, bought))

    def _building(self) -> Work[Choice]:
        position, name, end = self.position, self.name, self.rules.terms.end_cities
        finishes = yield from self.survey(name)
        if ends_this_round(position):
            return self._build(max(finishes, key=lambda each: each.score), "last-round")
        options = yield from self.scales.weigh_plans(self.scales.going_on(finishes))
        if enough := [each for each in finishes if each.cities >= end]:
            finish = max(enough, key=lambda each: each.score)
            outcome = yield from ending(position, finish.plan.move(name))
            if outcome and outcome.result == "wins":
                return self._build(finish, "end")
            if self._deadlocked():
                return self._build(finish, "deadlock")
            if outcome and outcome.result != "loses" and self.scales.after(finish.plan.move(name)) > best(options).odds:
                return self._build(finish, "end-likely")
        cheapest = best(options)
        choice = (yield from self._placed(cheapest)) if 0 < len(cheapest.choice.cities) <= FEW_CITIES else None
        return for_building(self.scales, choice or for_cities(position, name, cheapest.choice), options)

    def _placed(self, cheapest: Option[Plan]) -> Work[Choice | None]:
        """Returns other cities than the cheapest, if some leave better odds for a reason that can be named."""
        options = yield from self.scales.weigh_plans((yield from self.scales.other_plans(cheapest.choice)))
        for odds, plan in sorted(options, key=lambda each: -each.odds):
            yield
            if odds > cheapest.odds and (choice := for_detour(self.scales, plan, cheapest.choice)):
                return choice
        return None
