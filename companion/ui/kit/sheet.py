"""A sheet is one screen of the app. After every tap it gives its page afresh, from its state."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, ClassVar, Literal, NamedTuple, ParamSpec

from msgspec import Struct

from companion.ui.kit.blocks import Blocks, Note
from companion.ui.kit.drafting import Data, Drafted
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.page import Page, PageKind, Steps, Workspace
from companion.ui.kit.search import Search
from companion.ui.kit.text import Text
from companion.words.language import t

P = ParamSpec("P")


class Stop(Struct, frozen=True, array_like=True):
    """One sheet of a route: the id of the key that opens it from the sheet before, its class's name, and its draft."""

    door: str
    sheet: str
    draft: Data


class Keepsakes(NamedTuple):
    """What the keys with the deeds "poster" and "log-play" hand over."""

    poster: Poster
    link: str


class Sheet(Drafted):
    kind: ClassVar[PageKind] = "reading"
    door = ""
    """The id of the key that opens it."""
    passed: tuple[Stop, ...] = ()
    """The sheets that have led to it, and have closed."""
    is_outdated = False
    """Whether its draft answered a question that has since been answered elsewhere."""
    is_passage = False
    """Whether it only asks the way to another sheet, or for a value, and closes once it is answered."""
    app: Stack
    serial: int
    """Both are set when the sheet is opened. No two sheets of a stack ever have one serial number."""

    def stops(self) -> tuple[Stop, ...]:
        return *self.passed, Stop(self.door, type(self).__name__, self.save_draft())

    def keyless_door(self, door: str) -> Action | None:
        """Gives the way back to a sheet that this one has opened with no lasting key."""
        return None

    def opened(self) -> None:
        """Is called when the sheet has joined the stack, and has its `app`."""

    # The parts of its page, which `Page` describes

    def heading(self) -> str:
        return ""

    def body(self) -> Blocks | Workspace:
        return ()

    def back_key(self) -> Key | None:
        return Key("back", t("Back"), self.app.back, "escape", icon="arrow-left")

    def tabs(self) -> Iterable[Key]:
        return ()

    def steps(self) -> Steps | None:
        return None

    def status(self) -> Text:
        return ""

    def bar(self) -> Iterable[Key]:
        return ()

    def actions(self) -> Iterable[Key]:
        return ()

    def summary(self) -> Text:
        return ""

    def shortcuts(self) -> Iterable[Key]:
        return [Key("help", t("Help"), self.help, "?")]

    def page(self) -> Page:
        body = self.body()
        page = Page(
            self.heading(),
            body,
            self.kind,
            back=self.back_key(),
            tabs=list(self.tabs()),
            steps=self.steps(),
            status=self.status(),
            bar=list(self.bar()),
            actions=list(self.actions()),
            summary=self.summary(),
            shortcuts=list(self.shortcuts()),
        )
        if notice := self.app.notice:
            # What the page offers already is not offered a second time.
            offered = {key.id for key in page.all_keys()}
            page.notice = replace(notice, keys=[key for key in notice.keys if key.id not in offered])
        return page

    def announcement(self) -> str:
        """Gives what a screen reader is told whenever it changes."""
        return self.heading()

    def keepsakes(self) -> Keepsakes | None:
        return None

    # Events

    def help(self) -> None:
        """Opens the help of the sheet below this one."""
        sheets = self.app.sheets
        sheets[sheets.index(self) - 1].help()

    def typed(self, letter: str) -> None:
        """Takes a character that is no key's hotkey."""

    def tick(self) -> bool:
        """Is called several times a second. Returns whether there is something new to show."""
        return False

    def search(self) -> Search[Any] | None:
        """Gives the search that the app is to drive between taps, while this sheet is on top."""
        return None

    def leave_for(self, action: Action) -> None:
        """Closes this sheet, and then runs the action."""
        self.app.close(self)
        action()

    def setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self, name)

    def opener(self, kind: Callable[P, Sheet], *arguments: P.args, **named: P.kwargs) -> Action:
        return lambda: self.app.open(kind(*arguments, **named))


class Stack:
    """The open sheets. The last one is on the screen."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.notice: Note | None = None
        """It stays up until the next tap."""
        self._serials = count()
        self.holds = 0
        """Counts the taps that a slip of the finger must not repeat."""

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    def open(self, sheet: Sheet) -> None:
        sheet.app, sheet.serial = self, next(self._serials)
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

    def keep(self, lowest: int) -> None:
        """Closes all but so many of the lowest sheets."""
        del self.sheets[lowest:]

    def say(self, text: str, tone: Literal["good", "bad", "accent"] = "good", keys: Iterable[Key] = ()) -> None:
        self.notice = Note(text, tone, keys=list(keys))

    def hold(self) -> None:
        self.holds += 1

    def offer_undo(self, text: str, restore: Action) -> None:
        """Says that something has been deleted. The next entry has moved under the finger, so the tap is held."""
        self.hold()
        self.say(text, keys=[Key("restore", t("Undo"), restore, "u", icon="undo-2")])
