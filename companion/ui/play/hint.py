"""Asking a computer player for its move and its reasons."""

from collections.abc import Callable
from functools import partial

from companion.engine.moves import Move
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.words import coach
from companion.words import moves as wording
from companion.words.language import t


class Hint(Screen):
    """What the good computer player would do now, and why the computer players moved as they did."""

    def __init__(self, keeper: Scorekeeper, submit: Callable[[Move], object]) -> None:
        super().__init__()
        self.keeper, self.submit = keeper, submit

    def heading(self) -> str:
        return t("What would the computer do?")

    def paint(self, page: Page) -> None:
        if choice := self.keeper.hint():
            page.say(wording.proposal(choice.move), "bold accent")
            page.say(coach.reason(choice))
            page.keys([Key("follow", t("Do that"), partial(self._follow, choice.move), primary=True)])
        if reasons := self.keeper.reasons():
            page.title(t("The computer's last moves"))
            page.bullets(f"{name}: {coach.reason(choice)}" for name, choice in reasons)

    def _follow(self, move: Move) -> None:
        self.submit(move)
        self.app.close(self)
