"""The app inside a browser, with no computer behind it."""

import asyncio
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
import pytest
from playwright.async_api import Error as PlaywrightError

from companion.components.tables import shipped
from companion.light.tally import LightSetup
from companion.record.records import Notes, read_record, write_record
from companion.rules.assemble import start
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.site.building import SERVICE_WORKER, build_site, service_worker
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, cell_size, finger, forget, shows, visit, web_host
from tests.support.entering import by_result, enter_game, set_up
from tests.support.games import NAMES, played, whole_game
from tests.support.waiting import until
from tests.support.webkit import DRIVER, NO_WEBKIT, Mouse, webkit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

SHELF = """new Promise((done) => {
  indexedDB.open(`powergrid ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    database.transaction("files").objectStore("files").getAll().onsuccess = ({ target: { result } }) => {
      database.close();
      done(result.filter(({ data }) => data).map(({ name, data }) => [name, new TextDecoder().decode(data)]));
    };
  };
})"""

# A transaction lasts for as long as it goes on asking, and every other writer waits for it.
BLOCK_WRITES = """new Promise((done) => {
  window.isBlocking = true;
  indexedDB.open(`powergrid ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("files", "readwrite").objectStore("files");
    const ask = () => isBlocking && (store.count().onsuccess = () => (done(), ask()));
    ask();
  };
})"""


async def shelved(page):
    """The data folder, as the browser's durable storage has it."""
    storage = Memory()
    for name, text in await page.evaluate(SHELF):
        storage.write(name, text.encode())
    return Folder(storage)


def rounds(count):
    game = by_result(played("germany", count=2))
    return game.until(next(at for at, entry in enumerate(game.entries) if entry.before.round > count))


async def keys(page, letters, then):
    await forget(page)
    for letter in letters:
        await page.keyboard.press(letter)
    await shows(page, then)


async def upload(page, letters, file, then):
    """From the home screen."""
    await keys(page, letters, "Choose a file")
    await page.set_input_files("#file", file)
    await shows(page, then)


async def test_two_rounds_with_no_server_and_the_same_position_offline(site, tmp_path):
    async with browser(tmp_path / "profile") as context:
        with web_host(site) as address:
            page = await visit(context, address)
        async with finger(page, tmp_path / "twin") as user:
            await set_up(user, (game := rounds(2)).setup)
            await enter_game(user, game)
            moves = user.game.moves
        assert all(url.startswith((address, "blob:")) for url in page.requested)
    async with browser(tmp_path / "profile", offline=True) as context:
        page = await visit(context, address)
        await shows(page, "Round 3")
        assert (await shelved(page)).resume().game.moves == moves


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
    """In a light game, Enter ends a round, so the round that is shown counts the moves."""
    random, profile, shown = Random(seed), tmp_path / "profile", [1]
    game = start(LightSetup(board="germany", figures=shipped("germany"), players=NAMES[:2], regions=()))
    (record := tmp_path / "light.pgr").write_text(write_record(game), "utf-8")
    with web_host(site) as address:
        async with browser(profile) as context:
            await upload(await visit(context, address), "gi", record, "Round 1")
    for _ in range(25):
        with suppress(PlaywrightError):
            async with browser(profile) as context:
                await context.expose_function(
                    "saw", lambda text: shown.extend(map(int, re.findall(r"Round (\d+) ·", text)))
                )
                page = await visit(context, address)
                assert (await shelved(page)).resume().game.position.round >= max(shown)
                await page.evaluate("void (onpaint = () => { saw(painted); painted = ''; })")
                playing = asyncio.create_task(play_on_and_on(page))
                await asyncio.sleep(random.uniform(0.2, 0.8))
                kill(profile)
                playing.cancel()
    async with browser(profile) as context:
        assert (await shelved(await visit(context, address))).resume().game.position.round >= max(shown) > 50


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


async def test_an_old_browser_is_told_before_the_download(site):
    with web_host(site) as address:
        async with browser() as context:
            await context.add_init_script("delete window.DecompressionStream")
            page, requested = await context.new_page(), []
            context.on("request", lambda request: requested.append(request.url))
            await page.goto(address)
            await page.get_by_text("It needs Safari 16.4").wait_for()
            assert not [url for url in requested if "pyodide" in url]


