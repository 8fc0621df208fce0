"""The screen: its panes, and what the user has scrolled, unfolded and focused on each sheet."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, get_args
from weakref import WeakKeyDictionary

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_REGION, Offset, Region, Size
from textual.screen import Screen

from companion.terminal.boxes import CellBox, Target
from companion.terminal.focus import ARROWS, nearest, neighbour
from companion.terminal.layout import WHOLE_MAP, PaneName, Placed, lay_out
from companion.terminal.pane import Pane
from companion.ui.kit.blocks import Field
from companion.ui.kit.page import Page, Workspace
from companion.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from companion.terminal.field import Editor

_ABSENT = Placed(NULL_REGION, CellBox(0))


@dataclass
class Reading:
    """How far the user has got on one sheet."""

    focus: Target | None = None
    left_off: tuple[Target, Region] | None = None
    """Where the focus was when it was let go. It returns there."""
    flipped: frozenset[str] = frozenset()
    offsets: dict[PaneName, Offset] = field(default_factory=dict)
    subject: object = None
    """What the page was about. When that changes, the panes return to the top."""
    first_on_stage: Target | None = None
    centre: object = None
    """The size of the map that has been panned to its city of interest."""
    fields: frozenset[str] = frozenset()
    """The fields that have already been offered the focus."""


def _subject(page: Page) -> object:
    if isinstance(page.body, Workspace):
        return page.body.turn
    return page.title, page.steps and page.steps.now


class PageView(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BLANK = True

    def __init__(self) -> None:
        super().__init__()
        self.panes: dict[PaneName, Pane] = {name: Pane(name) for name in get_args(PaneName)}
        self.page, self.reading = Page("", ()), Reading()
        self.editor: Editor | None = None
        self._readings: WeakKeyDictionary[Sheet, Reading] = WeakKeyDictionary()

    def compose(self) -> ComposeResult:
        yield from self.panes.values()

    def on_mount(self) -> None:
        for pane in self.panes.values():
            self.watch(pane, "scroll_y", self._place_editor, init=False)

    # Showing

    def show(self, page: Page, sheet: Sheet, size: Size, theme: str) -> None:
        self.reading.offsets = {name: pane.corner for name, pane in self.panes.items()}
        reading = self._readings.setdefault(sheet, Reading())
        placed = lay_out(page, size, reading.flipped)
        was_at = self.where(reading.focus) if reading is self.reading else NULL_REGION
        self.page, self.reading = page, reading
        first = next(iter(placed["body"].box.spots), None)
        if reading.subject != (subject := _subject(page)):
            # A stage that begins as it did has been tapped on, and stays under the pointer.
            stays = "news" in placed and first and first == reading.first_on_stage
            reading.offsets = {"body": reading.offsets.get("body", NULL_OFFSET)} if stays else {}
            reading.subject, reading.centre = subject, None
        reading.first_on_stage = first
        if (confirmation := placed.get("confirmation", _ABSENT).box).lines != self.panes["confirmation"].box.lines:
            # Where it does not fit, its end is shown, which has the key that commits.
            reading.offsets["confirmation"] = Offset(0, confirmation.height)
        for name, pane in self.panes.items():
            pane.show(placed.get(name, _ABSENT), theme, reading.offsets.get(name, NULL_OFFSET))
        self._centre_map(placed.get("map", _ABSENT))
        if reading.focus and not self.pane_of(reading.focus):
            reading.left_off = reading.focus, was_at
            reading.focus = None
        self._offer_field()
        if reading.focus and self.where(reading.focus) != was_at:
            self._reveal(reading.focus)
        self.repaint()

    def _centre_map(self, placed: Placed) -> None:
        """Pans to the city of interest when the map first appears in a turn, and then leaves it to the user."""
        pane, shown = self.panes["map"], (placed.box.width, placed.box.height)
        if placed.centre and self.reading.centre != shown:
            pane.move_to(
                placed.centre.offset - Offset((pane.window.width - placed.centre.width) // 2, pane.window.height // 2)
            )
        self.reading.centre = shown

    def _offer_field(self) -> None:
        """Gives the focus to a field that has just appeared, if typing is what it is there for."""
        fields = [block for block in self.page.blocks() if isinstance(block, Field)]
        new = (Target("field", each.id) for each in fields if each.takes_focus and each.id not in self.reading.fields)
        self.reading.focus = next(filter(self.pane_of, new), self.reading.focus)
        self.reading.fields = frozenset(each.id for each in fields if each.takes_focus)

    def repaint(self) -> None:
        for pane in self.panes.values():
            pane.repaint(self.reading.focus)
        self._place_editor()

    @property
    def field(self) -> Field | None:
        """The field that has the focus."""
        focus = self.reading.focus
        return self.page.field(focus.id) if focus and focus.kind == "field" else None

    def _place_editor(self) -> None:
        if not ((typed_in := self.field) and (pane := self.pane_of(self.reading.focus))):
            if self.editor:
                self.editor.leave()
                self.set_focus(None)
            return
        if self.editor is None:
            from companion.terminal.field import Editor  # It takes a while to import, and the start does not need it.

            self.editor = Editor()
            self.mount(self.editor)
        self.editor.follow(self.reading, typed_in, self.where(self.reading.focus).intersection(pane.window))
        self.set_focus(self.editor, scroll_visible=False)

    # Targets

    def targets(self) -> list[Target]:
        """Gives all that can be pressed, in the order of Tab."""
        return [target for pane in self.panes.values() if pane.window for target in pane.box.spots]

    def pane_of(self, target: Target | None) -> Pane | None:
        return next((pane for pane in self.panes.values() if pane.window and target in pane.box.spots), None)

    def where(self, target: Target | None) -> Region:
        """Gives the target's region of the screen. It lies outside its pane if it is scrolled away."""
        pane = self.pane_of(target)
        return pane.on_screen(pane.box.spots[target]) if pane and target else NULL_REGION

    def target_at(self, point: Offset) -> Target | None:
        return next(filter(None, (pane.target_at(point) for pane in self.panes.values())), None)

    def _in_view(self) -> dict[Target, Region]:
        spots = (
            (target, pane, pane.on_screen(spot))
            for pane in self.panes.values()
            for target, spot in pane.box.spots.items()
        )
        return {target: spot for target, pane, spot in spots if pane.window.overlaps(spot)}

    def flip(self, switch: Target) -> None:
        self.reading.flipped ^= {switch.id}
        if switch == WHOLE_MAP:
            self.reading.centre = None

    def reveal_fold(self, switch: Target) -> None:
        """Scrolls a fold that has opened near the foot of its pane up, so that its content can be seen."""
        if switch.id.startswith("fold:") and (pane := self.pane_of(switch)):
            pane.move_by(0, max(0, self.where(switch).y - pane.window.y - pane.window.height * 2 // 3))

    # The focus

    def _reveal(self, target: Target) -> None:
        if pane := self.pane_of(target):
            pane.reveal(pane.box.spots[target])

    def point_at(self, target: Target | None) -> None:
        if target:
            self.reading.focus = target
            self._reveal(target)

    def let_go(self) -> None:
        """Takes the focus away, so that Enter presses the primary key."""
        if focus := self.reading.focus:
            self.reading.focus, self.reading.left_off = None, (focus, self.where(focus))

    def _first_focus(self) -> Target | None:
        if not self.reading.left_off:
            return next(iter(self._in_view()), None)
        target, spot = self.reading.left_off
        return target if self.pane_of(target) else nearest(spot, self._in_view())

    def next_field(self) -> Target | None:
        fields = [target for target in self.targets() if target.kind == "field"]
        return next((later for earlier, later in pairwise(fields) if earlier == self.reading.focus), None)

    def tab(self, step: int) -> None:
        targets, focus = self.targets(), self.reading.focus
        if focus in targets:
            self.point_at(targets[(targets.index(focus) + step) % len(targets)])
        else:
            self.point_at(targets[-1] if step < 0 and targets and not self.reading.left_off else self._first_focus())

    def arrow(self, arrow: str) -> None:
        """Moves the focus. Where there is more to read than to press in that direction, it scrolls."""
        focus, (across, down) = self.reading.focus, ARROWS[arrow]
        if not (pane := self.pane_of(focus)):
            is_prose = self.page.kind == "reading" and not isinstance(self.page.body, Workspace)
            if not (is_prose and down and self.panes["body"].max_scroll_y):
                self.point_at(self._first_focus())
            self.panes["body"].move_by(0, down * (self.reading.focus is None))
            return
        start = self.where(focus)
        own = neighbour(start, {target: pane.on_screen(spot) for target, spot in pane.box.spots.items()}, arrow)
        is_near = own and self.where(own).overlaps(pane.window.grow((3, 20, 3, 20)))
        if is_near or not pane.move_by(4 * across, 2 * down):
            others = {target: spot for target, spot in self._in_view().items() if target not in pane.box.spots}
            self.point_at(own or neighbour(start, others, arrow))

    def turn_page(self, step: int) -> None:
        """Scrolls the pane that has the focus by its height. If that cannot scroll, it scrolls all the others."""
        own = self.pane_of(self.reading.focus)
        for pane in [own] if own and own.max_scroll_y else self.panes.values():
            pane.move_by(0, step * max(1, pane.window.height - 2))

    def pan(self, arrow: str) -> None:
        across, down = ARROWS[arrow]
        self.panes["map" if self.panes["map"].window else "body"].move_by(8 * across, 3 * down)
