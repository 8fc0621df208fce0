import pytest

from companion.engine.moves import Win
from companion.record.state import state
from companion.scorekeeper.amending import revise
from tests.engine.test_classic import ROUND_ONE
from tests.support.games import play, refusal, table

MID_GAME = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / start: mid-game"


@pytest.mark.parametrize(
    "script",
    [
        "set Ada fuel 1 coal",
        "set fuel 13 uranium",
        "set Ada plants 41",
        "set Ada plants 4, 4",
        "set Ada cities Essen, Essen",
        "set step 4",
        "draw 4 anyway",
    ],
)
def test_only_the_impossible_is_refused(script):
    assert refusal(table(), script) == "table.impossible"


def test_an_illegal_table_is_accepted():
    position = table(
        "set Ada cities Essen / set Bo cities Essen / set Ada plants 3, 4, 5, 6 / set Ada fuel 9 garbage"
    ).position
    assert (position.houses("Essen"), position.market) == (2, (7, 8, 9, 10))


def test_a_card_that_cannot_come_makes_the_deck_unknown():
    position = table("Ada wins 4 for 4 / draw 50 anyway").position
    assert 50 in position.market and not position.deck.counted
    assert position.due.players == ("Bo",)


def test_a_leaver_blocks_cities_and_the_rest_play_on():
    game = table(f"{ROUND_ONE} / set Ada cities Essen / Ada leaves")
    assert game.position.due.players == ("Bo",)
    assert refusal(game, "set phase building / Bo builds Essen") == "build.full"


def test_a_start_in_mid_game_guesses_nothing():
    game = table(
        "set step 2 / set Ada cities Essen, Münster / set Bo cities Köln / set phase building for Ada", MID_GAME
    )
    known = state(game.position)
    assert (known["round"], known["plant_market"], known["players"]["Ada"]["money"]) == (None, None, None)
    assert play(game, "Ada builds Köln").chores[0].facts["amount"] == 21
    assert refusal(game, "set phase auction / Ada offers 20") == "table.unknown"


def test_house_rules_replace_the_printed_numbers():
    rules = table(
        headers="board: germany / players: A, B / regions: west / house rules: regions 1, money 70, plants 2, step2 3, end 5"
    ).position.rules.terms
    assert (rules.money, rules.plant_limit, rules.step2_cities, rules.end_cities) == (70, 2, 3, 5)


def test_an_amendment_replays_and_drops_nothing():
    game = table(f"{ROUND_ONE} / Ada buys 4 coal / Bo buys nothing")
    assert revise(game, range(1), [Win("Ada", 4, 9)], "typo").game.position.players["Ada"].money == 36
    stopped = revise(game, range(1), [Win("Ada", 4, 48)], "typo")
    assert stopped.refusal.rule == "money.short"
    assert [each.line for each in stopped.waiting] == ["Ada buys 4 coal", "Bo buys nothing"]
