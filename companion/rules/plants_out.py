"""Plants that go in the box openly before the game."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Numbers
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.rules.deck_steps import plants_out_step

ByCounts = tuple[Numbers, Numbers, Numbers, Numbers, Numbers]


class PlantsOut(Rule, frozen=True):
    """`by_count` has further plants for 2, 3, 4, 5 and 6 players."""

    plants: Numbers = ()
    by_count: ByCounts = ((), (), (), (), ())

    title: ClassVar[str] = N_("Fewer plants")

    def _out(self, setup: Setup) -> list[int]:
        return sorted({*self.plants, *self.by_count[len(setup.players) - 2]})

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, plants_out=usual.plants_out.union(self._out(setup)))

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        return usual.difference(self._out(setup))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if out := self._out(rules.setup):
            yield plants_out_step(out)
