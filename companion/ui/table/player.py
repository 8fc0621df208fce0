"""One player's pieces and ledger."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.advice.history import ledger
from companion.engine import moves as m
from companion.engine.guesses import owner_of
from companion.engine.moves import Move
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.kit.drafting import Data
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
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
    def __init__(self, sight: Sight, name: str, pen: Pen | None = None) -> None:
        """With a `pen`, money can be paid here, and a row of the ledger amended."""
        super().__init__()
        self.sight, self.name, self.pen, self.peeking = sight, name, pen, ""

    @property
    def view(self) -> View:
        return self.sight(self.peeking)

    def save_draft(self) -> Data:
        return super().save_draft() | {"peeking": self.peeking}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        peek_again(self, data["peeking"])

    def heading(self) -> str:
        return self.name

    def _enter(self, move: Move) -> None:
        assert self.pen
        self.pen.submit(self.sight("").position, move)
        self.app.close(self)

    def _guess_keys(self, player: Player) -> Iterable[Key]:
        """Only its owner can check secret money, and here they can see it."""
        if "money" not in player.unknown:
            yield Key("money-right", t("That is right"), partial(self._enter, m.SetMoney(self.name, player.money)))
        yield Key("money-other", t("Other amount"), self.opener(MoneyPad, self.name, self._enter))

    def actions(self) -> Iterable[Key]:
        view = self.view
        yield Key("order", t("Why this order?"), self.opener(OrderSheet, view.game), "o")
        if self.pen and view.keeps_score:
            yield from money_keys(self.app, self.name, self._enter)
            if self.name not in view.hidden and not view.position.knows_money(self.name):
                yield from self._guess_keys(view.position.players[self.name])
        yield from peek_keys(self, view, self.name)

    def _paint_ledger(self, page: Page, view: View) -> None:
        page.title(t("Ledger"))
        keeper = self.pen.keeper if self.pen and view.keeps_score else None
        if keeper:
            page.label(t("Tap a row to amend it."))
        for at, each in reversed(list(enumerate(ledger(view.game, self.name)))):
            change = "" if each.change is None else f"{each.change:+}"
            balance = "" if each.balance is None else f"={each.balance}"
            sums = [
                Span(f"{each.round:>2} ", "muted"),
                Span(f"{change:>5} ", "bad" if change.startswith("-") else "good"),
                Span(f"{balance:<5} ", "bold"),
            ]
            text = chores.chore(view.position, each.chore)
            if keeper:
                page.keys(
                    [Key(f"posting:{at}", [*sums, text], self.opener(screens.amend_entry, keeper, each.entry))],
                    left=True,
                )
            else:
                page.say(text, bullet=sums)

    def paint(self, page: Page) -> None:
        view = self.view
        player, faces = view.position.players[self.name], presenter_for(view.position)
        page.say(f"{view.money(self.name)} Elektro", "bold accent")
        page.keys(
            Key(
                f"card:{card}",
                [faces.chip(card), f" {faces.words(card)}"],
                self.opener(CardSheet, view.game, card, self.pen),
            )
            for card in player.plants
        )
        if any(player.fuel):
            page.say(f"{t('Fuel')}: {nouns.heap(player.fuel)}{guesses.mark(view.position, f'fuel:{self.name}')}")
        named = sorted(filter(None, player.cities))
        page.say(nouns.cities(player.city_count) + (f": {nouns.listed(named)}" if named else ""))
        if own := [id for id in view.position.guessed if owner_of(id) == self.name]:
            page.say(guesses.line(own), "accent")
        if self.name not in view.hidden:
            self._paint_ledger(page, view)


def money_keys(app: Shell, name: str, enter: Callable[[Move], object], suffix: str = "") -> list[Key]:
    def ask(title: str, kind: type[m.Pay | m.Get]) -> None:
        app.open(NumberPad(title, lambda amount: enter(kind(name, amount)), (1, 999)))

    return [
        Key(f"pay{suffix}", t("Pay"), partial(ask, t("{player} pays the bank", player=name), m.Pay)),
        Key(f"get{suffix}", t("Get"), partial(ask, t("{player} gets from the bank", player=name), m.Get)),
    ]
