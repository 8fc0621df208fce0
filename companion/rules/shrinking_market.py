"""Europe: nothing is drawn for the plant that leaves at Step 2."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.plant_market import remove_lowest
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Task


class ShrinkingMarket(Rule, frozen=True):
    title: ClassVar[str] = N_("Larger opening market")

    def step2_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        return (remove_lowest,)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("As Step 2 starts, the lowest plant leaves the market, and nothing is drawn for it.")
        yield Passage("steps", text, key="step2-change", at_step=2)
