"""One calculator, for one player at one moment."""

from collections.abc import Iterable
from typing import Any, ClassVar

from companion.advice.ahead import Ahead
from companion.engine.guesses import of_kinds
from companion.scorekeeper.view import View
from companion.ui.desks.desk import Desk
from companion.ui.kit.drafting import Drafted
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import say_page_large
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Shell
from companion.words import guesses
from companion.words.language import t

LARGE_FROM = 84
"""Columns. On a narrower screen, large type would wrap the tables."""

PLAYERS_FIGURES = ("money", "plants", "fuel", "cities")


class Tab(Drafted):
    advises = True
    personal = True
    needs_map = False
    looks_ahead = False
    """Whether it works from the next choice that a player has, which in bureaucracy is in the next round."""
    rests_on: ClassVar[tuple[str, ...]] = ()
    """The kinds of figure that it works from. It names those that are guessed."""
    search: Search[Any] | None = None

    def __init__(self, app: Shell, view: View, name: str, desk: Desk) -> None:
        """`desk` is the one that is up on the table screen."""
        self.app, self.view, self.name, self.desk = app, view, name, desk
        self.ahead = presenter_for(view.position).ahead() if self.looks_ahead else Ahead(view.position)
        self.position = self.ahead.position
        self.prepare()

    @property
    def cash(self) -> int | None:
        """The player's money, unless it is secret or unknown."""
        player = self.position.players[self.name]
        return None if "money" in player.unknown else player.money

    def prepare(self) -> None:
        pass

    def paint_guesses(self, page: Page) -> None:
        guessed = of_kinds(self.view.position.guessed, *self.rests_on)
        if self.personal:
            guessed -= {f"money:{name}" for name in self.position.players if name != self.name}
        if guessed:
            page.say(guesses.line(guessed), "bad")

    def paint_assumptions(self, page: Page, ahead: Ahead) -> None:
        """Says what is only guessed, and what was taken for granted in playing ahead."""
        self.paint_guesses(page)
        if self.position.round > self.view.position.round:
            page.label(t("For the next round, with the income that is due."))
        if ahead.step3_may_come:
            page.say(t("A card that is yet to be drawn could start Step 3, which would change these figures."), "bad")

    def paint_offer_caveat(self, page: Page) -> None:
        if self.ahead.guessed:
            page.label(t("A card is yet to be drawn. If it is a low one, it changes the offer."))

    def stop_keys(self) -> list[Key]:
        return [Key("stop", t("Stop searching"), self.search.stop, "x")] if self.search and self.search.running else []

    def actions(self) -> Iterable[Key]:
        return self.stop_keys()

    def paint(self, page: Page) -> None:
        pass

    def lay_out(self, frame: Frame) -> None:
        """A calculator with little to say says it large."""
        page = frame.page(frame.width - 4)
        page.y = 1
        if frame.look.aspect and frame.width >= LARGE_FROM and say_page_large(page, self.paint, frame.free.height - 1):
            frame.pane("body", page, frame.free)
        else:
            frame.body(self.paint)
