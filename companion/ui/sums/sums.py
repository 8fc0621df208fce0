"""The calculators, for any player at any time. None of them changes the game."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from companion.components.text import N_
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.text import fit
from companion.ui.peeking import peek_again, peek_keys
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
GROUPS = {
    N_("What can I afford?"): ("routes", "budget", "fuel", "plants"),
    N_("What is coming?"): ("deck", "forecast"),
    N_("Look it up"): ("charts", "tables"),
}
FIRST_TAB = {"auction": "plants", "fuel": "fuel", "over": "charts"}

GROUPED_FROM = 100
"""Columns."""
GROUP_GAP = 3


class Sums(Screen):
    drafted: ClassVar[Kinds] = {"name": str, "tab_name": str}

    def __init__(self, keeper: Scorekeeper, desk: Desk) -> None:
        super().__init__()
        self.keeper, self.desk, self.peeking = keeper, desk, ""
        position = self.view.position
        self.name = keeper.seat.player or desk.name or position.order[0]
        self.tab_name = FIRST_TAB.get(position.phase, "routes")
        self._tab: Tab | None = None

    def opened(self) -> None:
        self._follow()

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
        assert self._tab
        return self._tab

    def _follow(self) -> None:
        """Makes the tab anew if another tab or player has been chosen, or the game has moved on."""
        view, tab = self.view, self._tab
        if self.tab_name not in self.names:
            self.tab_name = self.names[0]
        kind = TABS[self.tab_name][1]
        if type(tab) is not kind or tab.name != self.name or tab.view.position is not view.position:
            self.offsets.clear()
            self._tab = kind(self.app, view, self.name, self.desk)

    def save_draft(self) -> Data:
        return super().save_draft() | {"peeking": self.peeking, "tab": self.tab.save_draft()}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        peek_again(self, data["peeking"])
        self._follow()
        self.tab.load_draft(data["tab"])
        # Making the tab has cleared the scroll positions.
        super().load_draft(data)

    def search(self) -> Search[Any] | None:
        return self._tab.search if self._tab else None

    def _choose(self, name: str) -> None:
        self.name, self.peeking = name, ""

    def _paint_tabs(self, page: Page) -> None:
        """Where all of them fit in a row, each group stands under its question."""
        keys = {
            name: Key(
                f"tab:{name}",
                t(TABS[name][0]),
                partial(self.setter("tab_name"), name),
                str(at),
                on=name == self.tab_name,
            )
            for at, name in enumerate(self.names, 1)
        }
        if page.width < GROUPED_FROM:
            page.bar(keys.values())
            return
        left, pitch = 0, (page.width + GROUP_GAP) // len(keys)
        for question, names in GROUPS.items():
            if own := [keys[name] for name in names if name in keys]:
                group = Page(pitch * len(own) - GROUP_GAP, page.look, page.paper)
                group.label(fit(t(question), group.width))
                group.line(own, [0] * len(own))
                page.paste(group, Region(left, 0, group.width, group.y))
                left, page.y = left + pitch * len(own), group.y

    def header(self, frame: Frame) -> None:
        page, position = frame.page(frame.width - 2, "panel"), self.tab.view.position
        self._paint_tabs(page)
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
        self._follow()
        self.chrome(frame)
        self.tab.lay_out(frame)
