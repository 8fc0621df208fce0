"""Where Tab and the arrow keys lead. A key is no widget, so Textual's own focus cannot go to it."""

from collections.abc import Mapping

from textual.geometry import Region

from companion.terminal.boxes import Target

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _gap(one: range, other: range) -> int:
    return max(0, one.start - other.stop + 1, other.start - one.stop + 1)


def neighbour(start: Region, others: Mapping[Target, Region], arrow: str) -> Target | None:
    """Gives the nearest target in the arrow's direction. One that is in line is preferred."""
    across, down = ARROWS[arrow]

    def is_ahead(spot: Region) -> bool:
        ahead = spot.x >= start.right, spot.right <= start.x, spot.y >= start.bottom, spot.bottom <= start.y
        return ahead[(across < 0) + 2 * (down > 0) + 3 * (down < 0)]

    def distance(target: Target) -> tuple[int, float]:
        spot = others[target]
        columns, rows = _gap(start.column_range, spot.column_range), _gap(start.line_range, spot.line_range)
        return columns + (8 if across else 3) * rows, abs(spot.center[0] - start.center[0])

    return min((target for target, spot in others.items() if is_ahead(spot)), key=distance, default=None)


def nearest(start: Region, others: Mapping[Target, Region]) -> Target | None:
    return min(others, key=lambda each: abs(others[each].x - start.x) + 3 * abs(others[each].y - start.y), default=None)
