"""A whole page, as the boxes of the panes and their places on the screen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from textual.geometry import Region, Size

from companion.terminal.blocks import blocks_box, note_box
from companion.terminal.boxes import Canvas, CellBox, Target, centred, padded, side_by_side, slab, stacked, text_box
from companion.terminal.keys import Cap, cap_of, flowing
from companion.terminal.lines import Letters, Line, on_paper, spaces, width_of
from companion.terminal.map import place_of_interest, readable_size, sized_map
from companion.terminal.pieces import COMPUTER, SIGNS, line_of
from companion.ui.kit.blocks import Blocks, Note
from companion.ui.kit.colours import known_colour
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.page import Band, Page, Steps, Workspace
from companion.words.language import t

PaneName = Literal["controls", "confirmation", "news", "body", "map", "notice", "foot", "head"]
"""In the order of Tab."""
TALL = 36
"""Rows. A terminal with fewer gets thin keys and no gaps."""
SIDE_BY_SIDE = 72
"""Columns. A terminal with fewer has the stage below the desk."""
WIDEST = {"reading": 100, "overview": 130, "question": 64, "front": 90}
WHOLE_MAP, ALL_SHORTCUTS = Target("switch", "whole-map"), Target("switch", "shortcuts")
SWITCH_HOTKEYS = {"f1": ALL_SHORTCUTS, "f2": WHOLE_MAP}


class Placed(NamedTuple):
    """A pane's box, and its region of the screen. The region of a pane that can scroll includes its scroll bars."""

    region: Region
    box: CellBox
    centre: Region | None = None
    """The part of the box to show first."""
    can_zoom: bool = False
    """Whether it is a map whose names cannot all be read without panning."""


Panes = dict[PaneName, Placed]


def _switch(target: Target, label: str, hotkey: str) -> Cap:
    return Cap(line_of(label), (), (Letters(f" {hotkey}", "mark"),), "", False, False, target)


def _steps(steps: Steps, width: int) -> Line:
    """Gives every step's name if there is room, and else dots for all but the current one."""
    for is_whole in (True, False):
        parts = [
            on_paper(line_of(f" {name} ", "bold"), "text")
            if at == steps.now
            else line_of(f" {name} " if is_whole else " · ", "muted")
            for at, name in enumerate(steps.names)
        ]
        if width_of(line := sum(parts, ())) <= width:
            break
    return line


def _head(page: Page, width: int) -> CellBox:
    back = flowing([cap_of(page.back, "", "muted")] if page.back else [], width)
    title, status = line_of(page.title, "bold"), line_of(page.status, "muted")
    free = max(1, width - back.width - 2)
    if page.tabs:
        return side_by_side([back, padded(flowing([cap_of(key) for key in page.tabs], free), right=1)])
    if page.steps:
        title += spaces(2) + _steps(page.steps, free - width_of(title + status) - 3)
    rest = free - width_of(title)
    if width_of(status) < rest:
        words = text_box(title + spaces(rest - width_of(status)) + status, free)
    else:
        words = stacked([text_box(title, free), text_box(status, free)], free)
    return side_by_side([back, padded(words, right=1)]) if page.kind != "front" else CellBox(width)


def _band(band: Band, room: Canvas) -> CellBox:
    figure = line_of(band.figure, "bold")
    width = max(1, room.width - 2 - width_of(figure))
    sign = COMPUTER if band.icon == "bot" else SIGNS.get(band.icon)
    title = f"{sign} {band.title}" if sign else band.title
    words = text_box(line_of(title, "bold") + spaces(2 * bool(band.detail)) + line_of(band.detail), width)
    box = padded(side_by_side([words, CellBox(width_of(figure), (figure,))], 0), 1, 1)
    return slab(box, known_colour(band.colour), is_thick=room.is_tall)


@lru_cache(maxsize=32)
def _bar_keys(keys: tuple[Cap, ...], shortcuts: tuple[Cap, ...], width: int, shows_all: bool) -> CellBox:
    """Gives the keys on the right, where one that joins them moves no other, and the shortcuts that fit on the left.

    A switch shows the rest of the shortcuts.
    """
    right = flowing(keys, width)
    free, more = width - right.width, _switch(ALL_SHORTCUTS, "…", "F1")
    for count in range(len(shortcuts), -1, -1):
        shown = shortcuts if count == len(shortcuts) else (*shortcuts[:count], more)
        if sum(cap.width + 2 for cap in shown) <= free and (more not in shown or not shows_all):
            left = flowing(shown, free)
            return side_by_side([left, padded(right, free - left.width)], 0) if keys else left
    return stacked([flowing([*shortcuts, more] if shows_all else [more], width), padded(right, free)], width)


