"""A board's own name for a fuel."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from companion.components.fuel import FuelKind
from companion.components.text import N_, sentence
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup

NAMES = {"biogas": N_("biogas"), "gas": N_("gas")}


class FuelName(Rule, frozen=True):
    fuel: FuelKind
    name: Literal["biogas", "gas"]

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, fuel_names={**usual.fuel_names, self.fuel: self.name})

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        facts = {"kind": self.fuel, "name": sentence(NAMES[self.name])}
        yield Passage(
            "fuel",
            N_("On this board the {kind} tokens stand for {name}. You may type either word."),
            facts=facts,
            question=N_("Which tokens stand for this board's own fuel?"),
            also="biogas, natural gas, represent, instead of",
        )
