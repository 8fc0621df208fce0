"""A table of words, figures and keys, as a box."""

from functools import lru_cache

from rich.cells import cell_len

from companion.terminal.boxes import CellBox, padded, side_by_side, stacked, text_box
from companion.terminal.keys import Cap, cap_box, cap_of
from companion.terminal.lines import Align, Letters, Line, width_of
from companion.terminal.pieces import briefly, line_of
from companion.ui.kit.blocks import Cell, DataTable
from companion.ui.kit.keys import Key

Shown = Line | Cap


def _shown(cell: Cell, ink: str, *, is_brief: bool) -> Shown:
    if isinstance(cell, Key):
        return cap_of(cell, is_brief=is_brief)
    return line_of(briefly(cell) if is_brief else cell, ink)


def _need(cell: Shown) -> int:
    return cell.width + 2 if isinstance(cell, Cap) else width_of(cell)


def _narrowed(needs: list[int], floors: list[int], width: int) -> list[int]:
    """Takes cells from the widest columns until all fit, and from those at their floor only as a last resort."""
    widths = list(needs)
    for _ in range(sum(needs) - max(width, len(needs))):
        widths[max(range(len(widths)), key=lambda at: (widths[at] > floors[at], widths[at]))] -= 1
    return widths


@lru_cache(maxsize=1024)
def _row(cells: tuple[Shown, ...], columns: tuple[tuple[int, Align], ...], gap: int, paper: str) -> CellBox:
    boxes = [
        cap_box(cell, width) if isinstance(cell, Cap) else text_box(cell, width, align)
        for cell, (width, align) in zip(cells, columns, strict=True)
    ]
    return padded(side_by_side(boxes, gap), right=1).on(paper)


def table_box(block: DataTable, width: int) -> CellBox:
    """Gives the table. Where it is too wide, its cards become numbers, and then its widest columns wrap."""
    if not block.columns:
        return CellBox(width)
    inks = ["bold" if column.kind == "figure" else "" for column in block.columns]
    heads = tuple(line_of(column.title, "muted") for column in block.columns)
    for is_brief in (False, True):
        rows = [tuple(_shown(*each, is_brief=is_brief) for each in zip(row, inks, strict=True)) for row in block.rows]
        total = [tuple(_shown(cell, "bold", is_brief=is_brief) for cell in block.total)] if block.total else []
        cells = [max([1, *(_need(row[at]) for row in rows + total)]) for at in range(len(heads))]
        words = [max([0, *(cell_len(word) for run in head for word in run.text.split())]) for head in heads]
        if sum(map(max, cells, words)) + len(cells) <= width:
            break
    needs = [max(need, width_of(head)) for need, head in zip(cells, heads, strict=True)]
    floors = [max(min(need, 16), word) for need, word in zip(cells, words, strict=True)]
    gap = max(1, min(3, (width - 1 - sum(needs)) // len(needs)))
    widths = _narrowed(needs, floors, width - 1 - gap * (len(needs) - 1))
    aligns: list[Align] = ["right" if column.kind else "left" for column in block.columns]
    columns = tuple(zip(widths, aligns, strict=True))
    boxes = [_row(row, columns, gap, "" if at % 2 else "raised") for at, row in enumerate(rows)]
    head = _row(heads, columns, gap, "")
    rule = CellBox(head.width, ((Letters("─" * head.width, "flat faint"),),) * len(total))
    return stacked([head, *boxes, rule, *(_row(row, columns, gap, "") for row in total)], width)
