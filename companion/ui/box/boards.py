"""The table's own box: its corrections to each board, its decks, and other games' components."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.components.decks import DECK_NAME_LIMIT, PlantDeck, read_deck
from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS
from companion.components.fuel import Plant
from companion.components.names import tidy
from companion.components.patch import Patch
from companion.components.tables import BOARDS, editions_of, is_own_box, shipped
from companion.engine.facts import Refusal
from companion.saves.own_box import Spare
from companion.ui.box.board import BoardSheet
from companion.ui.box.decks import DeckSheet
from companion.ui.files import import_key
from companion.ui.kit.blocks import Beside, Blocks, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, Thumbnail, choices
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import PageKind
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.boards import board_names
from companion.words.language import t, tn


class Boards(Screen):
    kind: ClassVar[PageKind] = "overview"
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
        for name, deck in self.app.folder.box.decks().items():
            size = tn("{n} plant", "{n} plants", len(deck.plants))
            yield Key(f"deck:{name}", name, self.opener(DeckSheet, name), icon="layers", detail=size)
        empty = self.opener(TextEntry, title, partial(self._name_deck, {}))
        copy = self.opener(TextEntry, title, partial(self._name_deck, printed))
        yield Key("new-deck", t("An empty deck"), empty, tone="lesser", icon="plus")
        yield Key("copy-deck", t("A copy of the printed deck"), copy, tone="lesser", icon="copy")
        yield replace(
            import_key(self.app, "import", t("Import"), lambda text: self._add_deck(read_deck(text))), tone="lesser"
        )

    def _use(self, spare: Spare) -> None:
        self.app.folder.box.use(spare)
        self.app.hold()
        self.app.say(t("That version is now in use, and the other one is kept here."))

    def _spares(self) -> Section | None:
        box, keys = self.app.folder.box, list[Key]()
        names = board_names(box.boards())
        for at, spare in enumerate(box.spares()):
            board, _, edition = spare.key.partition("/")
            label = f"{names.get(board, board)} · {nouns.noun(edition)}" if spare.key else t("Outpost")
            keys.append(Key(f"spare:{at}", label, partial(self._use, spare), icon="archive", name=f"{at + 1}. {label}"))
        advice = t("A backup had different figures for these. Tap one to use it in place of the present ones.")
        return Section(t("Other versions"), [Paragraph(advice), Keys(keys, "choice")]) if keys else None

    def opened(self) -> None:
        self._pictures: dict[tuple[str, str], Thumbnail | None] = {}

    def _picture(self, board: str) -> Thumbnail | None:
        """Gives the board's map, which is read once. A faulty file has none, and says why when it is tapped."""
        key = board, self.edition
        if key not in self._pictures:
            self._pictures[key] = None
            with suppress(BadBoard, Refusal):
                self._pictures[key] = Thumbnail(self.app.folder.box.printed(*key).board)
        return self._pictures[key]

    def _board_keys(self) -> Iterator[Key]:
        box = self.app.folder.box
        patches = box.store.current().patches
        for board, name in board_names(box.boards()).items():
            if not is_own_box(self.edition) or self.edition in editions_of(board):
                is_corrected = patches.get(f"{board}/{self.edition}", Patch()) != Patch()
                show, detail = self.opener(BoardSheet, board, self.edition), t("With your corrections") * is_corrected
                yield Key(f"board:{board}", name, show, icon="map", detail=detail, picture=self._picture(board))

    def body(self) -> Blocks:
        editions = choices(
            "edition", {name: nouns.noun(name) for name in EDITIONS}, self.edition, self.setter("edition")
        )
        games = [
            Key(
                f"board:{key}",
                t(game.title),
                self.opener(game.box),
                icon="rocket",
                detail=t("Its figures, cards and map"),
            )
            for key, game in OTHER_GAMES.items()
        ]
        folder = t("Your own boards go in {folder}", folder=self.app.folder.storage.where("boards"))
        boards: Blocks = [
            Keys(editions, "tabs"),
            Keys(list(self._board_keys()), "tiles"),
            Paragraph(folder, "aside") if self.app.can("paths") else None,
        ]
        note = t("Corrections count for new games. A saved game keeps the figures that it was played with.")
        return [
            self._spares(),
            Beside(
                [
                    Section(t("Your own decks"), [Keys(list(self._deck_keys()), "choice")]),
                    Section(t("Other games"), [Keys(games, "list")]),
                ]
            ),
            Section(t("Boards"), boards, note=note, is_bare=True),
        ]
