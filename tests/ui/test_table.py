import errno
import os
import re

import pytest

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.ui.driver import Driver
from companion.ui.kit.game_blocks import Cards
from companion.ui.kit.text import Face
from companion.ui.sums.sums import CALCULATORS
from companion.ui.table.overview import Overview
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.support.games import moment, new_game, table, whole_game
from tests.support.last_game import last_game
from tests.support.setting_up import choose_board
from tests.support.sums import open_sums
from tests.support.user import at_the_app

BUILDING = f"{RUHR} / set step 2 / set market 20, 21 / set phase building for Ada"


async def test_the_cheapest_order_is_found_unless_the_table_keeps_books_only(tmp_path):
    for advice, paid in (("calculators", 36), ("bookkeeping", 38)):
        async with at_the_app(tmp_path, table(BUILDING), Options(advice=advice)) as user:
            assert user.sees("Duisburg, 10,") == (advice == "calculators")
            await user.tap("city:Köln", "city:Düsseldorf")
            assert user.sees(f"2 cities for {paid}") and user.sees(f"Money 50 → {50 - paid}")


async def test_cities_are_typed_as_well(tmp_path):
    async with at_the_app(tmp_path, table(BUILDING)) as user:
        await user.press("/")
        await user.write("Köln, Düsseldorf")
        assert user.sees("In this order: Düsseldorf, Köln") and user.key("city:Köln").on


async def test_a_refusal_links_to_its_rule_and_help_opens_at_the_phase(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE)) as user:
        await user.press("c", "c", "c")
        assert user.sees("Plant 4 stores 4 coal")
        await user.tap("why")
        assert user.sees("twice what it burns")
        await user.tap("back")
        await user.press("?")
        assert user.sees("cheapest token first")
        await user.tap("topics")
        await user.fill("ask", "outgrown plants")
        assert user.sees("Owned plants are safe")


async def test_a_double_tap_confirms_once(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE)) as user:
        user.driver.settling = 60
        for id in ("coal:3", "coal:4", "confirm", "confirm"):
            user.look()
            user.driver.tap(id, 0, is_on_last=True)
        assert user.game.moves[-1] == m.Buy("Ada", Fuels(4))


async def test_secret_money_shows_only_when_asked(tmp_path):
    async with at_the_app(tmp_path, table(f"{ROUND_ONE} / set Ada money 777"), Options(secret=True)) as user:
        for name in CALCULATORS:
            open_sums(user.hands, name)
            screen = user.screen
            assert not any(str(amount) in screen for amount in range(740, 778))
        user.shell.back_to_game()
        await user.tap("menu", "log")
        assert "777" not in user.screen
        await user.tap("back", "player:Ada")
        assert "777" not in user.screen
        await user.tap("back", "peek")
        assert "777" in user.screen
        await user.tap("confirm")
        assert "775" not in user.screen


@pytest.mark.parametrize(
    ("tab", "text"),
    [
        ("routes", "The most for the cash"),
        ("budget", "The most that you can bid"),
        ("fuel", "The cheapest basket"),
        ("plants", "Fuel per city"),
        ("deck", "The next card"),
        ("forecast", "Ends the game for"),
        ("charts", "Fuel prices"),
        ("tables", "Income"),
    ],
)
async def test_every_calculator_is_at_most_three_taps_away_and_changes_nothing(tmp_path, tab, text):
    game = moment(whole_game("korea"), "choose", back=3)
    async with at_the_app(tmp_path, game) as user:
        open_sums(user.hands, tab)
        assert user.taps <= 3 and user.sees(text)
        assert user.game.moves == game.moves


async def test_the_planner_takes_wishes_and_hands_its_plan_to_the_desk(tmp_path):
    async with at_the_app(tmp_path, table(BUILDING)) as user:
        await user.tap("sums", "city:Duisburg", "city:Duisburg", "city:Aachen", "reserve+", "reserve+", "reserve+")
        await user.searches_done()
        await user.tap("use", "confirm")
        assert set(user.game.moves[-1].cities) == {"Aachen", "Dortmund"}


async def test_warnings_come_before_the_move(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE), Options(advice="warnings")) as user:
        assert not user.sees("could power")
        await user.tap("coal:1")
        assert user.sees("the plants could power 1")


