"""Asking a computer player for its move and its reasons."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from companion.engine.moves import Move
from companion.ui.kit.blocks import Block, Blocks, Emblem, Heading, Illustrated, Item, Items, Paragraph, Section
from companion.ui.kit.keys import Key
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
        view = pen.keeper.view()
        self.pen, self.seen, options = pen, view.position, view.options
        due = self.seen.due.players if self.seen.due else ()
        people = sorted((each for each in due if each not in options.bots), key=lambda each: each != options.pupil)
        self.name = pen.keeper.seat.player or name or "".join(people[:1])
        self.thinking = Search(result_of(pen.keeper.hint(self.name)) if self.name in due else iter(()))
        self.looking_back = Search(result_of(pen.keeper.reasons()))

    def heading(self) -> str:
        return t("What would the computer do?")

    def search(self) -> Search[Any]:
        return self.thinking if self.thinking.running else self.looking_back

    def _answer(self) -> list[Block]:
        if self.thinking.running:
            return [Heading(t("Thinking…"))]
        if not self.thinking.found:
            return [Heading(t("There is no move to suggest now. Ask again when you have a choice to make."))]
        choice = self.thinking.found[0]
        return [
            Heading(wording.proposal(choice.move)),
            Paragraph(coach.reason(choice), "lead"),
            Paragraph(
                t("The highlighted key at the table may offer another move. It only saves taps, and is no advice."),
                "aside",
            ),
        ]

    def body(self) -> Blocks:
        earlier = [
            Section(
                t("The computer's last moves"),
                [Items([Item(f"{name}: {coach.reason(choice)}", "bot") for name, choice in reasons])],
            )
            for reasons in filter(None, self.looking_back.found)
        ]
        return [Section("", [Illustrated([Emblem("lightbulb")], self._answer())]), *earlier]

    def actions(self) -> Iterable[Key]:
        return [
            Key("follow", t("Do that"), partial(self._follow, choice.move), primary=True)
            for choice in self.thinking.found
        ]

    def _follow(self, move: Move) -> None:
        self.app.close(self)
        self.pen.submit(self.seen, move)
