"""What a browser's page says to the app. `tablet/static/page.js` is the other end."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.saves.settings import Settings
from companion.ui.kit.drafting import Data

T = TypeVar("T")


class Browser(Struct, frozen=True):
    """What a page says about itself."""

    text_size: int = 16
    languages: tuple[str, ...] = ()
    can_share: bool = False
    can_download: bool = True
    can_fill_screen: bool = False
    may_lose_games: bool = False
    site: Annotated[str, Meta(max_length=300)] = ""
    """The address of the offline site, if the page is that."""


class Hello(Struct, tag=True):
    """The page has connected, or has changed. Only at first does it say where it was."""

    browser: Browser = Browser()
    place: str = ""
    own_settings: str = ""
    screen: Annotated[str, Meta(max_length=40)] = ""
    """The browser's id, by which a host knows its table."""


class Tapped(Struct, tag=True):
    """A key, at a `time` in seconds by the page's clock. It `is_on_last` if the finger is where the last key was."""

    id: str
    time: float = 0
    is_on_last: bool = False


class Typed(Struct, tag=True):
    """The whole text of a field, with any word that is still being composed."""

    field: str
    text: str


class Submitted(Struct, tag=True):
    """Enter has been pressed in a field."""

    field: str


class Struck(Struct, tag=True):
    """A key of a keyboard, by the name that `Driver.strike` takes."""

    key: str


class Picked(Struct, tag=True):
    data: bytes


class Scanned(Struct, tag=True):
    """The fragment of the address with which the offline site has been opened."""

    text: str


class Back(Struct, tag=True):
    pass


Order = Hello | Tapped | Typed | Submitted | Struck | Picked | Scanned | Back
_ORDERS: "msgspec.json.Decoder[Order]" = msgspec.json.Decoder(Order)


def read(text: str, decoder: "msgspec.json.Decoder[T]") -> T | None:
    """Gives what the page has sent, or None if it is malformed."""
    try:
        return decoder.decode(text)
    except (ValueError, RecursionError):
        return None


def read_order(text: str) -> Order | None:
    return read(text, _ORDERS)


def read_own_settings(text: str) -> Data:
    return msgspec.json.decode(text, type=Data) if read(text, msgspec.json.Decoder(Settings)) else {}
