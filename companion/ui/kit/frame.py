"""One painting of the whole screen: pages set into panes, and where a tap or a drag lands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.geometry import Region

from companion.ui.kit.canvas import Canvas, Target
from companion.ui.kit.page import NARROWEST, Key, Look, Page
from companion.words.language import t

READABLE = 96
"""The widest that a column of text gets."""

Scroller = Callable[[int, int], None]


def _scroll(offsets: dict[str, int], name: str, across: int, down: int) -> None:
    """As a method it would tie each frame to itself, and leave it for the garbage collector."""
    offsets[name] = offsets.get(name, 0) + down


class Frame(Canvas):
    def __init__(self, width: int, height: int, look: Look, offsets: dict[str, int]) -> None:
        super().__init__(width)
        self.row(max(0, height - 1))
        self.look, self.offsets = look, offsets
        self.free = Region(0, 0, width, height)
        """What no pane has claimed yet."""
        self.panes: dict[str, tuple[Region, Scroller]] = {}
        self.magnet = ""
        """The pane in which a tap picks the nearest target."""
        self.field: Region | None = None

    def page(self, width: int, paper: str = "ground") -> Page:
        return Page(width, self.look, paper)

    def top(self, page: Page) -> None:
        region, self.free = self.free.split_horizontal(min(page.y, self.free.height))
        self.place(page, region)

    def bottom(self, page: Page) -> None:
        self.free, region = self.free.split_horizontal(max(0, self.free.height - page.y))
        self.place(page, region)

    def place(self, page: Page, region: Region, top: int = 0) -> None:
        """Centres the page in the region."""
        self.fill(region, page.paper)
        for picture in self.pictures:
            if picture.shown and region and picture.shown.overlaps(region):
                picture.shown = picture.shown.split_horizontal(max(0, region.y - picture.shown.y))[0]
        self.paste(
            page, Region(region.x + (region.width - page.width + 1) // 2, region.y, page.width, region.height), top=top
        )

    def pane(self, name: str, page: Page, region: Region, below: Callable[[int], str] | None = None) -> None:
        """A page that is too long scrolls, by two keys, the wheel or a finger. `below` names what lies under a row."""
        scroll, keys = partial(_scroll, self.offsets, name), self.look.key_height
        pager = None
        if page.y > region.height > keys:
            region, pager = region.split_horizontal(region.height - keys)
        most = max(0, page.y - region.height)
        top = self.offsets[name] = max(0, min(most, self.offsets.get(name, 0)))
        for target in page.targets:
            target.pane = name
        # The mere top edge of a key is no use to anyone.
        sliver = top < most and set(page.row(top + region.height - 1).letters) <= {"▄", " "}
        self.fill(region, page.paper)
        self.place(page, region.shrink((0, 0, sliver, 0)), top)
        self.panes[name] = region, scroll
        if pager:
            step, paging = max(1, region.height - keys + 1), self.page(page.width, page.paper)
            hidden = below(top + region.height) if below else ""
            up = Key(f"{name}:up", "▲", partial(scroll, 0, -step) if top else None, name=t("Scroll up"))
            down = Key(f"{name}:down", f"▼ {hidden or t('More')}", partial(scroll, 0, step) if top < most else None)
            paging.line([up, down], [max(NARROWEST, page.width // 4), 0])
            self.place(paging, pager)

    def body(self, paint: Callable[[Page], None], widest: int = READABLE) -> None:
        """Fills what is free with one page, as roomy as fits."""
        roomier = [] if self.look.touch else [replace(self.look, touch=True), replace(self.look, airy=True)]
        for look in (*roomier, self.look):
            paint(page := Page(min(widest, self.width - 2), look))
            if page.y <= self.free.height:
                break
        self.pane("body", page, self.free.shrink((int(page.y < self.free.height), 0, 0, 0)))

    def find(self, id: str) -> Target | None:
        return next((target for target in self.targets if target.id == id), None)

    def at(self, x: int, y: int) -> Target | None:
        visible = [target for target in self.targets if target.shown]
        if hit := next((each for each in reversed(visible) if each.shown and each.shown.contains(x, y)), None):
            return hit
        if self.magnet and self.panes[self.magnet][0].contains(x, y):
            drawn = [target for target in visible if target.pane == self.magnet]
            return min(drawn, key=lambda target: _distance(target.region, x + 0.5, y + 0.5), default=None)
        return None

    def neighbour(self, start: Target, across: int, down: int) -> Target:
        """The nearest target in an arrow's direction. A pane that scrolls is walked to its end first."""
        x, y = start.region.center

        def cost(target: Target) -> tuple[bool, float]:
            dx, dy = (target.region.center[0] - x) / 2, target.region.center[1] - y
            aside = abs(dy) if across else max(0, abs(dx) - target.region.width / 4)
            return bool(down) and target.pane != start.pane, abs(dx * across + dy * down) + 3 * aside

        def ahead(target: Target) -> bool:
            a, b = start.region, target.region
            beyond = {
                (1, 0): b.x >= a.right,
                (-1, 0): b.right <= a.x,
                (0, 1): b.y >= a.bottom,
                (0, -1): b.bottom <= a.y,
            }
            return beyond[across, down] and (bool(target.shown) or target.pane == start.pane)

        return min(filter(ahead, self.targets), key=cost, default=start)

    def reveal(self, target: Target) -> None:
        if target.pane in self.panes:
            window, scroll = self.panes[target.pane]
            shift = Region.get_scroll_to_visible(window, target.region)
            scroll(shift.x, shift.y)


def _distance(region: Region, x: float, y: float) -> float:
    """A cell is twice as high as it is wide."""
    return (max(region.x - x, 0, x - region.right) / 2) ** 2 + max(region.y - y, 0, y - region.bottom) ** 2
