"""A frame as a browser gets it. Its terminal draws letter by letter, so it is spared all that pictures show instead."""

from functools import lru_cache
from itertools import groupby

from companion.ui.kit import svg
from companion.ui.kit.canvas import EDGE, Picture, Region, Row
from companion.ui.kit.frame import Frame

ROUNDING = 5


@lru_cache(maxsize=256)
def _edges(letters: tuple[str, ...], inks: tuple[str, ...], down: float) -> tuple[str, list[str], list[str]]:
    """The half-high rows of keys, with their outer corners rounded, and the letters and inks that are left."""
    parts, left, left_inks, x = [], list(letters), list(inks), 0
    for (letter, ink), run in groupby(zip(letters, inks, strict=True)):
        count = len(list(run))
        if ink.startswith(EDGE) and letter in "▄▀":
            top = down / 2 if letter == "▄" else -down / 2
            parts.append(svg.rect(svg.CELL * x, top, svg.CELL * count, down, ink.split()[-1], ROUNDING))
            left[x : x + count], left_inks[x : x + count] = [" "] * count, [""] * count
        x += count
    return "".join(parts), left, left_inks


def overlaid(frame: Frame) -> tuple[list[Row], list[Picture]]:
    """The cells that are left to the terminal, and the pictures over them."""
    if not frame.look.aspect:
        return frame.rows, frame.pictures
    rows, edges = [Row(*map(list, row)) for row in frame.rows], []
    for shown in (each.shown for each in frame.pictures if each.shown and each.is_opaque):
        for row in rows[shown.y : shown.bottom]:
            for part, blank in zip(row, (" ", "", row.papers[shown.x]), strict=True):
                part[shown.x : shown.right] = [blank] * shown.width
    for y, row in enumerate(rows):
        if "▄" in row.letters or "▀" in row.letters:
            region = Region(0, y, frame.width, 1)
            drawing, letters, inks = _edges(tuple(row.letters), tuple(row.inks), frame.look.units(region)[1])
            edges += [Picture(region, drawing, shown=region)] if drawing else []
            row.letters[:], row.inks[:] = letters, inks
    return rows, [*edges, *frame.pictures]
