"""How long a review takes on the offline site, and how long a tap waits meanwhile."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.tablet import PAUSE, STOPWATCH
from benchmarks.timing import spread
from companion.advice.autoplay import follow
from companion.record.records import write_record
from companion.site.building import build_site
from tests.site.steps import upload
from tests.support.browser import browser, selector_of, visit, web_host
from tests.support.games import new_game

HAS_ENDED = "document.body.textContent.includes('mattered')"
OTHER_PLAYER = '[data-id^="whose:"][aria-pressed="false"]'
SEEDS = 2


async def review_times(profile, address, record):
    """Gives the time of a first visit's review, during which other players are chosen, and the times of all taps."""
    async with browser(profile) as context:
        page = await visit(context, address)
        await upload(page, record, "won by")
        await asyncio.sleep(2)
        await page.evaluate(STOPWATCH)
        await page.tap(selector_of("review"))
        ended = asyncio.create_task(page.wait_for_function(f"() => {HAS_ENDED} && performance.now()", polling=20))
        while not (await asyncio.wait([ended], timeout=PAUSE))[0]:
            await page.wait_for_function("() => taps.at(-1).first", polling=20)
            await page.locator(OTHER_PLAYER).first.tap()
        await asyncio.sleep(PAUSE)
        taps = await page.evaluate("taps")
        return (await ended.result().json_value() - taps[0]["start"]) / 1000, [each["first"] for each in taps]


def measure():
    reviews, openings, taps = [], [], []
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        build_site(root / "site")
        with web_host(root / "site") as address:
            for seed, count in enumerate([*range(2, 7)] * SEEDS):
                game = new_game(count=count, seed=seed)
                game = follow(game, dict.fromkeys(game.setup.players, "expert"), seed)
                (record := root / "game.pgr").write_text(write_record(game), "utf-8")
                seconds, times = asyncio.run(review_times(root / str(seed), address, record))
                reviews, openings, taps = [*reviews, seconds], [*openings, times[0]], taps + times[1:]
    yield f"a whole review on the site: {spread(reviews)}"
    yield f"  its screen opens in: {spread(openings)}"
    yield f"  a tap meanwhile: {spread(taps)}"
