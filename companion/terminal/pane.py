"""The widget that shows a box. It scrolls, and repaints only the lines that have changed."""

from textual.geometry import NULL_REGION, Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from companion.terminal.boxes import Box, Target
from companion.terminal.inks import in_focus, strip_of
from companion.terminal.layout import PaneName, Placed
from companion.terminal.lines import Line, cut, spaces

_ON_PANEL = ("news", "controls", "confirmation")
_FIXED = ("head", "foot")


class Pane(ScrollView, can_focus=False, inherit_bindings=False):
    """It knows its place as soon as it is given a box, so a key can be answered before Textual's next layout."""

    def __init__(self, name: PaneName) -> None:
        self.box, self.place, self.window = Box(0), NULL_REGION, NULL_REGION
        """What it shows, its region of the screen, and that region without the scroll bars."""
        self._paper = "panel" if name in _ON_PANEL else "ground"
        self._theme, self._focus = "", NULL_REGION
        self._lines: list[Line] = []
        super().__init__(id=name, classes=f"{self._paper} {'fixed' if name in _FIXED else ''}")

    @property
    def max_scroll_x(self) -> int:
        return max(0, self.box.width - self.window.width)

    @property
    def max_scroll_y(self) -> int:
        return max(0, self.box.height - self.window.height)

    def show(self, placed: Placed, theme: str) -> None:
        region, self.box = placed.region, placed.box
        bar = int(self.id not in _FIXED)
        pans = self.id == "map" and self.box.width > region.width - bar
        self.window = region.shrink((0, bar, int(pans), 0)) if region else NULL_REGION
        if region != self.place or theme != self._theme:
            self.place, self._theme, self._lines = region, theme, []
            self.styles.offset, self.styles.width, self.styles.height = region.offset, region.width, region.height
        self._set_bars(is_upright=self.max_scroll_y > 0 and bool(bar and region), is_flat=pans)
        self.move_to(self.scroll_offset)

    def _set_bars(self, *, is_upright: bool, is_flat: bool) -> None:
        """Sets the scroll bars ahead of the layout, which would otherwise need a second frame for them."""
        self.set_reactive(Pane.virtual_size, Size(self.box.width, self.box.height))
        self.show_vertical_scrollbar, self.show_horizontal_scrollbar = is_upright, is_flat
        if is_upright:
            bar = self.vertical_scrollbar
            bar.window_virtual_size, bar.window_size = self.box.height, self.window.height
        if is_flat:
            bar = self.horizontal_scrollbar
            bar.window_virtual_size, bar.window_size = self.box.width, self.window.width

    def _refresh_scrollbars(self) -> None:
        """Leaves the scroll bars as `_set_bars` has set them."""

    # Scrolling

    def move_to(self, offset: Offset) -> None:
        self.scroll_target_x = self.scroll_x = max(0, min(offset.x, self.max_scroll_x))
        self.scroll_target_y = self.scroll_y = max(0, min(offset.y, self.max_scroll_y))

    def move_by(self, across: int, down: int) -> bool:
        """Scrolls, and returns whether there was anywhere to go."""
        before = self.scroll_offset
        self.move_to(before + Offset(across, down))
        return self.scroll_offset != before

    def reveal(self, spot: Region) -> None:
        """Scrolls the spot into view, with a little of what is around it."""
        view = self.window.at_offset(self.scroll_offset)
        wider = spot.grow((1, 2, 1, 2))
        if not view.contains_region(spot):
            self.move_by(*Region.get_scroll_to_visible(view, wider if view.height >= wider.height else spot))

    def on_screen(self, spot: Region) -> Region:
        return spot.translate(self.window.offset - self.scroll_offset)

    def target_at(self, point: Offset) -> Target | None:
        spots = self.box.spots.items() if self.window.contains_point(point) else ()
        return next((target for target, spot in spots if self.on_screen(spot).contains_point(point)), None)

    # Painting

    def _line(self, y: int) -> Line:
        line = self.box.lines[y] if y < self.box.height else spaces(self.box.width)
        if y in self._focus.line_range:
            before, rest = cut(line, self._focus.x)
            inside, after = cut(rest, self._focus.width)
            return before + in_focus(inside) + after
        return line

    def repaint(self, focus: Target | None) -> None:
        """Has the lines repainted that differ from those on the screen."""
        self._focus = self.box.spots.get(focus, NULL_REGION) if focus else NULL_REGION
        top, old = self.scroll_offset.y, self._lines
        self._lines = [self._line(top + y) for y in range(self.place.height)]
        changed = [y for y, line in enumerate(self._lines) if y >= len(old) or line != old[y]]
        if changed and len(changed) == len(self._lines):
            self.refresh()
        elif changed:
            self.refresh(*(Region(0, y, self.place.width, 1) for y in changed))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._lines = []

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        line = self._line(top + y)
        line += spaces(left + self.place.width - self.box.width)
        return strip_of(line, self._theme, self._paper).crop(left, left + self.place.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Gives the lines without Textual's pass for borders and padding, which a pane does not have."""
        strips = [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, self.background_colors[1]) for strip in strips]
        return strips
