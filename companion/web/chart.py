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
PIN_GAP = 0.075
"""The share of the narrowest plot that a pin takes."""


class Scale(NamedTuple):
    """The top of the axis, and the step between its levels."""

    top: int
    step: int


def scale_of(chart: Chart) -> Scale:
    if chart.is_percent:
        return Scale(100, 25)
    most = max([1, *(value for series in chart.series for value in series.values if value is not None)])
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, most) if most <= MOST_LEVELS * step)
    return Scale(-(-most // step) * step, step)


def stretches_of(chart: Chart, series: Series) -> list[list[tuple[float, float]]]:
    """Gives the points between the series' gaps, as shares of the plot from its left and its top."""
    top, last = scale_of(chart).top, max(1, len(chart.rounds) - 1)
    # A single point is drawn as a line of no length, whose round ends make a dot.
    return [[(at / last, 1 - value / top) for at, value in (*run, run[-1])] for run in series.runs()]


def _line(chart: Chart, series: Series) -> list[Markup]:
    runs = (" ".join(f"{100 * x:.1f},{100 * y:.1f}" for x, y in run) for run in stretches_of(chart, series))
    return [
        tag("polyline", kind, series.is_stressed and "stressed", points=steps)()
        for steps in runs
        for kind in ("edge", colour_class(series.pawn.colour))
    ]


def _pins(chart: Chart) -> list[Markup]:
    """Gives the pins. One that would be covered by the next is moved back along the line."""
    top, last = scale_of(chart).top, max(1, len(chart.rounds) - 1)
    line = next((series for series in chart.series if series.is_stressed), None)
    found, free = [], 1.0
    for earlier, pin in reversed(list(enumerate(chart.pins))):
        x = max(earlier * PIN_GAP, min(free, pin.at / last))
        value, free = line.value_at(x * last) if line else None, x - PIN_GAP
        style = f"--at:{x:.3f};--level:{(pin.value if value is None else value) / top:.3f}"
        found.append(tag("b", "pin", pin.is_on and "on", style=style)(pin.label))
    return found[::-1]


def _figure(chart: Chart, value: int | None) -> str:
    return "–" if value is None else f"{value}{'%' * chart.is_percent}"


def _placed(kind: str, share: float) -> Tag:
    return tag("span", kind, style=f"--at:{share:.3f}")


def _last(values: tuple[int | None, ...]) -> int:
    return next(value for value in reversed(values) if value is not None)


def _ends(chart: Chart) -> list[Markup]:
    """Gives each line's letter and last value beside its end. Those of close lines are moved apart."""
    ends = sorted(
        (runs[-1][-1][1], at) for at, series in enumerate(chart.series) if (runs := stretches_of(chart, series))
    )
    heights: list[float] = []
    for below, (y, _) in enumerate(ends, 1 - len(ends)):
        heights.append(min(1 + below * LETTER_GAP, max(y, heights[-1] + LETTER_GAP) if heights else y))
    return [
        _placed("end", y)(text_html([Pawn(pawn.letter, pawn.colour), f" {_figure(chart, _last(values))}"]))
        for y, (pawn, values, _) in zip(heights, (chart.series[at] for _, at in ends), strict=True)
    ]


def _in_words(chart: Chart) -> str:
    lines = (f"{each.pawn.name}: {', '.join(_figure(chart, value) for value in each.values)}" for each in chart.series)
    return "; ".join(lines)


@lru_cache(maxsize=16)
def chart_html(chart: Chart) -> Markup:
    scale, last = scale_of(chart), max(1, len(chart.rounds) - 1)
    levels = [
        _placed("level", at / scale.top)(tag("span")(_figure(chart, at))) for at in range(0, scale.top + 1, scale.step)
    ]
    labelled = list(enumerate(chart.rounds))[:: 1 + (len(chart.rounds) - 1) // MOST_LABELS] if chart.rounds else []
    rounds = [_placed("round", at / last)(number) for at, number in labelled]
    lines = [
        line for series in sorted(chart.series, key=lambda each: each.is_stressed) for line in _line(chart, series)
    ]
    picture = tag("svg", viewBox="0 0 100 100", preserveAspectRatio="none")(*lines)
    plot = tag("div", "plot", role="img", aria_label=_in_words(chart))
    return tag("figure", "chart", chart.is_percent and "percent")(
        chart.title and tag("figcaption", "title")(chart.title),
        plot(*levels, picture, *rounds, *_ends(chart), *_pins(chart)),
        tag("ul", "legend")(*(tag("li")(text_html(each.pawn)) for each in chart.series)) if chart.has_legend else None,
    )
