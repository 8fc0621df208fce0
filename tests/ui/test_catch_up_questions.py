"""Catch up asks what has changed, one player at a time, and can also open on a single figure."""

from itertools import pairwise
from statistics import median

import pytest
from msgspec.structs import replace

from companion.advice.census import census
from companion.advice.oddities import oddities
from companion.advice.sketch import Sketch
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.record.options import Options
from companion.rules.uranium_stop import STOPPED
from companion.ui import screens
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.text import plain
from companion.ui.play.play import Play
from tests.support.catching_up import catch_up, on_the_table
from tests.support.entering import by_result
from tests.support.games import moment, new_game, table, whole_game, whole_outpost
from tests.support.headless import Hands
from tests.support.user import User
from tests.ui.test_reloading import looks, reloaded

MARKET = "set round 3 / set market 20, 21, 22, 23, 24, 25, 26, 27"
UNDER_WAY = f"{MARKET} / set Ada plants 4, 10 / set Ada cities Essen, Duisburg / set Bo plants 13 / set Cy plants 18"


def round_starts(game):
    return [at for at, entry in enumerate(game.entries) if entry.before.round != game.entries[at - 1].before.round]


def titles_asked(hands):
    """Confirms each question, and gives their titles."""
    titles = []
    while hands.page.body.band.title != "Is this your table?":
        titles.append(hands.page.body.band.title)
        hands.tap("tick")
        if hands.has("stand"):
            hands.tap("stand")
    return titles


async def taps_to_catch_up(game, start, end):
    user, real = User(Hands(game.until(start))), game.entries[end].before
    await user.tap("menu", "catch-up")
    await catch_up(user, real)
    assert on_the_table(user.game.position) == on_the_table(real)
    assert isinstance(user.sheet, Play) and not user.has("check")
    return user.taps


async def test_a_missed_round_of_three_players_takes_at_most_35_taps_in_the_median():
    game = by_result(whole_game())
    starts = round_starts(game)[1:]
    assert median([await taps_to_catch_up(game, *pair) for pair in pairwise(starts[:-1])]) <= 35


@pytest.mark.parametrize("rounds", [1, 2, 4])
@pytest.mark.parametrize(
    "kind", [("korea",), ("india",), ("germany", "recharged"), ("usa", "recharged", "trust", 2)], ids=str
)
async def test_the_questions_lead_to_the_true_table(kind, rounds):
    game = by_result(whole_game(*kind))
    starts = round_starts(game)
    await taps_to_catch_up(game, starts[1], starts[1 + rounds])


def test_each_player_is_asked_in_turn_and_nothing_is_asked_that_follows_from_the_answers():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up", "next-round")
    assert not hands.has("deck") and not hands.has("memo:sale")
    own = [f"{name} · {what}" for name in ("Ada", "Bo", "Cy") for what in ("Plants and fuel", "Cities", "Money")]
    assert titles_asked(hands) == [*own, "Plant market", "Fuel market"]
    assert hands.has("deck") and hands.key("done").primary


def test_only_what_the_missed_turns_can_have_changed_is_asked():
    hands = Hands(table(f"{UNDER_WAY} / set phase building for Bo, Ada"))
    hands.tap("menu", "catch-up", "waiting:Bo", "tick")
    assert titles_asked(hands)[:2] == ["Bo · Cities", "Bo · Money"]
    assert not {"money:Ada", "money:Cy", "cities:Ada", "fuel:Bo"} & hands.sheet.sketch.entered.keys()


def test_what_was_not_asked_before_finishing_stays_a_guess():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up", "next-round", "tick", "tick", "tick", "done")
    guessed = hands.game.position.guessed
    assert {"money:Bo", "cities:Cy", "market"} <= guessed and not {"money:Ada", "fuel:Ada", "cities:Ada"} & guessed
    hands.tap("check", "tick")
    assert hands.page.body.band.title.endswith("Plants and fuel") and "Ada" not in hands.page.body.band.title


def test_the_fuel_that_is_left_tells_what_was_bought():
    """Ada burns 2 coal in plant 10. With 3 left she has bought 5, for 1 + 1 + 1 + 2 + 2, and her cities pay 33."""
    position = table(UNDER_WAY).position
    sketch = Sketch(position, census(position))
    sketch.put("round", m.SetRound(4))
    assert sketch.get("money:Ada", m.SetMoney).money == 50 - 2 + 33
    sketch.put("fuel:Ada", m.SetFuel("Ada", Fuels(3)))
    assert sketch.get("money:Ada", m.SetMoney).money == 50 - 7 + 33 and "money:Ada" in sketch.guesses()


