"""A canvas that is filled from the top down with text, tables, keys and steppers."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import ceil

from textual.geometry import Region

from companion.ui.kit import svg
from companion.ui.kit.canvas import Action, Canvas, Cap, Picture, Target
from companion.ui.kit.keycaps import key_line, paint_cap
from companion.ui.kit.text import Span, Text, fixed, plain, width, wrap

SHORT_TABLE = 8
"""Rows. A table with no more is spaced out, where there is room."""
NARROWEST = 6
"""Columns of a key for fingers. With three rows, that is 44 pixels each way at the smallest text size."""


@dataclass
class Key:
    """A key with no action is shown dimmed. Enter presses the `primary` key."""

    id: str
    label: Text
    action: Action | None
    hotkey: str = ""
    _: KW_ONLY
    on: bool = False
    primary: bool = False
    paper: str = ""
    minor: bool = False
    """Whether it is among the first to leave a bar that is too full."""
    name: str = ""
    """What a screen reader says, where the label is only a sign or needs its heading."""


@dataclass(frozen=True)
class Look:
    """`touch` makes every target big enough for a finger; `hints` shows each key's letter."""

    touch: bool
    hints: bool
    focus: str = ""
    rows: int = 24
    airy: bool = False
    """Whether a blank row follows each row of keys."""
    aspect: float = 0
    """A cell's height over its width, where pictures can be shown, and 0 elsewhere."""
    large: bool = False
    """Whether chores have the room to be large."""

    @property
    def key_height(self) -> int:
        return 3 if self.touch else 1

    @property
    def is_short(self) -> bool:
        """Whether there are so few rows that none can be spared for air."""
        return self.touch and self.rows < 30

    def units(self, region: Region) -> tuple[float, float]:
        """A picture's width and height."""
        return svg.CELL * region.width, svg.CELL * self.aspect * region.height


_HINTS = {"escape": "esc", "left": "←", "right": "→"}


def _nothing() -> None:
    pass


def evenly(count: int, most: int) -> int:
    """How many of `count` things go in a row, if the rows are to be even and hold no more than `most`."""
    rows = ceil(count / most)
    return ceil(count / rows)


