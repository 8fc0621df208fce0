"""How Outpost differs on the engine's hooks."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.engine.deck import STEP3
from companion.engine.moves import Correction
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table, Task
from companion.outpost.box import HOUSES
from companion.outpost.colony import OutpostSetup, colony
from companion.outpost.corrections import tidy_tableaus
from companion.outpost.help import outpost_help
from companion.outpost.market import ask_description, doubt_markers, drop_markers, lay_out, numbers_in
from companion.outpost.words import WORDING

MOST_CARDS = 30


class OutpostRules(Rule, frozen=True):
    wording: ClassVar[Mapping[str, str]] = WORDING

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        assert isinstance(rules.setup, OutpostSetup)
        return outpost_help(rules, rules.setup.box)

    def report(self, position: Position, state: dict[str, Any]) -> None:
        now = colony(position)

        for name, player in state["players"].items():
            tableau = now.tableaus[name]
            player["houses"] = now.players[name].city_count
            player["sites"] = list(now.footholds(name))
            player["slots"] = {"plant": tableau.plants, "shelter": tableau.shelters}
            player |= {"tableau": list(tableau.cards), "housed": tableau.housed, "hired": tableau.hired}
        state["labour"] = len(now.labour)
        state["markers"] = {str(card): count for card, count in now.markers.items() if card in now.market}

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, most_plants=MOST_CARDS)

    def game_opens(self, table: Table) -> None:
        if table.rules.setup.mid_game:
            for name, player in table.now.players.items():
                table.update(name, unknown=player.unknown - {"fuel"})
        else:
            table.then(lay_out)

    def cards(self, position: Position, usual: set[int]) -> set[int]:
        return numbers_in(colony(position).box)

    def card_drawn(self, table: Table, card: int) -> bool:
        drop_markers(table)
        table.then(ask_description)
        return False

    def step2_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        forced_by_step3 = STEP3 in position.market
        return usual if colony(position).box.step2_removes_lowest or forced_by_step3 else ()

    def phase_opens(self, table: Table) -> None:
        if table.now.phase == "auction":
            drop_markers(table)

    def minimum_bid(self, position: Position, plant: int, usual: int) -> int:
        now = colony(position)
        if now.marker is None:
            return usual
        return max(1, usual - now.markers.get(plant, 0) * now.marker.worth)

    def plant_taken(self, table: Table, plant: int, buyer: str | None) -> None:
        drop_markers(table)

    def city_limit(self, position: Position, name: str, usual: int | None) -> int | None:
        return HOUSES

    def first_cities(self, position: Position, free: tuple[str, ...], usual: tuple[str, ...]) -> tuple[str, ...]:
        return free

    def income(self, position: Position, name: str, usual: int) -> int:
        return usual + sum(card.income for card in colony(position).technologies(name))

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        tidy_tableaus(table)
        drop_markers(table)
        doubt_markers(table, before, move)
        if table.now.phase != "over":
            table.then(ask_description)
