"""Sharing the screen between the turn's controls, its confirmation, the chores and the table."""

from dataclasses import replace
from typing import Protocol

from companion.ui.board.split import stage_and_desk
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Page
from companion.ui.presenters.presenter import WIDE
from companion.ui.table.spots import Spots
from companion.words.language import t

FEWEST_ROWS = 8
"""For the controls. With fewer, only the key that confirms keeps a place of its own."""
COMPACT_ROOM = 20
"""The most rows that a compact screen's controls aim for, so that the chores begin in view."""


class Scene(Protocol):
    """The table screen, as its layout knows it."""

    on_map: bool | None
    spots: Spots

    @property
    def fills_stage(self) -> bool: ...

    def header(self, frame: Frame) -> None: ...

    def bar_page(self, frame: Frame, width: int) -> Page: ...

    def news(self, page: Page) -> Page: ...

    def paint_table(self, page: Page) -> None: ...

    def spots_on(self, frame: Frame, stage: Region) -> Spots: ...

    def table_fits(self, frame: Frame, stage: Region) -> bool: ...

    def lay_out_stage(self, frame: Frame, stage: Region) -> None: ...


def is_compact(frame: Frame) -> bool:
    """Whether the table and the desk cannot both be in view, as on a phone."""
    across, down = frame.width, frame.look.rows
    if not frame.look.touch:
        return across < 70 and down < 30
    return not ((across >= 84 and down >= 32) or (across >= 70 and down >= 48))


def _news(scene: Scene, frame: Frame, desk: Desk, room: Region, paper: str = "panel") -> Page:
    """The chores are large if they fit, and no player's turn needs the attention. Only pictures can be large."""
    if frame.look.aspect and (desk.spares_stage or not desk.has_controls):
        large = scene.news(Page(room.width - 2, replace(frame.look, large=True), paper))
        if large.y <= room.height:
            return large
    return scene.news(frame.page(room.width - 2, paper))


def _split_foot(foot: Page, room: int) -> tuple[Page, Page]:
    """Gives what scrolls with the controls, and what stays in view: the main key, and any warnings that fit."""
    loose, fixed = Page(foot.width, foot.look, foot.paper), Page(foot.width, foot.look, foot.paper)
    if foot.y <= room:
        return loose, foot
    main = (each.region for each in foot.targets if each.primary or each.id in ("confirm", "stand"))
    kept = next(main, foot.last_line)
    first_keys = min((each.region.y for each in (*foot.targets, *foot.dimmed)), default=0)
    words_end = first_keys if first_keys <= room else 0
    fixed.append(foot, 0, words_end)
    loose.append(foot, words_end, kept.y)
    fixed.append(foot, kept.y, kept.bottom)
    loose.append(foot, kept.bottom)
    return loose, fixed


