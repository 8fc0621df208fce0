"""The route planner on the map: a ladder of prices for 1, 2, … N new cities."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.ahead import to_fuel_turn
from companion.advice.planner import Wishes
from companion.advice.routes import Plan, climb, rungs
from companion.engine.guesses import ON_THE_MAP
from companion.ui.board.map import MapView
from companion.ui.board.marks import Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.presenters.choice import presenter_for
from companion.ui.sums.tab import Tab
from companion.words import chores, nouns
from companion.words.language import t

RUNGS = 10
RESERVE_STEP = 5


class RoutesTab(Tab):
    needs_map = looks_ahead = True
    rests_on = (*ON_THE_MAP, "money")
    drafted: ClassVar[Kinds] = {"map": Drafted, "reserve": int, "rungs": int, "wishes": Wishes, "chosen": int}
    search: Search[Plan]

    def prepare(self) -> None:
        self.map, self.reserve, self.rungs = MapView(), 0, RUNGS
        self._wish(Wishes(step=to_fuel_turn(self.ahead, self.name).position.step))

    def _wish(self, wishes: Wishes) -> None:
        self.wishes, self.chosen = wishes, 0
        self.search = Search(climb(self.position, self.name, self.rungs, wishes))

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.search = Search(climb(self.position, self.name, self.rungs, self.wishes))

    def _cycle(self, city: str) -> None:
        """Must include, then must avoid, then neither."""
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
        """The rung that was tapped, or else the most cities for the player's cash."""
        found = rungs(self.search.found)
        likely = max(self._affordable(), key=lambda plan: len(plan.quotes), default=next(iter(found), Plan()))
        return next((plan for plan in found if len(plan.quotes) == self.chosen), likely)

    def _paint_ladder(self, page: Page) -> None:
        affordable, shown = self._affordable(), self.plan
        page.keys(
            (
                Key(
                    f"rung:{len(plan.quotes)}",
                    [
                        f"+{len(plan.quotes)} ",
                        Span(f"€{plan.cost}{'' if plan.proven else '?'}", "bold good" if plan in affordable else ""),
                    ],
                    partial(setattr, self, "chosen", len(plan.quotes)),
                    on=plan is shown,
                )
                for plan in rungs(self.search.found)
            ),
            4,
        )
        if self.search.running:
            page.label(t("Searching…"))
        elif not rungs(self.search.found):
            page.say(t("{player} cannot add those cities: too few are open and within reach.", player=self.name), "bad")
        if affordable:
            page.say(t("The most for the cash: {cities}", cities=nouns.cities(len(affordable[-1].quotes))), "good")
        if not shown.proven:
            page.say(t("not yet proven best"), "bad")

    def _paint_desk(self, page: Page) -> None:
        """The ladder grows while the search runs, so it comes after the keys that must not move."""
        if self.position.step < 3 and self.position.rules.terms.has_steps:
            steps = {step: t("Step {step}", step=step) for step in range(self.position.step, 4)}
            page.keys(
                choices("step", steps, self.wishes.step, lambda step: self._wish(replace(self.wishes, step=step)))
            )
        less, more = (partial(setattr, self, "reserve", self.reserve + step) for step in (-RESERVE_STEP, RESERVE_STEP))
        page.stepper("reserve", t("Keep {amount}", amount=self.reserve), less if self.reserve else None, more, "k")
        page.label(t("Tap a city: ✓ include, ✕ avoid."))
        self.paint_assumptions(page, self.ahead)
        self._paint_ladder(page)
        page.bullets(chores.quote(self.position, each) for each in self.plan.quotes)

    def lay_out(self, frame: Frame) -> None:
        stage, side = stage_and_desk(frame)
        plan = self.plan
        notes = {each.city: Span(f"€{each.cost}", "bold accent") for each in plan.quotes}
        notes |= dict.fromkeys(self.wishes.include, Span("✓", "bold good")) | dict.fromkeys(
            self.wishes.avoid, Span("✕", "bold bad")
        )
        marks = Marks(self._cycle, notes, plan.quotes, plan.cities, self.wishes.avoid)
        self.map.paint(frame, stage, self.position.rules.figures.board, marks, presenter_for(self.position))
        self._paint_desk(page := frame.page(side.width - 2, "panel"))
        frame.pane("desk", page, side)

    def _use(self) -> None:
        self.desk.adopt(self.plan)
        self.app.back()

    def actions(self) -> Iterable[Key]:
        yield from self.stop_keys() or [Key("longer", t("More cities"), self._longer, "c")]
        desk = self.desk
        if desk.builds and desk.name == self.name and (self.view.keeps_score or self.view.player == self.name):
            usable = self.wishes.step == self.position.step and self.plan.quotes
            yield Key("use", t("Use this plan"), self._use if usable else None, primary=True)
