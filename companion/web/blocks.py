"""Each kind of block, as HTML. A `level` is that of the next heading."""

from functools import lru_cache

import htpy as h
from htpy import Element
from markupsafe import Markup

from companion.ui.kit import blocks as b
from companion.ui.kit.game_blocks import Cards, Chart, Map, Players, Tracks
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.page import walk
from companion.ui.kit.text import LONGEST_TYPED, plain
from companion.web.chart import chart_html
from companion.web.keys import key_group, key_html, keys_html
from companion.web.map.view import map_html, thumbnail_html
from companion.web.pieces import Html, icon_html, path, text_html, together
from companion.web.table import cards_html, players_html, tracks_html

_HEADINGS = (h.h1, h.h2, h.h3, h.h4, h.h5, h.h6)


def _heading(level: int) -> Element:
    return _HEADINGS[min(level, len(_HEADINGS)) - 1]


def _headline(block: b.Heading, level: int) -> Html | None:
    label, detail = text_html(block.label), text_html(block.detail)
    return h.div(".headline")[
        h.p(".title")[label] if label else None, _heading(level)[text_html(block.text)], h.p[detail] if detail else None
    ]


@lru_cache(maxsize=512)
def _item(icon: str, text: Markup, detail: Markup, is_past: bool, keys: Markup) -> Markup:
    words = h.div[text, [" ", h.small[detail]] if detail else None]
    return Markup(
        h.li(class_={"past": is_past, "iconed": bool(icon), "keyed": bool(keys)})[icon_html(icon), words, keys]
    )


def _items(block: b.Items) -> Html | None:
    items = [
        _item(
            item.icon,
            text_html(item.text),
            text_html(item.detail),
            item.is_past,
            Markup(key_group(item.keys, "own") or ""),
        )
        for item in block.items
    ]
    return (h.ol if block.is_numbered else h.ul)(".items")[together(items)] if items else None


@lru_cache(maxsize=1024)
def _cells(kinds: tuple[str, ...], cells: tuple[Markup, ...]) -> Markup:
    first = (h.th(scope="row", class_=kinds[0] or None) if cells[0] else h.td)[cells[0]]
    return Markup(
        h.tr[first, [h.td(class_=kind or None)[cell] for kind, cell in zip(kinds[1:], cells[1:], strict=True)]]
    )


def _table(block: b.Table) -> Html | None:
    kinds = tuple("number large" if column.kind == "figure" else column.kind for column in block.columns)
    rows = [
        _cells(kinds, tuple(key_html(cell) if isinstance(cell, Key) else text_html(cell) for cell in row))
        for row in (*block.rows, *([block.total] if block.total else []))
    ]
    titles = [text_html(column.title) for column in block.columns]
    heads = [
        h.th(scope="col", class_=kind or None)[title] if title else h.td
        for title, kind in zip(titles, kinds, strict=True)
    ]
    return h.table(".table")[
        h.thead[h.tr[heads]] if any(titles) else None,
        h.tbody[rows[: len(block.rows)]],
        h.tfoot[rows[-1]] if block.total else None,
    ]


def note_html(block: b.Note, extra: Element | None = None) -> Element:
    title, text = text_html(block.title), text_html(block.text)
    return h.div(class_=["note", block.tone and f"is-{block.tone}"])[
        h.p[[h.strong[title], " "] if title else None, text], key_group(block.keys, "own"), extra
    ]


def _stepper(block: b.Stepper) -> Html | None:
    value = key_html(block.edit) if block.edit else h.output[text_html(block.value)]
    return h.div(".stepper", role="group", aria_label=plain(block.label) or None)[
        h.span[text_html(block.label)], h.div[key_html(block.less), value, key_html(block.more)]
    ]


