"""Boards as small maps to choose from, each with a few words on what it changes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import ClassVar

from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS
from companion.engine.facts import Refusal
from companion.saves.group import known_group
from companion.saves.own_box import OwnBox
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.kit.keys import Action, Key, Thumbnail
from companion.ui.kit.pads import Question
from companion.ui.kit.page import PageKind
from companion.ui.setup.owned import owned_boards
from companion.ui.shell import Screen
from companion.words.boards import board_line, board_names
from companion.words.language import t


class BoardTiles:
    """Makes the boards' keys. It reads each board only once."""

    def __init__(self, box: OwnBox, titles: Mapping[str, str]) -> None:
        self.box, self.titles, self.own = box, titles, set(box.boards())
        self._pictures: dict[str, Thumbnail | None] = {}

    def _picture(self, board: str) -> Thumbnail | None:
        """Gives the board's map. Another game has none, and nor has a faulty file, which says why once it is chosen."""
        if board not in self._pictures:
            self._pictures[board] = None
            with suppress(Refusal, BadBoard):
                self._pictures[board] = Thumbnail(self.box.printed(board, EDITIONS[0]).board)
        return self._pictures[board]

    def key(self, board: str, action: Action, on: bool | None = None) -> Key:
        is_own = board in self.own
        return Key(
            f"board:{board}",
            self.titles[board],
            action,
            on=on,
            icon="map" if is_own else "rocket",
            detail=t("Your own board") if is_own else board_line(board) or t("A game of its own"),
            picture=self._picture(board),
        )


class BoardPicker(Screen, Question[str]):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, done: Callable[[str], object], others: Mapping[str, str] | None = None) -> None:
        """`others` are games that stand in place of a board, with their titles."""
        super().__init__(t("Choose a board"), done)
        self.others = others or {}

    def opened(self) -> None:
        folder = self.app.folder
        names = board_names(folder.box.boards()) | dict(self.others)
        yours = (*known_group(folder, {}).boards, *owned_boards(self.app.settings.owned), *folder.box.boards())
        self.yours = [board for board in dict.fromkeys(yours) if board in names]
        self.tiles = BoardTiles(folder.box, names)

    def _group(self, boards: list[str], label: str) -> Keys | None:
        keys = [self.tiles.key(board, partial(self.answer, board)) for board in boards]
        return Keys(keys, "tiles", label) if keys else None

    def body(self) -> Blocks:
        rest = [board for board in self.tiles.titles if board not in self.yours]
        return [self._group(self.yours, t("In your box")), self._group(rest, t("More boards") if self.yours else "")]
