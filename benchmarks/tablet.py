"""Tap to paint, in Chromium emulating a touch tablet, against a server on loopback."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import spread
from companion.saves.folder import Folder
from tests.support.browser import Server, finger, tablet
from tests.support.entering import by_result, enter_game
from tests.support.games import moment, whole_game

# From the finger lifting to the second animation frame after the last output: the terminal draws in the first.
STOPWATCH = """
window.taps = [];
addEventListener("pointerup", (event) => taps.push({ start: event.timeStamp }), true);
socket.addEventListener("message", ({ data }) => {
  const tap = taps.at(-1);
  if (tap && typeof data !== "string")
    requestAnimationFrame(() => requestAnimationFrame(() => (tap.seconds = (performance.now() - tap.start) / 1000)));
});
"""


async def tap_times(root):
    game = by_result(whole_game(count=6))
    late = moment(game, "choose", back=1)
    Folder.at(root / "host").create(late)
    with Server(root / "host") as server:
        async with tablet(server.play) as page, finger(page, root / "twin", late) as user:
            await page.evaluate(STOPWATCH)
            tap = user.click

            async def unhurried(x, y):
                await tap(x, y)
                await asyncio.sleep(0.3)

            user.click = unhurried
            await enter_game(user, game)
            return await page.evaluate("taps.map((tap) => tap.seconds).filter(Boolean)")


def measure():
    with TemporaryDirectory() as root:
        yield f"tap to paint, the last two rounds of a six-player game: {spread(asyncio.run(tap_times(Path(root))))}"
