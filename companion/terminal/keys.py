"""Keys and groups of keys, as boxes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.terminal.boxes import (
    Canvas,
    CellBox,
    Target,
    centred,
    evenly,
    padded,
    shares,
    side_by_side,
    slab,
    stacked,
    text_box,
)
from companion.terminal.lines import GLUE, Align, Letters, Line, cut, fitted, spaces, width_of
from companion.terminal.map import thumbnail_box
from companion.terminal.pieces import SIGNS, briefly, line_of
from companion.ui.kit.blocks import Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Face, inlines

_HOTKEY_NAMES = {"escape": "Esc", "left": "←", "right": "→", "enter": "↵", "backspace": "⌫", " ": "␣"}
WIDEST_ACTION = 34


class Cap(NamedTuple):
    """How a key looks. It has no action, so it can be the key of a cache."""

    label: Line
    detail: Line
    hint: Line
    paper: str
    is_on: bool
    is_outlined: bool
    target: Target | None
    above: Line = ()

    @property
    def width(self) -> int:
        """The least width at which nothing is wrapped."""
        return max(width_of(self.label + self.hint), width_of(self.detail))


def hint_of(key: Key) -> str:
    """Gives the name of the key on the keyboard that presses this one."""
    return "" if not key.action else "↵" if key.primary else _HOTKEY_NAMES.get(key.hotkey, key.hotkey)


def target_of(key: Key | None) -> Target | None:
    return Target("key", key.id) if key and key.action else None


def cap_of(key: Key, paper: str = "key", ink: str = "", *, is_brief: bool = False) -> Cap:
    """Gives the key's looks. If it `is_brief`, a card on it is only a number. A switch with no label is a check box."""
    hint_ink, detail_ink, is_outlined = "mark", "muted", False
    if not key.action and not key.on:
        paper, ink, detail_ink = paper and "raised", "shape faint", "shape faint"
    elif key.primary or key.on:
        paper, ink, hint_ink, detail_ink = "accent" if key.primary else "chosen", "bold", "", ""
    elif key.tone:
        ink, is_outlined = "bad" if key.tone == "danger" else ink, bool(paper)
    label = line_of(briefly(key.label) if is_brief else key.label, ink)
    if not label and key.on is not None and key.icon in ("", "check"):
        label = line_of(f"[{'✓' if key.on else GLUE}]", ink)
        return Cap(label, (), (), "chosen" if key.on else "", False, False, target_of(key))
    label = label or line_of(SIGNS.get(key.icon) or key.spoken or "?", ink)
    hint = hint_of(key)
    # A bare digit would pass for a part of the label.
    words = f" ({hint})" if hint.isdigit() else f" {hint}"
    shown = (Letters(words, hint_ink),) if hint and hint != label[0].text else ()
    detail, above = line_of(key.detail, detail_ink), line_of(" · ".join(key.above), detail_ink)
    return Cap(label, detail, shown, paper, bool(key.on), is_outlined, target_of(key), above)


def one_line(cap: Cap) -> Cap:
    """Gives the key with its detail after its label."""
    return cap._replace(label=cap.label + spaces(1) + cap.detail, detail=()) if cap.detail else cap


@lru_cache(maxsize=2048)
def _face(cap: Cap, width: int, align: Align) -> CellBox:
    """Gives the words on a key. A margin and a tick are there only if they fit."""
    spare = width - width_of(cap.label + cap.hint)
    if align == "centre":
        tick = (Letters("✓ "[:spare]),) if cap.is_on and spare > 0 else ()
        inner = width - 2 if cap.width > width >= 12 else width
        lines = tick + cap.label + cap.hint, cap.detail
        return stacked(
            [centred(text_box(line, inner if width_of(line) > width else width, align), width) for line in lines], width
        )
    inner = max(1, width - 3 - width_of(cap.hint))
    together = cap.label + spaces(2) + cap.detail if cap.detail else cap.label
    parts = [together] if width_of(together) <= inner and not cap.above else [cap.above, cap.label, cap.detail]
    words = stacked([text_box(part, inner) for part in parts], inner)
    tick_box, hint = CellBox(2, (fitted((Letters("✓" * cap.is_on),), 2),)), CellBox(width_of(cap.hint), (cap.hint,))
    return stacked([padded(side_by_side([tick_box, words, hint], 0), right=1)], width)


