"""Timing, and how its figures are put."""

from statistics import median, quantiles
from time import perf_counter


def timed(action, *arguments):
    start = perf_counter()
    result = action(*arguments)
    return perf_counter() - start, result


def p95(seconds):
    return quantiles(seconds, n=20, method="inclusive")[-1]


def spread(seconds):
    figures = (("median", median(seconds)), ("p95", p95(seconds)), ("worst", max(seconds)))
    return ", ".join(f"{name} {value * 1000:.1f} ms" for name, value in figures) + f" (n={len(seconds)})"


def paced(work):
    """Returns the work's result, and the seconds between each two of its pauses."""
    slices = []
    while True:
        start = perf_counter()
        try:
            next(work)
        except StopIteration as end:
            return end.value, [*slices, perf_counter() - start]
        slices.append(perf_counter() - start)
