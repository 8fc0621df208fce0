"""Two tables under one server, each with a tablet and a phone."""

import pytest

from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, browser, forget, shows, visit
from tests.support.games import table
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

PHONE = (390, 844)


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


async def test_two_tables_play_at_once_and_a_phone_follows_its_own_group(tmp_path):
    folder = Folder.at(tmp_path)
    first = folder.create(table("set round 2"))
    with Server(tmp_path) as server:
        async with browser() as context:

            async def sit_down(saved, name):
                tablet = await visit(context, server.play)
                await shows(tablet, name)
                return tablet, await visit(
                    context, f"{server.origin}/{folder.seat_links.secret(saved.key, name)}/", PHONE
                )

            tablet, phone = await sit_down(first, "Ada")
            second = folder.create(
                table("set round 5", "board: usa / players: Xi, Yo / regions: northeast, southeast, midwest")
            )
            await shows(tablet, "Go to that game")
            other_tablet, other_phone = await sit_down(second, "Xi")

            await press(phone, "p", "Ada passes")
            await press(other_phone, "p", "Xi passes")
            await press(tablet, "p", "Bo passes")
            await press(other_tablet, "p", "Yo passes")
            for page in (tablet, other_phone):
                await page.reload()
                await shows(page, "Round")
            pages = (tablet, phone, other_tablet, other_phone)
            assert [await game_of(page) for page in pages] == [first.key, first.key, second.key, second.key]
            assert [[move.player for move in folder.open(each.key).game.moves[1:]] for each in (first, second)] == [
                ["Ada", "Bo"],
                ["Xi", "Yo"],
            ]

            await press(tablet, "p", "Cy passes")
            await press(tablet, ["Escape", "h", "a", "Enter", "Enter", "Enter"], "Round 1")
            third = await until(
                lambda: next((key for key in folder.games() if key not in (first.key, second.key)), None)
            )
            await phone.wait_for_function("(key) => JSON.parse(sessionStorage.place).game === key", arg=third)
            assert [await game_of(page) for page in pages] == [third, third, second.key, second.key]
