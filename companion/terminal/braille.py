"""Thin lines, drawn in Braille dots: two across and four down to a cell."""

Point = tuple[float, float]
Dots = dict[tuple[int, int], int]
_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))


def trace(dots: Dots, start: Point, end: Point) -> None:
    """Adds a line between two points, which are measured in cells."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(1, round(max(abs(across) * 2, abs(down) * 4)))
    for step in range(steps + 1):
        x, y = int((start[0] + across * step / steps) * 2), int((start[1] + down * step / steps) * 4)
        dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _BITS[y % 4][x % 2]


def letter(bits: int) -> str:
    return chr(0x2800 + bits)
