"""How keys look. They are drawn by the row, and a row is drawn only once."""

from functools import lru_cache
from typing import NamedTuple

from companion.ui.kit.canvas import Canvas, Cap, Region
from companion.ui.kit.rows import Row
from companion.ui.kit.text import Span, spans, width, wrap


@lru_cache(maxsize=1024)
def _lines(cap: Cap, size: int) -> list[list[Span]]:
    face, room = spans(cap.label), size - 2 * cap.left
    if cap.on and width(face) < room:
        face = [Span("✓ " if width(face) + 2 <= room else "✓"), *face]
    if cap.hint and width(face) + len(cap.hint) < room:
        face = [*face, Span(f" {cap.hint}", "muted")]
    return wrap(face, room)


def paint_cap(canvas: Canvas, cap: Cap, region: Region, *, touch: bool) -> None:
    (canvas.slab if touch else canvas.fill)(region, cap.paper)
    lines = _lines(cap, region.width)
    for y, line in enumerate(lines, region.y + (region.height - len(lines)) // 2):
        canvas.put(region.x + (1 if cap.left else (region.width - width(line)) // 2), y, line, cap.ink)


class KeyLine(NamedTuple):
    rows: list[Row]
    starts: list[int]


@lru_cache(maxsize=256)
def key_line(caps: tuple[Cap, ...], sizes: tuple[int, ...], across: int, paper: str, *, touch: bool) -> KeyLine:
    """Keys side by side, all as high as the one with the longest label."""
    canvas, starts, x = Canvas(across, paper), [], 0
    height = max(map(len, map(_lines, caps, sizes))) + 2 * touch
    for cap, size in zip(caps, sizes, strict=False):
        paint_cap(canvas, cap, Region(x, 0, size, height), touch=touch)
        starts.append(x)
        x += size + 1
    return KeyLine(canvas.rows, starts)
