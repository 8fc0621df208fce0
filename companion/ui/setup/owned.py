"""Asking what is in the table's box, so that setup can offer that first."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import DECKS, EDITIONS
from companion.components.tables import BOARDS
from companion.saves.settings import Owned
from companion.ui.boards import BASE_BOARDS
from companion.ui.kit.blocks import Beside, Blocks, Keys, Paragraph, Section
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import PageKind
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.boards import board_name
from companion.words.language import t


class OwnedSheet(Screen):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, changed: Action) -> None:
        super().__init__()
        self.changed = changed

    def heading(self) -> str:
        return t("What is in your box?")

    def _toggle(self, part: str, key: str) -> None:
        owned = self.app.settings.owned or Owned()
        self.app.change_settings(owned=replace(owned, **{part: tuple(toggled(getattr(owned, part), key))}))
        self.changed()

    def _switches(self, part: str, names: dict[str, str]) -> Keys:
        held = getattr(self.app.settings.owned or Owned(), part)
        keys = [
            Key(f"own:{key}", name, partial(self._toggle, part, key), on=key in held) for key, name in names.items()
        ]
        return Keys(keys, "choice")

    def body(self) -> Blocks:
        editions = self._switches("editions", {edition: nouns.noun(edition) for edition in EDITIONS})
        decks = self._switches("decks", {deck: nouns.noun(deck) for deck in DECKS})
        boards = self._switches("boards", {board: board_name(board) for board in BOARDS if board not in BASE_BOARDS})
        of_editions = t(
            "Recharged has a discount token and plugs on the card backs. Deluxe has gas in place of garbage."
        )
        of_decks = t("Set 1 starts with plant 1, and came out as The New Power Plant Cards. Set 2 starts with plant 3.")
        return [
            Paragraph(t("Tap everything that you own. Setup will offer it first."), "lead"),
            Beside(
                [
                    Section(t("The base game"), [editions, Paragraph(of_editions, "aside")]),
                    Section(t("Other plants"), [decks, Paragraph(of_decks, "aside")]),
                ]
            ),
            Section(t("Expansion boards"), [boards]),
        ]

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Done"), self.app.back, primary=True)]
