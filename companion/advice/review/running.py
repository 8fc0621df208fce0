"""Slips with fuel: buying too little or too much, and running the wrong plants."""

from companion.advice.chances.supplies import supplies
from companion.advice.finishes import best_finish
from companion.advice.fuel import Basket, best_run, first_tokens, one_run
from companion.advice.history import paid_out
from companion.advice.pacing import Work
from companion.advice.review.findings import PLAIN_WASTE, Slip
from companion.advice.review.turn import ReviewedTurn
from companion.components.fuel import Fuels
from companion.engine.income import income, powered_by
from companion.engine.moves import Buy, Run
from companion.engine.storage import best_output


def _output(turn: ReviewedTurn, bought: Fuels) -> int:
    return best_output(turn.position.cards, turn.held.plants, turn.held.fuel.plus(bought))


def _saving(turn: ReviewedTurn, move: Buy, basket: Basket, saved: int) -> tuple[int, dict[str, object]]:
    """Returns what buying less would really have gained, given the cities that the player went on to build.

    Fuel that is left over is burnt later, so its price is lost only in the last round or if it kept a city from being built.
    """
    built, output = turn.later_building(), _output(turn, basket.fuel)
    cities = (built or turn.position).players[turn.name].city_count
    earned, less = (income(turn.position, turn.name, min(cities, each)) for each in (_output(turn, move.fuel), output))
    gain, facts = saved - (earned - less), dict[str, object](cities_had=cities, lacked=False)
    if turn.is_last_round or built is None:
        return gain, facts
    left, prices = built.players[turn.name].money, turn.scales.estimator.territory.next_prices(built)[turn.name]
    if prices and left < prices[0] <= left + saved and output > cities:
        return gain, {**facts, "lacked": True}
    if output < cities:
        return gain, facts
    later, spare = supplies(turn.position)[turn.name].later, move.fuel.minus(basket.fuel)
    return gain - sum(sum(later[kind][: max(0, count)]) for kind, count in enumerate(spare)), facts


def _slip(turn: ReviewedTurn, move: Buy, basket: Basket, odds: float, counts: float = 0) -> Slip | None:
    if basket.fuel == move.fuel:
        return None
    paid, had, output = paid_out(turn.entry.chores)[turn.name], _output(turn, move.fuel), _output(turn, basket.fuel)
    why = "more-fuel" if output > had else "less-fuel" if basket.cost < paid else "stock"
    facts: dict[str, object] = {
        "bought": move.fuel,
        "paid": paid,
        "had": had,
        "fuel": basket.fuel,
        "cost": basket.cost,
        "output": output,
    }
    facts |= {
        "saved": paid - basket.cost,
        "is_last": turn.is_last_round,
        "is_by_token": bool(turn.position.rules.terms.tokens_a_turn),
    }
    if why == "less-fuel":
        gain, more = _saving(turn, move, basket, paid - basket.cost)
        if gain <= 0:
            return None
        odds, facts = min(odds, turn.refunded(gain)), facts | more
    return Slip(turn.odds, odds, first_tokens(turn.position, turn.name, basket), why, facts, counts=counts)


def _for_the_last_count(turn: ReviewedTurn, move: Buy) -> Work[Slip | None]:
    """Finds the fuel that would have powered more cities in the round that turned out to be the last."""
    could = yield from best_finish(turn.position, turn.name)
    if could is None or could.powered <= _output(turn, move.fuel):
        return None
    return _slip(
        turn, move, could.basket, turn.scales.with_basket(could.basket).odds, could.powered - _output(turn, move.fuel)
    )


def _never_burnt(turn: ReviewedTurn, move: Buy) -> Slip | None:
    """Finds fuel that was left over at the end, for a player who lost the tie-break by money."""
    standings = turn.game.position.standings
    own = next((each for each in standings if each.player == turn.name), standings[0])
    if own.place == 1 or own.powered < standings[0].powered:
        return None
    basket = one_run(turn.position, turn.name, cities=own.powered)
    saved, to_win = paid_out(turn.entry.chores)[turn.name] - basket.cost, standings[0].money - own.money + 1
    if saved < min(PLAIN_WASTE, to_win):
        return None
    return _slip(turn, move, basket, turn.refunded(saved), 1)


def judge_fuel(turn: ReviewedTurn) -> Work[Slip | None]:
    move = turn.entry.move
    assert isinstance(move, Buy)
    if turn.name in turn.entry.position.waiting and turn.entry.position.phase == "fuel":
        # Where fuel is bought a token at a time, only the choice to stop is judged.
        return None
    if turn.is_last_round and (slip := (yield from _for_the_last_count(turn, move)) or _never_burnt(turn, move)):
        return slip
    _, (odds, basket) = yield from turn.scales.best_fuel()
    # Advice to save fuel for a round that never came would be no help.
    if turn.is_last_round and (
        basket.cost >= paid_out(turn.entry.chores)[turn.name] or _output(turn, basket.fuel) < _output(turn, move.fuel)
    ):
        return None
    return _slip(turn, move, basket, odds)


def judge_run(turn: ReviewedTurn) -> Work[Slip | None]:
    position, name, move = turn.position, turn.name, turn.entry.move
    assert isinstance(move, Run)
    better = best_run(position, name)
    had, powered = (powered_by(position, name, each.plants) for each in (move, better))
    if powered <= had:
        return None
    yield
    facts = {"had": had, "earned": income(position, name, had), "plants": better.plants, "powered": powered}
    return Slip(
        turn.odds, turn.scales.after(better), better, "run", {**facts, "amount": income(position, name, powered)}
    )
