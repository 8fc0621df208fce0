"""Recharged starts Step 2 in bureaucracy."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup


class LateStep2(Rule, frozen=True):
    title: ClassVar[str] = N_("Step 2 in bureaucracy")

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, step2_phase="bureaucracy")

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if rules.terms.has_steps:
            text = N_(
                "In this edition Step 2 starts in bureaucracy. If its draw is the Step 3 card, Step 3 starts with the "
                "next round; ruling: the market changes no further in this one."
            )
            yield Passage("steps", text, question=N_("In which phase does Step 2 start?"))
