"""Where a board's cities lie before anything moves them."""

from cmath import rect
from collections.abc import Sequence
from math import cos, radians, tau

from companion.advice.pacing import Work
from companion.components.figures import Board
from companion.web.map.outlines import Outline
from companion.web.map.plane import Pair, box_around


def _hops_from(start: int, neighbours: Sequence[Sequence[int]]) -> list[int]:
    """Returns how many links away each city is. One that cannot be reached counts as a little beyond the rest."""
    hops, queue = {start: 0}, [start]
    for city in queue:
        for other in neighbours[city]:
            if other not in hops:
                hops[other] = hops[city] + 1
                queue.append(other)
    beyond = hops[queue[-1]] + 2
    return [hops.get(city, beyond) for city in range(len(neighbours))]


def _by_links(count: int, links: Sequence[Pair]) -> Work[list[complex]]:
    """Returns places whose distances follow the number of links between them, by stress majorization."""
    neighbours = [[a + b - city for a, b in links if city in (a, b)] for city in range(count)]
    hops = [_hops_from(city, neighbours) for city in range(count)]
    # Distances from outlying cities give a start that is not folded over.
    west = max(hops, key=sum)
    east = hops[west.index(max(west))]
    north = hops[max(range(count), key=lambda city: min(west[city], east[city]))]
    points = [complex((west[at] - east[at]) / 2, north[at]) + rect(0.1, tau * at / count) for at in range(count)]
    for _ in range(25):
        yield
        for city, here in enumerate(points):
            pulls = [
                (there + apart * (here - there) / (abs(here - there) or 1), apart**-2)
                for there, apart in zip(points, hops[city], strict=True)
                if apart
            ]
            points[city] = sum(to * weight for to, weight in pulls) / sum(weight for _, weight in pulls)
    return points


def city_points(board: Board, outline: Outline | None) -> Work[dict[str, complex]]:
    """Returns each city's place on the outline. Without one, the places are within 500 of the origin."""
    if outline:
        return {name: outline.point(city.at) for name, city in board.cities.items()}
    names, norths = list(board.cities), [city.at[0] for city in board.cities.values()] or [0]
    are_degrees = -75 < min(norths) <= max(norths) < min(75, min(norths) + 40)
    narrowing = cos(radians(sum(norths) / len(norths))) if are_degrees else 1
    points = [complex(city.at[1] * narrowing, -city.at[0]) for city in board.cities.values()]
    links = [(names.index(a), names.index(b)) for a, b, _ in board.all_links()]
    centre, across, down = box_around(points)
    # A table may have given no real positions: all in one place, in a row, or round the origin.
    is_heaped = len(set(points)) < 0.6 * len(points) or 20 * min(across, down) <= max(across, down)
    radii = list(map(abs, points))
    is_ring = len(points) > 6 and 0.97 * max(radii) < min(radii) < across + down
    if len(points) > 2 and (is_heaped or is_ring):
        points = yield from _by_links(len(points), links)
        centre, across, down = box_around(points)
    return {name: (point - centre) * 500 / (max(across, down) or 1) for name, point in zip(names, points, strict=True)}
