"""Plant cards that come with a region, as on Northern Europe."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import Fault
from companion.components.figures import Figures
from companion.components.fuel import Figure, Plant
from companion.components.text import N_, Sentence, sentence
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup


class RegionalPlants(Rule, frozen=True):
    """Each region's cards replace the plants of the same numbers while it is in play."""

    plants: dict[str, dict[Figure, Plant]]

    title: ClassVar[str] = N_("Regional plants")

    def _in_play(self, setup: Setup) -> dict[int, Plant]:
        return {number: card for region in setup.regions for number, card in self.plants.get(region, {}).items()}

    def faults(self, figures: Figures) -> Iterable[Fault]:
        strange = (region for region in self.plants if region not in figures.board.regions)
        return (Fault("rules.regional-plants", "region", region) for region in strange)

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        return replace(usual, plants=usual.plants | self._in_play(setup))

    def setup_steps(self, position: Position) -> Iterable[Sentence]:
        plants = sorted(self._in_play(position.rules.setup))
        yield sentence(N_("Replace these plants with the board's own cards: {plants}."), plants=plants)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("Each region in play brings two plant cards of its own. In this game they are {plants}.")
        yield Passage(
            "setup",
            text,
            facts={"plants": sorted(self._in_play(rules.setup))},
            question=N_("Which plant cards come with the regions?"),
            also="regional plants, special plants, swap, replace cards, new plants",
        )
