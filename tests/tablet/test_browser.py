import struct

import pytest

from companion.record.records import read_file, write_record
from companion.saves.folder import Folder
from companion.ui.keepsakes import ACROSS, BG_STATS, DOWN
from companion.ui.page_link import Back
from tests.support.browser import (
    CHROMIUM,
    GRID,
    NO_BROWSER,
    PLACE_ON_MAP,
    Server,
    cell_size,
    finger,
    forget,
    shows,
    tablet,
)
from tests.support.entering import by_result, enter_game, enter_move, set_up
from tests.support.games import moment, played, whole_game
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "host") as running:
        yield running


def saved_moves(server):
    saved = Folder.at(server.folder).resume()
    return saved.game.moves if saved else None


@pytest.mark.parametrize("screen", [(1024, 768), (768, 1024)], ids=["landscape", "portrait"])
async def test_two_rounds_by_taps_then_a_reload_and_a_restart(server, tmp_path, screen):
    game = by_result(played("germany", count=2))
    third = next(at for at, entry in enumerate(game.entries) if entry.before.round == 3)
    async with tablet(server.play, *screen) as page, finger(page, tmp_path / "twin") as user:
        # As in Safari before 16.
        await page.evaluate("delete AbortSignal.timeout")
        await page.add_init_script("delete AbortSignal.timeout")
        across, down, *_ = await cell_size(page)
        assert 5 * across >= 44 and 3 * down >= 44
        await set_up(user, game.setup)
        await enter_game(user, game.until(third))
        await until(lambda: saved_moves(server) == user.game.moves)
        assert await page.evaluate("document.activeElement.tagName") == "BODY"

        await page.reload()
        await shows(page, "Round 3")
        server.stop()
        await page.get_by_text("The connection is lost").wait_for()
        server.start()
        await shows(page, "Round 3")
        await enter_move(user, game.moves[third])
        await until(lambda: saved_moves(server) == user.game.moves)
        assert len(user.game.moves) == third + 1
        assert all(address.startswith(server.play) for address in page.requested)
        assert await page.title() == "Power Grid companion"


async def test_a_game_of_deluxe_is_played_to_its_end_by_taps(server, tmp_path):
    game = by_result(played("europe", "deluxe", count=2))
    async with tablet(server.play) as page, finger(page, tmp_path / "twin") as user:
        await set_up(user, game.setup)
        await enter_game(user, game)
        await shows(page, "won by")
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
        await page.evaluate("window.open = (address) => (window.opened = address), null")
        await page.get_by_role("button", name="Log in BG Stats").tap()
        assert (await page.evaluate("window.opened")).startswith(BG_STATS)
        await page.wait_for_timeout(2000)
        async with page.expect_download() as coming:
            await page.get_by_role("button", name="Share as a picture").tap()
        picture = (await (await coming.value).path()).read_bytes()
        assert picture.startswith(b"\x89PNG") and struct.unpack(">II", picture[16:24]) == (ACROSS, DOWN)


async def drag(page, *fingers):
    """Each finger is the points that it passes."""
    screen = await page.context.new_cdp_session(page)
    for at, points in enumerate((*zip(*fingers, strict=True), ())):
        kind = "touchEnd" if not points else "touchMove" if at else "touchStart"
        touches = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(points)]
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


async def test_dragging_back_turning_and_text_size(server, tmp_path):
    Folder.at(server.folder).create(game := moment(whole_game(count=6), "build"))
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game, address=server.origin) as user:
        await user.tap("log")
        await shows(page, "Log ")
        await forget(page)
        await drag(page, [(500, 600), (500, 400), (500, 100)])
        await shows(page, "passes")
        await page.evaluate("history.back()")
        await shows(page, "Catch up")
        await user.order(Back())

        await user.tap("menu", "settings")
        await forget(page)
        await user.tap("size:21")
        await shows(page, "✓ 21")
        assert (await cell_size(page))[2] < 90
        await page.set_viewport_size({"width": 768, "height": 1024})
        await page.wait_for_function(f"() => {GRID}[2] < 70 && {GRID}[3] > 38")


async def test_the_map_is_pinched_and_a_tap_still_finds_its_city(server, tmp_path):
    Folder.at(server.folder).create(game := moment(whole_game(count=6), "build"))
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game, address=server.origin) as user:
        city, width = user.sheet.desk.listed[0], "document.querySelector('[data-tap]').getBoundingClientRect().width"
        before, (x, y) = await page.evaluate(width), await page.evaluate(PLACE_ON_MAP, f"city:{city}")
        await drag(page, [(x, y)] * 4, [(x + gap, y) if x < 300 else (x - gap, y) for gap in (60, 80, 100, 120)])
        assert await page.evaluate(width) > 1.5 * before
        await forget(page)
        await user.tap(f"city:{city}")
        await shows(page, f"1 city for {user.sheet.desk.plan.cost}")


async def test_a_word_that_is_being_composed_counts_and_a_reload_keeps_the_setup(server, tmp_path):
    """Under a host name, so that the page is no secure context, as on a home network."""
    address, mapping = (
        server.play.replace("127.0.0.1", "laptop.test"),
        ["--host-resolver-rules=MAP laptop.test 127.0.0.1"],
    )
    async with tablet(address, arguments=mapping) as page, finger(page, tmp_path / "twin") as user:
        assert not await page.evaluate("isSecureContext")
        await user.tap("new", "next", "next", "name:0")
        await page.wait_for_selector("#field:focus")
        keyboard = await page.context.new_cdp_session(page)
        await keyboard.send("Input.imeSetComposition", {"text": "王小明", "selectionStart": 3, "selectionEnd": 3})
        await user.write("王小明")
        await page.reload()
        await shows(page, "王小明")
        assert await page.evaluate("document.activeElement.tagName") == "BODY"


async def test_export_is_a_download_and_import_a_file_picker(server, tmp_path):
    Folder.at(server.folder).create(game := whole_game())
    (other := tmp_path / "other.pgr").write_text(write_record(whole_game("usa")), "utf-8")
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game, address=server.origin) as user:
        async with page.expect_download() as download:
            await user.tap("menu", "export")
        assert read_file(await (await download.value).path()).game.moves == game.moves
        async with page.expect_file_chooser() as chooser:
            await user.tap("home", "games", "import", "pick")
        await (await chooser.value).set_files(other)
        await until(lambda: saved_moves(server) == whole_game("usa").moves)
