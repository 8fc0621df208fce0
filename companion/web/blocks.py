"""Each kind of block, as HTML. A `level` is that of the next heading."""

from collections.abc import Sequence

import htpy
from markupsafe import Markup

from companion.ui.kit import blocks as b
from companion.ui.kit.game_blocks import Cards, Chart, Map, Players, Tracks
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.page import walk
from companion.ui.kit.text import LONGEST_TYPED, Text, plain
from companion.web.chart import chart_html
from companion.web.keys import key_group, key_html, keys_html
from companion.web.map.view import map_html, thumbnail_html
from companion.web.pieces import icon_html, text_html
from companion.web.table import cards_html, players_html, tracks_html
from companion.web.tags import Tag, tag, together

LOWEST_HEADING = 6
MANY_TRACKS = 6
"""So many are those of several markets, and are set lower."""
STACK = tag("div", "stack")


def _heading(level: int, kind: str = "") -> Tag:
    return tag(f"h{min(level, LOWEST_HEADING)}", kind)


def _headline(block: b.Heading, level: int) -> Markup:
    label, detail = text_html(block.label), text_html(block.detail)
    return tag("div", "headline")(
        label and tag("p", "title")(label), _heading(level)(text_html(block.text)), detail and tag("p")(detail)
    )


def _pairs(kind: str, pairs: Sequence[tuple[Text, Text]]) -> Markup | None:
    shown = [tag("div")(tag("dt")(text_html(label)), tag("dd")(text_html(value))) for label, value in pairs]
    return tag("dl", kind, data_count=len(shown))(*shown) if shown else None


def _item(item: b.Item) -> Markup:
    detail, keys = text_html(item.detail), key_group(item.keys, "own")
    words = tag("div")(text_html(item.text), detail and " ", detail and tag("small")(detail))
    return tag("li", item.is_past and "past", item.icon and "iconed", bool(keys) and "keyed")(
        icon_html(item.icon), words, keys
    )


def _row(kinds: list[str], row: Sequence[Text | Key]) -> Markup:
    first, *others = (key_html(cell) if isinstance(cell, Key) else text_html(cell) for cell in row)
    return tag("tr")(
        (tag("th", kinds[0], scope="row") if first else tag("td"))(first),
        *(tag("td", kind)(cell) for kind, cell in zip(kinds[1:], others, strict=True)),
    )


def _table(block: b.DataTable) -> Markup:
    kinds = ["number large" if column.kind == "figure" else column.kind for column in block.columns]
    titles = [text_html(column.title) for column in block.columns]
    heads = [
        (tag("th", kind, scope="col") if title else tag("td"))(title) for title, kind in zip(titles, kinds, strict=True)
    ]
    return tag("table", "table")(
        tag("thead")(tag("tr")(*heads)) if any(titles) else None,
        tag("tbody")(*(_row(kinds, row) for row in block.rows)),
        tag("tfoot")(_row(kinds, block.total)) if block.total else None,
    )


def note_html(block: b.Note, extra: Markup | None = None) -> Markup:
    title = text_html(block.title)
    words = tag("p")(title and tag("strong")(title), title and " ", text_html(block.text))
    return tag("div", "note", block.tone and f"is-{block.tone}")(words, key_group(block.keys, "own"), extra)


def _stepper(block: b.Stepper) -> Markup:
    value = key_html(block.edit) if block.edit else tag("output")(text_html(block.value))
    return tag("div", "stepper", role="group", aria_label=plain(block.label) or None)(
        tag("span")(text_html(block.label)), tag("div")(key_html(block.less), value, key_html(block.more))
    )


def _field(block: b.Field) -> Markup:
    entry = htpy.input(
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
    line = tag("span", "line")(mark and tag("span", aria_hidden="true")(mark), Markup(entry))
    return tag("div", "field")(
        tag("label")(tag("span", "title")(block.label), line), block.hint and tag("small")(block.hint)
    )


def _code(block: b.Code) -> Markup:
    dark = "".join(
        f"M{x} {y}h1v1h-1z" for y, line in enumerate(block.modules) for x, module in enumerate(line) if module
    )
    size = len(block.modules)
    return tag(
        "svg", "code", viewBox=f"0 0 {size} {size}", role="img", aria_label=block.says, style=f"--modules:{size}"
    )(tag("path", d=dark)())


def _section(block: b.Section, level: int) -> Markup:
    title, note = text_html(block.title), text_html(block.note)
    head = together(
        title and _heading(level, "title")(title),
        note and tag("small")(note),
        key_html(block.key) if block.key else None,
    )
    kinds = {type(each) for each in walk(block.blocks)}
    tracks = sum(len(each.tracks) for each in block.blocks if isinstance(each, Tracks))
    section = tag(
        "section" if title else "div",
        "section",
        not block.is_bare and "panel",
        block.is_needed and "needed",
        isinstance(first := next(iter(block.blocks), None), b.Note) and first.tone == "news" and "of-moment",
        Cards in kinds and "of-cards",
        tracks >= MANY_TRACKS and "of-markets",
        not kinds.isdisjoint((Players, Tracks, Chart)) and "stretches",
    )
    return section(
        head and tag("div", "head", bool(block.key) and "keyed")(head), blocks_html(block.blocks, level + bool(title))
    )


def _fold(block: b.Fold, level: int) -> Markup:
    return tag("details", data_fold=block.id, open=block.is_open)(
        tag("summary")(tag("span")(text_html(block.title)), icon_html("chevron-down")),
        STACK(blocks_html(block.blocks, level)),
    )


def block_html(block: b.Block, level: int) -> Markup | None:
    match block:
        case b.Keys():
            return keys_html(block)
        case b.Section():
            return _section(block, level)
        case b.Heading():
            return _headline(block, level)
        case b.Paragraph():
            return tag("p", block.kind)(text_html(block.text))
        case b.Readouts():
            return _pairs("figures", block.figures)
        case b.Facts():
            return _pairs("facts", block.pairs)
        case b.Items():
            return tag("ol" if block.is_numbered else "ul", "items")(*map(_item, block.items)) if block.items else None
        case b.DataTable():
            return _table(block)
        case b.Note():
            return note_html(block)
        case b.Stepper():
            return _stepper(block)
        case b.Field():
            return _field(block)
        case b.Emblem():
            return tag("span", "emblem", block.tone and f"is-{block.tone}")(icon_html(block.icon))
        case b.Code():
            return _code(block)
        case b.Fold():
            return _fold(block, level)
        case b.Beside():
            kinds = set(map(type, block.blocks))
            beside = tag("div", "beside", b.Section in kinds and "of-panels", b.Field in kinds and "of-fields")
            return beside(blocks_html(block.blocks, level))
        case b.Illustrated():
            picture = tag("div", "picture")(blocks_html(block.picture, level))
            return tag("div", "illustrated")(picture, STACK(blocks_html(block.blocks, level)))
        case b.Echo():
            return tag("div", "echo")(blocks_html(block.blocks, level))
        case Thumbnail():
            return thumbnail_html(block)
        case Cards():
            return cards_html(block, _heading(level, "title"))
        case Tracks():
            return tracks_html(block, _heading(level, "title"))
        case Players():
            return players_html(block)
        case Map():
            return tag("div", "board")(map_html(block))
        case Chart():
            return chart_html(block)


def blocks_html(blocks: b.Blocks, level: int = 2) -> Markup:
    return together(*[block_html(block, level) for block in blocks if block is not None])
