"""Told by taps only what a player can see, the calculator gives what the tracked game charges and pays."""

from functools import cache
from itertools import islice, product
from random import Random

import pytest
from msgspec.structs import replace

from companion.advice.ahead import play_ahead
from companion.advice.autoplay import follow
from companion.components.figures import DECKS
from companion.components.fuel import NO_FUEL
from companion.engine import moves as m
from companion.engine.facts import Do
from companion.engine.fuel_market import slot_prices
from companion.engine.play import apply
from companion.engine.setup import region_choices
from companion.rules.assemble import start
from companion.rules.discount import Discount
from companion.rules.outage import Outage
from companion.rules.uranium_stop import STOPPED
from tests.support.games import SOME_GAMES, new_game, play, whole_game
from tests.support.pocket import (
    Phone,
    charged,
    chores_of,
    city_charges,
    compare_cities,
    compare_fuel,
    compare_round,
)


@cache
def game_of(board, edition, variant, count, deck="", seed=0):
    if not (deck or seed):
        return whole_game(board, edition, variant, count)
    game = new_game(board, edition, variant, count, seed, deck)
    return follow(game, dict.fromkeys(game.setup.players, "good"), seed)


def spread_rounds(game):
    """Gives round 1, the first round in which houses are built in each Step, and the last round."""
    turns = [entry.before for entry in game.entries if isinstance(entry.move, m.Build)]
    return sorted({turns[-1].round, *{turn.step: turn.round for turn in reversed(turns)}.values()})


def leader(game):
    return max(game.position.order, key=lambda name: game.position.players[name].city_count)


def entries_in(game, number, kind=m.Move, name=None):
    found = (entry for entry in game.entries if entry.before.round == number and isinstance(entry.move, kind))
    return [entry for entry in found if name in (None, getattr(entry.move, "player", None))]


def check_building(phone, game, number):
    """It leaves the cities that were really built picked on the map."""
    (entry,) = entries_in(game, number, m.Build, phone.name)
    position, move = entry.before, entry.move
    phone.enter_cities(position)
    phone.drop_plan()
    compare_cities(phone, position)
    if move.cities:
        phone.say_anew(bool(move.anew))
        phone.pick(move.cities)
        assert phone.total() == charged(entry, Do.BUILD)
        told = apply(position, route := phone.route())
        assert (set(route.cities), charged(told, Do.BUILD)) == (set(move.cities), phone.total())
        if not move.anew:
            further = {city: price for city, price in phone.city_prices().items() if city not in move.cities}
            assert further == city_charges(unfinished(position, route), phone.name)


def unfinished(position, move):
    """Gives the position after the move, in a building phase that the others have yet to finish."""
    others = tuple(name for name in position.order if name != move.player)
    return apply(apply(position, m.CatchUp((m.SetTurn("building", (move.player, *others)),))).position, move).position


def check_buying(phone, game, number, *, keeps_cities=False):
    for entry in entries_in(game, number, m.Buy, phone.name)[:2]:
        position, move = entry.before, entry.move
        phone.market = move.market or phone.market
        if keeps_cities:
            phone.enter_cities(position)
        phone.turn_to("fuel", position)
        phone.enter_tracks(position)
        phone.want(NO_FUEL)
        compare_fuel(phone, position)
        if any(move.fuel):
            phone.want(move.fuel)
            assert phone.total() == charged(entry, Do.BUY_FUEL)


def check_round(phone, game, number, random):
    """The plant is the one that was really bought, and the cities are the cheapest, as many as were really built."""
    name, entries = phone.name, entries_in(game, number)
    before = entries[0].before
    after = next(entry.before for entry in entries if entry.before.phase != "auction")
    sales = [facts for entry in entries for facts in chores_of(entry, Do.BUY_PLANT) if facts["player"] == name]
    scraps = [entry.move for entry in entries_in(game, number, m.Scrap, name)]
    if len(sales) > 1 or any(move.returned for move in scraps) or after.phase != "fuel":
        # The page has one plant, and does not ask which fuel a hybrid's owner gives up.
        before, sales, scraps = after, [], []
    plant, price = (sales[0]["plant"], sales[0]["amount"]) if sales else (None, 0)
    phone.market = random.choice(list(after.fuel))
    phone.enter_cities(after)
    phone.turn_to("round", after)
    phone.enter_holdings(before)
    phone.bid(plant, price, scraps and scraps[0].plant)
    phone.enter_round_tracks(after)
    count = len(entries_in(game, number, m.Build, name)[0].move.cities)
    limit = 2 * len(after.order) - count
    rivals = limit + random.choice((0, 1)) if Outage in map(type, after.rules.modules) else 0
    real = compare_round(phone, after, count, rivals)
    if real and plant:
        lowest = 1 if Discount in map(type, after.rules.modules) else plant
        assert phone.figures()["Highest bid"] == (price + real.left if price + real.left >= lowest else None)
    return real


