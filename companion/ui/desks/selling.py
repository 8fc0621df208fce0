"""Selling the uranium of a player's mines."""

from functools import partial

from companion.advice.history import paid_out
from companion.advice.verdict import judge
from companion.engine.moves import Move, Sell
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.words.language import t


class SellDesk(Desk):
    def prepare(self) -> None:
        self.mines = self.options if self.host.suggests else ()

    def recall(self, move: Move) -> None:
        if isinstance(move, Sell):
            self.mines = move.mines

    def _toggle(self, mine: int) -> None:
        self.mines = tuple(sorted(toggled(self.mines, mine)))

    def paint(self, page: Page) -> None:
        page.keys(
            Key(f"mine:{mine}", self.host.faces.chip(mine), partial(self._toggle, mine), on=mine in self.mines)
            for mine in self.options
        )

    def paint_confirm(self, page: Page) -> None:
        move, nothing = Sell(self.name, self.mines), t("Sell nothing")
        if not self.mines:
            page.keys([self.commit(nothing, move)])
            return
        own = [job for job in judge(self.position, move).chores if job.facts.get("player") == self.name]
        sale = self.commit(t("Sell for {amount}", amount=-paid_out(own[:1])[self.name]), move)
        page.bar([self.other("pass", nothing, Sell(self.name), "p"), sale])
