"""What a newcomer meets: lessons, rules, sums and the expert."""

import re

import pytest

from companion.engine.rounds import order_key
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.words.lessons import LESSONS
from tests.support.games import table, whole_game
from tests.support.user import at_the_app

WRONG_THEN_RIGHT = {
    "offer": [("confirm", "plant:10 confirm")],
    "bid": [("pass", "confirm"), ("confirm", "pass"), ("confirm", "plant:8 confirm")],
    "fuel": [("coal:2 confirm", "coal:4 confirm")],
    "hybrid": [("coal:2 confirm", "coal:0 oil:2 confirm")],
    "links": [("city:Duisburg city:Aachen confirm", "city:Aachen city:Dortmund confirm")],
    "income": [("run:Red:7 run:Red:10 run:Red:13 confirm", "run:Red:7 confirm")],
    "order": [("city:Duisburg confirm", "city:Dortmund confirm")],
    "steps": [("confirm", "city:Kassel confirm")],
    "end": [("city:Erfurt confirm", "city:Nürnberg confirm")],
    "round": [
        ("confirm", "plant:8 confirm"),
        ("coal:2 confirm", "coal:5 confirm"),
        ("confirm", "city:Düsseldorf confirm"),
        ("run:Red:8 confirm", "run:Red:4 confirm"),
    ],
}


async def test_every_lesson_is_completed_after_a_wrong_answer(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", "next")
        for lesson in LESSONS:
            for task, (wrong, right) in zip(lesson.tasks, WRONG_THEN_RIGHT[lesson.key], strict=True):
                assert user.sees(task.text)
                await user.tap(*wrong.split())
                assert user.sees(task.hint) and not user.has("next")
                await user.tap(*right.split())
            assert user.sees(lesson.moral)
            position = user.sheet.position
            await user.tap("next")
    assert (position.round, position.players["Red"].money) == (4, 50 - 8 - 10 - 12 + 44)
    assert Folder.at(tmp_path).settings.current().lessons == tuple(WRONG_THEN_RIGHT)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
async def test_no_lesson_is_passed_by_the_highlighted_key_alone(tmp_path, lesson):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", f"lesson:{lesson.key}")
        await user.press(*["enter"] * len(lesson.tasks))
        assert not user.sheet.solved


async def test_back_from_a_topic_or_an_answer_returns_to_the_list(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("rules", "topic:fuel")
        assert user.sees("cheapest token first")
        await user.tap("back", "search")
        await user.write("who wins a tie?")
        assert user.sees("A tie goes to")
        await user.tap("back")
        assert user.has("topic:fuel")


async def test_outposts_rules_are_reached_from_home(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("rules", "game:outpost", "topic:labour")
        assert user.sees("you hire the workers")


async def test_help_during_setup_shows_the_game_at_hand(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "next", "boards", "board:korea", "next", "count:5", "help")
        assert user.sees("Korea") and user.sees("5 players") and user.sees("one of these fuel markets")


LATE = "set step 3 / set Ada plants 33, 44, 50 / set Ada money 3 / set Ada cities " + ", ".join(
    [
        "Essen",
        "Duisburg",
        "Münster",
        "Dortmund",
        "Düsseldorf",
        "Osnabrück",
        "Köln",
        "Aachen",
        "Trier",
        "Kassel",
        "Wiesbaden",
        "Frankfurt-M",
        "Mannheim",
        "Fulda",
        "Würzburg",
    ]
)


async def test_in_bureaucracy_the_sums_count_the_income_that_is_due(tmp_path):
    async with at_the_app(tmp_path, table(f"{LATE} / set phase bureaucracy")) as user:
        await user.tap("sums", "tab:forecast")
        await user.searches_done()
        ada = next(each for each in user.sheet.tab.search.found[0] if each.player == "Ada")
        assert ada.cash == 3 + 134 >= ada.end_cost and user.sees("with the income that is due")
        await user.tap("tab:budget", "player:Ada", "cities-")
        assert re.search(r"Money left +137", user.screen)


async def test_after_the_end_the_forecast_is_the_result(tmp_path):
    async with at_the_app(tmp_path, whole_game()) as user:
        await user.tap("sums", "tab:forecast")
        assert user.sees("ecided by") and not user.sees("Who would win")


async def test_while_building_the_budget_buys_no_fuel_and_no_plant(tmp_path):
    game = table("set Ada plants 25 / set Ada cities Essen / set phase building for Ada")
    async with at_the_app(tmp_path, game) as user:
        await user.tap("sums", "tab:budget")
        await user.searches_done()
        assert re.search(r"Fuel +0 +0", user.screen) and user.sees("+10 (0)") and not user.has("plant:3")


async def test_while_bidding_the_budget_starts_at_the_next_bid(tmp_path):
    async with at_the_app(tmp_path, table("Ada offers 4 for 9")) as user:
        await user.tap("sums", "tab:budget")
        assert user.sheet.tab.price == 10
        await user.tap("player:Ada")
        assert user.sheet.tab.price == 9


async def test_the_expert_thinks_between_taps_and_its_moves_go_with_one_undo(tmp_path):
    options = Options(bots={"Bo": "expert", "Cy": "expert"}, seed=1)
    async with at_the_app(tmp_path, table(), options) as user:
        user.app.pressed(user.target("confirm"))
        assert user.game.position.due.players == ("Bo",) and not user.has("confirm")
        await user.searches_done()
        assert user.game.position.due.players == ("Ada",)
        assert Folder.at(tmp_path).resume().game.moves == user.game.moves
        await user.tap("undo")
        assert user.game.moves == ()


async def test_experts_who_come_first_cannot_be_undone(tmp_path):
    async with at_the_app(tmp_path, table(), Options(bots={"Ada": "expert"}, seed=1)) as user:
        await user.searches_done()
        assert user.game.position.due.players == ("Bo",) and not user.has("undo")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lessons_table_could_arise(lesson):
    position = lesson.game().position
    assert len(position.market) == position.rules.figures.terms.market_sizes[position.step - 1]
    if position.phase != "auction":
        assert all(player.plants for player in position.players.values())
        assert list(position.order) == sorted(position.order, key=lambda name: order_key(position, name), reverse=True)