def check_banker(phone, game, number):
    for entry in entries_in(game, number):
        before, after = entry.before, entry.position
        if not (earned := chores_of(entry, Do.EARN)) and not chores_of(entry, Do.REFILL):
            continue
        phone.turn_to("tables", before)
        if not any(job.kind is Outage.OUTAGE for each in entries_in(game, number) for job in each.chores):
            incomes = phone.incomes()
            assert [incomes[min(each["powered"], len(incomes) - 1)] for each in earned] == [
                each["amount"] for each in earned
            ]
        for market, shown in zip(before.fuel, phone.refills(), strict=True) if chores_of(entry, Do.REFILL) else ():
            assert shown.keys() == before.rules.figures.board.fuel[market].keys()
            for fuel, count in shown.items():
                added = after.fuel[market].of(fuel) - before.fuel[market].of(fuel)
                is_full = after.fuel[market].of(fuel) == len(slot_prices(after, market, fuel))
                is_cut = is_full or not after.supply().of(fuel) or (fuel == "uranium" and STOPPED.of(after))
                assert added == count or (added < count and is_cut), (market, fuel)


def check_game(game, rounds, name, seed=0):
    """Fuel and the tables get a new calculator each time, so that they are told only what they ask for."""
    random, opening = Random(seed), game.opening.position
    phone = Phone.at(opening, name)
    for number in rounds:
        check_buying(Phone.at(opening, name), game, number)
        check_banker(Phone.at(opening, name), game, number)
        if number == rounds[0] and random.random() < 0.5:
            phone.turn_to("round", entries_in(game, number)[0].before)
        check_round(phone, game, number, random)
        check_building(phone, game, number)


def kind_id(kind):
    return "-".join(str(part) for part in kind if part)


# The boards with rules of their own, each at the moment and on the page where they count.


@pytest.mark.parametrize(
    "kind",
    [("japan", "classic", None, 5), ("uk-ireland", "classic", None, 4), ("manhattan", "recharged", None, 2)],
    ids=kind_id,
)
def test_cities_cost_what_the_game_charges(kind):
    game = game_of(*kind)
    phone = Phone.at(game.position, leader(game))
    for number in spread_rounds(game)[:2]:
        check_building(phone, game, number)


@pytest.mark.parametrize(
    "kind",
    [("korea", "classic", None, 2), ("australia", "classic", None, 3), ("india", "recharged", None, 2)],
    ids=kind_id,
)
def test_the_last_round_adds_up_as_in_the_game(kind):
    game = game_of(*kind)
    check_game(game, [game.position.round], leader(game))


@pytest.mark.parametrize(
    ("board", "edition", "script"),
    [
        ("usa", "classic", "set fuel 2 coal, 9 oil"),
        ("usa", "recharged", "set fuel 2 coal, 9 oil"),
        ("south-africa", "classic", "set fuel 1 coal / set Bo plants 25, 36 / set Bo fuel 10 coal"),
        ("india", "classic", "set fuel 17 coal, 9 oil / set step 1"),
        ("india", "classic", "set fuel 13 coal, 9 oil / set step 2"),
        ("australia", "recharged", "set fuel 7 coal, 2 oil / set step 3"),
        ("middle-east", "classic", "catch up step 2; memo emptied 4; fuel 20 oil, 5 coal"),
        ("middle-east", "classic", "catch up memo emptied 11; fuel 15 oil, 5 coal"),
    ],
)
def test_a_low_or_shifted_track_costs_what_the_game_charges(board, edition, script):
    position = play(new_game(board, edition), script).position
    phone = Phone.at(position, "Ada")
    phone.turn_to("fuel", position)
    phone.enter_tracks(position)
    compare_fuel(phone, position)


@pytest.mark.parametrize("has_map", [False, True], ids=["asked", "from the map"])
@pytest.mark.parametrize("owner", ["Ada", "Bo"])
def test_garbage_is_cheaper_only_with_a_house_in_wien(owner, has_map):
    setup = new_game("central-europe").setup
    board = setup.figures.board
    regions = next(each for each in region_choices(board, 3, ()) if board.cities["Wien"].region in each)
    position = play(start(replace(setup, regions=regions)), f"set {owner} cities Wien").position
    phone = Phone.at(position, "Ada")
    if has_map:
        phone.enter_cities(position)
    phone.turn_to("fuel", position)
    phone.enter_tracks(position)
    compare_fuel(phone, position)


def with_houses(game, script="", **counts):
    """Gives the position in which these players have so many cities, one after another from the board's list."""
    cities = iter(game.setup.cities)
    changes = (m.SetCities(name, tuple(islice(cities, count))) for name, count in counts.items())
    return play(game.play(*changes), script).position