def _outlined(box: CellBox, *, is_thick: bool) -> CellBox | None:
    """Gives the box in a frame, or between brackets if it is thin. It gives None if its words reach its sides."""
    texts = ["".join(run.text for run in line) for line in box.lines]
    if box.width < 3 or any(text[0] + text[-1] != "  " for text in texts):
        return None
    ink, rule = "shape faint", "─" * (box.width - 2)
    sides = ["││"] * box.height if is_thick else ["[]"] if box.height == 1 else ["┌┐", *["││"] * (box.height - 2), "└┘"]
    lines = tuple(
        (Letters(left, ink), *cut(cut(line, 1)[1], box.width - 2)[0], Letters(right, ink))
        for line, (left, right) in zip(box.lines, map(tuple, sides), strict=True)
    )
    if is_thick:
        return CellBox(box.width, ((Letters(f"╭{rule}╮", ink),), *lines, (Letters(f"╰{rule}╯", ink),)))
    return CellBox(box.width, lines).on("raised")


def _key(cap: Cap, face: CellBox, height: int, *, is_thick: bool) -> CellBox:
    box = padded(face, bottom=height - face.height)
    if cap.is_outlined and (framed := _outlined(box, is_thick=is_thick)):
        return framed.pressable(cap.target)
    if cap.is_outlined:
        box = CellBox(
            box.width, tuple(tuple(run._replace(ink=f"{run.ink} italic") for run in line) for line in box.lines)
        )
    paper = "raised" if cap.is_outlined else cap.paper
    return (slab(box, paper, is_thick=is_thick) if paper else box).pressable(cap.target)


def cap_box(cap: Cap, width: int) -> CellBox:
    return _key(cap, _face(cap, width, "centre"), 1, is_thick=False)


@lru_cache(maxsize=1024)
def _row(caps: tuple[Cap | None, ...], widths: tuple[int, ...], align: Align, is_thick: bool, is_odd: bool) -> CellBox:
    """Gives a row of keys. Rows that touch take turns at two shades, or they would run together."""
    shaded = [cap._replace(paper="other-key") if cap and is_odd and cap.paper == "key" else cap for cap in caps]
    faces = [_face(cap, width, align) if cap else CellBox(width) for cap, width in zip(shaded, widths, strict=False)]
    height = max(1, *(face.height for face in faces))
    keys = [
        _key(cap, face, height, is_thick=is_thick) if cap else face for cap, face in zip(shaded, faces, strict=True)
    ]
    return side_by_side(keys)


