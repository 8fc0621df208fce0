"""What chance decides before the first move: closed cities, and an opening market that is drawn."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import ClassVar

from companion.advice.dealer import deal_blocked, deal_opening
from companion.components.decks import PlantDeck
from companion.components.figures import MIXED
from companion.components.fuel import Plant
from companion.engine.setup import check_setup
from companion.rules.assemble import closed_cities, opening_choice
from companion.rules.catalogue import rules_of
from companion.ui import screens
from companion.ui.desks.forms import ask_for_plant
from companion.ui.drafts import Stage, Step, next_key
from companion.ui.kit.blocks import Blocks, Facts, Heading, Keys, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Band, PageKind, Workspace
from companion.ui.kit.text import Span
from companion.ui.maps import Marks, map_block
from companion.ui.pieces import plant_face
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t


def _draw_keys(deal: Action, clear: Action) -> list[Key]:
    return [
        Key("deal", t("The app picks"), deal, "d", tone="lesser", icon="dices"),
        Key("clear", t("Clear"), clear, tone="lesser", icon="x"),
    ]


class BlockedStep(Step[PowerGridDraft]):
    def __init__(self, draft: PowerGridDraft) -> None:
        super().__init__(draft)
        self.board = draft.figures.board
        self.needed = closed_cities(draft.figures, len(draft.party.chairs))

    def opened(self) -> None:
        if self.draft.party.hurried:
            self._deal()

    def heading(self) -> str:
        return nouns.noun(self.board.name)

    def _toggle(self, city: str) -> None:
        self.draft.blocked = tuple(sorted(toggled(self.draft.blocked, city)))

    def _deal(self) -> None:
        self.draft.blocked = deal_blocked(self.draft.figures, len(self.draft.party.chairs), self.app.dice)

    def body(self) -> Workspace:
        blocked, figures = self.draft.blocked, self.draft.figures
        prices = {city: figures.spaces(city)[0][0] for city in self.board.cities}
        notes = {city: Span(str(price), "bad" if city in blocked else "muted") for city, price in prices.items()}

        def tally(price: int, needed: int) -> tuple[str, Span]:
            count = sum(prices[city] == price for city in blocked)
            words = t("{count} of {needed} chosen", count=count, needed=needed)
            return t("Spaces that cost {price}", price=price), Span(words, "good" if count == needed else "")

        return Workspace(
            [map_block(self.board, Marks(self._toggle, notes, lit=blocked))],
            Band(t("Which spaces are blocked?"), t("Tap them on the map.")),
            controls=[
                Facts([tally(*each) for each in self.needed.items()]),
                Keys(_draw_keys(self._deal, partial(setattr, self.draft, "blocked", ()))),
            ],
            confirmation=[Keys([next_key(t("Lay out"), self.proceed)])],
        )

    def actions(self) -> Iterable[Key]:
        return ()

    def proceed(self) -> None:
        ask_opening(self.app, self.draft)


class OpeningStep(Step[PowerGridDraft]):
    drafted: ClassVar[Kinds] = {"is_dealt": bool}
    kind: ClassVar[PageKind] = "reading"
    stage: ClassVar[Stage] = "lay-out"

    @property
    def size(self) -> int:
        return self.draft.figures.terms.market_sizes[0]

    @property
    def _is_free(self) -> bool:
        """Whether the table builds the deck in its own way, so that the app cannot draw for it."""
        return bool(self.draft.own_deck) or self.draft.plant_set == MIXED

    def opened(self) -> None:
        if self.draft.party.hurried and not self._is_free:
            self._deal()
        else:
            self._clear()

    def _deal(self) -> None:
        self.draft.market, self.is_dealt = (
            deal_opening(self.draft.figures, len(self.draft.party.chairs), self.draft.variant, self.app.dice),
            True,
        )

    def _clear(self) -> None:
        _, required = opening_choice(self.draft.figures, len(self.draft.party.chairs), self.draft.variant)
        self.draft.market, self.is_dealt = required, False

    def heading(self) -> str:
        return t("The opening market")

    def _toggle(self, card: int) -> None:
        self.draft.market = tuple(sorted(toggled(self.draft.market, card)))

    def _add(self, deck: PlantDeck, number: int, plant: Plant) -> None:
        self.draft.box.set_deck(deck.with_plants({number: plant}))
        self.draft.market = tuple(sorted({*self.draft.market, number}))

    def _card(self, number: int, plant: Plant) -> Card:
        face, is_on = plant_face(number, plant), number in self.draft.market
        key = Key(f"plug:{number}", face, partial(self._toggle, number), on=is_on)
        return Card(face, key, is_idle=not is_on and len(self.draft.market) >= self.size)

    def _advice(self) -> str:
        if self.draft.own_deck:
            return t("Tap those that the app knows, and describe the others.")
        if self._is_free:
            return t("Where both decks have a number, Set 1's card is the one with a plus.")
        if self.is_dealt:
            return t("The app has drawn these. Lay them out, or clear them and enter your own draw.")
        if self.draft.edition == "classic":
            return t("Shuffle the plants shown here, draw the market from them, and tap those that came.")
        return t("Shuffle the plug cards, draw the market from them, and tap those that came.")

    def body(self) -> Blocks:
        figures = self.draft.figures
        numbers, _ = opening_choice(figures, len(self.draft.party.chairs), self.draft.variant)
        cards = [self._card(number, figures.plants[number]) for number in numbers]
        if deck := self.draft.own_deck:
            describe = partial(ask_for_plant, self.app, deck.plants, figures.fuels, partial(self._add, deck))
            keys = [Key("new-plant", t("A new plant"), describe, "n", tone="lesser", icon="plus")]
        else:
            keys = _draw_keys(self._deal, self._clear)[self._is_free :]
        return [
            Heading(t("Which {count} plants are in the opening market?", count=self.size), self._advice()),
            Section("", [Cards(cards)]) if cards else None,
            Keys(keys, "choice"),
        ]

    def summary(self) -> Span:
        count = len(self.draft.market)
        words = t("{count} of {needed} chosen", count=count, needed=self.size)
        return Span(words, "good" if count == self.size else "strong")

    def proceed(self) -> None:
        self.app.open(screens.ChecklistStep(self.draft))


def ask_opening(app: Shell, draft: PowerGridDraft) -> None:
    """Opens the question of the opening market if the table draws that, and otherwise the checklist."""
    figures, count, seed = draft.figures, len(draft.party.chairs), draft.final_options().seed
    check_setup(draft.setup(), rules_of(figures))
    if seed is not None:
        draft.market = deal_opening(figures, count, draft.variant, Random(seed))
    elif (draft.own_deck or opening_choice(figures, count, draft.variant)[0]) and not draft.party.mid_game:
        app.open(OpeningStep(draft))
        return
    app.open(screens.ChecklistStep(draft))
