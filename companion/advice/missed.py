"""Playing the turns that a table has made without the app, so that the end of every phase has its effects."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from companion.advice.ahead import (
    Ahead,
    after_sale,
    is_due,
    likely_purchase,
    likely_run,
    play_ahead,
    play_likely,
    scrapping,
    weakest,
)
from companion.advice.census import Census, census
from companion.advice.fuel import Basket, first_tokens
from companion.advice.last_round import is_ending
from companion.advice.remarks import let_stand
from companion.advice.routes import cheapest_order
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.auction import pass_out
from companion.engine.building import Quote, put_houses
from companion.engine.deck import STEP3
from companion.engine.facts import Do, Refusal
from companion.engine.memo import COMING_STEP
from companion.engine.own_turns import asks_for_city, own_turn
from companion.engine.play import apply
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.table import Outcome, Table

MOST_ROUNDS = 3
"""Of a longer stretch only the last rounds are played, since all that came before is guesswork."""


class Moment(NamedTuple):
    """A point in a game. With no `waiting` at all, the phase has just opened."""

    round: int
    phase: str
    waiting: tuple[str, ...] | None


class Missed:
    """The stretch from a position to a later moment. `said` is what the table has reported, by census id.

    Each player's new plant and houses are placed in their last turn for them. Their other turns get the likely answer.
    """

    def __init__(self, position: Position, goal: Moment, said: Census) -> None:
        self.goal, self.said, self.phases = goal, said, [str(phase) for phase in position.rules.flow.phases]
        self.touched: set[str] = set()
        """The ids of what the stretch may have changed."""
        self.unpriced: set[str] = set()
        """The players who paid something that cannot be worked out."""
        self.start = start = replace(position, round=max(position.round, goal.round - MOST_ROUNDS), bidding=None)
        if start.round > position.round:
            self.unpriced.update(position.order)
        self.auctions: set[int] = set()
        """The rounds in which an auction turn was missed."""
        self.ahead = Ahead(self._corrected(start))
        if goal != (position.round, position.phase, position.waiting):
            self.ahead = play_ahead(self.ahead, self._has_passed_goal, self._answer)
        self._note_effects()

    def _time(self, number: int, phase: str) -> tuple[int, int]:
        return number, self.phases.index(phase)

    def _has_passed_goal(self, now: Position) -> bool:
        return is_ending(now) or self._time(now.round, now.phase) > self._time(*self.goal[:2])

    def _moves_in(self, name: str, number: int, phase: str) -> bool:
        """Whether the player has had their turn in that phase, by the time of the goal."""
        if (number, phase) == self.goal[:2]:
            return self.goal.waiting is not None and name not in self.goal.waiting
        return self._time(number, phase) < self._time(*self.goal[:2])

    def _has_turn(self, now: Position, name: str, phase: str) -> bool:
        """Whether a turn of the player's in such a phase lies between this position and the goal."""
        if phase not in self.phases:
            return False
        is_ahead = self._time(0, phase) > self._time(0, now.phase) or (phase == now.phase and name in now.waiting)
        return self._moves_in(name, now.round + (not is_ahead), phase)

    def _plants(self, now: Position, name: str) -> tuple[int, ...]:
        said = self.said.get(f"plants:{name}")
        return said.plants if isinstance(said, m.SetPlants) else now.players[name].plants

    def _cities(self, now: Position, name: str) -> tuple[str, ...]:
        said = self.said.get(f"cities:{name}")
        return said.cities if isinstance(said, m.SetCities) else now.players[name].cities

    def _correct_houses(self, table: Table, name: str) -> None:
        """Puts the reported houses on the board, unpaid. Once building has begun, they count for this round."""
        player, cities = table.now.players[name], self._cities(table.now, name)
        added = [city for city in cities if city not in player.cities]
        is_this_round = self._time(0, table.now.phase) >= self._time(0, "building") and not player.unplaced
        more = len(cities) - len(player.cities) if is_this_round else 0
        new = added[: max(0, more)]
        table.update(name, cities=tuple(city for city in cities if city not in new), unplaced=0)
        put_houses(table, name, tuple(Quote(city, 0, 0, ()) for city in new))
        for rule in table.rules.having[Rule.house_taken_back]:
            for _ in range(-more):
                rule.house_taken_back(table)

    def _corrected(self, position: Position) -> Position:
        """The position with those of the table's reports that no missed turn explains."""
        table = Table(position)
        described = {each.number: each.plant for each in self.said.values() if isinstance(each, m.DescribePlant)}
        table.set(cards={**position.cards, **described})
        for name, player in ((name, position.players[name]) for name in position.order):
            is_scrapping = is_due(position, "scrap") and position.bought and position.bought[0] == name
            if f"plants:{name}" in self.said and not (is_scrapping or self._has_turn(position, name, "auction")):
                table.update(name, plants=self._plants(position, name), unknown=player.unknown - {"plants"})
            is_built = self._has_turn(position, name, "building") and is_played_in_full(position)
            if f"cities:{name}" in self.said and (player.unplaced or not is_built):
                self._correct_houses(table, name)
        return table.now

    def _auction_turn(self, now: Position, name: str) -> Outcome:
        self.auctions.add(now.round)
        plants = self._plants(now, name)
        gained = [plant for plant in plants if plant not in now.players[name].plants]
        table = Table(replace(now, due=None))
        if gained and self._moves_in(name, now.round + 1, "auction"):
            gained = gained[:-1]
        elif len(gained) != 1:
            table.update(name, plants=tuple(plant for plant in plants if plant not in gained[-1:]))
        if gained:
            self.unpriced.add(name)
            return after_sale(table.now, name, gained[-1])
        pass_out(table, m.Pass(name))
        return table.settle()

    def _scrap_turn(self, now: Position, due: Due) -> Outcome:
        gone = tuple(plant for plant in due.options if plant not in self._plants(now, due.players[0]))
        return apply(now, scrapping(now, due.players[0], weakest(now, gone or due.options)))

    def _fuel_turn(self, now: Position, name: str) -> Outcome:
        said = self.said.get(f"fuel:{name}")
        if isinstance(said, m.SetFuel) and not self._has_turn(now, name, "bureaucracy"):
            gained = Fuels(*(max(0, count) for count in said.fuel.minus(now.players[name].fuel)))
            for market in now.fuel:
                with suppress(Refusal):
                    return apply(now, replace(first_tokens(now, name, Basket(gained, market, 0, ())), anyway=True))
        return apply(now, replace(likely_purchase(now, name), anyway=True))

    def _building_turn(self, now: Position, name: str) -> Outcome:
        owned, cities = now.players[name].cities, self._cities(now, name)
        if self._moves_in(name, now.round + 1, "building"):
            return apply(now, m.Build(name, anyway=True))
        if set(owned) <= set(cities):
            with suppress(Refusal):
                plan = cheapest_order(now, name, [city for city in cities if city not in owned], anew=())
                return apply(now, replace(plan.move(name), anyway=True))
        self.unpriced.add(name)
        self._correct_houses(table := Table(now), name)
        return apply(table.now, m.Build(name, anyway=True))

    def _answer(self, now: Position) -> Outcome | None:
        due, is_last_phase = now.due, (now.round, now.phase) == self.goal[:2]
        assert due
        if due.kind == "scrap":
            return self._scrap_turn(now, due)
        if not due.players or asks_for_city(now):
            self.touched.add("market")
            return play_likely(now)
        name = next((name for name in now.waiting if self._moves_in(name, now.round, now.phase)), None)
        if name is None:
            return None
        self.touched.update((f"money:{name}", f"fuel:{name}") if due.kind in ("buy", "run") else (f"money:{name}",))
        if is_last_phase:
            # The catch-up itself ends this phase, if nobody is left to move in it.
            now = replace(now, agenda=())
        if due.kind in ("choose", "bid"):
            return self._auction_turn(now, name)
        if due.kind == "buy":
            return self._fuel_turn(now, name)
        if due.kind == "build":
            return self._building_turn(now, name)
        if due.kind == "run":
            return apply(now, likely_run(now, name))
        if own_turn(now):
            return play_likely(now)
        self.unpriced.update(now.order)
        return None if is_last_phase else apply(now, m.CatchUp((m.SetTurn(now.phase, ()),)))

    def _note_effects(self) -> None:
        """Notes what the turns may have changed besides the players' own pieces."""
        now, short = self.ahead.position, let_stand(self.ahead.chores)
        self.unpriced.update(each.facts["player"] for each in short if each.rule == "money.short")
        if any(id.startswith("fuel:") for id in self.touched):
            self.touched.update(id for id in census(now) if id.startswith(("fuel-market:", "neutral-fuel")))
        if any(job.kind is Do.ORDER for job in self.ahead.chores):
            self.touched.add("order")
        if self.touched:
            self.touched.update(f"memo:{memo.key}" for rule in now.rules.modules for memo in rule.memos)
        if "market" in self.touched:
            self.touched.add("neutral-plants")
            if STEP3 in self.start.deck.cards() or STEP3 in self.start.market:
                self.touched.update(("step", f"memo:{COMING_STEP.key}"))


def is_played_in_full(position: Position) -> bool:
    """Whether the building turns of this game are ones that can be played from a list of cities."""
    return "build" in position.rules.flow.turns
