"""Bends the land along with its cities, so that each stays on the ground where it really lies."""

from collections.abc import Sequence
from operator import mul

from companion.advice.pacing import Work
from companion.web.map.plane import box_around

_LEGS = 4
"""One spline folds the land where close cities move far apart. A few short ones in a row do not."""
_SLACK = 0.5
"""How far the land may lag behind, so that two cities in one place can part."""
_SLICE = 100


def _solve(rows: list[list[complex]]) -> Work[list[complex]]:
    """Returns the unknowns of linear equations, each row ending in its constant, by Gaussian elimination."""
    done: list[list[complex]] = []
    while rows:
        yield
        lead, *pivot = rows.pop(max(range(len(rows)), key=lambda at: abs(rows[at][0])))
        pivot = [each / lead for each in pivot]
        rows = [[each - first * above for each, above in zip(rest, pivot, strict=True)] for first, *rest in rows]
        done.append(pivot)
    unknowns: list[complex] = []
    for *factors, constant in reversed(done):
        unknowns.insert(0, constant - sum(map(mul, factors, unknowns)))
    return unknowns


def _moved(points: list[complex], starts: Sequence[complex], steps: Sequence[complex]) -> Work[list[complex]]:
    """Returns the points moved by the linear radial spline that moves each of `starts` by its step."""
    rows: list[list[complex]] = [
        [*(abs(start - other) if at != of else -_SLACK for of, other in enumerate(starts)), 1, step]
        for at, (start, step) in enumerate(zip(starts, steps, strict=True))
    ]
    *weights, shift = yield from _solve([*rows, [*(1 for _ in starts), 0, 0]])
    moved = []
    for first in range(0, len(points), _SLICE):
        yield
        moved += [
            point + shift + sum(map(mul, weights, map(abs, map(point.__sub__, starts))))
            for point in points[first : first + _SLICE]
        ]
    return moved


def warped(
    lines: Sequence[Sequence[complex]], starts: Sequence[complex], ends: Sequence[complex]
) -> Work[list[list[complex]]]:
    """Returns the lines, bent so that each of `starts` would come to its end."""
    source, target = box_around(starts), box_around(ends)
    usual = max(target.across, target.down, 40) / (max(source.across, source.down) or 100)
    wide = min(2 * usual, target.across / source.across) if source.across and target.across else usual
    high = min(2 * usual, target.down / source.down) if source.down and target.down else usual

    def fitted(point: complex) -> complex:
        offset = point - source.centre
        return target.centre + complex(offset.real * wide, offset.imag * high)

    points, starts = [fitted(point) for line in lines for point in line], list(map(fitted, starts))
    steps = [(end - start) / _LEGS for start, end in zip(starts, ends, strict=True)]
    for leg in range(_LEGS if starts and points else 0):
        points = yield from _moved(
            points, [start + leg * step for start, step in zip(starts, steps, strict=True)], steps
        )
    rest = iter(points)
    return [[next(rest) for _ in line] for line in lines]
