"""Playing the turns that a table has made without the app, so that the end of every phase has its effects."""

from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.advice.ahead import (
    Ahead,
    is_due,
    likely_purchase,
    likely_run,
    play_ahead,
    play_likely,
    scrapping,
    suppose,
    weakest,
)
from companion.advice.burnt import purchase_for_run, purchase_leaving, run_leaving
from companion.advice.census import Census, census
from companion.advice.fuel import Basket, first_tokens
from companion.advice.last_round import is_ending
from companion.advice.remarks import let_stand
from companion.advice.routes import cheapest_order
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.facts import Do, Refusal
from companion.engine.guesses import DECK, of_kinds, track_ids, without_marks
from companion.engine.memo import COMING_STEP, Memo
from companion.engine.outcome import Outcome
from companion.engine.own_turns import asks_for_city, own_turn
from companion.engine.play import apply
from companion.engine.position import Due, Position
from companion.engine.rule import Rule

MOST_ROUNDS = 3
"""Of a longer stretch only the last rounds are played, since all that came before is guesswork."""


_CHANGED_IN = {
    "auction": ("plants", "fuel", "tableau", "workers"),
    "fuel": ("fuel", "workers"),
    "building": ("cities", "sites", "workers"),
    "bureaucracy": ("fuel", "tableau", "workers"),
}
"""The kinds of figure, besides money, that a player's turn in each phase can change."""


class GameTime(NamedTuple):
    """A point in a game. With no `waiting` at all, the phase has just opened."""

    round: int
    phase: str
    waiting: tuple[str, ...] | None


def finishes_purchase(position: Position, said: Census) -> bool:
    """Whether the table has reported what follows a purchase, while the app still waits for its scrap or its draw."""
    due, neutral = position.due, said.get("neutral-plants")
    if not due or position.phase != "auction" or "market" not in said:
        return False
    if due.kind == "scrap":
        return f"plants:{due.players[0]}" in said
    return due.kind == "draw" and neutral not in (None, census(position).get("neutral-plants"))


