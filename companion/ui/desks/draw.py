"""Telling the app which card was turned over."""

from functools import partial
from typing import ClassVar

from companion.advice.boxed import boxed
from companion.components.decks import HIGHEST_PLANT, own_deck_name
from companion.components.fuel import Plant
from companion.engine.deck import STEP3
from companion.engine.deduction import may_be_empty, may_come
from companion.engine.guesses import DECK
from companion.engine.moves import DescribePlant, Draw, ForceDraw
from companion.ui.desks.desk import Desk
from companion.ui.desks.forms import PlantForm, ask_for_plant
from companion.ui.kit.blocks import Blocks, Emblem, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import after_typing, digit_keys
from companion.ui.kit.page import PageKind
from companion.ui.kit.sheet import Sheet
from companion.words import nouns
from companion.words.language import t

MOST_KEYS = 60
"""With more cards than this that can come, the number is tapped on a pad."""


class DrawDesk(Desk):
    keeps_places = True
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
        """The cards that may be drawn. A deck that is only guessed can turn up any card that is not in sight."""
        return tuple(sorted({*super().options, *may_come(self.position)}))

    @property
    def is_certain(self) -> bool:
        return len(self.options) == 1 and not self.expects_new

    @property
    def has_pad(self) -> bool:
        return len(set(self.options) - {STEP3}) > MOST_KEYS

    def _card_key(self, card: int) -> Key:
        return Key(f"draw:{card}", str(card), partial(self.host.submit, Draw(card)))

    def controls(self) -> Blocks:
        """Gives a place for each card of the deck. One that cannot come leaves a gap."""
        plants = set(self.options) - {STEP3}
        if self.has_pad:
            return [digit_keys(self.typed)]
        if self.is_certain:
            return [Cards([Card(self.host.presenter.face(self.options[0]))], t("Only this card can come"))]
        if not self.position.deck.counted or DECK in self.position.guessed:
            plants -= boxed(self.host.view.game)
        if not plants:
            return ()
        dealt = self.host.view.game.opening.position.market
        places = sorted(self.position.cards.keys() - dealt | plants)
        if len(places) > MOST_KEYS:
            places = sorted(plants)
        keys = [self._card_key(card) if card in plants else None for card in places]
        return [Keys(keys, "numbers", t("Which card came? Tap its number"))]

    def draw(self, card: int | None) -> None:
        self.host.submit(Draw(card) if card and card in self.options else ForceDraw(card))

    def _draw_plant(self, number: int, plant: Plant) -> None:
        if number in self.position.cards:
            self.draw(number)
        else:
            self.host.submit(DescribePlant(number, plant), Draw(number))

    def ask_number(self) -> None:
        ask_for_plant(self.host.app, self.position.cards, self.position.rules.figures.fuels, self._draw_plant)

    def _is_undescribed(self, card: int) -> bool:
        """Whether the number can be that of a plant in the table's own deck, which the app has not been told of."""
        is_own = own_deck_name(self.position.rules.figures) is not None
        return is_own and card not in self.position.cards and 0 < card <= HIGHEST_PLANT

    def _typed_cards(self) -> list[int]:
        """Returns the cards that can come and have the typed number, or else that number."""
        return [card for card in self.options if int(card) == int(self.digits)] or [int(self.digits)]

    def _which_keys(self) -> list[Key]:
        """Gives a key for each card, if several have the typed number."""
        cards = self._typed_cards() if self.digits else []
        faces = {card: self.host.presenter.face(card) for card in cards} if len(cards) > 1 else {}
        return [Key(f"which:{card}", face, partial(self.host.submit, Draw(card))) for card, face in faces.items()]

    def _big_key(self) -> Key | None:
        if self._which_keys():
            return Key("confirm", t("Which {number} is it?", number=int(self.digits)), None, primary=True)
        if self.digits or self.is_certain:
            card = self._typed_cards()[0] if self.digits else self.options[0]
            if self._is_undescribed(card):
                form = self.opener(PlantForm, card, partial(self._draw_plant, card), self.position.rules.figures.fuels)
                return Key("confirm", t("Describe plant {plant}", plant=card), form, primary=True)
            return self.confirm(t("It is {card}", card=nouns.card(card)), Draw(card))
        if self.expects_new:
            return Key("new", t("A new plant"), self.ask_number, primary=True)
        return Key("confirm", t("It is {card}", card="…"), None, primary=True) if self.has_pad else None

    def confirmation(self) -> Blocks:
        keys = [Key("odd", t("Something else"), self.opener(OddCard, self), "a", tone="lesser")]
        if STEP3 in self.options and not self.is_certain:
            keys.append(Key(f"draw:{STEP3}", t("Step 3"), partial(self.host.submit, Draw(STEP3)), "t"))
        if may_be_empty(self.position):
            keys.append(self.other("empty", t("The deck is empty"), ForceDraw(None), "e"))
        big = self._big_key()
        return [Keys(self._which_keys() or keys), Keys([big]) if big else None]


class OddCard(Sheet):
    """The deck was not built as the rules say."""

    kind: ClassVar[PageKind] = "question"
    is_passage = True

    def __init__(self, desk: DrawDesk) -> None:
        super().__init__()
        self.desk = desk

    def heading(self) -> str:
        return t("Something else")

    def _then(self, action: Action) -> None:
        action()
        self.app.close(self)

    def body(self) -> Blocks:
        text = t(
            "If a card came that should not have, the app accepts it as a correction, and stops counting the deck."
        )
        step3, empty = partial(self.desk.draw, STEP3), partial(self.desk.draw, None)
        keys = [
            Key("number", t("Enter its number"), partial(self._then, self.desk.ask_number), "n", icon="pencil"),
            Key("step3", t("Step 3"), partial(self._then, step3), "t", icon="flag"),
            Key("empty", t("The deck is empty"), partial(self._then, empty), "e", icon="circle-x"),
        ]
        return [Section("", [Emblem("layers"), Paragraph(text, "lead"), Keys(keys, "list")])]
