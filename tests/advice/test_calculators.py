"""The calculators against brute force, and their plans played for real."""

from contextlib import suppress
from fractions import Fraction
from itertools import combinations, islice, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.advice.budget import budget
from companion.advice.forecast import forecast
from companion.advice.fuel import baskets, best_run
from companion.advice.history import ledger, plant_story, spending
from companion.advice.outlook import outlook
from companion.advice.pacing import finished
from companion.advice.planner import Wishes
from companion.advice.plants import compare, may_drop
from companion.advice.remarks import warnings
from companion.advice.routes import cheapest_cities, climb, ladder, last_plan, most_for, nearest_first, rungs
from companion.components.fuel import Fuels
from companion.components.tables import BOARDS, shipped
from companion.engine import moves as m
from companion.engine.building import open_cities, quotes
from companion.engine.facts import Refusal
from companion.engine.play import apply
from companion.engine.rule import Rule
from companion.engine.secrecy import hide_money
from companion.engine.storage import best_output, fuel_needed, storage, subsets
from tests.engine.test_classic import RUHR
from tests.support.games import moment, new_game, play, table, whole_game

PLANTS = st.lists(st.sampled_from(sorted(shipped("germany").plants)), min_size=1, max_size=3, unique=True).map(tuple)


@st.composite
def crowded_boards(draw, boards=BOARDS):
    """Few enough open cities to try every order."""
    game = new_game(draw(st.sampled_from(boards)))
    cities = draw(st.permutations(list(game.position.rules.network.links)))
    own, step = draw(st.integers(0, 3)), draw(st.integers(1, 2))
    return game.play(
        m.SetStep(step),
        m.SetRound(2),
        m.SetCities("Ada", tuple(cities[:own])),
        m.SetCities("Bo", tuple(cities[draw(st.integers(6, 9)) if step == 2 else 9 :])),
        m.SetCities("Cy", tuple(cities[9:]) if step == 2 else ()),
        m.SetMoney("Ada", 999),
        m.SetPhase("building", ("Ada",)),
    )


def brute_force(position, count, include=(), avoid=()):
    costs, may_start_afresh = [], bool(position.rules.having[Rule.starts_afresh])
    for chosen in combinations(open_cities(position, "Ada"), count):
        if set(include) <= set(chosen) and not set(avoid) & set(chosen):
            for order in permutations(chosen):
                for anew in [(), *((city,) for city in order if may_start_afresh)]:
                    with suppress(Refusal):
                        costs.append(sum(each.cost for each in quotes(position, m.Build("Ada", order, anew=anew))))
    return min(costs, default=None)


@pytest.mark.parametrize("board", BOARDS)
@settings(max_examples=4)
@given(data=st.data())
def test_the_planner_equals_brute_force_and_its_plans_cost_what_they_say(board, data):
    game = data.draw(crowded_boards([board]))
    position = game.position
    wished = data.draw(st.lists(st.sampled_from(list(open_cities(position, "Ada"))), max_size=2, unique=True))
    wishes = Wishes(frozenset(wished[:1]), frozenset(wished[1:]))
    plans = {len(plan.cities): plan for plan in ladder(position, "Ada", 4, wishes)}
    for count in range(1, 5):
        plan = plans.get(count)
        assert (plan and plan.cost) == brute_force(position, count, wishes.include, wishes.avoid)
        if plan:
            assert apply(position, plan.move("Ada")).position.players["Ada"].money == 999 - plan.cost


@settings(max_examples=15)
@given(crowded_boards(), st.integers(0, 49))
def test_the_most_for_the_cash_equals_brute_force(game, cash):
    costs = [(count, brute_force(game.position, count)) for count in range(5)]
    plan = last_plan(most_for(game.position, "Ada", cash))
    assert (len(plan.cities), plan.cost) == max(pair for pair in costs if pair[1] is not None and pair[1] <= cash)


def test_the_cheapest_next_city_can_overpay():
    position = moment(whole_game(count=6), "build", back=4).position
    gaps = [
        nearest_first(position, name, 6).cost - last_plan(cheapest_cities(position, name, 6)).cost
        for name in position.order
    ]
    assert min(gaps) >= 0 < max(gaps)


def test_a_stopped_search_says_that_it_is_unproven():
    steps = climb(new_game(count=6).position, "Ada", 14)
    plans = rungs(islice(steps, 40))
    assert plans[0].proven and not plans[-1].proven


def test_planning_for_a_later_step():
    (plan,) = ladder(table(RUHR).position, "Ada", 2, Wishes(frozenset({"Köln", "Düsseldorf"}), step=2))
    assert (plan.cities, plan.cost) == (("Düsseldorf", "Köln"), 36)


@st.composite
def stocked(draw, phase):
    game, plants = new_game(draw(st.sampled_from(["germany", "korea"]))), draw(PLANTS)
    room = draw(st.sampled_from(list(storage(game.setup.figures.plants, plants).fillings())))
    stock = Fuels(*(draw(st.integers(0, min(6, most))) for most in room))
    markets = [
        m.SetFuelMarket(Fuels(*(draw(st.integers(0, min(6, n))) for n in heap)), name)
        for name, heap in game.position.fuel.items()
    ]
    cities = tuple(game.position.rules.network.links)[: draw(st.integers(0, 14))]
    return game.play(
        *markets,
        m.SetPlants("Ada", plants),
        m.SetFuel("Ada", stock),
        m.SetMoney("Ada", 999),
        m.SetCities("Ada", cities),
        m.SetPhase(phase, ("Ada",)),
    ).position


