"""The calculators, for any player at any time. None of them changes the game."""

from collections.abc import Iterable
from functools import partial

from companion.outpost.colony import Colony
from companion.ui import pieces
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet
from companion.ui.sums.budget import BudgetTab
from companion.ui.sums.routes import RoutesTab
from companion.ui.sums.tab import Tab
from companion.ui.sums.tabs import ChartsTab, DeckTab, ForecastTab, FuelTab, PlantsTab, TablesTab
from companion.ui.table.play import Play
from companion.words.language import later, t

TABS: dict[str, tuple[str, type[Tab]]] = {
    "routes": (later("Routes"), RoutesTab),
    "budget": (later("Budget"), BudgetTab),
    "fuel": (later("Fuel"), FuelTab),
    "plants": (later("Plants"), PlantsTab),
    "deck": (later("Deck"), DeckTab),
    "forecast": (later("Forecast"), ForecastTab),
    "charts": (later("Charts"), ChartsTab),
    "tables": (later("Tables"), TablesTab),
}
FIRST_TAB = {"auction": "plants", "fuel": "fuel", "over": "charts"}


class Sums(Sheet):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play, position = play, play.position
        self.name = position.due.players[0] if position.due and position.due.players else position.order[0]
        self.peeking = ""
        self.names = [name for name, (_, kind) in TABS.items() if self._offered(kind)]
        wanted = FIRST_TAB.get(position.phase, "routes")
        self.tab_name = wanted if wanted in self.names else self.names[0]
        self._tab: Tab | None = None

    def _offered(self, kind: type[Tab]) -> bool:
        play = self.play
        allowed = play.options.advice != "bookkeeping" or not kind.advises or play.position.phase == "over"
        fits = kind.for_outpost or not isinstance(play.position, Colony)
        return allowed and fits and (play.has_map or not kind.needs_map)

    @property
    def tab(self) -> Tab:
        kind, tab = TABS[self.tab_name][1], self._tab
        if type(tab) is not kind or (tab.name, tab.position) != (self.name, self.play.position):
            self.closed()
            self.offsets.clear()
            tab = self._tab = kind(self)
        return tab

    @property
    def cash(self) -> int | None:
        """The chosen player's money, unless it is secret or unknown."""
        player = self.play.position.players[self.name]
        hidden = self.play.is_secret(self.name) and self.peeking != self.name
        return None if hidden or "money" in player.unknown else player.money

    def closed(self) -> None:
        if self._tab:
            self._tab.cancel()

    def _choose(self, name: str) -> None:
        self.name, self.peeking = name, ""

    def header(self, frame: Frame) -> None:
        page, position = frame.page(frame.width - 2, "panel"), self.play.position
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
        if self.tab.personal and self.cash is None and self.play.options.secret and not self.app.folder.view_only:
            yield Key("peek", t("Show my money"), partial(self.setter("peeking"), self.name), "v")
        yield from self.tab.actions()

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        self.tab.lay_out(frame)
