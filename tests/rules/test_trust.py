"""The Trust, which the rules play by themselves."""

import pytest

from companion.components.fuel import Fuels
from companion.rules.assemble import variants_for
from tests.support.games import kinds, play, refusal
from tests.support.scripts import due, on, said, shown

TRUST = "germany recharged trust 2"
ROUND_TWO = "catch up round 2; phase auction; market 20, 21, 22, 25, 30, 31, 32, 33; trust plants {}"


@pytest.mark.parametrize(
    ("held", "kept"),
    [
        ("nothing", (25,)),
        ("40, 42", (25, 40, 42)),
        ("24, 40, 42", (25, 40, 42)),
        ("3, 4, 5", (4, 5, 25)),
        ("26, 27, 28", (26, 27, 28)),
    ],
)
def test_with_three_plants_it_takes_one_only_if_that_beats_its_lowest(held, kept):
    game = on(TRUST, f"{ROUND_TWO.format(held)} / Ada passes")
    assert game.position.neutral.plants == kept
    assert due(game) == ("draw" if 25 in kept else "choose Bo")


def test_it_has_one_pick_a_round_and_none_from_an_empty_market():
    game = on(TRUST, f"{ROUND_TWO.format('nothing')} / Ada passes / draw 40 / Bo wins 20 for 1 / draw 42")
    assert game.position.neutral.plants == (25,) and shown(game, "phase") == "fuel"
    game = on(TRUST, "catch up round 2; phase auction; market 20 / draw nothing / Ada wins 20 for 20")
    assert game.position.neutral.plants == ()


@pytest.mark.parametrize(
    ("plants", "market", "taken"),
    [
        ("4, 7, 13", "9 coal, 9 oil", Fuels(coal=2, oil=3)),
        ("5, 29", "9 coal, 9 oil", Fuels(coal=2, oil=1)),
        ("29, 46", "9 coal, 9 oil", Fuels(coal=2, oil=2)),
        ("46", "9 oil", Fuels(oil=3)),
        ("4, 5", "2 coal, 1 oil", Fuels(coal=2, oil=1)),
        ("11", "9 coal", Fuels()),
    ],
)
def test_it_takes_one_runs_fuel_between_the_two_players(plants, market, taken):
    game = on(TRUST, f"catch up trust plants {plants}; fuel {market}; phase fuel / Bo buys nothing")
    assert game.position.neutral.fuel == taken and bool(said(game)) == any(taken)
    assert play(game, "Ada buys nothing").position.neutral.fuel == taken


def test_it_follows_into_empty_cities_while_its_houses_last():
    cities = [city for city in on(TRUST).setup.cities if city not in ("Essen", "Duisburg")]
    game = on(TRUST, f"catch up trust cities {', '.join(cities[:15])}; phase building / Bo builds Essen, Duisburg")
    assert said(game)[1:] == ["Put a Trust house on the 15 space of Essen"]
    assert refusal(game, f"trust cities {', '.join(cities[:16])}") is None
    assert refusal(game, f"trust cities {', '.join(cities[:17])}") == "table.impossible"


def test_its_first_houses():
    assert said(on(TRUST, "Ada places Essen")) == ["Put a Trust house on the 10 space of Essen"]
    assert refusal(on(TRUST), "Ada places München") == "build.outside"
    assert refusal(on(TRUST), "Ada places Essen / Bo places Essen") == "build.full"
    assert set(on(TRUST, "Ada places Duisburg").position.due.cities) == {"Essen"}
    assert due(on(TRUST, "Ada places Duisburg / set Ada cities Essen")) == "choose Ada"


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("trust fuel 1 coal", "table.impossible"),
        ("trust cities Essen, Essen", "table.impossible"),
        ("trust cities München", "build.outside"),
        ("catch up trust plants 20; Ada plants 20", "table.impossible"),
    ],
)
def test_its_corrections_are_checked(script, rule):
    assert refusal(on(TRUST), script) == rule


def test_a_plant_lies_in_one_place_only():
    assert 5 not in on(TRUST, "trust plants 5").position.market
    assert on(TRUST, "trust plants 21, 20 / set Ada plants 20").position.neutral.plants == (21,)


@pytest.mark.parametrize(
    ("changes", "oil"),
    [
        ("Ada money 3", 4),
        ("track 22 oil", 2),
        ("trust fuel 1 oil", 1),
        ("round 2", 4),
        ("phase fuel", 4),
        ("round 2; phase building", 4),
        ("round 2; phase fuel", 0),
        ("round 2; phase fuel; trust fuel 3 oil", 3),
    ],
)
def test_a_catch_up_leaves_it_the_fuel_that_it_can_still_have(changes, oil):
    game = on(TRUST, f"trust fuel 4 oil / catch up {changes}")
    assert game.position.neutral.fuel.oil == oil


def test_its_fuel_goes_back_before_the_refill():
    game = on(TRUST, "trust fuel 6 oil / catch up phase bureaucracy done")
    assert kinds(game)[1:3] == ["TRUST_RETURNS", "REFILL"] and shown(game, "fuel_market.main.oil") == 20


def test_its_houses_can_all_be_taken_off_and_it_is_offered_only_to_two():
    assert on(TRUST, "trust cities Essen / trust cities nothing").position.neutral.cities == ()
    figures = on(TRUST).setup.figures
    assert "trust" in variants_for(figures, 2) and "trust" not in variants_for(figures, 3)
    assert on(TRUST).position.rules.neutral_title == "Trust"
