"""Reading what the renderer has drawn, with no terminal."""

from textual.geometry import Size

from companion.terminal.boxes import Target
from companion.terminal.layout import lay_out
from companion.terminal.lines import GLUE, width_of
from companion.ui.kit.blocks import Field, Fold


def text_of(line):
    return "".join(run.text for run in line).replace(GLUE, " ")


def rows_of(box):
    return [text_of(line).rstrip() for line in box.lines]


def under(box, target):
    """Gives the words on a target's spot."""
    spot = box.spots[target]
    return " ".join(" ".join(text_of(box.lines[y])[spot.x : spot.right] for y in spot.line_range).split())


def unfolded(page):
    """Gives the switches that open every fold of the page."""
    return frozenset(f"fold:{block.id}" for block in page.blocks() if isinstance(block, Fold) and not block.is_open)


def faults_of_box(box):
    if any(width_of(line) != box.width for line in box.lines):
        yield "its lines are not of one width"
    if any(not text_of(line).isprintable() for line in box.lines):
        yield "it has control characters"
    cells = set()
    for target, spot in box.spots.items():
        own = {(x, y) for x in spot.column_range for y in spot.line_range}
        if not own or not Size(box.width, box.height).region.contains_region(spot):
            yield f"{target.id} is cut off"
        if own & cells:
            yield f"{target.id} overlaps another key"
        cells |= own


def faults_of(page, size):
    """Yields what is wrong with the page on a terminal of this size, such as a key that cannot be reached."""
    panes = lay_out(page, Size(*size), unfolded(page))
    for name, (region, box, *_) in panes.items():
        yield from (f"{name}: {fault}" for fault in faults_of_box(box))
        if box.lines and not region:
            yield f"{name} has no room"
        if name != "map" and box.width > region.width - (name not in ("head", "foot")):
            yield f"{name} is too wide"
        if name in ("head", "foot") and box.height > region.height:
            yield f"{name} is not wholly in view"
        if name == "confirmation" and any(spot.y < box.height - region.height for spot in box.spots.values()):
            yield "the confirmation's keys are not all in view"
    wanted = {Target("key", key.id) for key in page.all_keys() if key.action}
    wanted |= {Target("field", block.id) for block in page.blocks() if isinstance(block, Field)}
    yield from (f"{target.id} is missing" for target in wanted.difference(*(each.box.spots for each in panes.values())))
