"""The taps of the last two rounds at one table, alone and under a busy host."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from time import perf_counter

from benchmarks.host_first_screen import be_screen
from benchmarks.host_load import NEIGHBOURS, Load, neighbour
from benchmarks.releases import SCREEN
from benchmarks.sockets import TABLET, Screen, connected
from benchmarks.tablet import PAUSE, evening, rehearse, tap_times
from benchmarks.timing import p95, spread
from companion.saves.folder import Folder
from tests.support.browser import Server, browser, visit
from tests.support.room import table_of

EVENINGS = 3
"""Of each kind. They take turns, and all taps are pooled."""
SOCKET_EVENINGS = 1
PAINT, FIRST_PAINT = "tap to paint", "tap to its first paint, before any search has ended"
ANSWER, PHONES = "order to news on a raw socket", "a move's order to the news of the last of six phones"


async def in_chromium(server, key, points, load, *, is_whole):
    async with browser() as context, AsyncExitStack() as stack:
        await be_screen(context, SCREEN)
        page = await visit(context, server.play)
        if load:
            await stack.enter_async_context(load.running())
            await stack.enter_async_context(load.checked())
        (times,) = await tap_times([page], points, to_the_end=is_whole)
        return {PAINT: times, FIRST_PAINT: await page.evaluate("taps.map((tap) => tap.first)")}


async def on_a_socket(server, key, points, load, *, is_whole):
    store, answers, moves = Folder.at(server.folder).store(key), [], []
    async with connected(server.play, Screen, TABLET, screen=SCREEN) as screen, AsyncExitStack() as stack:
        if load:
            await stack.enter_async_context(load.running())
            await stack.enter_async_context(load.checked())
        await asyncio.sleep(2)
        for id in points:
            await screen.until(lambda id=id: screen.has(id))
            stamp = store.stamp()
            sent, answered = await screen.tap(id)
            answers.append(answered - sent)
            await asyncio.sleep(PAUSE)
            if load and store.stamp() != stamp:
                # The next move waits for a late phone, whose news could otherwise be taken for that move's.
                for phone in load.phones[key]:
                    await phone.until(lambda phone=phone, sent=sent: phone.heard[-1] > sent)
                moves.append(max(phone.news_between(sent, perf_counter())[0] for phone in load.phones[key]) - sent)
        assert not is_whole or "ecided by" in screen.html, "the game did not end"
    return {ANSWER: answers} | ({PHONES: moves} if load else {})


def one_evening(path, tapper, points, *, is_busy, is_whole):
    """Gives the times by their names, and what the load was."""
    folder = Folder.at(path)
    table_of(folder, key := folder.create(evening()[1]).key, SCREEN)
    with Server(path) as server:
        load = Load(server, key) if is_busy else None
        times = asyncio.run(tapper(server, key, points, load, is_whole=is_whole))
    assert not (path / "reports").exists(), "the app reported a fault"
    return times, load and load.report


def measure(root, *, evenings=EVENINGS, socket_evenings=SOCKET_EVENINGS, taps=None):
    """A trial can make fewer `taps` than all."""
    points = asyncio.run(rehearse(root))[:taps]
    # They are rehearsed in an event loop of their own, and so before any other runs.
    for seed in NEIGHBOURS:
        neighbour(seed)
    alone, busy = defaultdict(list), defaultdict(list)
    for number, tapper in enumerate([in_chromium] * evenings + [on_a_socket] * socket_evenings, 1):
        for is_busy, pooled in ((False, alone), (True, busy)):
            path = root / f"evening {number} {'busy' if is_busy else 'alone'}"
            times, report = one_evening(path, tapper, points, is_busy=is_busy, is_whole=taps is None)
            for name, seconds in times.items():
                pooled[name] += seconds
            if report:
                yield f"the load on evening {number}: {report}"
    for name, seconds in busy.items():
        if name in alone:
            yield f"{name}: {p95(seconds) / p95(alone[name]):.2f}x at the 95th percentile"
            yield f"  alone: {spread(alone[name])}"
            yield f"  busy: {spread(seconds)}"
        else:
            yield f"{name}, busy: {spread(seconds)}"
