"""The page, for a screen reader, a keyboard, and tablets that differ from the browser that the tests have."""

import shutil

import pytest
from msgspec.structs import replace

from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, browser, shows, tablet, visit
from tests.support.games import moment, whole_game
from tests.support.roles import fetch_axe, press, serious_faults
from tests.support.turns import TURNS
from tests.support.webkit import DRIVER, NO_WEBKIT, webkit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

ROUND = [
    ("^New game$", "New game"),
    ("^Next$", "New game"),
    ("^Next$", "Players"),
    ("^2$", "Players"),
    ("^Next$", "How do you play"),
    ("^Open$", "How do you play"),
    ("^Next$", ""),
    ("^Next$", "Set the table up"),
    ("^Start$", "Red must open"),
    ("^Choose 4: 2 coal", "Red must open"),
    ("^Red buys 4 for 4", "turn over the top card"),
    ("13", "Blue must open"),
    ("^Choose 5: 2 coal or oil", "Blue must open"),
    ("^Blue buys 5 for 5", "turn over the top card"),
    ("^20", "Red buys fuel"),
    ("^3 coal$", "Red buys fuel"),
    ("^Pay 3$", "Red pays 3 and takes 3 coal. Blue buys fuel"),
    ("^Pay 4$", "Red builds"),
    ("^Essen$", "Red builds"),
    ("^1 city for 10$", "Blue builds"),
    ("^Build nothing$", ""),
    ("^Pay the income$", "turn over the top card"),
    ("^21", "opens an auction"),
]
SCREENS = [
    "",
    "new next next",
    "box board:germany",
    "settings",
    "card",
    "rules search",
    "tutorial lesson:round",
    "continue log",
    "continue catch-up",
    "continue referee",
    "continue menu",
    "continue sums tab:budget tab:fuel tab:plants tab:deck tab:forecast tab:charts tab:tables",
    "games statistics add",
    "rules topic:refill",
]


async def play_a_round(page, folder):
    for name, then in ROUND:
        await press(page, name, then)
    position = Folder.at(folder).resume().game.position
    assert (position.round, position.players["Red"].money) == (2, 50 - 4 - 3 - 10 + 22)


async def test_a_round_by_role_and_name_in_chromium(tmp_path):
    with Server(tmp_path) as server:
        async with tablet(server.play) as page:
            await play_a_round(page, tmp_path)
            await page.get_by_role("img", name="4: 2 coal → 1 city; 1 coal").wait_for()
            await page.get_by_role("button", name="Undo", exact=True).click()
            await page.get_by_text("turn over the top card").first.wait_for()


@pytest.mark.skipif(not DRIVER, reason=NO_WEBKIT)
async def test_a_round_by_role_and_name_in_webkit(tmp_path):
    with Server(tmp_path) as server, webkit() as page:
        await page.visit(server.play)
        await play_a_round(page, tmp_path)


async def test_a_keyboard_reaches_a_city_and_shows_where_it_is(tmp_path):
    Folder.at(tmp_path).create(moment(whole_game(), "build", 3))
    with Server(tmp_path) as server:
        async with tablet(server.play) as page:
            buttons = await page.locator("main button:enabled, main [role=button]").count()
            reached = []
            for _ in range(buttons):
                await page.keyboard.press("Tab")
                reached.append(await page.evaluate("document.querySelector(':focus-visible').dataset.id"))
            assert len(set(reached)) == buttons
            await page.locator(f'[data-id="{next(id for id in reached if id.startswith("city:"))}"]').focus()
            paints = await page.evaluate("paints")
            await page.keyboard.press("Enter")
            await page.wait_for_function("(before) => paints > before", arg=paints)


@pytest.mark.skipif(not shutil.which("npm"), reason="axe-core is fetched with npm")
@pytest.mark.parametrize("theme", ["dark", "light", "safe"])
async def test_axe_finds_nothing_serious(tmp_path, theme):
    axe, folder, faults = fetch_axe(tmp_path), Folder.at(tmp_path / "host"), {}
    folder.settings.change(lambda settings: replace(settings, theme=theme))
    games = {name: folder.create(make()).key for name, make in {**TURNS, "over": whole_game}.items()}
    folder.create(moment(whole_game(), "build"))

    async def tap(page, id):
        paints = await page.evaluate("paints")
        await page.locator(f'[data-id="{id}"]').first.dispatch_event("click")
        await page.wait_for_function("(before) => paints > before", arg=paints)

    with Server(tmp_path / "host") as server:
        async with browser() as context:
            for name, key in games.items():
                page = await context.new_page()
                await page.add_init_script(f"sessionStorage.place = JSON.stringify({{ game: '{key}' }})")
                await page.goto(server.play)
                await shows(page, "Round")
                faults[name] = await serious_faults(page, axe)
                await page.close()
            page = await visit(context, server.play)
            for route in SCREENS:
                while not await page.locator('[data-id="tutorial"]').count():
                    ways = [id for id in ("home", "back", "menu") if await page.locator(f'[data-id="{id}"]').count()]
                    await tap(page, ways[0])
                for id in route.split() or [""]:
                    if id:
                        await tap(page, id)
                    faults[route, id] = await serious_faults(page, axe)
            await page.evaluate("document.querySelector('main').append(document.createElement('button'))")
            assert await serious_faults(page, axe), "axe misses a button with no name"
    assert not {screen: found for screen, found in faults.items() if found}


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
