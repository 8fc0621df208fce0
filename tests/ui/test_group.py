"""Light mode, the remembered group, statistics, the review and the referee's event."""

import csv
import re
from io import StringIO

import pytest
from msgspec.structs import replace

from companion.advice.pacing import finished
from companion.advice.review import review
from companion.components.fuel import Fuels
from companion.components.tables import BOARDS, shipped
from companion.light.tally import EndRound, Grow, LightSetup, Supply
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.saves.results import results, results_csv
from companion.saves.settings import Lookup
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui.play.clock import clock_line
from companion.words import chores
from tests.advice.test_calculators import ENDING
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.support.games import NAMES, kinds, new_game, table, whole_game
from tests.support.user import at_the_app


def light(board="germany", **more):
    return start(LightSetup(board=board, figures=shipped(board), players=NAMES[:3], regions=(), **more))


async def test_a_light_game_from_setup_to_its_result(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "next", "mode:light-money", "next", "count:3", "next", "secret:False", "next", "next")
        await user.tap("grow:Red:4", "grow:Blue:2", "grow:Green:2", "powered:Red", "fewer:Blue", "pick:1", "pay:Green")
        await user.number(8)
        assert [each.money for each in user.game.position.players.values()] == [50 + 54, 50 + 22, 42]
        await user.tap("confirm", "confirm", "lead:Green")
        assert user.sees("Red, Green, Blue") and user.sees("Refill: 4 coal + 2 oil + 1 garbage + 1 uranium")
        await user.tap("grow:Red:3")
        assert user.sees("Step 2 begins after this building phase")
        await user.tap("confirm", "confirm", "step:3", "grow:Red:4", "grow:Red:4", "grow:Red:2")
        assert user.sees("the game ends with this building phase") and user.game.position.step == 3
        await user.tap("confirm", "fewer:Red", "pick:15", "powered:Blue", "powered:Green", "undo", "redo")
        assert user.game.position.winners == ("Red",) and user.sees("Decided by")
        await user.tap("log")
        assert user.sees("Red now has 17")
    assert Folder.at(tmp_path).resume().game.position.winners == ("Red",)


@pytest.mark.parametrize("board", BOARDS)
def test_light_mode_has_chores_for_every_board_and_survives_a_record(board):
    game = light(board).play(Grow("Ada", 2), EndRound())
    assert "REFILL" in kinds(game) and all("{" not in chores.chore(game.position, job) for job in game.chores)
    assert read_record(write_record(game)).game.position == game.position


async def test_catch_up_turns_a_light_game_into_a_tracked_one(tmp_path):
    game = light(money=True).play(Grow("Bo", 2), Supply("Bo", 2), EndRound())
    async with at_the_app(tmp_path, game, Options(secret=True)) as user:
        assert "83" not in user.screen
        await user.tap("catch-up", "next", "next")
        assert user.sees("⌂ 2 ?")
        await user.tap("done", "player:Bo", "peek")
        assert user.sees("83 Elektro") and (user.game.position.round, user.game.position.order[0]) == (2, "Bo")


async def test_the_same_table_starts_on_another_board_without_typing(tmp_path):
    setup = replace(new_game().setup, colours=("black", "orange", "red"))
    Folder.at(tmp_path).create(start(setup), Notes(options=Options(secret=True)))
    async with at_the_app(tmp_path) as user:
        await user.tap("again", "boards", "board:brazil", "next", "next", "next")
        again = user.game.setup
        assert (again.board, again.players, again.colours) == ("brazil", setup.players, setup.colours)
        assert user.keeper.view().options.secret
        await user.tap("menu", "home", "new", "next", "known:Bo", "known:Bo")
        assert [chair.name for chair in user.sheet.party.chairs] == ["Ada", "Cy", "Bo"]


async def test_the_quick_reference_remembers_its_board(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("card", "boards", "board:india", "count:5")
    assert Folder.at(tmp_path).settings.current().lookup == Lookup("india", "classic", 5)


def test_renaming_keeps_the_date(tmp_path):
    saved = Folder.at(tmp_path).create(new_game(), Notes(date="2025-03-04"))
    saved.rename("Tuesday")
    assert Folder.at(tmp_path).open(saved.key).history.date == "2025-03-04"


async def test_statistics_merge_spellings_and_leave_practice_out(tmp_path):
    game, folder = whole_game(), Folder.at(tmp_path)
    folder.create(game)
    folder.create(read_record(write_record(game).replace("Ada", "=Adah")).game)
    folder.create(game, Notes(options=Options(practice=True)))
    async with at_the_app(tmp_path) as user:
        await user.tap("games", "statistics", "merge", "pick:=Adah", "pick:Ada")
        assert re.search(r"Ada +2 ", user.screen) and re.search(r"Bo +2 ", user.screen)
    rows = list(csv.DictReader(StringIO(results_csv(results(folder)))))
    assert sorted(row["player"] for row in rows) == ["'=Adah", "Ada", "Bo", "Bo", "Cy", "Cy"]


async def test_the_review_adds_up_what_was_wasted(tmp_path):
    script = "Ada wins 4 for 9 / draw 13 / Bo offers 5 / draw 21 / set market 20, 21 / Ada buys 4 coal / Bo buys 2 coal"
    script += " / Ada builds Aachen, Duisburg, Düsseldorf / Bo builds Halle"
    async with at_the_app(tmp_path, game := table(f"set Ada money 99 / {script}", ENDING)) as user:
        found = finished(review(game, "Ada"))
        assert (found.above_minimum, found.overpaid, found.unburnt) == (5, 2, Fuels(2))
        await user.tap("review")
        await user.searches_done()
        assert user.sees("Overpaid in building order")
        assert re.search(r"Fuel never burnt: coal +2 +0", user.screen) and not user.sees("burnt: oil")
        await user.tap("charts", "chart:cash")
        assert user.sees("Cash")


async def test_a_tournaments_options_change_only_with_the_code_and_are_logged(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "next", "next", "next", "secret:False", "tournament")
        await user.write("4711")
        await user.tap("next", "next", "next", "menu", "advice:calculators")
        await user.write("1")
        assert user.sees("not the referee's code") and user.keeper.view().options.advice == "bookkeeping"
        await user.write("4711")
        assert user.sees("Advice: Bookkeeping only → Calculators")


async def test_bookkeeping_takes_the_hints_off_the_current_turn(tmp_path):
    async with at_the_app(tmp_path, table(f"{RUHR} / set phase building for Ada")) as user:
        assert user.sees("Duisburg €10")
        await user.tap("menu", "advice:bookkeeping", "back")
        assert not user.sees("€10")


async def test_the_clock_charges_whoever_is_due_pauses_and_survives_a_reload(tmp_path, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("time.time", lambda: now[0])
    async with at_the_app(tmp_path, game := table(ROUND_ONE), Options(clock=True, minutes=2)) as user:
        now[0] += 70
        await user.tap("confirm", "clock")
        now[0] += 15
        await user.tap("pause")
    now[0] += 500
    keeper = Scorekeeper(Folder.at(tmp_path).resume(), Seat())
    assert [keeper.clock().seconds(player=name) for name in ("Ada", "Bo", "Cy")] == [70, 15, 0]
    keeper.pause(False)
    now[0] += 60
    assert (
        clock_line(keeper.clock(), 2) == "Time is up: 2:25" and len(keeper.view().game.entries) == len(game.entries) + 1
    )
