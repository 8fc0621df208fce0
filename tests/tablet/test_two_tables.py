"""Two tables under one server, each with a tablet and a phone."""

import pytest

from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, browser, forget, selector_of, shows, visit
from tests.support.games import table
from tests.support.room import seat_link

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

PHONE = (390, 844)
AGAIN = ["Escape", "h", "a", "Enter", "Enter", "Enter"]


async def press(page, keys, then):
    await page.bring_to_front()
    await forget(page)
    for key in keys:
        await page.keyboard.press(key)
        # A quicker second tap would count as part of the first.
        await page.wait_for_timeout(450)
    await shows(page, then)


async def game_of(page):
    return await page.evaluate("JSON.parse(sessionStorage.place).game")


async def test_two_tables_play_at_once_and_a_phone_follows_its_own_table(tmp_path):
    folder = Folder.at(tmp_path)
    first = folder.create(table("set round 2"))
    with Server(tmp_path) as server:
        async with browser() as one, browser() as two:
            tablet, other_tablet = await visit(one, server.play), await visit(two, server.play)
            phone = await visit(one, seat_link(folder, server.origin, first.key, "Ada"), PHONE)
            await press(other_tablet, AGAIN, "Where is this game played?")
            await press(other_tablet, ["Enter"], "Round 1")
            second = await game_of(other_tablet)
            other_phone = await visit(two, seat_link(folder, server.origin, second, "Ada"), PHONE)

            await press(phone, "p", "Ada passes")
            await press(tablet, "p", "Bo passes")
            await other_tablet.close()
            other_tablet = await visit(two, server.play)
            for page in (tablet, other_phone):
                await page.reload()
                await shows(page, "Round")
            pages = (tablet, phone, other_tablet, other_phone)
            assert [await game_of(page) for page in pages] == [first.key, first.key, second, second]

            await press(tablet, [*AGAIN, "t"], "Round 1")
            (third,) = set(folder.games()) - {first.key, second}
            await phone.wait_for_function("(key) => JSON.parse(sessionStorage.place).game === key", arg=third)
            assert [await game_of(page) for page in pages] == [third, third, second, second]

            await press(phone, ["Escape", "h", "s"], "Language")
            await phone.goto(seat_link(folder, server.origin, third, "Bo"))
            await shows(phone, "Round 1")
            assert await phone.locator(selector_of("menu")).is_visible()
