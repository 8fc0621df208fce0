"""Explains cities that have spaces of their own. The spaces themselves are figures of the board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.rules.space_help import city_spaces


def _kinds_of_city(rules: Ruleset) -> Iterator[Passage]:
    """Lists the cities of each kind but the commonest."""
    for kind, _ in Counter(rules.spaces.values()).most_common()[1:]:
        said = city_spaces((city for city in rules.spaces if rules.spaces[city] == kind), kind)
        yield Passage(
            "building",
            said.text,
            facts=said.facts,
            question=N_("Which cities have other spaces?"),
            also="foreign country cost, houses in a foreign country, small city, small district, only two "
            "spaces, two 10 spaces, no 10 space, no 20 space, foreign countries count as cities, 2 "
            "players in the same foreign country, neighbouring country spaces, international connection "
            "cost",
            rank=2,
            special=False,
        )


class OwnSpaces(Rule, frozen=True):
    title: ClassVar[str] = N_("Own house prices")
    wording: ClassVar[Mapping[str, str]] = {
        "STEP2": N_("Step 2 begins: its spaces open, and the Step 2 refill applies"),
        "STEP3": N_("Step 3 begins: its spaces open, every plant is on offer, and the Step 3 refill applies"),
    }

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if not rules.terms.has_steps:
            return
        yield from _kinds_of_city(rules)
        text = N_(
            "Building goes in reverse order. Cities differ in their spaces. A house takes its city's first "
            "free space once that has opened: at {house1} in Step 1, {house2} in Step 2 and {house3} in Step "
            "3. A player has one house in a city at most."
        )
        yield Passage(
            "building",
            text,
            "build.full build.twice build.closed",
            key="spaces",
            also="spaces, district",
        )
