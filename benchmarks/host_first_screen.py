"""From the start of Chromium's navigation to the painted screen of a late game that no other seat has open."""

import asyncio
import json
import secrets
import shutil
from contextlib import ExitStack
from statistics import median

from benchmarks.releases import SCREEN
from benchmarks.timing import spread
from companion.saves.folder import Folder
from tests.support.browser import browser
from tests.support.room import table_of

STARTS = 5
"""Of each server."""
LATER = 4
"""Connections after the first, for each start."""
PAUSE = 1.5
"""Seconds in which the last seat ends, and the new tab's process starts."""

# To the second animation frame, as for a tap. With `taps`, the tests' listener does not read the page.
STOPWATCH = """window.taps = [];
new MutationObserver((_, observer) => {
  if (!document.getElementById("veil")?.hidden) return;
  observer.disconnect();
  const text = document.querySelector("#app, #screen").textContent;
  const stop = () => (window.first = { seconds: performance.now() / 1000, text });
  requestAnimationFrame(() => requestAnimationFrame(stop));
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });"""


async def be_screen(context, id):
    await context.add_init_script(f"localStorage.setItem('screen', {json.dumps(id)})")


def lay_out_a_copy(release, path):
    """A host may still hold a game whose last seat has left. It cannot hold one under a new key."""
    key, games = secrets.token_hex(6), path / "games"
    games.mkdir(exist_ok=True)
    shutil.copyfile(release.late / "games" / f"{release.key}.json", games / f"{key}.json")
    if release.is_this:
        table_of(Folder.at(path), key, SCREEN)
    return key


async def first_screen(context, release, server):
    key, page = lay_out_a_copy(release, server.folder), await context.new_page()
    await asyncio.sleep(PAUSE)
    await page.goto(server.play, wait_until="commit")
    first = await (await page.wait_for_function("() => window.first", polling=250)).json_value()
    assert "Round" in first["text"], first["text"]
    assert key in await page.evaluate("JSON.stringify(sessionStorage)"), "another game was shown"
    await page.close()
    return first["seconds"]


async def series(releases, number, later):
    """Starts each release's server, and gives the times of its connections. The releases take turns."""
    with ExitStack() as stack:
        servers = {each: stack.enter_context(each.serving(each.root / f"start {number}")) for each in releases}
        async with browser() as context:
            await be_screen(context, SCREEN)
            await context.add_init_script(STOPWATCH)
            # A browser's first page is slow whoever serves it.
            await context.pages[0].goto("data:text/html,<button>Warm</button>")
            times = {release: [] for release in releases}
            for _ in range(1 + later):
                for release in releases[:: -1 if number % 2 else 1]:
                    times[release].append(await first_screen(context, release, servers[release]))
            return times


def measure(releases, *, starts=STARTS, later=LATER):
    runs = [asyncio.run(series(releases, number, later)) for number in range(starts)]
    kinds = {"the first after the server's start, no file cached": slice(1), "later ones, files cached": slice(1, None)}
    for kind, part in kinds.items():
        old, new = ([seconds for run in runs for seconds in run[release][part]] for release in releases)
        yield f"first screen, {kind}: {median(new) / median(old):.2f}x"
        for release, times in zip(releases, (old, new), strict=True):
            yield f"  {release.name}: {spread(times)}"
