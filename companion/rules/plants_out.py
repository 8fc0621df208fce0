"""Plants that go in the box openly before the game."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Numbers
from companion.components.text import N_, Sentence, sentence
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup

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

    def setup_steps(self, position: Position) -> Iterable[Sentence]:
        if out := self._out(position.rules.setup):
            yield sentence(N_("Put these plants in the box: {plants}."), plants=out)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if out := self._out(rules.setup):
            yield Passage(
                "setup",
                N_("These plants are not used: {plants}."),
                facts={"plants": out},
                rank=4,
                question=N_("Which plants are removed?"),
                also="which cards are left out, where is plant, "
                "removed at setup, taken out, left out, leave in the box, out of the game, not used, is plant in "
                "the game, missing",
            )
