"""Arranging the tableau with its workers, and collecting income."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

import msgspec

from companion.advice.remarks import earlier_players
from companion.engine.facts import Refusal
from companion.engine.income import income
from companion.engine.moves import Move, PlayerMove
from companion.engine.table import Table
from companion.outpost.colony import Colony, colony
from companion.outpost.labour import arrange, check_tableau, staffing
from companion.outpost.moves import Arrange, Collect
from companion.outpost.tableau import best_arrangement
from companion.ui.desks.desk import Desk
from companion.ui.desks.power import paint_income
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.words import nouns, refusals
from companion.words.language import t


def paint_adjustment(page: Page, desk: Desk, name: str, value: int, change: Callable[[int], object]) -> None:
    """Only for the owner of a technology that the app holds as text."""
    if colony(desk.position).may_adjust(name):
        page.count(f"adjust:{name}", t("Adjust the sum"), value, (-999, 999), change)


def paying_more(now: Colony, name: str, cards: tuple[int, ...]) -> tuple[str, ...]:
    """Those whose turn comes before this player's, if this tableau takes workers that they would have had cheaper."""
    table = Table(now, lenient=True)
    with suppress(Refusal):
        arrange(table, Arrange(name, cards))
    return earlier_players(now, name) if colony(table.now).labour != now.labour else ()


class ArrangeDesk(Desk):
    drafted: ClassVar[Kinds] = {"cards": tuple[int, ...], "adjust": int}

    def prepare(self) -> None:
        self.now, self.adjust = colony(self.position), 0
        self.cards = best_arrangement(self.now, self.name)

    def follow(self) -> None:
        self.now = colony(self.position)
        self.cards = tuple(card for card in self.cards if card in self.now.players[self.name].plants)

    def recall(self, move: Move) -> None:
        if isinstance(move, Arrange):
            self.cards, self.adjust = move.cards, move.adjust

    def _toggle(self, card: int) -> None:
        cards = tuple(sorted(toggled(self.cards, card)))
        if not self.host.lenient:
            check_tableau(self.now, self.name, cards)
        self.cards = cards

    def paint(self, page: Page) -> None:
        now = self.now
        for kind in ("plant", "shelter"):
            used, slots = len(now.of_kind(self.cards, kind)), now.tableaus[self.name].slots(kind)
            page.label(t("{kind}: {used} of {slots} slots", kind=nouns.noun(kind), used=used, slots=slots))
            page.keys(
                Key(f"slot:{card}", self.host.faces.described(card), partial(self._toggle, card), on=card in self.cards)
                for card in now.of_kind(now.players[self.name].plants, kind)
            )
        paint_adjustment(page, self, self.name, self.adjust, partial(setattr, self, "adjust"))

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        return paying_more(self.now, self.name, self.cards)

    def paint_confirm(self, page: Page) -> None:
        now, wages = self.now, 0
        self.paint_warnings(page, Arrange(self.name, self.cards, self.adjust))
        try:
            staff = staffing(now, self.name, self.cards)
        except Refusal as refusal:
            page.say(refusals.refusal(refusal), "bad")
        else:
            wages = max(0, sum(staff.wages) + self.adjust)
            powered = now.powered_by(self.name, self.cards)
            page.say(
                t(
                    "Workers: {needed} needed, {housed} housed, {hired} to hire",
                    needed=staff.needed,
                    housed=staff.housed,
                    hired=len(staff.wages),
                )
            )
            page.say(
                t("Powers {powered} and earns {amount}", powered=powered, amount=income(now, self.name, powered)),
                "good",
            )
        self.paint_left(page, self.name, wages)
        page.keys(
            [self.commit(t("Pay {amount} and end the turn", amount=wages), Arrange(self.name, self.cards, self.adjust))]
        )


class CollectDesk(Desk):
    def prepare(self) -> None:
        self.now = colony(self.position)
        self.adjust = dict.fromkeys(self.position.waiting, 0)
        self.powered = {name: self.now.powered(name) for name in self.position.waiting}

    def follow(self) -> None:
        self.prepare()

    def save_draft(self) -> Data:
        return {name: (self.adjust[name], powered) for name, powered in self.powered.items()}

    def load_draft(self, data: Data) -> None:
        for name, (adjust, powered) in msgspec.convert(data, dict[str, tuple[int, int]]).items():
            if name in self.powered:
                self.adjust[name], self.powered[name] = adjust, powered

    def _move(self, name: str) -> Collect:
        return Collect(
            name, self.adjust[name], None if self.powered[name] == self.now.powered(name) else self.powered[name]
        )

    def paint(self, page: Page) -> None:
        now = self.now
        for name, powered in self.powered.items():
            paint_income(page, now, name, powered, max(0, income(now, name, powered) + self.adjust[name]))
            if now.may_adjust(name):
                page.count(
                    f"powered:{name}",
                    t("Cities powered"),
                    powered,
                    (0, now.players[name].city_count),
                    partial(self.powered.__setitem__, name),
                )
            paint_adjustment(page, self, name, self.adjust[name], partial(self.adjust.__setitem__, name))
            if self.host.lenient:
                page.keys([Key(f"pay:{name}", t("OK"), partial(self.host.submit, self._move(name)))])

    def paint_confirm(self, page: Page) -> None:
        if not self.host.lenient:
            page.keys([self.confirm(t("Pay the income"), *map(self._move, self.powered))])
