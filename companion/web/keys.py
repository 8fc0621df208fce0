"""Keys and groups of keys, as HTML."""

from collections.abc import Iterable
from functools import lru_cache

from htpy import button, div, fieldset, legend, li, small, span, ul
from markupsafe import Markup

from companion.ui.kit.blocks import Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Face, Inline, Pawn, Span, inlines, plain
from companion.web.map.view import thumbnail_html
from companion.web.pieces import icon_html, text_html, together

_GAP = Markup("<span></span>")
_PRESSED = {None: None, True: "true", False: "false"}


@lru_cache(maxsize=2048)
def _button(
    id: str, classes: str, on: bool | None, name: str, deed: str, is_live: bool, inside: tuple[Markup, ...]
) -> Markup:
    shown = [span(".unseen")[name], span(".seen", aria_hidden="true")[inside]] if name else inside
    return Markup(
        button(
            type="button",
            class_=classes or None,
            data_id=id,
            data_deed=deed or None,
            aria_pressed=_PRESSED[on],
            disabled=not is_live,
        )[shown]
    )


def button_html(key: Key, classes: str, name: str, *inside: Markup) -> Markup:
    """Gives the key as a button that shows something other than its label."""
    return _button(key.id, classes, key.on, name, key.deed, key.action is not None, inside)


def _name(label: tuple[Inline, ...], name: str) -> str:
    """Gives a key's own spoken name, if it has one. It holds the label's words, which voice control listens for."""
    words = plain([part for part in label if isinstance(part, str | Span)])
    is_said = words.casefold() in name.casefold() or not any(map(str.isalnum, words))
    return name if is_said or not name else f"{words}: {name}"


@lru_cache(maxsize=2048)
def _caption(label: tuple[Inline, ...], detail: tuple[Inline, ...], name: str) -> tuple[str, Markup]:
    """Gives a key's spoken name, and its label with the detail."""
    lines = span(".label")[text_html(label)], [" ", small[text_html(detail)]] if detail else None
    return _name(label, name), Markup(span(".caption")[lines] if label else "")


def key_html(key: Key) -> Markup:
    picture = thumbnail_html(key.picture) if key.picture else icon_html(key.icon)
    name, caption = _caption(inlines(key.label), inlines(key.detail), key.name)
    return button_html(key, "primary" if key.primary else key.tone, name, picture, caption)


@lru_cache(maxsize=256)
def _group(kind: str, keys: tuple[Markup, ...], pieces: str = "") -> Markup:
    if kind == "list":
        return Markup(ul(".keys.list")[together(li[key] for key in keys)])
    return Markup(div(class_=["keys", kind, pieces], data_count=len(keys))[together(keys)])


def key_group(keys: Iterable[Key], kind: str) -> Markup | None:
    shown = tuple([key_html(key) for key in keys])
    return _group(kind, shown) if shown else None


@lru_cache(maxsize=256)
def _named_group(label: Markup, group: Markup, pieces: str) -> Markup:
    return Markup(fieldset(class_=pieces or None)[together([legend[label] if label else None, group])])


def keys_html(block: Keys) -> Markup | None:
    if not block.keys:
        return None
    kinds = {type(part) for key in block.keys if key for part in inlines(key.label)}
    pieces = "of-players" if Pawn in kinds else "of-cards" if Face in kinds else ""
    group = _group(block.kind, tuple([key_html(key) if key else _GAP for key in block.keys]), pieces)
    label = text_html(block.label)
    return _named_group(label, group, pieces) if label or block.kind in ("choice", "tabs") else group
