"""The keys that pick the cheapest cities, and the one that builds the nearest at a single tap."""

import pytest

from companion.advice.census import census
from companion.engine.moves import Build
from companion.record.options import Options
from tests.support.games import moment, new_game, play, table, whole_game
from tests.support.headless import Hands

IN_ESSEN = "set Ada cities Essen / set Ada money {} / set phase building for Ada"


def desk_of(game):
    hands = Hands(game)
    hands.look()
    return hands.sheet.desk


def quick_keys(hands):
    return [id for id in hands.ids() if id.startswith("cheapest:")]


def test_each_key_says_what_it_builds_and_none_costs_more_than_the_player_has():
    """Duisburg costs 10 + 0, Düsseldorf 10 + 2, and a third city 10 + 4."""
    hands = Hands(table(IN_ESSEN.format(35)))
    assert quick_keys(hands) == ["cheapest:1", "cheapest:2"]
    assert hands.sees("+1 €10") and hands.key("cheapest:2").spoken == "Duisburg, Düsseldorf for 22"
    hands.tap("cheapest:2")
    assert hands.key("cheapest:2").on and hands.key("city:Düsseldorf").on and hands.sees("Build 2 cities for 22")
    hands.tap("confirm")
    assert hands.game.moves[-1] == Build("Ada", ("Duisburg", "Düsseldorf"))
    assert hands.game.position.players["Ada"].money == 13


@pytest.mark.parametrize("board", ["germany", "japan", "india", "uk-ireland", "bremen", "manhattan"])
def test_a_key_ends_where_picking_its_cities_does(board):
    game, tried = whole_game(board), 0
    for ready in (moment(game, "build", back) for back in (2, 4)):
        for plan in desk_of(ready).quick_plans:
            quick, picking = Hands(ready), Hands(ready)
            quick.tap(f"cheapest:{len(plan.quotes)}", "confirm")
            picking.tap(*(f"list:{city}" for city in reversed(plan.cities)), "confirm")
            assert census(quick.game.position) == census(picking.game.position)
            tried += 1
    assert tried


def test_a_second_tap_drops_the_cities():
    hands = Hands(table(IN_ESSEN.format(50)))
    hands.tap("cheapest:2", "cheapest:2")
    assert hands.sees("Build nothing")


def test_the_nearest_city_is_built_at_one_tap():
    hands = Hands(table(IN_ESSEN.format(50)))
    assert hands.key("nearest").spoken == "Build Duisburg for 10"
    hands.tap("nearest")
    assert hands.game.moves[-1] == Build("Ada", ("Duisburg",))


def test_picking_a_city_moves_no_other():
    hands = Hands(table(IN_ESSEN.format(50)))

    def listed():
        return [id for id in hands.ids() if id.startswith(("cheapest:", "list:"))]

    before = listed()
    hands.tap("list:Münster")
    assert listed() == before and not hands.has("nearest")


def test_no_single_tap_ends_the_game():
    game = table(IN_ESSEN.format(500))
    far = [city for city in game.position.rules.network.links if city != "Essen"][:15]
    hands = Hands(play(game, f"set Ada cities Essen, {', '.join(far)}"))
    assert hands.game.position.rules.terms.end_cities == 17 and not hands.has("nearest")
    hands.tap("cheapest:1")
    assert hands.sees("This ends the game.") and not hands.sees("Turn order")


def test_no_key_spends_japans_second_network():
    game = play(new_game("japan"), "set round 3 / set Ada money 200 / set phase building for Ada")
    links = game.position.rules.network.links
    remote = max(links, key=lambda city: min(links[city].values()))
    desk = desk_of(play(game, f"set Ada cities {remote}"))
    assert min(each.cost for each in desk.fresh.values()) < min(desk.prices.values())
    assert not any(each.anew for plan in desk.quick_plans for each in plan.quotes)


def test_bookkeeping_has_the_facts_and_no_such_keys():
    hands = Hands(table(IN_ESSEN.format(50)), Options(advice="bookkeeping"))
    assert not quick_keys(hands) and not hands.has("nearest")
    hands.tap("list:Duisburg")
    assert hands.sees("Cities 1 → 2") and hands.sees("Money 50 → 40")


def test_a_players_phone_builds_nothing_at_one_tap():
    hands = Hands(table(IN_ESSEN.format(50)), player="Ada")
    assert quick_keys(hands) and not hands.has("nearest")


@pytest.mark.parametrize(("city", "is_in_reach"), [("Dortmund", True), ("Dresden", False)])
def test_a_player_who_is_taken_early_has_the_keys_and_is_warned_first(city, is_in_reach):
    script = f"set Ada cities Essen / set Ada money 35 / set Bo cities {city} / set Bo money 20"
    hands = Hands(table(f"{script} / set phase building for Bo, Ada"))
    hands.tap("first:Ada")
    assert hands.sees("Ada is early") == is_in_reach
    hands.tap("cheapest:2")
    assert hands.sees("Ada is early") == is_in_reach
    hands.tap("confirm")
    assert hands.game.moves[-1] == Build("Ada", ("Duisburg", "Düsseldorf"), anyway=True)
    assert hands.game.position.waiting == ("Bo",)