@settings(max_examples=40)
@given(stocked("fuel"))
def test_the_basket_equals_brute_force(position):
    cards, plants, results = position.cards, position.players["Ada"].plants, []
    needs = fuel_needed(cards, plants)
    most = map(max, zip(*needs.fillings(), strict=True))
    for market, counts in product(position.fuel, product(*(range(n + 1) for n in most))):
        with suppress(Refusal):
            after = apply(position, m.Buy("Ada", Fuels(*counts), market)).position.players["Ada"]
            results.append((best_output(cards, plants, after.fuel), 999 - after.money))
    found = baskets(position, "Ada")
    assert [each.cost for each in found] == [min(c for p, c in results if p >= n) for n in range(max(results)[0] + 1)]
    for powered, basket in enumerate(found):
        after = apply(position, basket.move(position, "Ada")).position.players["Ada"]
        assert after.money == 999 - basket.cost and best_output(cards, plants, after.fuel) >= powered


@settings(max_examples=40)
@given(stocked("bureaucracy"))
def test_the_best_run_equals_brute_force(position):
    incomes = []
    for some in subsets(position.players["Ada"].plants):
        for fuel in fuel_needed(position.cards, some).fillings():
            with suppress(Refusal):
                incomes.append(apply(position, m.Run("Ada", some, fuel)).position.players["Ada"].money)
    assert apply(position, best_run(position, "Ada")).position.players["Ada"].money == max(incomes)


def test_suggestions_burn_from_a_plants_own_card():
    game = table("set fuel 1 coal, 20 oil / set Ada plants 29, 35 / set Ada fuel 2 coal, 2 oil / set phase bureaucracy")
    game = game.play(m.SetCities("Ada", tuple(game.position.rules.network.links)[:9]))
    assert best_run(game.position, "Ada").burning == Fuels(1, 1)


def test_the_round_budget_prices_fuel_now_and_after_earlier_buyers():
    position = table(f"set round 2 / {RUHR} / set Bo plants 20 / set Cy plants 25").position
    plan = last_plan(cheapest_cities(position, "Ada", 1))
    now, late = (budget(position, "Ada", 4, plan, late=late) for late in (False, True))
    assert (now.fuel, now.building, now.income, now.spare) == (2, 10, 22, 38)
    assert (late.fuel, late.spare) == (5, 35)


def test_plants_are_compared_with_what_they_replace():
    found = compare(table("set Ada plants 13, 20, 25 / set market 15, 16").position, "Ada")[0]
    assert (found.plant, found.gain, found.replaces, found.fuel_per_city) == (15, 2, 13, 2 / 3)


def test_the_deck_knows_its_odds():
    position = table("Ada wins 4 for 4 / draw 13").position
    assert (set(position.deck.chances().values()), position.deck.above_step3()) == ({Fraction(1, 33)}, (25, 25))
    assert may_drop(position)[0] == (8, 1, 1)


def test_the_outlook_warns_of_sell_outs_and_short_refills():
    ahead = outlook(
        table(
            "set fuel 2 coal / set Ada plants 20, 25 / set Cy fuel 22 coal / set Bo plants 4 / set phase fuel"
        ).position
    )
    assert ("main", "coal") in ahead.sold_out
    assert [job.facts["kind"] for job in ahead.short] == ["coal"]


ENDING = "board: germany / players: Ada, Bo / regions: west, southwest, east / house rules: end 3"


def test_the_forecast_names_the_winner_and_leaks_no_secret_money():
    game = table(f"{RUHR} / set Ada plants 33 / set Bo plants 13 / set phase building", ENDING)
    ada, bo = finished(forecast(game.position))
    assert (ada.end_cost, ada.powered, bo.standings[0].player) == (10, 4, "Ada")
    poor = play(game, "set Ada money 3").position
    assert finished(forecast(poor))[0].standings == ()
    blind = [finished(forecast(hide_money(each, each.order))) for each in (poor, game.position)]
    assert blind[0] == blind[1] and blind[0][0].end_cost == 10


def test_warnings():
    def warned(game, move):
        return [each.rule for each in warnings(game.position, move)]

    game = table(f"{RUHR} / set Ada plants 4 / set Bo plants 13 / set phase building for Ada", ENDING)

    assert warned(table(f"{RUHR} / set step 2"), m.Build("Ada", ("Köln", "Düsseldorf"))) == ["build.order"]
    assert (warned(game, m.Buy("Ada")), warned(game, m.Buy("Ada", Fuels(2)))) == (["advice.no-fuel"], [])


def test_the_ledger_and_the_spending_add_up():
    game = whole_game()
    postings = list(ledger(game, "Ada"))
    assert postings[-1].balance == game.position.players["Ada"].money
    assert spending(game, "Ada").total() == -sum(each.change for each in postings if each.change < 0)
    assert next(plant_story(game, 13))[1].kind.name == "ADD_PLANT"
