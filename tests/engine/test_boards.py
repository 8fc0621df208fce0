"""What the boards, the Recharged edition and the variants change."""

import pytest

from companion.components.fuel import Fuels
from companion.components.tables import shipped
from companion.engine.building import house_price
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.fuel_market import prices
from companion.rules.discount import TOKEN
from companion.rules.uranium_stop import STOPPED
from tests.engine.test_steps import rulings
from tests.support.games import kinds, new_game, play, refusal, table

ALL_PASS = "Ada passes / Bo passes / Cy passes"


def recharged(script="", board="germany", regions="west, southwest, east", more="players: Ada, Bo, Cy"):
    return table(
        script, f"board: {board} / edition: recharged / {more} / regions: {regions} / market: 4, 5, 6, 7, 8, 9, 10, 11"
    )


def against_the_trust(script=""):
    placing = "Ada places Essen / Bo places Duisburg / Bo places Münster / Ada places Dortmund / Ada places Köln / Bo places Aachen"
    return recharged(f"{placing} / {script}", more="variant: trust / players: Ada, Bo")


def some_cities(game, count):
    return ", ".join([c for c in game.position.rules.network.links if house_price(game.position, c)][:count])


def test_baden_wuerttemberg_orders_after_the_auction():
    game = new_game("baden-wuerttemberg")
    game = play(
        game, f"set Cy cities {some_cities(game, 4)} / set phase bureaucracy for Ada / Ada runs nothing / draw 13"
    )
    assert game.position.order[0] == "Ada"
    assert game.position.market[0] == 3, "plants are never outgrown"
    game = play(game, ALL_PASS)
    assert kinds(game) == ["UNSOLD", "UNSOLD"]
    assert play(game, "draw 20 / draw 21").position.order[0] == "Cy"


def test_national_cities_open_a_step_late():
    game = play(new_game("baden-wuerttemberg", count=5), "set phase building for Ada")
    assert refusal(game, "Ada builds Basel") == "build.closed"
    game = play(game, "set step 2 / Ada builds Basel")
    assert (game.position.players["Ada"].money, rulings(game)) == (35, ["NATIONAL"])
    assert house_price(game.position, "Basel") is None
    assert house_price(play(game, "set step 3").position, "Basel") == 20


def test_baden_wuerttemberg_step_2_sizes():
    assert [new_game("baden-wuerttemberg", count=n).position.rules.terms.step2_cities for n in range(2, 7)] == [
        9,
        6,
        6,
        6,
        5,
    ]


def test_enbw_germany_invents_no_link():
    board = shipped("enbw-germany").board
    assert "Mannheim" not in board.cities and board.missing_links() == ["Karlsruhe"]
    headers = "board: enbw-germany / players: Ada, Bo / regions: west, southwest, east"
    with pytest.raises(Refusal) as caught:
        table(headers=headers)
    assert caught.value.rule == "setup.links"
    assert table(headers=f"{headers} / link: Karlsruhe, Trier, 9").position.rules.network.links["Karlsruhe"] == {
        "Trier": 9
    }


def test_korea_has_two_markets_on_one_supply():
    game = play(new_game("korea"), "set Ada plants 4, 11 / set phase fuel for Ada")
    assert refusal(game, "Ada buys 1 coal") == "fuel.market"
    assert refusal(game, "Ada buys 1 uranium from north") == "fuel.sold-out"
    scarce = "set fuel nothing from north / set fuel nothing from south / set Bo fuel 23 coal"
    fuel = play(game, f"{scarce} / set phase bureaucracy for Ada / Ada runs nothing").position.fuel
    assert (fuel["north"].coal, fuel["south"].coal) == (1, 0)


@pytest.mark.parametrize(
    ("count", "market", "coming"),
    [(2, (5, 6), [7, 8, 10]), (4, (5, 6, 7, 8), [9, 10, 12]), (6, (5, 6, 7, 8, 9, 10), [11, 12, 13])],
)
def test_china_opens_with_a_plant_each(count, market, coming):
    position = new_game("china", count=count).position
    assert position.market == position.due.options == market
    assert position.deck.certain_cards()[:3] == coming
    assert position.deck.piles[-2][0].cards == {31, 32, 34, 35, STEP3}


def test_china_draws_only_in_bureaucracy():
    game = play(new_game("china"), "set round 2 / Ada wins 5 for 5 / Bo passes / Cy passes")
    assert (game.position.phase, game.position.market) == ("fuel", (6, 7))
    game = play(game, "set phase bureaucracy for Ada / draw 8")
    assert game.position.market == (7, 8)
    assert play(game, "Ada runs nothing").position.market == (7, 8)


def test_china_starts_step_2_without_a_change_on_an_empty_market():
    game = new_game("china")
    game = play(
        game,
        f"set market nothing / set Ada cities {some_cities(game, 7)} / set phase building for Ada / Ada builds nothing",
    )
    assert kinds(game) == ["STEP2"]


def test_the_first_game_ends_at_seven_cities_and_allows_no_more():
    game = play(new_game(variant="first-game"), "set market 20 / set Ada money 999 / set phase building for Ada")
    assert refusal(game, f"Ada builds {some_cities(game, 8)}") == "build.limit"
    assert play(game, f"Ada builds {some_cities(game, 7)}").position.phase == "over"


def test_the_first_game_ends_on_a_full_board():
    game = new_game(variant="first-game", count=6)
    cities = list(game.position.rules.network.links)
    houses = " / ".join(f"set {name} cities {', '.join(cities[at::6])}" for at, name in enumerate(game.setup.players))
    game = play(game, f"set market 20 / {houses} / set phase building for Ada / Ada builds nothing")
    assert (game.position.phase, rulings(game)) == ("over", ["BOARD_FULL"])


