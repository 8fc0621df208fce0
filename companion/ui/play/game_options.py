"""Changing a game's options while it is played."""

from functools import partial

from msgspec.structs import replace

from companion.record.headers import plain_title
from companion.record.options import Options
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.blocks import Blocks, Item, Items, Keys, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import TextEntry
from companion.ui.log_notes import change_words, time_of_day
from companion.ui.options import money_choice, option_choices
from companion.ui.shell import Screen
from companion.ui.titles import TITLE_LIMIT
from companion.words.language import t


def option_changes(keeper: Scorekeeper) -> Section | None:
    """Gives the list of the changes so far, which every seat may see."""
    items = [
        Item(
            change_words(change),
            "pencil",
            detail=t("{time}, after entry {count}", time=time_of_day(change.time), count=change.after),
        )
        for change in keeper.changes
    ]
    return Section(t("Changes of options"), [Items(items)]) if items else None


class GameOptions(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper
        self.code = ""
        """The referee's, once it has been entered. It is forgotten when the sheet closes."""

    def heading(self) -> str:
        return t("This game's options")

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

    def body(self) -> Blocks:
        view, event = self.keeper.view(), self.keeper.event
        ask = self.opener(TextEntry, t("Event"), self._set_event, event, t("Statistics can count one event's games."))
        choices: Blocks = [
            money_choice(view.options.secret, lambda secret: self._change(replace(view.options, secret=secret))),
            *option_choices(self.app, view.options, self._change, view.game.setup.players),
            Keys(
                [Key("event", event or t("Name the event"), ask, "v", tone="lesser", icon="calendar")],
                "choice",
                t("Event"),
            ),
        ]
        return [Section("", choices), option_changes(self.keeper)]
