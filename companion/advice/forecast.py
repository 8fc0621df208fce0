"""Who can start Step 2 or end the game in this round, and who would then win."""

from collections.abc import Sequence

from msgspec import Struct

from companion.advice.ahead import Ahead, after_sale, is_due, play_ahead, to_fuel_turn, to_next_choice
from companion.advice.budget import next_price, plants_within_reach
from companion.advice.finishes import HORIZON, best_finish, may_build, plans
from companion.advice.fuel import first_tokens, knows_output
from companion.advice.grounds import guesses_behind
from companion.advice.last_round import final_money
from companion.advice.pacing import Work
from companion.advice.routes import Plan
from companion.engine.ending import ends_this_round
from companion.engine.facts import Do
from companion.engine.network import FAR
from companion.engine.play import apply
from companion.engine.position import Position, Standing


class Prospect(Struct, frozen=True):
    """One player's chances in this round, with the plants that they own now. What is unknown is None.

    The costs are None where the board has no room for that size, and 0 where it is reached already. In a round
    that is the last anyway, the end costs 0 and Step 2 does not come.
    """

    player: str
    step2_cost: int | None
    end_cost: int | None
    cash: int | None
    powered: int | None
    money: int | None
    """What is left after powering that many, less any open debt."""
    standings: tuple[Standing, ...]
    """The result if this player ends the game, and each of the others in turn powers all that they can."""


class Sale(Struct, frozen=True):
    player: str
    plant: int
    price: int


class WithPlant(Struct, frozen=True):
    """What a player can reach alone after buying this plant at the lowest price that is still possible."""

    plant: int
    price: int
    powered: int
    money: int


def best_alone(position: Position, name: str) -> Work[tuple[int | None, int | None]]:
    """Returns the most cities that the player can power this round if nobody else builds, and the money left.

    In an auction, it supposes only the `supposed_sales`.
    """
    own_turn = to_fuel_turn(position, name).position
    is_counted, builds = "money" not in position.players[name].unknown, may_build(own_turn, name)
    is_placed = not any(player.unplaced for player in position.players.values())
    money = final_money(own_turn, name)
    if not knows_output(own_turn, name) or (builds and not (is_counted and is_placed)):
        return None, money if is_counted and not builds else None
    finish = yield from best_finish(own_turn, name)
    assert finish
    return finish.powered, money - finish.plan.cost - finish.basket.cost if is_counted else None


def supposed_sales(position: Position) -> list[Sale]:
    """Returns the sales that are still made if everybody passes who may: to the leading bid, and those of round 1."""
    chores = play_ahead(position, lambda now: now.phase != "auction").chores
    sales = (job.facts for job in chores if job.kind is Do.BUY_PLANT)
    return [Sale(each["player"], each["plant"], each["amount"]) for each in sales]


def best_with_plant(ahead: Ahead, name: str) -> Work[WithPlant | None]:
    """Returns the purchase after which the player can power most, if any powers more than `best_alone` has it."""
    most, _ = yield from best_alone(ahead.position, name)
    if most is None:
        return None
    # Another plant comes up only once the open auction is over.
    later = play_ahead(ahead, lambda now: now.bidding is None and not is_due(now, "draw", "scrap"))
    bidding = ahead.position.bidding
    offers = dict.fromkeys(plants_within_reach(later, name), later.position)
    if bidding and bidding.plant in plants_within_reach(ahead, name):
        offers[bidding.plant] = ahead.position
    found = []
    for plant, position in offers.items():
        if (price := next_price(position, name, plant)) <= position.players[name].money:
            powered, money = yield from best_alone(after_sale(position, name, plant, price).position, name)
            if powered is not None and money is not None and powered > most:
                found.append(WithPlant(plant, price, powered, money))
    return max(found, key=lambda each: (each.powered, each.money), default=None)


def _played_out(position: Position, ender: str = "") -> Work[tuple[Standing, ...]]:
    """Returns the standings if the game ends in this round, by `ender`'s building if one is named.

    There are none if it cannot end so, or if they would rest on a figure that is unknown or guessed.
    """
    is_known = all(knows_output(position, each) and not position.players[each].unknown for each in position.order)
    if not is_known or guesses_behind(position):
        return ()
    number, end = position.round, position.rules.terms.end_cities

    def needs_choice(now: Position) -> bool:
        return is_due(now, "buy", "build") or now.round != number

    while (position := play_ahead(position, needs_choice).position).due and position.round == number:
        name = position.due.players[0]
        if (finish := (yield from best_finish(position, name, end if name == ender else 0))) is None:
            return ()
        is_buying = position.due.kind == "buy"
        move = first_tokens(position, name, finish.basket) if is_buying else finish.plan.move(name)
        position = apply(position, move).position
    return position.standings


def _cost(ladder: Sequence[Plan], more: int) -> int | None:
    return next((plan.cost for plan in ladder if len(plan.quotes) >= more), None)


def _costs(position: Position, name: str) -> Work[list[int | None]]:
    """Returns what it costs the player to start Step 2, and to end the game."""
    terms, player = position.rules.terms, position.players[name]
    wanted = [size - player.city_count for size in (terms.step2_cities, terms.end_cities)]
    most = max([0, *(count for count in wanted if count <= HORIZON)])
    ladder = yield from plans(to_fuel_turn(position, name).position, name, FAR - 1, most)
    return [_cost(ladder, count) for count in wanted]


def forecast(position: Position) -> Work[list[Prospect]]:
    """Returns each player's prospect, in order. In bureaucracy it is for the next round."""
    position, prospects = to_next_choice(position).position, []
    is_last = ends_this_round(position)
    standings = (yield from _played_out(position)) if is_last else ()
    for name in position.order:
        player = position.players[name]
        step2_cost, end_cost = (None, 0) if is_last else (yield from _costs(position, name))
        if not is_last:
            can_end = end_cost is not None and end_cost <= player.money
            standings = (yield from _played_out(position, name)) if can_end else ()
        powered, money = yield from best_alone(position, name)
        cash = None if "money" in player.unknown else player.money
        prospects.append(Prospect(name, step2_cost, end_cost, cash, powered, money, standings))
    return prospects
