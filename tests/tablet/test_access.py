"""The page, for a screen reader, a keyboard, and tablets that differ from the browser that the tests have."""

import pytest

from companion.engine.building import open_cities
from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, browser, forget, shows, tablet, visit
from tests.support.games import moment, table, whole_game
from tests.support.last_game import last_game
from tests.support.roles import press
from tests.support.webkit import DRIVER, NO_WEBKIT, webkit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

ROUND = [
    ("^New game", "New game"),
    ("^Next", ""),
    ("^2( players)?$", ""),
    ("^Open$", ""),
    ("^Next", ""),
    ("^Next", ""),
    ("^Start", "Red opens an auction"),
    ("^Choose 4: 2 coal", "Red opens an auction"),
    ("^Red buys 4 for 4", "turn over the top card"),
    ("It is 13", "Blue opens an auction"),
    ("^Choose 5: 2 coal or oil", "Blue opens an auction"),
    ("^Blue buys 5 for 5", "turn over the top card"),
    ("^20", "Red buys fuel"),
    ("^3 coal$", "Red buys fuel"),
    ("^Pay 3$", "Red pays 3 and takes 3 coal. Blue buys fuel"),
    ("^Pay 4$", "Red builds"),
    ("^Essen, 10, no houses$", "Red builds"),
    ("^Build 1 city for 10$", "Blue builds"),
    ("^Build nothing$", ""),
    ("^Pay the income$", "turn over the top card"),
    ("^21", "opens an auction"),
]


async def play_a_round(page, folder):
    for name, then in ROUND:
        await press(page, name, then)
    position = last_game(Folder.at(folder)).game.position
    assert (position.round, position.players["Red"].money) == (2, 50 - 4 - 3 - 10 + 22)


async def test_a_round_by_role_and_name_in_chromium(tmp_path):
    with Server(tmp_path) as server:
        async with tablet(server.play) as page:
            await play_a_round(page, tmp_path)
            red = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="Red"))
            await red.get_by_role("img", name="4: 2 coal → 1 city").wait_for()
            await page.get_by_role("heading", name="opens an auction").wait_for()
            await page.get_by_role("button", name="Undo", exact=True).click()
            await page.get_by_text("turn over the top card").first.wait_for()


@pytest.mark.skipif(not DRIVER, reason=NO_WEBKIT)
async def test_a_round_by_role_and_name_in_webkit(tmp_path):
    with Server(tmp_path) as server, webkit() as page:
        await page.visit(server.play)
        await play_a_round(page, tmp_path)


async def test_a_keyboard_reaches_every_key_and_picks_a_city(tmp_path):
    Folder.at(tmp_path).create(moment(whole_game(), "build", 3))
    with Server(tmp_path) as server:
        async with tablet(server.play) as page:
            ids = await page.locator("#app button:enabled:visible").evaluate_all(
                "keys => keys.map((key) => key.dataset.id)"
            )
            reached = set()
            for _ in range(len(ids) + 10):
                await page.keyboard.press("Tab")
                reached.add(await page.evaluate("document.querySelector(':focus-visible')?.dataset.id"))
            assert reached - {None} == set(ids)
            city = next(id for id in ids if id.startswith("city:") and id.removeprefix("city:") in open_to(tmp_path))
            await page.locator(f'[data-id="{city}"]').focus()
            await page.keyboard.press("Enter")
            await page.locator(f'[data-id="{city}"][aria-pressed="true"]:focus').wait_for()


def open_to(folder):
    position = last_game(Folder.at(folder)).game.position
    return open_cities(position, position.due.players[0])


async def test_the_focus_survives_a_move_a_draw_and_a_visit_to_another_sheet(tmp_path):
    Folder.at(tmp_path).create(table("set round 2"))
    with Server(tmp_path) as server:
        async with tablet(server.play) as page:

            async def enter(id, then):
                await forget(page)
                await page.locator(f'[data-id="{id}"]').focus()
                await page.keyboard.press("Enter")
                await shows(page, then)
                return await page.evaluate("document.activeElement.dataset.id ?? document.activeElement.tagName")

            assert await enter("pass", "Bo opens an auction") == "pass"
            assert await enter("price:12", "turn over the top card") == "confirm"
            assert await enter("menu", "Catch up") == "H1"
            assert await enter("back", "turn over the top card") == "menu"


IPAD = """
window.locks = [];
Object.defineProperty(navigator, "standalone", { value: true });
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  locks.push(window.event?.type === "click");
  if (!locks.at(-1)) throw new DOMException("", "NotAllowedError");
  return new EventTarget();
} } });
navigator.canShare = ({ files }) => files[0].type === "text/plain";
navigator.share = async ({ files }) => void (window.shared = [...(window.shared ?? []), files[0].name]);
"""


async def test_an_ipads_app_asks_again_to_stay_awake_and_exports_by_sharing(tmp_path):
    Folder.at(tmp_path).create(whole_game())
    with Server(tmp_path) as server:
        async with browser(locale="de-AT") as context:
            await context.add_init_script(IPAD)
            await shows(page := await visit(context, server.play), "Runde")
            for id in ("menu", "export", "share"):
                await page.locator(f'[data-id="{id}"]').tap()
                await page.wait_for_timeout(500)
            assert await page.evaluate("[locks, shared]") == [[False, True], ["germany.pgr.txt"]]
