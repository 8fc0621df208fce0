"""A real server on loopback, and a touch tablet in real Chromium."""

import asyncio
import shutil
import subprocess
import sys
import time
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.user import User, at_the_app

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
NO_BROWSER = "the tablet's browser tests need Chromium on the PATH (on Debian: apt install chromium)"


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def start(self, *more):
        command = [
            sys.executable,
            "-m",
            "companion",
            "serve",
            "--host=127.0.0.1",
            f"--port={self.port}",
            f"--data-dir={self.folder}",
            *more,
        ]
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


async def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.05)
    return result


@asynccontextmanager
async def tablet(address, width=1024, height=768, **more):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        context = await browser.new_context(
            viewport={"width": width, "height": height}, has_touch=True, is_mobile=True, **more
        )
        page = await context.new_page()
        page.requested, page.received = [], []
        page.on("request", lambda request: page.requested.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda data: page.received.append(data)))
        await page.goto(address)
        await shows(page, "")
        yield page
        await browser.close()


async def shows(page, text):
    """The terminal is a canvas, so this looks at what the page has been sent."""
    await until(lambda: any(isinstance(data, bytes) and len(data) > 500 for data in page.received))
    await until(lambda: text.encode() in b"".join(data for data in page.received if isinstance(data, bytes)))
    await page.wait_for_selector("body.-first-byte:not(.-closed)")


async def cell_size(page):
    return await page.evaluate(
        "[screenBox().width / grid.width, screenBox().height / grid.height, grid.width, grid.height]"
    )


class Finger(User):
    """Taps the real page. A twin of the app, of the same size and given the same taps, says where the targets are."""

    page = None

    async def click(self, x, y):
        across, down, *_ = await cell_size(self.page)
        before = self.sheet, self.app.shell.holds
        await super().click(x, y)
        await self.page.touchscreen.tap((x + 0.5) * across, (y + 0.5) * down)
        if before != (self.sheet, self.app.shell.holds):
            # As long as the real app takes a second tap for part of the first.
            await asyncio.sleep(type(self.app).settling + 0.25)


@asynccontextmanager
async def finger(page, twin_folder, game=None):
    size = tuple((await cell_size(page))[2:])
    async with at_the_app(twin_folder, game, size=size, kind=Finger, served=True) as user:
        user.page = page
        yield user
