"""A chart of lines over the rounds, in cells or as a picture."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.ui.kit import svg
from companion.ui.kit.canvas import Region, trace
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span
from companion.words import nouns

AXIS = 5
MARK = 16
"""The room that a lettered mark takes in a picture."""


class Series(NamedTuple):
    """A value of None leaves a gap."""

    name: str
    mark: Span
    values: Sequence[int | None]


def _highest(series: Sequence[Series]) -> int:
    return max([1, *(value for each in series for value in each.values if value is not None)])


def _in_words(series: Sequence[Series]) -> str:
    lines = ((each.name, ("–" if value is None else value for value in each.values)) for each in series)
    return "; ".join(f"{name}: {nouns.listed(values)}" for name, values in lines)


def paint_lines(
    page: Page, series: Sequence[Series], rounds: Sequence[int], height: int, *, legend: bool = True
) -> None:
    top = page.y
    if page.look.aspect:
        region = Region(0, top, page.width, height + 1)
        page.picture(region, lines_picture(series, rounds, *page.look.units(region)), _in_words(series))
    else:
        _paint_cells(page, series, rounds, height)
    page.y = top + height + 1
    if legend:
        page.say([span for each in series for span in (each.mark, Span(f" {each.name}  "))])


def _paint_cells(page: Page, series: Sequence[Series], rounds: Sequence[int], height: int) -> None:
    top = page.y
    most = _highest(series)
    stride = (page.width - AXIS - 3) / max(1, len(rounds) - 1)

    def point(at: int, value: int) -> tuple[float, float]:
        return AXIS + 1.5 + at * stride, top + 0.5 + (height - 1) * (1 - value / most)

    for y in range(height):
        page.put(AXIS - 1, top + y, "│", "line faint")
    for value in {0, most // 2, most}:
        page.put(0, int(point(0, value)[1]), f"{value:>3} ┤", "muted")
    for at, number in list(enumerate(rounds))[:: 1 + int(3 // max(0.1, stride))]:
        page.put(int(point(at, 0)[0]), top + height, str(number), "muted")
    drawn = [(each, [point(at, value) for at, value in enumerate(each.values) if value is not None]) for each in series]
    for each, points in drawn:
        dots: dict[tuple[int, int], int] = {}
        for ends in pairwise(points):
            trace(dots, *ends)
        colour = each.mark.ink.partition("on ")[2]
        page.strokes(dots, "muted" if colour in ("black", "white", "oil") else colour)
    taken: set[tuple[int, int]] = set()
    for each, points in drawn:
        for x, y in ((int(across), int(down)) for across, down in points):
            # Equal values stand side by side.
            spot = next(spot for n in (0, -1, 1, -2, 2, -3) if (spot := (x + n, y)) not in taken or n == -3)
            taken.add(spot)
            page.put(*spot, each.mark)


def lines_picture(series: Sequence[Series], rounds: Sequence[int], across: float, down: float) -> str:
    most = _highest(series)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, most) if most <= 6 * step)
    left, floor = 55, down - 34
    stride = (across - left - 25) / max(1, len(rounds) - 1)

    def point(at: int, value: int) -> tuple[float, float]:
        return left + at * stride, floor - (floor - 16) * value / most

    parts = []
    for level in range(0, most + 1, step):
        y = point(0, level)[1]
        parts += [
            svg.path(svg.through((left - 12, y), (across - 4, y)), "", "key"),
            svg.letters(20, y, str(level), 15, "muted"),
        ]
    for at, number in list(enumerate(rounds))[:: 1 + int(26 // max(1, stride))]:
        parts.append(svg.letters(point(at, 0)[0], down - 10, str(number), 15, "muted"))
    drawn = [
        (each, each.mark.ink.partition("on ")[2], [pair for pair in enumerate(each.values) if pair[1] is not None])
        for each in series
    ]
    for _, colour, values in drawn:
        steps = svg.through(*(point(at, value or 0) for at, value in values))
        parts += [svg.path(steps, "", "muted", 5), svg.path(steps, "", colour, 3.5)] if values else []
    for _, colour, values in drawn:
        parts += [svg.disc(*point(at, value or 0), 3.5, colour, "muted") for at, value in values]
    taken: list[tuple[float, float]] = []
    for each, colour, values in (line for line in drawn if line[2]):
        at, value = values[-1]
        x, y = point(at, value or 0)
        # Each line ends in its letter. Close values stand side by side.
        while any(max(abs(x - other_x), abs(y - other_y)) < MARK for other_x, other_y in taken):
            x += MARK if at == 0 else -MARK
        taken.append((x, y))
        parts += [svg.disc(x, y, 9, colour, "muted"), svg.letters(x, y, each.mark.text, 12, f"on-{colour}")]
    return "".join(parts)
