"""Bends links round the cities that they would pass under, and finds each link's cost a place on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.advice.pacing import Work
from companion.web.map.labels import COST
from companion.web.map.plane import Pair, Rectangle, is_tangled

_BENDS = (0, *(side * bend for bend in (14, 28, 44, 62, 84, 110, 140, 180) for side in (1, -1)))
_SWERVES = ((24, -24), (50, 0), (0, 50), (50, -50), (100, 0), (0, 100), (150, 50), (50, 150))
_SHAPES = (*((bend, bend) for bend in _BENDS), *((side * a, side * b) for a, b in _SWERVES for side in (1, -1)))
"""How far each of a curve's two handles stands aside."""
_STEP = 4
_CLEAR = 1
"""The least gap between a cost and anything else."""


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: complex
    first: complex
    second: complex
    end: complex

    def points(self) -> list[complex]:
        """Returns points along it, a few pixels apart."""
        start, first, second, end = self
        steps = 2 + int((abs(first - start) + abs(second - first) + abs(end - second)) / _STEP)
        a, b, c = end - start + 3 * (first - second), 3 * (start - 2 * first + second), 3 * (first - start)
        return [((a * t + b) * t + c) * t + start for t in (step / steps for step in range(steps + 1))]


class Course(NamedTuple):
    """One way to draw a link."""

    curve: Curve
    visible: list[complex]
    """Its points between the labels at its ends."""
    near: list[Rectangle]
    hidden: int
    """How many of those points lie under other cities, or off the map."""


class Routing:
    """Finds each link's course around the cities. `links` has the width of each link's cost, or 0 if it shows none."""

    def __init__(self, boxes: Sequence[Rectangle], links: dict[Pair, int], width: float, height: float) -> None:
        self.boxes, self.links = boxes, links
        self.frame = Rectangle(complex(width, height) / 2, width / 2, height / 2)
        self._shapes = _SHAPES[:1] if is_tangled(links) else _SHAPES
        self.courses: dict[Pair, Course] = {}
        self.costs: dict[Pair, Rectangle] = {}

    def _course(self, link: Pair, shape: tuple[int, int]) -> Course:
        start, end = self.boxes[link[0]], self.boxes[link[1]]
        chord = end.centre - start.centre
        aside = 1j * chord / (abs(chord) or 1)
        handles = start.centre + chord / 4 + shape[0] * aside, end.centre - chord / 4 + shape[1] * aside
        curve = Curve(start.centre, *handles, end.centre)
        visible = [point for point in curve.points() if not (start.touches(point) or end.touches(point))]
        marks = visible[3::8] + visible[:1] + visible[-1:]
        near = [box for box in self.boxes if any(abs(box.centre - mark) < box.across + 50 for mark in marks)]
        others = [box for box in near if box is not start and box is not end]
        hidden = sum(
            abs(point.real - centre.real) < across + 1.5 and abs(point.imag - centre.imag) < down + 1.5
            for centre, across, down in others
            for point in visible
        )
        return Course(curve, visible, near, hidden + 2 * sum(not self.frame.touches(each, -2, -2) for each in visible))

    def _courses(self, link: Pair) -> Iterator[Course | None]:
        """Yields the link's courses, the straightest that hide nothing first, and None wherever it can pause."""
        length = abs(self.boxes[link[0]].centre - self.boxes[link[1]].centre)
        hiding = []
        for shape in self._shapes:
            if max(map(abs, shape)) < 0.7 * length:
                course = self._course(link, shape)
                hiding.append(course)
                yield None if course.hidden else hiding.pop()
        yield from sorted(hiding, key=lambda course: course.hidden)

    def _spots(self, link: Pair, course: Course) -> Iterator[Rectangle]:
        """Yields the free places for the link's cost, from the middle outwards."""
        across, down, middle = self.links[link] / 2, COST / 2, (len(course.visible) - 1) / 2
        taken = course.near + [box for other, box in self.costs.items() if other != link]
        for at in sorted(range(len(course.visible)), key=lambda at: abs(at - middle)):
            point = course.visible[at]
            is_free = not any(box.touches(point, across + _CLEAR, down + _CLEAR) for box in taken)
            if is_free and self.frame.touches(point, -across - _CLEAR, -down - _CLEAR):
                yield Rectangle(point, across, down)

    def route(self) -> Work[None]:
        """Gives every link a course, and a place for its cost if there is one. Short links choose first."""
        for link in sorted(self.links, key=lambda link: abs(self.boxes[link[0]].centre - self.boxes[link[1]].centre)):
            for course in self._courses(link):
                yield
                if course is None:
                    continue
                self.courses.setdefault(link, course)
                if not self.links[link]:
                    break
                if spot := next(self._spots(link, course), None):
                    self.courses[link], self.costs[link] = course, spot
                    break
            if link not in self.courses:
                self.courses[link] = self._course(link, (0, 0))

    def clarify(self) -> Work[None]:
        """Slides each cost along its link to where no other link passes, so that it is clear whose it is."""
        for link, box in list(self.costs.items()):
            yield
            course = self.courses[link]
            reach = abs(course.curve.end - course.curve.start) / 2 + COST
            passing = [
                point
                for other, each in self.courses.items()
                if other != link
                for point in each.visible
                if abs(point - box.centre) < reach
            ]
            best = -1.0
            for spot in self._spots(link, course):
                if (gap := min((abs(point - spot.centre) for point in passing), default=COST)) > best + 1:
                    best, self.costs[link] = gap, spot
                if gap > COST / 2 + 3:
                    break

    def without_cost(self) -> list[Pair]:
        """Returns the links whose cost found no place."""
        return [link for link, width in self.links.items() if width and link not in self.costs]

    def passing_under(self) -> list[Pair]:
        """Returns the links that pass under a city."""
        return [link for link, course in self.courses.items() if course.hidden]
