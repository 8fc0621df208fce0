"""The calculator's sheet: four pages on one slate. It has no draft, since every tap is stored."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from companion.advice.pocket.slate import TabName
from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.ui import screens
from companion.ui.boards import BoardTiles
from companion.ui.kit.blocks import Blocks, Heading, Keys, Note, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Page, Workspace
from companion.ui.kit.search import Search
from companion.ui.pocket.cities import Cities
from companion.ui.pocket.fuel import Fuel
from companion.ui.pocket.game import PocketGame, choose_board, clear, clear_key
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.round import RoundTab
from companion.ui.pocket.tab import Tab
from companion.ui.pocket.tables import BankersTables
from companion.ui.shell import Screen
from companion.words import refusals
from companion.words.boards import board_names
from companion.words.language import language_in_use, t
from companion.words.reference import whole_board

TABS: dict[TabName, type[Tab]] = {"cities": Cities, "fuel": Fuel, "round": RoundTab, "tables": BankersTables}


class PocketCalculator(Screen):
    def opened(self) -> None:
        self.pocket = Pocket(self.app)

    def heading(self) -> str:
        return t("Calculator")

    def help(self) -> None:
        slate, rules = self.pocket.slate, None
        with suppress(Refusal, BadBoard):
            if slate.board and slate.edition and slate.players:
                rules = whole_board(self.pocket.board.opening(slate, slate.players).rules)
        self.app.open(screens.RulesSheet(rules))

    def search(self) -> Search[Any] | None:
        return self.pocket.running_search()

    def tabs(self) -> Iterable[Key]:
        slate = self.pocket.slate
        for name, tab in TABS.items() if slate.board else ():
            turn = self.pocket.noting(tab=name)
            yield Key(f"tab:{name}", t(tab.title), turn, tab.hotkey, on=name == slate.tab, icon=tab.icon)

    def bar(self) -> Iterable[Key]:
        if self.pocket.slate.board:
            yield Key("game", t("This game"), self.opener(PocketGame, self.pocket), "g", icon="sliders-horizontal")

    def _boards(self) -> Blocks:
        pocket, box = self.pocket, self.app.folder.box
        tiles = pocket.kept("tiles", language_in_use(), lambda: BoardTiles(box, board_names(box.boards())))
        yours = pocket.kept("yours", None, partial(tiles.yours, self.app))
        return [Heading(t("Which board is on the table?")), *tiles.groups(yours, partial(choose_board, pocket))]

    def body(self) -> Blocks | Workspace:
        slate = self.pocket.slate
        if not slate.board:
            return self._boards()
        try:
            return TABS[slate.tab](self.pocket).body()
        except (Refusal, BadBoard) as error:
            # A board's file can change under a slate.
            return [Section("", [Note(refusals.trouble(error), "bad"), Keys([clear_key(partial(clear, self.pocket))])])]

    def page(self) -> Page:
        self.pocket.follow_box()
        page = super().page()
        page.kind = "question" if self.pocket.slate.board else "overview"
        return page
