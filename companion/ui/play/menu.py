"""The menu of a game in play."""

from functools import partial

from msgspec.structs import replace

from companion.record.headers import plain_title
from companion.record.options import Options
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.files import export_game
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, fit
from companion.ui.log_notes import change_words, time_of_day
from companion.ui.options import paint_money, paint_options
from companion.ui.shell import Screen
from companion.ui.titles import TITLE_LIMIT
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import t


class GameMenu(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper
        self.code = ""
        """The referee's, once it has been entered. It is forgotten when the menu closes."""

    def heading(self) -> str:
        return self.keeper.title or nouns.game_name(self.keeper.view().game.setup)

    def _unlock(self, options: Options, code: str) -> None:
        self.keeper.set_options(options, code.strip())
        self.code = code.strip()

    def _change(self, options: Options) -> None:
        if self.keeper.needs_code and not self.code:
            self.app.open(TextEntry(t("The referee's code"), partial(self._unlock, options)))
        else:
            self.keeper.set_options(options, self.code)

    def _set_event(self, typed: str) -> None:
        self.keeper.set_event(plain_title(typed)[:TITLE_LIMIT])

    def _paint_changes(self, page: Page) -> None:
        if self.keeper.changes:
            page.title(t("Changes of options"))
        for change in self.keeper.changes:
            when = t("{time}, after entry {count}", time=time_of_day(change.time), count=change.after)
            page.say(change_words(change), bullet=Span(f"{when}  ", "muted"))

    def paint(self, page: Page) -> None:
        view = self.keeper.view()
        keys = [
            Key("home", t("Home"), self.app.home, "h"),
            Key("settings", t("Settings"), lambda: self.app.open(screens.SettingsSheet()), "s"),
        ]
        if self.keeper.seat.role == "watcher":
            keys.append(Key("tables", t("Choose a table"), lambda: self.app.open(screens.Tables()), "g"))
        if not view.keeps_score:
            page.keys(keys)
            self._paint_changes(page)
            return
        if self.app.device.address:
            keys.append(Key("phones", t("Phones"), lambda: self.app.open(screens.Phones(self.keeper)), "p"))
        event = self.keeper.event
        ask_event = self.opener(
            TextEntry, t("Event"), self._set_event, event, t("Statistics can count one event's games.")
        )
        keys.append(Key("event", fit(event, 24) or t("Event"), ask_event, "v"))
        page.keys([*keys, Key("export", t("Export"), partial(export_game, self.app, self.keeper), "e")])
        paint_money(page, view.options.secret, lambda secret: self._change(replace(view.options, secret=secret)))
        paint_options(page, self.app, view.options, self._change, view.game.setup.players)
        self._paint_changes(page)
        if view.game.opening.position.market:
            page.title(t("Set the table up"))
            page.bullets(checklist(view.game.opening.position))
