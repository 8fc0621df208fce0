"""Each kind of block, as a box."""

import re
from collections.abc import Sequence
from functools import lru_cache

from textual.renderables.digits import DIGITS, DIGITS3X3

from companion.terminal.boxes import (
    Canvas,
    CellBox,
    Target,
    centred,
    evenly,
    lines_box,
    padded,
    shares,
    side_by_side,
    slab,
    stacked,
    text_box,
)
from companion.terminal.cards import NARROWEST_CARD, cards_box
from companion.terminal.keys import cap_box, cap_of, keys_box, own_keys
from companion.terminal.lines import Letters, Line, spaces, width_of
from companion.terminal.map import map_box, thumbnail_box
from companion.terminal.pictures import LOGO, chart_box, code_box, emblem_box
from companion.terminal.pieces import SIGNS, line_of
from companion.terminal.players import players_box
from companion.terminal.table import table_box
from companion.terminal.tracks import tracks_box
from companion.ui.kit import blocks as b
from companion.ui.kit.game_blocks import Cards, Chart, Map, Players, Tracks
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.text import Text

NARROWEST_COLUMN, NARROWEST_PANEL = 36, 23
_PARAGRAPH_INKS = {"": "", "lead": "bold", "aside": "muted"}
_NOTE_INKS = {"": "faint", "good": "good", "bad": "bad", "accent": "mark", "news": "mark"}


def _words(text: Text, room: Canvas, ink: str = "") -> CellBox:
    return text_box(line_of(text, ink), room.width)


def _with_keys(lines: Sequence[Line], keys: Sequence[Key], width: int) -> CellBox:
    """Gives lines of words with their keys beside them, or below them where that would leave the words too little."""
    own = own_keys(keys, width)
    rest = width - own.width - 1
    if keys and own.height == 1 and rest >= min(24, max(map(width_of, lines))):
        return side_by_side([stacked([text_box(line, rest) for line in lines], rest), own])
    return stacked([*(text_box(line, width) for line in lines), own], width)


def _figure(value: Line, width: int, *, is_large: bool) -> CellBox:
    """Gives a figure, in digits three rows high if it `is_large` and they fit. The mark of a guess stays small."""
    found = re.fullmatch(r"([-+€0-9]+)(\??)", "".join(run.text for run in value).replace("–", "-").replace("−", "-"))
    if not (is_large and found and 3 * len(found[0]) <= width):
        return text_box(value, width, "centre")
    glyphs = [DIGITS3X3[3 * DIGITS.index(letter) :][:3] for letter in found[1]]
    rows = ("".join(glyph[row].ljust(3) for glyph in glyphs) + found[2] for row in range(3))
    marked = (row if at == 1 else row.replace("?", " ") for at, row in enumerate(rows))
    return lines_box([(Letters(row, value[0].ink),) for row in marked], width, "centre")


