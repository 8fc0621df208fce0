"""Slips in building: a missed win, a dearer way than needed, and too many or too few cities."""

from msgspec.structs import replace

from companion.advice.chances import CERTAIN
from companion.advice.finishes import Finish, finishes, plans
from companion.advice.last_round import ending
from companion.advice.pacing import Work
from companion.advice.review.findings import DECISIVE, PLAIN_WASTE, Slip
from companion.advice.review.turn import ReviewedTurn
from companion.advice.routes import Plan, after_building, as_named, cheapest_order
from companion.advice.weighing import best
from companion.engine.ending import ends_this_round
from companion.engine.income import can_power
from companion.engine.moves import Build


def _slip(turn: ReviewedTurn, built: Plan, plan: Plan, odds: float, why: str, counts: float = 0) -> Slip:
    had, powered = (can_power(after_building(turn.position, turn.name, each), turn.name) for each in (built, plan))
    facts = {"built": len(built.cities), "paid": built.cost, "had": had, "money": int(turn.held.money)}
    facts |= {"cost": plan.cost, "powered": powered, "saved": built.cost - plan.cost, "is_plain": bool(counts)}
    return Slip(turn.odds, odds, plan.move(turn.name), why, facts, exact=bool(counts), counts=counts)


def _change(turn: ReviewedTurn, built: Plan, plan: Plan) -> str:
    more = len(plan.cities) - len(built.cities)
    return "more-cities" if more > 0 else "fewer-cities" if more else "cheaper-cities"


def _last_houses(turn: ReviewedTurn, built: Plan, choices: list[Finish]) -> Slip | None:
    """Judges houses after which the game ends, by the cities powered and then the money."""
    finish, standings = max(choices, key=lambda each: each.score), turn.game.position.standings
    powered = can_power(after_building(turn.position, turn.name, built), turn.name)
    if (finish.powered, -finish.plan.cost) <= (powered, -built.cost) or turn.name in turn.game.position.winners:
        return None
    is_tied = any(each.powered == powered and each.player != turn.name for each in standings)
    if finish.powered == powered and not is_tied:
        return None
    odds = turn.scales.after(finish.plan.move(turn.name))
    return _slip(turn, built, finish.plan, odds, _change(turn, built, finish.plan), 1 + finish.powered - powered)


def judge_building(turn: ReviewedTurn) -> Work[Slip | None]:
    position, name, move, money = turn.position, turn.name, turn.entry.move, int(turn.held.money)
    assert isinstance(move, Build)
    built, end, is_last = as_named(position, move), position.rules.terms.end_cities, ends_this_round(position)
    choices = finishes(position, name, (yield from plans(position, name, money)), money)
    enough = choices if is_last else [each for each in choices if each.cities >= end]
    ends = is_last or turn.held.city_count + len(built.cities) >= end
    if enough and not (turn.is_last_round and name in turn.game.position.winners):
        plan = max(enough, key=lambda each: each.score).plan
        outcome = yield from ending(position, plan.move(name))
        if outcome and outcome.result == "wins":
            played = (yield from ending(position, move)) if ends else None
            if not (played and played.result == "wins"):
                has_won = name in turn.game.position.winners
                slip = _slip(turn, built, plan, CERTAIN, "missed-win", 1 if has_won else DECISIVE)
                return replace(slip, facts={**slip.facts, "has_won": has_won})
    found = [_last_houses(turn, built, enough)] if ends and enough else []
    if not is_last and name not in turn.entry.position.winners:
        odds, plan = best((yield from turn.scales.weigh_plans(turn.scales.going_on(choices))))
        if set(plan.cities) != set(built.cities) and (len(plan.cities) != len(built.cities) or plan.cost < built.cost):
            if not ends and len(plan.cities) <= len(built.cities):
                odds = min(odds, turn.refunded(built.cost - plan.cost))
            is_help = (
                not turn.is_last_round
                or (ends and name not in turn.game.position.winners)
                or len(plan.cities) >= len(built.cities)
            )
            found += [_slip(turn, built, plan, odds, "ended-early" if ends else _change(turn, built, plan))] * is_help
    ordered = cheapest_order(position, name, move.cities, move.anew)
    if not ends and built.cost - ordered.cost >= PLAIN_WASTE:
        found.append(_slip(turn, built, ordered, turn.scales.after(ordered.move(name)), "other-order", 1))
    return max(filter(None, found), key=lambda slip: slip.weight, default=None)
