"""The classic edition's last tie-break."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup


class CitiesBreakTies(Rule, frozen=True):
    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, cities_break_ties=True)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if rules.terms.cities_break_ties:
            text = N_("A tie goes to the most money, then the most cities; after that the win is shared.")
            yield Passage("end", text, key="ties", special=False)
