"""A frame as a page gets it: lines of phrases, keys and pictures, in the order in which they are read."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import Any

from companion.components.text import N_
from companion.ui.kit.canvas import Cap, Picture, Region, Target
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import known_colour, pen
from companion.ui.kit.phrases import Stretch, row_parts
from companion.ui.kit.text import plain, spans
from companion.words.language import t

Item = tuple[Any, ...]
"""Its column, its kind, and then what `tablet/static/scene.js` reads for that kind."""
Lines = dict[int, tuple[Item, ...]]
"""By section and row: a thousand times the one, plus the other."""

SECTION = 1000
COLOURS, HEAD, FIRST_PANE, FOOT = 0, 1, 2, 20
SIGNS = {"…": N_("More"), "✕": N_("Delete"), "⌫": N_("Delete")}


@lru_cache(maxsize=1024)
def _face(cap: Cap, theme: str) -> tuple[str, tuple[Item, ...], bool]:
    runs = []
    for span in spans(cap.label):
        ink, _, paper = (span.ink or cap.ink).partition("on ")
        runs.append((span.text, pen(theme, ink, paper or cap.paper), "bold" in ink, paper and known_colour(paper)))
    return known_colour(cap.paper), tuple(runs), cap.left


def _key(target: Target, shown: Region, theme: str, is_dimmed: bool) -> Item:
    name = target.name
    if target.cap and not name and (sign := target.cap.label) in SIGNS:
        name = t(SIGNS[plain(sign)])
    face = target.cap and _face(target.cap, theme)
    return shown.x, "key", target.id, (*target.region,), (*shown,), face, name, target.is_on, is_dimmed


def _clear_of(shown: Region | None, notice: Region | None) -> Region | None:
    """A notice lies over the bottom of whatever it touches."""
    if shown and notice and shown.overlaps(notice):
        return shown.split_horizontal(max(0, notice.y - shown.y))[0]
    return shown


def _keys(frame: Frame, theme: str) -> list[tuple[Region, bool, Item]]:
    """Each with its place, and whether it hides the cells there."""
    found, notice = [], frame.find("notice")
    cover = notice.shown if notice else None
    for is_dimmed, targets in ((True, frame.dimmed), (False, frame.targets)):
        for target in targets:
            if target is notice:
                cover = None
            elif shown := _clear_of(target.shown, cover):
                found.append((shown, target.cap is not None, _key(target, shown, theme, is_dimmed)))
    return found


def scene_lines(frame: Frame, theme: str, name_of: Callable[[Picture], str]) -> Lines:
    """`name_of` gives the name under which the page has a picture's drawing."""
    placed = _keys(frame, theme)
    for layer, each in enumerate(frame.pictures):
        if shown := each.shown:
            item = shown.x, "picture", name_of(each), (*each.region,), (*shown,), each.says, each.zooms and layer + 1
            placed.append((shown, each.is_opaque, item))

    panes = [region for region, _ in frame.panes.values()]
    first_pane = min((region.y for region in panes), default=0)
    lines: dict[int, list[Item]] = defaultdict(list)

    def add(y: int, item: Item) -> None:
        section = HEAD if y < first_pane else FOOT
        for at, (left, top, width, height) in enumerate(panes):
            if top <= y < top + height and left <= item[0] < left + width:
                section = FIRST_PANE + at
        lines[section * SECTION + y].append(item)

    covered: dict[int, list[Stretch]] = defaultdict(list)
    for (x, top, width, height), hides, item in placed:
        add(top, item)
        for y in range(top, top + height) if hides else ():
            covered[y].append((x, x + width))
    for y, row in enumerate(frame.rows):
        blocks, phrases = row_parts(row, tuple(covered[y]), theme)
        if blocks:
            lines[COLOURS * SECTION + y] = [(block.x, "block", *block[1:]) for block in blocks]
        for phrase in phrases:
            add(y, (phrase.x, "phrase", *phrase[1:]))
    return {key: tuple(sorted(items, key=itemgetter(0))) for key, items in lines.items()}
