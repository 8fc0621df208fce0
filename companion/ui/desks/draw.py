"""Telling the app which card was turned over."""

from functools import partial

from companion.engine.deck import STEP3
from companion.engine.moves import Draw, ForceDraw
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import NumberPad, after_typing, digit_keys
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.words import nouns
from companion.words.language import t

MOST_KEYS = 60
"""With more cards than this that can come, the number is tapped on a pad."""


class DrawDesk(Desk):
    spares_stage = True

    def prepare(self) -> None:
        self.digits = ""

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter, 3)

    def paint(self, page: Page) -> None:
        plants = [card for card in self.options if card != STEP3]
        if len(plants) > MOST_KEYS:
            digit_keys(page, self.typed)
        elif len(self.options) > 1:
            keys = (Key(f"draw:{card}", str(card), partial(self.view.submit, Draw(card))) for card in plants)
            page.keys(keys, MOST_KEYS)

    def paint_confirm(self, page: Page) -> None:
        keys = [Key("odd", t("Another card"), self.view.opener(OddCard, self), "a")]
        if STEP3 in self.options and len(self.options) > 1:
            keys.append(self.other(f"draw:{STEP3}", t("Step 3"), Draw(STEP3), "t"))
        page.bar(keys)
        card = int(self.digits) if self.digits else self.options[0] if len(self.options) == 1 else None
        if card is not None:
            page.keys([self.confirm(t("It is {card}", card=nouns.card(card)), Draw(card))])
        elif len(self.options) > MOST_KEYS:
            page.keys([Key("confirm", t("It is {card}", card="…"), None)])


class OddCard(Sheet):
    """The deck was not built as the rules say."""

    def __init__(self, desk: DrawDesk) -> None:
        super().__init__()
        self.desk = desk

    def heading(self) -> str:
        return t("Another card")

    def _force(self, card: int | None) -> None:
        self.desk.view.submit(Draw(card) if card in self.desk.options and card else ForceDraw(card))
        self.app.close(self)

    def paint(self, page: Page) -> None:
        page.say(
            t("If a card came that should not have, the app accepts it as a correction, and stops counting the deck.")
        )
        page.gap()
        page.keys(
            [
                Key("number", t("Enter its number"), self.opener(NumberPad, t("Enter its number"), self._force), "n"),
                Key("step3", t("Step 3"), partial(self._force, STEP3), "t"),
                Key("empty", t("The deck is empty"), partial(self._force, None), "e"),
            ]
        )
