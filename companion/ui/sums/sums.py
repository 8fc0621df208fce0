"""The calculators, for any player at any time. None of them changes the game."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from companion.components.text import N_
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key
from companion.ui.kit.search import Search
from companion.ui.peeking import peek_keys
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.sums.budget import BudgetTab
from companion.ui.sums.routes import RoutesTab
from companion.ui.sums.tab import Tab
from companion.ui.sums.tabs import ChartsTab, DeckTab, ForecastTab, FuelTab, PlantsTab, TablesTab
from companion.words.language import t

TABS: dict[str, tuple[str, type[Tab]]] = {
    "routes": (N_("Routes"), RoutesTab),
    "budget": (N_("Budget"), BudgetTab),
    "fuel": (N_("Fuel"), FuelTab),
    "plants": (N_("Plants"), PlantsTab),
    "deck": (N_("Deck"), DeckTab),
    "forecast": (N_("Forecast"), ForecastTab),
    "charts": (N_("Charts"), ChartsTab),
    "tables": (N_("Tables"), TablesTab),
}
FIRST_TAB = {"auction": "plants", "fuel": "fuel", "over": "charts"}


class Sums(Screen):
    def __init__(self, keeper: Scorekeeper, desk: Desk) -> None:
        super().__init__()
        self.keeper, self.desk, self.peeking = keeper, desk, ""
        position = self.view.position
        self.name = keeper.seat.player or desk.name or position.order[0]
        self.tab_name = FIRST_TAB.get(position.phase, "routes")
        self._tab: Tab | None = None

    @property
    def view(self) -> View:
        return self.keeper.view(self.peeking)

    @property
    def names(self) -> list[str]:
        view = self.view
        may_advise = view.options.advice != "bookkeeping" or view.position.phase == "over"
        kinds = {name: TABS[name][1] for name in presenter_for(view.position).calculators}
        has_map = bool(view.position.rules.network.links)
        return [
            name for name, kind in kinds.items() if (may_advise or not kind.advises) and (has_map or not kind.needs_map)
        ]

    @property
    def tab(self) -> Tab:
        view, tab = self.view, self._tab
        if self.tab_name not in self.names:
            self.tab_name = self.names[0]
        kind = TABS[self.tab_name][1]
        if type(tab) is not kind or tab.name != self.name or tab.position is not view.position:
            self.offsets.clear()
            tab = self._tab = kind(self.app, view, self.name, self.desk)
        return tab

    def search(self) -> Search[Any] | None:
        return self._tab.search if self._tab else None

    def _choose(self, name: str) -> None:
        self.name, self.peeking = name, ""

    def header(self, frame: Frame) -> None:
        page, position = frame.page(frame.width - 2, "panel"), self.tab.position
        choose = self.setter("tab_name")
        page.bar(
            Key(f"tab:{name}", t(TABS[name][0]), partial(choose, name), str(at), on=name == self.tab_name)
            for at, name in enumerate(self.names, 1)
        )
        if self.tab.personal:
            size = max(6, page.width // len(position.order) - 3)
            page.keys(
                Key(
                    f"player:{name}",
                    pieces.name_chip(position.rules.setup, name, size),
                    partial(self._choose, name),
                    on=name == self.name,
                )
                for name in position.order
            )
        frame.top(page)

    def actions(self) -> Iterable[Key]:
        if self.tab.personal:
            yield from peek_keys(self, self.view, self.name)
        yield from self.tab.actions()

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        self.tab.lay_out(frame)
