"""Emblems, QR codes and charts, as boxes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise, zip_longest

from companion.terminal import braille
from companion.terminal.boxes import CellBox, centred, lines_box, slab, stacked, text_box
from companion.terminal.lines import Letters, fitted, spaces
from companion.terminal.pieces import SIGNS, line_of, stamp
from companion.ui.kit.blocks import Code, Emblem
from companion.ui.kit.colours import known_colour
from companion.ui.kit.game_blocks import Chart

LOGO = (
    "█▀▀▄ ▄▀▀▄ █   █ █▀▀▀ █▀▀▄   ▄▀▀▀ █▀▀▄ █ █▀▀▄",
    "█▄▄▀ █  █ █ ▄ █ █▀▀  █▄▄▀   █ ▀█ █▄▄▀ █ █  █",
    "█    ▀▄▄▀ ▀▄▀▄▀ █▄▄▄ █ ▀▄   ▀▄▄█ █ ▀▄ █ █▄▄▀",
)
DOT = 0.25
"""The height of a Braille dot, in cells."""


def emblem_box(block: Emblem, width: int) -> CellBox:
    """Gives the logo, or a sign on a tile. An icon with no sign is left out."""
    if block.tone == "brand":
        return lines_box([(Letters(line, "flat mark"),) for line in LOGO if len(line) <= width], width, "centre")
    if block.icon not in SIGNS:
        return CellBox(width)
    sign = lines_box([(Letters(SIGNS[block.icon], "bold"),)], 5, "centre")
    return centred(slab(sign, block.tone or "key", is_thick=True), width)


def _two_pixels(upper: str, lower: str, count: int) -> Letters:
    if upper == lower:
        return Letters(" " * count, f"flat piece {upper}", upper)
    return Letters("▀" * count, f"flat piece {upper}", lower) if upper else Letters("▄" * count, f"flat piece {lower}")


def pixels_box(pixels: Sequence[Sequence[str]]) -> CellBox:
    """Gives a picture with two pixels to a cell. Each is a colour's name, or empty where nothing is drawn."""
    lines = (
        tuple(_two_pixels(*pair, len(list(cells))) for pair, cells in groupby(zip_longest(upper, lower, fillvalue="")))
        for upper, lower in zip_longest(pixels[::2], pixels[1::2], fillvalue=())
    )
    return CellBox(len(pixels[0]) if pixels else 0, tuple(lines))


def code_box(block: Code) -> CellBox:
    return pixels_box([["ink" if module else "white" for module in line] for line in block.modules])


@lru_cache(maxsize=16)
def chart_box(chart: Chart, width: int, height: int) -> CellBox:
    """Gives a line for each player, which ends in their letter. A stressed one is drawn twice as thick."""
    top = 100 if chart.is_percent else max([1, *(value or 0 for each in chart.series for value in each.values)])
    levels = {0: f"{top}{'%' * chart.is_percent}", height - 1: "0"}
    left, last = len(levels[0]) + 1, max(1, len(chart.rounds) - 1)
    across = max(2, width - left - len(chart.series))

    def spot(at: float, value: float) -> tuple[float, float]:
        return at / last * (across - 1), (1 - max(0, value) / top) * (height - 1) + 0.5

    cells: dict[tuple[int, int], Letters] = {}
    ends = []
    for series in sorted(chart.series, key=lambda each: each.is_stressed):
        dots: braille.Dots = {}
        spots: list[tuple[float, float]] = []
        for run in series.runs():
            spots = [spot(*point) for point in run]
            for (x1, y1), (x2, y2) in pairwise(spots * 2 if len(spots) == 1 else spots):
                for lift in (0, DOT)[: 1 + series.is_stressed]:
                    braille.trace(dots, (x1, y1 - lift), (x2, y2 - lift))
        ink = f"bold shape {known_colour(series.pawn.colour)}"
        cells |= {cell: Letters(braille.letter(bits), ink) for cell, bits in dots.items()}
        ends += [(int(x), int(y), stamp(series.pawn.letter, series.pawn.colour)) for x, y in spots[-1:]]
    for x, y, letter in ends:
        cells[next((at, y) for at in range(x + 1, x + len(ends) + 2) if not cells.get((at, y), Letters("")).paper)] = (
            letter
        )
    free = across
    for earlier, pin in reversed(list(enumerate(chart.pins))):
        x, y = map(int, spot(pin.at, pin.value))
        free = max(earlier, min(x, free - 1))
        cells[free, y] = Letters(pin.label, "bold", "chosen" if pin.is_on else "key")
    plot = [
        (
            Letters(levels.get(y, "").rjust(left - 1), "muted"),
            Letters("┤" if y in levels else "│", "flat faint"),
            *(cells.get((x, y), Letters(" ")) for x in range(width - left)),
        )
        for y in range(height)
    ]
    rounds = ""
    for at, number in enumerate(chart.rounds):
        if (x := int(at / last * (across - 1))) > len(rounds) or not at:
            rounds = rounds.ljust(x) + number
    axis = fitted((*spaces(left), Letters(rounds, "muted")), width)
    legend = text_box(line_of([part for each in chart.series for part in (each.pawn, " ")]), width)
    legend = legend if chart.has_legend else CellBox(0)
    return stacked([text_box(line_of(chart.title, "muted"), width), lines_box([*plot, axis], width), legend], width)