class Page(Canvas):
    def __init__(self, width: int, look: Look, paper: str = "ground") -> None:
        super().__init__(width, paper)
        self.look, self.y = look, 0
        self._gap_at = 0
        self.last_line = Region()
        """Where the latest row of keys lies."""

    def say(self, text: Text, ink: str = "", *, indent: int = 0, bullet: Text = "") -> None:
        self.put(indent, self.y, bullet)
        indent += width(bullet)
        for line in wrap(text, self.width - indent):
            self.put(indent, self.y, line, ink)
            self.y += 1

    def gap(self) -> None:
        """One blank row, however often it is asked for."""
        self.y = self._gap_at = self.y + (self.y != self._gap_at)

    def title(self, text: str) -> None:
        self.gap()
        self.say(text, "bold accent")

    def label(self, text: Text) -> None:
        self.say(text, "muted")

    def bullets(self, paragraphs: Iterable[Text]) -> None:
        for paragraph in paragraphs:
            self.say(paragraph, bullet=Span("• ", "accent"))

    def tap(
        self, id: str, region: Region, action: Action, hotkey: str = "", *, name: str = "", on: bool = False
    ) -> None:
        """Makes something that is painted already a target."""
        self.targets.append(Target(id, region, action, hotkey, name=name or self.words_in(region), is_on=on))
        if self.look.focus == id:
            for y in region.line_range:
                self.put(region.x, y, "▌", "line focus")

    def picture(self, region: Region, drawing: str, says: str | None = None) -> None:
        """It hides its cells, which show the same in a terminal. Their words are what it `says`, unless that is given."""
        if self.look.aspect:
            across, down = self.look.units(region)
            behind, says = (
                svg.rect(-1, -1, across + 2, down + 9, self.paper),
                self.words_in(region) if says is None else says,
            )
            self.pictures.append(Picture(region, behind + drawing, is_opaque=True, says=says))

    def append(self, other: "Page", start: int = 0, end: int | None = None) -> None:
        """Those rows of the other page, with what lies in them."""
        rows, part = range(start, other.y if end is None else end), Page(other.width, other.look)
        part.rows = other.rows
        part.targets = [copy(each) for each in other.targets if each.region.y in rows]
        part.dimmed = [copy(each) for each in other.dimmed if each.region.y in rows]
        part.pictures = [copy(each) for each in other.pictures if each.region.y in rows]
        self.paste(part, Region(0, self.y, other.width, len(rows)), top=start)
        self.y += len(rows)

    def columns(self, head: Sequence[str | Span], rows: Sequence[Sequence[Text]]) -> None:
        """Columns that do not fit are narrowed, the widest first, and their cells wrap."""
        heads = [Span(cell, "muted") if isinstance(cell, str) else cell for cell in head]
        grid: list[Sequence[Text]] = [heads, *rows] if head else [*rows]
        sizes = [max(map(width, column)) for column in zip(*grid, strict=True)]
        while sum(sizes) + 2 * (len(sizes) - 1) > self.width and max(sizes) > 2:
            sizes[sizes.index(max(sizes))] -= 1
        gap = max(2, min(5, (self.width - sum(sizes)) // len(sizes)))
        roomy = self.look.touch and 1 < len(rows) <= SHORT_TABLE
        for number, row in enumerate(grid):
            wrapped = [wrap(cell, size) for cell, size in zip(row, sizes, strict=True)]
            height, x = max(map(len, wrapped)), 0
            if number % 2 or (roomy and number):
                self.fill(Region(0, self.y, self.width, height), "panel")
            for lines, size in zip(wrapped, sizes, strict=True):
                for y, line in enumerate(lines, self.y):
                    self.put(x, y, line)
                x += size + gap
            self.y += height
            if roomy:
                self.gap()

    def _paper(self, key: Key, shade: bool) -> str:
        if self.look.focus == key.id:
            return "focus"
        if not key.action:
            return "panel" if self.paper == "ground" else "key2"
        if key.paper or key.primary:
            return key.paper or "accent"
        if key.on:
            return "chosen"
        return "key2" if shade else "key"

    @property
    def across(self) -> int:
        """How many of the narrowest keys fit in a row."""
        return max(2, (self.width + 1) // (NARROWEST + 1 if self.look.touch else 5))

    def _cap(self, key: Key, shade: bool, left: bool) -> Cap:
        hint = ("↵" if key.primary else _HINTS.get(key.hotkey, key.hotkey)) if self.look.hints else ""
        ink = "line faint" if not key.action else "bold" if key.primary or key.on else ""
        if self.look.focus == key.id:
            ink = f"{ink} underline"
        return Cap(fixed(key.label), key.on, hint, self._paper(key, shade), ink, left)

    def _add_target(self, key: Key, cap: Cap, region: Region) -> None:
        target = Target(
            key.id, region, key.action or _nothing, key.hotkey, key.primary, cap=cap, name=key.name, is_on=key.on
        )
        (self.targets if key.action else self.dimmed).append(target)

    def key(self, key: Key, region: Region, *, shade: bool = False) -> None:
        paint_cap(self, cap := self._cap(key, shade, False), region, touch=self.look.touch)
        self._add_target(key, cap, region)

    def line(self, keys: Sequence[Key], sizes: Sequence[int], *, left: bool = False) -> None:
        """One row of keys. A size of 0 takes what the others leave."""
        if 0 in sizes:
            share = max(2, (self.width - sum(sizes) - (len(sizes) - 1)) // sizes.count(0))
            sizes = [size or share for size in sizes]
        shade = not (self.look.touch or self.look.airy) and self.y % 2 == 1
        caps = tuple([self._cap(key, shade, left) for key in keys])
        rows, starts = key_line(caps, tuple(sizes), self.width, self.paper, touch=self.look.touch)
        self.set_rows(self.y, rows)
        for key, cap, x, size in zip(keys, caps, starts, sizes, strict=False):
            self._add_target(key, cap, Region(x, self.y, size, len(rows)))
        self.last_line = Region(0, self.y, self.width, len(rows))
        self._advance(len(rows))

    def _advance(self, height: int) -> None:
        self.y += height
        if self.look.airy:
            self.gap()

    def _least(self, key: Key) -> int:
        return max(NARROWEST if self.look.touch else 4, width(key.label) + 2)

    def keys(self, keys: Iterable[Key], columns: int = 0, *, left: bool = False) -> None:
        """A grid of equal keys, with as many columns as fit, up to `columns`."""
        if not (keys := list(keys)):
            return
        fitting = max(1, (self.width + 1) // (max(map(self._least, keys)) + 1 + 2 * left))
        count = min(fitting, columns or len(keys))
        if not columns:
            count = evenly(len(keys), count)
        spare = self.width - (count - 1)
        sizes = [spare // count + (at < spare % count) for at in range(count)]
        for at in range(0, len(keys), count):
            self.line(keys[at : at + count], sizes, left=left)

    def rows_of(self, keys: Iterable[Key]) -> list[list[Key]]:
        rows, used = list[list[Key]](), 0
        for key in keys:
            size = self._least(key)
            if not rows or used + size > self.width:
                rows.append([])
                used = 0
            rows[-1].append(key)
            used += size + 1
        return rows

    def bar(self, keys: Iterable[Key]) -> None:
        """Keys as wide as their labels need, stretched to fill each row."""
        for row in self.rows_of(keys):
            sizes = [self._least(key) for key in row]
            spare = self.width - sum(sizes) - (len(row) - 1)
            self.line(row, [size + spare // len(row) + (at < spare % len(row)) for at, size in enumerate(sizes)])

    def stepper(
        self,
        id: str,
        label: Text,
        less: Action | None,
        more: Action | None,
        hotkey: str = "",
        edit: Action | None = None,
    ) -> None:
        """The hotkey adds one, and with Shift takes one away."""
        end = NARROWEST + 1 if self.look.touch else 5
        middle = Region(end + 1, self.y, self.width - 2 * end - 2, 0)
        lines = wrap(label, middle.width)
        height = len(lines) + 2 * self.look.touch
        self.key(Key(f"{id}-", "−", less, hotkey.upper(), name=f"{plain(label)} −"), Region(0, self.y, end, height))
        if edit:
            self.key(Key(id, label, edit), middle.grow((0, 0, height, 0)), shade=True)
        else:
            for y, line in enumerate(lines, self.y + self.look.touch):
                self.put(middle.x + (middle.width - width(line)) // 2, y, line)
        self.key(
            Key(f"{id}+", "+", more, hotkey, name=f"{plain(label)} +"), Region(self.width - end, self.y, end, height)
        )
        self._advance(height)

    def count(
        self,
        id: str,
        label: str,
        value: int,
        limits: tuple[int, int],
        change: Callable[[int], object],
        edit: Action | None = None,
    ) -> None:
        less = partial(change, value - 1) if value > limits[0] else None
        more = partial(change, value + 1) if value < limits[1] else None
        self.stepper(id, [f"{label}  ", Span(str(value), "bold accent")], less, more, edit=edit)
