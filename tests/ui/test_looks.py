"""Layout, themes, snapshots, and a monkey."""

import os
import re
import string
from itertools import combinations, product
from random import Random

import pytest

from companion.components.tables import BOARDS
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.ui.app import Companion
from companion.ui.kit.ink import PALETTES, contrast, style
from companion.ui.kit.text import Span, cells, width, wrap
from tests.support.catalogues import SOURCE
from tests.support.games import moment, random_game, whole_game, whole_outpost
from tests.support.user import PORTRAIT, TABLET, TERMINAL, at_the_app
from tests.ui.test_group import light


@pytest.mark.parametrize("board", BOARDS)
async def test_every_city_in_play_can_be_read_and_tapped(tmp_path, board):
    async with at_the_app(tmp_path, game := moment(whole_game(board, count=6), "build")) as user:
        labels = {city: user.target(f"city:{city}") for city in game.position.rules.network.links}
        for city, label in labels.items():
            assert label.shown == label.region and city in "".join(user.frame.rows[label.region.y].letters)
        assert not any(a.region.overlaps(b.region) for a, b in combinations(labels.values(), 2))


@pytest.mark.parametrize("theme", PALETTES)
def test_every_ink_keeps_its_own_colour_on_the_papers_that_carry_text(theme):
    """`style` turns an ink black or white where it would be hard to read, and its meaning is then lost."""
    palette = PALETTES[theme]
    for paper, ink in product(("ground", "panel", "key2"), ("text", "muted", "accent", "good", "bad")):
        assert contrast(palette[ink], palette[paper]) >= 4.5, (ink, paper)


def test_an_ink_that_is_too_faint_turns_black_or_white():
    assert style("dark", "accent", "yellow").color.name == "#000000"
    assert style("light", "text", "black").color.name == "#ffffff"


async def test_no_color_is_respected(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_the_app(tmp_path, whole_game()) as user:
        surface = user.app.surface
        colours = {
            c.get_truecolor()
            for strip in surface.render_lines(surface.size.region)
            for s in strip
            if s.style
            for c in (s.style.color, s.style.bgcolor)
        }
        assert len(colours) > 2 and all(red == green == blue for red, green, blue in colours)


@pytest.mark.parametrize(
    "text", ["Kraftwerksmarktauffüllung ist lang", "电厂，原料（时期）阶段。 ok", "e\u0301 👩‍🚀 a b"]
)
@pytest.mark.parametrize("size", [2, 5, 9])
def test_wrapping_loses_nothing(text, size):
    lines = wrap([Span(text)], size)
    assert max(map(width, lines)) <= size
    assert cells("".join(span.text for line in lines for span in line).replace(" ", "")) == cells(text.replace(" ", ""))


@pytest.mark.parametrize("size", [TERMINAL, TABLET], ids=["terminal", "tablet"])
@pytest.mark.parametrize("kind", ["home", "choose", "buy", "build", "run", "over", "outpost"])
def test_snapshot(snap_compare, tmp_path, kind, size):
    game = moment(whole_outpost(), "arrange", 9) if kind == "outpost" else whole_game(count=6)
    game = game if kind in ("home", "over", "outpost") else moment(game, kind)
    folder = Folder.at(tmp_path)
    assert snap_compare(Companion(folder, None if kind == "home" else folder.create(game)), terminal_size=size)


SCENES = [
    (None, TERMINAL, "en"),
    (None, TABLET, "de"),
    (None, PORTRAIT, "zh"),
    (("korea", "recharged", None, 6), TERMINAL, "de"),
    (("china", "classic", None, 4), TABLET, "zh"),
    (("usa", "recharged", "trust", 2), PORTRAIT, "en"),
    (("germany", "classic", None, 5), (46, 48), "en"),
    (("germany", "classic", None, 3), (30, 10), "en"),
    (("japan", "recharged", None, 4), TABLET, "de"),
    (("australia", "classic", None, 5), PORTRAIT, "zh"),
    ("outpost", TERMINAL, "zh"),
    ("outpost", TABLET, "de"),
    ("light", PORTRAIT, "de"),
]


def monkeys_game(kind, random, seed):
    if kind is None:
        return None
    if kind == "light":
        return light("india", money=True)
    game = whole_outpost(4) if kind == "outpost" else whole_game(*kind)
    return random_game(game.until(cut := random.randrange(len(game.entries))), seed, cut + 5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", len(SCENES)))))
async def test_a_monkey_crashes_nothing(tmp_path, monkeypatch, seed):
    """`at_the_app` fails the test if the app has written an error report."""
    monkeypatch.chdir(tmp_path)
    random, (kind, size, language) = Random(seed), SCENES[seed % len(SCENES)]
    game = monkeys_game(kind, random, seed)
    served, visited = size[1] > 40, set()
    async with at_the_app(
        tmp_path, game, Options(secret=seed % 2 == 1, advice="warnings", coach=True), size, served=served
    ) as user:
        user.app.shell.change_settings(language=language)
        for _ in range(500):
            visited.add(type(user.sheet))
            targets = [
                each
                for each in user.frame.targets
                if each.id not in ("quit", "home") and not each.id.startswith("language")
            ]
            if served:
                assert all(
                    t.region.height >= 3 and t.region.width >= 6 for t in targets if t.pane not in ("map", "more")
                ), user.screen
            assert all(width("".join(row.letters)) == size[0] for row in user.frame.rows)
            # Keys are drawn by family, so that long lists do not crowd out the rest.
            family = random.choice(sorted({each.id.partition(":")[0] for each in targets}))
            if random.random() < 0.15:
                await user.press(
                    random.choice([*string.digits, *"abco[<é", "enter", "tab", "down", "left", "backspace", "pagedown"])
                )
            else:
                user.app.pressed(random.choice([each for each in targets if each.id.partition(":")[0] == family]))
                await user.settle()
    assert len(visited) > 5


def test_only_its_presenter_asks_whether_a_game_is_outpost():
    own = ("outpost/", "ui/presenters/outpost/")
    files = (file for file in SOURCE.rglob("*.py") if not file.relative_to(SOURCE).as_posix().startswith(own))
    assert [
        file.name
        for file in files
        if re.search(r"Colony|OutpostSetup|== OUTPOST|== .outpost.", file.read_text("utf-8"))
    ] == []
