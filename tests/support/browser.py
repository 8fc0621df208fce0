"""Real servers on loopback, and a touch tablet in real Chromium."""

import asyncio
import json
import shutil
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.async_api import async_playwright

from companion.ui.driver import Driver
from companion.web.document import page_html
from tests.support.user import User, hands_at

HELLO = {"type": "Hello"}

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
NO_BROWSER = "the browser tests need Chromium on the PATH (on Debian: apt install chromium)"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# Tests read everything that the page has shown. A benchmark has `taps`, and is spared that work.
LISTENER = """
window.painted = "";
window.paints = 0;
new MutationObserver((changes) => {
  const app = document.getElementById("app");
  if (!changes.some(({ target, attributeName }) => app?.contains(target) && attributeName !== "data-counting")) return;
  if (!window.taps) painted += app.textContent;
  paints++;
  window.onpaint?.();
}).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
"""
AIM = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.disabled) return null;
  const folds = [...document.querySelectorAll("details:not([open])")].filter((fold) => fold.contains(target));
  const first = folds.length ? folds[0].querySelector("summary") : target;
  first.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = first.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  const notice = !first.contains(hit) && document.querySelector(".dismiss")?.getBoundingClientRect();
  if (notice) return { x: notice.x + notice.width / 2, y: notice.y + notice.height / 2, is_there: false };
  return first.contains(hit) ? { x, y, is_there: first === target, box: [box.left, box.top, box.right, box.bottom] } : null;
}"""
"""Gives the next point to touch on the way to a key: the key, a fold around it, or the close of a notice over it."""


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


def selector_of(id):
    return f"[data-id={json.dumps(id, ensure_ascii=False)}]"


class Finger(User):
    """Taps the real page. A twin of the app, given the same taps, knows the game and which keys there are."""

    def __init__(self, hands, page):
        super().__init__(hands)
        self.real, self._held = page, (0.0, None)

    async def touch(self, x, y):
        await self.real.touchscreen.tap(x, y)

    async def _aim(self, selector):
        deadline = time.monotonic() + 30
        while not ((aim := await self.real.evaluate(AIM, selector)) and aim["is_there"]):
            assert time.monotonic() < deadline, f"{selector} cannot be reached on\n{self.screen}"
            await (self.touch(aim["x"], aim["y"]) if aim else asyncio.sleep(0))
            await asyncio.sleep(0.02)
        return aim

    async def _answered(self, step, twin_step):
        """Takes the step on the page and in the twin. If the twin's page changes, it waits for the real one to."""
        before, paints = page_html(self.hands.look()), await self.real.evaluate("paints")
        await step
        twin_step()
        deadline, has_changed = time.monotonic() + 30, page_html(self.hands.look()) != before
        while has_changed and await self.real.evaluate("paints") == paints:
            assert time.monotonic() < deadline, f"no answer came for\n{self.screen}"
            await asyncio.sleep(0.005)

    async def tap_one(self, id):
        """Waits for as long as the app would take a tap on the same spot for the second half of a double tap."""
        self.hands.key(id)
        aim, (until, box) = await self._aim(selector_of(id)), self._held
        if box and box[0] - 2 <= aim["x"] <= box[2] + 2 and box[1] - 2 <= aim["y"] <= box[3] + 2:
            await asyncio.sleep(max(0, until - time.monotonic()))
        before = self.sheet, self.shell.holds
        await self._answered(self.touch(aim["x"], aim["y"]), partial(self.hands.tap, id))
        is_held = before != (self.sheet, self.shell.holds)
        self._held = time.monotonic() + Driver.settling + 0.03, aim["box"] if is_held else None

    async def press(self, *keys):
        for key in keys:
            await self._answered(
                self.real.keyboard.press(key.title() if len(key) > 1 else key), partial(self.hands.strike, key)
            )

    async def fill(self, field, text):
        await self._answered(self.real.fill(f'[data-field="{field}"]', text), partial(self.hands.fill, field, text))


@asynccontextmanager
async def finger(page, twin_folder, game=None, kind=Finger, **more):
    yield kind(hands_at(twin_folder, game, **more), page)
