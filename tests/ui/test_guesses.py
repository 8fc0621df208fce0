"""A guess keeps its mark on the screens until somebody confirms it, and limits no desk."""

import re

import pytest

from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.record.state import state
from tests.engine.test_classic import ROUND_ONE
from tests.support.entering import by_result
from tests.support.games import moment, play, table, whole_game
from tests.support.headless import Hands


def money(hands):
    position = hands.shell.keeper._saved.game.position
    return {name: position.players[name].money for name in position.order}


def after_missed_income(*, secret):
    hands = Hands(moment(whole_game(), "run", back=4), Options(secret=secret))
    before = money(hands)
    hands.tap("menu", "catch-up", "next-round", "done")
    assert all(amount > before[name] for name, amount in money(hands).items())
    return hands


def test_secret_money_gets_the_missed_income_and_a_mark():
    hands, shown = after_missed_income(secret=True), after_missed_income(secret=False)
    assert money(hands) == money(shown) and hands.sees("•••?")
    assert all(shown.sees(f"{amount}?") for amount in money(shown).values())


def test_the_marks_survive_an_export_until_the_guesses_are_confirmed():
    hands = after_missed_income(secret=False)
    guessed = state(hands.game.position)["guessed"]
    assert "Ada money" in guessed
    assert state(read_record(write_record(hands.game, Notes())).game.position)["guessed"] == guessed
    hands.tap("check", "all-right")
    assert hands.game.position.guessed <= {"deck"} and not hands.has("check")


def test_only_its_owner_confirms_secret_money():
    hands = after_missed_income(secret=True)
    hands.tap("check", "all-right", "player:Ada")
    assert "money:Ada" in hands.game.position.guessed and not hands.has("money-right")
    before = money(hands)
    hands.tap("peek", "money-right")
    assert hands.game.position.guessed - {"deck"} == {"money:Bo", "money:Cy"} and money(hands) == before


@pytest.mark.parametrize("secret", [False, True])
def test_the_money_of_a_player_who_bought_a_plant_unseen_is_asked_for(secret):
    game = moment(by_result(whole_game()), "choose", back=4)
    hands, plant = Hands(game, Options(secret=secret)), game.position.market[0]
    hands.tap("menu", "catch-up", "next-round", "plants:Bo", f"pick:{plant}", "done")
    assert hands.sees("How much money does Bo have?")
    hands.number(12)
    assert money(hands)["Bo"] == 12 and "money:Bo" not in hands.game.position.guessed
    hands.tap("undo", "menu", "catch-up", "next-round", "plants:Bo", f"pick:{plant}", "done", "unknown")
    assert state(hands.shell.keeper._saved.game.position)["players"]["Bo"]["money"] is None


def test_in_india_those_who_are_still_buying_have_their_money_and_fuel_marked():
    game = moment(whole_game("india"), "buy", back=4)
    hands = Hands(game)
    first, *others = game.position.waiting
    hands.tap("menu", "catch-up", f"waiting:{first}", "done")
    assert {f"{kind}:{name}" for kind in ("money", "fuel") for name in others} <= hands.game.position.guessed


def test_a_market_of_six_cards_brings_step_3():
    hands = Hands(table("set round 6 / set step 2"))
    hands.tap("menu", "catch-up", "next-round", "market", "clear", *(f"pick:{card}" for card in range(30, 36)), "done")
    assert hands.game.position.step == 3 and "step" not in hands.game.position.guessed


def test_guessed_fuel_does_not_limit_what_can_be_bought_or_run():
    full = "catch up track 18 coal; Ada fuel 4 coal; Ada plants 4; market 3, 5, 6, 7, 8, 9, 10, 11; phase fuel for Ada; guessed Ada fuel"
    hands = Hands(table(full))
    hands.tap("coal:3", "confirm")
    assert hands.game.moves[-1].fuel.coal == 3
    hands = Hands(table(full.replace("4 coal", "nothing").replace("phase fuel", "phase bureaucracy")))
    hands.tap("run:Ada:4", "confirm")
    assert hands.game.moves[-1] == m.Run("Ada", (4,))


def test_a_guessed_deck_offers_every_card_that_is_out_of_sight():
    game = play(table(), "Ada wins 4 for 4")
    assert Hands(game).sees("It is 13")
    hands = Hands(play(game, "catch up Ada money 46; guessed deck"))
    assert not hands.sees("It is 13") and hands.has(f"draw:{STEP3}")
    hands.tap("draw:30")
    assert hands.game.moves[-1] == m.Draw(30)


def test_a_refusal_that_may_rest_on_a_guess_names_it():
    hands = Hands(table(f"{ROUND_ONE} / catch up Ada money 40; guessed Ada plants"))
    hands.tap("uranium:1", "confirm")
    assert hands.shell.notice.text.endswith("That may rest on a guess. Check against the table: Plants (Ada).")


def test_a_missed_auction_is_not_taken_for_one_in_which_nobody_bought():
    hands = Hands(moment(whole_game(), "choose", back=4))
    hands.tap("menu", "catch-up", "phase:fuel", "done", "pick:True")
    assert hands.game.position.due.kind == "buy" and not hands.sees("Nobody bought")
    hands.tap("undo", "menu", "catch-up", "phase:fuel", "done", "pick:False")
    assert hands.sees("Nobody bought")


def test_a_chore_that_names_a_plant_of_a_guessed_market_is_marked():
    hands = Hands(moment(whole_game(), "choose", back=4))
    hands.tap("menu", "catch-up", "next-round", "done", "all-pass")
    assert hands.sees("goes in the box (a guess)")


def test_the_building_desk_marks_its_prices_and_names_a_guessed_step():
    script = "catch up round 3; Ada cities Essen; Bo cities Duisburg; phase building for Bo; guessed step"
    hands = Hands(table(script))
    assert re.search(r"Düsseldorf, \d+\?", hands.screen)
    hands.tap("list:Essen")
    assert hands.shell.notice.text.endswith("Check against the table: Step.")


def test_secret_money_that_a_catch_up_overdraws_is_asked_for_afterwards():
    game = table("set round 3 / set Ada cities Essen / set Ada money 3 / set phase building for Ada")
    hands = Hands(game, Options(secret=True))
    hands.tap("menu", "catch-up", "phase:bureaucracy", "cities:Ada", "pick:Münster", "table", "done")
    assert "The money of Ada is unknown now" in hands.shell.notice.text
    hands.tap("player:Ada", "peek", "money-other")
    hands.number(7)
    assert money(hands)["Ada"] == 7
