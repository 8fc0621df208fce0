"""A game's charts: cities, capacity, income and fuel prices by round, and where the money went."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from companion.advice.fuel import next_token
from companion.advice.history import incomes, round_ends, spending
from companion.components.text import N_
from companion.engine.position import Position
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.blocks import Beside, Blocks, Cell, Column, DataTable, Keys, Section
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.game_blocks import Chart, Series
from companion.ui.kit.keys import choices
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Meter, Pawn
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, worded_for


def _side_by_side(sections: Sequence[Section]) -> Blocks:
    """Gives the players' sections in two even groups, if there are more than three."""
    half = len(sections) if len(sections) <= 3 else -(-len(sections) // 2)
    return [Beside(group) for group in (sections[:half], sections[half:]) if group]


class Charts(Drafted):
    drafted: ClassVar[Kinds] = {"shown": str}

    def __init__(self, view: View) -> None:
        self.game, self.secret, self.shown = view.game, bool(view.hidden), "cities"
        ends = round_ends(view.game)
        self.rounds, self.ends = tuple(map(str, ends)), list(ends.values())

    def _figure(self, end: Position | None, name: str) -> int | None:
        """Gives a player's figure, or None for a guess, since a line has no mark for one."""
        if end is None:
            return None
        if self.shown == "cash":
            return end.players[name].money if end.knows_money(name) else None
        if self.shown == "cities":
            return None if f"cities:{name}" in end.guessed else end.players[name].city_count
        return None if f"plants:{name}" in end.guessed else presenter_for(end).capacity(name)

    def _player_series(self, name: str) -> Series:
        values = incomes(self.game, name) if self.shown == "income" else (self._figure(end, name) for end in self.ends)
        return Series(pieces.pawn(self.game.setup, name), tuple(values))

    def _fuel_series(self, fuel: str) -> Series:
        name = nouns.noun(fuel).capitalize()
        return Series(Pawn(name[0], fuel, name), tuple(next_token(end, fuel) if end else None for end in self.ends))

    def _spending(self) -> Blocks:
        setup, position = self.game.setup, self.game.position
        kinds = {
            "plants": worded_for(position.rules, N_("Plants")),
            "fuel": presenter_for(position).running_costs(),
            "houses": t("Houses"),
            "links": t("Links"),
        }
        spent = {name: spending(self.game, name) for name in setup.players}
        most = max(1, *(sums[kind] for sums in spent.values() for kind in kinds))

        def table(name: str) -> DataTable:
            sums, colour = spent[name], setup.colour(name)
            rows: list[list[Cell]] = [
                [label, Meter(sums[kind] / most, colour), str(sums[kind])] for kind, label in kinds.items()
            ]
            return DataTable([Column(""), Column(""), Column("", "number")], rows, [t("Total"), "", str(sums.total())])

        return _side_by_side([Section(pieces.pawn(setup, name), [table(name)]) for name in setup.players])

    def _names(self) -> dict[str, str]:
        names = {"cities": t("Cities"), "capacity": t("Capacity")}
        names |= {} if self.secret else {"cash": t("Cash"), "income": t("Income"), "spending": t("Spending")}
        return names | ({"fuel": t("Fuel prices")} if self.game.position.fuel else {})

    def blocks(self) -> Blocks:
        names = self._names()
        self.shown = self.shown if self.shown in names else "cities"
        keys = Keys(choices("chart", names, self.shown, partial(setattr, self, "shown")), "choice")
        if self.shown == "spending":
            return [keys, *self._spending()]
        series = (
            map(self._fuel_series, self.game.position.rules.figures.fuels)
            if self.shown == "fuel"
            else map(self._player_series, self.game.setup.players)
        )
        title = t("{figure}, round by round", figure=names[self.shown])
        return [keys, Section("", [Chart(title, tuple(series), self.rounds)])]


class ChartSheet(Screen):
    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"charts": Drafted}

    def __init__(self, view: View) -> None:
        super().__init__()
        self.charts = Charts(view)

    def heading(self) -> str:
        return t("Charts")

    def body(self) -> Blocks:
        return self.charts.blocks()
