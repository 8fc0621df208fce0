"""Where one of the app's figures bars a move, the screen says why, and the figure is corrected on the spot."""

from companion.engine import moves as m
from companion.record.options import Options
from tests.support.games import new_game, play, table
from tests.support.headless import Hands

COAL = "set round 2 / set Ada plants 4 / set track 10 coal"


def test_a_full_plant_says_so_and_its_stock_is_corrected():
    hands = Hands(table(f"{COAL} / set Ada fuel 4 coal / set phase fuel for Ada"))
    assert hands.sees("No room: the app has 4 coal on these plants") and not hands.has("coal:1")
    hands.tap("coal:correct:fuel:Ada", "count:0-", "count:0-", "ok", "coal:2", "confirm")
    assert hands.game.position.players["Ada"].fuel.coal == 4 and hands.game.moves[-1].fuel.coal == 2


def test_a_short_row_says_why_it_stops():
    assert Hands(table(f"{COAL} / set Ada fuel 2 coal / set phase fuel for Ada")).sees("room for 2")
    hands = Hands(table(f"{COAL} / set track 3 coal / set phase fuel for Ada"))
    assert hands.sees("3 left")
    hands.tap("coal:3", "correct:fuel-market:main/coal", "pick:6", "coal:4", "confirm")
    assert hands.game.position.fuel["main"].coal == 2


def test_an_empty_track_is_corrected_where_it_shows():
    hands = Hands(table(f"{COAL} / set track 0 coal / set phase fuel for Ada"))
    assert hands.sees("The market has 0 coal")
    hands.tap("coal:correct:fuel-market:main/coal", "pick:5")
    assert hands.has("coal:4")


def test_a_token_that_cannot_be_had_says_why():
    hands = Hands(
        play(
            new_game("india"),
            f"{COAL} / set track 20 coal / set Ada plants 3, 4 / set Ada fuel 4 coal / set phase fuel for Ada",
        )
    )
    hands.tap("token:coal")
    assert hands.sees("Ada has 4 and asks for 1") and hands.has("correct:fuel:Ada")


def test_a_buyer_whom_the_app_has_passed_over_gets_their_turn_back():
    script = f"{COAL} / set track 20 coal / set Bo plants 3 / set Ada fuel 4 coal / set phase fuel for Bo, Ada"
    hands = Hands(play(new_game("india"), script))
    hands.tap("pass")
    assert hands.game.position.phase == "building" and hands.sees("Ada can take no more fuel")
    hands.tap("passed-over", "count:0-", "ok", "token:coal")
    assert hands.game.position.players["Ada"].fuel.coal == 4 and hands.game.position.players["Ada"].money < 50


def test_a_plant_with_no_fuel_in_the_app_can_be_given_some():
    hands = Hands(table(f"{COAL} / set Ada cities Essen / set phase bureaucracy"))
    hands.tap("run:Ada:4", "correct:fuel:Ada", "count:0+", "count:0+", "ok", "confirm")
    assert hands.game.position.players["Ada"].money == 72


def test_money_that_falls_short_is_corrected_and_the_picked_cities_stay():
    hands = Hands(table("set Ada cities Essen / set Ada money 7 / set phase building for Ada"))
    hands.tap("city:Duisburg", "correct:money:Ada")
    again = Hands(folder=hands.folder, saved=hands.keeper.key)
    again.driver.return_to(hands.driver.place())
    again.number(17)
    again.tap("confirm")
    assert again.game.moves[-1] == m.Build("Ada", ("Duisburg",)) and again.game.position.players["Ada"].money == 7


def test_a_bid_beyond_secret_money_offers_to_correct_it():
    hands = Hands(table("set Ada money 8"), Options(secret=True))
    hands.tap("plant:6", "price:12", "correct:money:Ada")
    hands.number(30)
    hands.tap("price:12")
    assert hands.game.moves[-1] == m.Win("Ada", 6, 12)


def test_a_bid_that_is_refused_on_the_pad_offers_the_correction_there_and_leaves_the_lowest_bid():
    hands = Hands(table("set Bo money 20 / Ada offers 6"), Options(secret=True))
    hands.tap("price:other")
    hands.number(50)
    assert hands.has("correct:money:Bo")
    hands.tap("back")
    assert hands.key("confirm").label == "Bid 7"


def test_fuel_that_came_from_the_market_unseen_is_corrected_in_both_places():
    hands = Hands(table("set Ada plants 4 / set phase fuel for Ada"))
    hands.tap("correct:fuel:Ada", "count:0+", "count:0+", "ok")
    assert hands.sees("the box has 24")
    hands.tap("correct:fuel-market:main/coal", "pick:22", "ok")
    assert (hands.game.position.players["Ada"].fuel.coal, hands.game.position.fuel["main"].coal) == (2, 22)


def test_a_full_city_leads_to_its_owners_cities():
    hands = Hands(table("set Ada cities Essen / set Bo cities Duisburg, Köln / set phase building for Ada"))
    hands.tap("city:Duisburg")
    assert hands.sees("Duisburg has no open space")
    hands.tap("correct:cities:Bo", "pick:Duisburg", "done", "city:Duisburg", "confirm")
    assert "Duisburg" in hands.game.position.players["Ada"].cities


def test_a_phone_says_why_and_corrects_nothing():
    tablet = Hands(table(f"{COAL} / set Ada fuel 4 coal / set phase fuel for Ada"))
    phone = Hands(folder=tablet.folder, player="Ada", saved=tablet.keeper.key)
    assert phone.sees("No room") and not any("correct:" in id for id in phone.ids())


def ready_on_a_phone(script):
    tablet = Hands(table(f"set Ada cities Essen / set Bo cities Köln / {script} / set phase building for Bo, Ada"))
    phone = Hands(folder=tablet.folder, player="Ada", saved=tablet.keeper.key)
    phone.tap("city:Düsseldorf", "city:Duisburg")
    tablet.tap("city:Düsseldorf", "confirm")
    phone.driver.tick()
    return phone


def test_a_phone_says_when_a_city_that_was_ready_is_taken():
    phone = ready_on_a_phone("set round 2")
    assert phone.sees("Düsseldorf has been taken") and phone.sees("Build 1 city for 10")
    again = Hands(folder=phone.folder, player="Ada", saved=phone.keeper.key)
    again.driver.return_to(phone.driver.place())
    assert again.sees("Düsseldorf has been taken")
    again.tap("city:Dortmund")
    assert not again.sees("has been taken")


def test_a_phone_says_when_a_city_that_was_ready_has_become_dearer():
    assert ready_on_a_phone("set step 2").sees("Somebody has built in Düsseldorf. It now costs 17.")
