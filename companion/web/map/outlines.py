"""The shipped outlines of land, and which of them a board lies on.

A point is a complex number throughout this package: its real part runs east, and its imaginary part south.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import cos, radians, sin, sqrt

from msgspec import Struct, convert

from companion.components.figures import Board
from companion.components.tables import load_table

Position = tuple[float, float]
"""Degrees north and east."""


class Projection(Struct, frozen=True):
    """Lambert's equal-area projection about `centre`. `radius` is the Earth's, in the outline's units."""

    centre: Position
    radius: float

    def point(self, at: Position) -> complex:
        """Returns where a position lies on the plane."""
        middle, north, east = radians(self.centre[0]), radians(at[0]), radians(at[1] - self.centre[1])
        nearness = 1 + sin(middle) * sin(north) + cos(middle) * cos(north) * cos(east)
        up = cos(middle) * sin(north) - sin(middle) * cos(north) * cos(east)
        return self.radius * sqrt(2 / max(nearness, 1e-9)) * complex(cos(north) * sin(east), -up)


class Outline(Projection, frozen=True):
    """A board's coasts and borders. The shapes are SVG paths of whole numbers, in the form `M x y l dx dy …`."""

    bounds: tuple[int, int, int, int]
    """The left, top, right and bottom of `home`."""
    home: str
    """The land that the regions share."""
    coarse: str
    """The same, for a thumbnail."""
    abroad: str
    fading: str
    """Lines along which `home` has no edge, because a border is disputed or the board ends there."""

    def holds(self, at: Position) -> bool:
        """Whether the position is within the bounds, or nearly."""
        point, (left, top, right, bottom) = self.point(at), self.bounds
        return left - 50 < point.real < right + 50 and top - 50 < point.imag < bottom + 50


@cache
def _outline(name: str) -> Outline:
    return convert(load_table(f"outlines/{name}"), Outline)


def outline_of(board: Board) -> Outline | None:
    """Returns the outline of the board's land, if one is shipped.

    Stored figures carry no board's id, so it is known by its landmarks. A board that extends it has them too.
    """
    positions = {city.at for city in board.cities.values()}
    for name, landmarks in load_table("outlines/landmarks").items():
        if sum(tuple(at) in positions for at in landmarks) >= len(landmarks) - 1:
            outline = _outline(name)
            if all(map(outline.holds, positions)):
                return outline
    return None


def lines_of(path: str) -> Iterator[list[complex]]:
    """Yields the points of each line or ring in one of an outline's shapes."""
    for line in path.split("M")[1:]:
        numbers = [int(each) for each in line.replace("l", " ").replace("-", " -").split()]
        yield list(accumulate(map(complex, numbers[::2], numbers[1::2])))
