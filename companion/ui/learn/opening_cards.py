"""The coach's few cards, for somebody to read out before round 1."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.blocks import (
    Blocks,
    Cell,
    Column,
    Figures,
    Heading,
    Illustrated,
    Item,
    Items,
    Paragraph,
    Section,
    Table,
)
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.text import Meter, joined
from companion.ui.learn.illustrations import market_picture, without_panels
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.coach import opening_cards
from companion.words.language import t
from companion.words.reference import differences
from companion.words.spaces import house_prices

SHOWN_INCOMES = 7


def _beside_the_board(position: Position, blocks: Blocks) -> Blocks:
    rules = position.rules
    return (
        [Illustrated([Thumbnail(rules.figures.board, rules.setup.regions)], blocks)] if rules.network.links else blocks
    )


def _aim(position: Position) -> Blocks:
    setup = position.rules.setup
    end = Figures([(t("cities end the game"), str(position.rules.terms.end_cities))])
    return _beside_the_board(position, [end, Paragraph(joined(pieces.pawn(setup, name) for name in setup.players))])


def _house_prices(position: Position) -> Blocks:
    rules = position.rules
    steps = (1, 2, 3) if rules.terms.has_steps else (1,)
    prices = [
        (t("Step {step}", step=step) if rules.terms.has_steps else t("Price"), " / ".join(map(str, opened)))
        for step in steps
        if (opened := house_prices(rules, step))
    ]
    return _beside_the_board(position, [Section(t("What a house costs"), [Figures(prices)], is_bare=True)])


def _incomes(position: Position) -> Blocks:
    incomes = [position.rules.figures.payment(count) for count in range(SHOWN_INCOMES)]
    rows: list[list[Cell]] = [
        [nouns.cities(count), Meter(amount / max(1, *incomes)), str(amount)] for count, amount in enumerate(incomes)
    ]
    return [Table([Column(t("Cities powered")), Column(""), Column(t("Income"), "figure")], rows)]


PICTURES: dict[str, Callable[[Position], Blocks]] = {
    "aim": _aim,
    "auction": market_picture,
    "fuel": lambda position: without_panels(presenter_for(position).supplies({}, is_refill=False)),
    "building": _house_prices,
    "income": _incomes,
    "different": lambda position: [Items([Item(text) for text in differences(position.rules)])],
}


class OpeningCards(Screen):
    drafted: ClassVar[Kinds] = {"at": int}

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position, self.cards, self.at = position, opening_cards(position.rules), 0

    def load_draft(self, data: Data) -> None:
        if data["at"] in range(len(self.cards)):
            super().load_draft(data)

    def heading(self) -> str:
        return t("Card {number} of {count}", number=self.at + 1, count=len(self.cards))

    def announcement(self) -> str:
        return self.cards[self.at].text

    def body(self) -> Blocks:
        card = self.cards[self.at]
        return [
            Section("", [Heading(card.title), Paragraph(card.text, "lead")]),
            Section("", PICTURES[card.key](self.position)),
        ]

    def actions(self) -> Iterable[Key]:
        turn_to, is_last = self.setter("at"), self.at + 1 == len(self.cards)
        if self.at:
            yield Key("earlier", t("Card before"), partial(turn_to, self.at - 1), "b", tone="lesser")
        onward = self.app.back if is_last else partial(turn_to, self.at + 1)
        yield Key("next", t("Start playing") if is_last else t("Next"), onward, primary=True)
