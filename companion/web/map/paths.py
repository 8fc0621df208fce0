"""Points as the text of SVG paths."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from companion.web.map.routing import Curve


def spelt(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def _relative(points: Iterable[complex]) -> str:
    """Returns a path through the points by short steps, which take half the text."""
    whole = [complex(round(point.real), round(point.imag)) for point in points]
    steps = " ".join(spelt(end - start) for start, end in pairwise(whole) if end != start)
    return f"M{spelt(whole[0])}l{steps or '0 0'}".replace(" -", "-")


def line_path(lines: Iterable[Sequence[complex]]) -> str:
    """Returns a path of straight steps along each line."""
    return "".join(map(_relative, lines))


def smooth_path(ring: Sequence[complex]) -> str:
    """Returns a closed curve that is drawn towards each of the ring's points."""
    steps = (f"{spelt(corner)} {spelt((corner + after) / 2)}" for corner, after in pairwise((*ring, ring[0])))
    return f"M{spelt((ring[-1] + ring[0]) / 2)}Q{' '.join(steps)}Z"


def curve_path(curves: Iterable[Curve]) -> str:
    return "".join(f"M{spelt(start)}C{' '.join(map(spelt, rest))}" for start, *rest in curves)
