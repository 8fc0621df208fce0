"""What the app and a browser's page say to each other. `tablet/static` is the other end."""

from collections.abc import Callable
from itertools import count

import msgspec
from msgspec import Struct

from companion.saves.settings import Settings
from companion.ui.kit.canvas import Picture
from companion.ui.kit.drafting import Data
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import picture_colours
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.scene import Lines, scene_lines
from companion.ui.place import Place
from companion.ui.shell import Browser, Shell
from companion.words.language import language_in_use, t

KEPT_DRAWINGS = 300
"""The page keeps this many, which is enough for the map to outlast a round."""


class Hello(Struct, tag=True):
    """The page has connected, or has changed. Only at first does it say where it was."""

    browser: Browser
    place: str = ""
    own_settings: str = ""


class Typed(Struct, tag=True):
    """The whole text of the page's own field, with any word that is still being composed."""

    text: str


class Picked(Struct, tag=True):
    data: bytes


class Tapped(Struct, tag=True):
    """A target. `at` is the cell under the finger, if it was a finger."""

    id: str
    at: tuple[int, int] | None = None


class Pressed(Struct, tag=True):
    """A key of a keyboard, by Textual's name for it, and the target that has the page's focus."""

    key: str
    focus: str = ""


class Scrolled(Struct, tag=True):
    at: tuple[int, int]
    rows: int


class Back(Struct, tag=True):
    pass


Order = Hello | Typed | Picked | Tapped | Pressed | Scrolled | Back


def read_order(text: str) -> Order | None:
    try:
        return msgspec.json.decode(text, type=Order)
    except (ValueError, RecursionError):
        return None


def read_place(text: str) -> Place | None:
    try:
        return msgspec.json.decode(text, type=Place)
    except (ValueError, RecursionError):
        return None


def read_own_settings(text: str) -> Data:
    try:
        msgspec.json.decode(text, type=Settings)
    except (ValueError, RecursionError):
        return {}
    return msgspec.json.decode(text, type=Data)


def _is_own_turn(shell: Shell) -> bool:
    due = shell.keeper.view().position.due if shell.keeper else None
    return due is not None and shell.seat.player in due.players


class PageLink:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self.is_present = False
        self._scene: dict[str, object] = {}
        self._lines: Lines = {}
        self._names: dict[str, str] = {}
        """Of the drawings that the page has, with the one shown longest ago first."""
        self._numbers = count()

    def greet(self) -> None:
        self.is_present, self._scene = True, {}
        self._lines = dict.fromkeys(self._lines, ())

    def tell(self, **news: object) -> None:
        if self.is_present:
            self._send(msgspec.json.encode(news))

    def _picture_and_line_news(self, frame: Frame, theme: str) -> dict[str, object]:
        """A drawing is sent once and then named, until the page is told to forget it. A line that has gone is sent empty."""
        drawings: dict[str, str | None] = {}

        def name_of(picture: Picture) -> str:
            if (name := self._names.pop(picture.svg, None)) is None:
                drawings[name := str(next(self._numbers))] = picture.svg
            self._names[picture.svg] = name
            return name

        before, self._lines = self._lines, scene_lines(frame, theme, name_of)
        while len(self._names) > max(KEPT_DRAWINGS, len(frame.pictures)):
            drawings[self._names.pop(next(iter(self._names)))] = None
        lines = {key: items for key, items in self._lines.items() if before.get(key) != items}
        lines |= dict.fromkeys(before.keys() - self._lines.keys(), ())
        return {"lines": dict(sorted(lines.items())), "drawings": drawings} if lines else {}

    def show(self, shell: Shell, frame: Frame, place: Place) -> None:
        """Sends what has changed."""
        sheet, field = shell.sheet, None
        if frame.field and isinstance(sheet, TextEntry):
            field = {"box": (*frame.field,), "text": sheet.text, "label": sheet.title, "depth": len(shell.sheets)}
        scene: dict[str, object] = {
            "palette": picture_colours(shell.palette),
            "language": language_in_use(),
            "heading": sheet.heading() or t("Power Grid companion"),
            "announcement": shell.notice.text if shell.notice else sheet.announcement(),
            "field": field,
            "keepsakes": sheet.for_the_page(),
            "cities": {each.id: (each.name, each.is_on) for each in frame.targets if each.pane == "map"},
            "chimes": shell.settings.chime,
            "chime": shell.settings.chime and _is_own_turn(shell),
            "aloud": shell.settings.aloud and shell.keeper is not None and len(shell.sheets) == 2,
            "playing": shell.keeper is not None,
            "deep": len(shell.sheets) > 1,
            "unsaved": bool(shell.folder.trouble()),
            "own_settings": msgspec.json.encode(shell.own_settings).decode() if shell.own_settings else "",
            "place": msgspec.json.encode(place).decode(),
        }
        news = {part: value for part, value in scene.items() if part not in self._scene or self._scene[part] != value}
        self._scene = scene
        if news := news | self._picture_and_line_news(frame, shell.palette):
            self.tell(**news)
