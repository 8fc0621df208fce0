"""The entries that an amendment, or a corrected rule, has left waiting."""

from collections.abc import Iterable
from functools import partial

from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.words import verdicts
from companion.words.language import t


class WaitingSheet(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Waiting entries")

    def _replay(self, dropped: int) -> None:
        self.keeper.replay(dropped)
        if not self.keeper.waiting():
            self.app.back_to_game()

    def paint(self, page: Page) -> None:
        if refusal := self.keeper.why_waiting():
            page.say(verdicts.headline(refusal), "bad")
            page.label(t("Enter what really happened on the table screen, or correct the table. Then come back."))
            page.gap()
        for at, line in enumerate(self.keeper.waiting()):
            page.say(line, "" if at else "bold accent")

    def actions(self) -> Iterable[Key]:
        yield Key("drop", t("Drop all"), partial(self._replay, len(self.keeper.waiting())))
        yield Key("skip", t("Drop the first"), partial(self._replay, 1))
        yield Key("replay", t("Replay"), partial(self._replay, 0), primary=True)
