import pytest

from companion.record.records import read_file, write_record
from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, cell_size, finger, shows, tablet, until
from tests.support.entering import by_result, enter_game, enter_move, set_up
from tests.support.games import moment, played, whole_game

pytestmark = pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)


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
        across, down, *_ = await cell_size(page)
        assert 5 * across >= 44 and 3 * down >= 44
        await set_up(user, game.setup)
        await enter_game(user, game.until(third))
        await until(lambda: saved_moves(server) == user.game.moves)
        assert await page.evaluate("document.activeElement.inputMode") == "none"

        page.received.clear()
        await page.reload()
        await shows(page, "Round 3")
        server.stop()
        await page.wait_for_selector("body.-closed")
        page.received.clear()
        server.start()
        await shows(page, "Round 3")
        await enter_move(user, game.moves[third])
        await until(lambda: saved_moves(server) == user.game.moves)
        assert len(user.game.moves) == third + 1
        assert all(address.startswith(server.play) for address in page.requested)
        assert await page.title() == "Power Grid companion"


async def test_dragging_turning_text_size_and_the_keyboard(server, tmp_path):
    Folder.at(server.folder).create(game := moment(whole_game(count=6), "build"))
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game) as user:
        await user.tap("log")
        await shows(page, "Timeline")
        page.received.clear()
        touch = await page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [600]), ("touchMove", [400]), ("touchMove", [100]), ("touchEnd", [])):
            await touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 500, "y": y} for y in points]}
            )
        await shows(page, "passes")
        await user.tap("back", "catch-up", "reason")
        await page.wait_for_function("() => document.activeElement.inputMode === 'text'")
        await user.tap("back")
        await page.wait_for_function("() => document.activeElement.inputMode === 'none'")
        await user.tap("done", "menu", "settings")
        async with page.expect_navigation():
            await user.tap("size:21")
        await page.wait_for_selector("body.-first-byte")
        assert (await cell_size(page))[2] < 90
        await page.set_viewport_size({"width": 768, "height": 1024})
        await page.wait_for_function("() => grid.width < 70 && grid.height > 38")


async def test_export_is_a_download_and_import_a_file_picker(server, tmp_path):
    Folder.at(server.folder).create(game := whole_game())
    (other := tmp_path / "other.pgr").write_text(write_record(whole_game("usa")), "utf-8")
    async with tablet(server.play) as page, finger(page, tmp_path / "twin", game) as user:
        async with page.expect_download() as download:
            await user.tap("menu", "export")
        assert read_file(await (await download.value).path()).game.moves == game.moves
        async with page.expect_file_chooser() as chooser:
            await user.tap("home", "games", "import", "pick")
        await (await chooser.value).set_files(other)
        await until(lambda: saved_moves(server) == whole_game("usa").moves)
