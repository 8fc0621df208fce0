"""The entries that an amendment, or a corrected rule, has left waiting."""

from collections.abc import Iterable
from functools import partial

from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.record.entries import notation_for
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.ui.table.pen import remembering
from companion.words import verdicts
from companion.words.language import t
from companion.words.moves import in_words


def line_in_words(position: Position, line: str) -> str:
    """A line that cannot be read stays as it is."""
    try:
        return in_words(position, notation_for(position.rules).read(line))
    except Refusal:
        return line


class WaitingSheet(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Waiting entries")

    def _replay(self, dropped: int) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.replay(dropped)
        if not self.keeper.waiting():
            self.app.back_to_game()

    def paint(self, page: Page) -> None:
        if refusal := self.keeper.why_waiting():
            page.say(verdicts.headline(refusal), "bad")
            page.label(t("Enter what really happened on the table screen, or correct the table. Then come back."))
            page.gap()
        for at, line in enumerate(self.keeper.waiting()):
            page.say(line_in_words(self.keeper.view().position, line), "" if at else "bold accent")

    def actions(self) -> Iterable[Key]:
        yield Key("drop", t("Drop all"), partial(self._replay, len(self.keeper.waiting())))
        yield Key("skip", t("Drop the first"), partial(self._replay, 1))
        yield Key("replay", t("Replay"), partial(self._replay, 0), primary=True)
