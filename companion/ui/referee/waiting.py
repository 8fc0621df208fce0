"""The entries that an amendment, or a corrected rule, has left waiting."""

from collections.abc import Iterable
from functools import partial

from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.record.entries import notation_for
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.blocks import Blocks, Heading, Item, Items, Note, Section
from companion.ui.kit.keys import Key
from companion.ui.shell import Screen
from companion.ui.table.pen import remembering
from companion.words import verdicts
from companion.words.language import t
from companion.words.moves import in_words


def line_in_words(position: Position, line: str) -> str:
    """Gives a line of notation in the reader's language. One that cannot be read stays as it is."""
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

    def body(self) -> Blocks:
        position, refusal = self.keeper.view().position, self.keeper.why_waiting()
        first, *later = [line_in_words(position, line) for line in self.keeper.waiting()] or [t("none")]
        advice = t("Enter what really happened on the table screen, or correct the table. Then come back.")
        if refusal:
            top: Blocks = [Heading(first, advice, t("The replay stops at")), Note(verdicts.headline(refusal), "bad")]
        else:
            top = [Heading(first, t("It is legal now."), t("The replay goes on with"))]
        rest = Section(t("After it"), [Items([Item(line) for line in later], is_numbered=True)]) if later else None
        return [Section("", top), rest]

    def actions(self) -> Iterable[Key]:
        yield Key("drop", t("Drop all"), partial(self._replay, len(self.keeper.waiting())), tone="danger")
        yield Key("skip", t("Drop the first"), partial(self._replay, 1), tone="lesser")
        yield Key("replay", t("Replay"), partial(self._replay, 0), primary=True)
