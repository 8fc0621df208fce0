"""Every figure and claim in the hints, held against the engine."""

from itertools import product, starmap

import pytest

from companion.advice.autoplay import advise, follow
from companion.advice.bots.reasons import for_plant
from companion.advice.history import paid_out
from companion.advice.pacing import finished
from companion.advice.routes import cheapest_cities, last_plan
from companion.components.figures import EDITIONS
from companion.components.fuel import FUELS, Fuels
from companion.components.tables import BOARDS
from companion.engine import moves as m
from companion.engine.building import builder, quote, quotes
from companion.engine.facts import Do, Refusal
from companion.engine.fuel_market import basket_price
from companion.engine.income import capacity
from companion.engine.play import apply
from companion.engine.rounds import order_key
from companion.engine.scrapping import working
from companion.engine.storage import best_output, burnings, storage, subsets
from companion.words.coach import reason
from tests.support.games import bot_choice, new_game, table


def legal(position, move):
    try:
        return apply(position, move)
    except Refusal:
        return None


def paid(position, move):
    return paid_out(apply(position, move).chores)[move.player]


def single_houses(position, name):
    """With money enough for any."""
    rich = apply(position, m.SetMoney(name, 9000)).position
    builds = (m.Build(name, (city,)) for city in position.rules.network.links)
    return {move.cities[0]: quotes(rich, move)[0].cost for move in builds if legal(rich, move)}


def cheapest_fuel(position, name, powered):
    """Every heap that the plants could store is priced."""
    held, cards = position.players[name], position.cards
    room = storage(cards, held.plants)
    counts = (range(room.own.of(kind) + sum(n for mix, n in room.shared if kind in mix) + 1) for kind in FUELS)
    heaps = (heap for heap in starmap(Fuels, product(*counts)) if room.holds(held.fuel.plus(heap)) or not any(heap))
    enough = (heap for heap in heaps if best_output(cards, held.plants, held.fuel.plus(heap)) >= powered)
    costs = (basket_price(position, market, heap, name) for heap in enough for market in position.fuel)
    return min(cost for cost in costs if cost is not None)


def capacity_with(position, name, plant):
    """After the scrapping that keeps the most."""
    powers = sorted(position.cards[each].powers for each in working(position, position.players[name].plants))
    is_full = len(working(position, (*position.players[name].plants, plant))) > position.rules.terms.plant_limit
    return sum(powers[1:] if is_full else powers) + position.cards[plant].powers


def check_plant(position, name, move, why, facts, notes):
    held, plant, scrapped = position.players[name], facts["plant"], facts["scrapped"]
    assert (facts["had"], facts["capacity"]) == (capacity(position, name), capacity_with(position, name, plant))
    assert (facts["capacity"] == facts["had"]) == ("level" in why or why == "offer-other")
    is_full = len(working(position, (*held.plants, plant))) > position.rules.terms.plant_limit
    assert is_full == why.endswith("replacing") == (scrapped in held.plants)
    if is_full:
        assert facts["capacity"] == facts["had"] + position.cards[plant].powers - position.cards[scrapped].powers
    assert ("unopposed" in notes) == (position.waiting == (name,))
    assert move.price <= facts.get("limit", move.price) <= held.money
    if "saves-fuel" in notes:
        assert facts["fuel"] < facts["old_fuel"]


def check_auction(position, name, move, why, facts, notes):
    money = position.players[name].money
    if why.startswith("offer"):
        check_plant(position, name, move, why, facts, notes)
    if why in ("pass", "no-plant"):
        assert any(legal(position, m.Offer(name, plant)) for plant in position.market) == (why == "pass")
    if why in ("too-dear", "unwanted", "cannot-bid", "barred"):
        assert bool(legal(position, m.Bid(name, position.due.low))) == (why in ("too-dear", "unwanted"))
        assert facts.get("price", position.due.low) == position.due.low > facts.get("limit", 0)
        assert (position.due.low > money) == (why == "cannot-bid")
    if why == "must-buy":
        assert not legal(position, m.Pass(name))
    assert facts.get("money", money) == money


def check_fuel(position, name, move, why, facts, notes):
    held, fuel, stock = position.players[name], facts["fuel"], facts.get("stock", Fuels())
    assert best_output(position.cards, held.plants, held.fuel.plus(fuel)) >= facts["powered"]
    assert facts["cost"] == cheapest_fuel(position, name, facts["powered"])
    assert (any(fuel), any(stock)) == (why == "fuel", any(note.startswith("stock") for note in notes))
    if position.rules.terms.tokens_a_turn:
        assert fuel.plus(stock).covers(move.fuel)
    else:
        assert (move.fuel, paid(position, move)) == (
            fuel.plus(stock),
            facts["cost"] + any(stock) * facts.get("extra", 0),
        )
    if "stock-cheap" in notes:
        assert facts["extra"] <= 2 * sum(stock)
    if "enough-fuel" in notes:
        assert facts["cost"] + facts["more_cost"] == cheapest_fuel(position, name, facts["powered"] + 1) <= held.money
    if facts["powered"] < min(held.city_count, capacity(position, name)):
        assert {"enough-fuel", "fuel-unpaid", "fuel-too-dear", "fuel-gone"} & set(notes)


def check_no_city(position, name, why, facts):
    held, houses = position.players[name], single_houses(position, name)
    assert facts.get("cost") == min(houses.values(), default=None)
    assert (why == "no-money") == (facts.get("cost", 0) > held.money == facts.get("money"))
    if why in ("no-power", "save"):
        assert facts["cost"] <= held.money and facts["powered"] == best_output(position.cards, held.plants, held.fuel)
        assert (facts["powered"] <= len(held.cities)) == (why == "no-power")


