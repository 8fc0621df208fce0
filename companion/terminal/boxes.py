"""A box is what a block is drawn as: lines of one width, and the spots on them that can be pressed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from textual.geometry import Region

from companion.terminal.lines import Align, Letters, Line, fitted, on_paper, spaces, wrapped


class Target(NamedTuple):
    """Something that can be pressed. A "switch" is the terminal's own, such as a fold, and no sheet hears of it."""

    kind: Literal["key", "shortcut", "field", "switch", "notice"]
    id: str


class CellBox(NamedTuple):
    width: int
    lines: tuple[Line, ...] = ()
    spots: Mapping[Target, Region] = {}

    @property
    def height(self) -> int:
        return len(self.lines)

    def pressable(self, target: Target | None) -> "CellBox":
        """Gives the box with the whole of it as the target's spot."""
        return self._replace(spots={target: Region(0, 0, self.width, self.height)}) if target else self

    def on(self, paper: str) -> "CellBox":
        return CellBox(self.width, tuple([on_paper(line, paper) for line in self.lines]), self.spots)


class Canvas(NamedTuple):
    """The width in which a block is drawn, and how tightly."""

    width: int
    is_tall: bool = False
    """Whether there are rows to spare for gaps and thick keys."""
    is_dense: bool = False
    """Whether it is part of a workspace, where rows are scarcer than on a page that scrolls."""
    is_in_panel: bool = False
    is_airy: bool = False
    """Whether the players and the tracks can have a row between them."""
    shows_echoes: bool = False
    flipped: frozenset[str] = frozenset()
    """The switches that are not as they began."""

    def at(self, width: int) -> "Canvas":
        return self._replace(width=max(1, width))


def _moved(spots: Mapping[Target, Region], across: int, down: int) -> dict[Target, Region]:
    if not (across or down):
        return dict(spots)
    return {target: Region(x + across, y + down, w, h) for target, (x, y, w, h) in spots.items()}


@lru_cache(maxsize=4096)
def text_box(line: Line, width: int, align: Align = "left") -> CellBox:
    return CellBox(width, tuple([fitted(each, width, align) for each in wrapped(line, width)]))


def lines_box(lines: Iterable[Line], width: int, align: Align = "left") -> CellBox:
    return CellBox(width, tuple([fitted(line, width, align) for line in lines]))


def padded(box: CellBox, left: int = 0, right: int = 0, top: int = 0, bottom: int = 0) -> CellBox:
    left, right, top = max(0, left), max(0, right), max(0, top)
    if not (left or right or top or bottom > 0):
        return box
    width, before, after = left + box.width + right, spaces(left), spaces(right)
    lines = (spaces(width),) * top + tuple([before + line + after for line in box.lines]) + (spaces(width),) * bottom
    return CellBox(width, lines, _moved(box.spots, left, top))


def centred(box: CellBox, width: int) -> CellBox:
    spare = width - box.width
    return padded(box, spare // 2, spare - spare // 2)


def stacked(boxes: Iterable[CellBox | None], width: int, gap: int = 0) -> CellBox:
    """Puts the boxes one under the other. Empty ones are left out."""
    lines: list[Line] = []
    spots: dict[Target, Region] = {}
    for box in boxes:
        if box and box.lines:
            lines += [spaces(width)] * (gap if lines else 0)
            spots |= _moved(box.spots, 0, len(lines))
            lines += box.lines if box.width == width else [fitted(line, width) for line in box.lines]
    return CellBox(width, tuple(lines), spots)


def side_by_side(boxes: Sequence[CellBox], gap: int = 1, *, is_centred: bool = False) -> CellBox:
    """Puts the boxes in a row, with their tops in line, or else with their middles."""
    height, x = max((box.height for box in boxes), default=0), 0
    lines: list[Line] = [()] * height
    spots: dict[Target, Region] = {}
    for at, box in enumerate(boxes):
        between, top, blank = spaces(gap if at else 0), is_centred * (height - box.height) // 2, spaces(box.width)
        x += gap if at else 0
        own = (blank,) * top + box.lines + (blank,) * (height - box.height - top)
        lines = [line + between + more for line, more in zip(lines, own, strict=True)]
        spots |= _moved(box.spots, x, top)
        x += box.width
    return CellBox(x, tuple(lines), spots)


def slab(box: CellBox, paper: str, *, is_thick: bool) -> CellBox:
    """Puts the box on a paper. A thick slab has half a row more above and below, which keeps neighbours apart."""
    box = box.on(paper)
    if not is_thick:
        return box
    top, bottom = ((Letters(half * box.width, f"flat {paper}"),) for half in "▄▀")
    return CellBox(box.width, (top, *box.lines, bottom), _moved(box.spots, 0, 1))


def shares(total: int, weights: Sequence[int]) -> list[int]:
    """Divides the total in proportion to the weights."""
    whole = sum(weights)
    ends = [total * sum(weights[:count]) // whole for count in range(len(weights) + 1)]
    return [ends[at + 1] - ends[at] for at in range(len(weights))]


def evenly(count: int, most: int) -> int:
    """Gives the number of columns, up to `most`, that leaves the last row fullest."""
    rows = -(-count // max(1, most))
    return -(-count // rows) if rows else 1
