"""A table that moves out of turn, pays the wrong price, and falls behind."""

import re

import pytest

from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes, read_record
from companion.record.waiting import Waiting
from companion.rules.discount import TOKEN
from companion.rules.uranium_stop import STOPPED
from companion.saves.folder import Folder
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.advice.test_calculators import ENDING
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.engine.test_corrections import MID_GAME
from tests.support.catching_up import catch_up
from tests.support.entering import by_result
from tests.support.games import new_game, play, table, whole_game
from tests.support.last_game import last_game
from tests.support.user import at_the_app

BUILDING = f"{RUHR} / set round 2 / set market 20, 21 / set phase building"


async def test_a_player_buys_first_for_one_extra_tap_and_is_warned_of_whom_it_costs(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE)) as user:
        await user.tap("first:Cy")
        assert user.sees("Cy buys fuel") and user.sees("Cy is early") and user.sees("Ada, Bo.")
        await user.tap("confirm")
        assert user.taps == 2 and user.game.position.waiting == ("Ada", "Bo") and user.sees("Ada buys fuel")
        await user.tap("confirm", "confirm")
        assert user.game.position.phase == "building"


async def test_there_is_no_warning_where_the_order_changes_nothing(tmp_path):
    async with at_the_app(
        tmp_path, table("set Ada plants 4 / set Bo plants 3 / set Cy plants 6 / set phase fuel")
    ) as user:
        await user.tap("first:Ada")
        assert user.sees("Ada buys fuel") and not user.sees("is early")


async def test_the_game_ends_only_when_everyone_has_built(tmp_path):
    async with at_the_app(
        tmp_path,
        table(f"{RUHR} / set Ada plants 13 / set Bo plants 33 / set market 20, 21 / set phase building", ENDING),
    ) as user:
        await user.tap("first:Ada", "city:Duisburg", "confirm")
        assert user.game.position.waiting == ("Bo",)
        await user.tap("city:Aachen", "confirm")
        assert user.game.position.winners == ("Bo",)


async def test_a_half_entered_move_outlasts_somebody_elses(tmp_path):
    async with at_the_app(tmp_path, table(BUILDING)) as user:
        await user.tap("first:Ada", "city:Duisburg", "city:Aachen", "first:Bo", "city:Aachen", "confirm", "first:Ada")
        assert user.sees("Ada builds") and user.sheet.desk.named.cities == ("Duisburg",)
        Scorekeeper(last_game(Folder.at(tmp_path)), Seat()).submit(user.game.position, m.Get("Bo", 5))
        await user.follow()
        assert user.sees("Bo gets") and user.sheet.desk.named.cities == ("Duisburg",)


async def test_a_short_player_is_let_stand_and_asked_what_is_left(tmp_path):
    async with at_the_app(tmp_path, table(f"{BUILDING} for Ada / set Ada money 7")) as user:
        await user.tap("city:Duisburg")
        assert user.sees("3 short") and not any(key.primary for key in user.page.all_keys())
        await user.tap("stand", "amount:0")
        assert "Duisburg" in user.game.position.players["Ada"].cities and user.sees("Let stand")


async def test_secret_money_that_is_short_can_be_let_stand(tmp_path):
    async with at_the_app(tmp_path, table(f"{BUILDING} for Ada / set Ada money 7"), Options(secret=True)) as user:
        await user.tap("city:Duisburg", "confirm")
        assert user.sheet.desk.named.cities == ("Duisburg",)
        await user.tap("stand", "amount:0")
        assert "Duisburg" in user.game.position.players["Ada"].cities


async def test_another_price_a_named_route_and_a_payment(tmp_path):
    async with at_the_app(tmp_path, table(f"{BUILDING} for Ada, Bo")) as user:
        await user.tap("city:Aachen", "paid", "amount:15", "city:Dortmund", "via", "pick:Essen", "confirm")
        assert [player.money for player in user.game.position.players.values()][:2] == [50 - 10 - 4, 50 - 15]
        await user.tap("player:Cy", "pay")
        await user.number(60)
        await user.tap("stand", "amount:0")
        assert user.game.position.players["Cy"].money == 0


async def test_the_city_list_stays_put_and_a_double_tap_picks_once(tmp_path):
    async with at_the_app(tmp_path, table(f"{BUILDING} for Ada")) as user:
        user.driver.settling = 1
        before = [id for id in user.ids() if id.startswith("list:")]
        for time, is_on_last in ((0, False), (0.1, True)):
            user.look()
            user.driver.tap("list:Dortmund", time, is_on_last=is_on_last)
        assert [id for id in user.ids() if id.startswith("list:")] == before
        assert user.sheet.desk.named.cities == ("Dortmund",)


async def test_nothing_warns_before_it_leaves_the_plants_empty(tmp_path):
    async with at_the_app(tmp_path, game := table(ROUND_ONE), Options(advice="warnings")) as user:
        await user.tap("pass")
        assert user.sees("Tap again to buy nothing") and user.game.moves == game.moves
        await user.tap("pass")
        assert user.game.moves[-1] == m.Buy("Ada")


async def test_a_bid_that_cannot_be_paid_is_not_the_highlighted_key(tmp_path):
    async with at_the_app(tmp_path, table("set round 2 / set Bo money 14 / Ada offers 4 for 23")) as user:
        assert [key.id for key in user.page.all_keys() if key.primary] == ["pass"]
        await user.tap("all-pass")
        assert user.game.position.players["Ada"].plants == (4,)


