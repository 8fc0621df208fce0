"""The first game: Step 1 throughout, to a small network."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Size
from companion.components.text import N_
from companion.engine.building import house_price
from companion.engine.deck import STEP3
from companion.engine.facts import ChoreKind, ruling
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, shuffle
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table


class FirstGame(Rule, frozen=True):
    cities: Size

    title: ClassVar[str] = N_("First game")
    wording: ClassVar[Mapping[str, str]] = {
        "build.limit": N_("In the first game nobody may have more than {limit} cities."),
        "card/end/most": N_("In this first game, nobody may build more than {end} cities."),
    }
    STEP3_ASIDE = ChoreKind("first-game", N_("Set the Step 3 card aside and draw again"))
    CARD_ASIDE = ruling(N_("in the first game the Step 3 card is set aside, and another card is drawn."))
    BOARD_FULL = ruling(N_("a first game also ends when no city has an open space."))

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, end_cities=self.cities, has_steps=False, cities_break_ties=False)

    def card_drawn(self, table: Table, card: int) -> bool:
        if card != STEP3:
            return False
        # A deck whose order is announced is never shuffled.
        if not table.rules.announces_draws:
            shuffle(table)
        table.tell(self.STEP3_ASIDE)
        table.tell(self.CARD_ASIDE)
        table.then(ask_draw)
        return True

    def city_limit(self, position: Position, name: str, usual: int | None) -> int | None:
        return position.rules.terms.end_cities

    def ends_game(self, table: Table) -> bool:
        """Whether the board is full.

        Many players can fill the board with nobody at the ending size, and no Step would open it.
        """
        cities = table.rules.network.links
        full = bool(cities) and all(house_price(table.now, city) is None for city in cities)
        if full:
            table.tell(self.BOARD_FULL)
        return full

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield Passage("building", "", key="any-number")
        yield Passage("end", "", key="last-houses")
        text = N_(
            "The first game stays in Step 1, and nobody may have more than {end} cities. Ruling: the Step 3 card is set "
            "aside, and the game also ends when no city has an open space."
        )
        yield Passage(
            "first-game",
            text,
            "build.limit",
            also="step 2 start, step 3 start, step 3 card, no steps, more cities than the limit",
            key="first-game",
        )
