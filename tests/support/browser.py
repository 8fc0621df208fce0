"""Real servers on loopback, and a touch tablet in real Chromium."""

import asyncio
import shutil
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.async_api import async_playwright

from companion.ui.page_link import Hello
from companion.ui.shell import Browser
from tests.support.user import User, at_the_app

HELLO = {"type": "Hello", "browser": {"aspect": 2, "size": [113, 42]}}

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
NO_BROWSER = "the browser tests need Chromium on the PATH (on Debian: apt install chromium)"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# Tests read everything that the page has shown. A benchmark has `taps`, and is spared that work.
LISTENER = """
window.painted = "";
window.paints = 0;
new MutationObserver((changes) => {
  const screen = document.getElementById("screen");
  if (!changes.some(({ target }) => screen?.contains(target))) return;
  if (!window.taps) painted += screen.textContent;
  paints++;
  window.onpaint?.();
}).observe(document, { childList: true, subtree: true });
"""
GRID = "(({ cell, columns, rows }) => [cell, 2 * cell, columns, rows].map(Number))(document.documentElement.dataset)"
PLACE_ON_MAP = """(id) => {
  const box = [...document.querySelectorAll("[data-tap]")].find((node) => node.dataset.tap === id).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def start(self, *more):
        options = ["--host=127.0.0.1", f"--port={self.port}", f"--data-dir={self.folder}", *more]
        command = [sys.executable, "-m", "companion", "serve", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
        links = (line.split()[-1] for line in self.process.stdout if "http://" in line)
        self.watch, self.play = next(links), next(links)
        self.origin = self.play.rsplit("/", 2)[0]
        self.port = int(self.origin.rpartition(":")[2])
        return self

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def web_host(folder, port=0):
    """Any plain host. It gives the folder's address, which is a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


@asynccontextmanager
async def browser(profile="", width=1024, height=768, arguments=(), **more):
    """With no `profile` folder, it keeps nothing."""
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            args=[*QUIET, *arguments],
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            **more,
        )
        await context.add_init_script(LISTENER)
        yield context
        await context.close()


async def visit(context, address, size=None, text_size=0):
    page = await context.new_page()
    if size:
        await page.set_viewport_size({"width": size[0], "height": size[1]})
    if text_size:
        await page.add_init_script(f"localStorage.setItem('size', {text_size})")
    page.requested, page.received = [], []
    page.on("request", lambda request: page.requested.append(request.url))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda data: page.received.append(data)))
    await page.goto(address)
    await shows(page, "")
    return page


@asynccontextmanager
async def tablet(address, width=1024, height=768, **more):
    async with browser(width=width, height=height, **more) as context:
        yield await visit(context, address)


async def shows(page, text):
    ready = "(text) => document.getElementById('veil')?.hidden && painted.includes(text)"
    await page.wait_for_function(ready, arg=text, timeout=90_000, polling=20)


async def forget(page):
    await page.evaluate("painted = ''")


async def cell_size(page):
    return await page.evaluate(GRID)


class Finger(User):
    """Taps the real page. A twin of the app, of the same size and given the same taps, says where the targets are."""

    page = None
    _settled = 0.0, None

    async def touch(self, x, y):
        await self.page.touchscreen.tap(x, y)

    async def _in_step(self, twin, target, point):
        """Waits for as long as the real app takes a second tap for part of the first, and then for its answer."""
        due, held = self._settled
        if held and (held.id == target.id or held.region.overlaps(target.region)):
            await asyncio.sleep(max(0, due - time.monotonic()))
        before, frame, paints = (self.sheet, self.app.shell.holds), self.frame, await self.page.evaluate("paints")
        await twin
        await self.touch(*point)
        deadline = time.monotonic() + 30
        while frame.rows != self.frame.rows and await self.page.evaluate("paints") == paints:
            assert time.monotonic() < deadline, f"{target.id} was not answered"
            await asyncio.sleep(0.01)
        if before != (self.sheet, self.app.shell.holds):
            self._settled = time.monotonic() + type(self.app).settling + 0.05, target

    async def click(self, x, y):
        across, down, *_ = await cell_size(self.page)
        await self._in_step(super().click(x, y), self.frame.at(x, y), ((x + 0.5) * across, (y + 0.5) * down))

    async def tap_picture(self, id):
        await self._in_step(super().tap_picture(id), self.target(id), await self.page.evaluate(PLACE_ON_MAP, id))


@asynccontextmanager
async def finger(page, twin_folder, game=None, kind=Finger, **more):
    across, down, *size = await cell_size(page)
    aspect = round(down / across, 2)
    async with at_the_app(twin_folder, game, size=tuple(size), kind=kind, served=True, aspect=aspect, **more) as user:
        user.page = page
        # The offline site's warning moves the keys of the home screen.
        if await page.evaluate("document.body.textContent.includes('may clear')"):
            await user.order(Hello(Browser(aspect=aspect, may_lose_games=True)))
        yield user