class Missed:
    """The stretch from a position to a later moment. `said` is what the table has reported, by census id.

    Each player's new plant and houses are placed in their last turn for them. Their other turns get the likely answer.
    """

    def __init__(self, position: Position, goal: GameTime, said: Census) -> None:
        self.goal, self.said, self.phases = goal, said, [str(phase) for phase in position.rules.flow.phases]
        self.touched: set[str] = set()
        """The ids of what the stretch may have changed."""
        self.unpriced: set[str] = set()
        """The players who paid something that cannot be worked out."""
        self.face_values = Counter[str]()
        """The sum of the numbers of the plants that each player has bought. Their price is not known."""
        first_round = max(position.round, goal.round - MOST_ROUNDS)
        self.start = start = suppose(without_marks(position), m.SetRound(first_round))
        if start.round > position.round:
            self.unpriced.update(position.order)
        self.auctions: set[int] = set()
        """The rounds in which an auction turn was missed."""
        self.ahead = Ahead(self._corrected(start))
        has_tokens = any(self._has_more_tokens(start, name) for name in start.waiting)
        self.has_turns = (
            has_tokens
            or finishes_purchase(position, said)
            or goal != (position.round, position.phase, position.waiting)
        )
        if self.has_turns:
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

    def _may_have_bought(self, name: str) -> bool:
        """Whether the player can have bought in the goal's phase, although they are still waiting in it."""
        terms = self.start.rules.terms
        goes_round = {"auction": terms.buyer_may_stay, "fuel": bool(terms.tokens_a_turn)}.get(self.goal.phase, False)
        return goes_round and name in (self.goal.waiting or ())

    def _fuel_gained(self, now: Position, name: str) -> Fuels | None:
        """Returns the fuel that the table has reported for the player, less what they have so far."""
        said = self.said.get(f"fuel:{name}")
        if not isinstance(said, m.SetFuel) or self._has_turn(now, name, "bureaucracy"):
            return None
        return Fuels(*(max(0, count) for count in said.fuel.minus(now.players[name].fuel)))

    def _fuel_left(self, now: Position, name: str) -> Fuels | None:
        """Returns the fuel that the table has reported for the player, if that is what this round's run has left."""
        said, following = self.said.get(f"fuel:{name}"), now.round + 1
        if not isinstance(said, m.SetFuel) or now.players[name].unknown - {"money"}:
            return None
        buys_again = self._moves_in(name, following, "fuel") or (
            self.goal[:2] == (following, "fuel") and self._may_have_bought(name)
        )
        return said.fuel if self._moves_in(name, now.round, "bureaucracy") and not buys_again else None

    def _has_more_tokens(self, now: Position, name: str) -> bool:
        is_buying = (now.round, now.phase) == (self.goal.round, "fuel") and self._may_have_bought(name)
        return is_buying and any(self._fuel_gained(now, name) or ())

    def _plants(self, now: Position, name: str) -> tuple[int, ...]:
        said = self.said.get(f"plants:{name}")
        return said.plants if isinstance(said, m.SetPlants) else now.players[name].plants

    def _cities(self, now: Position, name: str) -> tuple[str, ...]:
        said = self.said.get(f"cities:{name}")
        return said.cities if isinstance(said, m.SetCities) else now.players[name].cities

    def _with_houses(self, now: Position, name: str) -> Position:
        """Returns the position with the reported houses, unpaid. Once building has begun, they count for this round."""
        player, cities = now.players[name], self._cities(now, name)
        added = tuple(city for city in cities if city not in player.cities)
        is_this_round = self._time(0, now.phase) >= self._time(0, "building") and not player.unplaced
        more = len(cities) - len(player.cities) if is_this_round else 0
        new = added[: max(0, more)]
        earlier = suppose(now, m.SetCities(name, tuple(city for city in cities if city not in new)))
        return apply(earlier, m.SupposeHouses(name, new, taken_back=max(0, -more))).position

    def _corrected(self, position: Position) -> Position:
        """Returns the position with those of the table's reports that no missed turn explains."""
        now = suppose(position, *(each for each in self.said.values() if isinstance(each, m.DescribePlant)))
        for name in position.order:
            is_scrapping = is_due(position, "scrap") and position.bought and position.bought[0] == name
            if f"plants:{name}" in self.said and not (is_scrapping or self._has_turn(position, name, "auction")):
                now = suppose(now, self.said[f"plants:{name}"])
            is_built = self._has_turn(position, name, "building") and is_played_in_full(position)
            if f"cities:{name}" in self.said and (position.players[name].unplaced or not is_built):
                now = self._with_houses(now, name)
        return now

    def _auction_turn(self, now: Position, name: str) -> Outcome:
        self.auctions.add(now.round)
        plants = self._plants(now, name)
        gained = [plant for plant in plants if plant not in now.players[name].plants]
        if gained and self._moves_in(name, now.round + 1, "auction"):
            gained = gained[:-1]
        elif len(gained) != 1 and f"plants:{name}" in self.said:
            now = suppose(now, m.SetPlants(name, tuple(plant for plant in plants if plant not in gained[-1:])))
        if gained:
            self.unpriced.add(name)
            self.face_values[name] += gained[-1]
        return apply(now, m.SupposeSale(name, gained[-1] if gained else None))

    def _scrap_turn(self, now: Position, due: Due) -> Outcome:
        gone = tuple(plant for plant in due.options if plant not in self._plants(now, due.players[0]))
        return apply(now, scrapping(now, due.players[0], weakest(now, gone or due.options)))

    def _fuel_turn(self, now: Position, name: str) -> Outcome:
        if (gained := self._fuel_gained(now, name)) is not None:
            for market in now.fuel:
                with suppress(Refusal):
                    return apply(now, replace(first_tokens(now, name, Basket(gained, market, 0, ())), anyway=True))
        if self._moves_in(name, now.round, "bureaucracy") and not now.players[name].unknown - {"money"}:
            # The run that the fuel is for comes after the building.
            cities, left = self.said.get(f"cities:{name}"), self._fuel_left(now, name)
            built = suppose(now, cities) if cities else now
            basket = (left is not None and purchase_leaving(built, name, left)) or purchase_for_run(built, name)
            with suppress(Refusal):
                return apply(now, replace(first_tokens(now, name, basket), anyway=True))
        return apply(now, replace(likely_purchase(now, name), anyway=True))

    def _run_turn(self, now: Position, name: str) -> Outcome:
        left = self._fuel_left(now, name)
        if left is not None and (run := run_leaving(now, name, left)):
            with suppress(Refusal):
                return apply(now, run)
        return apply(now, likely_run(now, name))

    def _building_turn(self, now: Position, name: str) -> Outcome:
        owned, cities = now.players[name].cities, self._cities(now, name)
        if self._moves_in(name, now.round + 1, "building"):
            return apply(now, m.Build(name, anyway=True))
        if set(owned) <= set(cities):
            with suppress(Refusal):
                plan = cheapest_order(now, name, [city for city in cities if city not in owned], anew=())
                return apply(now, replace(plan.move(name), anyway=True))
        self.unpriced.add(name)
        return apply(self._with_houses(now, name), m.Build(name, anyway=True))

    def _may_change_market(self, name: str) -> bool:
        """Whether the player's new houses can have changed the market, by Step 2 or by outgrowing a plant."""
        is_said = f"cities:{name}" in self.said
        return not is_said and (self.start.step == 1 or bool(self.start.rules.having[Rule.plant_must_leave]))

    def _touch(self, name: str, phase: str) -> None:
        self.touched.update(f"{kind}:{name}" for kind in ("money", *_CHANGED_IN[phase]))
        if phase in ("fuel", "bureaucracy"):
            self.touched.update(track_ids(self.start), ["neutral-fuel"])
        if phase == "auction" or (phase == "building" and self._may_change_market(name)):
            self.touched.add("market")

    def _answer(self, now: Position) -> Outcome | None:
        due, is_last_phase = now.due, (now.round, now.phase) == self.goal[:2]
        assert due
        if due.kind == "scrap":
            self.touched.update(f"{kind}:{due.players[0]}" for kind in ("plants", "fuel"))
            return self._scrap_turn(now, due)
        if not due.players or asks_for_city(now):
            self.touched.add("market")
            return play_likely(now)
        movers = (
            name
            for name in now.waiting
            if self._moves_in(name, now.round, now.phase) or self._has_more_tokens(now, name)
        )
        if (name := next(movers, None)) is None:
            return None
        self._touch(name, now.phase)
        if is_last_phase:
            # The catch-up itself ends this phase, if nobody is left to move in it.
            now = apply(now, m.SupposeHalt()).position
        if due.kind in ("choose", "bid"):
            return self._auction_turn(now, name)
        if due.kind == "buy":
            return self._fuel_turn(now, name)
        if due.kind == "build":
            return self._building_turn(now, name)
        if due.kind == "run":
            return self._run_turn(now, name)
        if own_turn(now):
            return play_likely(now)
        self.unpriced.update(now.order)
        for each in now.waiting:
            self._touch(each, now.phase)
        return None if is_last_phase else apply(now, m.CatchUp((m.SetTurn(now.phase, ()),)))

    def _may_differ(self, memo: Memo[Any]) -> bool:
        """Whether the missed turns can have given the memo a value that still matters."""
        is_round_start = self.goal.phase == self.phases[0] and self.goal.waiting is None
        is_spent = (memo.each_round and is_round_start) or (memo is COMING_STEP and self.start.step == 3)
        is_idle = not memo.bears_on or (memo.bears_on == ("market",) and "market" not in self.touched)
        return not is_idle and memo.matters_in(self.goal.phase) and not is_spent

    def _note_effects(self) -> None:
        """Notes what the turns may have changed besides the players' own pieces."""
        now, short = self.ahead.position, let_stand(self.ahead.chores)
        self.unpriced.update(each.facts["player"] for each in short if each.rule == "money.short")
        self.unpriced.update(name for name in now.order if self.start.knows_money(name) and not now.knows_money(name))
        for name in filter(self._may_have_bought, now.order if self.has_turns else ()):
            self._touch(name, self.goal.phase)
            if self.goal.phase == "auction" and self._plants(now, name) != now.players[name].plants:
                self.unpriced.add(name)
        if of_kinds(self.touched, "cities") and now.neutral:
            self.touched.add("neutral-cities")
        if any(job.kind is Do.ORDER for job in self.ahead.chores):
            self.touched.add("order")
        if "market" in self.touched or now.round != self.start.round or now.market != self.start.market:
            self.touched.update(("market", "neutral-plants", DECK))
        if self.start.step < 3 and now.rules.terms.has_steps and "market" in self.touched:
            self.touched.add("step")
        if self.touched:
            self.touched.update(f"memo:{key}" for key, memo in now.rules.memos.items() if self._may_differ(memo))


def is_played_in_full(position: Position) -> bool:
    """Whether the building turns of this game are ones that can be played from a list of cities."""
    return "build" in position.rules.flow.turns
