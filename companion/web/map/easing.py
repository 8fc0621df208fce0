"""Moves cities from their true places until their labels fit, with room for the links between them."""

from cmath import rect
from collections.abc import Sequence
from itertools import combinations
from math import copysign, hypot, sqrt

from companion.advice.pacing import Work
from companion.web.map.labels import COST, Label
from companion.web.map.plane import Pair, Rectangle, crossings, intersect, is_tangled

_EDGE = 4
_SLACK = 1.4
"""How many times its least length a link may have before it pulls."""
_MOST_CROSSINGS = 20
_APART = 7
"""The least gap between two labels."""
_BESIDE_COST = 5
"""How much of a link shows on each side of its cost."""


class Easing:
    """Moves the cities until their labels fit. Labels start as points and grow, so that neighbours keep their sides."""

    def __init__(
        self, homes: Sequence[complex], labels: Sequence[Label], links: dict[Pair, int], width: float, height: float
    ) -> None:
        """Puts each city at its home. `links` has the width of each link's cost, or 0 if it shows none."""
        self.width, self.height, self.links = width, height, links
        self.across, self.down = [each.width / 2 for each in labels], [each.height / 2 for each in labels]
        # The golden angle parts cities that share one place.
        self.homes = [home + rect(0.3, 2.4 * at) for at, home in enumerate(homes)]
        self.xs, self.ys = [home.real for home in self.homes], [home.imag for home in self.homes]
        self.gaps = {
            (min(link), max(link)): cost + 2 * _BESIDE_COST if cost else _APART + 2 for link, cost in links.items()
        }
        self._pairs: list[tuple[int, int, float, float]] = []
        self._passes: list[tuple[int, int, float, list[int]]] = []

    def points(self) -> list[complex]:
        return list(map(complex, self.xs, self.ys))

    def boxes(self) -> list[Rectangle]:
        return list(map(Rectangle, self.points(), self.across, self.down))

    def _find_neighbours(self, margin: float) -> None:
        """Notes which cities are near each other or near a link, so that the steps look at no others."""
        xs, ys, across, down, points = self.xs, self.ys, self.across, self.down, self.points()
        self._pairs = []
        for a, b in combinations(range(len(xs)), 2):
            gap = self.gaps.get((a, b), _APART)
            wide, high = across[a] + across[b] + gap, down[a] + down[b] + gap
            if abs(xs[a] - xs[b]) < wide + margin and abs(ys[a] - ys[b]) < high + margin:
                self._pairs.append((a, b, wide, high))
        self._passes = []
        for (a, b), cost in self.links.items():
            start, length = points[a], abs(points[b] - points[a]) or 1
            turn = (points[b] - start).conjugate() / length
            near = [
                at
                for at, point in enumerate(points)
                if 0 < (seen := (point - start) * turn).real < length
                and abs(seen.imag) < across[at] + margin
                and at not in (a, b)
            ]
            if near:
                self._passes.append((a, b, 0.6 * COST if cost else 0, near))

    def _swell(self, size: float) -> None:
        """Pushes cities straight apart, as ovals that slide past each other where boxes would jam."""
        xs, ys = self.xs, self.ys
        for a, b, wide, high in self._pairs:
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            apart = ((dx / wide) ** 2 + (dy / high) ** 2) ** 0.5 or 1e-6
            if apart < size:
                push = 0.3 * (size - apart) / apart
                dx, dy = dx * push, dy * push
                xs[a], xs[b], ys[a], ys[b] = xs[a] - dx, xs[b] + dx, ys[a] - dy, ys[b] + dy

    def _part_boxes(self) -> None:
        """Pushes overlapping labels apart by the shorter way."""
        xs, ys = self.xs, self.ys
        for a, b, wide, high in self._pairs:
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            across, down = wide - abs(dx), high - abs(dy)
            if 0 < across < down:
                push = copysign(across / 2, dx)
                xs[a], xs[b] = xs[a] - push, xs[b] + push
            elif across > 0 and down > 0:
                push = copysign(down / 2, dy)
                ys[a], ys[b] = ys[a] - push, ys[b] + push

    def _clear_links(self, size: float, strength: float) -> None:
        """Pushes cities and the links that pass them apart, most of all at the middle, where the cost goes."""
        xs, ys, across, down = self.xs, self.ys, self.across, self.down
        for a, b, bulge, near in self._passes:
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            length = sqrt(dx * dx + dy * dy) or 1
            dx, dy = dx / length, dy / length
            for at in near:
                x, y = xs[at] - xs[a], ys[at] - ys[a]
                part, aside = (x * dx + y * dy) / length, y * dx - x * dy
                room = abs(dy) * across[at] + abs(dx) * down[at] + 3 + 4 * bulge * part * (1 - part)
                if (lacking := size * room - abs(aside)) > 0 and 0.08 < part < 0.92:
                    push = copysign(strength * min(lacking, 16), aside)
                    x, y = -dy * push, dx * push
                    xs[at], ys[at] = xs[at] + x, ys[at] + y
                    xs[a], ys[a] = xs[a] - x * (1 - part), ys[a] - y * (1 - part)
                    xs[b], ys[b] = xs[b] - x * part, ys[b] - y * part

    def _tighten(self, tension: float) -> None:
        """Shortens the links that are longer than their labels need. Long ones in a bundle are hard to follow."""
        xs, ys, across, down = self.xs, self.ys, self.across, self.down
        for (a, b), gap in self.gaps.items():
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            apart = hypot(dx / (across[a] + across[b] + gap), dy / (down[a] + down[b] + gap))
            if apart > _SLACK:
                pull = tension * (apart - _SLACK) / apart
                dx, dy = dx * pull, dy * pull
                xs[a], xs[b], ys[a], ys[b] = xs[a] + dx, xs[b] - dx, ys[a] + dy, ys[b] - dy

    def _confine(self, homing: float = 0) -> None:
        """Pulls each city part of the way home, and keeps it on the map."""
        xs, ys, right, bottom = self.xs, self.ys, self.width - _EDGE, self.height - _EDGE
        for at, (home, across, down) in enumerate(zip(self.homes, self.across, self.down, strict=True)):
            xs[at] = min(right - across, max(_EDGE + across, xs[at] + homing * (home.real - xs[at])))
            ys[at] = min(bottom - down, max(_EDGE + down, ys[at] + homing * (home.imag - ys[at])))

    def _crossed_at(self, city: int, points: Sequence[complex]) -> int:
        """Returns how many times the city's links cross others."""
        ends = [points[a + b - city] for a, b in self.links if city in (a, b)]
        return sum(intersect(points[city], end, points[a], points[b]) for end in ends for a, b in self.links)

    def _untangle(self) -> Work[None]:
        """Moves a city a short way wherever that undoes a crossing. The printed boards have hardly any."""
        points = self.points()
        for first, second in crossings(points, self.links)[:_MOST_CROSSINGS]:
            if not intersect(*(points[end] for end in (*first, *second))):
                continue
            moves = []
            for ends, (a, b) in ((first, second), (second, first)):
                for city in ends:
                    yield
                    here, before = points[city], self._crossed_at(city, points)
                    along = (points[b] - points[a]) / abs(points[b] - points[a])
                    seen = (here - points[a]) / along
                    points[city] = points[a] + along * complex(seen.real, -copysign(12, seen.imag))
                    if abs(seen.imag) < 70 and (gain := before - self._crossed_at(city, points)) > 0:
                        moves.append((abs(seen.imag) / gain, city, points[city].real, points[city].imag))
                    points[city] = here
            if moves:
                _, city, self.xs[city], self.ys[city] = min(moves)
                points = self.points()
                self.homes[city] = points[city]

    def spread(self, tension: float) -> Work[None]:
        """Grows the labels to their full size, while the links pull with this `tension`."""
        stages = 16
        for stage in range(stages):
            size = min(1, 0.3 + 0.08 * stage)
            if stage in (1, 4, 8) and not is_tangled(self.links):
                yield from self._untangle()
            self._find_neighbours(40)
            for _ in range(8):
                yield
                self._tighten(tension)
                self._swell(1.22 * size)
                self._clear_links(size, 0.3)
                self._confine(0.03 * (1 - stage / stages))

    def settle(self) -> Work[None]:
        """Parts the labels as the boxes that they are. The links give way at the last, since they can bend."""
        for strength in (0.4, 0.4, 0.3, 0.15, 0.05, 0):
            self._find_neighbours(25)
            for _ in range(8):
                yield
                if strength:
                    self._clear_links(1, strength)
                self._part_boxes()
                self._confine()

    def stretch(self, width: float, height: float) -> None:
        """Spreads the cities over a larger map."""
        self.xs, self.ys = [x * width / self.width for x in self.xs], [y * height / self.height for y in self.ys]
        self.width, self.height = width, height

    def widen(self, link: Pair) -> None:
        """Asks for more room between the ends of a link."""
        self.gaps[min(link), max(link)] += 8
