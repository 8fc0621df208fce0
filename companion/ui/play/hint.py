"""Asking a computer player for its move and its reasons."""

from functools import partial
from typing import Any

from companion.engine.moves import Move
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words import coach
from companion.words import moves as wording
from companion.words.language import t


class Hint(Screen):
    """What the computer would do now in a player's place, and why the computer players moved as they did."""

    def __init__(self, pen: Pen, name: str) -> None:
        super().__init__()
        self.pen, self.seen = pen, pen.keeper.view().position
        due = self.seen.due.players if self.seen.due else ()
        self.name = pen.keeper.seat.player or name or "".join(due[:1])
        self.thinking = Search(result_of(pen.keeper.hint(self.name)) if self.name in due else iter(()))
        self.looking_back = Search(result_of(pen.keeper.reasons()))

    def heading(self) -> str:
        return t("What would the computer do?")

    def search(self) -> Search[Any]:
        return self.thinking if self.thinking.running else self.looking_back

    def paint(self, page: Page) -> None:
        if self.thinking.running:
            page.label(t("Thinking…"))
        elif not self.thinking.found:
            page.label(t("There is no move to suggest now. Ask again when you have a choice to make."))
        for choice in self.thinking.found:
            say_large(page, wording.proposal(choice.move), "bold accent")
            say_large(page, coach.reason(choice))
            page.gap()
            page.keys([Key("follow", t("Do that"), partial(self._follow, choice.move), primary=True)])
            page.label(
                t("The highlighted key at the table may offer another move. It only saves taps, and is no advice.")
            )
        for reasons in filter(None, self.looking_back.found):
            page.title(t("The computer's last moves"))
            page.bullets(f"{name}: {coach.reason(choice)}" for name, choice in reasons)

    def _follow(self, move: Move) -> None:
        self.app.close(self)
        self.pen.submit(self.seen, move)
