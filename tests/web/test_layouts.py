"""Every screen and kind of turn in real Chromium: at five sizes, with six long names, in each language and theme."""

import shutil

import pytest

from companion.ui.kit import blocks as b
from companion.ui.kit.colours import THEMES
from companion.ui.kit.keys import Key, nothing
from companion.ui.kit.page import Page, Workspace
from companion.ui.kit.text import Span
from companion.web.document import page_html
from companion.words.language import t
from tests.support.browser import CHROMIUM, NO_BROWSER
from tests.support.catalogues import TRANSLATED
from tests.support.headless import Hands
from tests.support.proofs import SIZES, easel
from tests.support.roles import axe_faults, fetch_axe
from tests.support.scenes import every_sheet, tour
from tests.support.turns import TURNS

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

IS_IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].every((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [y + 3, y + height - 3].every((at) => key.contains(document.elementFromPoint(x + width / 2, at)));
})"""
COMMITTING = ".confirmation .primary, .foot .primary"


def shape(hands):
    """Gives what a screen is made of. Two screens of one sheet that differ only in their figures have one shape."""
    page = hands.driver.page
    kinds = frozenset((type(block), getattr(block, "kind", None)) for block in page.blocks())
    desk = type(getattr(hands.sheet, "_desk", None)) if isinstance(page.body, Workspace) else None
    return type(hands.sheet), desk, kinds


def screens(root):
    """Gives the HTML of each scene's first screen, and of one screen of every other shape, by the way there."""
    found, shapes = {}, set()

    def look(hands, way):
        page = hands.page
        if shape(hands) not in shapes or "…" not in way:
            shapes.add(shape(hands))
            found[f"{type(hands.sheet).__name__}, {way}"] = page_html(page)

    assert every_sheet() - tour(root, look) == set()
    return found


def report(faults):
    return "\n".join(f"{fault} [{where}]" for fault, where in faults.items())


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
async def test_every_screen_fits_every_size(tmp_path, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    pages, faults = screens(tmp_path), {}
    async with easel() as proof:
        for size in SIZES:
            await proof.resize(size)
            for way, html in pages.items():
                await proof.show_html(html, language=language)
                is_hidden = not await proof.tab.evaluate(IS_IN_VIEW, COMMITTING)
                for fault in (*await proof.faults(), *([f"the main key is not in view in {way}"] if is_hidden else [])):
                    faults.setdefault(fault, f"{size}, {way}")
    assert not faults, report(faults)


@pytest.mark.skipif(not shutil.which("npm"), reason="axe-core is fetched with npm")
@pytest.mark.parametrize("theme", THEMES)
async def test_axe_finds_nothing(tmp_path, theme):
    axe, pages, faults = fetch_axe(tmp_path), screens(tmp_path / "scenes"), {}
    async with easel() as proof:
        for at, (way, html) in enumerate(pages.items()):
            await proof.resize("phone" if at % 3 == list(THEMES).index(theme) else "tablet")
            await proof.show_html(html, theme)
            await proof.open_folds()
            faults |= dict.fromkeys(await axe_faults(proof.tab, axe), way)
        await proof.tab.evaluate("document.querySelector('main').append(document.createElement('button'))")
        assert await axe_faults(proof.tab, axe), "axe misses a button with no name"
    assert not faults, report(faults)


@pytest.mark.parametrize(
    ("size", "text"), [("tablet", 14), ("tablet", 24), ("portrait", 24), ("phone", 21), ((512, 384), 16)]
)
async def test_every_turn_fits_at_other_text_sizes_and_zoomed(size, text):
    """A tablet that is zoomed to 200% lays its page out at half its size."""
    faults = {}
    async with easel() as proof:
        await proof.resize(size)
        await proof.tab.evaluate(f"document.documentElement.style.fontSize = '{100 * text / 16}%'")
        for turn, make in TURNS.items():
            await proof.show(Hands(make()).page)
            faults |= dict.fromkeys(await proof.faults(), turn)
    assert not faults, report(faults)


@pytest.mark.parametrize("size", SIZES)
async def test_an_alert_in_the_status_can_be_read_beside_the_fullest_bar(monkeypatch, size):
    monkeypatch.setenv("LANGUAGE", "de")
    page, alert = Hands(TURNS["build"]()).page, "Maximiliane oder Bo können das Spiel beenden"
    page.bar = [
        Key("redo", t("Redo"), nothing, icon="redo-2"),
        Key("hint", t("Hint"), nothing, icon="lightbulb"),
        *page.bar,
    ]
    page.status = [Span(alert, "accent"), " · Ende bei 14 Städten · Stapel 12"]
    async with easel() as proof:
        await proof.resize(size)
        await proof.show(page)
        hidden, words = await proof.sight()
        assert alert in words["frame"] and not [fault for fault in hidden if "in the frame" in fault]
        assert await proof.faults() == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("p { font-size: 11px }", "small text"),
        ("button { min-height: 0; height: 30px }", "small key"),
        ("p + p { margin-top: -36px }", "overlap"),
        ("p { overflow: hidden; height: 6px }", "cut off"),
        ("p { width: 2000px }", "scrolls sideways"),
    ],
)
async def test_the_proofreader_finds_what_it_looks_for(style, fault):
    async with easel() as proof:
        await proof.show(Page("Title", [b.Paragraph("One"), b.Paragraph("Two"), b.Keys([Key("key", "Key", nothing)])]))
        assert await proof.faults() == []
        await proof.tab.add_style_tag(content=style)
        assert any(found.startswith(fault) for found in await proof.faults())
