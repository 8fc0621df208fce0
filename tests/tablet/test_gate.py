"""Who gets in, against a real server on loopback. These need no browser."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import psutil
import pytest

from companion.engine import moves as m
from companion.saves.folder import Folder
from companion.tablet.gate import MOST_SEATS, MOST_WATCHERS
from tests.support.browser import HELLO, Server
from tests.support.games import new_game
from tests.support.last_game import last_game
from tests.support.room import seat_link, table_of
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    Folder.at(tmp_path).create(new_game())
    with Server(tmp_path) as running:
        yield running


def files(server):
    return {path: path.read_bytes() for path in server.folder.rglob("*") if path.is_file()}


@asynccontextmanager
async def connect(link, origin):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{link}ws/", origin=origin) as socket,
    ):
        await socket.send_json(HELLO)
        yield socket


async def listen(socket):
    """A client that reads answers pings."""
    async for _ in socket:
        pass


async def read(socket, *texts):
    """Until one of the texts has been painted, and gives that one."""
    seen = ""
    async with asyncio.timeout(60):
        while not (found := [text for text in texts if text in seen]):
            seen += await socket.receive_str()
    return found[0]


async def press(socket, *keys):
    for key in keys:
        await socket.send_json({"type": "Struck", "key": key})


async def test_without_the_secret_there_is_no_page_socket_or_download(server):
    before = files(server)
    async with aiohttp.ClientSession() as session:
        for link in (f"{server.origin}/", f"{server.origin}/wrong/", f"{server.play[:-2]}/", f"{server.origin}/ü/"):
            for name in ("", "page.js", "ws/", "download/abc"):
                async with session.get(link + name, headers={"Origin": server.origin}) as answer:
                    assert answer.status == 404
        for name, status in (("", 200), ("manifest.json", 200), ("..%2Fgate.py", 404), ("download/abc", 404)):
            async with session.get(server.play + name) as answer:
                assert answer.status == status
    assert files(server) == before


async def test_a_browser_can_keep_the_pages_files_and_is_asked_only_for_the_page(server):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        page = await session.get(server.play)
        names = re.findall(r'"(\w+/\w+\.(?:js|css))"', await page.text())
        assert page.headers["Cache-Control"] == "no-cache" and len(names) > 10
        for name in names:
            file = await session.get(server.play + name)
            assert "immutable" in file.headers["Cache-Control"] and "@import" not in await file.text()
        assert (await session.get(server.play, headers={"If-None-Match": page.headers["ETag"]})).status == 304


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid"])
async def test_a_foreign_origin_gets_no_socket(server, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError) as caught:
        async with connect(server.play, origin):
            pass
    assert caught.value.status == 403


async def test_the_link_survives_a_restart_until_it_is_renewed(server):
    old = server.play
    server.stop()
    assert server.start().play == old
    server.stop()
    assert server.start("--renew").play != old
    async with aiohttp.ClientSession() as session, session.get(old) as answer:
        assert answer.status == 404


async def test_a_view_only_seat_follows_and_changes_nothing(server):
    async with connect(server.watch, server.origin) as socket:
        await read(socket, "Ada opens an auction")
        last_game(Folder.at(server.folder)).play(m.Win("Ada", 4, 4))
        await read(socket, "then turn over the top card")
        before = files(server)
        await socket.send_str("not json")
        await socket.send_str("[" * 5000)
        await socket.send_json({"type": "Hello", "browser": {"text_size": "huge"}})
        await press(socket, "enter", *"urcltax", "enter", "?")
        await read(socket, "Bidding goes clockwise")
    assert files(server) == before


async def test_two_screens_moving_at_once_lose_nothing(server):
    async with connect(server.play, server.origin) as one, connect(server.play, server.origin) as other:
        await asyncio.gather(read(one, "Ada opens an auction"), read(other, "Ada opens an auction"))
        await asyncio.gather(press(one, "b", "enter"), press(other, "c", "enter"))
        await asyncio.gather(
            *(read(socket, "then turn over the top card", "Bo opens an auction") for socket in (one, other))
        )
        first, *rest = last_game(Folder.at(server.folder)).game.moves
        # On a slow machine the later screen may have caught up first; its Enter then confirms the draw.
        assert first in (m.Win("Ada", 4, 4), m.Win("Ada", 5, 5)) and rest in ([], [m.Draw(13)])


async def test_connections_are_capped(server):
    async with AsyncExitStack() as stack:
        for _ in range(MOST_WATCHERS):
            socket = await stack.enter_async_context(connect(server.watch, server.origin))
            stack.callback(asyncio.create_task(listen(socket)).cancel)
        with pytest.raises(aiohttp.WSServerHandshakeError) as caught:
            await stack.enter_async_context(connect(server.watch, server.origin))
        assert caught.value.status == 503
        await read(await stack.enter_async_context(connect(server.play, server.origin)), "Ada opens an auction")


async def test_a_browser_that_falls_silent_is_let_go(server):
    async with connect(server.play, server.origin) as socket:
        await read(socket, "Ada opens an auction")
        host = psutil.Process(server.process.pid)
        count = host.num_fds()
        assert host.children() == []
        # A client that is not reading answers no ping.
        await until(lambda: host.num_fds() < count, seconds=60)


async def test_dead_sockets_make_way_for_the_players(server):
    async with AsyncExitStack() as stack:
        for _ in range(MOST_SEATS):
            await stack.enter_async_context(connect(server.play, server.origin))
        assert await read(await stack.enter_async_context(connect(server.play, server.origin)), "Ada opens an auction")


async def test_a_players_link_opens_one_table_until_it_is_renewed(server):
    folder = Folder.at(server.folder)
    (key,), other = folder.games(), folder.create(new_game("usa"))
    link = seat_link(folder, server.origin, key, "Bo")
    async with aiohttp.ClientSession() as session:
        async with session.ws_connect(f"{link}ws/", origin=server.origin) as socket:
            await socket.send_json(
                HELLO | {"place": json.dumps({"game": other.key, "table": table_of(folder, other.key)})}
            )
            assert await read(socket, key, other.key) == key
            seat_link(folder, server.origin, key, "Bo", renew=True)
            await asyncio.wait_for(listen(socket), 30)
        async with session.get(link) as answer:
            assert answer.status == 404
