"""Plants that go in the box openly before the game."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.figures import Numbers
from companion.components.text import N_, Sentence, sentence
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup

ByCounts = tuple[Numbers, Numbers, Numbers, Numbers, Numbers]


class PlantsOut(Rule, frozen=True):
    """`by_count` has further plants for 2, 3, 4, 5 and 6 players."""

    plants: Numbers = ()
    by_count: ByCounts = ((), (), (), (), ())

    title: ClassVar[str] = N_("Fewer plants")

    def _out(self, setup: Setup) -> list[int]:
        return sorted({*self.plants, *self.by_count[len(setup.players) - 2]})

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        return usual.difference(self._out(setup))

    def cards(self, position: Position, usual: set[int]) -> set[int]:
        return usual.difference(self._out(position.rules.setup))

    def setup_steps(self, position: Position) -> Iterable[Sentence]:
        if out := self._out(position.rules.setup):
            yield sentence(N_("Put these plants in the box: {plants}."), plants=out)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if out := self._out(rules.setup):
            yield Passage("setup", N_("These plants are not used: {plants}."), facts={"plants": out})
