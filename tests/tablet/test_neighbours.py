"""One seat's error, slow search, language or flood of messages touches no other seat."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import suppress
from itertools import count
from threading import Event

import aiohttp
import pytest

from companion.advice.bots.expert import ExpertPlayer
from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.tablet import gate
from companion.tablet.connection import Connection
from companion.ui.driver import Driver
from companion.ui.home.settings import SettingsSheet
from companion.ui.kit.search import Search
from companion.web.app import PageApp
from tests.support.browser import HELLO, Server
from tests.support.games import new_game
from tests.support.room import seat_link, table_of
from tests.support.waiting import until
from tests.support.wire import PATIENCE, Browser, connect, devices, local_host

SMALL_BUFFER = 4096
TOUR = (
    "menu",
    "rules",
    "back",
    "player:Ada",
    "back",
    "menu",
    "log",
    "back",
    "menu",
    "settings",
    "back",
    "sums",
    "back",
)


class Table:
    """A game with a tablet, and with the phones of those who are asked for."""

    def __init__(self, host, room, count=3, options=None):
        self.host, self.room, self.folder = host, room, Folder.at(host.folder)
        self.key = self.folder.create(new_game(count=count), Notes(options=options or Options())).key
        self.players, self.phones, self._screens = self.game.setup.players, {}, 0

    @property
    def game(self):
        return self.folder.open(self.key).game

    def link(self, name):
        return seat_link(self.folder, self.host.origin, self.key, name)

    async def screen(self):
        self._screens += 1
        table_of(self.folder, self.key, id := f"{self.key}-{self._screens}")
        return await self.room.open(self.host.play, browser=Browser(id))

    async def sit_down(self, *names):
        self.tablet = await self.screen()
        self.phones = {name: await self.room.open(self.link(name)) for name in names}
        return self

    async def play_on(self, but=()):
        """The tablet enters the first auction and its draw, and the phones have to follow."""
        await self.tablet.tap("confirm", "confirm")
        assert [type(move) for move in self.game.moves] == [m.Win, m.Draw]
        for tab in (self.tablet, *self.phones.values()):
            if tab not in but:
                await tab.shows("Bo opens an auction")


@pytest.fixture
async def lay(tmp_path, monkeypatch):
    """Gives the way to lay a table at a running host."""
    # These fingers tap sooner after another screen's move than a person's could.
    monkeypatch.setattr(Driver, "settling", 0)
    async with local_host(tmp_path) as host, devices() as room:
        yield lambda **more: Table(host, room, **more)


@pytest.fixture
def release(lay):
    """Ends a job that a test has held up, even if the test fails."""
    yield (event := Event())
    event.set()


def fail(*_):
    raise RuntimeError("made to fail")


def is_untouched(tab):
    return tab.is_live and tab.connections == 1 and "went wrong" not in json.dumps(tab.heard)


# Errors


async def test_a_key_that_raises_is_reported_to_its_own_seat_alone(lay, monkeypatch):
    table, other = await lay().sit_down("Ada", "Bo"), await lay().sit_down("Ada")
    monkeypatch.setattr(SettingsSheet, "opened", fail)
    await (phone := table.phones["Ada"]).tap("menu", "settings")
    assert "Something went wrong" in phone.text
    await table.play_on(but=[phone])
    await other.play_on()
    await phone.reload()
    await phone.shows("Bo opens an auction")
    assert all(map(is_untouched, (table.tablet, table.phones["Bo"], other.tablet, other.phones["Ada"])))


@pytest.mark.parametrize("job", ["hear", "tick"])
async def test_an_app_that_breaks_down_is_replaced_and_the_other_seats_go_on(lay, monkeypatch, capsys, job):
    table, other = await lay().sit_down("Ada", "Cy"), await lay().sit_down("Ada")
    phone, usual, faults = table.phones["Cy"], getattr(PageApp, job), [fail]

    def once_for_cy(app, *order):
        (faults.pop() if faults and app.shell.seat.player == "Cy" else usual)(app, *order)

    monkeypatch.setattr(PageApp, job, once_for_cy)
    await phone.order("Back")
    await asyncio.gather(table.play_on(), other.play_on())
    assert phone.connections == 2 and "made to fail" in capsys.readouterr().err
    assert all(map(is_untouched, (table.tablet, table.phones["Ada"], other.tablet, other.phones["Ada"])))


# Slow work


@pytest.mark.parametrize("job", ["tap", "search"])
async def test_a_job_that_does_not_end_holds_up_no_other_seat(lay, release, monkeypatch, job):
    table, other = await lay().sit_down("Ada", "Cy"), await lay().sit_down("Ada", "Bo", "Cy")
    phone, is_held = table.phones["Cy"], Event()

    def endless():
        is_held.set()
        release.wait()
        yield None

    if job == "tap":
        monkeypatch.setattr(SettingsSheet, "opened", lambda _: next(endless()))
    else:
        search = Search(endless(), at_once=False)
        monkeypatch.setattr(SettingsSheet, "search", lambda _: search)
    await phone.tap("menu")
    await phone.order("Tapped", id="settings")
    await until(is_held.is_set)
    await phone.order("Back")
    await other.play_on()
    await table.play_on(but=[phone])
    assert (await table.room.open(table.link("Bo"))).game == table.key
    assert "Bo opens an auction" not in phone.text
    release.set()
    await phone.shows("Bo opens an auction")
    assert phone.connections == 1


async def test_a_slow_computer_thinks_once_and_moves_once_for_seven_seats(lay, release, monkeypatch):
    thoughts, thinkers, usual = [], set(), ExpertPlayer.think

    def think(bot):
        thoughts.append(bot.due.kind)
        while not release.wait(0.002):
            yield
        return (yield from usual(bot))

    def advance(driver, usual=Driver.advance):
        if driver.shell.keeper.computers.is_thinking:
            thinkers.add(driver)
        return usual(driver)

    monkeypatch.setattr(ExpertPlayer, "think", think)
    monkeypatch.setattr(Driver, "advance", advance)
    table = lay(count=6, options=Options(bots={"Bo": "expert"}))
    await table.sit_down(*(name for name in table.players if name != "Bo"))
    seats = [table.tablet, await table.screen(), *table.phones.values()]
    await table.phones["Ada"].tap("confirm")
    await until(lambda: len(thinkers) == len(seats) == 7)
    revision = table.folder.open(table.key).history.revision
    release.set()
    for tab in seats:
        await tab.until(lambda tab=tab: "Cy" in tab.scene["announcement"] and "Thinking" not in tab.text, "Cy's turn")
        await tab.catch_up()
    assert [move.player for move in table.game.moves] == ["Ada", "Bo"]
    assert thoughts == ["bid"] and table.folder.open(table.key).history.revision == revision + 1
    assert all(map(is_untouched, seats))


# Languages and themes


async def tour(table, host, language):
    """Gives each page that a phone in this language gets on a round of the screens."""
    name = {"en": "Ada", "de": "Bo", "zh": "Cy"}[language]
    phone, pages = (
        await table.room.open(table.link(name).replace(table.host.origin, host.origin), languages=(language,)),
        [],
    )
    for id in TOUR:
        await phone.tap(id)
        pages.append({part: phone.scene[part] for part in ("language", "html", "heading", "announcement")})
    await phone.close()
    return pages


@pytest.mark.slow
async def test_seats_in_three_languages_get_the_pages_that_each_gets_alone(lay):
    table, languages = lay(), ("en", "de", "zh")
    at_once = await asyncio.gather(*(tour(table, table.host, language) for language in languages))
    for language, pages, word in zip(languages, at_once, ("Settings", "Einstellungen", "设置"), strict=True):
        # In a process of its own, where no cache has met another language.
        with Server(table.host.folder) as alone:
            assert pages == await tour(table, alone, language)
        assert {page["language"] for page in pages} == {language}
        assert pages[TOUR.index("settings")]["heading"] == word and word in pages[0]["html"]


@pytest.mark.parametrize(
    ("key", "part", "chosen"), [("language:de", "language", "de"), ("theme:light", "theme", "light")]
)
async def test_a_table_screens_language_and_theme_reach_no_other_seat(lay, key, part, chosen):
    table, other = await lay().sit_down("Ada"), await lay().sit_down("Ada")
    others = [await table.screen(), table.phones["Ada"], other.tablet, other.phones["Ada"]]
    others.append(await table.room.open(table.host.watch))
    before = table.tablet.scene[part]
    await table.tablet.tap("menu", "settings", key)
    for tab in (*others, table.tablet):
        await tab.catch_up()
        await tab.reload()
    others.append(await other.screen())
    assert table.tablet.scene[part] == chosen != before
    assert {news[part] for tab in others for news in tab.heard if part in news} == {before}


# Floods and limits


async def answer_every_tap(table):
    for _ in range(5):
        await table.tablet.tap("menu")
        assert table.tablet.scene["heading"] == "Menu"
        await table.tablet.tap("back")
    await table.play_on()


async def test_a_flood_from_one_phone_leaves_every_other_tap_answered(lay):
    table, other = await lay().sit_down("Ada"), await lay().sit_down("Ada")
    phone, sent = await table.room.open(table.link("Cy")), count()

    async def flood():
        while True:
            for _ in range(50):
                await phone.order("Tapped", id=("menu", "back")[next(sent) % 2])
            await asyncio.sleep(0.01)

    flooding = asyncio.create_task(flood())
    try:
        await phone.until(lambda: len(phone.heard) > 20, "answers to the flood")
        await asyncio.gather(answer_every_tap(table), answer_every_tap(other))
        assert not flooding.done() and next(sent) > 2 * len(phone.heard), "the flood had been worked off"
    finally:
        flooding.cancel()
    assert all(map(is_untouched, (table.tablet, table.phones["Ada"], other.tablet, other.phones["Ada"])))


def deaf_phone(host, link):
    """Gives a socket that has asked for many pages. A client library would read them whether it is told to or not."""
    deaf, hello = socket.socket(), json.dumps(HELLO).encode()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BUFFER)
    deaf.connect(("127.0.0.1", host.port))
    lines = (
        f"GET {link.removeprefix(host.origin)}ws/ HTTP/1.1",
        f"Host: 127.0.0.1:{host.port}",
        f"Origin: {host.origin}",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
    )
    deaf.sendall("\r\n".join((*lines, "", "")).encode())
    assert deaf.recv(12).endswith(b"101")
    # Text frames, with a mask that changes nothing.
    deaf.sendall((bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello) * 200)
    return deaf


@pytest.fixture
def stuck(monkeypatch):
    """The players whose news cannot be sent. Sending takes no turn of the loop unless the buffers are full."""
    players, usual = set(), Connection.send_news

    async def send_news(connection):
        if connection.ticket.seat.player == "Cy":
            # It spares the test megabytes of pages.
            with suppress(OSError, AttributeError):
                connection.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SMALL_BUFFER)
        players.add(connection.ticket.seat.player)
        await usual(connection)
        players.discard(connection.ticket.seat.player)

    monkeypatch.setattr(Connection, "send_news", send_news)
    # Or the host would end the silent phone's connection in the middle of a slow run.
    monkeypatch.setattr(gate, "HEARTBEAT_SECONDS", 600)
    return players


async def test_a_phone_that_never_reads_leaves_every_other_tap_answered(lay, stuck):
    table, other = await lay().sit_down("Ada"), await lay().sit_down("Ada")
    with await asyncio.to_thread(deaf_phone, table.host, table.link("Cy")):
        await until(lambda: "Cy" in stuck)
        await asyncio.gather(answer_every_tap(table), answer_every_tap(other))
        assert "Cy" in stuck
    assert all(map(is_untouched, (table.tablet, table.phones["Ada"], other.tablet, other.phones["Ada"])))


async def test_a_phone_that_never_reads_does_not_keep_the_host_from_stopping(lay, stuck):
    table = await lay().sit_down("Ada")
    with await asyncio.to_thread(deaf_phone, table.host, table.link("Cy")):
        await until(lambda: "Cy" in stuck)
        stopping = asyncio.create_task(table.host.stop())
        has_stopped, _ = await asyncio.wait([stopping], timeout=PATIENCE)
    await stopping
    await table.host.start()
    assert has_stopped
    await table.phones["Ada"].until(lambda: table.phones["Ada"].connections == 2, "the host")


async def test_three_tables_of_six_get_in_and_no_player_has_more_than_two_connections(lay):
    tables = [lay(count=6) for _ in range(3)]
    for table in tables:
        await table.sit_down(*table.players)
    for table in tables:
        await table.room.open(table.link("Ada"))
        with pytest.raises(aiohttp.WSServerHandshakeError) as caught:
            await connect(table.room.session, table.link("Ada"))
        assert caught.value.status == 503
    await asyncio.gather(*(table.play_on() for table in tables))
    assert Counter(phone.game for table in tables for phone in table.phones.values()) == {t.key: 6 for t in tables}
    assert all(map(is_untouched, tables[0].room.tabs))