def test_two_builds_are_the_same_and_carry_their_notices(site, tmp_path):
    build_site(tmp_path)
    assert [file.name for file in site.iterdir() if file.read_bytes() != (tmp_path / file.name).read_bytes()] == []
    text = (site / "NOTICES.txt").read_text("utf-8")
    assert "Mozilla Public License" in text and text.count("Permission is hereby granted") >= 7
    assert b"iPad|iPhone" in (site / "pyodide.asm.mjs").read_bytes()


async def test_games_that_release_0_2_stored_are_there_after_the_update(site, tmp_path):
    """That release's site is built from the repository's history."""
    old, host = tmp_path / "old", tmp_path / "site"
    old.mkdir()
    archive = subprocess.run(["git", "archive", "72476d5"], capture_output=True, cwd=Path(__file__).parents[2])
    if archive.returncode:
        pytest.skip("this copy lacks the repository's history")
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=old, check=True)
    subprocess.run([sys.executable, "-m", "companion", "site", host], cwd=old, check=True, capture_output=True)
    games = {board: whole_game(board).until(40) for board in ("usa", "korea")}
    with web_host(host) as address:
        async with browser(tmp_path / "profile") as context:
            await (page := await context.new_page()).goto(address)
            for board, game in games.items():
                (record := tmp_path / f"{board}.pgr").write_text(write_record(game), "utf-8")
                await page.get_by_text("Practice game").wait_for(timeout=120_000)
                await page.wait_for_function("() => veil.hidden")
                await page.keyboard.type("gi", delay=500)
                await page.get_by_text("Choose a file").wait_for()
                await page.set_input_files("#file", record)
                await page.get_by_text("Catch up").wait_for()
                for key in ("Escape", "h"):
                    await page.keyboard.press(key, delay=500)
            shutil.copytree(site, host, dirs_exist_ok=True, copy_function=shutil.copy)
            assert await page.evaluate(UPDATE) == "installed"
    async with browser(tmp_path / "profile", offline=True) as context:
        await shows(page := await visit(context, address), "Korea")
        folder = await shelved(page)
        kept = sorted((game.setup.board, game.moves) for game in (folder.open(key).game for key in folder.games()))
        assert kept == [("korea", games["korea"].moves), ("usa", games["usa"].moves)]


async def test_a_second_tab_takes_over_and_the_first_stops(site):
    with web_host(site) as address:
        async with browser() as context:
            first = await visit(context, address)
            await keys(first, "p", "Round 1")
            second = await visit(context, address)
            await shows(second, "Round 1")
            await first.get_by_text("open in another tab").wait_for()
            before = (await shelved(second)).resume().game.moves
            await first.keyboard.press("Enter")
            await keys(second, "?", "Rules")
            assert (await shelved(second)).resume().game.moves == before


async def test_a_move_is_not_shown_while_its_write_is_kept_waiting(site):
    with web_host(site) as address:
        async with browser() as context:
            await keys(page := await visit(context, address), "p", "Round 1")
            await asyncio.sleep(1)
            await page.evaluate(BLOCK_WRITES)
            await forget(page)
            await page.keyboard.press("Enter")
            await asyncio.sleep(1)
            assert not await page.evaluate("painted")
            await page.evaluate("isBlocking = false")
            await page.wait_for_function("() => painted")
            assert (await shelved(page)).resume().game.moves


async def test_a_full_storage_is_named_and_the_move_saved_later(site):
    with web_host(site) as address:
        async with browser() as context:
            page = await visit(context, address)
            await shows(page, "This browser may clear")
            await keys(page, "p", "Round 1")
            await page.evaluate("""() => {
              self.put = IDBObjectStore.prototype.put;
              IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
            }""")
            await keys(page, ["Enter"], "Not saved")
            await page.evaluate("void (IDBObjectStore.prototype.put = self.put)")
            for _ in range(100):
                if moves := (await shelved(page)).resume().game.moves:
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
            await keys(page, "p", "Round 1")
            await page.evaluate(FULL, ["database"])
            await keys(page, ["Enter"], "Not saved")
            assert not (await shelved(page)).resume().game.moves
            await page.reload()
            await shows(page, "Round 1")
            assert (await shelved(page)).resume().game.moves


async def test_with_no_room_anywhere_every_screen_says_so_and_a_second_tab_asks(site):
    with web_host(site) as address:
        async with browser() as context:
            page = await visit(context, address)
            await keys(page, "p", "Round 1")
            await page.evaluate(FULL, ["database", "small"])
            await keys(page, ["Enter"], "Not saved")
            await keys(page, "r", "Rule on a move")
            assert "Not saved" in await page.evaluate("document.body.textContent")
            second = await context.new_page()
            await second.goto(address)
            await second.get_by_text("Another tab has moves").wait_for()
            await page.bring_to_front()
            across, down, columns, _ = await cell_size(page)
            async with page.expect_download() as download:
                await page.touchscreen.tap((columns - 6) * across, 1.5 * down)
            restore_backup(rescued := Folder(Memory()), (await (await download.value).path()).read_bytes())
            assert rescued.resume().game.moves


