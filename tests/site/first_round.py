"""`python -m tests.site.first_round FOLDER` plays a round in a built site, and fails if it cannot.

The Pages workflow publishes only a folder that has passed. This is no pytest test, since those skip without a browser.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.site.steps import shelved
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, finger, shows, web_host
from tests.support.entering import by_result, enter_game
from tests.support.games import played
from tests.support.last_game import last_game
from tests.support.setting_up import set_up

HAS_STARTED_OR_FAILED = "#veil[hidden], #veil:has(button:not([hidden]))"


def first_round():
    game = by_result(played("germany", count=3))
    return game.until(next(at for at, entry in enumerate(game.entries) if entry.before.round == 2))


async def start(context, address):
    """Opens the app in a new tab. If it does not start, this fails with what the page says."""
    await (page := await context.new_page()).goto(address)
    veil = await page.wait_for_selector(HAS_STARTED_OR_FAILED, state="attached", timeout=120_000)
    assert await veil.is_hidden(), await veil.inner_text()
    return page


async def play(site, scratch):
    """Visits the site once, plays a round by touch with its host gone, and gives the moves that a new tab finds."""
    game = first_round()
    async with browser(scratch / "profile") as context:
        with web_host(site) as address:
            await (await start(context, address)).close()
        await context.set_offline(True)
        async with finger(page := await start(context, address), scratch / "twin") as user:
            await set_up(user, game.setup)
            await enter_game(user, game)
        await shows(page, "Round 2")
        await page.close()
        await shows(page := await start(context, address), "Round 2")
        kept = last_game(await shelved(page)).game.moves
    assert kept == user.game.moves, f"The browser has kept other moves than were played: {kept}"
    return kept


if __name__ == "__main__":
    if not CHROMIUM:
        sys.exit(NO_BROWSER)
    os.environ["LANGUAGE"] = "en"
    with TemporaryDirectory() as scratch:
        moves = asyncio.run(play(Path(sys.argv[1]).resolve(), Path(scratch)))
    print(f"Played a round of {len(moves)} moves with no network, and the browser has kept them.")
