"""A catch-up while it is being entered, with proposals for what follows from it."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import TypeVar, cast

from msgspec.structs import replace

from companion.advice.ahead import suppose
from companion.advice.census import Census, census, is_blank, unknown_parts
from companion.advice.missed import GameTime, finishes_purchase
from companion.advice.oddities import Oddity, oddities
from companion.advice.proposals import propose
from companion.advice.shown_step import step3_card_has_left
from companion.components.fuel import Plant
from companion.engine import moves as m
from companion.engine.facts import Chore, Refusal
from companion.engine.guesses import kind_of, owner_of
from companion.engine.memo import SALE
from companion.engine.outcome import Outcome
from companion.engine.play import apply
from companion.engine.position import Phase, Position

C = TypeVar("C", bound=m.Correction)
HOLDS_PLANTS = (m.SetPlants, m.SetPlantMarket, m.SetNeutralPlants)
HOLDS_CITIES = (m.SetCities, m.SetNeutralCities)


class Sketch:
    """A catch-up being entered. What was `entered` overrides what is `proposed`, and that what is `standing`."""

    def __init__(self, position: Position, standing: Census, hidden: Collection[str] = ()) -> None:
        """Starts with nothing entered. The money of the `hidden` players is secret."""
        self.entered: Census = {}
        self.standing = standing
        self.follow(position, standing, hidden)

    def follow(
        self, position: Position, standing: Census, hidden: Collection[str] = (), computers: Collection[str] = ()
    ) -> bool:
        """Takes in a change that another screen has made. Returns True if it overtook something entered.

        The app keeps the money of the `computers`, so nobody could check it, and what the app works out stands.
        """
        moved = [id for id in self.entered if standing.get(id) != self.standing.get(id)]
        for id in moved:
            entered, old, new = self.entered.pop(id), self.standing.get(id), standing.get(id)
            if isinstance(entered, m.SetCities) and isinstance(old, m.SetCities) and isinstance(new, m.SetCities):
                built, gone = set(new.cities) - set(old.cities), set(old.cities) - set(new.cities)
                self.entered[id] = replace(entered, cities=tuple(sorted({*entered.cities, *built} - gone)))
        self.position, self.standing = position, standing
        self.hidden = [name for name in position.order if name in hidden]
        self._unknown = unknown_parts(position)
        self.computers = set(computers)
        secret = () if is_blank(position) else self.hidden
        self._kept = [
            name
            for name in position.order
            if name in computers and (name in secret or f"money:{name}" not in self._unknown)
        ]
        self._propose()
        return bool(moved)

    def get(self, id: str, kind: type[C]) -> C:
        layers = (self.entered.get(id), self.proposed.get(id), self.standing[id])
        return next(found for found in layers if isinstance(found, kind))

    @property
    def round(self) -> int | None:
        """Returns the number of the table's round, if anybody has said it."""
        said = self.entered.get("round")
        return said.round if isinstance(said, m.SetRound) else self.position.known_round

    @property
    def rounds_on(self) -> int:
        """Counts the rounds that the table is ahead of the app. A joined game's first number only names its round."""
        if self.position.known_round or is_blank(self.position):
            return self.get("round", m.SetRound).round - self.position.round
        return int(isinstance(self.entered.get("round"), m.NextRound))

    def is_known(self, id: str) -> bool:
        found = self.entered.get(id) or self.proposed.get(id)
        is_lost = isinstance(found, m.SetMoney) and found.money is None
        return not is_lost and (id in self.entered or id not in self._unknown)

    def is_unchecked(self, id: str) -> bool:
        """Whether the part is guessed, or may have changed in the missed turns, and nobody has confirmed it."""
        if kind_of(id) == "money" and owner_of(id) in self._kept:
            return False
        return id not in self.entered and (id in self._unchecked or id in self.position.guessed)

    def is_open(self, id: str) -> bool:
        """Whether the table should be asked for the part. Secret money is asked for only if it would be unknown."""
        if id in self.entered:
            return False
        if kind_of(id) == "money" and owner_of(id) in self.hidden:
            return id in self._lost_money() or is_blank(self.position)
        return self.is_unchecked(id) or not self.is_known(id)

    def rough_money(self, name: str) -> int:
        """Returns an amount near which the player's money is likely to be, or 0 if it is secret or unknown."""
        id = f"money:{name}"
        if name in self.hidden or (id in self._unknown and id not in self.entered):
            return 0
        amount = self.get(id, m.SetMoney).money
        return max(0, self._rough_money.get(name, 0)) if amount is None else amount

    def guesses(self) -> tuple[str, ...]:
        """Returns the ids of the figures that will stay marked as guesses."""
        secret = {f"money:{name}" for name in self.hidden}
        figures = (id for id in self.standing if self.is_unchecked(id) and id not in ("round", "turn"))
        return tuple(id for id in figures if self.is_known(id) or (id in secret and id not in self._lost_money()))

    def to_ask(self) -> list[str]:
        """Returns the ids of the figures that only the table can give, since no guess at them is worth having."""
        return [id for id in (*self._course(), *self._lost_money()) if id not in self.entered]

    def _lost_money(self) -> list[str]:
        return [id for id, part in self.proposed.items() if isinstance(part, m.SetMoney) and part.money is None]

    def _course(self) -> Iterator[str]:
        """Yields the ids of what decides the next draws, as far as the pieces that were entered do not show it."""
        if not self._moves_on:
            return
        phase, memos = self.get("turn", m.SetTurn).phase, self.position.rules.memos.values()
        if phase == "auction" and len(self.waiting()) < len(self.position.order):
            yield f"memo:{SALE.key}"
        elif phase != "auction" == self._moment.phase and not SALE.of(self.result() or self.position):
            # The catch-up is about to end the auction, as one in which nobody has bought.
            yield f"memo:{SALE.key}"
        market = self.entered.get("market")
        if not isinstance(market, m.SetPlantMarket):
            return
        steering = (memo for memo in memos if memo.phases and "market" in memo.bears_on)
        yield from filter(self.is_unchecked, (f"memo:{memo.key}" for memo in steering if memo.matters_in(phase)))
        is_shown = "step" in self.proposed and step3_card_has_left(self.position, market.plants, set()) is not None
        if self.is_unchecked("step") and not is_shown:
            yield "step"

    def put(self, id: str, change: m.Correction) -> None:
        """Enters a part. A plant lies in one place only, so it leaves any other place that it was entered in."""
        if isinstance(change, HOLDS_PLANTS):
            self.entered |= self._without(self.entered, set(change.plants))
        self.entered[id] = change
        self._propose()

    def put_all(self, changes: Census) -> None:
        """Replaces all that was entered."""
        self.entered = dict(changes)
        self._propose()

    def confirm(self, *ids: str) -> None:
        """Takes the parts as they are shown. One that is unknown stays so, and is not asked for again."""
        result = self.result() or self.position
        unknown, lost, shown = unknown_parts(result), self._lost_money(), Census()
        for id in ids:
            if id in self.entered or id not in self.standing:
                continue
            if id in lost or (self.is_known(id) and id not in unknown):
                is_worked_out = kind_of(id) in ("deck", "memo")
                shown[id] = census(result)[id] if is_worked_out else self.get(id, m.Correction)
        if shown:
            self.put_all(self.entered | shown)

    @staticmethod
    def _without(parts: Census, plants: set[int]) -> Census:
        """Returns those parts that hold any of the plants, without them."""
        return {
            id: replace(held, plants=tuple(plant for plant in held.plants if plant not in plants))
            for id, held in parts.items()
            if isinstance(held, HOLDS_PLANTS) and plants.intersection(held.plants)
        }

    @property
    def cards(self) -> dict[int, Plant]:
        described = {each.number: each.plant for each in self.entered.values() if isinstance(each, m.DescribePlant)}
        return {**self.position.cards, **described}

    def outline(self) -> Position:
        """Returns the position with the sketch's houses and plants. Nothing about it has been checked."""
        kinds = (m.SetPlants, m.DescribePlant, *(HOLDS_CITIES if self.position.neutral else [m.SetCities]))
        pieces = (change for change in (self.proposed | self.entered).values() if isinstance(change, kinds))
        return suppose(self.position, *pieces, self.get("order", m.SetOrder), self.get("step", m.SetStep))

    def waiting(self) -> tuple[str, ...]:
        turn = self.get("turn", m.SetTurn)
        plan = self.position.rules.flow.phases.get(cast(Phase, turn.phase))
        return plan.queue(self.outline()) if plan and turn.waiting is None else turn.waiting or ()

    @property
    def _moves_on(self) -> bool:
        """Whether the table is at another moment than the app, or has finished a purchase that the app has not."""
        if finishes_purchase(self.position, self.entered) or (is_blank(self.position) and self.entered):
            return True
        return bool(self.rounds_on) or self.get("turn", m.SetTurn) != self.standing["turn"]

    def _propose(self) -> None:
        self.__dict__.pop("_outcome", None)
        placed = {plant for each in self.entered.values() if isinstance(each, HOLDS_PLANTS) for plant in each.plants}
        others = {id: part for id, part in self.standing.items() if id not in self.entered}
        self.proposed: Census = self._without(others, placed)
        number = self.position.round + self.rounds_on
        if self.rounds_on and "turn" not in self.entered:
            self.proposed["turn"] = m.SetTurn("auction")
        turn = self.get("turn", m.SetTurn)
        self._moment, self._unchecked = GameTime(number, turn.phase, turn.waiting), set[str]()
        self._rough_money: Mapping[str, int] = {}
        # Where fuel is bought a token at a time, turns can go round and leave the same players waiting.
        gains = (m.SetCities, m.SetFuel) if self.position.rules.terms.tokens_a_turn else (m.SetCities,)
        if self._moves_on or any(isinstance(each, gains) for each in self.entered.values()):
            displaced = {id: part for id, part in self.proposed.items() if isinstance(part, m.SetPlants)}
            said = displaced | self.entered
            found = propose(self.position, self._moment, said, self.hidden, self._kept)
            changes, self._unchecked, self._moment, self._rough_money = found
            self.proposed |= changes
        for name in self._kept:
            if (id := f"money:{name}") in self.position.guessed and id not in self.entered and name not in self.hidden:
                # Setting it as it is takes its mark off.
                self.proposed.setdefault(id, self.standing[id])
        if self._moves_on:
            # The missed turns cannot be played for the pieces that only this game has.
            self._unchecked |= self.standing.keys() - census(self.position).keys()
        if is_blank(self.position):
            # A game that is joined in the middle starts from these, and nothing has shown them to be true.
            houses = (id for id, part in self.standing.items() if isinstance(part, HOLDS_CITIES) and not part.cities)
            self._unchecked |= {*houses, *(("step", "order") if self.entered else ())}

    def _is_news(self, id: str, change: m.Correction) -> bool:
        if change != self.standing.get(id) or id in self._unknown:
            return True
        if id in self.position.guessed and not self.is_unchecked(id):
            return True
        # The engine works these out anew after other changes, so an unchanged value must still be said.
        if isinstance(change, m.SetMemo):
            return id in self.entered or change.value != self.position.rules.memos[change.key].default
        return isinstance(change, m.SetDeckSize)

    def move(self, reason: str = "") -> m.CatchUp:
        """Returns the correction to enter. It holds only what differs, and what settles something unknown."""
        parts = self.proposed | self.entered
        if self._moves_on:
            number, phase, waiting = self._moment
            parts["turn"] = m.SetTurn(phase, waiting)
            if self.position.known_round and "round" in parts:
                parts["round"] = m.SetRound(number)
            elif self.rounds_on and number == self.position.round:
                # The game has ended before the next round.
                del parts["round"]
        is_said = {"turn": self._moves_on}
        changes = [change for id, change in parts.items() if is_said.get(id, self._is_news(id, change))]
        if changes and (guesses := self.guesses()):
            changes.append(m.Guessed(guesses))
        return m.CatchUp(tuple(changes), reason=reason)

    @cached_property
    def _outcome(self) -> Outcome | Refusal:
        try:
            return apply(self.position, self.move())
        except Refusal as refusal:
            return refusal

    def result(self) -> Position | None:
        """Returns the table that the sketch gives, if the box could hold it."""
        return self._outcome.position if isinstance(self._outcome, Outcome) else None

    def headlines(self) -> list[Chore]:
        """Returns the big moments that entering the sketch will bring, such as a Step or the end."""
        chores = self._outcome.chores if isinstance(self._outcome, Outcome) else ()
        return [job for job in chores if job.kind.style == "headline"]

    def oddities(self) -> list[Oddity]:
        """Returns what does not add up. A sketch that the box could not hold gives its refusal, for no part."""
        if isinstance(self._outcome, Refusal):
            return [Oddity("", self._outcome)]
        result, found = self._outcome.position, oddities(self._outcome.position)
        for name in self.position.order:
            counted, placed = self.position.players[name], result.players[name].city_count
            if counted.unplaced and placed < counted.city_count:
                remark = Refusal("table.odd", "placed", player=name, count=counted.city_count, placed=placed)
                found.append(Oddity(f"cities:{name}", remark))
        return found