def _grid(
    caps: Sequence[Cap | None], columns: int, room: Canvas, align: Align = "centre", *, is_thick: bool
) -> CellBox:
    columns = max(1, min(columns, room.width // 2))
    widths = tuple(shares(room.width - columns + 1, [1] * columns))
    rows = [
        _row(tuple(caps[first : first + columns]), widths, align, is_thick, not is_thick and at % 2 == 1)
        for at, first in enumerate(range(0, len(caps), columns))
    ]
    return stacked(rows, room.width)


def _broken(caps: Iterable[Cap], width: int, margin: int) -> list[list[Cap]]:
    """Gives the keys in rows that fit the width."""
    rows: list[list[Cap]] = []
    for cap in caps:
        if rows and sum(each.width + margin + 1 for each in rows[-1]) + cap.width + margin <= width:
            rows[-1].append(cap)
        else:
            rows.append([cap])
    return rows


def flowing(caps: Sequence[Cap], width: int, *, widest: int = 0, is_thick: bool = False) -> CellBox:
    """Gives keys in as few rows as they fit. They share a row's room, until each is the `widest` on average."""
    return _flowing(tuple(caps), width, widest, is_thick) if caps else CellBox(0)


@lru_cache(maxsize=512)
def _flowing(caps: tuple[Cap, ...], width: int, widest: int, is_thick: bool) -> CellBox:
    rows = min((_broken(caps, width, margin) for margin in (2, 1, 0)), key=len)
    boxes = []
    for at, row in enumerate(rows):
        needs, free = [cap.width for cap in row], width - len(row) + 1
        spare = min(free, max(widest * len(row), sum(needs) + 2 * len(row))) - sum(needs)
        widths = tuple(need + more for need, more in zip(needs, shares(spare, [1] * len(row)), strict=True))
        boxes.append(_row(tuple(row), widths, "centre", is_thick, not is_thick and at % 2 == 1))
    return stacked(boxes, max((box.width for box in boxes), default=0))


def own_keys(keys: Iterable[Key], width: int) -> CellBox:
    """Gives the keys that belong to an item or a note, each as narrow as it can be."""
    return flowing([cap_of(key) for key in keys], width)


def _choices(caps: Sequence[Cap], room: Canvas, *, is_thick: bool) -> CellBox:
    """Gives keys of one width. Neither the choice nor a hotkey that moves among them changes that."""
    label = max(max(width_of(cap.label), width_of(cap.detail)) for cap in caps)
    need = max(3, label + max(width_of(cap.hint) for cap in caps))
    most = (room.width + 1) // (need + 1)
    if most < 2 < len(caps) and label <= room.width // 2 + 2:
        most = 2
    columns = evenly(len(caps), most)
    return _grid(caps, columns, room.at(min(room.width, columns * max(need + 7, 16))), is_thick=is_thick)


def _cards_to_choose(keys: Sequence[Key], width: int) -> CellBox:
    """Gives keys with cards on them, which are only numbers if that saves a row."""
    whole, brief = ([one_line(cap_of(key, is_brief=is_brief)) for key in keys] for is_brief in (False, True))
    return flowing(whole if len(_broken(whole, width, 1)) <= len(_broken(brief, width, 1)) else brief, width)


def _tiles(keys: Sequence[Key], room: Canvas) -> CellBox:
    columns = evenly(len(keys), (room.width + 1) // 18)
    widths, rows = shares(room.width - columns + 1, [1] * columns), []
    for first in range(0, len(keys), columns):
        caps, faces = [], []
        for key, width in zip(keys[first : first + columns], widths, strict=False):
            caps.append(cap := cap_of(key, ink="bold"))
            picture = thumbnail_box(key.picture, width, 5 if room.is_tall else 3) if key.picture else CellBox(0)
            faces.append(stacked([centred(picture, width), _face(cap, width, "centre")], width))
        height = max(face.height for face in faces)
        rows.append(side_by_side([_key(*each, height, is_thick=True) for each in zip(caps, faces, strict=True)]))
    return stacked(rows, room.width)


def _group(block: Keys, room: Canvas) -> CellBox:
    keys, width = [key for key in block.keys if key], room.width
    is_thick = room.is_tall and not room.is_dense
    match block.kind:
        case "numbers" | "row" | "spaces" | "digits":
            places = [cap_of(key) if key else None for key in block.keys]
            if block.kind == "digits":
                return centred(_grid(places, 3, room.at(min(width, 32)), is_thick=room.is_tall), width)
            most = (width + 1) // (max(cap.width for cap in places if cap) + 1)
            usual = 7 if width < 50 else 10
            return _grid(
                places, min(most, usual if block.kind == "numbers" else len(places)), room, is_thick=room.is_tall
            )
        case "list":
            return _grid(
                [cap_of(key, ink="bold" if key.above else "") for key in keys], 1, room, "left", is_thick=False
            )
        case "doors":
            caps = [cap_of(key, ink="bold") for key in keys]
            return _grid(caps, evenly(len(keys), (width + 1) // 18), room, is_thick=True)
        case "tiles":
            return _tiles(keys, room)
        case "choice" if any(isinstance(part, Face) for key in keys for part in inlines(key.label)):
            return _cards_to_choose(keys, width)
        case "choice":
            return _choices([cap_of(key) for key in keys], room, is_thick=is_thick)
        case "tabs":
            return flowing([cap_of(key) for key in keys], width)
        case "quiet":
            return flowing([cap_of(key, "") for key in keys], width)
        case "actions":
            is_thick = room.is_tall and (is_thick or len(keys) == 1 or any(key.primary for key in keys))
            widest = width if room.is_dense or any(key.primary for key in keys) else WIDEST_ACTION
            return flowing([cap_of(key) for key in keys], width, widest=widest, is_thick=is_thick)


def keys_box(block: Keys, room: Canvas) -> CellBox:
    label = text_box(line_of(block.label, "muted"), room.width)
    return stacked([label, _group(block, room)] if any(block.keys) else [], room.width)
