"""Plant cards that come with a region, as on Northern Europe."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import Fault
from companion.components.figures import Figures
from companion.components.fuel import Figure, Plant
from companion.components.text import N_
from companion.engine.passage import Passage, setup_step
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

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        for region in (region for region in rules.setup.regions if region in self.plants):
            yield setup_step(
                N_("Which plant cards come with the regions?"),
                N_("Region {regions}: its cards replace {plants}."),
                {"regions": (region,), "plants": sorted(self.plants[region])},
                also="regional plants, special plants, extra plant cards, swap, replace cards, new plants, new "
                "plants replace the old ones, added to the deck, new cards, all twelve cards",
                special=True,
            )
