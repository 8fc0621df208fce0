"""A board's own name for a fuel."""

from collections.abc import Iterable, Mapping
from typing import Literal

from companion.components.fuel import FuelKind
from companion.components.text import N_, sentence
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset

NAMES = {"biogas": N_("biogas"), "gas": N_("gas")}


class FuelName(Rule, frozen=True):
    fuel: FuelKind
    name: Literal["biogas", "gas"]

    def fuel_names(self) -> Mapping[str, str]:
        return {self.fuel: self.name}

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        facts = {"kind": self.fuel, "name": sentence(NAMES[self.name])}
        yield Passage(
            "fuel", N_("On this board the {kind} tokens stand for {name}. You may type either word."), facts=facts
        )
