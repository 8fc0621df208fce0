"""Keys and groups of keys, as HTML."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from companion.ui.kit.blocks import Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Face, Inline, Pawn, Span, inlines, plain
from companion.web.map.view import thumbnail_html
from companion.web.pieces import icon_html, text_html
from companion.web.tags import tag

_GAP = tag("span")()
_PRESSED = {None: None, True: "true", False: "false"}


@lru_cache(maxsize=2048)
def _button(
    id: str, kind: str, on: bool | None, name: str, deed: str, is_live: bool, inside: tuple[Markup, ...]
) -> Markup:
    button = tag(
        "button",
        kind,
        type="button",
        data_id=id,
        data_deed=deed or None,
        aria_pressed=_PRESSED[on],
        disabled=not is_live,
    )
    if name:
        return button(tag("span", "unseen")(name), tag("span", "seen", aria_hidden="true")(*inside))
    return button(*inside)


def button_html(key: Key, kind: str, name: str, *inside: Markup) -> Markup:
    """Gives the key as a button that shows something other than its label."""
    return _button(key.id, kind, key.on, name, key.deed, key.action is not None, inside)


def _name(label: tuple[Inline, ...], name: str) -> str:
    """Gives a key's own spoken name, if it has one. It holds the label's words, which voice control listens for."""
    if not name:
        return ""
    words = plain([part for part in label if isinstance(part, str | Span)])
    is_said = words.casefold() in name.casefold() or not any(map(str.isalnum, words))
    return name if is_said else f"{words}: {name}"


@lru_cache(maxsize=2048)
def _caption(
    label: tuple[Inline, ...], detail: tuple[Inline, ...], above: tuple[str, ...], name: str
) -> tuple[str, Markup]:
    """Gives a key's spoken name, and its label with the detail."""
    below = (" ", tag("small")(text_html(detail))) if detail else ()
    over = (tag("span", "above")(*(tag("span")(part, " ") for part in above)),) if above else ()
    caption = tag("span", "caption")(*over, tag("span", "label")(text_html(label)), *below) if label else Markup()
    return _name(label, name), caption


def key_html(key: Key) -> Markup:
    picture = thumbnail_html(key.picture) if key.picture else icon_html(key.icon)
    name, caption = _caption(inlines(key.label), inlines(key.detail), key.above, key.name)
    return button_html(key, "primary" if key.primary else key.tone, name, picture, caption)


def _group(kind: str, keys: list[Markup], pieces: str = "") -> Markup:
    if kind == "list":
        return tag("ul", "keys list", pieces)(*map(tag("li"), keys))
    return tag("div", "keys", kind, pieces, data_count=len(keys))(*keys)


def key_group(keys: Iterable[Key], kind: str) -> Markup | None:
    shown = [key_html(key) for key in keys]
    return _group(kind, shown) if shown else None


def keys_html(block: Keys) -> Markup | None:
    if not block.keys:
        return None
    kinds = {type(part) for key in block.keys if key for part in inlines(key.label)}
    pieces = "of-players" if Pawn in kinds else "of-cards" if Face in kinds else ""
    if block.kind == "list":
        pieces = "of-topics" if any(key and key.above for key in block.keys) else ""
    group = _group(block.kind, [key_html(key) if key else _GAP for key in block.keys], pieces)
    label = text_html(block.label)
    if label or block.kind in ("choice", "tabs"):
        return tag("fieldset", pieces)(label and tag("legend")(label), group)
    return group
