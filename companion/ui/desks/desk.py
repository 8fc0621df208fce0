"""A desk holds a move while it is being put together. Each position gets a new one."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from companion.advice.remarks import warnings
from companion.engine.facts import Refusal
from companion.engine.moves import Move
from companion.engine.play import apply
from companion.ui.board.map import Marks
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.words import refusals
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.table.view import TableView


class Desk:
    wants_map = False
    builds = False
    spares_stage = False
    """Whether long chores may cover the table, since this turn needs no look at it."""
    room = 0
    """The rows that the controls can have without scrolling."""

    def __init__(self, view: TableView) -> None:
        self.view, self.position = view, view.position
        due = self.position.due
        self.name = due.players[0] if due and due.players else ""
        self.options = due.options if due else ()
        self.hints = view.options.advice != "bookkeeping"
        self.prepare()

    def prepare(self) -> None:
        """Fills in the likely answer."""

    def recall(self, move: Move) -> None:
        """Starts from an entry that is being amended."""

    def adopt(self, cities: tuple[str, ...]) -> None:
        """On a desk that `builds`, starts from the route planner's houses."""

    def paint(self, page: Page) -> None:
        """The controls, which scroll."""

    def paint_confirm(self, page: Page) -> None:
        """The price and the keys that commit, which stay in one place."""

    def marks(self) -> Marks:
        return Marks()

    def pick_card(self, card: int) -> bool:
        """A tap on the market. False if the desk has no use for it."""
        return False

    def typed(self, letter: str) -> None:
        pass

    def vet(self, move: Move) -> None:
        """Raises `Refusal` for a move that no amount of money would make legal."""
        try:
            apply(self.position, move)
        except Refusal as refusal:
            if not self.view.lenient and refusal.rule != "money.short":
                raise

    def confirm(self, label: str, *moves: Move) -> Key:
        return Key("confirm", label, partial(self.view.submit, *moves), primary=True)

    def other(self, id: str, label: str, move: Move, hotkey: str) -> Key:
        return Key(id, label, partial(self.view.submit, move), hotkey)

    def paint_left(self, page: Page, name: str, cost: int) -> None:
        player = self.position.players[name]
        if self.view.is_secret(name):
            peek = None if self.view.app.folder.view_only else partial(setattr, self.view, "peeking", name)
            page.keys([Key("peek", t("Show my money"), peek, "v")])
        elif "money" not in player.unknown:
            left = player.money - cost
            text = t("{amount} left", amount=left) if left >= 0 else t("{amount} short", amount=-left)
            page.say(
                [Span(f"{player.money} − {cost} = ", "muted"), Span(text, "bold good" if left >= 0 else "bold bad")]
            )

    def paint_warnings(self, page: Page, move: Move) -> None:
        if self.view.options.advice == "warnings":
            with suppress(Refusal):
                apply(self.position, move)
                for warning in warnings(self.position, move, secret=self.view.options.secret):
                    page.say(refusals.refusal(warning), "bad", bullet=Span("! ", "bold bad"))
