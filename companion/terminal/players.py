"""The players' figures, as a box."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.terminal.boxes import Canvas, CellBox, Target, lines_box, side_by_side, stacked, text_box
from companion.terminal.keys import target_of
from companion.terminal.lines import Align, Letters, Line, spaces, width_of
from companion.terminal.pieces import COMPUTER, SHAPES, briefly, line_of, stamp
from companion.ui.kit.game_blocks import PlayerLine, Players
from companion.ui.kit.text import Chip, Pawn, Text, inlines
from companion.words.language import t


class _Row(NamedTuple):
    """A player's line, ready to be drawn."""

    name: Line
    figures: tuple[Line, ...]
    cards: Line
    stock: Line
    target: Target | None
    paper: str


def _ink(line: PlayerLine) -> str:
    return "muted" if line.state == "done" else "bold" if line.state == "due" else ""


def _name(line: PlayerLine) -> Line:
    """Gives the player's name. A computer's mark stands before it, so that it is not cut off with a long one."""
    name = f"{COMPUTER} {line.pawn.name}" if line.is_computer else line.pawn.name
    return line_of(Pawn(line.pawn.letter, line.pawn.colour, name), _ink(line))


def _numbers_only(cards: Text) -> Line:
    """Gives the cards as their numbers on their colours, as close together as can be."""
    parts = inlines(briefly(cards))
    stamps = [stamp(part.text.rjust(2), part.colour) for part in parts if isinstance(part, Chip)]
    return (
        tuple(run for each in stamps for run in (Letters(" "), each))[1:]
        if len(stamps) == len(parts)
        else line_of(parts)
    )


def _row(line: PlayerLine, *, has_faces: bool) -> _Row:
    payout = (stamp(line.payout, "accent"),) if line.payout else ()
    figures = line_of(line.money, "bold"), payout, line_of(line.cities, "bold"), line_of(line.capacity, "bold")
    taken = "".join(f"{token.count}{SHAPES.get(token.kind, '●')}" for token in line.returns)
    stock = line_of(line.stock)
    stock += (*spaces(bool(stock)), stamp(f"−{taken}", "accent")) if taken else ()
    cards = line_of(line.cards) if has_faces else _numbers_only(line.cards)
    return _Row(_name(line), figures, cards, stock, target_of(line.key), "key" if line.state == "due" else "")


@lru_cache(maxsize=256)
def _row_box(row: _Row, widths: tuple[int, ...], rest: int, is_split: bool) -> CellBox:
    aligns: tuple[Align, ...] = "right", "left", "right", "right"
    figures = [
        lines_box([line], width, align) for line, width, align in zip(row.figures, widths[1:], aligns, strict=True)
    ]
    held = [row.cards, row.stock] if is_split else [row.cards + spaces(bool(row.cards and row.stock)) + row.stock]
    holdings = stacked([text_box(line, rest) for line in held], rest)
    name = lines_box([row.name], widths[0]).pressable(row.target)
    return side_by_side([name, *(box for box in figures if box.width), holdings]).on(row.paper)


def _abridged(head: str) -> str:
    return head if len(head) <= 4 else f"{head[:3]}."


def _full_players(block: Players, room: Canvas) -> CellBox:
    """Gives the fullest table whose rows fit: with whole cards or only their numbers, and whole headings or short ones."""
    heads = [t("Money"), "", t("Cities"), t("Capacity")]
    short = ["€", "", *map(_abridged, heads[2:])]
    for has_faces, titles in ((True, heads), (True, short), (False, heads), (False, short)):
        rows = [_row(line, has_faces=has_faces) for line in block.lines]
        figures = tuple(line_of(title, "muted") for title in titles)
        head = _Row(line_of(block.order, "muted"), figures, (), (), None, "")
        names = min(max(8, room.width // 4), max(width_of(row.name) for row in (head, *rows)))
        widths = (names, *(max(width_of(row.figures[at]) for row in (head, *rows)) for at in range(len(heads))))
        rest = max(1, room.width - sum(each + 1 for each in widths if each))
        is_split = any(width_of(row.cards) + width_of(row.stock) >= rest for row in rows)
        if not is_split or (room.is_tall and all(width_of(row.cards) <= rest for row in rows)):
            break
    title = line_of(block.holdings, "muted")
    head = head._replace(cards=title if width_of(title) <= rest else ())
    heading, *boxes = (_row_box(row, widths, rest, is_split and room.is_tall) for row in (head, *rows))
    return stacked([heading, stacked(boxes, room.width, room.is_airy)], room.width)


def _brief_players(lines: Sequence[PlayerLine], room: Canvas) -> CellBox:
    """Gives a column for each player, which leaves the map the most rows."""
    heads = [line_of(head, "muted") for head in ("", t("Money"), t("Cities"), t("Capacity"))]
    left = max(map(width_of, heads))
    width = max(1, min(16, (room.width - left) // len(lines)))
    columns = [lines_box(heads, left)]
    for line in lines:
        name = lines_box([_name(line)], width).pressable(target_of(line.key))
        figures = [spaces(1) + line_of(each, "bold") for each in (line.money, line.cities, line.capacity)]
        columns.append(stacked([name, lines_box(figures, width)], width).on("key" if line.state == "due" else ""))
    return side_by_side(columns, 0)


def players_box(block: Players, room: Canvas) -> CellBox:
    if not block.lines:
        return CellBox(room.width)
    return _brief_players(block.lines, room) if block.is_brief else _full_players(block, room)
