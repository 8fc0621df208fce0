"""Tap to paint, in Chromium emulating a touch tablet, against a server on loopback."""

import asyncio
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.sockets import connected
from benchmarks.timing import spread
from companion.saves.folder import Folder
from tests.support.browser import AIM, Finger, Server, browser, finger, selector_of, visit
from tests.support.entering import by_result, enter_game
from tests.support.games import moment, whole_game
from tests.support.room import seat_link

PAUSE = 0.4
"""Seconds between taps: enough that none is taken for the second half of a double tap."""

# From the finger lifting to the second animation frame after the last change to the page, and after the `first`.
STOPWATCH = """(() => {
  window.taps = [];
  addEventListener("pointerup", (event) => taps.push({ start: event.timeStamp }), true);
  const note = (tap) => {
    tap.seconds = (performance.now() - tap.start) / 1000;
    tap.first ??= tap.seconds;
  };
  const stop = (tap) => tap && requestAnimationFrame(() => note(tap));
  window.onpaint = () => requestAnimationFrame(stop.bind(null, taps.at(-1)));
})()"""


class Recorder(Finger):
    points = ()

    async def tap_one(self, id):
        self.points += (id,)
        await super().tap_one(id)


@cache
def evening():
    """The last two rounds of a six-player game, and the game before them."""
    game = by_result(whole_game(count=6))
    return game, moment(game, "choose", back=1)


async def rehearse(root):
    """Gives the ids of the keys to tap. The twin that finds them is then out of the way when the clock runs."""
    game, late = evening()
    Folder.at(root / "rehearsal").create(late)
    with Server(root / "rehearsal") as server:
        async with (
            browser() as context,
            finger(await visit(context, server.play), root / "twin", late, Recorder) as user,
        ):
            await enter_game(user, game)
            return user.points


async def tap_times(pages, points, *, to_the_end=True):
    """For each page. They take each tap in turn, so that a busy spell of the machine falls on all alike.

    Every tap counts. If they go `to_the_end`, the last must end the game.
    """
    await asyncio.sleep(2)
    for page in pages:
        await page.evaluate(STOPWATCH)
    for point in points:
        for page in pages:
            aim = await page.evaluate(AIM, selector_of(point))
            assert aim and aim["is_there"], point
            await page.touchscreen.tap(aim["x"], aim["y"])
            await page.wait_for_function("() => taps.at(-1).seconds", polling=100)
            await asyncio.sleep(PAUSE)
    for page in pages if to_the_end else ():
        await page.get_by_text("ecided by").first.wait_for()
    return [await page.evaluate("taps.map((tap) => tap.seconds)") for page in pages]


async def served_times(path, points, *, phones=False):
    folder, late = Folder.at(path), evening()[1]
    key = folder.create(late).key
    with Server(path) as server:
        async with browser() as context, AsyncExitStack() as seats:
            for name in late.setup.players if phones else ():
                await seats.enter_async_context(connected(seat_link(folder, server.origin, key, name)))
            (times,) = await tap_times([await visit(context, server.play)], points)
            return times


def measure():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        points = asyncio.run(rehearse(root))
        yield f"tap to paint: {spread(asyncio.run(served_times(root / 'alone', points)))}"
        yield f"with six phones besides: {spread(asyncio.run(served_times(root / 'seven', points, phones=True)))}"
