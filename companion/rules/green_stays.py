"""Québec: ecological plants never go under the deck."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Numbers
from companion.components.text import N_
from companion.engine.facts import one_source
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, put_under_deck
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table, Task


class GreenStays(Rule, frozen=True):
    """Plants in `not_green` go under the deck although they burn nothing."""

    not_green: Numbers = ()

    title: ClassVar[str] = N_("Ecological plants stay")
    excludes: ClassVar[tuple[str, ...]] = ("quick-market",)
    NOT_GREEN = one_source(N_("plant {plant} does not count as ecological here."))

    def round_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        return usual if position.step == 3 else (self._replace_highest,)

    def _replace_highest(self, table: Table) -> None:
        now = table.now
        plants = [plant for plant in now.plants_in_market if now.cards[plant].fuel != "none" or plant in self.not_green]
        if not plants:
            return
        put_under_deck(table, plants[-1])
        if plants[-1] in self.not_green:
            table.tell(self.NOT_GREEN, plant=plants[-1])
        table.then(ask_draw)

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, cards_under=None)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "At the end of each round the highest plant that burns fuel goes under the deck, and one is drawn. "
            "Ecological plants stay in the market."
        )
        yield Passage(
            "market",
            text,
            key="round-change",
            every_round=(1, 2),
            also="ecological plant under the deck, hydro, wind, green, stay in the market",
        )
        if self.not_green:
            text = N_("These plants go under the deck although they burn nothing: {plants}.")
            yield Passage(
                "market",
                text,
                facts={"plants": self.not_green},
                mark="one-source",
                question=N_("Does a fusion plant stay in the market?"),
                also="plant 50, count as ecological",
            )
