"""The deleted games, which can be brought back or removed for good."""

from collections.abc import Iterable
from functools import partial

from companion.engine.facts import Refusal
from companion.saves.history import read_cover
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Screen
from companion.ui.titles import describe
from companion.words import refusals
from companion.words.language import t, tn

MOST_LISTED = 100


class Deleted(Screen):
    def heading(self) -> str:
        return t("Deleted games")

    def _label(self, key: str) -> Text:
        try:
            cover = read_cover(self.app.folder.bin.store(key))
        except Refusal as refusal:
            return refusals.refusal(refusal)
        return [Span(f"{cover.date}  ", "muted"), describe(cover)] if cover else key

    def _bring_back(self, key: str) -> None:
        self.app.folder.bin.bring_back(key)
        self.app.hold()
        self.app.say(t("It is among the saved games again."))

    def _ask_to_empty(self, keys: list[str]) -> None:
        question = tn("Remove {n} game for good?", "Remove {n} games for good?", len(keys))
        self.app.open(Menu(question, lambda _: self.app.folder.bin.empty(keys), {"empty": t("Remove for good")}))

    def paint(self, page: Page) -> None:
        keys = self.app.folder.bin.keys()
        page.label(t("Tap a game to bring it back.") if keys else t("No game has been deleted."))
        rows = (Key(f"deleted:{key}", self._label(key), partial(self._bring_back, key)) for key in keys[:MOST_LISTED])
        page.keys(rows, 1, left=True)

    def actions(self) -> Iterable[Key]:
        keys = self.app.folder.bin.keys()
        return [Key("empty", t("Empty"), partial(self._ask_to_empty, keys) if keys else None, "e")]
