"""What the app and a browser's page say to each other, besides the terminal's text. `tablet/static` is the other end."""

from collections.abc import Callable
from itertools import count

import msgspec
from msgspec import Struct

from companion.ui.kit.canvas import Picture
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import picture_colours
from companion.ui.kit.pads import TextEntry
from companion.ui.shell import BROWSER_KEYS, Browser, Shell
from companion.ui.trail import Place
from companion.words.language import language_in_use

Box = tuple[int, int, int, int]


class Hello(Struct, tag=True):
    """The page has connected, or has changed. Only at first does it say where it was."""

    browser: Browser
    place: str = ""


class Typed(Struct, tag=True):
    """The whole text of the page's own field, with any word that is still being composed."""

    text: str


class Picked(Struct, tag=True):
    data: bytes


class Tapped(Struct, tag=True):
    """A target that the page has found in a picture."""

    id: str


class Touched(Struct, tag=True):
    """A cell. This is quicker than a terminal's press and release of the mouse."""

    x: int
    y: int


class Back(Struct, tag=True):
    pass


Order = Hello | Typed | Picked | Tapped | Touched | Back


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


class PageLink:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self.is_present = False
        self._scene: dict[str, object] = {}
        self._names: dict[str, str] = {}
        """Of the drawings that the page has."""
        self._numbers = count()

    def greet(self) -> None:
        self.is_present, self._scene, self._names = True, {}, {}

    def tell(self, **news: object) -> None:
        if self.is_present:
            self._send(msgspec.json.encode(news).decode())

    def _picture_news(self, pictures: list[Picture]) -> dict[str, object]:
        """A drawing is sent once, and then named for as long as it stays up."""
        known, self._names, drawings, placed = self._names, {}, {}, []
        for each in pictures:
            if each.shown:
                if (name := known.get(each.svg)) is None:
                    name = known[each.svg] = str(next(self._numbers))
                    drawings[name] = each.svg
                self._names[each.svg] = name
                placed.append((name, (*each.region,), (*each.shown,), each.zooms))
        return {"pictures": placed, "drawings": drawings}

    def show(self, shell: Shell, frame: Frame, pictures: list[Picture], place: Place, *, before_cells: bool) -> None:
        """Sends what has changed. If cells are about to follow, the page shows both at once."""
        if not self.is_present:
            return
        sheet, field = shell.sheet, None
        if frame.field and isinstance(sheet, TextEntry):
            field = {"box": (*frame.field,), "text": sheet.text, "name": f"{len(shell.sheets)} {sheet.title}"}
        scene = {
            "palette": picture_colours(shell.palette),
            "language": language_in_use(),
            "field": field,
            "keys": {each.id: (*each.shown,) for each in frame.targets if each.shown and each.id in BROWSER_KEYS},
            "playing": shell.keeper is not None,
            "deep": len(shell.sheets) > 1,
            "unsaved": bool(shell.folder.unsaved() or shell.folder.storage.trouble()),
            "place": msgspec.json.encode(place).decode(),
            **self._picture_news(pictures),
        }
        news = {part: value for part, value in scene.items() if part not in self._scene or self._scene[part] != value}
        self._scene = scene
        if news:
            self.tell(**news, before_cells=before_cells)
