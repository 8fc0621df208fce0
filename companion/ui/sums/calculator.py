"""One calculator, for one player at one moment."""

from collections.abc import Iterator
from typing import Any, ClassVar

from companion.advice.ahead import Ahead
from companion.engine.guesses import of_kinds
from companion.scorekeeper.view import View
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Block, Blocks, Note, Paragraph
from companion.ui.kit.drafting import Drafted
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.search import Search
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Shell
from companion.words import guesses
from companion.words.language import t

PLAYERS_FIGURES = ("money", "plants", "fuel", "cities")


class Calculator(Drafted):
    """One calculator of Sums. It works its figures out once, in `prepare`, and is made anew when the game moves on."""

    title: ClassVar[str]
    icon: ClassVar[IconName] = ""
    advises = True
    is_personal = True
    needs_map = False
    looks_ahead = False
    """Whether it works from the next choice that a player has, which in bureaucracy is in the next round."""
    rests_on: ClassVar[tuple[str, ...]] = ()
    """The kinds of figure that it works from. It names those that are guessed."""
    search: Search[Any] | None = None

    def __init__(self, app: Shell, view: View, name: str, desk: Desk) -> None:
        """Works out the figures for this player. `desk` is the one that is up on the table screen."""
        self.app, self.view, self.name, self.desk = app, view, name, desk
        self.ahead = presenter_for(view.position).ahead() if self.looks_ahead else Ahead(view.position)
        self.position = self.ahead.position
        self.presenter = presenter_for(self.position)
        self.prepare()

    @property
    def cash(self) -> int | None:
        """The player's money, unless it is secret or unknown."""
        player = self.position.players[self.name]
        return None if "money" in player.unknown else player.money

    def prepare(self) -> None:
        pass

    def stage(self) -> Blocks:
        """Gives the answer."""
        return ()

    def controls(self) -> Blocks:
        """Gives the keys that change the question."""
        return ()

    def confirmation(self) -> Blocks:
        """Gives what stays in view while the controls are used."""
        return ()

    def guessed(self) -> set[str]:
        """Gives the ids of the guesses that the answer rests on."""
        guessed = set(of_kinds(self.view.position.guessed, *self.rests_on))
        if self.is_personal:
            guessed -= {f"money:{name}" for name in self.position.players if name != self.name}
        return guessed

    def guess_note(self) -> Note | None:
        return Note(guesses.line(guessed), "bad") if (guessed := self.guessed()) else None

    def assumptions(self, ahead: Ahead) -> Iterator[Block | None]:
        """Says what is only guessed, and what was taken for granted in playing ahead."""
        yield self.guess_note()
        if self.position.round > self.view.position.round:
            yield Paragraph(t("For the next round, with the income that is due."), "aside")
        if ahead.step3_may_come:
            yield Note(t("A card that is yet to be drawn could start Step 3, which would change these figures."), "bad")

    def offer_caveat(self) -> Paragraph | None:
        text = t("A card is yet to be drawn. If it is a low one, it changes the offer.")
        return Paragraph(text, "aside") if self.ahead.guessed else None

    def stop_keys(self) -> list[Key]:
        if not (self.search and self.search.running):
            return []
        return [Key("stop", t("Stop searching"), self.search.stop, "x", tone="lesser")]