async def test_with_the_sites_data_blocked_the_app_runs_and_says_so(site):
    with web_host(site) as address:
        async with browser() as context:
            await context.add_init_script(BLOCKED)
            await shows(page := await visit(context, address), "blocks the site's data")
            await keys(page, "p", "Round 1")


async def test_a_backup_comes_from_a_computer_and_goes_back(site, tmp_path):
    Folder.at(tmp_path / "computer").create(game := whole_game(), Notes("星期五"))
    (backup := tmp_path / "backup.zip").write_bytes(make_backup(Folder.at(tmp_path / "computer")))
    with web_host(site) as address:
        async with browser() as context:
            await upload(page := await visit(context, address), "gi", backup, "星期五")
            async with page.expect_download() as download:
                await page.keyboard.press("b")
            restore_backup(Folder.at(tmp_path / "other"), (await (await download.value).path()).read_bytes())
    assert Folder.at(tmp_path / "other").resume().game.moves == game.moves


def publish(folder, title, *, whole):
    """Another version. If it is not `whole`, one file on the host is still the old one."""
    files = {file.name: file.read_bytes() for file in folder.iterdir() if file.name != SERVICE_WORKER}
    files["index.html"] = re.sub(b"<title>.*<", b"<title>%s<" % title.encode(), files["index.html"])
    files["table.css"] += f"/* {title} */".encode()
    for name in ("index.html", "table.css") if whole else ("index.html",):
        (folder / name).write_bytes(files[name])
    (folder / SERVICE_WORKER).write_bytes(service_worker(files))


UPDATE = """navigator.serviceWorker.ready.then((found) => found.update()).then(({ installing, waiting }) => new Promise((done) => {
  if (!installing) done(waiting ? "installed" : "redundant");
  else installing.onstatechange = () => done(installing.state);
}))"""


async def test_an_update_installs_whole_or_not_at_all_and_only_once_the_app_is_closed(site, tmp_path):
    with web_host(folder := shutil.copytree(site, tmp_path / "site")) as address:
        async with browser(tmp_path / "profile") as context:
            await keys(page := await visit(context, address), "p", "Round 1")
            await asyncio.sleep(1.1)  # The host tells the time of a file to the second.
            publish(folder, "Half", whole=False)
            assert await page.evaluate(UPDATE) == "redundant"
            await asyncio.sleep(1.1)
            publish(folder, "New", whole=True)
            assert await page.evaluate(UPDATE) == "installed"
            await page.reload()
            await shows(page, "Round 1")
            assert await page.title() == "Power Grid companion"
    async with browser(tmp_path / "profile") as context:
        await shows(page := await visit(context, address), "Round 1")
        assert await page.title() == "New"


WATCH_FILES = """(() => {
  const link = URL.createObjectURL;
  URL.createObjectURL = (file) => (file.text().then((text) => (window.exported = text)), link(file));
  // The test browser answers a download with a bar of its own, which moves the page.
  HTMLAnchorElement.prototype.click = () => {};
  file.addEventListener("click", (event) => (event.preventDefault(), (window.insideTap = navigator.userActivation.isActive)));
})()"""


@pytest.mark.skipif(not DRIVER, reason=NO_WEBKIT)
async def test_webkit_plays_a_round_exports_and_imports(site, tmp_path):
    (record := tmp_path / "usa.pgr").write_text(write_record(whole_game("usa")), "utf-8")
    with web_host(site) as address, webkit() as page:
        await page.visit(address)
        await page.evaluate(WATCH_FILES)
        async with finger(page, tmp_path / "twin", kind=Mouse) as user:
            await set_up(user, (game := rounds(1)).setup)
            await enter_game(user, game)
            await user.tap("menu", "export")
            exported = await until(lambda: page.driver.execute_script("return window.exported"))
            assert read_record(exported).game.moves == user.game.moves
            await user.tap("home", "games", "import", "pick")
        assert await until(lambda: page.driver.execute_script("return window.insideTap"))
        page.driver.find_element("id", "file").send_keys(str(record))
        await until(lambda: page.driver.execute_script("return painted.includes('Game over')"))
