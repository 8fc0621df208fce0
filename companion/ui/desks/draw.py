"""Telling the app which card was turned over."""

from functools import partial
from math import ceil
from typing import ClassVar

from companion.components.fuel import Plant
from companion.engine.deck import STEP3
from companion.engine.deduction import may_be_empty, may_come
from companion.engine.moves import DescribePlant, Draw, ForceDraw
from companion.ui.desks.desk import Desk
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.canvas import Action, Region
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import after_typing, digit_keys
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.words import nouns
from companion.words.language import t

MOST_KEYS = 60
"""With more cards than this that can come, the number is tapped on a pad."""


class DrawDesk(Desk):
    spares_stage = True
    share_for_chores = 0.32
    drafted: ClassVar[Kinds] = {"digits": str}

    def prepare(self) -> None:
        self.digits = ""

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter, 3)

    @property
    def expects_new(self) -> bool:
        return self.position.rules.terms.lacks_plants

    @property
    def options(self) -> tuple[int, ...]:
        """A deck that is only guessed can turn up any card that is not in sight."""
        return tuple(sorted({*super().options, *may_come(self.position)}))

    def paint(self, page: Page) -> None:
        plants = [card for card in self.options if card != STEP3]
        if len(plants) > MOST_KEYS:
            digit_keys(page, self.typed)
        elif len(self.options) > 1 or self.expects_new:
            self._paint_cards(page, plants)

    def _paint_cards(self, page: Page, plants: list[int]) -> None:
        """Each card of the game has its own place, and one that cannot come leaves a gap. A small desk closes up."""
        places, height = sorted({*self.position.cards, *plants}), page.look.key_height
        if ceil(len(places) / page.across) * height > self.room:
            places = plants
        pitch = (page.width + 1) // page.across
        for card in plants:
            row, column = divmod(places.index(card), page.across)
            region = Region(column * pitch, page.y + row * height, pitch - 1, height)
            page.key(
                self.other(f"draw:{card}", str(card), Draw(card)), region, shade=not page.look.touch and row % 2 == 1
            )
        page.y += ceil(len(places) / page.across) * height

    def draw(self, card: int | None) -> None:
        self.host.submit(Draw(card) if card and card in self.options else ForceDraw(card))

    def _draw_plant(self, number: int, plant: Plant) -> None:
        if number in self.position.cards:
            self.draw(number)
        else:
            self.host.submit(DescribePlant(number, plant), Draw(number))

    def ask_number(self) -> None:
        ask_for_plant(self.host.app, self.position.cards, self.position.rules.figures.fuels, self._draw_plant)

    def paint_confirm(self, page: Page) -> None:
        keys = [Key("odd", t("Something else"), self.opener(OddCard, self), "a")]
        is_certain = len(self.options) == 1 and not self.expects_new
        if STEP3 in self.options and not is_certain:
            keys.append(self.other(f"draw:{STEP3}", t("Step 3"), Draw(STEP3), "t"))
        if may_be_empty(self.position):
            keys.append(self.other("empty", t("The deck is empty"), ForceDraw(None), "e"))
        page.bar(keys)
        if self.digits or is_certain:
            card = int(self.digits) if self.digits else self.options[0]
            page.keys([self.confirm(t("It is {card}", card=nouns.card(card)), Draw(card))])
        elif self.expects_new:
            page.keys([Key("new", t("A new plant"), self.ask_number, primary=True)])
        elif len(self.options) > MOST_KEYS:
            page.keys([Key("confirm", t("It is {card}", card="…"), None)])


class OddCard(Sheet):
    """The deck was not built as the rules say."""

    is_passage = True

    def __init__(self, desk: DrawDesk) -> None:
        super().__init__()
        self.desk = desk

    def heading(self) -> str:
        return t("Something else")

    def _then(self, action: Action) -> None:
        action()
        self.app.close(self)

    def paint(self, page: Page) -> None:
        page.say(
            t("If a card came that should not have, the app accepts it as a correction, and stops counting the deck.")
        )
        page.gap()
        ways: list[tuple[str, str, Action, str]] = [
            ("number", t("Enter its number"), self.desk.ask_number, "n"),
            ("step3", t("Step 3"), partial(self.desk.draw, STEP3), "t"),
            ("empty", t("The deck is empty"), partial(self.desk.draw, None), "e"),
        ]
        page.keys(Key(id, label, partial(self._then, action), hotkey) for id, label, action, hotkey in ways)
