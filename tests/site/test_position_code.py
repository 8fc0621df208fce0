"""The code that takes a table's position from the site on a tablet to the calculator on a phone."""

import re
from http.server import SimpleHTTPRequestHandler

import pytest

from companion.advice.pocket.handout import LONGEST, handout, read_handout, write_handout
from companion.components.tables import shipped
from companion.record.options import Options
from companion.record.records import Notes, write_record
from tests.site.steps import scan, shelved, tap, upload
from tests.support.browser import CHROMIUM, NO_BROWSER, browser, forget, selector_of, shows, visit, web_host
from tests.support.games import moment, whole_game

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

PHONE = {"width": 390, "height": 664}
QUESTION = "Whose phone is this?"
LARGEST = (("manhattan", "recharged"), ("north-america", "deluxe"))
"""The board with the most cities, and the one whose link is the longest."""
CITY_PRICES = """Object.fromEntries([...document.querySelectorAll(".map-city:has(.map-good, .map-muted)")].map(
  (city) => [city.dataset.id, city.querySelector(".map-good, .map-muted").dataset.text]
))"""
DETAILS = """(pattern) => Object.fromEntries([...document.querySelectorAll("[data-id]")]
  .filter((key) => key.dataset.id.match(pattern))
  .map((key) => [key.dataset.id, key.querySelector("small")?.textContent]))"""
FUEL_KEYS, CHEAPEST_KEYS = "^(coal|gas|oil|garbage|uranium):[1-3]$", "^cheapest:"


@pytest.fixture
def heard(monkeypatch):
    """The first line and the headers of every request that the host gets."""
    requests = []

    def note(handler, *_):
        requests.append(f"{handler.requestline}\n{handler.headers}")

    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_request", note)
    return requests


def holding(fragment, requests):
    assert any("library.bin" in request for request in requests)
    return [request for request in requests if fragment[:20] in request]


def before_the_last_fuel(board, edition):
    game = whole_game(board, edition, count=6)
    return game.until(max(at for at, entry in enumerate(game.entries) if entry.before.due.kind == "buy"))


async def fuel_on_the_desk(page):
    """Chooses each count that the buyer has room for, and gives the price that the desk shows. One of each stays chosen."""
    prices = {}
    for id in reversed(await page.evaluate(DETAILS, FUEL_KEYS)):
        await page.tap(selector_of(id))
        chosen = page.locator(f'{selector_of(id)}[aria-pressed="true"]')
        note = await page.locator("section", has=chosen).last.locator("small").first.text_content()
        prices[id] = re.match(r"€\d+", note)[0]
    return prices


async def map_prices(page):
    await page.locator('[data-id="cheapest:5"]:enabled').wait_for()
    await page.wait_for_function(f"() => !Object.values(({DETAILS})('{CHEAPEST_KEYS}')).join().includes('?')")
    return await page.evaluate(CITY_PRICES), await page.evaluate(DETAILS, CHEAPEST_KEYS)


async def test_a_phone_with_no_network_gets_the_tablets_prices_from_a_picture_of_its_code(site, tmp_path, heard):
    async with browser() as table, browser(**PHONE) as pocket:
        with web_host(site) as address:
            tablet = await visit(table, address)
            await (await visit(pocket, address)).close()
            await pocket.set_offline(True)
            tables = []
            for kind in LARGEST:
                game = before_the_last_fuel(*kind)
                (record := tmp_path / "late.pgr").write_text(
                    write_record(game, Notes(options=Options(secret=True))), "utf-8"
                )
                (name,) = game.position.waiting
                await upload(tablet, record, f"{name} buys fuel")
                await tap(tablet, "menu", "phones", then="Money is secret")
                link = await scan(tablet)
                await tap(tablet, "back", then=f"{name} buys fuel")
                fuel = await fuel_on_the_desk(tablet)
                await tap(tablet, "confirm", "map", f"first:{name}", then=f"{name} builds")
                tables.append((game, name, link, fuel, await map_prices(tablet)))
                await tap(tablet, "menu", "home")

        for game, name, link, fuel, (cities, cheapest) in tables:
            start, _, fragment = link.partition("#")
            assert start == address and not holding(fragment, heard)
            assert [share.cash for share in read_handout(fragment).shares] == [None] * 6
            assert len(cities) >= 10 and len(cheapest) == 5 and len(fuel) >= 3

            await shows(phone := await visit(pocket, link), f"Round {game.position.round}")
            await phone.get_by_role("button", name=name).tap()
            await shows(phone, f"scanned in round {game.position.round}")
            assert await map_prices(phone) == (cities, cheapest)
            await tap(phone, "tab:fuel", then="To buy")
            assert fuel.items() <= (await phone.evaluate(DETAILS, FUEL_KEYS)).items()
            assert not [url for url in phone.requested if fragment[:20] in url.partition("#")[0]]
            await shelved(phone)
            await phone.close()


