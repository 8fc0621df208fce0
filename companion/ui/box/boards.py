"""The table's own box: its corrections to each board, its decks, and other games' components."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from companion.components.decks import DECK_NAME_LIMIT, PlantDeck, read_deck
from companion.components.figures import EDITIONS
from companion.components.fuel import Plant
from companion.components.names import tidy
from companion.components.tables import BOARDS, editions_of, is_own_box, shipped
from companion.saves.own_box import Spare
from companion.ui.box.board import BoardSheet
from companion.ui.box.decks import DeckSheet
from companion.ui.files import ask_for_file
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import fit
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.boards import board_names
from companion.words.language import t


class Boards(Screen):
    edition = EDITIONS[0]
    drafted: ClassVar[Kinds] = {"edition": str}

    def heading(self) -> str:
        return t("Your own box")

    def _add_deck(self, deck: PlantDeck) -> None:
        self.app.open(DeckSheet(self.app.folder.box.add_deck(deck).name))

    def _name_deck(self, plants: dict[int, Plant], name: str) -> None:
        if tidy(name):
            self._add_deck(PlantDeck(tidy(name)[:DECK_NAME_LIMIT], plants))

    def _deck_keys(self) -> Iterator[Key]:
        title, printed = t("A name for your own deck"), shipped(BOARDS[0]).plants
        for name in self.app.folder.box.decks():
            yield Key(f"deck:{name}", name, self.opener(DeckSheet, name))
        yield Key("new-deck", t("An empty deck"), self.opener(TextEntry, title, partial(self._name_deck, {})))
        yield Key(
            "copy-deck",
            t("A copy of the printed deck"),
            self.opener(TextEntry, title, partial(self._name_deck, printed)),
        )
        yield Key("import", t("Import"), partial(ask_for_file, self.app, lambda text: self._add_deck(read_deck(text))))

    def _use(self, spare: Spare) -> None:
        self.app.folder.box.use(spare)
        self.app.hold()
        self.app.say(t("That version is now in use, and the other one is kept here."))

    def _paint_spares(self, page: Page) -> None:
        box = self.app.folder.box
        if box.spares():
            page.title(t("Other versions"))
            page.label(t("A backup had different figures for these. Tap one to use it in place of the present ones."))
        names = board_names(box.boards())
        for at, spare in enumerate(box.spares()):
            board, _, edition = spare.key.partition("/")
            label = f"{names.get(board, board)} · {nouns.noun(edition)}" if spare.key else t("Outpost")
            page.keys([Key(f"spare:{at}", label, partial(self._use, spare))], left=True)

    def paint(self, page: Page) -> None:
        folder = self.app.folder
        page.keys(
            choices("edition", {name: nouns.noun(name) for name in EDITIONS}, self.edition, self.setter("edition"))
        )
        page.title(t("Board"))
        keys = [
            Key(f"board:{key}", fit(name, 24), self.opener(BoardSheet, key, self.edition))
            for key, name in board_names(folder.box.boards()).items()
            if not is_own_box(self.edition) or self.edition in editions_of(key)
        ]
        page.keys(
            [*keys, *(Key(f"board:{key}", t(game.title), self.opener(game.box)) for key, game in OTHER_GAMES.items())],
            5,
        )
        page.label(t("Corrections count for new games. A saved game keeps the figures that it was played with."))
        if not self.app.served:
            page.label(t("Your own boards go in {folder}", folder=folder.storage.where("boards")))
        page.title(t("Your own decks"))
        page.keys(self._deck_keys())
        self._paint_spares(page)
