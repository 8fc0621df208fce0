"""A catch-up while it is being entered, with proposals for what follows from it."""

from typing import TypeVar, cast

from msgspec.structs import replace

from companion.advice.census import Census, census, unknown_parts
from companion.advice.fuel import outlook
from companion.components.fuel import Plant
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.memo import SALE
from companion.engine.play import apply
from companion.engine.position import Phase, Position
from companion.engine.rounds import new_order
from companion.engine.steps import step2_due

C = TypeVar("C", bound=m.Correction)
ALWAYS_SAID = (m.SetTurn, m.SetMemo, m.SetDeckSize)
"""What the engine would otherwise work out anew, so that it matters even where it has not changed."""
HOLDS_PLANTS = (m.SetPlants, m.SetPlantMarket, m.SetTrustPlants)


class Sketch:
    """What was `entered` comes before what is `proposed`, and that before what is `standing`."""

    def __init__(self, position: Position, standing: Census) -> None:
        self.entered: Census = {}
        self.standing = standing
        self.follow(position, standing)

    def follow(self, position: Position, standing: Census) -> bool:
        """Another screen may change the game while the sketch is open. True if that overtook something entered."""
        moved = [id for id in self.entered if standing.get(id) != self.standing.get(id)]
        for id in moved:
            entered, old, new = self.entered.pop(id), self.standing.get(id), standing.get(id)
            if isinstance(entered, m.SetCities) and isinstance(old, m.SetCities) and isinstance(new, m.SetCities):
                built, gone = set(new.cities) - set(old.cities), set(old.cities) - set(new.cities)
                self.entered[id] = replace(entered, cities=tuple(sorted({*entered.cities, *built} - gone)))
        self.position, self.standing = position, standing
        self._unknown = unknown_parts(position)
        self._propose()
        return bool(moved)

    def get(self, id: str, kind: type[C]) -> C:
        found = self.entered.get(id) or self.proposed.get(id) or self.standing[id]
        assert isinstance(found, kind)
        return found

    def is_known(self, id: str) -> bool:
        return id in self.entered or id in self.proposed or id not in self._unknown

    def put(self, id: str, change: m.Correction) -> None:
        """A plant lies in one place only, so it leaves wherever else the sketch had it."""
        if isinstance(change, HOLDS_PLANTS):
            for other, held in (self.standing | self.entered).items():
                if isinstance(held, HOLDS_PLANTS) and set(held.plants) & set(change.plants):
                    self.entered[other] = replace(held, plants=tuple(n for n in held.plants if n not in change.plants))
        self.entered[id] = change
        self._propose()

    @property
    def cards(self) -> dict[int, Plant]:
        described = {each.number: each.plant for each in self.entered.values() if isinstance(each, m.DescribePlant)}
        return {**self.position.cards, **described}

    def outline(self) -> Position:
        """The position with the sketch's houses and plants. Nothing about it has been checked."""
        players = dict(self.position.players)
        for change in self.entered.values():
            if isinstance(change, m.SetCities):
                players[change.player] = replace(players[change.player], cities=change.cities)
            elif isinstance(change, m.SetPlants):
                players[change.player] = replace(players[change.player], plants=change.plants)
        order, step = self.get("order", m.SetOrder).order, self.get("step", m.SetStep).step
        return replace(self.position, players=players, cards=self.cards, order=order, step=step)

    def waiting(self) -> tuple[str, ...]:
        turn = self.get("turn", m.SetTurn)
        plan = self.position.rules.flow.phases.get(cast(Phase, turn.phase))
        return plan.queue(self.outline()) if plan and turn.waiting is None else turn.waiting or ()

    def _propose(self) -> None:
        self.proposed: Census = {}
        position, rounds = self.position, self.get("round", m.SetRound).round - self.position.round
        if not rounds:
            return
        outline = self.outline()
        self.proposed["turn"] = m.SetTurn("auction")
        if all(self.is_known(f"plants:{name}") for name in position.order):
            self.proposed["order"] = m.SetOrder(new_order(outline))
        if step2_due(replace(outline, step=position.step)):
            self.proposed["step"] = m.SetStep(2)
        if rounds == 1 and position.fuel and position.due and not position.unknown:
            ahead = census(outlook(position).next_round)
            self.proposed |= {id: change for id, change in ahead.items() if isinstance(change, m.SetFuelMarket)}

    def must_ask_about_sale(self) -> bool:
        """Part-way through an auction, nothing on the table shows whether those who are out have bought."""
        turn, is_open = self.entered.get("turn"), f"memo:{SALE.key}" not in self.entered
        is_auction = isinstance(turn, m.SetTurn) and turn.phase == "auction"
        return is_auction and is_open and len(self.waiting()) < len(self.position.order)

    def move(self, reason: str = "") -> m.CatchUp:
        """Only what differs, and what settles something unknown."""
        changes = [
            change
            for id, change in (self.proposed | self.entered).items()
            if change != self.standing.get(id) or id in self._unknown or isinstance(change, ALWAYS_SAID)
        ]
        return m.CatchUp(tuple(changes), reason=reason)

    def result(self) -> Position | None:
        """The table that the sketch gives, if the box could hold it."""
        try:
            return apply(self.position, self.move()).position
        except Refusal:
            return None
