"""The markets' tracks, as a box: a row of tokens for each, under their prices."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.terminal.boxes import Canvas, CellBox, evenly, lines_box, stacked, text_box
from companion.terminal.lines import GLUE, Letters, Line, fitted, on_paper, spaces, width_of
from companion.terminal.pieces import SHAPES, line_of, shape, stamp
from companion.ui.kit.game_blocks import MarketTrack, Tracks

Columns = dict[int, int]
"""Each price, and the cells that its space needs."""


def _columns(tracks: Sequence[MarketTrack]) -> Columns:
    most: Counter[int] = Counter()
    for track in tracks:
        most |= Counter(track.prices)
    return {price: max(count, len(str(price))) for price, count in sorted(most.items())}


def _need(columns: Columns) -> int:
    return sum(columns.values()) + len(columns)


def _groups(tracks: Sequence[MarketTrack], width: int) -> list[list[MarketTrack]]:
    """Gives the tracks in groups that fit under one row of prices."""
    groups: list[list[MarketTrack]] = []
    for track in tracks:
        if groups and _need(_columns([*groups[-1], track])) <= max(width, _need(_columns(groups[-1]))):
            groups[-1].append(track)
        else:
            groups.append([track])
    return groups


def _tokens(track: MarketTrack, price: int) -> Iterator[Letters]:
    """Yields a sign for each slot at this price. The tokens that hands must add or take are on amber."""
    first = len(track.prices) - (track.filled or 0)
    for at in (at for at, each in enumerate(track.prices) if each == price):
        if track.filled is None or at < first:
            yield Letters("?" if track.filled is None else "·", "muted")
        elif at < first + track.marked:
            yield Letters(SHAPES.get(track.kind, "●"), "ink", "accent")
        else:
            yield shape(track.kind)


@lru_cache(maxsize=256)
def _spaces(track: MarketTrack, columns: tuple[tuple[int, int], ...]) -> Line:
    line: Line = ()
    for price, width in columns:
        tokens = tuple(_tokens(track, price))
        line += spaces(1) + on_paper(fitted(tokens, width, "centre"), "raised" if tokens else "")
    return line


def _badge(track: MarketTrack) -> Line:
    return (Letters(" "), stamp(f"+{track.marked}", "accent")) if track.marked and track.is_refill else ()


def _label(track: MarketTrack, width: int) -> Line:
    return fitted(line_of(track.name), width - width_of(_badge(track))) + _badge(track)


@lru_cache(maxsize=64)
def _tracks(tracks: tuple[MarketTrack, ...], width: int, is_airy: bool) -> CellBox:
    """Gives the notes beside the tracks if they fit there. Spaces that do not fit go on in further rows."""
    names, badges = (max(width_of(part(each)) for each in tracks) for part in (lambda each: line_of(each.name), _badge))
    left, notes = min(width // 3, names + badges), max(width_of(line_of(track.note)) for track in tracks)
    groups = _groups(tracks, width - left)
    has_notes_beside = all(left + _need(_columns(group)) + notes < width for group in groups)
    free = width - left - (notes + 1 if notes and has_notes_beside else 0)
    lines: list[Line] = []
    for group in groups:
        needs = _columns(group)
        margin = 2 if _need(needs) + 2 * len(needs) <= free else 0
        columns = [(price, need + margin) for price, need in needs.items()]
        across = max(1, len(needs)) if _need(needs) <= free else evenly(len(needs), free // (max(needs.values()) + 1))
        for first in range(0, len(columns), across):
            shown = tuple(columns[first : first + across])
            heads = (spaces(1) + fitted((Letters(str(price), "muted"),), each, "centre") for price, each in shown)
            lines.append(sum(heads, spaces(left)))
            for at, track in enumerate(group):
                note = spaces(1) + line_of(track.note, "muted") if track.note and has_notes_beside else ()
                lines += [*[()] * (is_airy and at > 0), _label(track, left) + _spaces(track, shown) + note]
    below = [(Letters("  "), shape(each.kind), *line_of(GLUE + each.note, "muted")) for each in tracks if each.note]
    return stacked([lines_box(lines, width), None if has_notes_beside else text_box(sum(below, ())[1:], width)], width)


def tracks_box(block: Tracks, room: Canvas) -> CellBox:
    tracks = _tracks(tuple(block.tracks), room.width, room.is_airy) if block.tracks else None
    return stacked([text_box(line_of(block.title, "muted"), room.width), tracks], room.width)
