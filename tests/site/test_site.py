"""The app inside a browser, with no computer behind it."""

import asyncio
import re
import shutil
from contextlib import suppress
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
from companion.site.building import SERVICE_WORKER, service_worker
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, finger, forget, shows, until, visit, web_host
from tests.support.entering import by_result, enter_game, set_up
from tests.support.games import NAMES, played, whole_game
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


async def test_a_backup_comes_from_a_computer_and_goes_back(site, tmp_path):
    Folder.at(tmp_path / "computer").create(game := whole_game(), Notes("星期五"))
    (backup := tmp_path / "backup.zip").write_bytes(make_backup(Folder.at(tmp_path / "computer")))
    with web_host(site) as address:
        async with browser() as context:
            await upload(page := await visit(context, address), "gr", backup, "星期五")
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
