"""The route planner on the map: a ladder of prices for 1, 2, … N new cities."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.ahead import to_fuel_turn
from companion.advice.planner import Wishes
from companion.advice.routes import Plan, climb, rungs
from companion.components.text import N_
from companion.engine.guesses import ON_THE_MAP
from companion.ui.kit.blocks import Block, Blocks, Fold, Item, Items, Keys, Note, Paragraph
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import stepper
from companion.ui.kit.search import Search
from companion.ui.kit.text import Span
from companion.ui.maps import Marks, map_block
from companion.ui.sums.calculator import Calculator
from companion.words import chores, nouns
from companion.words.language import t

RUNGS = 10
RESERVE_STEP = 5


class Routes(Calculator):
    title, icon = N_("Routes"), "route"
    needs_map = looks_ahead = True
    rests_on = (*ON_THE_MAP, "money")
    drafted: ClassVar[Kinds] = {"reserve": int, "rungs": int, "wishes": Wishes, "chosen": int}
    search: Search[Plan]

    def prepare(self) -> None:
        self.reserve, self.rungs = 0, RUNGS
        self._wish(Wishes(step=to_fuel_turn(self.ahead, self.name).position.step))

    def _wish(self, wishes: Wishes) -> None:
        self.wishes, self.chosen = wishes, 0
        self.search = Search(climb(self.position, self.name, self.rungs, wishes))

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.search = Search(climb(self.position, self.name, self.rungs, self.wishes))

    def _cycle(self, city: str) -> None:
        """Makes the city one to include, then one to avoid, and then neither."""
        wishes, one = self.wishes, frozenset({city})
        if city in wishes.include:
            self._wish(replace(wishes, include=wishes.include - one, avoid=wishes.avoid | one))
        elif city in wishes.avoid:
            self._wish(replace(wishes, avoid=wishes.avoid - one))
        else:
            self._wish(replace(wishes, include=wishes.include | one))

    def _longer(self) -> None:
        self.rungs += 2
        self._wish(self.wishes)

    def _affordable(self) -> list[Plan]:
        cash = self.cash
        return [plan for plan in rungs(self.search.found) if cash is not None and plan.cost <= cash - self.reserve]

    @property
    def plan(self) -> Plan:
        """The plan that was tapped, or else the one with the most cities for the player's cash."""
        found = rungs(self.search.found)
        likely = max(self._affordable(), key=lambda plan: len(plan.quotes), default=next(iter(found), Plan()))
        return next((plan for plan in found if len(plan.quotes) == self.chosen), likely)

    def stage(self) -> Blocks:
        plan, wishes = self.plan, self.wishes
        notes = {each.city: Span(f"€{each.cost}", "accent") for each in plan.quotes}
        notes |= dict.fromkeys(wishes.include, Span("✓", "good")) | dict.fromkeys(wishes.avoid, Span("✕", "bad"))
        marks = Marks(self._cycle, notes, plan.quotes, plan.cities, wishes.avoid)
        return [map_block(self.position.rules.figures.board, marks, self.presenter)]

    def _ladder(self) -> Keys:
        """Gives a key for each number of cities. Those that are still being searched for keep their places free."""
        affordable, shown, found = self._affordable(), self.plan, rungs(self.search.found)

        def key(plan: Plan) -> Key:
            count, price = len(plan.quotes), f"€{plan.cost}{'' if plan.proven else '?'}"
            choose, detail = partial(setattr, self, "chosen", count), Span(price, "good" if plan in affordable else "")
            name = f"{nouns.cities(count)}: {price}"
            return Key(f"rung:{count}", str(count), choose, on=plan is shown, detail=detail, name=name)

        free = [None] * (self.rungs - len(found) if self.search.running else 0)
        return Keys([*map(key, found), *free], "numbers", t("New cities"))

    def _options(self) -> Iterator[Block]:
        if self.position.step < 3 and self.position.rules.terms.has_steps:
            steps = {step: t("Step {step}", step=step) for step in range(self.position.step, 4)}
            keys = choices("step", steps, self.wishes.step, lambda step: self._wish(replace(self.wishes, step=step)))
            yield Keys(keys, "choice")
        less, more = (partial(setattr, self, "reserve", self.reserve + step) for step in (-RESERVE_STEP, RESERVE_STEP))
        yield stepper("reserve", t("Money to keep"), str(self.reserve), less if self.reserve else None, more, "k")
        yield Keys(self.stop_keys() or [Key("longer", t("More cities"), self._longer, "c", tone="lesser")])

    def controls(self) -> Blocks:
        quotes = [Item(chores.quote(self.position, each)) for each in self.plan.quotes]
        return [
            self._ladder(),
            Paragraph(t("Tap a city: ✓ include, ✕ avoid."), "aside"),
            Fold("options", t("What if…"), list(self._options())),
            Fold("quotes", t("City by city"), [Items(quotes, is_numbered=True)]) if quotes else None,
            *self.assumptions(self.ahead),
        ]

    def _use(self) -> None:
        self.desk.adopt(self.plan)
        self.app.back_to_game()

    def _verdict(self) -> Block | None:
        plan, affordable = self.plan, self._affordable()
        if not plan.quotes:
            text = t("{player} cannot add those cities: too few are open and within reach.", player=self.name)
            return Paragraph(t("Searching…"), "lead") if self.search.running else Note(text, "bad")
        text = t("{cities} for {amount}", cities=nouns.cities(len(plan.quotes)), amount=plan.cost)
        if not plan.proven:
            remark = Span(t("not yet proven best"), "bad")
        elif affordable:
            remark = Span(t("The most for the cash: {cities}", cities=nouns.cities(len(affordable[-1].quotes))), "good")
        else:
            remark = Span("")
        return Note(remark, title=text)

    def confirmation(self) -> Blocks:
        desk, view = self.desk, self.view
        if not (desk.builds and desk.name == self.name and (view.keeps_score or view.player == self.name)):
            return [self._verdict()]
        is_usable = self.wishes.step == self.position.step and self.plan.quotes
        return [self._verdict(), Keys([Key("use", t("Use this plan"), self._use if is_usable else None, primary=True)])]
