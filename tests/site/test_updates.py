"""The offline site's cache, and its way from one version to the next."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.record.records import write_record
from companion.site.building import SERVICE_WORKER, service_worker
from tests.site.steps import files_of, publish, shelved, tap
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, shows, visit, web_host
from tests.support.games import moment, whole_game, whole_outpost

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

UPDATE = """navigator.serviceWorker.ready.then((found) => found.update()).then(({ installing, waiting }) => new Promise((done) => {
  if (!installing) done(waiting ? "installed" : "redundant");
  else installing.onstatechange = () => done(installing.state);
}))"""


async def test_a_cache_that_was_deleted_is_filled_again(site, tmp_path):
    count = "caches.keys().then(async ([name]) => (name ? (await (await caches.open(name)).keys()).length : 0))"
    with web_host(site) as address:
        async with browser(tmp_path / "profile") as context:
            files = await (page := await visit(context, address)).evaluate(count)
            await page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
            await page.reload()
            while await page.evaluate(count) < files:
                await asyncio.wait_for(shows(page, "New game"), 90)
    async with browser(tmp_path / "profile", offline=True) as context:
        await shows(await visit(context, address), "New game")


async def test_an_update_installs_whole_or_not_at_all_and_only_once_the_app_is_closed(site, tmp_path):
    files = files_of(site)
    page_file = {"index.html": files["index.html"].replace(b"<html", b'<html id="new"')}
    changes = page_file | {"page.css": files["page.css"] + b"/* New */"}
    with web_host(folder := shutil.copytree(site, tmp_path / "site")) as address:
        async with browser(tmp_path / "profile") as context:
            await tap(page := await visit(context, address), "practice", then="Round 1")
            await asyncio.sleep(1.1)  # The host tells the time of a file to the second.
            publish(folder, page_file)
            (folder / SERVICE_WORKER).write_bytes(service_worker(files | changes))
            assert await page.evaluate(UPDATE) == "redundant"
            await asyncio.sleep(1.1)
            publish(folder, changes)
            assert await page.evaluate(UPDATE) == "installed"
            await page.reload()
            await shows(page, "Round 1")
            assert await page.locator("html#new").count() == 0
    async with browser(tmp_path / "profile") as context:
        await shows(page := await visit(context, address), "Round 1")
        assert await page.locator("html#new").count() == 1


def build_release(commit, folder):
    """Builds that commit's site from the repository's history, and gives its folder."""
    archive = subprocess.run(["git", "archive", commit], capture_output=True, cwd=Path(__file__).parents[2])
    if archive.returncode:
        pytest.skip(f"this copy's history lacks the commit {commit}")
    (source := folder / "source").mkdir()
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=source, check=True)
    subprocess.run(
        [sys.executable, "-m", "companion", "site", folder / "site"], cwd=source, check=True, capture_output=True
    )
    return folder / "site"


async def import_into_release(page, game, folder):
    """Opens the game in an earlier release, starting from its home screen."""
    (record := folder / "game.pgr").write_text(write_record(game), "utf-8")
    await page.get_by_text("Practice game").wait_for(timeout=120_000)
    await page.wait_for_function("() => veil.hidden")
    await page.keyboard.type("gi", delay=500)
    await page.get_by_text("Choose a file").wait_for()
    await page.set_input_files("#file", record)
    await page.get_by_text("Menu").wait_for()


async def press_slowly(page, *keys):
    for key in keys:
        await page.keyboard.press(key, delay=500)


async def replace_site(page, host, site):
    shutil.rmtree(host)
    shutil.copytree(site, host, copy_function=shutil.copy)
    assert await page.evaluate(UPDATE) == "installed"


def moves_by_board(folder):
    return {game.setup.board: game.moves for game in (folder.open(key).game for key in folder.games())}


async def test_games_that_release_0_2_stored_are_there_after_the_update(site, tmp_path):
    games = {board: whole_game(board).until(40) for board in ("usa", "korea")}
    with web_host(host := build_release("72476d5", tmp_path)) as address:
        async with browser(tmp_path / "profile") as context:
            await (page := await context.new_page()).goto(address)
            for game in games.values():
                await import_into_release(page, game, tmp_path)
                await press_slowly(page, "Escape", "h")
            await replace_site(page, host, site)
    async with browser(tmp_path / "profile", offline=True) as context:
        await shows(page := await visit(context, address), "Round")
        assert moves_by_board(await shelved(page)) == {board: game.moves for board, game in games.items()}


async def fill_release_0_3(page, games, folder):
    """Stores the games, a deck and a theme, plays a move in the last game, and leaves its menu open."""
    for game in games[:-1]:
        await import_into_release(page, game, folder)
        await press_slowly(page, "Escape", "h")
    for id in ("settings", "theme:light", "back", "box", "new-deck"):
        await page.tap(f'[data-id="{id}"]')
        await asyncio.sleep(0.5)
    await page.fill("#field", "Attic")
    await press_slowly(page, "Enter", "Escape", "Escape")
    await import_into_release(page, games[-1], folder)
    await press_slowly(page, "Enter", "Escape")


async def test_release_0_3_updates_to_this_one_with_its_games_box_and_settings(site, tmp_path):
    games = [whole_game("usa"), whole_outpost().until(30), whole_game("korea").until(40), moment(whole_game(), "run")]
    with web_host(host := build_release("e74ea39", tmp_path)) as address:
        async with browser(tmp_path / "profile") as context:
            await (page := await context.new_page()).goto(address)
            await fill_release_0_3(page, games, tmp_path)
            stored = moves_by_board(await shelved(page))
            assert len(stored) == len(games) and len(stored["germany"]) > len(games[-1].moves)
            assert "route" in await page.evaluate("sessionStorage.place")
            await replace_site(page, host, site)
            # Leaving the page lets the new version take over, and the tab keeps the old one's place.
            for _ in range(20):
                await page.goto("about:blank")
                await asyncio.sleep(1)
                await page.goto(address)
                if await page.locator("#app").count():
                    break
            await shows(page, "Catch up")
            assert await page.evaluate("caches.keys().then((names) => names.length)") == 1
    async with browser(tmp_path / "profile", offline=True) as context:
        page = await visit(context, address)
        assert await page.get_attribute("html", "data-theme") == "light"
        for key in (await shelved(page)).games():
            await tap(page, "menu", "home", "games", f"game:{key}", then="Menu")
        await tap(page, "menu", "home", "box", then="Attic")
        assert moves_by_board(await shelved(page)) == stored
