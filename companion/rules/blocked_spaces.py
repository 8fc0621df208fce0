"""Manhattan: with few players, some spaces are blocked before the game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import ClassVar

from companion.components.figures import ByCount, Figures
from companion.components.fuel import Figure
from companion.components.text import N_
from companion.engine.facts import Objection
from companion.engine.passage import Passage, setup_step
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup

BLOCKED = Objection("build.blocked", N_("{city} is blocked in this game."))
WRONG_SPACES = Objection("setup.blocked", N_("Block exactly this many spaces of each price: {slots}."))


class BlockedSpaces(Rule, frozen=True):
    """`spaces` says how many of each price make one set, and `sets` how many sets 2, 3, 4, 5 and 6 players block."""

    spaces: dict[Figure, Figure]
    sets: ByCount

    title: ClassVar[str] = N_("Blocked spaces")

    def closed_cities(self, figures: Figures, players: int) -> Mapping[int, int]:
        sets = self.sets[players - 2]
        return {price: count * sets for price, count in self.spaces.items() if count * sets}

    def _wanted(self, setup: Setup) -> tuple[tuple[int, int], ...]:
        return tuple(sorted(self.closed_cities(setup.figures, len(setup.players)).items()))

    def check_setup(self, setup: Setup) -> None:
        named = Counter(setup.figures.spaces(city)[0][0] for city in set(setup.blocked).intersection(setup.cities))
        if named.total() != len(setup.blocked) or tuple(sorted(named.items())) != self._wanted(setup):
            raise WRONG_SPACES(slots=self._wanted(setup))

    def check_city(self, position: Position, city: str) -> None:
        if city in position.rules.setup.blocked:
            raise BLOCKED(city=city)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if not (wanted := self._wanted(rules.setup)):
            return
        if not rules.is_sample:
            text = N_("Block these spaces with houses of a spare colour: {cities}.")
            yield setup_step(N_("Which spaces did we block?"), text, {"cities": rules.setup.blocked})
        text = N_(
            "The players block this many spaces of each price before the game: {slots}. Paths may still cross them."
        )
        yield Passage(
            "setup",
            text,
            "setup.blocked build.blocked",
            {"slots": wanted},
            key="blocked",
            is_step=rules.is_sample,
            also="cover, path through a blocked space, cross",
        )
