"""Slips with fuel: buying too little or too much, and running the wrong plants."""

from companion.advice.finishes import best_finish
from companion.advice.fuel import Basket, best_run, first_tokens
from companion.advice.history import paid_out
from companion.advice.pacing import Work
from companion.advice.review.findings import Slip
from companion.advice.review.turn import Turn
from companion.components.fuel import Fuels
from companion.engine.income import income, powered_by
from companion.engine.moves import Buy, Run
from companion.engine.storage import best_output


def _output(turn: Turn, bought: Fuels) -> int:
    return best_output(turn.position.cards, turn.held.plants, turn.held.fuel.plus(bought))


def _slip(turn: Turn, move: Buy, basket: Basket, odds: float, counts: float = 0) -> Slip | None:
    if basket.fuel == move.fuel:
        return None
    paid, had, output = paid_out(turn.entry.chores)[turn.name], _output(turn, move.fuel), _output(turn, basket.fuel)
    why = "more-fuel" if output > had else "less-fuel" if basket.cost < paid else "stock"
    facts = {"bought": move.fuel, "paid": paid, "had": had, "fuel": basket.fuel, "cost": basket.cost, "output": output}
    facts |= {
        "saved": paid - basket.cost,
        "is_last": turn.is_last_round,
        "is_by_token": bool(turn.position.rules.terms.tokens_a_turn),
    }
    return Slip(turn.odds, odds, first_tokens(turn.position, turn.name, basket), why, facts, counts=counts)


def _for_the_last_count(turn: Turn, move: Buy) -> Work[Slip | None]:
    """Finds the fuel that would have powered more cities in the round that turned out to be the last."""
    could = yield from best_finish(turn.position, turn.name)
    if could is None or could.powered <= _output(turn, move.fuel):
        return None
    return _slip(
        turn, move, could.basket, turn.scales.with_basket(could.basket).odds, could.powered - _output(turn, move.fuel)
    )


def judge_fuel(turn: Turn) -> Work[Slip | None]:
    move = turn.entry.move
    assert isinstance(move, Buy)
    if turn.name in turn.entry.position.waiting and turn.entry.position.phase == "fuel":
        # Where fuel is bought a token at a time, only the choice to stop is judged.
        return None
    if turn.is_last_round and (slip := (yield from _for_the_last_count(turn, move))):
        return slip
    _, (odds, basket) = yield from turn.scales.best_fuel()
    # Advice to save fuel for a round that never came would be no help.
    if turn.is_last_round and (
        basket.cost >= paid_out(turn.entry.chores)[turn.name] or _output(turn, basket.fuel) < _output(turn, move.fuel)
    ):
        return None
    return _slip(turn, move, basket, odds)


def judge_run(turn: Turn) -> Work[Slip | None]:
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
