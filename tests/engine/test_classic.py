import pytest

from companion.components.fuel import Fuels
from companion.engine.building import quotes
from companion.engine.ending import decider
from companion.engine.facts import Refusal
from companion.engine.fuel_market import prices
from companion.engine.moves import Build
from companion.words import chores, refusals
from tests.support.games import kinds, new_game, play, refusal, table

ROUND_ONE = "Ada wins 4 for 4 / draw 13 / Bo wins 5 for 6 / draw 21 / Cy offers 8 / draw 17"
RUHR = "set Ada cities Essen, Münster / set Bo cities Düsseldorf, Köln"
LIMIT = (
    "set round 2 / set fuel nothing / set Ada plants 14, 15, 20 / set Ada fuel 10 coal, 1 garbage / Ada wins 3 for 3"
)


def cost(game, name, *cities):
    return sum(each.cost for each in quotes(game.position, Build(name, cities)))


@pytest.mark.parametrize(
    ("count", "regions", "deck", "limit", "step2", "end"),
    [(2, 3, 27, 4, 10, 21), (3, 3, 27, 3, 7, 17), (4, 4, 31, 3, 7, 17), (5, 5, 35, 3, 7, 15), (6, 5, 35, 3, 6, 14)],
)
def test_setup_by_player_count(count, regions, deck, limit, step2, end):
    position = new_game(count=count).position
    rules = position.rules
    assert (len(rules.setup.regions), position.deck.size()) == (regions, deck)
    assert (rules.terms.plant_limit, rules.terms.step2_cities, rules.terms.end_cities) == (limit, step2, end)
    assert position.market == tuple(range(3, 11))
    assert position.deck.next_cards() == (13,)


def test_building_examples_in_step_1():
    game = table(RUHR)
    assert [cost(game, "Ada", city) for city in ("Duisburg", "Dortmund", "Aachen")] == [10, 12, 21]
    assert cost(game, "Bo", "Duisburg") == 12


def test_building_examples_in_step_2():
    game = table(f"{RUHR} / set step 2")
    assert (cost(game, "Ada", "Düsseldorf"), cost(game, "Ada", "Köln")) == (17, 21)
    assert cost(game, "Ada", "Düsseldorf", "Köln") == 36


def test_refill_example_with_a_short_supply():
    game = play(
        new_game(count=5),
        "set fuel 14 coal, 16 oil, 5 garbage, 2 uranium / set Ada fuel 6 coal / set phase bureaucracy for Ada"
        " / Ada runs nothing",
    )
    assert [prices(game.position, "main", fuel)[0] for fuel in ("coal", "oil", "garbage", "uranium")] == [3, 2, 6, 10]
    assert "Add 4 coal: 1 on 4, 3 on 3" in [chores.chore(game.position, job) for job in game.chores]
    assert "REFILL_SHORT" in kinds(game)


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("Bo offers 4", "turn.player"),
        ("Ada buys nothing", "turn.action"),
        ("Ada offers 7", "auction.not-on-offer"),
        ("Ada offers 4 for 3", "auction.minimum-bid"),
        ("Ada passes", "auction.must-buy"),
        ("Ada offers 4 for 51", "money.short"),
        ("Ada offers 4 / Bo bids 4", "auction.raise"),
        ("Bo wins 4 for 4", "auction.raise"),
        ("Ada wins 4 for 4 / draw 14", "deck.card"),
        ("Ada wins 4 for 4 / draw 13 / Ada wins 5 for 9", "turn.player"),
        ("set round 2 / Ada passes / Bo passes / Cy offers 3 for 4", "auction.last-price"),
        (f"{LIMIT} / Ada scraps 3", "plants.scrap-new"),
        (f"{LIMIT} / Ada scraps 30", "plants.not-owned"),
        (f"{LIMIT} / Ada scraps 15 returning 3 coal", "fuel.surplus"),
        (f"{LIMIT} / Ada scraps 15 returning 5 coal", "fuel.surplus"),
        (f"{ROUND_ONE} / Ada buys 5 coal", "fuel.storage"),
        (f"{ROUND_ONE} / Ada buys nothing / Bo buys 3 coal, 2 oil", "fuel.storage"),
        (f"{ROUND_ONE} / set fuel 1 coal / Ada buys 2 coal", "fuel.sold-out"),
        (f"{RUHR} / set phase building for Ada / Ada builds Köln", "build.full"),
        (f"{RUHR} / set step 2 / set phase building for Ada / Ada builds Essen", "build.twice"),
        (f"{RUHR} / set step 2 / set phase building / Cy builds Essen", "build.first"),
        ("set phase building / Cy builds Kiel", "build.outside"),
        (
            "set fuel nothing / set Ada plants 4 / set Ada fuel 1 coal / set phase bureaucracy / Ada runs 4",
            "power.fuel",
        ),
        ("set Ada plants 13 / set phase bureaucracy / Ada runs 13, 13", "power.fuel"),
        (
            "set fuel nothing / set Ada plants 5 / set Ada fuel 2 coal, 2 oil / set phase bureaucracy / Ada runs 5",
            "power.fuel",
        ),
        ("Bo leaves / Cy leaves / Ada passes", "game.over"),
    ],
)
def test_refusals(script, rule):
    assert refusal(table(), script) == rule


