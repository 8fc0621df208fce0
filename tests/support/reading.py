"""A page's tree as plain text, as a screen reader would read it."""

from collections import Counter

from companion.ui.kit import blocks as b
from companion.ui.kit import game_blocks as g
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Workspace, keys_of, walk
from companion.ui.kit.text import plain
from companion.words.language import t


def key_words(key):
    return " ".join((*key.above, plain(key.label), plain(key.detail))).strip()


def _line(*parts):
    return " ".join(filter(None, (key_words(part) if isinstance(part, Key) else plain(part) for part in parts)))


def _player(line):
    return _line(line.pawn, t("Computer") if line.is_computer else "")


def _own_lines(block):
    match block:
        case b.Heading():
            return [block.label, block.text, block.detail]
        case b.Paragraph():
            return [block.text]
        case b.Readouts():
            return [_line(*pair) for pair in block.figures]
        case b.Facts():
            return [_line(*pair) for pair in block.pairs]
        case b.Items():
            return [_line(item.text, item.detail) for item in block.items]
        case b.DataTable():
            return [_line(*row) for row in ([each.title for each in block.columns], *block.rows, block.total)]
        case b.Note():
            return [block.title, block.text]
        case b.Keys():
            return [block.label]
        case b.Stepper():
            return [_line(block.label, block.value)]
        case b.Field():
            return [_line(block.label, block.text or block.placeholder), block.hint]
        case b.Code():
            return [block.says]
        case b.Section():
            return [_line(block.title, block.note)]
        case b.Fold():
            return [block.title]
        case g.Cards():
            return [block.title, *(_line(card.face, card.face.note, card.note) for card in block.cards)]
        case g.Tracks():
            marks = [f"+{track.marked}" if track.marked and track.is_refill else "" for track in block.tracks]
            return [
                block.title,
                *(_line(each.name, mark, each.says, each.note) for each, mark in zip(block.tracks, marks, strict=True)),
            ]
        case g.Players() if block.is_brief:
            return [_line(_player(each), each.money, each.cities, each.capacity) for each in block.lines]
        case g.Players():
            lines = (
                _line(
                    _player(each),
                    each.money,
                    each.payout,
                    each.cities,
                    each.capacity,
                    each.cards,
                    each.stock,
                    each.returns,
                )
                for each in block.lines
            )
            return [_line(block.order, block.holdings), *lines]
        case g.Map():
            return [*(_line(site.name, site.signs) for site in block.sites.values()), block.caveat]
        case g.Chart():
            return [
                block.title,
                *(
                    _line(each.pawn, *(str(value) for value in each.values if value is not None))
                    for each in block.series
                ),
            ]
    return []


def _block_lines(block):
    shows_labels = not isinstance(block, g.Cards | g.Players | g.Map | b.DataTable | b.Stepper)
    keys = [key for key in keys_of(block) if key] if shows_labels else []
    return [*map(plain, _own_lines(block)), _line(*keys)]


def blocks_text(blocks):
    return "\n".join(line for block in walk(blocks) for line in _block_lines(block) if line)


def page_lines(page):
    """Gives every line of the page, also those that are folded away."""
    band = page.body.band if isinstance(page.body, Workspace) else None
    lines = [
        _line(page.title, page.steps.names[page.steps.now] if page.steps else "", page.status),
        *((band.title, band.detail, band.figure) if band else ()),
        *(line for block in page.blocks() for line in _block_lines(block)),
        _line(page.summary),
        _line(*page.actions),
        _line(*filter(None, [page.back]), *page.tabs, *page.bar),
    ]
    return [line for line in lines if line]


def page_text(page):
    return "\n".join(page_lines(page))


def blocks_of(page, kind):
    return [block for block in page.blocks() if isinstance(block, kind)]


def faults_of(page):
    """Gives what no page may have: two keys with one id, name or hotkey, a nameless key, or two keys that commit."""
    keys = list(page.all_keys())
    live = [key for key in keys if key.action]
    hotkeys = [key.hotkey for key in (*live, *page.shortcuts) if key.hotkey and key.id != "help"]
    named = {"id": [key.id for key in keys], "name": [key.spoken for key in keys], "hotkey": hotkeys}
    twice = ((what, each) for what, all in named.items() for each, count in Counter(all).items() if count > 1)
    faults = [f"two keys have the {what} {each!r}" for what, each in twice]
    faults += [f"{key.id} has no name" for key, name in zip(keys, named["name"], strict=True) if not name]
    if len(primaries := [key.id for key in keys if key.primary]) > 1:
        faults.append(f"several keys commit: {primaries}")
    return faults
