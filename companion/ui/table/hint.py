"""Asking a computer player for its move and its reasons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.advice.autoplay import bot_choice
from companion.engine.moves import Move
from companion.record.entries import write_entry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.words import coach
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.table.play import Play


class Hint(Sheet):
    """What the good computer player would do now, and why the computer players moved as they did."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play = play

    def heading(self) -> str:
        return t("What would the computer do?")

    def paint(self, page: Page) -> None:
        position, options = self.play.position, self.play.options
        if choice := bot_choice(position, dict.fromkeys(position.order, "good"), secret=options.secret):
            page.say(write_entry(choice.move), "bold accent")
            page.say(coach.reason(choice))
            page.keys([Key("follow", t("Do that"), partial(self._follow, choice.move), primary=True)])
        if explanations := self.play.explanations():
            page.title(t("The computer's last moves"))
            page.bullets(explanations)

    def _follow(self, move: Move) -> None:
        self.play.submit(move)
        self.app.close(self)
