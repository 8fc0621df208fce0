"""A key: anything that can be tapped."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, TypeVar

from companion.components.figures import Board
from companion.ui.kit.icons import IconName
from companion.ui.kit.text import Text, plain

T = TypeVar("T")
Action = Callable[[], object]
Deed = Literal["", "pick", "share", "poster", "log-play", "fill-screen", "sound"]
"""What a browser allows only inside the tap itself. The page does it by itself, besides sending the tap."""


@dataclass(slots=True)
class Thumbnail:
    """A board as a small map. With `regions`, the others are grey."""

    board: Board
    regions: tuple[str, ...] = ()


@dataclass(slots=True)
class Key:
    """A key with no action is dimmed. Leave it out instead, unless its gap would move the others.

    No two keys of a page have one id, or one spoken name.
    """

    id: str
    label: Text
    action: Action | None
    hotkey: str = ""
    _: KW_ONLY
    primary: bool = False
    """Whether it is the page's one key that commits. Enter presses it."""
    tone: Literal["", "lesser", "danger"] = ""
    on: bool | None = None
    """Whether it is chosen, for a key that is a choice or a switch."""
    icon: IconName = ""
    detail: Text = ""
    """A second, smaller line."""
    above: tuple[str, ...] = ()
    """In a "list", a small line over the label. Its parts stand apart, and the label is then a heading."""
    picture: Thumbnail | None = None
    name: str = ""
    """What a screen reader says, where the label is only a sign or is not the page's only one."""
    deed: Deed = ""

    @property
    def spoken(self) -> str:
        return self.name or " ".join((*self.above, plain(self.label), plain(self.detail))).strip()


def nothing() -> None:
    """Stands for the action of a key whose deed is all that it does."""


def choices(
    id: str, labels: Mapping[T, Text], chosen: object, choose: Callable[[T], object], topic: str = ""
) -> list[Key]:
    """Gives a key for each value. With a `topic`, it begins their spoken names, as "On" and "Off" need."""
    return [
        Key(
            f"{id}:{value}",
            label,
            partial(choose, value),
            on=value == chosen,
            name=topic and f"{topic}: {plain(label)}",
        )
        for value, label in labels.items()
    ]
