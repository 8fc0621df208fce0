"""Text that is larger than the terminal's, where pictures can be shown."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil

from textual.geometry import Region

from companion.ui.kit import svg
from companion.ui.kit.page import Page
from companion.ui.kit.rows import Row
from companion.ui.kit.text import Text, width, wrap

LARGE = 1.4


def say_large(page: Page, text: Text, ink: str = "", *, bullet: Text = "") -> None:
    """The cells beneath hold the same words."""
    if not page.look.aspect:
        page.say(text, ink, bullet=bullet)
        return
    page.put(0, page.y, bullet)
    left = width(bullet)
    lines = wrap(text, int((page.width - left) / LARGE))
    region = Region(0, page.y, page.width, ceil(LARGE * len(lines)))
    pitch = page.look.units(region)[1] / len(lines)
    drawing = svg.line(0, pitch / 2, bullet, svg.PLAIN_SIZE)
    for at, each in enumerate(lines):
        page.put(left, page.y + at, each, ink)
        drawing += svg.line(svg.CELL * left, (at + 0.5) * pitch, each, LARGE * svg.PLAIN_SIZE, ink)
    page.picture(region, drawing)
    page.y = region.bottom


def banner(page: Page, region: Region, text: str, paper: str) -> None:
    """One line on a coloured band, as large as fits."""
    across, down = page.look.units(region)
    size = svg.fitted(text, min(1.8 * svg.PLAIN_SIZE, down / 1.6), across - 2 * svg.CELL)
    if size > svg.PLAIN_SIZE:
        words = svg.letters(svg.CELL, down / 2, text, size, f"on-{paper}", from_left=True)
        page.picture(region, svg.rect(0, 4, across, down - 8, paper, 6) + words)


def say_blocks(page: Page, lines: Sequence[str], colour: str, paper: str = "") -> None:
    """Centred lines of half and whole blocks. In a browser's font they would not join up."""
    region = Region(max(0, (page.width - len(lines[0])) // 2), page.y, len(lines[0]), len(lines))
    half, steps = svg.CELL * page.look.aspect / 2, []
    for y, line in enumerate(lines):
        page.put(region.x, region.y + y, line, f"line {colour} on {paper or page.paper}")
        for x, block in enumerate(line):
            rows = (row for row, blocks in enumerate(("▀█", "▄█"), 2 * y) if block in blocks)
            steps += [f"M{svg.CELL * x} {row * half:.1f}h{svg.CELL}v{half:.1f}h-{svg.CELL}z" for row in rows]
    page.picture(region, svg.rect(0, 0, *page.look.units(region), paper) + svg.path("".join(steps), colour), "")
    page.y = region.bottom


def _row_in_large(row: Row, y: float, pitch: float) -> str:
    """Draws a row's papers and words. Words that stand two spaces apart keep their own columns."""
    cell, parts, x = LARGE * svg.CELL, [], 0
    for paper, run in groupby(row.papers):
        parts.append(svg.rect(x * cell, y - pitch / 2, (count := len(list(run))) * cell, pitch, paper))
        x += count
    for (ink, paper), places in groupby(range(len(row.letters)), lambda at: (row.inks[at], row.papers[at])):
        first, *_ = cells = list(places)
        text = "".join(row.letters[first : cells[-1] + 1])
        colour = ink if paper in ("ground", "panel") else f"{ink.partition('on ')[0]} on {paper}"
        for words in re.finditer(r"\S+( \S+)*", text):
            left = (first + width(text[: words.start()])) * cell
            parts.append(svg.line(left, y, words[0], LARGE * svg.PLAIN_SIZE, colour))
    return "".join(parts)


def say_page_large(page: Page, paint: Callable[[Page], None], rows: int) -> bool:
    """Paints text and tables in large type, if they then fit these rows and have no keys. Says whether it did."""
    paint(small := Page(int(page.width / LARGE), page.look, page.paper))
    region = Region(0, page.y, page.width, ceil(LARGE * small.y))
    if not page.look.aspect or small.targets or small.dimmed or small.pictures or not 0 < region.height <= rows:
        return False
    pitch = page.look.units(region)[1] / small.y
    page.paste(small, region)
    page.picture(region, "".join(_row_in_large(row, (y + 0.5) * pitch, pitch) for y, row in enumerate(small.rows)))
    page.y = region.bottom
    return True