@pytest.mark.parametrize(
    ("headers", "rule"),
    [
        ("players: Ada / regions: west, southwest, east", "setup.players"),
        ("players: Ada, ADA / regions: west, southwest, east", "setup.players"),
        ("players: Ada, Bo / regions: west, southwest", "setup.regions"),
        ("players: Ada, Bo / regions: northwest, northeast, south", "setup.regions"),
    ],
)
def test_setup_refusals(headers, rule):
    with pytest.raises(Refusal) as caught:
        table(headers=f"board: germany / {headers}")
    assert caught.value.rule == rule


def test_a_refusal_gives_its_figures():
    game = table("set Ada plants 4, 10 / set fuel 12 coal / set Ada fuel 5 coal / set phase fuel for Ada")
    with pytest.raises(Refusal) as caught:
        play(game, "Ada buys 4 coal")
    assert refusals.refusal(caught.value) == "Plants 4, 10 store 8 coal; Ada has 5 and asks for 4."


def test_round_one_reorders_after_the_auction_and_buys_in_reverse():
    position = table(ROUND_ONE).position
    assert position.order == ("Cy", "Bo", "Ada")
    assert (position.phase, position.due.players) == ("fuel", ("Ada",))


def test_an_outbid_chooser_chooses_again():
    position = table("Ada offers 4 / Bo bids 5 / Cy passes / Ada passes / draw 13").position
    assert (position.players["Bo"].money, position.due.players) == (45, ("Ada",))


def test_scrapping_keeps_the_fuel_that_fits():
    game = table(f"{LIMIT} / Ada scraps 15")
    assert game.position.players["Ada"].fuel == Fuels(coal=6, garbage=1)


def test_the_lowest_plant_leaves_when_nobody_buys():
    game = table("set round 2 / Ada passes / Bo passes / Cy passes")
    assert (game.position.market[0], game.position.due.kind) == (4, "draw")


def test_outgrown_plants_leave_one_after_another():
    game = table(
        "set Cy money 99 / set phase building / Cy builds Essen, Duisburg, Münster, Dortmund / draw 13 / draw 20"
    )
    assert game.position.market == (5, 6, 7, 8, 9, 10, 13, 20)


def test_powering_nothing_pays_ten_and_the_highest_plant_goes_under():
    game = table("set phase bureaucracy for Ada / Ada runs nothing")
    assert game.position.players["Ada"].money == 60
    assert 10 in game.position.deck.cards() and 10 not in game.position.market


@pytest.mark.parametrize(
    ("script", "winners", "why"),
    [
        ("set Bo plants 18", ("Bo",), "powered"),
        ("set Bo plants 33 / set Bo cities Köln / set Bo money 51", ("Bo",), "money"),
        ("set Bo plants 33 / set Bo cities Köln", ("Ada",), "cities"),
        ("set Ada plants 18 / set Bo plants 22", ("Ada", "Bo"), "shared"),
    ],
)
def test_tie_breaks(script, winners, why):
    headers = "board: germany / players: Ada, Bo / regions: west, southwest, east / house rules: end 2"
    before = "set Ada cities Essen, Duisburg / set Bo cities Köln, Trier / set Ada plants 13"
    position = table(f"{before} / {script} / set phase building for Ada / Ada builds nothing", headers).position
    assert (position.winners, decider(position.standings)) == (winners, why)
