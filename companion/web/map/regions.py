"""The shapes of regions, as unions of their cities' Voronoi cells, and a hull for a board with no outline."""

from cmath import phase, rect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt, tau

from companion.web.map.paths import spelt
from companion.web.map.plane import box_around

_FAR = 2500
_RAYS = 48

Edge = tuple[complex, complex]


def _cell(seed: complex, seeds: Sequence[complex]) -> list[complex]:
    """Returns the corners of the area that is nearer to this seed than to any other, in whole numbers."""
    corners = [corner - seed for corner in (_FAR + _FAR * 1j, _FAR * 1j - _FAR, -_FAR - _FAR * 1j, _FAR - _FAR * 1j)]
    reach = 8.0 * _FAR
    for other in sorted((each - seed for each in seeds if each != seed), key=abs):
        if abs(other) > reach:
            break
        beyond = [(corner / other).real - 0.5 for corner in corners]
        if max(beyond) > 0:
            kept, last, was = [], corners[-1], beyond[-1]
            for corner, now in zip(corners, beyond, strict=True):
                if (was > 0) != (now > 0):
                    kept.append(last + (corner - last) * was / (was - now))
                if now <= 0:
                    kept.append(corner)
                last, was = corner, now
            corners, reach = kept, 2 * max(map(abs, kept))
    return [complex(round((corner + seed).real), round((corner + seed).imag)) for corner in corners]


def _rings(edges: Counter[Edge]) -> Iterator[list[complex]]:
    """Yields the rings that are left when the edges that two cells share are taken out."""
    onward = defaultdict[complex, list[complex]](list)
    for (start, end), count in edges.items():
        onward[start] += [end] * (count - edges[end, start])
    for first, ends in list(onward.items()):
        while ends:
            ring = [first]
            while (corner := onward[ring[-1]].pop()) != first:
                ring.append(corner)
            yield ring


def _rounded(ring: Sequence[complex], sharp: set[complex], radius: float) -> str:
    """Returns the ring as a path with round corners. Both sides of a border round it alike."""
    steps = []
    for before, corner, after in zip((ring[-1], *ring), ring, (*ring[1:], ring[0]), strict=False):
        if corner in sharp or not radius:
            steps.append(f"L{spelt(corner)}")
        else:
            start, end = (corner + (to - corner) * min(0.5, radius / abs(to - corner)) for to in (before, after))
            steps.append(f"L{spelt(start)}Q{spelt(corner)} {spelt(end)}")
    return f"M{''.join(steps)[1:]}Z"


def region_paths(seeds: Mapping[complex, str], radius: float = 0) -> dict[str, str]:
    """Returns an SVG path for each region that has a seed. Together they cover all that can come into view."""
    seeds = {seed: region for seed, region in seeds.items() if abs(seed) < _FAR}
    edges = defaultdict[str, Counter[Edge]](Counter)
    meeting = defaultdict[complex, set[str]](set)
    points = list(seeds)
    for seed, region in seeds.items():
        cell = _cell(seed, points)
        edges[region].update(zip(cell, (*cell[1:], cell[0]), strict=True))
        for corner in cell:
            meeting[corner].add(region)
    sharp = {corner for corner, regions in meeting.items() if len(regions) != 2}
    return {region: "".join(_rounded(ring, sharp, radius) for ring in _rings(own)) for region, own in edges.items()}


def hull(points: Sequence[complex], margin: float) -> list[complex]:
    """Returns a smooth ring that keeps about `margin` clear of the points."""
    centre, across, down = box_around(points)
    across, down = across + margin, down + margin
    # Seen from its middle and squeezed to a circle, the hull is one distance for each direction.
    radius, reaches = margin / sqrt(across * down), [0.3] * _RAYS
    rays = [rect(1, tau * at / _RAYS) for at in range(_RAYS)]
    for point in points:
        seen = complex((point - centre).real / across, (point - centre).imag / down)
        nearest = round(phase(seen) / tau * _RAYS)
        for at in (each % _RAYS for each in range(nearest - 6, nearest + 7)):
            along = seen / rays[at]
            if abs(along.imag) < radius:
                reaches[at] = max(reaches[at], along.real + sqrt(radius**2 - along.imag**2))
    for _ in range(5):
        reaches = [max(reach, (reaches[at - 1] + reaches[(at + 1) % _RAYS]) / 2) for at, reach in enumerate(reaches)]
    reaches = [(reaches[at - 1] + 2 * reach + reaches[(at + 1) % _RAYS]) / 4 for at, reach in enumerate(reaches)]
    return [
        centre + reach * complex(ray.real * across, ray.imag * down) for ray, reach in zip(rays, reaches, strict=True)
    ]
