"""Explains cities that have spaces of their own. The spaces themselves are figures of the board."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class OwnSpaces(Rule, frozen=True):
    title: ClassVar[str] = N_("Own house prices")
    wording: ClassVar[Mapping[str, str]] = {
        "STEP2": N_("Step 2 begins: its spaces open, and the Step 2 refill applies"),
        "STEP3": N_("Step 3 begins: its spaces open, every plant is on offer, and the Step 3 refill applies"),
    }

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield Passage("steps", "", key="step1")
        text = N_(
            "Building goes in reverse order. Cities differ in their spaces. A house takes its city's first free space, at "
            "the price printed there, once that space's Step has come. A player has one house in a city at most."
        )
        yield Passage(
            "building",
            text,
            "build.full build.twice build.closed",
            key="spaces",
            also="spaces, foreign country cost, small city, two spaces, district",
        )
