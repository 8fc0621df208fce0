"""Maps as Chromium lays them out, with the most that a label can hold."""

import shutil

import pytest

from companion.components.tables import BOARDS
from companion.ui.kit.game_blocks import Map, Site
from companion.ui.kit.keys import Key, nothing
from companion.ui.kit.text import Pawn, Span
from companion.web.map.view import map_html
from tests.support.browser import CHROMIUM, NO_BROWSER
from tests.support.proofs import easel
from tests.support.roles import axe_faults, fetch_axe
from tests.web.test_map_geometry import figures_of, region_sets

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

PAWNS = [Pawn(*each) for each in zip("WMABCD", ("red", "blue", "green", "yellow", "purple", "black"), strict=True)]
FAULTS = """() => {
  const faults = [], all = (selector) => [...document.querySelectorAll(selector)];
  const boxes = all(".map-city, .map-cost").map((node) => [node.textContent, node.getBoundingClientRect()]);
  boxes.forEach(([name, a], at) => {
    for (const [other, b] of boxes.slice(0, at)) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) faults.push(`${name} on ${other}`);
    }
  });
  for (const city of all(".map-city")) {
    const key = city.getBoundingClientRect();
    if (Math.min(key.width, key.height) < 44) faults.push(`${city.textContent} is small`);
    const spills = [...city.querySelectorAll("*")].map((node) => node.getBoundingClientRect()).some((part) =>
      Math.max(key.left - part.left, part.right - key.right, key.top - part.top, part.bottom - key.bottom) > 0.5);
    if (spills) faults.push(`${city.textContent} spills`);
  }
  if (all(".map span").some((node) => parseFloat(getComputedStyle(node).fontSize) < 12)) faults.push("small text");
  return faults;
}"""
# axe-core weighs the contrast of real text only.
SPELL_OUT = """() => {
  for (const city of document.querySelectorAll(".map-city")) city.removeAttribute("aria-label");
  for (const piece of document.querySelectorAll("[data-text]")) {
    piece.textContent = piece.dataset.text;
    delete piece.dataset.text;
  }
}"""
PANS = "(pane) => pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight"
IS_IN_VIEW = """(name) => {
  const city = document.querySelector(`[data-id="city:${name}"]`), { x, y, width, height } = city.getBoundingClientRect();
  return city.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def crowded(name, lit=()):
    """Returns the regions of six players, with every space built on and a price of three digits."""
    figures = figures_of(name)
    board, regions, sites = figures.board, region_sets(figures, 6)[0], {}
    for at, (city, printed) in enumerate(board.cities.items()):
        if printed.region in regions:
            houses = tuple(PAWNS[(at + space) % 6] for space in range(len(figures.spaces(city))))
            signs = Span(f"+{printed.cost}", "muted") if printed.cost else Span("◇", "accent") if printed.spaces else ""
            note = Span("108", ("good", "bad", "muted")[at % 3])
            key = Key(f"city:{city}", city, nothing)
            sites[city] = Site(city, houses, note, signs, is_lit=city in lit, is_dim=at % 7 == 6, key=key)
    return Map(board, sites, frozenset(frozenset(link[:2]) for link in board.all_links()[:9]), "Map")


def in_pane(block, width, height):
    return f'<main><h1>Map</h1><div style="width:{width}px;height:{height}px">{map_html(block)}</div></main>'


async def test_every_board_fits_a_tablets_pane_and_nothing_overlaps_in_any_pane():
    async with easel() as proof:
        for name in BOARDS:
            for width, height in ((628, 596), (366, 300), (1000, 700)):
                await proof.show_html(in_pane(crowded(name), width, height))
                assert await proof.tab.evaluate(FAULTS) == [], (name, width)
                assert await proof.tab.locator(".map-pane").evaluate(PANS) == (width < 628), (name, width)


async def test_a_small_pane_shows_the_lit_cities_and_stays_while_one_is_in_view():
    async with easel() as proof:
        await proof.tab.evaluate("import('./map.js').then(() => {})")
        await proof.show_html(in_pane(crowded("germany", ["Passau"]), 366, 300))
        await proof.tab.wait_for_function(IS_IN_VIEW, arg="Passau", timeout=5000)
        change = """async (html) => {
          const { morph } = await import("./morph.js");
          morph(document.getElementById("app"), document.createRange().createContextualFragment(html));
        }"""
        await proof.tab.evaluate(change, in_pane(crowded("germany", ["Passau", "Flensburg"]), 366, 300))
        assert await proof.tab.evaluate(IS_IN_VIEW, "Passau")
        await proof.tab.evaluate(change, in_pane(crowded("germany", ["Flensburg"]), 366, 300))
        assert await proof.tab.evaluate(IS_IN_VIEW, "Flensburg")


@pytest.mark.skipif(not shutil.which("npm"), reason="axe-core is fetched with npm")
async def test_axe_finds_nothing_in_any_theme(tmp_path):
    axe = fetch_axe(tmp_path)
    async with easel() as proof:
        for theme in ("dark", "light", "safe"):
            await proof.show_html(in_pane(crowded("france", ["Lyon"]), 644, 620), theme)
            assert await axe_faults(proof.tab, axe) == [], theme
            await proof.tab.evaluate(SPELL_OUT)
            assert await axe_faults(proof.tab, axe) == [], theme
