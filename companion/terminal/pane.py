"""The widget that shows a box. It scrolls, and repaints only the lines that have changed."""

from textual.filter import ANSIToTruecolor
from textual.geometry import NULL_OFFSET, NULL_REGION, Offset, Region, Size, clamp
from textual.scroll_view import ScrollView
from textual.strip import Strip

from companion.terminal.boxes import CellBox, Target
from companion.terminal.inks import in_focus, strip_of
from companion.terminal.layout import PaneName, Placed
from companion.terminal.lines import cut

_ON_PANEL = ("news", "controls", "confirmation")
_FIXED = ("head", "foot")


class Pane(ScrollView, can_focus=False, inherit_bindings=False):
    """A scrolling part of the screen. It knows its place at once, so keys are answered before Textual's next layout."""

    def __init__(self, name: PaneName) -> None:
        self.box, self.place = CellBox(0), NULL_REGION
        self.window = NULL_REGION
        """Its `place` on the screen without the scroll bars."""
        self.corner = NULL_OFFSET
        """The point of the box that is at the window's top left."""
        self._paper = "panel" if name in _ON_PANEL else "ground"
        self._has_bars = name not in _FIXED
        self._theme, self._focus = "", NULL_REGION
        self._strips: list[Strip] = []
        super().__init__(id=name, classes=self._paper)

    @property
    def max_scroll_x(self) -> int:
        return max(0, self.box.width - self.window.width)

    @property
    def max_scroll_y(self) -> int:
        return max(0, self.box.height - self.window.height)

    @property
    def allow_vertical_scroll(self) -> bool:
        """Whether the wheel scrolls it. On a tiny terminal, it does so even in a pane that has no scroll bar."""
        return self.max_scroll_y > 0

    def show(self, placed: Placed, theme: str, corner: Offset) -> None:
        """Takes a new box, scrolled to this corner. It is seen after `repaint`."""
        old, region = self.box, placed.region
        self.box, self._theme = placed.box, theme
        if region != self.place:
            self.styles.offset, self.styles.width, self.styles.height = region.offset, region.width, region.height
        if (region, self.box.width, self.box.height) != (self.place, old.width, old.height):
            self.place = region
            self._set_bars()
        self.move_to(corner)

    def _set_bars(self) -> None:
        """Sets the scroll bars ahead of the layout, which would otherwise need a second frame for them."""
        box, has_bars = self.box, self._has_bars and bool(self.place)
        pans = has_bars and self.id == "map" and box.width >= self.place.width
        self.window = self.place.shrink((0, int(has_bars), int(pans), 0))
        self.set_reactive(Pane.virtual_size, Size(box.width, box.height))
        self.show_vertical_scrollbar, self.show_horizontal_scrollbar = has_bars and self.max_scroll_y > 0, pans
        if self.show_vertical_scrollbar:
            bar = self.vertical_scrollbar
            bar.window_virtual_size, bar.window_size, bar.position = box.height, self.window.height, self.corner.y
        if pans:
            bar = self.horizontal_scrollbar
            bar.window_virtual_size, bar.window_size, bar.position = box.width, self.window.width, self.corner.x

    def _refresh_scrollbars(self) -> None:
        """Leaves the scroll bars as `_set_bars` has set them."""

    # Scrolling

    def move_to(self, corner: Offset) -> None:
        x, y = clamp(corner.x, 0, self.max_scroll_x), clamp(corner.y, 0, self.max_scroll_y)
        if (x, y) != self.corner:
            self.scroll_target_x, self.scroll_target_y = self.scroll_x, self.scroll_y = x, y

    def move_by(self, across: int, down: int) -> bool:
        """Scrolls, and returns whether there was anywhere to go."""
        before = self.corner
        self.move_to(before + Offset(across, down))
        return self.corner != before

    def watch_scroll_x(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_x(old_value, new_value)
        self.corner, self._strips = self.scroll_offset, []

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.corner, self._strips = self.scroll_offset, []

    def reveal(self, spot: Region) -> None:
        """Scrolls the spot into view, with a little of what is around it."""
        view = self.window.at_offset(self.corner)
        if not view.contains_region(spot):
            wider = spot.grow((1, 2, 1, 2))
            self.move_by(*Region.get_scroll_to_visible(view, wider if view.height >= wider.height else spot))

    def on_screen(self, spot: Region) -> Region:
        return spot.translate(self.window.offset - self.corner)

    def target_at(self, point: Offset) -> Target | None:
        spots = self.box.spots.items() if self.window.contains_point(point) else ()
        return next((target for target, spot in spots if self.on_screen(spot).contains_point(point)), None)

    # Painting

    def _strips_in_view(self) -> list[Strip]:
        (left, top), (width, height), focus = self.corner, self.place.size, self._focus
        lines = list(self.box.lines[top : top + height])
        for y in range(max(0, focus.y - top), min(len(lines), focus.bottom - top)):
            before, rest = cut(lines[y], focus.x)
            inside, after = cut(rest, focus.width)
            lines[y] = before + in_focus(inside) + after
        lines += [()] * (height - len(lines))
        return [strip_of(line, left, width, self._theme, self._paper) for line in lines]

    def repaint(self, focus: Target | None) -> None:
        """Has the lines repainted that differ from those on the screen."""
        self._focus = self.box.spots.get(focus, NULL_REGION) if focus else NULL_REGION
        old, self._strips = self._strips, self._strips_in_view()
        if changed := [y for y, strip in enumerate(self._strips) if y >= len(old) or strip is not old[y]]:
            width = self.window.width if self.show_vertical_scrollbar else self.place.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Gives the lines without Textual's passes for borders and ANSI colours, which a pane does not have."""
        self._strips = self._strips or self._strips_in_view()
        strips = self._strips[crop.y : crop.bottom]
        strips += [strip_of((), 0, crop.right, self._theme, self._paper)] * (crop.height - len(strips))
        if crop.width != self.place.width:
            strips = [strip.crop_extend(crop.x, crop.right, None) for strip in strips]
        for line_filter in self.get_line_filters():
            if not isinstance(line_filter, ANSIToTruecolor):
                strips = [strip.apply_filter(line_filter, self.background_colors[1]) for strip in strips]
        return strips
