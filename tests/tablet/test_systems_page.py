"""The page's modules on a bare page in Chromium, with mocks of what other browsers are documented to do."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from companion.tablet.page import page_files
from tests.support.browser import CHROMIUM, NO_BROWSER, browser
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

BARE_PAGE = """<!DOCTYPE html><html lang="en"><meta charset="utf-8">
<div id="app"><button id="key">Key</button><input id="file" type="file"></div>
<div id="veil" hidden><p></p><progress hidden></progress><button hidden>OK</button></div>
<script type="module">
  for (const name of ["files", "keepsakes", "link", "sounds", "veil"]) window[name] = await import(`./${name}.js`);
  window.isReady = true;
</script>"""

# WebKit's SpeechSynthesis::speak. Escape is no gesture, and a refused call fires no event.
IOS_SPEECH = """
window.spoken = [];
let isRestricted = true;
speechSynthesis.speak = (utterance) => {
  if (window.event?.isTrusted && window.event.key !== "Escape") isRestricted = false;
  if (isRestricted) return;
  spoken.push([utterance.text, utterance.volume]);
  utterance.dispatchEvent(new Event("end"));
};"""

# Audio starts only once it has been asked for in a gesture. Until then, `resume` leaves its promise open.
IOS_AUDIO = """
window.chimes = 0;
window.AudioContext = class extends AudioContext {
  #isAllowed = false;
  #waiting = [];
  state = "suspended";
  resume() {
    window.audio = this;
    const resumed = new Promise((done) => this.#waiting.push(done));
    this.#isAllowed ||= Boolean(window.event?.isTrusted && window.event.type === "click");
    if (this.#isAllowed) {
      this.state = "running";
      for (const done of this.#waiting.splice(0)) done();
    }
    return resumed;
  }
};
OscillatorNode.prototype.start = () => chimes++;
OscillatorNode.prototype.stop = () => {};"""

# `canShare` agrees to any file, and `share` then refuses those that the browser does not know.
SHARING = """(known) => {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (window.failure) throw new DOMException("", failure);
    if (!new RegExp(known).test(`${file.name} ${file.type}`)) throw new DOMException("", "NotAllowedError");
    shared.push([file.name, await file.text()]);
  };
}"""
CHROME_KNOWS = r"\.txt text/plain$|\.png image/png$"
NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.canShare;"
HOME_SCREEN = "navigator.standalone = true;"
DOWNLOADS = "window.downloads = []; HTMLAnchorElement.prototype.click = function () { downloads.push(this.download); };"
EXPORT = "files.download({ name: 'game.pgr', data: btoa('board: usa') })"
POSTER = """keepsakes.prepare({ poster: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' })"""

CHROME = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
ANDROID_TABLET = f"Mozilla/5.0 (X11; Linux x86_64) {CHROME}"
WINDOWS = f"Mozilla/5.0 (Windows NT 10.0; Win64; x64) {CHROME}"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"


class Host:
    """Serves the bare page, and answers each order on its socket with a screen."""

    def __init__(self):
        self.version, self.status, self.sockets = "1", 200, []
        self.app = web.Application()
        self.app.router.add_get("/", self.page)
        self.app.router.add_get("/ws/", self.socket)
        self.app.router.add_get(r"/{name:\w+\.js}", self.script)

    async def page(self, _):
        return web.Response(
            text=BARE_PAGE, content_type="text/html", status=self.status, headers={"ETag": self.version}
        )

    async def script(self, request):
        return web.FileResponse(page_files()[request.match_info["name"]])

    async def socket(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        self.sockets.append(socket)
        async for message in socket:
            await socket.send_str("ping" if message.data == "ping" else "screen")
        return socket


@asynccontextmanager
async def bare_page(*mocks, host=None, **more):
    async with TestServer((host or Host()).app) as server, browser(**more) as context:
        page = await context.new_page()
        await page.add_init_script("\n".join([DOWNLOADS, *mocks]))
        await page.goto(str(server.make_url("/")))
        await page.wait_for_function("() => window.isReady")
        yield page


async def tap(page, script):
    """Runs the script inside a real tap."""
    await page.evaluate(f"void (key.onclick = () => {script})")
    await page.tap("#key")


async def message(page):
    await page.locator("#veil").wait_for()
    return await page.locator("#veil p").text_content()


async def test_ios_reads_aloud_after_one_tap():
    async with bare_page(IOS_SPEECH) as page:
        await page.evaluate("void (onkeydown = sounds.allow)")
        await page.keyboard.press("Escape")
        await page.evaluate("sounds.say('Too soon')")
        for _ in range(2):
            await tap(page, "sounds.allow()")
        await page.evaluate("sounds.say('Ada pays 5')")
        assert await page.evaluate("spoken") == [["", 0], ["Ada pays 5", 1]]


async def test_a_browser_without_sound_goes_on():
    async with bare_page("delete window.speechSynthesis; delete window.AudioContext;") as page:
        await page.evaluate("async () => { sounds.allow(); sounds.say('Ada pays 5'); await sounds.chime(); }")


async def test_the_chime_sounds_after_sleep_but_never_late():
    async with bare_page(IOS_AUDIO) as page:
        await page.evaluate("void sounds.chime()")
        await asyncio.sleep(1.1)
        await tap(page, "sounds.allow()")
        assert await page.evaluate("chimes") == 0
        await page.evaluate("audio.state = 'interrupted'; sounds.chime()")
        assert await page.evaluate("chimes") == 1


CONNECT = """async () => {
  await link.prepare();
  link.connect({ opened: () => link.send("hello"), hear() { veil.lift(); sounds.chime(); } });
}"""


async def test_the_chime_sounds_after_a_reconnection_with_no_tap():
    async with bare_page(IOS_AUDIO, host=(host := Host())) as page:
        await tap(page, "sounds.allow()")
        await page.evaluate(CONNECT)
        await page.wait_for_function("() => chimes === 1")
        host.status = 503
        await host.sockets[0].close()
        assert "connection is lost" in await message(page)
        host.status = 200
        await page.wait_for_function("() => chimes === 2")
        assert len(host.sockets) == 2 and await page.locator("#veil").is_hidden()


async def test_a_renewed_link_is_named_and_an_updated_host_reloads_the_page():
    async with bare_page(IOS_AUDIO, host=(host := Host())) as page:
        await page.evaluate(CONNECT)
        await until(lambda: host.sockets)
        host.status = 404
        await host.sockets[0].close()
        await page.get_by_text("Scan the new code").wait_for()
        async with page.expect_navigation():
            host.status, host.version = 200, "2"
        assert len(host.sockets) == 1


@pytest.mark.parametrize(
    ("agent", "known", "name"),
    [(ANDROID_TABLET, CHROME_KNOWS, "game.pgr.txt"), (WINDOWS, CHROME_KNOWS, "game.pgr.txt"), (IPAD, "", "game.pgr")],
    ids=["android-tablet", "windows", "ipad"],
)
async def test_a_file_is_shared_in_a_form_that_the_browser_takes(agent, known, name):
    async with bare_page(user_agent=agent) as page:
        await page.evaluate(SHARING, known)
        await page.evaluate(EXPORT)
        await tap(page, "files.share()")
        await page.wait_for_function("() => shared.length")
        assert await page.evaluate("shared") == [[name, "board: usa"]]


async def test_a_failure_to_share_is_told_but_a_change_of_mind_is_not():
    async with bare_page() as page:
        await page.evaluate(SHARING, CHROME_KNOWS)
        await page.evaluate(f"{EXPORT}; {POSTER}; window.failure = 'AbortError'")
        await tap(page, "files.share()")
        assert await page.locator("#veil").is_hidden()
        await page.evaluate("failure = 'NotAllowedError'")
        for deed in ("files.share()", "keepsakes.sharePicture()"):
            await tap(page, deed)
            assert "It is in your downloads" in await message(page)
            await page.keyboard.press("Enter")
            assert await page.locator("#veil").is_hidden() and await page.evaluate("document.activeElement === key")
        assert await page.evaluate("downloads") == ["game.pgr", "power-grid.png"]


async def test_a_home_screen_app_shares_in_place_of_a_download():
    async with bare_page(HOME_SCREEN, user_agent=IPAD) as page:
        await page.evaluate(SHARING, "")
        await page.evaluate(EXPORT)
        await tap(page, "files.share()")
        await page.wait_for_function("() => shared.length")
        await page.evaluate("window.failure = 'DataError'")
        await tap(page, "files.share()")
        assert "has not been saved" in await message(page) and await page.evaluate("downloads") == []


@pytest.mark.parametrize(("locale", "words"), [("en", "in Safari"), ("de", "in Safari zu öffnen"), ("zh", "在 Safari")])
async def test_a_home_screen_app_without_web_share_says_where_to_save(locale, words):
    async with bare_page(HOME_SCREEN, NO_SHARING, user_agent=IPAD, locale=locale) as page:
        assert await page.evaluate("[files.canDownload(), files.canShare()]") == [False, False]
        for deed in (EXPORT, f"({POSTER}, keepsakes.sharePicture())"):
            await tap(page, deed)
            assert words in await message(page)
            await page.tap("#veil button")
        assert await page.evaluate("downloads") == []
