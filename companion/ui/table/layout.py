"""Sharing the screen between the turn's controls, its confirmation, the chores and the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from companion.ui.board.split import stage_and_desk
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Page
from companion.words.language import t

FEWEST_ROWS = 8
"""For the controls. With fewer, only the key that confirms keeps a place of its own."""
COMPACT_ROOM = 20
"""The most rows that a compact screen's controls aim for, so that the chores begin in view."""


class Scene(Protocol):
    """The table screen, as its layout knows it."""

    on_map: bool | None

    @property
    def fills_stage(self) -> bool: ...

    def header(self, frame: Frame) -> None: ...

    def bar_page(self, frame: Frame, width: int) -> Page: ...

    def news(self, page: Page) -> Page: ...

    def paint_table(self, page: Page) -> None: ...

    def lay_out_stage(self, frame: Frame, stage: Region) -> None: ...


def is_compact(frame: Frame) -> bool:
    """Whether the table and the desk cannot both be in view, as on a phone."""
    across, down = frame.width, frame.look.rows
    if not frame.look.touch:
        return across < 70 and down < 30
    return not ((across >= 84 and down >= 32) or (across >= 70 and down >= 48))


def _large_news(scene: Scene, frame: Frame, width: int, paper: str) -> Page:
    """Only pictures can be larger than cells."""
    return scene.news(Page(width, replace(frame.look, large=bool(frame.look.aspect)), paper))


def _news(scene: Scene, frame: Frame, width: int, paper: str, room: int, most: Callable[[], int] = lambda: 0) -> Page:
    """Large, if they fit the `room`, or else the `most` that can be found for them."""
    large = _large_news(scene, frame, width, paper)
    if not large.look.large or large.y <= room or large.y <= most():
        return large
    return scene.news(frame.page(width, paper))


def _split_foot(foot: Page, room: int) -> tuple[Page, Page]:
    """What scrolls with the controls, and what stays in view."""
    loose, fixed = Page(foot.width, foot.look, foot.paper), Page(foot.width, foot.look, foot.paper)
    if foot.y <= room:
        return loose, foot
    main = (each.region for each in foot.targets if each.primary or each.id in ("confirm", "stand"))
    kept = next(main, foot.last_line)
    loose.append(foot, 0, kept.y)
    fixed.append(foot, kept.y, kept.bottom)
    loose.append(foot, kept.bottom)
    return loose, fixed


def lay_out_compact(scene: Scene, frame: Frame, desk: Desk) -> Region:
    """One area scrolls, with the controls at its top. On a wide screen the confirmation stands beside it."""
    scene.header(frame)
    is_wide = frame.width >= 2.2 * frame.look.rows
    main = column = frame.free
    if is_wide:
        main, column = main.split_vertical(main.width - max(22, min(44, main.width * 2 // 5)))
    bar, foot = scene.bar_page(frame, column.width - 2), frame.page(column.width - 2, "panel")
    desk.paint_confirm(foot)
    loose, foot = _split_foot(foot, column.height - bar.y if is_wide else column.height // 4)
    foot.append(bar)
    column, footer = column.split_horizontal(max(0, column.height - foot.y))
    frame.place(foot, footer)
    main = main if is_wide else column
    beside = _news(scene, frame, column.width - 2, "panel", column.height) if is_wide else None
    if is_wide:
        beside = beside if beside and beside.y <= column.height else None
        frame.place(beside or frame.page(column.width, "panel"), column)
    if scene.fills_stage:
        scene.lay_out_stage(frame, main)
        return main

    page = frame.page(main.width - 2)
    desk.room, desk.is_alone = min(COMPACT_ROOM, main.height - frame.look.key_height), True
    desk.paint(page)
    page.append(loose)
    controls_end = page.y
    if not beside:
        page.gap()
        page.append(_news(scene, frame, page.width, "ground", main.height - frame.look.key_height - page.y))
    chores_end = page.y
    page.gap()
    scene.paint_table(page)

    def below(row: int) -> str:
        if row < controls_end:
            return t("More keys")
        return t("Chores") if row < chores_end else t("Table")

    frame.pane("desk", page, main, below)
    return main


def _left_by_controls(frame: Frame, desk: Desk, column: Region) -> int:
    """Rows. A list of cities leaves none."""
    if desk.wants_map:
        return 0
    desk.room, desk.is_alone = column.height, False
    desk.paint(controls := frame.page(column.width - 2))
    return column.height - controls.y - 1


def _lay_out_desk(scene: Scene, frame: Frame, region: Region, desk: Desk) -> bool:
    """Chores, controls and the confirmation, from the top down; on a wide desk the controls stand apart.

    False if the chores are too many for the desk, and are to have the stage.
    """
    beside = region.width >= 70
    controls, column = region.split_vertical(region.width * 11 // 20) if beside else (region, region)
    body, foot = (frame.page(each.width - 2, "panel") for each in (controls, column))
    desk.paint_confirm(foot)
    loose, foot = _split_foot(
        foot, column.height if beside or type(desk).paint is Desk.paint else column.height - FEWEST_ROWS
    )
    column, footer = column.split_horizontal(max(0, column.height - foot.y))
    may_take_stage = desk.spares_stage and scene.on_map is None
    if may_take_stage:
        news = _large_news(scene, frame, column.width - 2, "panel")
    elif beside or desk.spares_stage:
        news = _news(scene, frame, column.width - 2, "panel", column.height)
    else:
        left = partial(_left_by_controls, frame, desk, column)
        news = _news(scene, frame, column.width - 2, "panel", column.height // 3, left)
    for_news = min(max(news.y, frame.look.key_height), column.height // 2) if news.y else 0
    desk.room, desk.is_alone = controls.height if beside else column.height - for_news, False
    desk.paint(body)
    body.append(loose)
    is_cramped = (news.y if beside else news.y + body.y) > column.height
    fits = not (is_cramped and may_take_stage)
    if not fits:
        news = frame.page(news.width, "panel")
    if not beside:
        wanted = news.y + bool(news.y and news.y + body.y < column.height)
        least = (
            min(max(news.y, frame.look.key_height), column.height // 2 if body.y else column.height) if news.y else 0
        )
        column, controls = column.split_horizontal(max(least, min(wanted, column.height - body.y)))
    frame.pane("news" if fits else "blank", news, column)
    frame.pane("desk", body, controls)
    frame.place(foot, footer)
    return fits


def lay_out_roomy(scene: Scene, frame: Frame, desk: Desk) -> Region:
    """The table or the map on a stage, and the desk beside or below it."""
    scene.header(frame)
    frame.bottom(scene.bar_page(frame, frame.width - 2))
    stage, side = stage_and_desk(frame, watching=type(desk) is Desk)
    if _lay_out_desk(scene, frame, side, desk):
        scene.lay_out_stage(frame, stage)
    else:
        frame.pane("news", _news(scene, frame, stage.width - 2, "ground", stage.height), stage)
    return stage
