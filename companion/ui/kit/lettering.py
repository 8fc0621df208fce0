"""Text that is larger than the terminal's, where pictures can be shown."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region

from companion.ui.kit import svg
from companion.ui.kit.page import Page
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
        words = svg.letters(svg.CELL + svg.length(text, size) / 2, down / 2, text, size, f"on-{paper}")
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
    page.picture(region, svg.rect(0, 0, *page.look.units(region), paper) + svg.path("".join(steps), colour))
    page.y = region.bottom
