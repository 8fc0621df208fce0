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
