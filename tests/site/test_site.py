"""The app inside a browser, with no computer behind it."""

import gzip
import json
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.record.records import Notes, read_record, write_record
from companion.site.building import build_site
from tests.site.steps import publish, shelved, tap, upload
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, finger, shows, visit, web_host
from tests.support.entering import by_result, enter_game
from tests.support.games import played, whole_game
from tests.support.last_game import last_game
from tests.support.setting_up import set_up
from tests.support.waiting import until
from tests.support.webkit import DRIVER, NO_WEBKIT, Mouse, webkit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]


async def test_a_whole_game_by_touch_with_no_network_and_the_same_result_after_a_restart(site, tmp_path):
    async with browser(tmp_path / "profile") as context:
        with web_host(site) as address:
            page = await visit(context, address)
        await context.set_offline(True)
        async with finger(page, tmp_path / "twin") as user:
            await set_up(user, (game := by_result(played("germany", count=2))).setup)
            await enter_game(user, game)
            moves = user.game.moves
        await shows(page, "ecided by")
        assert all(url.startswith((address, "blob:", "data:")) for url in page.requested)
    async with browser(tmp_path / "profile", offline=True) as context:
        await shows(page := await visit(context, address), "ecided by")
        assert last_game(await shelved(page)).game.moves == moves


WATCH_FILES = """(() => {
  const link = URL.createObjectURL;
  URL.createObjectURL = (file) => (file.text().then((text) => (window.exported = text)), link(file));
  // The test browser answers a download with a bar of its own, which moves the page.
  HTMLAnchorElement.prototype.click = () => {};
  file.addEventListener("click", (event) => (event.preventDefault(), (window.insideTap = navigator.userActivation.isActive)));
})()"""


@pytest.mark.skipif(not DRIVER, reason=NO_WEBKIT)
async def test_webkit_plays_a_whole_game_with_no_host_exports_and_imports(site, tmp_path):
    (record := tmp_path / "usa.pgr").write_text(write_record(whole_game("usa").until(40)), "utf-8")
    with webkit() as page:
        with web_host(site) as address:
            await page.visit(address)
        await page.visit(address)
        await page.evaluate(WATCH_FILES)
        async with finger(page, tmp_path / "twin", kind=Mouse) as user:
            await set_up(user, (game := by_result(played("germany", count=2))).setup)
            await enter_game(user, game)
            assert "ecided by" in await page.evaluate("painted")
            await user.tap("menu", "export")
            exported = await until(lambda: page.driver.execute_script("return window.exported"))
            assert read_record(exported).game.moves == user.game.moves
            await user.tap("menu", "home", "games", "import")
        assert await until(lambda: page.driver.execute_script("return window.insideTap"))
        page.driver.find_element("id", "file").send_keys(str(record))
        await until(lambda: page.driver.execute_script("return !document.querySelector('[data-id=import]')"))
        assert {cover.header("board") for _, cover in (await shelved(page)).covers()} == {"germany", "usa"}


# Safari 18 on an iPad crashes on wasm-gc, whose instructions start with 0xFB. Pyodide uses them only in small modules.
CRASH_ON_WASM_GC = b"""
const check = (code) => code.byteLength < 2000 && new Uint8Array(code).includes(0xfb) && postMessage(["stopped", "wasm-gc"]);
const compile = WebAssembly.compile;
WebAssembly.compile = (code) => (check(code), compile(code));
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, [code]) => (check(code), new Module(code)) });
"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"


@pytest.mark.parametrize("touch_points", [5, 0], ids=["ipad", "mac"])
async def test_an_ipad_that_says_it_is_a_mac_is_spared_wasm_gc(site, tmp_path, touch_points):
    """Only its touch points tell it from a Mac, which shows that the mock does see wasm-gc."""
    worker = b'import "./safari.js";\n' + (site / "worker.js").read_bytes()
    publish(folder := shutil.copytree(site, tmp_path / "site"), {"safari.js": CRASH_ON_WASM_GC, "worker.js": worker})
    identity = {"platform": {"value": "MacIntel"}, "maxTouchPoints": {"value": touch_points}}
    with web_host(folder) as address:
        async with browser(user_agent=MAC) as context:
            await context.add_init_script(f"Object.defineProperties(navigator, {json.dumps(identity)})")
            await (page := await context.new_page()).goto(address)
            if touch_points:
                await shows(page, "New game")
                await tap(page, "practice", then="Round 1")
            else:
                await page.get_by_text("wasm-gc").wait_for(timeout=90_000)


async def test_a_play_is_logged_at_noon_in_the_browsers_time_zone(site, tmp_path):
    (record := tmp_path / "game.pgr").write_text(write_record(whole_game(), Notes(date="2026-12-25")), "utf-8")
    with web_host(site) as address:
        async with browser(timezone_id="Pacific/Auckland") as context:
            await context.add_init_script("window.open = (link) => (window.opened = link)")
            await upload(page := await visit(context, address), record, "ecided by")
            await tap(page, "log-play")
            play = json.loads(parse_qs(urlsplit(await page.evaluate("opened")).query)["data"][0])
    assert play["playDate"] == "2026-12-24 23:00:00"


async def test_the_side_screens_find_their_libraries(site, tmp_path):
    """A module that the build has left out would show only here, as a report of a fault."""
    (record := tmp_path / "game.pgr").write_text(write_record(whole_game()), "utf-8")
    (misspelt := tmp_path / "misspelt.pgr").write_text(record.read_text("utf-8").replace("Fulda", "Fulder"), "utf-8")
    with web_host(site) as address:
        async with browser() as context:
            await upload(page := await visit(context, address), record, "ecided by")
            async with page.expect_download() as picture:
                await tap(page, "poster")
            assert (await (await picture.value).path()).read_bytes().startswith(b"\x89PNG")
            await tap(page, "review", then="mattered")
            await tap(page, "back", "sums", "back", "menu", "rules", "search", then="Ask")
            await page.fill("[data-field]", "bidding again after dropping out")
            await shows(page, "May I bid again")
            await tap(page, "back", "back", "menu", "home")
            await upload(page, misspelt, "The nearest is Fulda")
            await tap(page, "notice", "menu", "home", "games")
            await tap(page, "statistics", "back", "back", "settings", "language:zh", then="设置")
            await shelved(page)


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
    assert "Mozilla Public License" in text and text.count("Permission is hereby granted") >= 5
    assert [name for name in ("htpy-", "markupsafe-", "segno-", "Lucide", "Natural Earth") if name not in text] == []


def test_the_download_is_small_and_has_nothing_for_a_terminal(site):
    assert sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir()) <= 6.7e6
    index = json.loads(gzip.decompress((site / "library.bin").read_bytes()).partition(b"\n")[0])
    assert [name for name, _ in index if name.startswith(("textual", "rich", "companion/terminal"))] == []