@pytest.mark.parametrize("plants", [(4, 10), (4, 10, 39)])
def test_the_uranium_stop_is_certain_once_everybodys_plants_are_entered(plants):
    position = whole_game("germany", "recharged").until(0).play(m.SetRound(3)).position
    sketch, id = Sketch(position, census(position)), f"memo:{STOPPED.key}"
    sketch.put_all({"round": m.SetRound(4), "plants:Ada": m.SetPlants("Ada", plants)})
    assert id in sketch.guesses()
    sketch.confirm("plants:Bo", "plants:Cy")
    assert id not in sketch.guesses() and STOPPED.of(sketch.result()) == (39 in plants)


def test_secret_money_is_asked_for_only_after_a_purchase_and_no_key_hints_at_it():
    hands = Hands(table(f"{UNDER_WAY} / set Ada money 187"), Options(secret=True))
    hands.tap("menu", "catch-up", "next-round", "pick:20", "tick", "tick")
    assert hands.page.body.band.title == "Ada · Money" and hands.key("tens:0").on
    assert [title for title in titles_asked(hands) if "Money" in title] == ["Ada · Money"]
    hands.tap("done")
    assert isinstance(hands.sheet, Play) and hands.keeper.unknown_money() == ["Ada"]


def test_a_reload_returns_to_the_same_question_and_asks_no_skipped_one_again():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up", "next-round", "pick:20", "tick", "city:Dortmund", "tick", "tick", "tick")
    again = reloaded(hands)
    assert looks(again) == looks(hands) and titles_asked(again) == titles_asked(hands)


FULL = f"{UNDER_WAY} / set Ada plants 4, 10, 11"


def asked_now(hands):
    return hands.page.body.band.title, hands.page.body.band.detail


def go_to(hands, title):
    while hands.page.body.band.title != title:
        hands.tap("stand" if hands.has("stand") else "tick")


def test_a_fourth_plant_holds_its_question_until_one_has_gone():
    hands = Hands(table(FULL))
    hands.tap("menu", "catch-up", "next-round", "pick:20", "tick")
    assert asked_now(hands) == ("Ada · Plants and fuel", "Which plant went?") and hands.sees("Ada has 4 plants")
    assert hands.key("tick").action is None and looks(reloaded(hands)) == looks(hands)
    hands.tap("pick:4", "tick")
    assert hands.page.body.band.title == "Ada · Cities" and not hands.sees("4 plants")


def test_an_oddity_that_is_let_stand_is_said_again_only_at_the_end():
    hands = Hands(table(FULL))
    hands.tap("menu", "catch-up", "next-round", "pick:20", "tick", "stand")
    assert hands.page.body.band.title == "Ada · Cities" and not hands.sees("4 plants")
    go_to(hands, "Plant market")
    hands.tap("tick")
    assert asked_now(hands) == ("Plant market", "Which card came?") and hands.sees("has 7 cards")
    go_to(hands, "Is this your table?")
    assert hands.sees("Ada has 4 plants") and hands.sees("has 7 cards")
    hands.tap("done")
    assert hands.game.position.players["Ada"].plants == (4, 10, 11, 20)


def test_too_much_fuel_holds_its_question():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up", "next-round", "oil:2", "tick")
    assert asked_now(hands) == ("Ada · Plants and fuel", "Is that so on your table?") and hands.has("stand")


def test_a_plant_that_the_new_cities_outgrow_holds_the_markets_question():
    hands = Hands(table(f"{UNDER_WAY} / set market 3, 21, 22, 23, 24, 25, 26, 27"))
    hands.tap("menu", "catch-up", "next-round", "tick", "city:Dortmund")
    go_to(hands, "Plant market")
    hands.tap("tick")
    assert hands.page.body.band.title == "Plant market" and hands.sees("Plant 3 is outgrown by 3 cities")
    hands.tap("pick:3", "pick:30", "tick")
    assert hands.page.body.band.title == "Fuel market"


def test_a_banned_plant_on_offer_is_odd():
    position = new_game("middle-east").play(m.Draw(13)).position
    assert [each.id for each in oddities(replace(position, market=tuple(range(3, 11))))] == ["barred@market"]