async def test_saved_games_are_renamed_exported_imported_and_deleted(tmp_path):
    folder, file = Folder.at(tmp_path), tmp_path / "out.pgr"
    key = folder.create(game := whole_game()).key
    async with at_the_app(tmp_path, served=False) as user:
        await user.tap("games", f"manage:{key}", "rename")
        await user.write("[bold]Friday")
        assert user.sees("[bold]Friday")
        await user.tap("export")
        await user.write(str(file))
        await user.tap("delete")
        assert folder.games() == []
        await user.tap("restore", "import")
        await user.write(str(file))
        assert user.game.moves == game.moves and len(folder.games()) == 2
        await user.tap("menu", "home", "games", "statistics")
        assert re.search(rf"{game.position.winners[0]} 2 2", user.screen)


async def test_a_second_screen_follows_and_a_stale_move_is_refused(tmp_path):
    async with at_the_app(tmp_path, new_game()) as user:
        other = last_game(Folder.at(tmp_path))
        user.look()
        other.play(m.Win("Ada", 4, 4))
        user.driver.press("confirm")
        assert user.sees("Another screen moved first") and user.game.moves == other.game.moves
        other.play(m.Draw(13))
        await user.follow()
        assert len(user.game.entries) == 2 and user.sees("Bo opens an auction")


async def test_a_full_disk_warns_and_play_goes_on(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with at_the_app(tmp_path, new_game(), served=False) as user:
        with monkeypatch.context() as broken:
            broken.setattr(os, "fsync", full)
            await user.tap("confirm", "confirm")
        assert user.sees("Not saved: No space left") and len(user.game.entries) == 2
        await user.tap("menu", "export")
        await user.write(str(tmp_path / "rescued.pgr"))
    assert "draw 13" in (tmp_path / "rescued.pgr").read_text()


async def test_an_error_in_a_screen_keeps_the_game_and_names_a_report(tmp_path, monkeypatch):
    async with at_the_app(tmp_path, new_game(), driver=Driver) as user:
        await user.tap("confirm")
        with monkeypatch.context() as broken:
            broken.setattr(Overview, "blocks", None)
            user.look()
        assert user.sees("the game is safe") and user.sees("error.txt")
        report = tmp_path / "reports" / "error.txt"
        assert "TypeError" in report.read_text()
        report.unlink()
        await user.tap("continue")
        assert len(user.game.entries) == 1


async def test_names_colours_seats_and_order_are_set_up(tmp_path):
    async with at_the_app(tmp_path, served=False) as user:
        await user.tap("new", "next", "count:3", "secret:False")
        await user.fill("name:0", "Ada, Bo")
        await user.tap("next")
        assert user.sees("cannot be a name")
        await user.fill("name:0", "[b]张伟")
        await user.tap("colour:1", "up:2", "order:2", "bot:1", "options", "house", "money+", "back", "ok")
        await user.tap("next", "next", "next")
        setup = user.game.setup
        assert (setup.players, setup.order[0]) == (("[b]张伟", "Volt", "Yellow"), "Yellow")
        assert (
            user.sees("[b]")
            and user.sees("House rules: Starting money 51")
            and user.sheet.view.options.bots == {"Volt": "easy"}
        )


async def test_a_link_and_a_refill_are_corrected_for_new_games(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "board:usa", "city:Memphis", "link:Birmingham")
        await user.number(7)
        await user.tap("ok", "tab:fuel", "refill:main:oil", "count:0+", "ok")
    board = Folder.at(tmp_path).box.figures("usa", "classic").board
    assert (board.links["Birmingham"]["Memphis"], board.fuel["main"]["oil"].refill[4]) == (7, (4, 4, 5))


async def test_an_outpost_map_is_entered_once_and_each_game_asks_for_its_tiles(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "board:outpost", "labour", "digit:2", "ok", "map", "add", "add", "ok")
        await user.tap("site:shelter", "link:1", "back", "back", "back", "new")
        await choose_board(user, "outpost")
        await user.tap("next", "secret:False", "next", "next", "digit:7", "ok", "next", "next")
        assert user.game.position.rules.network.links == {"1": {"2": 7}, "2": {"1": 7}}


async def test_a_folder_that_cannot_be_written_warns_and_the_table_still_plays(tmp_path):
    (tmp_path / "file").touch()
    async with at_the_app(tmp_path / "file" / "data") as user:
        await user.tap("new")
        await choose_board(user, "enbw-germany")
        await user.tap("next", "count:6", "secret:False", "next", "next", "link:Wiesbaden")
        await user.number(7)
        await user.tap("ok")
        assert user.sees("could not be saved")
        await user.tap("back", "next", "next", "confirm")
        assert user.sees("Not saved") and len(user.game.entries) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [("Köln".encode("latin-1"), "not UTF-8"), (b"x" * 1_000_001, "larger than the limit")],
    ids=["encoding", "size"],
)
async def test_a_bad_upload_is_refused(tmp_path, text, said):
    async with at_the_app(tmp_path, served=True) as user:
        await user.tap("games")
        user.pick_file("import", text)
        assert user.sees(said)


