"""A chart of lines over the rounds, as HTML. The lines stretch with the page, and the letters keep their size."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from companion.ui.kit.game_blocks import Chart, Series
from companion.ui.kit.text import Pawn
from companion.web.pieces import colour_class, text_html
from companion.web.tags import Tag, tag

MOST_LEVELS = 5
MOST_LABELS = 10
LETTER_GAP = 0.11
"""The share of the lowest plot that a line's letter takes."""


class Scale(NamedTuple):
    """The top of the axis, and the step between its levels."""

    top: int
    step: int


def scale_of(chart: Chart) -> Scale:
    most = max([1, *(value for series in chart.series for value in series.values if value is not None)])
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, most) if most <= MOST_LEVELS * step)
    return Scale(-(-most // step) * step, step)


def points_of(chart: Chart, series: Series) -> list[tuple[float, float]]:
    """Gives the series' points, as shares of the plot from its left and its top."""
    top, last = scale_of(chart).top, max(1, len(chart.rounds) - 1)
    return [(at / last, 1 - value / top) for at, value in enumerate(series.values) if value is not None]


def _line(chart: Chart, series: Series) -> list[Markup]:
    points = points_of(chart, series)
    # A single point is drawn as a line of no length, whose round ends make a dot.
    steps = " ".join(f"{100 * x:.1f},{100 * y:.1f}" for x, y in (*points, *points[-1:]))
    return [tag("polyline", kind, points=steps)() for kind in ("edge", colour_class(series.pawn.colour))]


def _placed(kind: str, share: float) -> Tag:
    return tag("span", kind, style=f"--at:{share:.3f}")


def _last(values: tuple[int | None, ...]) -> int:
    return next(value for value in reversed(values) if value is not None)


def _ends(chart: Chart) -> list[Markup]:
    """Gives each line's letter and last value beside its end. Those of close lines are moved apart."""
    ends = sorted((points[-1][1], at) for at, series in enumerate(chart.series) if (points := points_of(chart, series)))
    heights: list[float] = []
    for below, (y, _) in enumerate(ends, 1 - len(ends)):
        heights.append(min(1 + below * LETTER_GAP, max(y, heights[-1] + LETTER_GAP) if heights else y))
    return [
        _placed("end", y)(text_html([Pawn(pawn.letter, pawn.colour), f" {_last(values)}"]))
        for y, (pawn, values) in zip(heights, (chart.series[at] for _, at in ends), strict=True)
    ]


def _in_words(chart: Chart) -> str:
    lines = (
        f"{series.pawn.name}: {', '.join('–' if value is None else str(value) for value in series.values)}"
        for series in chart.series
    )
    return "; ".join(lines)


@lru_cache(maxsize=16)
def chart_html(chart: Chart) -> Markup:
    scale, last = scale_of(chart), max(1, len(chart.rounds) - 1)
    levels = [_placed("level", at / scale.top)(tag("span")(str(at))) for at in range(0, scale.top + 1, scale.step)]
    labelled = list(enumerate(chart.rounds))[:: 1 + (len(chart.rounds) - 1) // MOST_LABELS] if chart.rounds else []
    rounds = [_placed("round", at / last)(str(number)) for at, number in labelled]
    lines = [line for series in chart.series for line in _line(chart, series)]
    picture = tag("svg", viewBox="0 0 100 100", preserveAspectRatio="none")(*lines)
    return tag("figure", "chart")(
        chart.title and tag("figcaption", "title")(chart.title),
        tag("div", "plot", role="img", aria_label=_in_words(chart))(*levels, picture, *rounds, *_ends(chart)),
        tag("ul", "legend")(*(tag("li")(text_html(series.pawn)) for series in chart.series)),
    )
