"""The memory of a server and all its children, with a table's screen, six phones and a watcher."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from itertools import cycle, islice

import psutil

from benchmarks.releases import SCREEN
from benchmarks.sockets import TABLET, Screen, connected
from companion.saves.folder import Folder

PAUSE = 0.4
"""Seconds between taps, in which the other seats follow."""
SETTLING = 2
VISITORS = 200


async def resident(server):
    await asyncio.sleep(SETTLING)
    parent = psutil.Process(server.process.pid)
    family = [parent, *parent.children(recursive=True)]
    return f"{sum(each.memory_info().rss for each in family) / 1e6:.0f} MB in {len(family)} process(es)"


def journal(path):
    """This tree reads the earlier release's saves too."""
    folder = Folder.at(path, view_only=True)
    (key,) = folder.games()
    return folder.store(key).read().lines()


async def sizes(release, *, taps=None, visitors=VISITORS):
    """Gives each moment with the memory in use then. A trial can make fewer `taps` than all."""
    path, found = shutil.copytree(release.late, release.root / "memory"), {}
    with release.serving(path) as server:
        links = [*(f"{server.origin}/{secret}/" for secret in release.phones), server.watch]
        async with AsyncExitStack() as stack:
            screen = await stack.enter_async_context(connected(server.play, Screen, TABLET, screen=SCREEN))
            others = [await stack.enter_async_context(connected(link)) for link in links]
            found["at their first screens"] = await resident(server)

            before, saves = [len(seat.heard) for seat in others], set()
            for id in release.taps[:taps]:
                await screen.tap(id)
                await asyncio.sleep(PAUSE)
                saves.add(len(journal(path)))
            played = journal(path)
            found[f"after {len(played) - len(journal(release.late))} moves"] = await resident(server)
            assert len(saves) > 1 and played == journal(release.twin)[: taps and len(played)], "the taps went astray"
            for seat, count in zip(others, before, strict=True):
                assert len(seat.heard) - count >= len(saves) / 2, "a seat did not follow the game"

            # The figure at half time tells a leak from caches that have filled.
            for count, link in enumerate(islice(cycle([server.play, *links]), visitors), 1):
                async with connected(link, screen=f"visitor {count}"):
                    pass
                if count in (visitors // 2, visitors):
                    found[f"after {count} more have come and gone"] = await resident(server)
    return found


def measure(releases, *, taps=None, visitors=VISITORS):
    for release in releases:
        found = asyncio.run(sizes(release, taps=taps, visitors=visitors if release.is_this else 0))
        for when, size in found.items():
            yield f"{release.name}, eight connections, {when}: {size}"
