"""Describing a card or the discount marker the first time that it is needed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.names import tidy
from companion.outpost.box import CARD_FIGURES, TEXT_LIMIT, Card, Kind, Marker
from companion.outpost.moves import Describe, ValueMarker
from companion.outpost.words import FIGURE_NAMES
from companion.ui.desks.desk import Desk
from companion.ui.desks.draw import DrawDesk
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import NumberPad, Question, TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Stack, choices
from companion.words import nouns
from companion.words.language import t


def paint_card_form(page: Page, app: Stack, card: Card, change: Callable[[Card], object]) -> None:
    def set_kind(kind: Kind) -> None:
        change(card if kind == card.kind else Card(kind))

    def set_figure(key: str, value: int) -> None:
        change(replace(card, **{key: value}))

    page.bar(choices("kind", {kind: nouns.noun(kind) for kind in CARD_FIGURES}, card.kind, set_kind))
    for key in CARD_FIGURES[card.kind]:
        page.count(key, t(FIGURE_NAMES[key]), getattr(card, key), (0, 99), partial(set_figure, key))
    if card.kind == "technology":
        title = t("Another effect, in words")
        entry = TextEntry(title, lambda text: change(replace(card, text=tidy(text)[:TEXT_LIMIT])), card.text)
        page.keys([Key("text", card.text or title, partial(app.open, entry))])


def paint_marker_form(page: Page, marker: Marker, change: Callable[[Marker], object]) -> None:
    page.count(
        "worth", t("One marker takes off"), marker.worth, (0, 99), lambda worth: change(replace(marker, worth=worth))
    )
    page.keys(
        [Key("piles", t("Markers pile up"), partial(change, replace(marker, piles=not marker.piles)), on=marker.piles)]
    )


class CardForm(Question[Card]):
    drafted: ClassVar[Kinds] = {"card": Card}

    def __init__(self, title: str, done: Callable[[Card], object], card: Card | None) -> None:
        super().__init__(title, done)
        self.card = card or Card("plant")

    def paint(self, page: Page) -> None:
        paint_card_form(page, self.app, self.card, self.setter("card"))

    def actions(self) -> Iterable[Key]:
        return [self.ok(self.card)]


class CardDrawDesk(DrawDesk):
    def ask_number(self) -> None:
        self.host.app.open(NumberPad(t("Enter its number"), self.draw))


class DescribeDesk(Desk):
    drafted: ClassVar[Kinds] = {"card": Card}

    def prepare(self) -> None:
        self.card = Card("plant")

    def paint(self, page: Page) -> None:
        paint_card_form(page, self.host.app, self.card, partial(setattr, self, "card"))

    def paint_confirm(self, page: Page) -> None:
        page.keys([self.confirm(t("Remember card {card}", card=self.options[0]), Describe(self.options[0], self.card))])


class MarkerDesk(Desk):
    drafted: ClassVar[Kinds] = {"marker": Marker}

    def prepare(self) -> None:
        self.marker = Marker(0, piles=False)

    def paint(self, page: Page) -> None:
        paint_marker_form(page, self.marker, partial(setattr, self, "marker"))

    def paint_confirm(self, page: Page) -> None:
        page.keys([self.confirm(t("OK"), ValueMarker(self.marker))])
