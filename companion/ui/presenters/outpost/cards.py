"""Describing a card or the discount marker the first time that it is needed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.names import tidy
from companion.outpost.box import CARD_FIGURES, TEXT_LIMIT, Kind, Marker, OutpostCard
from companion.outpost.moves import Describe, ValueMarker
from companion.outpost.words import FIGURE_NAMES
from companion.ui.desks.desk import Desk
from companion.ui.desks.draw import DrawDesk
from companion.ui.kit import game_blocks
from companion.ui.kit.blocks import Block, Blocks, Field, Illustrated, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad, Question, counter
from companion.ui.presenters.outpost.faces import describe_card, outpost_face
from companion.words import nouns
from companion.words.language import t


def card_form(card: OutpostCard, change: Callable[[OutpostCard], object]) -> list[Block]:
    """Gives the keys for a card's kind and figures."""

    def set_kind(kind: Kind) -> None:
        change(card if kind == card.kind else OutpostCard(kind))

    def set_figure(key: str, value: int) -> None:
        change(replace(card, **{key: value}))

    kinds = {kind: nouns.noun(kind).capitalize() for kind in CARD_FIGURES}
    blocks: list[Block] = [Keys(choices("kind", kinds, card.kind, set_kind), "choice")]
    for key in CARD_FIGURES[card.kind]:
        blocks.append(counter(key, t(FIGURE_NAMES[key]), getattr(card, key), (0, 99), partial(set_figure, key)))
    if card.kind == "technology":
        title = t("Another effect, in words")
        blocks.append(Field("effect", title, card.text, lambda text: change(replace(card, text=text[:TEXT_LIMIT]))))
    return blocks


def tidied(card: OutpostCard) -> OutpostCard:
    """Gives the card without the stray spaces that typing its text has left."""
    return replace(card, text=tidy(card.text))


def marker_form(marker: Marker, change: Callable[[Marker], object]) -> list[Block]:
    """Gives the keys for what a discount marker is worth."""
    piles = Key(
        "piles", t("Markers pile up"), partial(change, replace(marker, piles=not marker.piles)), on=marker.piles
    )
    worth = counter(
        "worth", t("One marker takes off"), marker.worth, (0, 99), lambda n: change(replace(marker, worth=n))
    )
    return [worth, Keys([piles], "choice")]


def _preview(number: int, card: OutpostCard) -> Illustrated:
    face = game_blocks.Cards([game_blocks.Card(outpost_face(number, card))])
    return Illustrated([face], [Paragraph(describe_card(card))])


class CardForm(Question[OutpostCard]):
    drafted: ClassVar[Kinds] = {"card": OutpostCard}

    def __init__(self, number: int, done: Callable[[OutpostCard], object], card: OutpostCard | None) -> None:
        super().__init__(t("What is printed on card {card}?", card=number), done)
        self.number, self.card = number, card or OutpostCard("plant")

    def body(self) -> Blocks:
        return [Section("", [_preview(self.number, self.card), *card_form(self.card, self.setter("card"))])]

    def actions(self) -> Iterable[Key]:
        return [self.ok(tidied(self.card))]


class CardDrawDesk(DrawDesk):
    def ask_number(self) -> None:
        self.host.app.open(NumberPad(t("Enter its number"), self.draw))


class DescribeDesk(Desk):
    drafted: ClassVar[Kinds] = {"card": OutpostCard}

    def prepare(self) -> None:
        self.card = OutpostCard("plant")

    def controls(self) -> Blocks:
        return card_form(self.card, partial(setattr, self, "card"))

    def confirmation(self) -> Blocks:
        number = self.options[0]
        return [
            Paragraph([outpost_face(number, self.card), f" {describe_card(self.card)}"]),
            Keys([self.confirm(t("Remember card {card}", card=number), Describe(number, tidied(self.card)))]),
        ]


class MarkerDesk(Desk):
    drafted: ClassVar[Kinds] = {"marker": Marker}

    def prepare(self) -> None:
        self.marker = Marker(0, piles=False)

    def instruction(self) -> str:
        return t("The app asks only once")

    def controls(self) -> Blocks:
        return marker_form(self.marker, partial(setattr, self, "marker"))

    def confirmation(self) -> Blocks:
        return [Keys([self.confirm(t("Remember"), ValueMarker(self.marker))])]
