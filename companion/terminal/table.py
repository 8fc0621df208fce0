"""The game's own blocks, as boxes: cards, tracks and the players."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from companion.terminal.boxes import Box, Room, Target, evenly, lines_box, side_by_side, stacked, text_box
from companion.terminal.keys import hint_of, target_of
from companion.terminal.lines import GLUE, Align, Line, Run, fitted, on_paper, spaces, width_of
from companion.terminal.pieces import SHAPES, intake, line_of, output, shape, stamp
from companion.ui.kit.colours import known_colour
from companion.ui.kit.game_blocks import Card, Cards, PlayerLine, Players, Track, Tracks
from companion.ui.kit.text import Badge, Chip, Face, Text, inlines
from companion.words.language import t

NARROWEST_CARD, WIDEST_CARD = 5, 11

# Cards


@lru_cache(maxsize=256)
def _card(face: Face, mark: str, note: str, hint: str, is_on: bool, width: int, is_tall: bool) -> Box:
    """Gives a card, and below it its hotkey and whether it is chosen or new."""
    takes = intake(face)
    if len(face.takes) == 1 and 0 < face.count <= 3:
        takes = ((shape(face.takes[0]), Run(" ")) * face.count)[:-1] if width > 6 else (shape(face.takes[0], face.count),)
    head = on_paper(fitted((stamp(face.number, face.colour),), width, "centre"), known_colour(face.colour))
    remark = text_box(line_of(face.note, "ink"), width, "centre")
    body = [lines_box([takes] if takes or not remark.lines else [], width, "centre"), remark]
    paper = "idle-card" if mark == "idle" else "paper"
    inside = stacked([*body, lines_box([output(face)], width, "centre")], width).on(paper)
    top = Box(width, ((Run("▄" * width, f"flat {known_colour(face.colour)}"),),) * is_tall)
    signs = " ".join(filter(None, ("✓" * is_on, "+" * (mark == "new"), hint)))
    below = lines_box([(Run(signs, "bold" if is_on or mark == "new" else "mark"),)], width, "centre")
    below = below.on("accent" if mark == "new" else "text" if is_on else "")
    price = text_box(line_of(note, "bold"), width, "centre").on("accent")
    head_box = Box(width, (tuple(run._replace(ink="bold piece") for run in head),))
    return stacked([top, head_box, inside, price, below if signs else None], width)


def _card_box(card: Card, width: int, *, is_tall: bool) -> Box:
    key = card.key
    box = _card(card.face, card.mark, card.note, hint_of(key) if key else "", bool(key and key.on), width, is_tall)
    return box.pressable(target_of(key))


def cards_box(block: Cards, room: Room) -> Box:
    columns = evenly(len(block.cards), (room.width + 1) // (NARROWEST_CARD + 1))
    width = max(1, min(WIDEST_CARD, (room.width + 1) // columns - 1))
    cards = [_card_box(card, width, is_tall=room.is_tall) for card in block.cards]
    rows = stacked([side_by_side(cards[at : at + columns]) for at in range(0, len(cards), columns)], room.width, 1)
    return stacked([text_box(line_of(block.title, "muted"), room.width), rows], room.width)


# Tracks

Spaces = tuple[tuple[int, int], ...]
"""Each price of a track, and how many slots have it."""


@lru_cache(maxsize=64)
def _spaces(prices: tuple[int, ...]) -> Spaces:
    return tuple((price, len(list(slots))) for price, slots in groupby(prices))


def _slots(track: Track) -> Iterator[Run]:
    """Yields a sign for each slot. The tokens that hands must add or take are on amber."""
    first, token = len(track.prices) - (track.filled or 0), shape(track.kind)
    for at in range(len(track.prices)):
        if track.filled is None or at < first:
            yield Run("?" if track.filled is None else "·", "muted")
        else:
            yield Run(SHAPES.get(track.kind, "●"), "ink", "accent") if at < first + track.marked else token


@lru_cache(maxsize=128)
def _track_cells(track: Track, widths: tuple[int, ...]) -> list[Line]:
    slots = _slots(track)
    return [
        on_paper(fitted(tuple(next(slots) for _ in range(count)), width, "centre"), "raised")
        for (_, count), width in zip(_spaces(track.prices), widths, strict=True)
    ]


def _label(track: Track) -> Line:
    return line_of([track.name, Badge(f"+{track.marked}")] if track.marked and track.is_refill else track.name)


@lru_cache(maxsize=64)
def _alike_tracks(tracks: tuple[Track, ...], label_width: int, width: int) -> tuple[Box, bool]:
    """Gives tracks with the same spaces under one row of prices. Spaces that do not fit go on in further rows.

    It also says whether the notes have found room beside the tracks.
    """
    prices, notes = _spaces(tracks[0].prices), [line_of(track.note, "muted") for track in tracks]
    needs, free = [max(count, len(str(price))) for price, count in prices], width - label_width
    note_width = max(map(width_of, notes))
    has_notes_beside = sum(needs) + len(needs) + note_width < free
    spare = free - sum(needs) - len(needs) - has_notes_beside * (note_width + 1)
    widths = tuple(need + (2 if spare >= 2 * len(needs) else 0) for need in needs)
    across = len(needs) if sum(needs) + len(needs) <= free else evenly(len(needs), free // (max(needs) + 1))
    heads = [fitted((Run(str(price), "muted"),), each, "centre") for (price, _), each in zip(prices, widths, strict=True)]
    lines: list[Line] = []
    for first in range(0, len(needs), across):
        rows = [((), heads, ()), *((_label(each), _track_cells(each, widths), note) for each, note in zip(tracks, notes, strict=True))]
        for label, cells, note in rows:
            slots = tuple(run for cell in cells[first : first + across] for run in (Run(" "), *cell))
            lines.append(fitted(label, label_width) + slots + (spaces(1) + note if has_notes_beside else ()))
    return lines_box(lines, width), has_notes_beside


def tracks_box(block: Tracks, room: Room) -> Box:
    label_width = min(room.width // 3, max((width_of(_label(track)) for track in block.tracks), default=0))
    boxes, notes = [text_box(line_of(block.title, "muted"), room.width)], []
    for _, alike in groupby(block.tracks, lambda track: track.prices):
        tracks = tuple(alike)
        box, has_notes = _alike_tracks(tracks, label_width, room.width)
        boxes.append(box)
        notes += [] if has_notes else [(shape(each.kind), *line_of(GLUE + each.note, "muted"), Run("  ")) for each in tracks if each.note]
    return stacked([*boxes, text_box(sum(notes, ())[:-1], room.width)], room.width)


# Players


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


def _numbers_only(cards: Text) -> Line:
    """Gives the cards as their numbers on their colours."""
    parts = [part for part in inlines(cards) if part != " "]
    if all(isinstance(part, Face | Chip) for part in parts):
        chips = [stamp(part.number if isinstance(part, Face) else part.text, part.colour) for part in parts if isinstance(part, Face | Chip)]
        return tuple(run for chip in chips for run in (chip._replace(text=chip.text.rjust(2, GLUE)), Run(" ")))[:-1]
    return line_of([Chip(part.number, part.colour) if isinstance(part, Face) else part for part in inlines(cards)])


def _row(line: PlayerLine, *, has_faces: bool) -> _Row:
    payout = (stamp(line.payout, "accent"),) if line.payout else ()
    figures = line_of(line.money, "bold"), payout, line_of(line.cities, "bold"), line_of(line.capacity, "bold")
    taken = "".join(f"{token.count}{SHAPES.get(token.kind, '●')}" for token in line.returns)
    stock = line_of(line.stock)
    stock += (*spaces(bool(stock)), stamp(f"−{taken}", "accent")) if taken else ()
    cards = line_of(line.cards) if has_faces else _numbers_only(line.cards)
    name = line_of(line.pawn, _ink(line))
    return _Row(name, figures, cards, stock, target_of(line.key), "key" if line.state == "due" else "")


@lru_cache(maxsize=256)
def _row_box(row: _Row, widths: tuple[int, ...], rest: int, is_split: bool) -> Box:
    aligns: tuple[Align, ...] = "right", "left", "right", "right"
    figures = [lines_box([line], *column) for line, *column in zip(row.figures, widths[1:], aligns, strict=True)]
    held = [row.cards, row.stock] if is_split else [row.cards + spaces(bool(row.cards and row.stock)) + row.stock]
    holdings = stacked([text_box(line, rest) for line in held], rest)
    name = lines_box([row.name], widths[0]).pressable(row.target)
    return side_by_side([name, *(box for box in figures if box.width), holdings]).on(row.paper)


def _abridged(head: str) -> str:
    return head if len(head) <= 4 else f"{head[:3]}."


def _full_players(block: Players, room: Room) -> Box:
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
    return stacked([_row_box(row, widths, rest, is_split and room.is_tall) for row in (head, *rows)], room.width)


def _brief_players(lines: Sequence[PlayerLine], room: Room) -> Box:
    """Gives a column for each player, which leaves the map the most rows."""
    heads = [line_of(head, "muted") for head in ("", t("Money"), t("Cities"), t("Capacity"))]
    left = max(map(width_of, heads))
    width = max(1, min(16, (room.width - left) // len(lines)))
    columns = [lines_box(heads, left)]
    for line in lines:
        name = lines_box([line_of(line.pawn, _ink(line))], width).pressable(target_of(line.key))
        figures = [spaces(1) + line_of(each, "bold") for each in (line.money, line.cities, line.capacity)]
        columns.append(stacked([name, lines_box(figures, width)], width).on("key" if line.state == "due" else ""))
    return side_by_side(columns, 0)


def players_box(block: Players, room: Room) -> Box:
    if not block.lines:
        return Box(room.width)
    return _brief_players(block.lines, room) if block.is_brief else _full_players(block, room)