async def test_all_of_a_long_bureaucracy_is_shown_beside_the_map_too(tmp_path):
    async with at_the_app(tmp_path, moment(whole_game(count=6), "run", back=4)) as user:
        await user.tap("confirm")
        assert user.sees("Pay out") and user.sees("Add the marked fuel") and user.sees("under the deck")
        await user.tap("map")
        assert user.sees("Ada powers") and user.sees("uranium:") and user.sees("under the deck")


async def test_a_view_only_seat_has_no_way_to_secret_money(tmp_path):
    key = Folder.at(tmp_path).create(table(ROUND_ONE), Notes(options=Options(secret=True))).key
    async with at_the_app(tmp_path, view_only=True, saved=Folder.at(tmp_path, view_only=True).open(key)) as user:
        assert not user.has("confirm") and not user.has("undo")
        for way in (["player:Ada"], ["back", "sums"], ["back", "menu", "referee", "trial"]):
            await user.tap(*way)
            assert not user.has("peek") and "46" not in user.screen


async def test_a_card_just_drawn_into_the_future_market_does_not_look_on_offer(tmp_path):
    async with at_the_app(tmp_path, table(f"{RUHR} / Ada buys 3 for 3 / draw 13")) as user:
        cards = {card.face.number: card for row in user.hands.blocks(Cards) for card in row.cards}
        assert [(cards[number].is_new, cards[number].is_idle) for number in ("4", "13")] == [
            (False, False),
            (True, True),
        ]


async def test_an_uncontested_plant_is_bought_at_one_tap(tmp_path):
    async with at_the_app(tmp_path, table("Ada wins 4 for 4 / draw 13 / Bo wins 5 for 5 / draw 20")) as user:
        await user.tap("buy:6")
        assert (user.game.position.players["Cy"].plants, user.game.position.players["Cy"].money) == ((6,), 44)


async def test_the_price_keys_start_just_above_the_minimum_and_all_sell(tmp_path):
    async with at_the_app(tmp_path, table()) as user:
        await user.tap("plant:5", "winner:Bo")
        assert [id for id in user.ids() if id.startswith("price:")][:2] == ["price:6", "price:7"]
        assert all(key.action for key in user.page.all_keys() if key.id.startswith("price:"))
        await user.tap("price:6")
        assert user.game.moves[-1] == m.Win("Bo", 5, 6)


async def test_a_scrap_key_says_that_it_scraps_and_bookkeeping_suggests_none(tmp_path):
    for advice in ("calculators", "bookkeeping"):
        async with at_the_app(tmp_path, game := moment(whole_game(), "scrap"), Options(advice=advice)) as user:
            keys = [user.key(f"scrap:{plant}:0") for plant in game.position.due.options]
            assert all(isinstance(key.label[0], Face) and "Scrap" in key.spoken for key in keys)
            assert (user.page.hotkey("enter") is None) == (advice == "bookkeeping")


@pytest.mark.parametrize(("phase", "text"), [("fuel", "to let them go first"), ("building", "player to go first")])
async def test_the_band_says_who_else_can_go_first(tmp_path, phase, text):
    for waiting, player, is_said in (("Ada, Bo", "", True), ("Ada", "", False), ("Ada, Bo", "Ada", False)):
        async with at_the_app(tmp_path, table(f"set phase {phase} for {waiting}"), player=player) as user:
            assert (text in user.page.body.band.detail) == is_said
