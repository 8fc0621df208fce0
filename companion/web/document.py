"""A whole page, as the HTML inside the document's `#app`."""

import htpy as h
from htpy import Node

from companion.ui.kit.blocks import Beside, Blocks, Items, Note
from companion.ui.kit.game_blocks import Map, Players
from companion.ui.kit.page import Band, Page, Steps, Workspace, walk
from companion.web.blocks import blocks_html, note_html
from companion.web.keys import key_group, key_html
from companion.web.pieces import colour_class, icon_html, text_html
from companion.words.language import t

LONG_TITLE = 24
"""Letters. A band with more is a sentence, and is set smaller."""
LONG_NEWS = 5
"""Chores. So many are set smaller, to keep them all in view."""


def _steps(steps: Steps) -> Node:
    names = [h.li(aria_current="step" if at == steps.now else None)[name] for at, name in enumerate(steps.names)]
    return h.ol(".steps", aria_label=steps.label)[names]


def _traits(body: Workspace) -> dict[str, bool]:
    """Gives the classes that say what a workspace holds."""
    kinds = {type(block) for block in walk(body.stage)}
    chores = sum(len(block.items) for block in walk(body.news) if isinstance(block, Items))
    return {
        "steady": body.keeps_places,
        "of-map": Map in kinds,
        "of-table": Players in kinds,
        "of-panels": any(isinstance(block, Beside) for block in body.stage),
        "long-news": chores >= LONG_NEWS,
    }


def _bar(page: Page, classes: dict[str, bool]) -> Node:
    status = text_html(page.status)
    return h.header(class_={"bar": True} | classes, data_count=len(page.bar))[
        key_group([page.back], "quiet") if page.back else None,
        h.h1(tabindex="-1")[page.title],
        _steps(page.steps) if page.steps else None,
        h.p(".status")[status] if status else None,
        h.nav[key_group(page.bar, "quiet")] if page.bar else None,
    ]


def _band(band: Band) -> Node:
    return h.div(class_=["band", colour_class(band.colour), {"long": len(band.title) > LONG_TITLE}])[
        h.div[h.h2(tabindex="-1")[band.title], h.p[band.detail] if band.detail else None],
        h.b(".figure")[band.figure] if band.figure else None,
    ]


def _pane(name: str, label: str, blocks: Blocks, *, is_stacked: bool = False) -> Node:
    """Gives a part that can scroll, and so can take the focus."""
    shown = blocks_html(blocks, 3)
    pane = h.div(class_=name, role="group", aria_label=label, tabindex="0", data_pane=name)
    return pane[h.div(".stack")[shown] if is_stacked else shown] if shown else None


def _workspace(body: Workspace, traits: dict[str, bool], notice: Node) -> Node:
    work = h.div(".work")[_pane("news", t("To do"), body.news), _pane("controls", t("The move"), body.controls)]
    return h.main(class_={"workspace": True} | traits, data_turn=body.turn)[
        _band(body.band),
        h.div(".flow", data_pane="flow")[work, _pane("stage", t("The table"), body.stage)],
        _pane("confirmation", t("Confirmation"), body.confirmation, is_stacked=True),
        notice,
    ]


def _notice(notice: Note | None) -> Node:
    close = h.button(".dismiss", type="button", data_id="notice", aria_label=t("Close the message"))[icon_html("x")]
    return h.div(".notice")[note_html(notice, close)] if notice else None


def _foot(page: Page) -> Node:
    summary = text_html(page.summary)
    if not (page.actions or summary):
        return None
    return h.footer(class_=["foot", page.kind])[
        [key_html(key) for key in page.actions if not key.primary],
        h.p[summary] if summary else None,
        [key_html(key) for key in page.actions if key.primary],
    ]


def page_html(page: Page) -> str:
    if isinstance(page.body, Workspace):
        traits = _traits(page.body)
        bar = _bar(page, {"at-work": True, "of-table": traits["of-table"]})
        main = _workspace(page.body, traits, _notice(page.notice))
    else:
        bar = _bar(page, {"front": page.kind == "front"})
        sheet = h.div(".scroller", role="group", aria_label=page.title, tabindex="0", data_pane="sheet")
        main = h.main(class_=["sheet", page.kind])[sheet[h.div(".stack")[blocks_html(page.body)]], _notice(page.notice)]
    warning = h.div(".warning", role="alert")[note_html(page.warning)] if page.warning else None
    return "".join(h.fragment[warning, bar, main, _foot(page)].iter_chunks())
