import struct
from itertools import product

import pytest
from msgspec.structs import replace

from companion.advice.pocket.handout import handout, write_handout
from companion.advice.practice import sample_setup
from companion.record.options import Options
from companion.record.records import Notes, read_file, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.ui.bg_stats import BG_STATS
from companion.web.poster import ACROSS, DOWN
from tests.site.steps import tap
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, finger, forget, shows, tablet
from tests.support.entering import by_result, enter_game, enter_move
from tests.support.games import moment, played, table, whole_game
from tests.support.last_game import last_game
from tests.support.proofs import FAULTS
from tests.support.real_table import RealTable, play_beside
from tests.support.setting_up import set_up
from tests.support.waiting import until
from tests.support.webkit import DRIVER, NO_WEBKIT, Mouse, webkit

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "host") as running:
        yield running


def saved_moves(server):
    saved = last_game(Folder.at(server.folder))
    return saved.game.moves if saved else None


@pytest.mark.parametrize("screen", [(1024, 768), (768, 1024)], ids=["landscape", "portrait"])
async def test_two_rounds_by_taps_then_a_reload_and_a_restart(server, tmp_path, screen):
    game = by_result(played("germany", count=2))
    third = next(at for at, entry in enumerate(game.entries) if entry.before.round == 3)
    async with tablet(server.play, *screen) as page, finger(page, tmp_path / "twin") as user:
        # As in Safari before 16.
        await page.evaluate("delete AbortSignal.timeout")
        await page.add_init_script("delete AbortSignal.timeout")
        await set_up(user, game.setup)
        await enter_game(user, game.until(third))
        await until(lambda: saved_moves(server) == user.game.moves)
        assert await page.evaluate("document.activeElement.tagName") == "BODY"

        await page.reload()
        await shows(page, "Round 3")
        server.stop()
        await page.get_by_text("The connection is lost").wait_for()
        server.start()
        await page.get_by_text("The connection is lost").wait_for(state="hidden")
        await enter_move(user, game.moves[third])
        await until(lambda: saved_moves(server) == user.game.moves)
        assert len(user.game.moves) == third + 1
        assert all(address.startswith(server.play) for address in page.requested)
        assert await page.title() == "Round 3 · Step 1"


async def test_a_game_of_deluxe_is_played_to_its_end_by_taps(server, tmp_path):
    game = by_result(played("europe", "deluxe", count=2))
    async with tablet(server.play) as page, finger(page, tmp_path / "twin") as user:
        await set_up(user, game.setup)
        await enter_game(user, game)
        await shows(page, "won by")
        assert saved_moves(server) == user.game.moves and user.game.position.standings == game.position.standings


@pytest.mark.skipif(not DRIVER, reason=NO_WEBKIT)
async def test_a_whole_game_is_played_in_webkit(server, tmp_path):
    game = by_result(played("germany", count=2))
    with webkit() as page:
        await page.visit(server.play)
        async with finger(page, tmp_path / "twin", kind=Mouse) as user:
            await set_up(user, game.setup)
            await enter_game(user, game)
        assert "won by" in await page.evaluate("painted") and await page.evaluate(f"({FAULTS})()") == []
        assert saved_moves(server) == user.game.moves and user.game.position.standings == game.position.standings


@pytest.mark.parametrize("screen", [(1024, 768), (390, 664)], ids=["tablet", "phone"])
async def test_five_play_the_last_three_rounds_and_keep_the_ending(server, tmp_path, screen):
    game = by_result(whole_game(count=5))
    late = game.until(
        next(at for at, entry in enumerate(game.entries) if entry.before.round == game.position.round - 2)
    )
    Folder.at(server.folder).create(late)
    async with tablet(server.play, *screen) as page, finger(page, tmp_path / "twin", late) as user:
        await enter_game(user, game)
        await shows(page, f"won by {game.position.winners[0]}")
        await until(lambda: any("log-play" in news and 'poster":' in news for news in page.received))
        await page.evaluate("window.open = (address) => (window.opened = address), null")
        await page.get_by_role("button", name="Log in BG Stats").tap()
        assert (await page.evaluate("window.opened")).startswith(BG_STATS)
        async with page.expect_download() as coming:
            await page.get_by_role("button", name="Share as a picture").tap()
        picture = (await (await coming.value).path()).read_bytes()
        assert picture.startswith(b"\x89PNG") and struct.unpack(">II", picture[16:24]) == (ACROSS, DOWN)


async def drag(page, points):
    screen = await page.context.new_cdp_session(page)
    for at, point in enumerate((*points, None)):
        kind = "touchEnd" if not point else "touchMove" if at else "touchStart"
        touches = [{"x": point[0], "y": point[1]}] if point else []
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


async def test_a_drag_scrolls_and_presses_nothing_and_back_returns_to_the_same_place(server, tmp_path):
    Folder.at(server.folder).create(game := moment(whole_game(count=6), "choose"))
    async with tablet(server.play, 390, 664) as page:
        scrolled = "document.querySelector('.flow').scrollTop"
        await drag(page, [(200, y) for y in (480, 400, 300, 200, 201, 201)])
        await page.wait_for_function(f"() => {scrolled} > 100")
        await page.wait_for_timeout(1000)
        top = await page.evaluate(scrolled)
        await page.locator('[data-id="menu"]').tap()
        await shows(page, "Catch up")
        await forget(page)
        await page.evaluate("history.back()")
        await shows(page, "opens an auction")
        assert await page.evaluate(scrolled) == top and saved_moves(server) == game.moves


