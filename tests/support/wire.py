"""A page with no browser, on a real WebSocket, and a host in the test's own process."""

import asyncio
import json
import re
import time
from base64 import b64decode, b64encode
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from html import unescape
from itertools import count

import aiohttp
from aiohttp import web

from companion.tablet.gate import Gate
from companion.tablet.serving import listen, secret_links

PATIENCE = 30
RETRY_SECONDS = 0.03
_KEY = re.compile(r'<button[^>]* data-id="([^"]*)"([^>]*)>')
_WHOLE_SCENE = {"html", "palette", "language", "deep", "unsaved"}
"""Only the answer to a hello has all of these."""


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class LocalHost:
    """As `browser.Server`, but a test can patch the app behind it."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0

    async def start(self):
        listener, links = listen("127.0.0.1", self.port), secret_links(self.folder, renew=False)
        self.port = listener.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.play, self.watch = f"{self.origin}/{links.play}/", f"{self.origin}/{links.watch}/"
        self._runner = web.AppRunner(Gate(self.folder, links, self.origin).application(), shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        return self

    async def stop(self):
        await self._runner.cleanup()


@dataclass
class Browser:
    """What all tabs of one device share."""

    screen: str
    languages: tuple[str, ...] = ("en",)
    own_settings: str = ""


class Tab:
    """It keeps and says what `page.js` and `link.js` do. `on_news` is called with each message."""

    def __init__(self, session, browser):
        self.session, self.browser = session, browser
        self.link, self.place, self.scene, self.heard = "", "", {}, []
        self.on_news = lambda news: None
        self.is_live = self.is_ended = False
        """Whether the veil is up, and whether the host has said that the link no longer works."""
        self.connections = self._whole_scenes = 0
        self._task = self._socket = None
        self._changed = asyncio.Event()

    # The link

    async def open(self, link):
        await self.close()
        self.place = self.place if link == self.link else ""
        self.link, self.scene, self.is_ended = link, {}, False
        self._task = asyncio.create_task(self._stay_connected())
        await self.until(lambda: self.is_live, "the first page")
        return self

    async def reload(self):
        await self.open(self.link)

    async def close(self):
        if task := self._task:
            self._task = None
            if self._socket:
                await self._socket.close()
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def _stay_connected(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                await self._listen()
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(aiohttp.ClientError, ConnectionError):
                self.is_ended = await status_of(self.session, self.link) == 404
                self._changed.set()

    async def _listen(self):
        try:
            async with await connect(self.session, self.link) as self._socket:
                self.connections += 1
                await self._hello()
                async for message in self._socket:
                    if message.type == aiohttp.WSMsgType.TEXT:
                        self._hear(json.loads(message.data))
        finally:
            self.is_live = False
            self._changed.set()

    async def _hello(self):
        browser = self.browser
        about = {"screen": browser.screen, "own_settings": browser.own_settings, "place": self.place}
        await self.order("Hello", browser={"languages": browser.languages}, **about)

    def _hear(self, news):
        self.scene |= news
        self.place = news.get("place") or self.place
        self.browser.own_settings = news.get("own_settings") or self.browser.own_settings
        self.is_live |= "palette" in news
        self._whole_scenes += news.keys() >= _WHOLE_SCENE
        self.heard.append(news)
        self.on_news(news)
        self._changed.set()

    # Looking

    @property
    def html(self):
        return self.scene.get("html", "")

    @property
    def text(self):
        return text_of(self.html)

    @property
    def game(self):
        """The key of the game that is open."""
        return json.loads(self.scene.get("place", "{}")).get("game", "")

    @property
    def keys(self):
        """The ids of the keys that are not dimmed."""
        return [unescape(id) for id, rest in _KEY.findall(self.html) if not re.search(r" disabled\b", rest)]

    def has(self, id):
        return id in self.keys

    @property
    def downloaded(self):
        return b64decode(self.scene["download"]["data"])

    async def until(self, condition, what=""):
        """Waits without a word to the host, so that what comes has come by itself."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self._task and self._task.done():
                self._task.result()
            assert time.monotonic() < deadline, f"waited in vain for {what} at {self.place} on\n{self.text}"
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), 0.1)

    async def shows(self, text):
        await self.until(lambda: self.is_live and text in self.text, repr(text))

    # Acting

    async def order(self, type, **details):
        await self._socket.send_json({"type": type, **details})

    async def catch_up(self):
        """Waits until all orders so far are carried out. Some get no answer, but a hello always does."""
        before = self._whole_scenes
        await self._hello()
        await self.until(lambda: self._whole_scenes > before, "an answer")

    async def tap(self, *ids):
        for id in ids:
            await self.until(lambda id=id: self.is_live and id in self.keys, f"the key {id}")
            await self.order("Tapped", id=id)
            await self.catch_up()

    async def pick(self, data):
        await self.order("Picked", data=b64encode(data).decode())
        await self.catch_up()

    async def go_home(self):
        while self.scene["deep"]:
            await self.tap(*(["back"] if "back" in self.keys else ["menu", "home"]))

    def move_keys(self):
        """Gives the keys that enter a move with one tap."""
        return [id for id in self.keys if re.fullmatch(r"confirm|pass|(draw|scrap):[\d:]+", id)]


async def connect(session, link):
    return await session.ws_connect(f"{link}ws/", origin=link.rsplit("/", 2)[0], max_msg_size=0)


async def status_of(session, link):
    async with session.head(link) as answer:
        return answer.status


class Devices:
    """The tablets and phones of one test."""

    def __init__(self, session):
        self.session, self.tabs, self._ids = session, [], count(1)

    def tab(self, browser=None, languages=("en",)):
        """Gives an empty tab of this browser, or of a new one."""
        self.tabs.append(Tab(self.session, browser or Browser(f"screen-{next(self._ids)}", languages)))
        return self.tabs[-1]

    async def open(self, link, **more):
        return await self.tab(**more).open(link)


@asynccontextmanager
async def devices():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True)) as session:
        made = Devices(session)
        try:
            yield made
        finally:
            await asyncio.gather(*(tab.close() for tab in made.tabs))


@asynccontextmanager
async def local_host(folder):
    host = await LocalHost(folder).start()
    try:
        yield host
    finally:
        await host.stop()
