"""Bremen and Manhattan: a connection pays for the places that it passes through, not for links."""

from collections.abc import Iterable, Mapping
from dataclasses import replace as with_fields
from typing import ClassVar

from companion.components.figures import Board
from companion.components.text import N_
from companion.engine.network import Network
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class EntryCosts(Rule, frozen=True):
    """It reads each city's `cost`. With `arrival`, the new city's own cost is paid too."""

    arrival: bool

    title: ClassVar[str] = N_("Paths pay for places")
    wording: ClassVar[Mapping[str, str]] = {
        "coach/build": N_(
            "In Step 1 a house costs {house1}. After your first, you also pay for the places on the path from "
            "your network. Start where that path will be cheap."
        ),
        "card/links/paths": N_(
            "Every later house also pays for the places on the cheapest way from any of your houses. That way may "
            "lead through full ones."
        ),
    }

    def network(self, board: Board, usual: Network) -> Network:
        costs = {city: board.cities[city].cost for city in usual.links}
        return with_fields(usual, tolls=costs, arrival=costs if self.arrival else {})

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if self.arrival:
            text = N_(
                "Each later house also pays for every district that its cheapest path enters, its own included. The "
                "path starts from any of your districts, and may cross any in play."
            )
        else:
            text = N_(
                "Each later house also pays for every space that its cheapest path crosses, the two ends not counted. "
                "The path starts from any of your spaces."
            )
        yield Passage(
            "building",
            text,
            "build.outside build.order route.none",
            key="paths",
            also="pay for the district I start from, pay to skip a space",
        )
