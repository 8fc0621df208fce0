"""The menu of a game in play: the one door to its tools."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.engine.setup import Setup
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.files import export_game
from companion.ui.kit.blocks import Blocks, Fold, Item, Items, Keys, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Text
from companion.ui.play.clock import ClockSheet
from companion.ui.play.game_options import GameOptions, option_changes
from companion.ui.play.live import Live
from companion.ui.shell import Screen
from companion.ui.table_keys import table_at
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import t


def _has_position_code(view: View) -> bool:
    """Whether the game offers a position code.

    Light mode and other games have no position that the calculator could price.
    """
    return type(view.game.setup) is Setup and view.options.advice != "bookkeeping" and view.position.phase != "over"


class GameMenu(Screen):
    """It closes as it opens a tool, so that Back leads straight to the table."""

    kind: ClassVar[PageKind] = "overview"
    is_passage = True

    def __init__(self, table: Live) -> None:
        super().__init__()
        self.table, self.keeper = table, table.keeper

    def heading(self) -> str:
        return t("Menu")

    def status(self) -> Text:
        keeper = self.keeper
        parts = table_at(self.app, keeper.key), keeper.title, nouns.game_name(keeper.view().game.setup)
        return " · ".join(filter(None, parts))

    def _passing(self, keys: Iterable[Key]) -> list[Key]:
        return [replace(key, action=key.action and partial(self.leave_for, key.action)) for key in keys]

    def _doors(self) -> Iterator[Key]:
        yield from self.table.doors()
        yield Key("rules", t("Rules"), self.table.help, "?", icon="book-open", detail=t("This phase, or any question"))

    def _can_move(self) -> bool:
        sitting = self.app.sitting
        return sitting.game == self.keeper.key and (sitting.is_one_of_several or sitting.can_split)

    def _lesser_doors(self) -> Iterator[Key]:
        app, keeper = self.app, self.keeper
        yield from self.table.lesser_doors()
        if keeper.view().keeps_score:
            yield Key(
                "options", t("This game's options"), self.opener(GameOptions, keeper), "o", icon="sliders-horizontal"
            )
            if app.address:
                yield Key("phones", t("Phones"), lambda: app.open(screens.Phones(keeper)), "p", icon="smartphone")
            elif app.site and _has_position_code(keeper.view()):
                yield Key("phones", t("Phones"), lambda: app.open(screens.PositionCode(keeper)), "p", icon="smartphone")
            if self._can_move():
                yield Key("move", t("Move to another table"), lambda: app.open(screens.MoveGame()), "m", icon="users")
            yield Key("export", t("Export"), partial(export_game, app, keeper), "e", icon="download")
        if keeper.view().options.clock:
            yield Key("clock", t("Clock"), self.opener(ClockSheet, keeper), "c", icon="clock")
        if keeper.seat.role == "watcher":
            yield Key("tables", t("Choose a table"), lambda: app.open(screens.Tables()), "g", icon="users")
        yield Key("settings", t("Settings"), lambda: app.open(screens.SettingsSheet()), "s", icon="settings")
        yield Key("home", t("Home"), app.home, "h", icon="house")

    def body(self) -> Blocks:
        view = self.keeper.view()
        opening = view.game.opening.position
        has_table = view.keeps_score and opening.market and not view.options.practice
        steps = [Item(line) for line in checklist(opening, computers=view.options.bots)] if has_table else []
        return [
            Keys(self._passing(self._doors()), "doors"),
            Keys(self._passing(self._lesser_doors()), "doors"),
            option_changes(self.keeper),
            Section("", [Fold("checklist", t("Set the table up"), [Items(steps, is_numbered=True)])])
            if steps
            else None,
        ]
