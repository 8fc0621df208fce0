"""HTML elements whose tags are remembered. A tap changes few tags, so most of a page is only joined anew.

Nesting htpy's own elements would make the app's share of a tap half as long again.
"""

from dataclasses import dataclass
from functools import lru_cache

from htpy import Element
from markupsafe import Markup, escape

Part = Markup | str | None
"""A plain string is text, and is escaped."""


def _joined(parts: tuple[Part, ...]) -> str:
    return "".join([part if type(part) is Markup else escape(part) for part in parts if part])


def together(*parts: Part) -> Markup:
    return Markup(_joined(parts))


@dataclass(frozen=True, slots=True)
class Tag:
    """An element's opening and closing tags. Calling it gives the element with that content."""

    opening: str
    closing: str

    def __call__(self, *parts: Part) -> Markup:
        return Markup(f"{self.opening}{_joined(parts)}{self.closing}")


@lru_cache(maxsize=4096)
def tag(name: str, /, *classes: str | bool | None, **attributes: str | int | None) -> Tag:
    """Gives an element's tags. Classes that are empty or false are left out, and so are attributes that are None."""
    return Tag(*Element(name)(class_=classes, **attributes).iter_chunks())
