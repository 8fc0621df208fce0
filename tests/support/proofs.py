"""Reading a painted frame as a proofreader would: is anything cut off, written over or out of reach?"""

from itertools import combinations
from xml.etree import ElementTree

from companion.ui.kit import svg
from companion.ui.kit.canvas import Canvas
from companion.ui.kit.folding import MORE
from companion.ui.kit.frame import Frame
from companion.ui.kit.keycaps import key_line
from companion.ui.kit.page import Look
from companion.ui.kit.text import cells, spans

CELLS = {14: (8, 16), 16: (9, 18), 18: (10, 20), 21: (12, 24), 24: (14, 28)}
"""Pixels, by text size."""


def painted(sheet, screen, cell):
    columns, rows = screen[0] // cell[0], screen[1] // cell[1]
    look = Look(touch=True, hints=False, rows=rows, aspect=round(cell[1] / cell[0], 2))
    sheet.lay_out(frame := Frame(columns, rows, look, sheet.offsets))
    return frame


def watch_for_lost_letters(monkeypatch):
    """Gives a list, which gains a line for each word that runs off its page, covers another, or finds no room."""
    faults, put, set_rows, place, pane = [], Canvas.put, Canvas.set_rows, Frame.place, Frame.pane
    key_line.cache_clear()

    def careful_put(canvas, x, y, text, ink=""):
        words = "".join(span.text for span in spans(text))
        for at, letter in enumerate(cells(words), x):
            if letter.isalnum() and not 0 <= at < canvas.width:
                faults.append(f"{words!r} is cut off")
            elif letter.strip() and 0 <= at < canvas.width and canvas.row(y).letters[at].isalnum():
                faults.append(f"{words!r} covers {''.join(canvas.row(y).letters)!r}")
        put(canvas, x, y, text, ink)

    def careful_set_rows(canvas, y, rows):
        covered = ("".join(row.letters).strip() for row in canvas.rows[y : y + len(rows)])
        faults.extend(f"keys cover {words!r}" for words in covered if words)
        set_rows(canvas, y, rows)

    def careful_place(frame, page, region, top=0):
        if page.y > region.height and not hasattr(page, "scrolls"):
            faults.append(f"no room for {''.join(page.row(page.y - 2).letters)!r}")
        place(frame, page, region, top)

    def careful_pane(frame, name, page, region, below=None):
        page.scrolls = True
        pane(frame, name, page, region, below)
        if page.y > region.height and not (frame.find(f"{name}:down") or frame.find(f"{name}:up")):
            faults.append(f"{name} has no keys to scroll by")

    monkeypatch.setattr(Canvas, "put", careful_put)
    monkeypatch.setattr(Canvas, "set_rows", careful_set_rows)
    monkeypatch.setattr(Frame, "place", careful_place)
    monkeypatch.setattr(Frame, "pane", careful_pane)
    return faults


def lettering(node, left=0.0, top=0.0):
    """The words of a drawing, each with its box."""
    if shift := node.get("transform"):
        across, down = map(float, shift.removeprefix("translate(").removesuffix(")").split())
        left, top = left + across, top + down
    if node.tag == "text" and node.text:
        x, y, size = (float(node.get(name)) for name in ("x", "y", "font-size"))
        half = svg.length(node.text, size) / 2
        x += half if node.get("text-anchor") == "start" else 0
        yield node.text, (left + x - half, top + y - 0.72 * size, left + x + half, top + y)
    for child in node:
        yield from lettering(child, left, top)


def drawing_faults(drawing, across, down):
    words = list(lettering(ElementTree.fromstring(f"<svg>{drawing}</svg>")))
    for text, (left, top, right, bottom) in words:
        if min(left, top) < -1 or right > across + 1 or bottom > down + 1:
            yield f"{text!r} is cut off in its picture"
    for (one, a), (other, b) in combinations(words, 2):
        if a != b and min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1:
            yield f"{one!r} overlaps {other!r}"


def picture_faults(frame):
    """A map's layers are read as one."""
    layers = [each for each in frame.pictures if each.zooms]
    for picture in (each for each in frame.pictures if not each.zooms):
        yield from drawing_faults(picture.svg, *frame.look.units(picture.region))
    if layers:
        yield from drawing_faults("".join(each.svg for each in layers), *frame.look.units(layers[0].region))


def _is_readable(target):
    """A key's first and last rows hold no letters."""
    shown, region = target.shown, target.region
    return bool(shown) and (shown.contains_region(region.shrink((1, 0, 1, 0))) or shown.height >= 3)


def out_of_reach(paint):
    """The controls that never come into view, though every ▼ is tapped to its end."""
    frame = paint()
    hidden = {each.id for each in frame.targets if each.pane != "map"}
    while True:
        hidden -= {each.id for each in frame.targets if _is_readable(each)}
        if (more := frame.find(MORE)) and _is_readable(more):
            hidden -= {each.id for each in frame.targets if each.pane == MORE}
        down = next((each for each in frame.targets if each.id.endswith(":down") and _is_readable(each)), None)
        if down is None:
            return hidden
        down.action()
        frame = paint()
