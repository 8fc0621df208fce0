"""The deleted games, which can be brought back or removed for good."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from companion.engine.facts import Refusal
from companion.saves.history import Cover
from companion.ui.group.empty import nothing_here
from companion.ui.kit.blocks import Blocks, Keys, Note
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.shell import Screen
from companion.ui.titles import game_key
from companion.words import refusals
from companion.words.language import t, tn

MOST_LISTED = 100


class Deleted(Screen):
    asked: tuple[str, ...] = ()
    """The games that one more tap removes for good."""
    drafted: ClassVar[Kinds] = {"asked": tuple[str, ...]}

    def heading(self) -> str:
        return t("Deleted games")

    def _key(self, key: str, place: int) -> Key:
        id, bring_back = f"deleted:{key}", partial(self._bring_back, key)
        try:
            cover = self.app.folder.bin.store(key).skim(Cover)
        except Refusal as refusal:
            return Key(id, refusals.refusal(refusal), bring_back, icon="triangle-alert", detail=key)
        return game_key(id, cover, bring_back, place) if cover else Key(id, key, bring_back)

    def _bring_back(self, key: str) -> None:
        self.asked = ()
        self.app.folder.bin.bring_back(key)
        self.app.hold()
        self.app.say(t("It is among the saved games again."))

    def _empty(self) -> None:
        self.app.folder.bin.empty(list(self.asked))
        self.asked = ()

    def _question(self) -> Note:
        keys = [
            Key("keep", t("Cancel"), partial(setattr, self, "asked", ())),
            Key("pick:empty", t("Remove for good"), self._empty, tone="danger"),
        ]
        return Note(tn("Remove {n} game for good?", "Remove {n} games for good?", len(self.asked)), "bad", keys=keys)

    def body(self) -> Blocks:
        if not (keys := self.app.folder.bin.keys()):
            return [nothing_here("trash-2", t("No game has been deleted."))]
        games = [self._key(key, place) for place, key in enumerate(keys[:MOST_LISTED], 1)]
        return [self._question() if self.asked else None, Keys(games, "list", t("Tap a game to bring it back."))]

    def actions(self) -> Iterable[Key]:
        if (keys := self.app.folder.bin.keys()) and not self.asked:
            ask = partial(setattr, self, "asked", tuple(keys))
            yield Key("empty", t("Empty"), ask, "e", tone="danger", icon="trash-2")