def test_the_houses_in_the_box_set_no_limit():
    game = play(new_game(count=6), "set market 50 / set Ada money 999 / set phase building for Ada")
    game = play(game, f"Ada builds {some_cities(game, 23)}")
    assert (len(game.position.players["Ada"].cities), rulings(game)) == (23, ["NO_HOUSE_LIMIT"])


@pytest.mark.parametrize(("count", "deck"), [(2, 29), (3, 27), (4, 31), (5, 35)])
def test_recharged_deck(count, deck):
    position = new_game(edition="recharged", count=count).position
    assert position.deck.size() == deck
    assert set(position.deck.next_cards()) == set(range(3, 16)) - set(position.market)
    assert position.fuel["main"].garbage == 9


def test_recharged_numbers_for_two_and_its_tie_break():
    rules = new_game(edition="recharged", count=2).position.rules
    assert (
        rules.terms.plant_limit,
        rules.terms.step2_cities,
        rules.terms.end_cities,
        rules.terms.cities_break_ties,
    ) == (3, 7, 18, False)


def test_recharged_needs_eight_plugs():
    with pytest.raises(Refusal) as caught:
        table(
            headers="board: germany / edition: recharged / players: A, B / regions: west, southwest, east / market: 3, 4, 5, 6, 7, 8, 9, 16"
        )
    assert caught.value.rule == "setup.market"


def test_the_discount():
    assert TOKEN.of(recharged("Ada wins 4 for 1").position) is None
    undercut = recharged("Ada wins 5 for 5 / draw 3")
    assert (TOKEN.of(undercut.position), undercut.position.market[0], undercut.position.due.kind) == (None, 4, "draw")
    unsold = recharged(f"set round 2 / {ALL_PASS} / draw 12")
    assert (unsold.position.phase, unsold.position.market) == ("fuel", (5, 6, 7, 8, 9, 10, 11, 12))


@pytest.mark.parametrize("board", ["china", "baden-wuerttemberg"])
def test_boards_with_no_discount(board):
    assert TOKEN.of(new_game(board, "recharged").position) is None


def test_recharged_maps():
    germany, usa = (shipped(board, "recharged").board for board in ("germany", "usa"))
    assert {"Stralsund", "Mainz"} <= set(germany.cities) and "Torgelow" not in germany.cities
    assert (germany.links["Dortmund"]["Essen"], usa.links["Knoxville"]["Raleigh"]) == (5, 11)
    assert "Cheyenne" not in usa.links["Boise"]


def test_plant_39_ends_germanys_uranium():
    game = recharged("set market 39 / Ada wins 39 for 39 / set phase bureaucracy for Ada / Ada runs nothing")
    assert game.position.fuel["main"].uranium == 2


def test_usa_sells_coal_from_the_supply():
    game = recharged(
        "set Ada plants 4 / set fuel 1 coal / set phase fuel for Ada", "usa", "northwest, midwest, southeast"
    )
    assert prices(game.position, "main", "coal")[:3] == (8, 8, 8)
    assert play(game, "Ada buys 3 coal").position.players["Ada"].money == 26


def test_the_trusts_first_houses_are_adjacent():
    assert (
        refusal(recharged(more="variant: trust / players: Ada, Bo"), "Ada places Essen / Bo places Trier")
        == "trust.adjacent"
    )


def test_the_trust_takes_the_highest_plant_on_offer_once():
    game = against_the_trust("Ada wins 4 for 1 / draw 12 / draw 20")
    assert (game.position.neutral.plants, game.position.due.players) == ((8,), ("Bo",))
    assert play(game, "Bo offers 5 / draw 21").position.neutral.plants == (8,)


def trust_picks(game, *markets):
    for number, market in enumerate(markets, 2):
        game = play(game, f"set round {number} / set market {market} / set phase auction / Ada passes")
    return game


def test_the_trust_keeps_its_best_three_and_stops_no_uranium():
    game = trust_picks(against_the_trust(), "20", "21", "22", "15")
    assert game.position.neutral.plants == (20, 21, 22)
    game = play(game, "set round 9 / set market 39 / set phase auction / Ada passes")
    assert (game.position.neutral.plants, STOPPED.of(game.position)) == ((21, 22, 39), False)


def test_the_trusts_hybrids_alternate_and_its_fuel_returns():
    game = play(
        trust_picks(against_the_trust(), "29", "46"), "set fuel 9 coal, 1 oil / set phase fuel / Bo buys nothing"
    )
    assert game.position.neutral.fuel == Fuels(3, 1)
    game = play(game, "set phase bureaucracy for Ada / Ada runs nothing")
    assert kinds(game)[1:3] == ["TRUST_RETURNS", "REFILL"]


def test_the_trust_follows_into_empty_cities_while_its_houses_last():
    game = against_the_trust("set Ada money 999 / set phase building")
    position = play(game, f"Bo builds nothing / Ada builds {some_cities(game, 12)}").position
    assert len(position.neutral.cities) == 16
    assert position.most_cities == 12


def test_the_trusts_pieces_can_be_corrected():
    position = against_the_trust("trust plants 5, 30 / trust cities Trier").position
    assert (position.neutral.plants, position.neutral.cities, 5 in position.market) == ((5, 30), ("Trier",), False)
    assert refusal(recharged(), "trust plants 5") == "table.impossible"
