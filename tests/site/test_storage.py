"""The offline site keeps every move that it has shown, or says that it cannot."""

import asyncio
import re
from contextlib import suppress
from random import Random

import psutil
import pytest
from playwright.async_api import Error as PlaywrightError

from companion.components.tables import shipped
from companion.light.tally import LightSetup
from companion.record.records import Notes, write_record
from companion.rules.assemble import start
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from tests.site.steps import shelved, strike, tap, upload
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, forget, shows, visit, web_host
from tests.support.games import NAMES, whole_game
from tests.support.last_game import last_game

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

# A transaction lasts for as long as it goes on asking, and every other writer waits for it.
BLOCK_WRITES = """new Promise((done) => {
  window.isBlocking = true;
  indexedDB.open(`powergrid ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("files", "readwrite").objectStore("files");
    const ask = () => isBlocking && (store.count().onsuccess = () => (done(), ask()));
    ask();
  };
})"""


def kill(profile):
    (main, *_) = (
        each
        for each in psutil.Process().children(recursive=True)
        if f"--user-data-dir={profile}" in " ".join(each.cmdline())
    )
    for process in (main, *main.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            process.kill()


async def play_on_and_on(page):
    while True:
        await page.keyboard.press("Enter")
        await asyncio.sleep(0.02)


@pytest.mark.parametrize("seed", range(2))
async def test_killed_25_times_no_move_that_was_shown_is_lost(site, tmp_path, seed):
    """In a light game, Enter ends a round, so the round in the title counts the moves."""
    random, profile, shown = Random(seed), tmp_path / "profile", [1]
    game = start(LightSetup(board="germany", figures=shipped("germany"), players=NAMES[:2], regions=()))
    (record := tmp_path / "light.pgr").write_text(write_record(game), "utf-8")
    with web_host(site) as address:
        async with browser(profile) as context:
            await upload(await visit(context, address), record, "Round 1")
    for _ in range(25):
        with suppress(PlaywrightError):
            async with browser(profile) as context:
                await context.expose_function(
                    "saw", lambda text: shown.extend(map(int, re.findall(r"Round (\d+) · Step \d\s*Light mode", text)))
                )
                page = await visit(context, address)
                assert last_game(await shelved(page)).game.position.round >= max(shown)
                await page.evaluate("void (onpaint = () => { saw(painted); painted = ''; })")
                playing = asyncio.create_task(play_on_and_on(page))
                await asyncio.sleep(random.uniform(0.2, 0.8))
                kill(profile)
                playing.cancel()
    async with browser(profile) as context:
        assert last_game(await shelved(await visit(context, address))).game.position.round >= max(shown) > 50


async def test_a_second_tab_takes_over_and_the_first_stops(site):
    with web_host(site) as address:
        async with browser() as context:
            first = await visit(context, address)
            await tap(first, "practice", then="Round 1")
            second = await visit(context, address)
            await shows(second, "Round 1")
            await first.get_by_text("open in another tab").wait_for()
            before = last_game(await shelved(second)).game.moves
            await first.keyboard.press("Enter")
            await strike(second, "?", "All topics")
            assert last_game(await shelved(second)).game.moves == before


async def test_a_move_is_not_shown_while_its_write_is_kept_waiting(site):
    with web_host(site) as address:
        async with browser() as context:
            await tap(page := await visit(context, address), "practice", then="Round 1")
            await asyncio.sleep(1)
            await page.evaluate(BLOCK_WRITES)
            await forget(page)
            await page.keyboard.press("Enter")
            await asyncio.sleep(1)
            assert not await page.evaluate("painted")
            await page.evaluate("isBlocking = false")
            await page.wait_for_function("() => painted")
            assert last_game(await shelved(page)).game.moves


async def test_a_full_storage_is_named_and_the_move_saved_later(site):
    with web_host(site) as address:
        async with browser() as context:
            page = await visit(context, address)
            await tap(page, "practice", then="Round 1")
            await page.evaluate("""() => {
              self.put = IDBObjectStore.prototype.put;
              IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
            }""")
            await strike(page, "Enter", "Not saved")
            await page.evaluate("void (IDBObjectStore.prototype.put = self.put)")
            for _ in range(100):
                if moves := last_game(await shelved(page)).game.moves:
                    break
                await asyncio.sleep(0.2)
            assert moves


FULL = """(stores) => {
  const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
  if (stores.includes("database")) IDBObjectStore.prototype.put = refuse;
  if (stores.includes("small")) Storage.prototype.setItem = refuse;
}"""
BLOCKED = """
const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
IDBFactory.prototype.open = refuse;
ServiceWorkerContainer.prototype.register = async () => refuse();
"""


async def test_moves_that_the_database_has_no_room_for_outlast_a_reload(site):
    with web_host(site) as address:
        async with browser() as context:
            page = await visit(context, address)
            page.on("dialog", lambda dialog: dialog.accept())
            await tap(page, "practice", then="Round 1")
            await page.evaluate(FULL, ["database"])
            await strike(page, "Enter", "Not saved")
            assert not last_game(await shelved(page)).game.moves
            await page.reload()
            await shows(page, "Round 1")
            assert last_game(await shelved(page)).game.moves


async def test_with_no_room_anywhere_every_screen_says_so_and_a_second_tab_asks(site):
    with web_host(site) as address:
        async with browser() as context:
            page = await visit(context, address)
            await tap(page, "practice", then="Round 1")
            await page.evaluate(FULL, ["database", "small"])
            await strike(page, "Enter", "Not saved")
            await tap(page, "menu", then="Referee")
            assert "Not saved" in await page.evaluate("document.body.textContent")
            second = await context.new_page()
            await second.goto(address)
            await second.get_by_text("Another tab has moves").wait_for()
            await page.bring_to_front()
            async with page.expect_download() as download:
                await tap(page, "rescue")
            restore_backup(rescued := Folder(Memory()), (await (await download.value).path()).read_bytes())
            assert last_game(rescued).game.moves


async def test_with_the_sites_data_blocked_the_app_runs_and_says_so(site):
    with web_host(site) as address:
        async with browser() as context:
            await context.add_init_script(BLOCKED)
            await shows(page := await visit(context, address), "blocks the site's data")
            await tap(page, "practice", then="Round 1")


async def test_a_backup_comes_from_a_computer_and_goes_back(site, tmp_path):
    Folder.at(tmp_path / "computer").create(game := whole_game(), Notes("星期五"))
    (backup := tmp_path / "backup.zip").write_bytes(make_backup(Folder.at(tmp_path / "computer")))
    with web_host(site) as address:
        async with browser() as context:
            await upload(page := await visit(context, address), backup, "星期五")
            async with page.expect_download() as download:
                await tap(page, "backup")
            restore_backup(Folder.at(tmp_path / "other"), (await (await download.value).path()).read_bytes())
    assert last_game(Folder.at(tmp_path / "other")).game.moves == game.moves


async def test_a_browser_that_may_clear_the_games_is_named_once_there_is_one(site, tmp_path):
    (record := tmp_path / "game.pgr").write_text(write_record(whole_game().until(5)), "utf-8")
    with web_host(site) as address:
        async with browser() as context:
            await context.add_init_script("navigator.storage.persist = async () => false")
            page = await visit(context, address)
            assert "may clear" not in await page.evaluate("painted")
            await upload(page, record, "Round 1")
            await tap(page, "menu", "home", then="may clear")