async def test_a_fragment_in_the_address_opens_nothing_and_leaves_back_working(server):
    Folder.at(server.folder).create(game := moment(whole_game(), "choose"))
    fragment = write_handout(handout(game.position, game.setup.figures, is_secret=False))
    async with tablet(f"{server.play}#{fragment}") as page:
        for is_added_later in (False, True):
            await tap(page, "menu", then="Catch up")
            if is_added_later:
                await page.goto(f"{server.play}#{fragment}")
                # The menu has stayed, or it would have no such key.
                await tap(page, "phones", then="Phones")
            await forget(page)
            await page.evaluate("history.back()")
            await shows(page, "opens an auction")
        assert page.url == server.play and not any("Calculator" in str(news) for news in page.received)


async def test_the_text_size_scales_the_page_and_outlasts_a_reload(server, tmp_path):
    async with tablet(server.play) as page, finger(page, tmp_path / "twin") as user:
        await user.tap("settings", "size:21")
        await page.reload()
        await page.locator('[data-id="size:21"][aria-pressed="true"]').wait_for()
        assert await page.evaluate("getComputedStyle(document.body).fontSize") == "21px"


async def test_a_double_tap_plays_one_turn(server):
    Folder.at(server.folder).create(game := table("set round 2"))
    async with tablet(server.play) as page:
        box, screen = await page.locator('[data-id="pass"]').bounding_box(), await page.context.new_cdp_session(page)
        now = await page.evaluate("Date.now() / 1000")
        for delay, kind in product((0, 0.15), ("mousePressed", "mouseReleased")):
            event = {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
            await screen.send("Input.dispatchMouseEvent", event | {"timestamp": now + delay})
        await page.keyboard.press("s")
        await shows(page, "Outlook")
        assert len(saved_moves(server)) == len(game.moves) + 1


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_a_sold_card_moves_to_its_buyer_unless_motion_is_reduced(server, motion):
    Folder.at(server.folder).create(table())
    async with tablet(server.play, reduced_motion=motion) as page:
        await page.evaluate(
            "window.moved = []; Element.prototype.animate = function () { moved.push(this.ariaLabel) }; null"
        )
        await page.locator('[data-id="confirm"]').tap()
        await shows(page, "turn over the top card")
        (plant,) = last_game(Folder.at(server.folder)).game.position.players["Ada"].plants
        assert [name.partition(":")[0] for name in await page.evaluate("moved")] == [str(plant)] * (motion != "reduce")


async def test_a_name_that_looks_like_markup_stays_text(server):
    name = "<img src=x onerror=alert(1)>"
    Folder.at(server.folder).create(start(replace(table().setup, players=(name, "Bo", "Cy"))))
    async with tablet(server.play) as page:
        await page.get_by_role("button", name=f"All about {name}").tap()
        await page.get_by_role("heading", name=name).wait_for()
        assert await page.locator("#app img").count() == 0


async def test_a_word_that_is_being_composed_counts_and_a_reload_keeps_the_setup(server, tmp_path):
    """Under a host name, so that the page is no secure context, as on a home network."""
    address, mapping = (
        server.play.replace("127.0.0.1", "laptop.test"),
        ["--host-resolver-rules=MAP laptop.test 127.0.0.1"],
    )
    async with tablet(address, arguments=mapping) as page, finger(page, tmp_path / "twin") as user:
        assert not await page.evaluate("isSecureContext")
        await user.tap("new", "next")
        field = page.locator('[data-field="name:0"]')
        await field.fill("")
        keyboard = await page.context.new_cdp_session(page)
        await keyboard.send("Input.imeSetComposition", {"text": "王小明", "selectionStart": 3, "selectionEnd": 3})
        await page.wait_for_function("() => sessionStorage.place.includes('王小明')")
        await page.reload()
        assert await field.input_value() == "王小明"
        assert await page.evaluate("document.activeElement.tagName") == "BODY"


async def test_quick_typing_loses_no_letter_while_the_page_changes(server, tmp_path):
    async with tablet(server.play) as page, finger(page, tmp_path / "twin") as user:
        await user.tap("tutorial", "rules")
        await page.locator('[data-field="ask"]').press_sequentially("who wins a tie?")
        await page.wait_for_function("() => sessionStorage.place.includes('who wins a tie?')")
        assert await page.locator('[data-field="ask"]:focus').input_value() == "who wins a tie?"


async def test_export_is_a_download_and_import_a_file_picker(server, tmp_path):
    Folder.at(server.folder).create(game := whole_game())
    (other := tmp_path / "other.pgr").write_text(write_record(whole_game("usa")), "utf-8")
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game, address=server.origin) as user:
        async with page.expect_download() as download:
            await user.tap("menu", "export")
        assert read_file(await (await download.value).path()).game.moves == game.moves
        async with page.expect_file_chooser() as chooser:
            await user.tap("menu", "home", "games", "import")
        await (await chooser.value).set_files(other)
        await until(lambda: saved_moves(server) == whole_game("usa").moves)


async def test_one_person_plays_three_computers_by_touch_beside_a_real_table(server, tmp_path):
    options = Options(bots={"Watt": "easy", "Volt": "good", "Ampere": "good"})
    game = start(sample_setup(players=("Ada", *options.bots)))
    Folder.at(server.folder).create(game, Notes(options=options))
    real = RealTable(game.position, "Ada", seed=20)
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game, options=options) as user:
        await play_beside(user, real, "Ada")
        await shows(page, "won by")
    assert not real.differences(last_game(Folder.at(server.folder)).game.position)
