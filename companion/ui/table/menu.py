"""The menu of a game in play, and the options that can change during it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.saves.history import Options
from companion.ui.home.files import export_game
from companion.ui.home.home import Home
from companion.ui.home.settings import SettingsSheet
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.table.play import Play


def paint_options(page: Page, options: Options, change: Callable[[Options], object]) -> None:
    def setting(name: str) -> Callable[[object], object]:
        return lambda value: change(replace(options, **{name: value}))

    page.label(t("Money"))
    page.keys(choices("secret", {False: t("Open"), True: t("Secret")}, options.secret, setting("secret")))
    page.label(t("Advice"))
    levels = {"bookkeeping": t("Bookkeeping only"), "calculators": t("Calculators"), "warnings": t("With warnings")}
    page.keys(choices("advice", levels, options.advice, setting("advice")))
    page.label(t("Coach, for new players"))
    page.keys(choices("coach", {False: t("Off"), True: t("On")}, options.coach, setting("coach")))


class GameMenu(Sheet):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play = play

    def heading(self) -> str:
        return self.play.saved.history.title or nouns.game_name(self.play.game.setup)

    def paint(self, page: Page) -> None:
        saved = self.play.saved
        keys = [
            Key("home", t("Home"), partial(self.app.back_to, Home), "h"),
            Key("settings", t("Settings"), self.opener(SettingsSheet), "s"),
        ]
        if self.app.folder.view_only:
            page.keys(keys)
            return
        page.keys([*keys, Key("export", t("Export"), partial(export_game, self, saved), "e")])
        paint_options(page, saved.options, saved.set_options)
        if not saved.game.setup.mid_game:
            page.title(t("Set the table up"))
            page.bullets(checklist(saved.game.opening.position))
