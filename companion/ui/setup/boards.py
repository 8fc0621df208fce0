"""Choosing among the boards, with the recent ones first and a line on what each changes."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.saves.group import known_group
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Question
from companion.ui.kit.page import Key
from companion.ui.kit.text import Span, Text
from companion.ui.setup.owned import owned_boards
from companion.ui.shell import Screen
from companion.words.boards import board_line, board_names
from companion.words.language import t


class BoardPicker(Screen, Question[str]):
    widest = 140

    def __init__(self, done: Callable[[str], object], others: Mapping[str, str] | None = None) -> None:
        """`others` are games that stand in place of a board, with their titles."""
        super().__init__(t("Choose a board"), done)
        self.others = others or {}

    def opened(self) -> None:
        folder = self.app.folder
        names = board_names(folder.box.boards()) | dict(self.others)
        recent = [
            key for key in (*known_group(folder, {}).boards, *owned_boards(self.app.settings.owned)) if key in names
        ]
        self.labels: dict[str, Text] = {
            key: [Span(names[key], "bold accent" if key in recent else "bold"), Span(f"  {board_line(key)}", "muted")]
            for key in (*recent, *names)
        }

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        page = frame.page(min(self.widest, frame.width - 2))
        keys = [Key(f"board:{key}", label, partial(self.answer, key)) for key, label in self.labels.items()]
        columns = max(1, page.width // 36)
        for first in range(0, len(keys), columns):
            page.line(keys[first : first + columns], [0] * columns, left=True)
        frame.pane("body", page, frame.free)
