"""A frame as a browser gets it. Its terminal draws letter by letter, so it is spared all that pictures show instead."""

from functools import lru_cache
from itertools import groupby

from companion.ui.kit import svg
from companion.ui.kit.canvas import EDGE, Picture, Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.rows import Row, blank, written

ROUNDING = 5


@lru_cache(maxsize=256)
def _edges(row: Row, down: float) -> tuple[str, Row]:
    """The half-high rows of keys, with their outer corners rounded, and the cells that are left."""
    if "▄" not in row.letters and "▀" not in row.letters:
        return "", row
    parts, letters, inks, x = [], list(row.letters), list(row.inks), 0
    for (letter, ink), run in groupby(zip(row.letters, row.inks, strict=True)):
        count = len(list(run))
        if ink.startswith(EDGE) and letter in "▄▀":
            top = down / 2 if letter == "▄" else -down / 2
            parts.append(svg.rect(svg.CELL * x, top, svg.CELL * count, down, ink.split()[-1], ROUNDING))
            letters[x : x + count], inks[x : x + count] = [" "] * count, [""] * count
        x += count
    return "".join(parts), Row(tuple(letters), tuple(inks), row.papers)


def overlaid(frame: Frame) -> tuple[list[Row], list[Picture]]:
    """The cells that are left to the terminal, and the pictures over them."""
    if not frame.look.aspect:
        return frame.rows, frame.pictures
    rows, edges = list(frame.rows), []
    for x, top, width, height in (each.shown for each in frame.pictures if each.shown and each.is_opaque):
        for y, row in enumerate(rows[top : top + height], top):
            rows[y] = written(row, x, blank(width, row.papers[x]))
    for y, row in enumerate(rows):
        drawing, rows[y] = _edges(row, svg.CELL * frame.look.aspect)
        if drawing:
            region = Region(0, y, frame.width, 1)
            edges.append(Picture(region, drawing, shown=region))
    return rows, [*edges, *frame.pictures]
