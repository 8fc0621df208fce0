"""The way through a catch-up: one question after the other, about whatever may have changed."""

from collections.abc import Sequence
from typing import ClassVar

from companion.advice.sketch import Sketch
from companion.ui.cells.grid import CellQuestion
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.page import Steps
from companion.words.language import t

FIRST = "ask:turn"
LAST = "ask:all"
"""The place after the last question, where the whole table is looked over."""


class Guide(Drafted):
    drafted: ClassVar[Kinds] = {"passed": list[str], "accepted": list[str], "held": str}

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.passed: list[str] = []
        """The ids of the questions that have been answered or skipped."""
        self.accepted: list[str] = []
        """The ids of the oddities that the table has let stand."""
        self.held = ""
        """The question that was not left, because its answer does not add up."""

    @property
    def has_begun(self) -> bool:
        return bool(self.passed)

    def left(self, questions: Sequence[CellQuestion]) -> list[CellQuestion]:
        """Returns the questions that are still to be put."""
        waiting = (each for each in questions if each.id not in self.passed)
        return [each for each in waiting if any(self.sketch.is_open(cell.id) for cell in each.cells)]

    def leave(self, id: str, questions: Sequence[CellQuestion]) -> str:
        """Goes on from a question or a cell. Returns the id of the next question."""
        if id not in self.passed:
            self.passed.append(id)
        return next((each.id for each in self.left(questions)), LAST)

    def steps(self, questions: Sequence[CellQuestion], now: str) -> Steps | None:
        """Gives the chapters, with that of the question or cell whose id is `now` marked."""
        if not self.has_begun:
            return None
        chapters = list(dict.fromkeys(each.chapter for each in questions))
        holding = (each for each in questions if now in (each.id, *(cell.id for cell in each.cells)))
        at = next((chapters.index(each.chapter) for each in holding), len(chapters) - 1)
        return Steps(chapters, at, t("Catch up"))
