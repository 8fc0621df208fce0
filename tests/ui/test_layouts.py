"""Every kind of turn on every kind of screen, and every board's map."""

import re
from functools import partial
from itertools import product
from math import dist

import pytest

from companion.components.tables import BOARDS
from companion.ui import pieces
from companion.ui.board.map import drafting
from companion.ui.home.settings import TEXT_SIZES
from companion.ui.kit import svg
from companion.ui.kit.page import Look, Page
from companion.ui.page_link import Hello
from companion.ui.shell import Browser
from companion.ui.table.layout import is_compact
from tests.support.games import moment, new_game, play, table, whole_game
from tests.support.proofs import CELLS, drawing_faults, out_of_reach, painted, picture_faults, watch_for_lost_letters
from tests.support.turns import TURNS
from tests.support.user import TERMINAL, at_the_app

SCREENS = ((390, 844), (844, 390), (768, 1024), (1024, 768))


def confirmation(frame):
    return next((each for each in frame.targets if each.primary or each.id in ("confirm", "stand")), None)


def faults_of(sheet, screen, cell, *, confirms):
    sheet.offsets.clear()
    frame = painted(sheet, screen, cell)
    if confirms and not ((key := confirmation(frame)) and key.shown == key.region):
        yield "the confirm key is not in view"
    if is_compact(frame) and sum(each.id.endswith(":down") for each in frame.targets) > 1:
        yield "two areas scroll"
    yield from picture_faults(frame)
    yield from (f"{id} is out of reach" for id in out_of_reach(partial(painted, sheet, screen, cell)))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "zh"])
@pytest.mark.parametrize("turn", TURNS)
async def test_every_turn_fits_every_screen(tmp_path, monkeypatch, turn, language):
    async with at_the_app(tmp_path, TURNS[turn](), served=True, aspect=2) as user:
        user.app.shell.change_settings(language=language)
        confirms, lost, faults = bool(confirmation(user.frame)), watch_for_lost_letters(monkeypatch), {}
        for screen, size in product(SCREENS, TEXT_SIZES):
            for fault in (*faults_of(user.sheet, screen, CELLS[size], confirms=confirms), *lost):
                faults.setdefault(fault, (screen, size))
            lost.clear()
    assert not faults, "\n".join(f"{fault} {where}" for fault, where in faults.items())


def test_the_proofreader_finds_what_it_looks_for(monkeypatch):
    lost, page = watch_for_lost_letters(monkeypatch), Page(8, Look(touch=True, hints=False))
    page.put(4, 0, "Essen")
    page.put(0, 0, "Kassel")
    assert {fault.split()[1] for fault in lost} == {"is", "covers"}
    drawing = svg.letters(20, 10, "38", 16) + svg.letters(28, 10, "18", 16)
    assert list(drawing_faults(drawing, 30, 20)) == ["'18' is cut off in its picture", "'38' overlaps '18'"]


@pytest.mark.parametrize("board", BOARDS)
async def test_no_label_on_a_map_overlaps_and_each_link_has_its_cost_on_its_line(tmp_path, board):
    game = moment(whole_game(board, count=6), "build")
    async with at_the_app(tmp_path, game, served=True, aspect=2) as user:
        for screen in SCREENS[2:]:
            frame = painted(user.sheet, screen, CELLS[16])
            assert not list(picture_faults(frame))
            ground = next(each for each in frame.pictures if each.zooms)
            (drawing,) = drafting(frame, ground.region, game.position.rules.figures.board, user.sheet.faces).found
            atlas, links = drawing.atlas, game.position.rules.network.links
            assert {frozenset(link) for link in atlas.curves} == {frozenset((a, b)) for a in links for b in links[a]}
            for a, b, cost in drawing.wanted.links if any(link[2] for link in drawing.wanted.links) else ():
                curve, spot = atlas.curves[a, b], atlas.costs[a, b]
                assert min(dist(spot, curve.at(step / 240)) for step in range(241)) < 1
                assert not any(plate.touches(*spot, 0) for plate in atlas.plates.values())
                assert re.search(f'x="{spot[0]:.1f}"[^>]*>{cost}<', ground.svg)


async def test_burnt_fuel_is_said_to_be_burnt(tmp_path):
    script = "set fuel 9 coal / set Ada plants 7, 8 / set Ada fuel 3 coal, 3 oil / set Ada cities Essen / set phase bureaucracy / Ada runs 7, 8"
    async with at_the_app(tmp_path, table(script), size=TERMINAL) as user:
        assert user.sees("burns 3 coal + 3 oil") and not user.sees("−3 coal")


def test_long_names_that_begin_alike_are_told_apart():
    game = table(headers="board: germany / players: Alexandrina, Alexandros, Cy / regions: west, southwest, east")
    names = {pieces.short_name(game.setup, name, size) for name in game.setup.players[:2] for size in (5, 8)}
    assert len(names) == 4 and max(map(len, names)) <= 8


async def test_fuel_that_a_market_does_not_sell_has_no_price_to_pay(tmp_path):
    game = play(new_game("korea"), "set Ada plants 11 / set phase fuel for Ada")
    async with at_the_app(tmp_path, game) as user:
        await user.tap("market:south", "uranium:1", "market:north")
        assert not user.sees("Pay ?") and not user.target("confirm").primary
        await user.tap("confirm")
        assert user.game.moves == game.moves and user.has("notice")


async def test_one_region_too_many_clears_none(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "next", "next", "next", "secret:False", "next")
        chosen = set(user.sheet.draft.regions)
        extra = min(set(user.sheet.board.regions) - chosen)
        await user.tap(f"region:{extra}")
        assert set(user.sheet.draft.regions) == {*chosen, extra} and user.sees("5 of 4 chosen")


async def test_choosing_a_text_size_stays_in_settings_and_marks_it(tmp_path):
    async with at_the_app(tmp_path, served=True) as user:
        await user.tap("settings", "size:21")
        await user.order(Hello(Browser(text_size=user.told("size"))))
        assert user.sees("✓ 21") and not user.sees("✓ 16")
