"""A whole page, as the HTML inside the document's `#app`."""

from math import ceil

from markupsafe import Markup

from companion.ui.kit.blocks import Beside, Blocks, Items, Keys, Note
from companion.ui.kit.game_blocks import Map, Players
from companion.ui.kit.page import Band, Page, Steps, Workspace, walk
from companion.ui.kit.text import Span, inlines, length, plain
from companion.web.blocks import STACK, blocks_html, note_html
from companion.web.keys import key_group, key_html
from companion.web.pieces import colour_class, icon_html, text_html
from companion.web.tags import tag, together
from companion.words.language import t

LONG_TITLE = 24
"""Letters. A band with more is a sentence, and is set smaller."""
LONG_NEWS = 4
"""Lines. So many are set closer, and so is the desk below them, to keep all in view."""
LINE, KEYS_IN_A_ROW = 38, 7
"""About as many letters and keys fit across the desk."""
FEW_ROWS = 3


def _steps(steps: Steps) -> Markup:
    names = [tag("li", aria_current="step" if at == steps.now else None)(name) for at, name in enumerate(steps.names)]
    return tag("ol", "steps", aria_label=steps.label)(*names)


def _bar(page: Page, *classes: str | bool) -> Markup:
    first, *rest = inlines(page.status) or ("",)
    has_alert = isinstance(first, Span) and first.tone == "accent"
    status = together(text_html(first), tag("span", "rest")(text_html(rest))) if has_alert else text_html(page.status)
    return tag(
        "header", "bar", *classes, has_alert and "alerting", bool(page.tabs) and "tabbed", data_count=len(page.bar)
    )(
        key_group([page.back], "quiet") if page.back else None,
        tag("h1", tabindex="-1")(page.title),
        key_group(page.tabs, "tabs"),
        _steps(page.steps) if page.steps else None,
        status and tag("p", "status")(status),
        tag("nav")(key_group(page.bar, "quiet")) if page.bar else None,
    )


def _band(band: Band) -> Markup:
    return tag("div", "band", colour_class(band.colour), len(band.title) > LONG_TITLE and "long")(
        tag("div")(tag("h2", tabindex="-1")(icon_html(band.icon), band.title), band.detail and tag("p")(band.detail)),
        band.figure and tag("b", "figure")(band.figure),
    )


def _pane(name: str, label: str, shown: Markup, trait: str | bool = "") -> Markup:
    """Gives a part that can scroll, and so can take the focus."""
    return shown and tag("div", name, trait, role="group", aria_label=label, tabindex="0", data_pane=name)(shown)


def _is_crowded(body: Workspace) -> bool:
    """Whether the news is long. Where keys do not keep their places, each of their rows beyond a few counts too."""
    news = list(walk(body.news))
    texts = [item.text for block in news if isinstance(block, Items) for item in block.items]
    notes = [block.text for block in news if isinstance(block, Note)]
    lines = len(notes) + sum(1 + length(plain(text)) // LINE for text in (*texts, *notes))
    grids = (block for block in walk(body.controls) if isinstance(block, Keys) and block.kind == "numbers")
    rows = 0 if body.keeps_places else sum(ceil(len(grid.keys) / KEYS_IN_A_ROW) for grid in grids)
    return lines + max(0, rows - FEW_ROWS) >= LONG_NEWS


def _workspace(page: Page, body: Workspace) -> Markup:
    """Gives the table screen's HTML. A class that changes is on the smallest part, so that little is styled anew."""
    kinds, steady = {type(block) for block in walk(body.stage)}, body.keeps_places and "steady"
    of_table, confirmation = Players in kinds and "of-table", blocks_html(body.confirmation, 3)
    of_panels = any(isinstance(block, Beside) for block in body.stage) and "of-panels"
    news = _pane("news", t("To do"), blocks_html(body.news, 3), _is_crowded(body) and "long-news")
    work = tag("div", "work")(news, _pane("controls", t("The move"), blocks_html(body.controls, 3), steady))
    main = tag(
        "main",
        "workspace",
        Map in kinds and "of-map",
        of_table,
        of_panels,
        bool(page.tabs) and "tabbed",
        data_turn=body.turn,
    )(
        _band(body.band),
        tag("div", "flow", data_pane="flow")(work, _pane("stage", t("The table"), blocks_html(body.stage, 3))),
        _pane("confirmation", t("Confirmation"), confirmation and STACK(confirmation), steady),
        _notice(page.notice),
    )
    return together(_bar(page, "at-work", of_table), main)


def _sheet(page: Page, body: Blocks) -> Markup:
    scroller = tag("div", "scroller", role="group", aria_label=page.title, tabindex="0", data_pane="sheet")
    main = tag("main", "sheet", page.kind)(scroller(STACK(blocks_html(body))), _notice(page.notice))
    return together(_bar(page, page.kind == "front" and "front"), main)


def _notice(notice: Note | None) -> Markup | None:
    if not notice:
        return None
    close = tag("button", "dismiss", type="button", data_id="notice", aria_label=t("Close the message"))
    return tag("div", "notice")(note_html(notice, close(icon_html("x"))))


def _foot(page: Page) -> Markup | None:
    summary = text_html(page.summary)
    if not (page.actions or summary):
        return None
    return tag("footer", "foot", page.kind)(
        *(key_html(key) for key in page.actions if not key.primary),
        summary and tag("p")(summary),
        *(key_html(key) for key in page.actions if key.primary),
    )


def page_html(page: Page) -> str:
    warning = tag("div", "warning", role="alert")(note_html(page.warning)) if page.warning else None
    middle = _workspace(page, page.body) if isinstance(page.body, Workspace) else _sheet(page, page.body)
    return str(together(warning, middle, _foot(page)))
