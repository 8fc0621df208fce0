"""The keys that build the cheapest cities at one tap."""

import pytest

from companion.advice.census import census
from companion.engine.moves import Build
from companion.record.options import Options
from tests.support.games import moment, new_game, play, table, whole_game
from tests.support.headless import Hands
from tests.support.user import TABLET

IN_ESSEN = "set Ada cities Essen / set Ada money {} / set phase building for Ada"


def desk_of(game):
    hands = Hands(game, size=TABLET)
    hands.lay_out()
    return hands.sheet.desk


def quick_keys(hands):
    return [each.id for each in hands.lay_out().targets if each.id.startswith("cheapest:")]


def test_each_key_says_what_it_builds_and_none_costs_more_than_the_player_has():
    """Duisburg costs 10 + 0, Düsseldorf 10 + 2, and a third city 10 + 4."""
    hands = Hands(table(IN_ESSEN.format(35)), size=TABLET)
    assert quick_keys(hands) == ["cheapest:1", "cheapest:2"]
    assert hands.sees("Build Duisburg for 10") and hands.sees("Build Duisburg, Düsseldorf for 22")
    hands.tap("cheapest:2")
    assert hands.game.moves[-1] == Build("Ada", ("Duisburg", "Düsseldorf"))
    assert hands.game.position.players["Ada"].money == 13


@pytest.mark.parametrize("board", ["germany", "japan", "india", "uk-ireland", "bremen", "manhattan"])
def test_a_key_ends_where_picking_its_cities_does(board):
    game, tried = whole_game(board), 0
    for ready in (moment(game, "build", back) for back in (2, 4)):
        for plan in desk_of(ready).quick_plans:
            quick, picking = Hands(ready, size=TABLET), Hands(ready, size=TABLET)
            quick.tap(f"cheapest:{len(plan.quotes)}")
            picking.tap(*(f"list:{city}" for city in reversed(plan.cities)), "confirm")
            assert census(quick.game.position) == census(picking.game.position)
            tried += 1
    assert tried


def test_picking_a_city_dims_the_keys_and_moves_nothing():
    hands = Hands(table(IN_ESSEN.format(50)), size=TABLET)

    def places():
        frame = hands.lay_out()
        keys = (*frame.targets, *frame.dimmed)
        return {each.id: each.region for each in keys if each.id.startswith(("cheapest:", "list:"))}

    before = places()
    hands.tap("list:Münster")
    assert places() == before and not quick_keys(hands)


def test_no_key_ends_the_game():
    game = table(IN_ESSEN.format(500))
    far = [city for city in game.position.rules.network.links if city != "Essen"][:14]
    hands = Hands(play(game, f"set Ada cities Essen, {', '.join(far)}"), size=TABLET)
    assert hands.game.position.rules.terms.end_cities == 17 and quick_keys(hands) == ["cheapest:1"]


def test_no_key_spends_japans_second_network():
    game = play(new_game("japan"), "set round 3 / set Ada money 200 / set phase building for Ada")
    links = game.position.rules.network.links
    remote = max(links, key=lambda city: min(links[city].values()))
    desk = desk_of(play(game, f"set Ada cities {remote}"))
    assert min(each.cost for each in desk.fresh.values()) < min(desk.prices.values())
    assert not any(each.anew for plan in desk.quick_plans for each in plan.quotes)


@pytest.mark.parametrize("seat", [{"options": Options(advice="bookkeeping")}, {"player": "Ada"}])
def test_bookkeeping_and_a_players_phone_have_no_such_keys(seat):
    hands = Hands(table(IN_ESSEN.format(50)), size=TABLET, **seat)
    assert hands.has("list:Duisburg") and not quick_keys(hands)


@pytest.mark.parametrize(("city", "is_in_reach"), [("Dortmund", True), ("Dresden", False)])
def test_a_player_who_is_taken_early_has_the_keys_and_is_warned_first(city, is_in_reach):
    script = f"set Ada cities Essen / set Ada money 35 / set Bo cities {city} / set Bo money 20"
    hands = Hands(table(f"{script} / set phase building for Bo, Ada"), size=TABLET)
    hands.tap("first:Ada")
    assert hands.sees("Ada is early") == is_in_reach
    hands.tap("cheapest:2")
    assert hands.game.moves[-1] == Build("Ada", ("Duisburg", "Düsseldorf"), anyway=True)
    assert hands.game.position.waiting == ("Bo",)
