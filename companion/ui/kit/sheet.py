"""A sheet is one screenful of the app. It paints itself afresh from its state after every tap."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, ParamSpec, TypeVar

from msgspec import Struct
from textual.geometry import Region

from companion.ui.kit.canvas import Action
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.folding import MORE, fold
from companion.ui.kit.frame import READABLE, Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.words.language import t

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class Notice:
    """It stays up until the next tap."""

    text: str
    ink: str = "good"
    keys: tuple[Key, ...] = ()


def choices(id: str, labels: Mapping[T, str], chosen: object, choose: Callable[[T], object]) -> list[Key]:
    return [Key(f"{id}:{value}", label, partial(choose, value), on=value == chosen) for value, label in labels.items()]


class Stop(Struct, frozen=True, array_like=True):
    """One sheet of a route: the id of the key that opens it from the sheet before, its class's name, and its draft."""

    door: str
    sheet: str
    draft: Data


class Sheet(Drafted):
    widest = READABLE
    drafted: ClassVar[Kinds] = {"offsets": dict[str, int]}
    door = ""
    """The id of the key that opens it."""
    passed: tuple[Stop, ...] = ()
    """The sheets that have led to it, and have closed."""
    is_outdated = False
    """Whether its draft answered a question that has since been answered elsewhere."""
    is_passage = False
    """Whether it only asks the way to another sheet, or for a value, and closes once it is answered."""
    app: Stack
    """Set when the sheet is opened."""

    def __init__(self) -> None:
        self.offsets: dict[str, int] = {}

    def stops(self) -> tuple[Stop, ...]:
        return *self.passed, Stop(self.door, type(self).__name__, self.save_draft())

    def keyless_door(self, door: str) -> Action | None:
        """Gives the way back to a sheet that this one has opened with no lasting key."""
        return None

    def opened(self) -> None:
        """The sheet has joined the stack, and has its `app`."""

    def heading(self) -> str:
        return ""

    def announcement(self) -> str:
        """What a screen reader is told whenever it changes."""
        return self.heading()

    def for_the_page(self) -> dict[str, str]:
        """Gives what the page needs for the keys that it answers by itself, by their ids."""
        return {}

    def paint(self, page: Page) -> None:
        """The body, which scrolls."""

    def actions(self) -> Iterable[Key]:
        """The keys beside Back."""
        return ()

    def help(self) -> None:
        """That of the sheet below, and so at the current phase wherever a game is open."""
        sheets = self.app.sheets
        sheets[sheets.index(self) - 1].help()

    def typed(self, letter: str) -> None:
        """A character that is no key's hotkey."""

    def received(self, data: bytes) -> None:
        """The content of a file that the browser's user has picked."""

    def tick(self) -> bool:
        """Called several times a second. True asks for a repaint."""
        return False

    def search(self) -> Search[Any] | None:
        """The search that the app is to drive between taps, while this sheet is on top."""
        return None

    def setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self, name)

    def opener(self, kind: Callable[P, Sheet], *arguments: P.args, **named: P.kwargs) -> Action:
        return lambda: self.app.open(kind(*arguments, **named))

    def bar(self) -> Iterable[Key]:
        return [
            Key("back", t("Back"), self.app.back, "escape"),
            Key("help", t("Help"), self.help, "?", minor=True),
            *self.actions(),
        ]

    def header(self, frame: Frame) -> None:
        page = frame.page(frame.width - 2, "panel")
        page.y = air = int(frame.look.touch and not frame.look.is_short)
        page.say(self.heading(), "bold accent")
        page.y += air
        frame.top(page)

    def chrome(self, frame: Frame, *, with_notice: bool = True) -> None:
        """The header, the bar and any notice. `frame.free` is what they leave."""
        self.header(frame)
        frame.bottom(self.bar_page(frame, frame.width - 2))
        if with_notice:
            frame.bottom(self.notice_page(frame, frame.width - 2))

    def bar_page(self, frame: Frame, width: int) -> Page:
        page, look = frame.page(width, "panel"), frame.look
        rows = 3 if not look.touch else 2 if look.rows >= 50 and width >= 60 else 1
        folded = fold(page, list(self.bar()), rows, Key(MORE, "…", lambda: self.app.open(FoldedKeys(folded))))
        return page

    def notice_page(self, frame: Frame, width: int) -> Page:
        page = frame.page(width, "key2")
        if notice := self.app.notice:
            page.y = frame.look.touch
            page.say(notice.text, f"bold {notice.ink}")
            page.y += 0 if notice.keys else frame.look.touch
            page.tap("notice", Region(0, 0, width, page.y + len(notice.keys[:1])), lambda: None)
            page.bar(replace(key, paper="chosen") for key in notice.keys)
        return page

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        frame.body(self.paint, self.widest)


class FoldedKeys(Sheet):
    is_passage = True

    def __init__(self, keys: list[Key]) -> None:
        super().__init__()
        self.keys = keys

    def heading(self) -> str:
        return t("More")

    def _press(self, action: Action) -> None:
        self.app.close(self)
        action()

    def paint(self, page: Page) -> None:
        page.keys((replace(key, action=key.action and partial(self._press, key.action)) for key in self.keys), 2)

    def bar(self) -> Iterable[Key]:
        return [Key("fold", t("Back"), self.app.back, "escape")]


class Stack:
    """The open sheets. The last one is on the screen."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.notice: Notice | None = None
        self.holds = 0
        """Counts the taps that a slip of the finger must not repeat."""

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    def open(self, sheet: Sheet) -> None:
        sheet.app = self
        sheet.opened()
        self.sheets.append(sheet)

    def press(self, id: str, action: Action) -> None:
        """Runs a key's action, and notes the key as the door of any sheet that it opens."""
        before = list(self.sheets)
        action()
        closed = [sheet for sheet in before if sheet not in self.sheets]
        for sheet in (sheet for sheet in self.sheets if sheet not in before and not sheet.door):
            if all(each.is_passage for each in closed):
                sheet.door, sheet.passed = id, tuple(stop for each in closed for stop in each.stops())
            else:
                sheet.door, sheet.passed = closed[0].door, closed[0].passed

    def close(self, sheet: Sheet) -> None:
        if sheet in self.sheets[1:]:
            self.sheets.remove(sheet)

    def back(self) -> None:
        self.close(self.sheet)

    def keep(self, count: int) -> None:
        """Closes all but the lowest sheets."""
        del self.sheets[count:]

    def say(self, text: str, ink: str = "good") -> None:
        self.notice = Notice(text, ink)

    def hold(self) -> None:
        self.holds += 1

    def offer_undo(self, text: str, restore: Action) -> None:
        """For something that has just been deleted. The next row has moved under the finger, so the tap is held."""
        self.hold()
        self.notice = Notice(text, keys=(Key("restore", t("Undo"), restore, "u"),))