@pytest.mark.parametrize("kind", [(), ("middle-east",), ("china",), ("russia",), ("germany", "recharged")], ids=str)
def test_no_market_of_a_legal_game_is_odd(kind):
    assert not [
        each for entry in whole_game(*kind).entries for each in oddities(entry.position) if each.part == "market"
    ]


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize(("money", "left"), [(50, 50 - 20 + 10), (3, 0)])
def test_a_computers_money_is_worked_out_and_never_asked_for(secret, money, left):
    """Bo buys plant 20, has no city to buy fuel for, and is paid 10."""
    hands = Hands(table(f"{UNDER_WAY} / set Bo money {money}"), Options(bots={"Bo": "easy"}, secret=secret))
    hands.tap("menu", "catch-up", "next-round")
    go_to(hands, "Bo · Plants and fuel")
    hands.tap("pick:20")
    assert "Bo · Money" not in titles_asked(hands) and hands.has("money:Bo")
    hands.tap("done")
    position = hands.keeper._saved.game.position
    assert isinstance(hands.sheet, Play) and not hands.has("check") and not hands.sees("unknown")
    assert position.knows_money("Bo") and position.players["Bo"].money == left


def test_a_computers_secret_money_that_was_guessed_too_low_ends_at_0():
    game = table(f"{UNDER_WAY} / set Bo money 3").play(m.CatchUp((m.Guessed(("money:Bo",)),)))
    hands = Hands(game, Options(bots={"Bo": "easy"}, secret=True))
    hands.tap("menu", "catch-up", "next-round", "plants:Bo", "pick:20", "done")
    assert isinstance(hands.sheet, Play) and not hands.keeper.unknown_money()


def test_finishing_early_neither_asks_for_a_computers_money_nor_marks_it():
    hands = Hands(table(UNDER_WAY), Options(bots={"Bo": "easy"}))
    hands.tap("menu", "catch-up", "next-round", "plants:Bo", "pick:20", "done")
    assert isinstance(hands.sheet, Play) and hands.game.position.knows_money("Bo")
    assert "money:Cy" in hands.game.position.guessed


def test_a_computers_money_loses_an_earlier_mark_and_can_be_corrected():
    game = table(UNDER_WAY).play(m.CatchUp((m.Guessed(("money:Bo", "money:Cy")),)))
    hands = Hands(game, Options(bots={"Bo": "easy", "Cy": "easy"}))
    hands.tap("check", "money:Cy", "amount:57", "done")
    assert not hands.game.position.guessed and [hands.game.position.players[name].money for name in ("Bo", "Cy")] == [
        50,
        57,
    ]


def test_an_empty_figure_in_a_column_has_no_word_that_could_break():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up")
    assert (plain(hands.key("fuel:Bo").label), hands.key("fuel:Bo").name) == ("–", "Bo · Fuel: none")


def test_outpost_is_asked_for_its_own_pieces():
    hands = Hands(moment(whole_outpost(), "collect", back=4))
    hands.tap("menu", "catch-up", "next-round")
    assert {"Blue · Tableau", "Blue · Workers", "Blue · Money"} <= set(titles_asked(hands))
    hands.tap("tick", "done")
    assert isinstance(hands.sheet, Play) and not hands.has("check")


def opened_on(hands, figure):
    hands.shell.open(screens.CorrectTable(hands.keeper, figure=figure))
    return hands


@pytest.mark.parametrize(
    ("figure", "taps", "change"),
    [
        ("cities:Ada", "city:Essen", m.SetCities("Ada", ("Duisburg",))),
        ("plants:Ada", "pick:4", m.SetPlants("Ada", (10,))),
        ("money:Bo", "tens:2 amount:23", m.SetMoney("Bo", 23)),
        ("fuel:Ada", "coal:3", m.SetFuel("Ada", Fuels(3))),
        ("market", "pick:27 pick:30", m.SetPlantMarket((20, 21, 22, 23, 24, 25, 26, 30))),
        ("step", "step:2", m.SetStep(2)),
        ("order", "up:Bo", m.SetOrder(("Bo", "Ada", "Cy"))),
    ],
)
def test_one_figure_is_corrected_and_nothing_else_is_asked(figure, taps, change):
    hands = opened_on(Hands(table(f"{UNDER_WAY} / set fuel 20 coal, 18 oil, 6 garbage, 2 uranium")), figure)
    before = on_the_table(hands.game.position)
    assert bool(hands.blocks(Map)) == figure.startswith("cities")
    hands.tap(*taps.split())
    assert hands.key("done").primary and not hands.has("tick")
    hands.tap("done")
    after = on_the_table(hands.game.position)
    assert isinstance(hands.sheet, Play) and not hands.has("check")
    assert {id: part for id, part in after.items() if part != before[id] and id != "turn"} == {figure: change}


def test_one_figure_names_what_an_earlier_catch_up_has_left_to_enter():
    hands = Hands(table(UNDER_WAY))
    hands.tap("menu", "catch-up", "next-round", "back")
    assert opened_on(hands, "step").sees("This also enters: Round and phase")
    hands.tap("start-over")
    assert hands.page.body.band.title == "Step" and not hands.sees("This also enters")