def check_order(position, name, move, facts):
    held = position.players[name]
    size, rival = len(held.cities) + len(move.cities) + facts["more"], order_key(position, facts["rival"])
    assert (size - 1, max(held.plants)) < rival < (size, max(held.plants))


def check_building(position, name, move, why, facts, notes):
    if "order" in notes:
        check_order(position, name, move, facts)
    if why in ("no-room", "no-money", "no-power", "save"):
        assert not move.cities
        check_no_city(position, name, why, facts)
        return
    held, count = position.players[name], len(move.cities)
    most = best_output(position.cards, held.plants, held.fuel)
    assert facts["cost"] == sum(each.cost for each in quotes(position, move))
    assert facts["powered"] == min(len(held.cities) + count, most)
    if why != "nearest":
        assert facts["cost"] - facts.get("extra", 0) == last_plan(cheapest_cities(position, name, count)).cost
    if why == "block":
        assert facts["city"] in move.cities
        assert quote(position, builder(position, facts["player"]), facts["city"]).cost == facts["price"]
    if why in ("build", "room", "block"):
        assert facts.get("dark", 0) == min(count, len(held.cities) + count - facts["powered"])
        assert ("dark" in notes) == bool({"ahead", "before-rival", "spare-cash"} & set(notes))
    if "before-rival" in notes:
        assert facts["taken"] in move.cities and quote(position, builder(position, facts["rival"]), facts["taken"])
    if "keep" in notes:
        assert last_plan(cheapest_cities(position, name, count + 1)).cost <= held.money and facts["powered"] < most
    if why == "last-round":
        larger = last_plan(cheapest_cities(position, name, count + 1))
        assert position.most_cities >= position.rules.terms.end_cities
        assert facts["powered"] == most or larger is None or larger.cost > held.money


def check_run(position, name, move, why, facts, notes):
    held = position.players[name]
    runs = (
        m.Run(name, some, fuel) for some in subsets(held.plants) for fuel in burnings(position.cards, some, held.fuel)
    )
    outcomes = filter(None, (legal(position, run) for run in runs))
    earned = [job.facts for outcome in outcomes for job in outcome.chores if job.kind is Do.EARN]
    assert facts["amount"] == max(each["amount"] for each in earned)
    (job,) = (job.facts for job in apply(position, move).chores if job.kind is Do.EARN)
    assert (job["powered"], job["amount"]) == (facts["powered"], facts["amount"])


def check_scrap(position, name, move, why, facts, notes):
    assert position.cards[move.plant].powers == min(position.cards[plant].powers for plant in position.due.options)
    assert facts["plant"] == move.plant


CHECKS = {
    "choose": check_auction,
    "bid": check_auction,
    "buy": check_fuel,
    "build": check_building,
    "run": check_run,
    "scrap": check_scrap,
}


def check_game(game, level, seed):
    """One player follows the hints, among players of that level. Everyone's reasons are checked."""
    learner, limits, promised = game.setup.players[seed % len(game.setup.players)], {}, set()
    while (position := (game := follow(game, {}, seed)).position).due:
        name = position.due.players[0]
        choice = (
            finished(advise(position, name)) if name == learner else bot_choice(position, {name: level}, secret=False)
        )
        assert "{" not in reason(choice)
        if check := CHECKS.get(position.due.kind):
            check(position, name, choice.move, choice.why, choice.facts, choice.notes)
        if position.due.kind == "choose":
            limits = {}
        if "limit" in choice.notes or choice.why == "too-dear":
            assert limits.setdefault(name, choice.facts["limit"]) == choice.facts["limit"]
        if choice.why == "unwanted" and name in limits:
            assert limits[name] < choice.facts["price"]
        if choice.why == "end":
            promised.add(name)
        game = game.play(choice.move)
    assert position.phase == "over" and promised <= set(position.winners)


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, len(BOARDS)))]
)
def test_every_figure_and_claim_in_a_games_hints_holds(seed):
    game = new_game(BOARDS[seed], EDITIONS[seed % 2], count=2 + seed % 5, seed=seed)
    check_game(game, ("good", "expert", "easy")[seed % 3], seed)


def hint(script):
    position = table(script).position
    return reason(finished(advise(position, position.due.players[0])))


def test_a_player_with_1_elektro_is_told_that_money_is_what_lacks():
    said = hint("set Ada plants 25 / set Ada cities Essen / set Ada money 1 / set phase building for Ada")
    assert said == "The cheapest city costs 10, and the money comes to 1."


def test_a_new_plant_names_the_one_that_it_replaces():
    position = table(
        "set Ada plants 11, 12, 14 / set Ada money 60 / set market 25, 26, 27, 28, 29, 30, 31, 32"
    ).position
    said = reason(for_plant(position, m.Offer("Ada", 25, 25), 25, 31))
    assert said.startswith("Plant 25 replaces plant 12, and takes the capacity from 6 to 9.")
    assert said.endswith("It looks worth up to 31.")


def test_stocking_up_is_called_that():
    position = table("set Ada plants 8 / set phase fuel for Ada").position
    said = reason(bot_choice(position, {"Ada": "good"}, secret=False))
    assert (
        said == "The cheapest fuel for an output of 2 is 3 coal, at 3. Buying 3 coal for later adds 6, which is cheap."
    )
