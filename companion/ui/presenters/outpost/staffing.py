"""Arranging the tableau with its workers, and collecting income."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

import msgspec

from companion.advice.ahead import suppose
from companion.advice.history import paid_out
from companion.advice.remarks import earlier_players
from companion.engine.facts import Refusal
from companion.engine.income import income
from companion.engine.moves import Move, PlayerMove, Suppose
from companion.engine.outcome import Outcome
from companion.engine.play import apply
from companion.outpost.colony import Colony, colony
from companion.outpost.labour import check_tableau, staffing
from companion.outpost.moves import Arrange, Collect
from companion.outpost.tableau import best_arrangement
from companion.ui import pieces
from companion.ui.desks.desk import Desk, Picks
from companion.ui.kit.blocks import Block, Blocks, Cell, Column, DataTable, Facts, Keys, Note, Section, Stepper
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import counter, toggled
from companion.ui.kit.text import Span, Text, Token
from companion.ui.presenters.outpost.faces import WORKERS
from companion.words import guesses, refusals
from companion.words.language import t, tn


def adjustment(desk: Desk, name: str, value: int, change: Callable[[int], object]) -> Stepper | None:
    """Gives a stepper for the sum, if the player owns a technology that the app holds only as text."""
    if not colony(desk.position).may_adjust(name):
        return None
    label = t("Adjust the sum")
    return counter(f"adjust:{name}", label, value, (-999, 999), change, name=f"{name}: {label}")


def paying_more(now: Colony, name: str, cards: tuple[int, ...]) -> tuple[str, ...]:
    """Returns those whose turn comes before this player's, if this tableau makes their workers dearer."""
    with suppress(Refusal):
        if colony(suppose(now, Arrange(name, cards))).labour != now.labour:
            return earlier_players(now, name)
    return ()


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

    def instruction(self) -> str:
        return t("Tap a card to put it in a slot or take it out")

    def _card(self, card: int) -> Card:
        face, is_used = self.host.presenter.face(card), card in self.cards
        return Card(face, Key(f"slot:{card}", face, partial(self._toggle, card), on=is_used), is_idle=not is_used)

    def _slots(self, kind: str, title: str) -> Cards | None:
        now = self.now
        owned = now.of_kind(now.players[self.name].plants, kind)
        used, slots = len(now.of_kind(self.cards, kind)), now.tableaus[self.name].slots(kind)
        title = t("{kind}: {used} of {slots} slots", kind=title, used=used, slots=slots)
        return Cards([self._card(card) for card in owned], title) if owned else None

    def controls(self) -> Blocks:
        return [
            self._slots("plant", t("Plants")),
            self._slots("shelter", t("Shelters")),
            adjustment(self, self.name, self.adjust, partial(setattr, self, "adjust")),
        ]

    def _played(self) -> Outcome:
        """Gives the outcome of this arrangement, whatever it costs. Raises `Refusal` if it is impossible."""
        return apply(self.now, Suppose((Arrange(self.name, self.cards, self.adjust),)))

    def picks(self) -> Picks:
        with suppress(Refusal):
            return Picks(tokens={WORKERS: len(self.now.labour) - len(colony(self._played().position).labour)})
        return Picks()

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        return paying_more(self.now, self.name, self.cards)

    def _outcome(self, after: Colony, cost: int) -> Facts:
        name, staff = self.name, staffing(self.now, self.name, self.cards)
        powered = after.powered(name)
        pairs: list[tuple[Text, Text]] = [
            (t("To hire"), Token("worker", len(staff.wages), tn("{n} worker", "{n} workers", len(staff.wages)))),
            *self.money_after(name, cost),
            (t("Powered"), t("{powered} of {cities}", powered=powered, cities=after.players[name].city_count)),
            (t("Income"), Span(f"+{income(after, name, powered)}", "good")),
        ]
        return Facts(pairs)

    def confirmation(self) -> Blocks:
        move, cost = Arrange(self.name, self.cards, self.adjust), 0
        outcome: Block
        try:
            played = self._played()
        except Refusal as refusal:
            outcome = Note(refusals.refusal(refusal), "bad")
        else:
            cost = paid_out(played.chores)[self.name]
            outcome = self._outcome(colony(played.position), cost)
        label = t("Pay {amount} and end the turn", amount=cost) if cost else t("End the turn")
        return [*self.warning_notes(move), outcome, Keys([*self.peek_keys(self.name), self.commit(label, move)])]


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

    def _row(self, name: str) -> list[Cell]:
        now, powered = self.now, self.powered[name]
        amount = max(0, income(now, name, powered) + self.adjust[name])
        row: list[Cell] = [
            pieces.pawn(now.rules.setup, name),
            t("{powered} of {cities}", powered=powered, cities=now.players[name].city_count),
            Span(f"+{amount}{guesses.mark(now, f'cities:{name}', f'plants:{name}')}", "good"),
        ]
        if self.host.lenient:
            row.append(
                Key(f"pay:{name}", t("OK"), partial(self.host.submit, self._move(name)), name=f"{name}: {t('OK')}")
            )
        return row

    def _own_figures(self, name: str) -> Section:
        """Gives the steppers of a player whose technology the app cannot work out."""
        label, limits = t("Cities powered"), (0, self.now.players[name].city_count)
        change = partial(self.powered.__setitem__, name)
        steppers = [
            counter(f"powered:{name}", label, self.powered[name], limits, change, name=f"{name}: {label}"),
            adjustment(self, name, self.adjust[name], partial(self.adjust.__setitem__, name)),
        ]
        return Section(pieces.pawn(self.now.rules.setup, name), steppers, is_bare=True)

    def controls(self) -> Blocks:
        columns = [Column(t("Player")), Column(t("Powered"), "number"), Column("€", "figure")]
        return [
            DataTable([*columns, *([Column("")] if self.host.lenient else [])], list(map(self._row, self.powered))),
            *(self._own_figures(name) for name in self.powered if self.now.may_adjust(name)),
        ]

    def confirmation(self) -> Blocks:
        return [] if self.host.lenient else [Keys([self.confirm(t("Pay the income"), *map(self._move, self.powered))])]