async def test_a_ledger_row_amends_the_whole_auction_and_the_debt_stays_up(tmp_path):
    script = "Ada offers 4 / Bo bids 5 / Cy passes / Ada bids 6 / Bo passes / draw 13 / Bo wins 5 for 5"
    async with at_the_app(tmp_path, table(script)) as user:
        await user.tap("menu", "log", "only:Ada")
        assert user.sees("Ada pays 6 and takes plant 4") and not user.sees("Bo passes")
        await user.tap("back", "player:Ada", "posting:0", "price:8", "cause:typo")
        assert not user.sees("Ada owes the bank 2") and user.sees("Ada Money 44 → 42")
        await user.tap("cause:payment")
        await user.tap("ok")
        assert (
            user.game.moves[1] == m.Win("Ada", 4, 8) and not user.keeper.waiting() and user.sees("Ada owes the bank 2")
        )


@pytest.mark.parametrize("later", ["", " / set Ada money 40"])
@pytest.mark.parametrize("headers", [MID_GAME, MID_GAME.replace(" / start: mid-game", "")], ids=["unknown", "known"])
def test_an_amended_price_says_who_owes_what_whatever_is_known_of_the_money(tmp_path, headers, later):
    game = table(f"set market 3, 4, 5, 6, 7, 8, 9, 10 / Ada wins 4 for 4{later}", headers)
    keeper = Scorekeeper(Folder.at(tmp_path).create(game), Seat())
    assert keeper.preview(range(1, 2), [m.Win("Ada", 4, 7)], "payment").owed == {"Ada": 3}


async def test_joining_part_way_through_an_auction_asks_whether_anyone_bought(tmp_path):
    async with at_the_app(tmp_path, table("set round 4 / set market 20, 21, 22, 23, 24, 25, 26, 27", MID_GAME)) as user:
        await user.tap("menu", "catch-up", "waiting:Ada", "waiting:Bo", "done")
        assert user.sees("Has anybody bought a plant")
        await user.tap("pick:True", "pass")
        assert user.game.position.phase == "fuel" and 20 in user.game.position.market


async def test_nothing_is_stated_about_plants_that_were_never_entered(tmp_path):
    async with at_the_app(tmp_path, table("set Ada cities Essen / set phase bureaucracy", MID_GAME)) as user:
        assert user.sees("powers ? of 1") and not user.has("confirm")
        assert re.search(r"Ada +\? +1 +\?", user.screen)
        await user.tap("enter")
        assert user.sees("Catch up")


async def test_the_discount_token_follows_a_corrected_market_and_can_be_moved(tmp_path):
    async with at_the_app(tmp_path, new_game(edition="recharged")) as user:
        lowest, second, third = user.game.position.market[:3]
        await user.tap("menu", "catch-up", "market", f"pick:{lowest}", "pick:40", "done")
        assert TOKEN.of(user.game.position) == second
        await user.tap("menu", "catch-up", "memo:discount", f"pick:{third}", "done")
        assert TOKEN.of(user.game.position) == third


async def test_a_market_that_is_completed_by_hand_answers_the_draw(tmp_path):
    async with at_the_app(tmp_path, table("Ada wins 4 for 4")) as user:
        await user.tap("menu", "catch-up", "market", "pick:11", "done")
        assert len(user.game.position.market) == 8 and user.game.position.due.kind == "choose"


def test_a_plant_that_is_given_and_taken_back_stops_no_uranium():
    given = table("set Ada plants 39")
    assert not STOPPED.of(play(given, "set Ada plants nothing").position)


async def test_those_yet_to_move_go_in_the_order_tapped_and_nobody_ends_the_phase(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE)) as user:
        await user.tap("menu", "catch-up", "nobody", "waiting:Cy", "waiting:Ada", "done")
        assert user.game.position.waiting == ("Cy", "Ada")
        await user.tap("menu", "catch-up", "nobody", "done")
        assert user.game.position.phase == "building"


async def test_a_game_that_ended_by_mistake_is_played_on(tmp_path):
    script = f"{RUHR} / set Ada plants 13 / set Bo plants 33 / set market 20, 21 / set phase building for Ada / Ada builds Duisburg"
    async with at_the_app(tmp_path, table(script, ENDING)) as user:
        await user.tap("menu", "catch-up", "cities:Ada", "pick:Duisburg", "done")
        assert user.sees("Play on") and not user.sees("End at")
        await user.tap("confirm")
        assert user.game.position.phase == "bureaucracy"


async def test_a_missed_round_is_caught_up_and_the_rest_replays(tmp_path):
    game = by_result(whole_game(count=4))
    starts = [at for at, entry in enumerate(game.entries) if entry.before.round != game.entries[at - 1].before.round]
    async with at_the_app(tmp_path, game.until(starts[2])) as user:
        await user.tap("menu", "catch-up")
        await catch_up(user, game.entries[starts[3]].before)
        assert not user.has("check")
        assert user.game.play(*game.moves[starts[3] :]).position.standings == game.position.standings


def test_an_export_brings_back_waiting_entries_secret_money_and_computers(tmp_path):
    options = Options(secret=True, bots={"Cy": "good"})
    saved = Folder.at(tmp_path).create(
        table("Ada wins 4 for 4"), Notes("Friday", "2026-01-02", options, (Waiting("Ada buys 2 coal"),))
    )
    record = read_record(saved.record())
    again = Folder.at(tmp_path).create(record.game, record.notes)
    assert (again.options, again.waiting, again.history.date) == (
        options,
        saved.waiting,
        "2026-01-02",
    ) and again.waiting