def _cut_to(news: Page, height: int) -> Page:
    """Gives the chores that fit, and says so if there are more. A tap on them opens the whole list."""
    if news.y <= height:
        return news
    shown = Page(news.width, news.look, news.paper)
    shown.append(news, 0, height - 1)
    shown.say(t("Tap for the rest"), "bold accent")
    for target in (each for each in shown.targets if each.id == "chores"):
        target.region = target.shown = target.region._replace(height=height - target.region.y)
    return shown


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
    scene.spots = Spots()
    beside = _news(scene, frame, desk, column) if is_wide else None
    if is_wide:
        beside = beside if beside and beside.y <= column.height else None
        frame.place(beside or frame.page(column.width, "panel"), column)
    # A map or a list of cities would push the chores out of view, so there they have a place above it.
    is_above = desk.wants_map and not beside and not frame.look.is_short
    if is_above:
        news = scene.news(frame.page(main.width - 2))
        slot, main = main.split_horizontal(max(frame.look.key_height + 1, min(news.y, main.height // 3)))
        frame.place(_cut_to(news, slot.height), slot)
    if scene.fills_stage:
        scene.lay_out_stage(frame, main)
        return main

    page = frame.page(main.width - 2)
    desk.room, desk.is_alone = min(COMPACT_ROOM, main.height - frame.look.key_height), True
    desk.is_beside_map = False
    desk.paint(page)
    page.append(loose)
    controls_end = page.y
    if not (beside or is_above):
        page.gap()
        rest = Region(0, 0, main.width, main.height - frame.look.key_height - page.y)
        page.append(_news(scene, frame, desk, rest, "ground"))
    chores_end = page.y
    page.gap()
    scene.paint_table(page)

    def below(row: int) -> str:
        if row < controls_end:
            return t("More keys")
        return t("Chores") if row < chores_end else t("Table")

    frame.pane("desk", page, main, below)
    return main


def _slot_height(scene: Scene, frame: Frame, desk: Desk, column: Region, free: int) -> int:
    """Gives the rows for the chores. Beside the table that depends on the kind of turn alone, so no key slides."""
    if not desk.has_controls:
        return free
    usual = round(column.height * desk.share_for_chores)
    if scene.fills_stage:
        scene.spots = Spots()
        usual = max(usual, scene.news(frame.page(column.width - 2)).y)
    return min(usual, free // 2)


def _lay_out_chores(scene: Scene, frame: Frame, desk: Desk, slot: Region, stage: Region) -> Region | None:
    """Puts the chores in their slot, or else under the table, or else in its place. Gives what is left of the stage."""
    scene.spots = scene.spots_on(frame, stage)
    news = _news(scene, frame, desk, slot)
    may_move = scene.on_map is None and not scene.fills_stage and (desk.spares_stage or stage.width >= WIDE)
    if news.y <= slot.height or not may_move:
        frame.pane("news", news, slot)
        return stage
    pointer = frame.page(slot.width - 2, "panel")
    say_large(pointer, t("First do the chores in the list."), "muted")
    frame.place(pointer, slot)
    news = scene.news(frame.page(stage.width - 2, "key2"))
    rest, below = stage.split_horizontal(max(0, stage.height - news.y))
    if scene.table_fits(frame, rest):
        frame.pane("news", news, below)
        return rest
    scene.spots = Spots()
    frame.pane("news", _news(scene, frame, desk, stage, "ground"), stage)
    return None


def _lay_out_desk(scene: Scene, frame: Frame, desk: Desk, region: Region, stage: Region) -> Region | None:
    """Lays out chores, controls and the confirmation from the top down, and gives what is left of the stage.

    On a wide desk the controls stand apart.
    """
    is_wide = region.width >= 70
    controls, column = region.split_vertical(region.width * 11 // 20) if is_wide else (region, region)
    body, foot = (frame.page(each.width - 2, "panel") for each in (controls, column))
    desk.paint_confirm(foot)
    loose, foot = _split_foot(foot, column.height - (FEWEST_ROWS if desk.has_controls and not is_wide else 0))
    slot, footer = column.split_horizontal(max(0, column.height - foot.y))
    if not is_wide:
        height = _slot_height(scene, frame, desk, column, slot.height)
        slot, controls = slot.split_horizontal(height)
    rest = _lay_out_chores(scene, frame, desk, slot, stage)
    desk.room, desk.is_alone = controls.height, rest is None or scene.fills_stage
    desk.is_beside_map = rest is not None and scene.fills_stage
    desk.paint(body)
    body.append(loose)
    frame.pane("desk", body, controls)
    frame.place(foot, footer)
    return rest


def lay_out_roomy(scene: Scene, frame: Frame, desk: Desk) -> Region:
    """The table or the map on a stage, and the desk beside or below it."""
    scene.header(frame)
    frame.bottom(scene.bar_page(frame, frame.width - 2))
    stage, side = stage_and_desk(frame, watching=type(desk) is Desk)
    if rest := _lay_out_desk(scene, frame, desk, side, stage):
        scene.lay_out_stage(frame, rest)
    return stage
