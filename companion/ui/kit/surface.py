"""The Textual widget that shows a frame, repaints the rows that changed, and turns input into actions."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from typing import Protocol

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from companion.ui.kit.canvas import Target
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import style
from companion.ui.kit.page import Look
from companion.ui.kit.rows import Row

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@lru_cache(maxsize=256)
def _strip(row: Row, theme: str) -> Strip:
    segments, start = [], 0
    for (ink, paper), run in groupby(zip(row.inks, row.papers, strict=True)):
        end = start + len(list(run))
        segments.append(Segment("".join(row.letters[start:end]), style(theme, ink, paper)))
        start = end
    return Strip(segments, start)


class Listener(Protocol):
    def quit(self) -> None: ...

    def redraw(self) -> None: ...

    def pressed(self, target: Target) -> None: ...

    def tapped(self, target: Target, x: int, y: int, time: float) -> None: ...

    def typed(self, letter: str) -> None: ...


class Surface(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(self, listener: Listener) -> None:
        super().__init__()
        self.listener = listener
        self.frame = Frame(1, 1, Look(touch=False, hints=False), {})
        self.cursor = ""
        """The id of the target that the arrow keys have reached."""
        self._last_cursor = ""
        self._theme = ""
        self._rows: list[Row] = []

    def show(self, frame: Frame, theme: str) -> None:
        rows = frame.rows
        old, self._rows, self.frame = self._rows, rows, frame
        if theme != self._theme or len(rows) != len(old):
            self._theme = theme
            self.refresh()
        elif changed := [y for y, row in enumerate(rows) if row != old[y]]:
            self.refresh(*(Region(0, y, frame.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return (
            _strip(self._rows[y], self._theme) if y < len(self._rows) else Strip.blank(self.size.width, self.rich_style)
        )

    def render_lines(self, crop: Region) -> list[Strip]:
        """The surface has no border or padding for Textual to add, and that pass is slow."""
        strips = [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]
        _, background = self.background_colors
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return strips

    def on_resize(self) -> None:
        self.listener.redraw()

    def on_click(self, event: events.Click) -> None:
        if target := self.frame.at(event.x, event.y):
            self.cursor = ""
            self.listener.tapped(target, event.x, event.y, event.time)

    def scroll_at(self, x: int, y: int, across: int, down: int) -> None:
        for region, scroll in self.frame.panes.values():
            if region.contains(x, y):
                scroll(across, down)
                self.listener.redraw()

    def _scroll(self, event: events.MouseEvent, across: int, down: int) -> None:
        event.stop()
        self.scroll_at(event.x, event.y, across, down)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll(event, 0, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll(event, 0, -1)

    def on_mouse_scroll_right(self, event: events.MouseScrollRight) -> None:
        self._scroll(event, 2, 0)

    def on_mouse_scroll_left(self, event: events.MouseScrollLeft) -> None:
        self._scroll(event, -2, 0)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        frame, key = self.frame, event.key
        pointed = frame.find(self.cursor)
        hot = next((each for each in frame.targets if each.hotkey and each.hotkey in (key, event.character)), None)
        if hot and not (pointed and key in _ARROWS):
            self._press(hot)
        elif key == "ctrl+c":
            self.listener.quit()
        elif key == "enter":
            self._press(pointed or next((each for each in frame.targets if each.primary), None))
        elif key == "space" and pointed:
            self.listener.pressed(pointed)
        elif key in (*_ARROWS, "tab", "shift+tab") and frame.targets:
            self._move(key, pointed)
        elif key in ("pageup", "pagedown"):
            for region, scroll in frame.panes.values():
                scroll(0, max(1, region.height - 1) * (1 if key == "pagedown" else -1))
            self.listener.redraw()
        elif event.is_printable or key == "backspace":
            letter = "\b" if key == "backspace" else event.character or ""
            self.listener.typed(letter)

    def _press(self, target: Target | None) -> None:
        """Enter lets go of the cursor, so that the next Enter confirms. Space keeps it."""
        if target:
            self.cursor = ""
            self.listener.pressed(target)

    def _move(self, key: str, pointed: Target | None) -> None:
        frame, targets = self.frame, self.frame.targets
        if pointed is None:
            first = next((each for each in targets if each.pane in ("desk", "body")), targets[0])
            target = frame.find(self._last_cursor) or first
        elif key in _ARROWS:
            target = frame.neighbour(pointed, *_ARROWS[key])
        else:
            target = targets[(targets.index(pointed) + (1 if key == "tab" else -1)) % len(targets)]
        self.cursor = self._last_cursor = target.id
        frame.reveal(target)
        self.listener.redraw()
