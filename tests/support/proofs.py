"""A page's tree laid out in real Chromium, with no app behind it, and what is wrong with that layout."""

from contextlib import asynccontextmanager
from pathlib import Path

from companion.tablet.page import STATIC
from companion.ui.kit.colours import palette
from companion.web.document import page_html
from companion.words.language import language_in_use
from tests.support.browser import browser, web_host

SIZES = {
    "tablet": (1024, 768),
    "large": (1180, 820),
    "portrait": (768, 1024),
    "phone": (390, 664),
    "side": (844, 390),
}
FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
"""Gives the faults of a page as it is laid out: overlaps, things cut off, sideways scrolling, small text and keys."""
IN_VIEW = Path(__file__).with_name("in_view.js").read_text("utf-8")
SHOW = """([html, theme, palette, language]) => {
  const root = document.documentElement;
  Object.assign(root, { lang: language }).dataset.theme = theme;
  for (const [name, colour] of Object.entries(palette)) root.style.setProperty(`--${name}`, colour);
  document.getElementById("veil").hidden = true;
  document.getElementById("app").innerHTML = html;
}"""


class Easel:
    def __init__(self, tab):
        self.tab = tab

    async def resize(self, size):
        await self.tab.set_viewport_size(dict(zip(("width", "height"), SIZES.get(size, size), strict=True)))

    async def show_html(self, html, theme="dark", language="en"):
        await self.tab.evaluate(SHOW, [html, theme, palette(theme), language])

    async def show(self, page, theme="dark"):
        await self.show_html(page_html(page), theme, language_in_use())

    async def open_folds(self):
        await self.tab.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")

    async def sight(self):
        """Gives the words and keys that are covered or must be scrolled to, and the words shown in each pane."""
        found = await self.tab.evaluate(IN_VIEW)
        return found["faults"], found["words"]

    async def faults(self):
        """Gives the faults of what is shown, with every fold opened."""
        await self.open_folds()
        return await self.tab.evaluate(FAULTS)


@asynccontextmanager
async def easel():
    """Gives the page's own document and stylesheet, without its script."""
    with web_host(STATIC) as address:
        async with browser() as context:
            tab = await context.new_page()
            await tab.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
            await tab.goto(address)
            yield Easel(tab)