def _field(block: b.Field) -> Html | None:
    line = h.input(
        type="text",
        data_field=block.id,
        value=block.text,
        placeholder=block.placeholder or None,
        maxlength=LONGEST_TYPED,
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="done",
        data_takes_focus=block.takes_focus,
    )
    mark = text_html(block.mark)
    return h.div(".field")[
        h.label[
            h.span(".title")[block.label], h.span(".line")[h.span(aria_hidden="true")[mark] if mark else None, line]
        ],
        h.small[block.hint] if block.hint else None,
    ]


def _code(block: b.Code) -> Html | None:
    dark = "".join(
        f"M{x} {y}h1v1h-1z" for y, line in enumerate(block.modules) for x, module in enumerate(line) if module
    )
    size = len(block.modules)
    return h.svg(".code", viewBox=f"0 0 {size} {size}", role="img", aria_label=block.says)[path(d=dark)]


def _section(block: b.Section, level: int) -> Html | None:
    title, note = text_html(block.title), text_html(block.note)
    head = [
        _heading(level)(".title")[title] if title else None,
        h.small[note] if note else None,
        key_html(block.key) if block.key else None,
    ]
    kinds = {type(each) for each in walk(block.blocks)}
    classes = {
        "section": True,
        "panel": not block.is_bare,
        "needed": block.is_needed,
        "of-cards": Cards in kinds,
        "stretches": not kinds.isdisjoint((Players, Tracks, Chart)),
    }
    return (h.section if title else h.div)(class_=classes)[
        together(
            [
                h.div(".head.keyed" if block.key else ".head")[together(head)] if title or note or block.key else None,
                blocks_html(block.blocks, level + bool(title)),
            ]
        )
    ]


def _fold(block: b.Fold, level: int) -> Html | None:
    return h.details(data_fold=block.id, open=block.is_open)[
        h.summary[h.span[text_html(block.title)], icon_html("chevron-down")],
        h.div(".stack")[blocks_html(block.blocks, level)],
    ]


def block_html(block: b.Block, level: int) -> Html | None:
    match block:
        case b.Keys():
            return keys_html(block)
        case b.Section():
            return _section(block, level)
        case b.Heading():
            return _headline(block, level)
        case b.Paragraph():
            return h.p(class_=block.kind or None)[text_html(block.text)]
        case b.Figures():
            return h.dl(".figures")[[h.div[h.dt[label], h.dd[text_html(value)]] for label, value in block.figures]]
        case b.Facts():
            pairs = [h.div[h.dt[text_html(label)], h.dd[text_html(value)]] for label, value in block.pairs]
            return h.dl(".facts")[pairs] if pairs else None
        case b.Items():
            return _items(block)
        case b.Table():
            return _table(block)
        case b.Note():
            return note_html(block)
        case b.Stepper():
            return _stepper(block)
        case b.Field():
            return _field(block)
        case b.Emblem():
            return h.span(class_=["emblem", block.tone and f"is-{block.tone}"])[icon_html(block.icon)]
        case b.Code():
            return _code(block)
        case b.Fold():
            return _fold(block, level)
        case b.Beside():
            kinds = set(map(type, block.blocks))
            classes = {"beside": True, "of-panels": b.Section in kinds, "of-fields": b.Field in kinds}
            return h.div(class_=classes)[blocks_html(block.blocks, level)]
        case b.Illustrated():
            picture = h.div(".picture")[blocks_html(block.picture, level)]
            return h.div(".illustrated")[picture, h.div(".stack")[blocks_html(block.blocks, level)]]
        case b.Echo():
            return h.div(".echo")[blocks_html(block.blocks, level)]
        case Thumbnail():
            return thumbnail_html(block)
        case Cards():
            return cards_html(block, _heading(level))
        case Tracks():
            return tracks_html(block, _heading(level))
        case Players():
            return players_html(block)
        case Map():
            return h.div(".board")[map_html(block)]
        case Chart():
            return chart_html(block)


def blocks_html(blocks: b.Blocks, level: int = 2) -> Markup:
    return together([block_html(block, level) for block in blocks if block is not None])