def fragment_of(board):
    position = moment(whole_game(board), "build").position
    return write_handout(handout(position, shipped(board, "classic"), is_secret=False))


async def go(page, script, then):
    """Runs the script, and waits for the text. The browser's own bar moves in the history in the same way."""
    await forget(page)
    await page.evaluate(script)
    await shows(page, then)


async def rescan(page, address, fragment, then):
    await forget(page)
    await page.goto(f"{address}#{fragment}")
    await shows(page, then)
    assert page.url == address


async def slate_of(page):
    return (await shelved(page)).settings.current().slate


async def test_a_scanned_position_is_asked_about_once_and_outlasts_reloads_back_and_bad_links(site, tmp_path, heard):
    germany, usa = fragment_of("germany"), fragment_of("usa")
    with web_host(site) as address:
        async with browser(tmp_path / "profile", **PHONE) as context:
            # The first visit, by somebody who reloads while the app is still starting, and again at the question.
            page = await context.new_page()
            await page.goto(f"{address}NOTICES.txt")
            await page.goto(f"{address}#{germany}")
            await page.wait_for_function("() => !location.hash")
            assert await page.locator("#veil").is_visible()
            for _ in range(2):
                await page.reload()
                await shows(page, QUESTION)
            await tap(page, "seat:2", then="scanned in round")
            await tap(page, "cheapest:2")
            await page.locator('[data-id="cheapest:2"][aria-pressed="true"]').wait_for()
            slate, prices = await slate_of(page), await map_prices(page)
            assert (slate.board, slate.name) == ("germany", "Bo")

            await page.reload()
            await shows(page, "scanned in round")
            assert await map_prices(page) == prices and QUESTION not in await page.evaluate("painted")

            await page.evaluate("window.isSameLoad = true")
            for bad, message in (
                (usa[:-9], "damaged or cut short"),
                ("p1.%F0%9F%94%8C<b>", "damaged or cut short"),
                ("p1." + "A" * (LONGEST - 2), "too large"),
                ("p1." + "A" * 500_000, "too large"),
            ):
                await rescan(page, address, bad, message)
                await go(page, "history.back()", "New game")
            await rescan(page, address, usa, "Back keeps it")
            await go(page, "history.back()", "New game")
            assert await slate_of(page) == slate

            # With a game open, and a sheet on it.
            await tap(page, "practice", "menu", then="Catch up")
            await rescan(page, address, usa, QUESTION)
            await tap(page, "seat:1", then="This replaces what the calculator held")
            prices = await map_prices(page)
            await tap(page, "game", then="Clear")
            await go(page, "history.back()", "scanned in round")
            await go(page, "history.back()", "Continue")
            assert await page.evaluate("window.isSameLoad") and page.url == address
            assert len((await shelved(page)).games()) == 1

            # The scans have left entries in the history, and one more Back passes them all.
            await page.evaluate("history.back()")
            await page.wait_for_url("**/NOTICES.txt")
    assert not holding(germany, heard) and not holding(usa, heard)

    async with browser(tmp_path / "profile", offline=True, **PHONE) as context:
        await tap(page := await visit(context, address), "menu", "home", "calculator", then="scanned in round")
        assert await map_prices(page) == prices and (await slate_of(page)).board == "usa"