def _figures(block: b.Readouts, room: Canvas) -> CellBox:
    pairs = [(line_of(label, "muted"), line_of(value, "bold")) for label, value in block.figures]
    need = max((width_of(line) for pair in pairs for line in pair), default=1)
    columns = evenly(len(pairs), (room.width + 1) // (min(need, 14) + 1))
    width = (room.width + 1) // columns - 1
    boxes = [
        stacked([text_box(label, width, "centre"), _figure(value, width, is_large=room.is_tall)], width)
        for label, value in pairs
    ]
    return stacked([side_by_side(boxes[at : at + columns]) for at in range(0, len(boxes), columns)], room.width)


def _facts(block: b.Facts, room: Canvas) -> CellBox:
    pairs = [(line_of(label, "muted"), line_of(value, "bold")) for label, value in block.pairs]
    labels, values = (max((width_of(pair[at]) for pair in pairs), default=0) for at in (0, 1))
    half = (room.width - 2) // 2
    if room.is_dense and not room.is_tall and len(pairs) > 2 and all(width_of(a + z) < half for a, z in pairs):
        cells = [lines_box([a + spaces(half - width_of(a + z)) + z], half) for a, z in pairs]
        return stacked([side_by_side(cells[at : at + 2], 2) for at in range(0, len(cells), 2)], room.width)
    left = max(1, min(labels, max(room.width // 2, room.width - values - 2)))
    right = max(1, room.width - left - 2)
    return stacked([side_by_side([text_box(a, left), text_box(z, right)], 2) for a, z in pairs], room.width)


@lru_cache(maxsize=512)
def _bulleted(bullet: Letters, lines: tuple[Line, ...], width: int) -> CellBox:
    indent = len(bullet.text)
    words = stacked([text_box(line, max(1, width - indent)) for line in lines], max(1, width - indent))
    return side_by_side([CellBox(indent, ((bullet,),)), words], 0)


def _items(block: b.Items, room: Canvas) -> CellBox:
    digits, boxes = len(str(len(block.items))), []
    for number, item in enumerate(block.items, 1):
        sign = f"{number:>{digits}}. " if block.is_numbered else f"{SIGNS.get(item.icon, '•')} "
        bullet = Letters(sign, "muted" if item.is_past else "mark")
        lines = line_of(item.text, "muted" if item.is_past else ""), line_of(item.detail, "muted")
        if item.keys:
            words = _with_keys(lines, item.keys, max(1, room.width - len(sign)))
            boxes.append(side_by_side([CellBox(len(sign), ((bullet,),)), words], 0))
        else:
            boxes.append(_bulleted(bullet, lines, room.width))
    return stacked(boxes, room.width)


def note_box(block: b.Note, room: Canvas) -> CellBox:
    is_news, ink = block.tone == "news", _NOTE_INKS[block.tone]
    title, text = (
        line_of(block.title, "bold" if is_news else f"bold {ink}" if block.tone else "bold"),
        line_of(block.text),
    )
    words = _with_keys([title + spaces(bool(title and text)) + text], block.keys, max(1, room.width - 2))
    edge = CellBox(1, ((Letters("▌", f"flat {ink}"),),) * words.height)
    return side_by_side([edge, padded(words, right=1)], 0).on("accent" if is_news else "raised")


def _stepper(block: b.Stepper, room: Canvas) -> CellBox:
    less, more, edit = cap_of(block.less), cap_of(block.more), block.edit and cap_of(block.edit, "other-key", "bold")
    value, side = line_of(block.value, "bold"), max(less.width, more.width, 5 if room.width >= 40 else 3)
    middle = max(1, min(max(side, edit.width if edit else width_of(value)), room.width - 2 * side - 2))
    shown = cap_box(edit, middle) if edit else text_box(value, middle, "centre")
    keys, label = side_by_side([cap_box(less, side), shown, cap_box(more, side)]), line_of(block.label)
    rest = min(40, room.width - keys.width - 1)
    if rest >= min(12, max(1, width_of(label))):
        return side_by_side([text_box(label, rest), keys])
    return stacked([text_box(label, room.width), keys], room.width)


def _field(block: b.Field, room: Canvas) -> CellBox:
    """Gives the field at rest. While it has the focus, Textual's `Input` lies on its spot."""
    mark = line_of(block.mark)
    text = line_of(block.text) or line_of(block.placeholder, "muted")
    width = max(1, room.width - width_of(mark))
    line = lines_box([spaces(1) + text], width).on("key").pressable(Target("field", block.id))
    row = side_by_side([CellBox(width_of(mark), (mark,)), line], 0)
    return stacked([_words(block.label, room, "muted"), row, _words(block.hint, room, "muted")], room.width)


def _section(block: b.Section, room: Canvas) -> CellBox:
    is_panel = not (block.is_bare or room.is_in_panel)
    inner = room.at(room.width - 2)._replace(is_in_panel=True) if is_panel else room
    title, note = line_of(block.title, "bold muted" if room.is_dense else "bold mark"), line_of(block.note, "muted")
    head = _with_keys([title + spaces(2 * bool(title and note)) + note], [block.key] if block.key else [], inner.width)
    box = stacked([head, blocks_box(block.blocks, inner)], inner.width)
    if is_panel and box.lines:
        return slab(padded(box, 1, 1), "panel", is_thick=room.is_tall or not room.is_dense)
    return box


def _fold(block: b.Fold, room: Canvas) -> CellBox:
    target = Target("switch", f"fold:{block.id}")
    is_open = block.is_open != (target.id in room.flipped)
    title = _bulleted(Letters("▾ " if is_open else "▸ ", "mark"), (line_of(block.title, "bold"),), room.width)
    inside = padded(blocks_box(block.blocks, room.at(room.width - 2)), 2) if is_open else None
    return stacked([title.pressable(target), inside], room.width)


def _beside(block: b.Beside, room: Canvas) -> CellBox:
    blocks = [each for each in block.blocks if each]
    counts = [len(each.cards) for each in blocks if isinstance(each, Cards) and each.cards]
    if blocks and len(counts) == len(blocks) and (NARROWEST_CARD + 1) * sum(counts) <= room.width + 1:
        pitch = min(12, (room.width + 1) // sum(counts))
        gap = min(3, 1 + (room.width + 1 - pitch * sum(counts)) // len(counts))
        return side_by_side(
            [block_box(each, room.at(pitch * n - 1)) for each, n in zip(blocks, counts, strict=True)], gap
        )
    are_panels = room.is_dense and len(blocks) > 2 and all(isinstance(each, b.Section) for each in blocks)
    columns = evenly(len(blocks), (room.width + 2) // ((NARROWEST_PANEL if are_panels else NARROWEST_COLUMN) + 2))
    if columns < 2:
        return blocks_box(blocks, room)
    widths = shares(room.width - 2 * (columns - 1), [1] * columns)
    boxes = [block_box(each, room.at(widths[at % columns])) for at, each in enumerate(blocks)]
    if isinstance(blocks[0], b.Field) and blocks[0].label:
        boxes[1:] = [
            box if isinstance(each, b.Field) else padded(box, top=not room.is_tall)
            for each, box in zip(blocks[1:], boxes[1:], strict=True)
        ]
    rows = [side_by_side(boxes[at : at + columns], 2) for at in range(0, len(boxes), columns)]
    return stacked(rows, room.width, are_panels and not room.is_tall)


def _illustrated(block: b.Illustrated, room: Canvas) -> CellBox:
    is_small = all(isinstance(each, b.Emblem | Thumbnail | None) for each in block.picture)
    left = 20 if is_small else room.width // 2
    if any(isinstance(each, b.Emblem) and each.tone == "brand" for each in block.picture) and room.width >= 72:
        logo = blocks_box(block.picture, room.at(len(LOGO[0])))
        return side_by_side([logo, blocks_box(block.blocks, room.at(room.width - logo.width - 3))], 3)
    if room.width - left < (NARROWEST_COLUMN if is_small else 48):
        return blocks_box([*block.blocks, *([] if is_small else block.picture)], room)
    picture = blocks_box(block.picture, room.at(left))
    if not picture.lines:
        return blocks_box(block.blocks, room)
    return side_by_side([picture, blocks_box(block.blocks, room.at(room.width - left - 2))], 2)


def block_box(block: b.Block, room: Canvas) -> CellBox:
    match block:
        case b.Keys():
            return keys_box(block, room)
        case b.Section():
            return _section(block, room)
        case b.Heading():
            parts = (block.label, "mark"), (block.text, "bold"), (block.detail, "muted")
            return stacked([_words(text, room, ink) for text, ink in parts], room.width)
        case b.Paragraph():
            return _words(block.text, room, _PARAGRAPH_INKS[block.kind])
        case b.Readouts():
            return _figures(block, room)
        case b.Facts():
            return _facts(block, room)
        case b.Items():
            return _items(block, room)
        case b.DataTable():
            return table_box(block, room.width)
        case b.Note():
            return note_box(block, room)
        case b.Stepper():
            return _stepper(block, room)
        case b.Field():
            return _field(block, room)
        case b.Emblem():
            return emblem_box(block, room.width)
        case b.Code():
            return centred(code_box(block), room.width)
        case b.Fold():
            return _fold(block, room)
        case b.Beside():
            return _beside(block, room)
        case b.Illustrated():
            return _illustrated(block, room)
        case b.Echo():
            return blocks_box(block.blocks if room.shows_echoes else (), room)
        case Thumbnail():
            return centred(thumbnail_box(block, room.width, 10 if room.is_tall else 6), room.width)
        case Cards():
            return cards_box(block, room)
        case Tracks():
            return tracks_box(block, room)
        case Players():
            return players_box(block, room)
        case Map():
            return map_box(block, room.width)
        case Chart():
            return chart_box(block, room.width, (8 if room.is_dense else 12) + 8 * room.is_tall)


def _has_margin(line: Line) -> bool:
    """Says whether the line is the edge of a thick slab, which is half empty."""
    return all(not run.paper and not run.text.strip(" ▄▀") for run in line)


def blocks_box(blocks: b.Blocks, room: Canvas) -> CellBox:
    """Gives the blocks one under the other, with a row between them where rows are not scarce."""
    has_gaps = not room.is_dense and (room.is_tall or not room.is_in_panel)
    boxes: list[CellBox] = []
    last = None
    for block in blocks:
        if block is not None and (box := block_box(block, room)).lines:
            is_apart = boxes and (_has_margin(boxes[-1].lines[-1]) or _has_margin(box.lines[0]))
            # Keys that touch would run together.
            touches = not room.is_dense and isinstance(block, b.Keys | b.Stepper | b.Field | b.Paragraph)
            is_spaced = has_gaps or touches or (room.is_tall and isinstance(last, b.Keys))
            boxes.append(padded(box, top=1) if boxes and is_spaced and not is_apart else box)
            last = block
    return stacked(boxes, room.width)
