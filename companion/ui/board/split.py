"""Sharing the screen between a stage, for the table or the map, and a desk beside or below it."""

from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame


def stage_and_desk(frame: Frame, *, watching: bool = False) -> tuple[Region, Region]:
    """Somebody who is only `watching` has no controls, so a desk below the stage is kept low."""
    free = frame.free
    if free.width < 70 and free.width >= 3 * len(frame.rows):
        return free.split_vertical(free.width // 2)
    if free.width < 70 or free.width < 1.75 * len(frame.rows):
        desk = free.height // 5 if watching else max(free.height * 2 // 5, min(19, free.height * 3 // 5))
        return free.split_horizontal(free.height - desk)
    return free.split_vertical(free.width - max(32, min(48, round(free.width * 0.38))))
