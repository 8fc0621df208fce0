"""The land under a map that has been laid out: its coast, its neighbours and its regions."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.advice.pacing import Work
from companion.components.figures import Board
from companion.web.map.atlas import Atlas
from companion.web.map.outlines import Outline, lines_of
from companion.web.map.paths import line_path, smooth_path
from companion.web.map.regions import hull, region_paths
from companion.web.map.warp import warped

_ROUNDING = 26


class Scenery(NamedTuple):
    """SVG paths, with the meanings that they have in an `Outline`."""

    home: str
    abroad: str
    fading: str
    regions: dict[str, str]


def _divided(line: Sequence[complex], longest: float) -> list[complex]:
    """Returns the line with points added, so that a straight border can bend."""
    points = [line[0]]
    for start, end in pairwise(line):
        parts = 1 + int(abs(end - start) / longest)
        points += [start + (end - start) * (part + 1) / parts for part in range(parts)]
    return points


def _link_seeds(board: Board, atlas: Atlas) -> Iterator[tuple[complex, str]]:
    """Yields seeds along the links within a region, wherever another region would cut it in two."""
    centres = {box.centre: board.cities[city].region for city, box in atlas.boxes.items()}
    for road in atlas.roads:
        region, other = (board.cities[end].region for end in road.ends)
        if region == other:
            for point in road.curve.points()[::7]:
                nearest = min(centres, key=lambda centre: abs(centre - point))
                if centres[nearest] != region and abs(nearest - point) > 56:
                    yield point, region


def _seeds(board: Board, atlas: Atlas, others: Mapping[str, complex]) -> dict[complex, str]:
    """Returns the points that claim land for each region. A city out of play yields to those in play."""
    seeds = {box.centre: board.cities[city].region for city, box in atlas.boxes.items()}
    seeds.update(_link_seeds(board, atlas))
    kept = [*seeds, *(road.spot.centre for road in atlas.roads if road.spot)]
    return seeds | {
        point: board.cities[city].region
        for city, point in others.items()
        if all(abs(point - each) > (70 if each in seeds else 35) for each in kept)
    }


def scenery_for(board: Board, atlas: Atlas, outline: Outline | None, places: Mapping[str, complex]) -> Work[Scenery]:
    """Returns the land, bent as the cities were moved. `places` has the true place of every city of the board."""
    others = [city for city in places if city not in atlas.boxes]
    paths = ((outline.home, 30), (outline.abroad, 90), (outline.fading, 30)) if outline else ()
    shapes = [[_divided(line, longest) for line in lines_of(path)] for path, longest in paths]
    centres = [box.centre for box in atlas.boxes.values()]
    lines = [[places[city] for city in others], *(line for shape in shapes for line in shape)]
    bent = iter((yield from warped(lines, [places[city] for city in atlas.boxes], centres)))
    seeds = _seeds(board, atlas, dict(zip(others, next(bent), strict=True)))
    yield
    regions = region_paths(seeds, _ROUNDING)
    yield
    if outline:
        home, abroad, fading = (line_path([next(bent) for _ in shape]) for shape in shapes)
        return Scenery(home, abroad, fading, regions)
    along = [point for road in atlas.roads for point in road.curve.points()[::10]]
    return Scenery(smooth_path(hull([*seeds, *along], 56)), "", "", regions)
