"""One player's pieces and ledger."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.advice.history import ledger
from companion.engine import moves as m
from companion.engine.guesses import owner_of
from companion.engine.moves import Move
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import pieces, screens
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Heading, Note, Paragraph, Readouts, Section
from companion.ui.kit.drafting import Data
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.text import Icon, Span
from companion.ui.peeking import peek_again, peek_keys
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen, Shell
from companion.ui.table.pen import Pen
from companion.ui.table.why import CardSheet, OrderSheet
from companion.words import chores, guesses, nouns
from companion.words.language import t

Sight = Callable[[str], View]
"""Gives a game as it may be seen now, while the player named, if any, looks at their own money."""


class PlayerSheet(Screen):
    def __init__(self, sight: Sight, name: str, pen: Pen | None = None, *, amends: bool = True) -> None:
        """With a `pen`, money can be paid here. If it `amends`, a line of the ledger can be put right too."""
        super().__init__()
        self.sight, self.name, self.pen, self.amends, self.peeking = sight, name, pen, amends, ""

    @property
    def view(self) -> View:
        return self.sight(self.peeking)

    def save_draft(self) -> Data:
        return super().save_draft() | {"peeking": self.peeking}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        peek_again(self, data["peeking"])

    def heading(self) -> str:
        return t("Player")

    def _enter(self, move: Move) -> None:
        assert self.pen
        self.pen.submit(self.sight("").position, move)
        self.app.close(self)

    def _guess_keys(self, player: Player) -> Iterable[Key]:
        """Yields the keys that confirm or correct guessed money.

        Only its owner can check secret money, and here they can see it.
        """
        if "money" not in player.unknown:
            yield Key("money-right", t("That is right"), partial(self._enter, m.SetMoney(self.name, player.money)))
        yield Key("money-other", t("Other amount"), self.opener(MoneyPad, self.name, self._enter))

    def bar(self) -> Iterable[Key]:
        yield Key("order", t("Why this order?"), self.opener(OrderSheet, self.view.game), "o", icon="list-ordered")

    def actions(self) -> Iterable[Key]:
        view = self.view
        if self.pen and view.keeps_score:
            yield from money_keys(self.app, self.name, self._enter)
            if self.name not in view.hidden and not view.position.knows_money(self.name):
                yield from self._guess_keys(view.position.players[self.name])
        yield from peek_keys(self, view, self.name)

    def _ledger(self, view: View) -> Section:
        keeper = self.pen.keeper if self.pen and self.amends and view.keeps_score else None
        rows: list[list[Cell]] = []
        for at, each in reversed(list(enumerate(ledger(view.game, self.name)))):
            change = "" if each.change is None else f"{each.change:+}".replace("-", "−")
            text = chores.chore(view.position, each.chore)
            rows.append(
                [
                    str(each.round),
                    text,
                    Span(change, "good" if change.startswith("+") else "bad"),
                    "" if each.balance is None else Span(str(each.balance), "strong"),
                ]
            )
            if keeper:
                name = t("Amend line {number}: {entry}", number=at + 1, entry=text)
                amend = self.opener(screens.amend_entry, keeper, each.entry)
                rows[-1].append(Key(f"posting:{at}", Icon("pencil"), amend, tone="lesser", name=name))
        columns = [Column(t("Round")), Column(t("What happened")), Column("±", "number"), Column("€", "number")]
        table = DataTable([*columns, *([Column(t("Amend"))] if keeper else [])], rows)
        return Section(t("Ledger"), [table if rows else Paragraph(t("Nothing has been paid yet."), "aside")])

    def body(self) -> Blocks:
        view, name = self.view, self.name
        position = view.position
        player, presenter = position.players[name], presenter_for(position)
        capacity, named = presenter.capacity(name), sorted(filter(None, player.cities))
        figures = [
            (t("Money"), view.money(name)),
            (t("Cities"), f"{player.city_count}{guesses.mark(position, f'cities:{name}')}"),
        ]
        if player.plants or capacity is None:
            mark = guesses.mark(position, f"plants:{name}")
            figures.append((t("Capacity"), "?" if capacity is None else f"{capacity}{mark}"))
        cards = [
            Card(face, Key(f"card:{card}", face, self.opener(CardSheet, view.game, card, self.pen)))
            for card, face in zip(player.plants, presenter.faces(player.plants), strict=True)
        ]
        fuel = f"{t('Fuel')}: {nouns.heap(player.fuel)}{guesses.mark(position, f'fuel:{name}')}"
        own_guesses = [id for id in position.guessed if owner_of(id) == name]
        holdings: Blocks = [
            Heading([pieces.house(position.rules.setup, name), f" {name}"]),
            Readouts(figures),
            Cards(cards) if cards else None,
            Paragraph(fuel) if any(player.fuel) else None,
            Paragraph(f"{t('Cities')}: {nouns.listed(named)}") if named else None,
            Note(guesses.line(own_guesses), "accent") if own_guesses else None,
        ]
        secret = Paragraph(t("The ledger is shown with the money."), "aside")
        return [Section("", holdings), secret if name in view.hidden else self._ledger(view)]


def money_keys(app: Shell, name: str, enter: Callable[[Move], object], suffix: str = "") -> list[Key]:
    def ask(title: str, kind: type[m.Pay | m.Get]) -> None:
        app.open(NumberPad(title, lambda amount: enter(kind(name, amount)), (1, 999)))

    pays, gets = t("{player} pays the bank", player=name), t("{player} gets from the bank", player=name)
    return [
        Key(f"pay{suffix}", t("Pay"), partial(ask, pays, m.Pay), name=pays),
        Key(f"get{suffix}", t("Get"), partial(ask, gets, m.Get), name=gets),
    ]