def _bar(page: Page, room: Canvas, own: Sequence[Cap]) -> CellBox:
    taken = {key.hotkey for key in page.all_keys() if key.action}
    shortcuts = tuple(
        cap_of(key, "", "muted")._replace(detail=(), target=Target("shortcut", key.hotkey))
        for key in page.shortcuts
        if key.action and key.hotkey not in taken
    )
    return _bar_keys(
        tuple(cap_of(key, "") for key in page.bar), (*own, *shortcuts), room.width, ALL_SHORTCUTS.id in room.flipped
    )


def _actions(page: Page, room: Canvas) -> CellBox:
    """Gives the keys that finish the page's business, with the primary one last and the summary before them."""
    ordered = sorted(page.actions, key=lambda key: key.primary)
    inner, summary = max(1, room.width - 2), line_of(page.summary)
    keys = flowing([cap_of(key) for key in ordered], inner, widest=0 if summary else 20, is_thick=room.is_tall)
    rest = inner - keys.width - 1
    if rest >= min(30, max(1, width_of(summary))):
        return padded(side_by_side([text_box(summary, rest), keys], is_centred=True), 1, 1)
    return padded(stacked([text_box(summary, inner), padded(keys, inner - keys.width)], inner), 1, 1)


def _notice(note: Note | None, room: Canvas, free: Region) -> tuple[Panes, Region]:
    """Gives the notice at the foot of the region, and what is left above it. That is cut short, so nothing moves."""
    if not note:
        return {}, free
    box = note_box(note, room.at(free.width - 4))
    close = CellBox(3, ((Letters(" ✕ ", "muted"),),)).pressable(Target("notice", ""))
    box = side_by_side([box, close], 0).on("raised")
    rest, region = free.split_horizontal(free.height - min(box.height, max(1, free.height // 2)))
    return {"notice": Placed(region, box)}, rest


def _inset(blocks: Blocks, room: Canvas, width: int) -> CellBox:
    """Gives the blocks for a pane of this width, with a margin on the left and the scroll bar on the right."""
    return padded(blocks_box(blocks, room.at(width - 2)), 1)


def _lone_map(blocks: Blocks) -> Map | None:
    """Gives the map if it is the last of the blocks. It then gets a pane of its own, in which it pans."""
    last = next((block for block in reversed(blocks) if block), None)
    return last if isinstance(last, Map) else None


def _stage(blocks: Blocks, room: Canvas, whole: Region, free: Region) -> Panes:
    """Draws for the `whole` region, and shows in the part that is `free` of a notice."""
    if not (board := _lone_map(blocks)):
        box = blocks_box(blocks, room.at(whole.width - 1)._replace(is_airy=room.is_tall))
        if room.is_tall and box.height > whole.height:
            box = blocks_box(blocks, room.at(whole.width - 1))
        return {"body": Placed(free, box)}
    above = blocks_box([block for block in blocks if block is not board], room.at(whole.width - 1))
    above = stacked([above, text_box(line_of(board.caveat, "muted"), above.width)], above.width)
    height = min(above.height, whole.height // 2, free.height)
    window = Size(max(1, whole.width - 1), max(2, whole.height - height))
    readable = readable_size(board, window)
    if readable.width > window.width:
        readable = readable_size(board, Size(window.width, window.height - 1))
    size = window if WHOLE_MAP.id in room.flipped else readable
    top, bottom = free.split_horizontal(height)
    placed = Placed(bottom, sized_map(board, size), place_of_interest(board, size), readable != window)
    return {"body": Placed(top, above), "map": placed}


def _desk(body: Workspace, room: Canvas, region: Region) -> Panes:
    """Gives the confirmation its rows first, and then the controls. The news keeps a few, and scrolls in them."""
    room = room._replace(is_in_panel=True)
    news, controls, confirmation = (
        _inset(part, room, region.width) for part in (body.news, body.controls, body.confirmation)
    )
    if body.keeps_places and confirmation.spots:
        # The key that commits may wrap onto a second line, which must not push the controls up.
        last = [*confirmation.spots.values()][-1]
        confirmation = padded(confirmation, top=2 + 2 * room.is_tall - last.height)
    work, foot = region.split_horizontal(region.height - min(confirmation.height, region.height * 4 // 5))
    least = min(news.height, max(3, work.height // 4))
    rows = max(0, min(controls.height, work.height - least))
    spare = work.height - rows
    top, bottom = work.split_horizontal(spare if body.keeps_places else min(spare, news.height + bool(news.lines)))
    return {"news": Placed(top, news), "controls": Placed(bottom, controls), "confirmation": Placed(foot, confirmation)}


def _workspace(body: Workspace, notice: Note | None, room: Canvas, free: Region) -> Panes:
    if free.width >= SIDE_BY_SIDE:
        stage, desk = free.split_vertical(free.width - min(52, max(30, free.width * 9 // 25)))
        panes, rest = _notice(notice, room, stage)
        return panes | _stage(body.stage, room, stage, rest) | _desk(body, room, desk)
    confirmation = _inset(body.confirmation, room._replace(is_in_panel=True), free.width)
    flow, foot = free.split_horizontal(free.height - min(confirmation.height, free.height // 2))
    panes, rest = _notice(notice, room, flow)
    box = _inset([*body.news, *body.controls, *body.stage], room._replace(shows_echoes=True), free.width)
    return panes | {"body": Placed(rest, box), "confirmation": Placed(foot, confirmation)}


def _sheet(page: Page, blocks: Blocks, room: Canvas, free: Region) -> Panes:
    panes, rest = _notice(page.notice, room, free)
    if _lone_map(blocks):
        return panes | _stage(blocks, room, free, rest)
    room, is_brief = room.at(min(WIDEST[page.kind], free.width - 3)), page.kind in ("question", "front")
    box = blocks_box(blocks, room._replace(is_tall=room.is_tall or is_brief))
    if is_brief and box.height + 2 > free.height:
        box = blocks_box(blocks, room._replace(is_tall=False))
    spare = free.height - box.height
    top = spare // 2 if page.kind == "front" else min(1, spare)
    return panes | {"body": Placed(rest, padded(centred(padded(box, 1), free.width - 1), top=top))}


def _foot(page: Page, room: Canvas, *, has_zoom: bool) -> CellBox:
    """Gives the actions above the bar, or beside it if both fit one row."""
    zoom = _switch(WHOLE_MAP, t("Zoom in") if WHOLE_MAP.id in room.flipped else t("Zoom out"), "F2")
    bar = _bar(page, room, [zoom] if has_zoom else [])
    if page.actions and not page.summary and bar.height == 1 and (rest := room.width - bar.width) > 20:
        actions = _actions(page, room.at(rest))
        if actions.height == _actions(page, room).height:
            return side_by_side([bar, actions], 0, is_centred=True).on("panel")
    actions_row = stacked([_actions(page, room)], room.width).on("panel") if page.actions or page.summary else None
    return stacked([actions_row, bar], room.width)


def lay_out(page: Page, size: Size, flipped: frozenset[str] = frozenset()) -> Panes:
    body, width = page.body, size.width
    room = Canvas(width, size.height >= TALL, isinstance(body, Workspace), flipped=flipped)
    band = _band(body.band, room) if isinstance(body, Workspace) else None
    warning = note_box(page.warning, room) if page.warning else None
    head = stacked([warning, _head(page, width).on("panel"), band], width)
    has_map = _lone_map(body.stage if isinstance(body, Workspace) else body) is not None
    foot = _foot(page, room, has_zoom=has_map)
    top, rest = size.region.split_horizontal(min(head.height, size.height // 3))
    free, bottom = rest.split_horizontal(rest.height - min(foot.height, size.height // 3))
    panes = _workspace(body, page.notice, room, free) if isinstance(body, Workspace) else _sheet(page, body, room, free)
    if has_map and not ("map" in panes and panes["map"].can_zoom):
        foot = _foot(page, room, has_zoom=False)
    return panes | {"head": Placed(top, head), "foot": Placed(bottom, foot)}
