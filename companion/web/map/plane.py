"""Geometry on a plane of complex numbers."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

Pair = tuple[int, int]


class Rectangle(NamedTuple):
    """A rectangle, by its centre and half its sides."""

    centre: complex
    across: float
    down: float

    def touches(self, point: complex, across: float = 0, down: float = 0) -> bool:
        """Whether it overlaps the box that has this centre and these half sides."""
        offset = point - self.centre
        return abs(offset.real) < self.across + across and abs(offset.imag) < self.down + down


def box_around(points: Collection[complex]) -> Rectangle:
    """Returns the smallest box that holds the points."""
    xs, ys = [point.real for point in points] or [0], [point.imag for point in points] or [0]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return Rectangle(complex(left + right, top + bottom) / 2, (right - left) / 2, (bottom - top) / 2)


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def intersect(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the line from `a` to `b` crosses that from `c` to `d`. Lines that share an end do not."""
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 and cross(d - c, a - c) * cross(d - c, b - c) < 0


def is_tangled(links: Collection[Pair]) -> bool:
    """Whether there are more links than any plane holds without crossings, so that tidying them is time lost."""
    return len(links) > 3 * len({end for link in links for end in link})


def crossings(points: Sequence[complex], links: Iterable[Pair]) -> list[tuple[Pair, Pair]]:
    """Returns each two links that cross, if drawn straight."""
    spans = [
        (link, (points[link[0]] + points[link[1]]) / 2, abs(points[link[0]] - points[link[1]]) / 2) for link in links
    ]
    return [
        (first, second)
        for (first, here, reach), (second, there, other) in combinations(spans, 2)
        if abs(here - there) < reach + other
        and intersect(points[first[0]], points[first[1]], points[second[0]], points[second[1]])
    ]