def sums_at(position, count, rivals_build=0):
    """Compares a round without a new plant, and gives its sums."""
    phone = Phone.at(position, "Ada")
    phone.enter_cities(position)
    phone.turn_to("round", position)
    phone.enter_holdings(position)
    phone.enter_round_tracks(position)
    return compare_round(phone, position, count, rivals_build)


HOLDINGS = "set round 5 / set Ada plants 20, 25 / set Ada money 200"


@pytest.mark.parametrize("owned", [5, 15], ids=["goes on", "last round"])
def test_an_outage_comes_with_the_house_that_brings_it_in_the_game(owned):
    position = with_houses(new_game("india"), f"{HOLDINGS} / set step 3", Ada=owned)
    calm, outage = (sums_at(position, 2, rivals_build) for rivals_build in (4, 5))
    assert calm.is_last == (owned == 15)
    assert calm.income != outage.income


def test_the_edition_can_be_named_after_the_cities_on_a_board_of_one_region():
    game = new_game("manhattan", count=6)
    assert sums_at(with_houses(game, HOLDINGS, Ada=3, Bo=2), 1).powered == 4


def test_a_first_game_ends_with_the_last_open_space():
    game = new_game("germany", variant="first-game", count=6)
    position = with_houses(game, HOLDINGS, Ada=3, Bo=6, Cy=6, Di=6, Ed=6, Flo=6)
    assert [sums_at(position, count).is_last for count in (1, 2)] == [False, True]


def test_the_plant_that_goes_is_the_one_that_the_player_names():
    before = with_houses(new_game(), f"{HOLDINGS} / set Ada plants 15, 20, 25 / set order Ada, Bo, Cy", Ada=12)
    sold = apply(before, m.Win("Ada", 5, 9)).position
    after = play_ahead(apply(sold, m.Scrap("Ada", 25)).position, lambda now: now.phase == "fuel").position
    phone = Phone.at(before, "Ada")
    phone.enter_cities(before)
    phone.turn_to("round", before)
    phone.enter_holdings(before)
    phone.bid(5, 9, 25)
    phone.enter_round_tracks(before)
    assert compare_round(phone, after, 1).left == phone.figures()["Highest bid"] - 9


def test_a_second_network_can_start_in_the_turn_of_the_first():
    position = play(new_game("japan"), "set round 2").position
    phone = Phone.at(position, "Ada")
    phone.enter_cities(position)
    compare_cities(phone, position)


@pytest.mark.parametrize("script", ["set round 2", "set round 4 / set step 2"])
def test_round_1_is_not_left_on_out_of_sight(script):
    game = new_game("japan")
    phone = Phone.at(game.position, "Ada")
    phone.enter_cities(game.position)
    later = with_houses(game, script, Ada=3)
    phone.tap("marking:own", *(f"city:{city}" for city in later.players["Ada"].cities), "step", f"pick:{later.step}")
    phone.answer(later)
    compare_cities(phone, later)


def test_last_rounds_track_does_not_refuse_this_rounds_stock():
    game = play(new_game(), HOLDINGS)
    phone, later = Phone.at(game.position, "Ada"), with_houses(game, "set fuel 9 coal / set Ada fuel 7 coal", Ada=9)
    for position in (game.position, later):
        phone.enter_cities(position)
        phone.turn_to("round", position)
        phone.enter_holdings(position)
        phone.enter_round_tracks(position)
        compare_round(phone, position, 1)


def keep_through(game, name):
    """Only the others' new houses, the Step, the tracks and the holdings are entered again."""
    phone, random = Phone.at(game.position, name), Random(0)
    for number in range(1, game.position.round + 1):
        check_round(phone, game, number, random)
        check_buying(phone, game, number, keeps_cities=True)
        check_building(phone, game, number)
        (entry,) = entries_in(game, number, m.Build, name)
        if entry.move.cities:
            phone.tap("built")
            after = unfinished(entry.before, entry.move)
            if number > 1:
                assert phone.city_prices() == city_charges(after, name)
                # It has learnt by itself whether the second network has been started.
                taps = phone.taps
                phone.answer(after)
                assert phone.taps == taps


def test_one_calculator_lasts_a_whole_game():
    game = game_of("japan", "recharged", None, 2)
    keep_through(game, leader(game))


DECK_GAMES = [
    (board, edition, None, count, deck)
    for (board, edition, count), deck in product([("germany", "recharged", 4), ("india", "classic", 3)], DECKS)
]


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*SOME_GAMES, *DECK_GAMES], ids=kind_id)
def test_every_board_has_the_games_prices(kind):
    game, random = game_of(*kind), Random(kind_id(kind))
    name = random.choice((leader(game), *game.setup.players[:1]))
    check_game(game, spread_rounds(game), name, random.random())


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", [kind for kind in SOME_GAMES if kind[0] in ("korea", "india", "middle-east") and not kind[2]], ids=kind_id
)
def test_one_calculator_lasts_a_whole_game_whatever_the_fuel_rules(kind):
    game = game_of(*kind)
    keep_through(game, leader(game))
