"""The sheet on which a board is chosen."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from companion.ui.boards import BoardTiles
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.pads import Question
from companion.ui.kit.page import PageKind
from companion.ui.shell import Screen
from companion.words.boards import board_names
from companion.words.language import t


class BoardPicker(Screen, Question[str]):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, done: Callable[[str], object], others: Mapping[str, str] | None = None) -> None:
        """`others` are games that stand in place of a board, with their titles."""
        super().__init__(t("Choose a board"), done)
        self.others = others or {}

    def opened(self) -> None:
        box = self.app.folder.box
        self.tiles = BoardTiles(box, board_names(box.boards()) | dict(self.others))
        self.yours = self.tiles.yours(self.app)

    def body(self) -> Blocks:
        return self.tiles.groups(self.yours, self.answer)
