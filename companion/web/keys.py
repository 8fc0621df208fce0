"""Keys and groups of keys, as HTML."""

from collections.abc import Iterable
from functools import lru_cache

from htpy import Node, button, div, fieldset, legend, li, small, span, ul
from markupsafe import Markup

from companion.ui.kit.blocks import Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span, inlines, plain
from companion.web.map.view import thumbnail_html
from companion.web.pieces import icon_html, text_html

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


@lru_cache(maxsize=2048)
def _caption(label: Markup, detail: Markup) -> Markup:
    return Markup(span(".caption")[span(".label")[label], [" ", small[detail]] if detail else None])


def _name(key: Key) -> str:
    """Gives the key's own spoken name, if it has one. It holds the label's words, which voice control listens for."""
    if not key.name:
        return ""
    label = plain([part for part in inlines(key.label) if isinstance(part, str | Span)])
    is_said = label.casefold() in key.name.casefold() or not any(map(str.isalnum, label))
    return key.name if is_said else f"{label}: {key.name}"


def key_html(key: Key) -> Markup:
    picture = thumbnail_html(key.picture) if key.picture else icon_html(key.icon)
    caption = _caption(text_html(key.label), text_html(key.detail)) if inlines(key.label) else Markup()
    return button_html(key, "primary" if key.primary else key.tone, _name(key), picture, caption)


def key_group(keys: Iterable[Key], kind: str) -> Node:
    shown = [key_html(key) for key in keys]
    return div(class_=["keys", kind])[shown] if shown else None


def keys_html(block: Keys) -> Node:
    if not block.keys:
        return None
    if block.kind == "list":
        group = ul(".keys.list")[(li[key_html(key)] for key in block.keys if key)]
    else:
        shown = Markup("").join(key_html(key) if key else Markup("<span></span>") for key in block.keys)
        group = div(class_=["keys", block.kind], data_count=len(block.keys))[shown]
    if label := text_html(block.label):
        return fieldset[legend[label], group]
    return fieldset[group] if block.kind in ("choice", "tabs") else group
