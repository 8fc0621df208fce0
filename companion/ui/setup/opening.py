"""What chance decides before the first move: closed cities, and an opening market that is drawn."""

from functools import partial
from random import Random
from typing import ClassVar

from companion.advice.dealer import deal_blocked, deal_opening
from companion.components.decks import PlantDeck
from companion.components.fuel import Plant
from companion.engine.setup import check_setup
from companion.rules.assemble import closed_cities, opening_choice
from companion.rules.catalogue import rules_of
from companion.ui import screens
from companion.ui.board.map import MapView
from companion.ui.board.marks import Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.desks.forms import ask_for_plant
from companion.ui.drafts import Step
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.shell import Shell
from companion.words.language import t


class BlockedStep(Step[PowerGridDraft]):
    drafted: ClassVar[Kinds] = {"map": Drafted}

    def __init__(self, draft: PowerGridDraft) -> None:
        super().__init__(draft)
        self.map, self.board = MapView(), draft.figures.board
        self.needed = closed_cities(draft.figures, len(draft.party.chairs))

    def opened(self) -> None:
        if self.draft.party.hurried:
            self._deal()

    def heading(self) -> str:
        return t("Which spaces are blocked?")

    def _toggle(self, city: str) -> None:
        self.draft.blocked = tuple(sorted(toggled(self.draft.blocked, city)))

    def _deal(self) -> None:
        self.draft.blocked = deal_blocked(self.draft.figures, len(self.draft.party.chairs), self.app.dice)

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        stage, side = stage_and_desk(frame)
        blocked, figures = self.draft.blocked, self.draft.figures
        prices = {city: figures.spaces(city)[0][0] for city in self.board.cities}
        notes = {
            city: Span("✕", "bold bad") if city in blocked else Span(str(price), "muted")
            for city, price in prices.items()
        }
        self.map.paint(frame, stage, self.board, Marks(self._toggle, notes, lit=blocked))
        page = frame.page(side.width - 2, "panel")
        for price, needed in self.needed.items():
            count = sum(prices[city] == price for city in blocked)
            page.say(
                f"€{price}: {t('{count} of {needed} chosen', count=count, needed=needed)}",
                "good" if count == needed else "bold",
            )
        page.gap()
        clear = Key("clear", t("Clear"), partial(setattr, self.draft, "blocked", ()))
        page.keys([Key("deal", t("The app picks"), self._deal, "d"), clear])
        frame.pane("desk", page, side)

    def proceed(self) -> None:
        ask_opening(self.app, self.draft)


class OpeningStep(Step[PowerGridDraft]):
    drafted: ClassVar[Kinds] = {"is_dealt": bool}

    @property
    def size(self) -> int:
        return self.draft.figures.terms.market_sizes[0]

    def opened(self) -> None:
        if self.draft.party.hurried and not self.draft.own_deck:
            self._deal()
        else:
            self._clear()

    def _deal(self) -> None:
        self.draft.market, self.is_dealt = (
            deal_opening(self.draft.figures, len(self.draft.party.chairs), self.app.dice),
            True,
        )

    def _clear(self) -> None:
        _, required = opening_choice(self.draft.figures, len(self.draft.party.chairs))
        self.draft.market, self.is_dealt = required, False

    def heading(self) -> str:
        return t("Which {count} plants are in the opening market?", count=self.size)

    def _toggle(self, card: int) -> None:
        self.draft.market = tuple(sorted(toggled(self.draft.market, card)))

    def _add(self, deck: PlantDeck, number: int, plant: Plant) -> None:
        self.draft.box.set_deck(deck.with_plants({number: plant}))
        self.draft.market = tuple(sorted({*self.draft.market, number}))

    def paint(self, page: Page) -> None:
        draft = self.draft
        cards, _ = opening_choice(draft.figures, len(draft.party.chairs))
        if deck := draft.own_deck:
            page.keys(
                [
                    Key(
                        "new-plant",
                        t("A new plant"),
                        partial(ask_for_plant, self.app, deck.plants, draft.figures.fuels, partial(self._add, deck)),
                        "n",
                    )
                ]
            )
        else:
            own_draw = t("Shuffle the plug cards, draw the market from them, and tap those that came.")
            page.say(
                t("The app has drawn these. Lay them out, or clear them and enter your own draw.")
                if self.is_dealt
                else own_draw
            )
            page.keys([Key("deal", t("The app picks"), self._deal, "d"), Key("clear", t("Clear"), self._clear)])
            page.gap()
        page.keys(
            Key(f"plug:{card}", f"  {card}  ", partial(self._toggle, card), on=card in draft.market) for card in cards
        )
        page.gap()
        page.say(t("{count} of {needed} chosen", count=len(draft.market), needed=self.size), "bold")

    def proceed(self) -> None:
        self.app.open(screens.ChecklistStep(self.draft))


def ask_opening(app: Shell, draft: PowerGridDraft) -> None:
    figures, count, seed = draft.figures, len(draft.party.chairs), draft.final_options().seed
    check_setup(draft.setup(), rules_of(figures))
    if seed is not None:
        draft.market = deal_opening(figures, count, Random(seed))
    elif (draft.own_deck or opening_choice(figures, count)[0]) and not draft.party.mid_game:
        app.open(OpeningStep(draft))
        return
    app.open(screens.ChecklistStep(draft))
