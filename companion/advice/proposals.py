"""What the app proposes for the parts of a catch-up that the table has not entered."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from companion.advice.ahead import suppose
from companion.advice.census import Census, census, is_blank, unknown_parts
from companion.advice.history import paid_out
from companion.advice.last_round import is_ending
from companion.advice.missed import GameTime, Missed
from companion.advice.shown_step import step3_card_has_left
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine import moves as m
from companion.engine.guesses import memo_ids, of_kinds, owner_of
from companion.engine.memo import COMING_STEP, SALE
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.steps import step2_due

_FOLLOWING = ("step", "order", "money", "fuel", "fuel-market", "neutral-fuel", "neutral-cities", "memo")
"""The kinds of part that follow from the missed turns. Plants depend on the draws, so only the table knows them."""


class Proposals(NamedTuple):
    """What the app proposes for a catch-up, the ids of `unchecked` parts that may have changed, and the `moment` to go to."""

    changes: Census
    unchecked: set[str]
    moment: GameTime
    rough_money: Mapping[str, int] = {}
    """What each player would have, had every plant gone for its number. It is too rough to be shown."""


def _stop_before_end(position: Position, goal: GameTime, said: Census, missed: Missed) -> GameTime | None:
    """Returns the end of a phase that the catch-up should play, since the table has yet to see its chores."""
    phases, reached = missed.phases, missed.ahead.position
    if is_ending(reached) and not is_ending(position):
        return GameTime(reached.round, "building", ())
    is_later = (goal.round, phases.index(goal.phase)) > (position.round, phases.index(position.phase))
    is_open = not said.keys() & {"market", "step", "order"} and "market" not in position.unknown
    if goal.phase == phases[1] and said.get(f"memo:{SALE.key}") == m.SetMemo(SALE.key, True):
        # The market has changed in ways that nobody has entered, so no chore can be told from it.
        return None
    if is_later and is_open and goal.waiting is None and goal.phase != phases[0]:
        return GameTime(goal.round, phases[phases.index(goal.phase) - 1], ())
    return None


def _within_box(position: Position, changes: Census, said: Census) -> Census:
    """Returns the proposals, with fewer tokens wherever the box has too few left for them."""
    parts, left = census(position) | changes | said, position.rules.tokens
    fitted = dict(changes)
    for id in sorted(parts, key=lambda id: (id in changes, id.startswith("fuel-market"))):
        part = parts[id]
        if isinstance(part, m.SetTrack):
            count = min(part.count, max(0, left.of(part.fuel)))
            part, heap = replace(part, count=count), NO_FUEL.having(part.fuel, count)
        elif isinstance(part, m.SetFuel | m.SetNeutralFuel):
            heap = Fuels(*(min(count, max(0, most)) for count, most in zip(part.fuel, left, strict=True)))
            part = replace(part, fuel=heap)
        else:
            continue
        left = left.minus(heap)
        if id in changes:
            fitted[id] = part
    return fitted


def _follows(id: str, missed: Missed) -> bool:
    kind, _, name = id.partition(":")
    reached = missed.ahead.position
    if kind == "memo":
        return reached.rules.memos[name].kind not in ("plant", "plants")
    if kind == "order":
        return not any("plants" in reached.players[each].unknown for each in reached.order)
    return kind in _FOLLOWING and not (kind == "money" and name in missed.unpriced)


def _with_shown_step(position: Position, reached: Position, said: Census) -> tuple[Position, bool]:
    """Returns the position at the Step that the table's pieces show, and whether they leave no doubt about it."""
    market = said.get("market")
    owned = {plant for each in said.values() if isinstance(each, m.SetPlants) for plant in each.plants}
    has_left = step3_card_has_left(position, market.plants, owned) if isinstance(market, m.SetPlantMarket) else None
    if position.step == 3 or has_left is None:
        return reached, False
    none_coming = m.SetMemo(COMING_STEP.key, 0)
    if has_left:
        # A card that was drawn in this very building phase starts its Step with the next phase.
        is_coming = reached.phase == "building" and COMING_STEP.of(reached) == 3
        return (reached if is_coming else suppose(reached, m.SetStep(3), none_coming)), reached.phase != "building"
    if reached.step == 3 or COMING_STEP.of(reached) == 3:
        earlier = suppose(reached, m.SetStep(position.step), none_coming)
        return suppose(earlier, m.SetStep(2)) if step2_due(earlier) else earlier, False
    has_cities = all(f"cities:{name}" in said for name in position.order) and not position.rules.having[Rule.step2_due]
    return reached, "step" not in position.guessed and (position.step == 2 or has_cities)


def _order_is_certain(missed: Missed, unsure: set[str]) -> bool:
    """Whether the order was set from pieces that are known, and that have not changed since."""
    reached = missed.ahead.position
    is_fresh = missed.goal.phase == ("fuel" if reached.rules.terms.orders_after_auction else "auction")
    is_untouched = missed.goal.phase == "fuel" or len(reached.waiting) == len(reached.order)
    has_bought_twice = reached.rules.terms.buyer_may_stay and missed.goal.waiting is not None
    # Only a game without fuel has tableaus.
    deciding = of_kinds(unsure, "cities", "plants", *(() if reached.fuel else ("tableau",)))
    return is_fresh and is_untouched and not has_bought_twice and not deciding


def _purchases_are_certain(missed: Missed, unsure: set[str]) -> bool:
    """Whether every plant that was bought in the missed turns has been reported. None can have been scrapped again."""
    buys_once = len(missed.auctions) <= 1 and not missed.start.rules.terms.buyer_may_stay
    return buys_once and not of_kinds(unsure, "plants")


def _money(position: Position, missed: Missed, hidden: Collection[str]) -> Census:
    """Returns the change in each secret sum, and an unknown sum for whoever paid what cannot be worked out."""
    paid, unknown = paid_out(missed.ahead.chores), unknown_parts(position)
    changes: Census = {f"money:{name}": m.AddMoney(name, -paid[name]) for name in hidden if paid[name]}
    lost = (name for name in position.order if name in missed.unpriced)
    return changes | {
        f"money:{name}": m.SetMoney(name, None) for name in lost if name in hidden or f"money:{name}" not in unknown
    }


def _kept_money(position: Position, missed: Missed, name: str, *, is_secret: bool) -> m.Correction:
    """Returns a computer player's money after the missed turns, with each new plant paid at its number."""
    spent = paid_out(missed.ahead.chores)[name] + missed.face_values[name]
    return m.AddMoney(name, -spent) if is_secret else m.SetMoney(name, max(0, position.players[name].money - spent))


def propose(
    position: Position, goal: GameTime, said: Census, hidden: Collection[str], kept: Collection[str]
) -> Proposals:
    """Plays the missed turns, and proposes whatever they change.

    The money of the `hidden` players is secret, and that of the `kept` ones is never left unknown.
    """
    if position.due is None or is_blank(position) or goal.phase not in position.rules.flow.phases:
        return Proposals({}, set(), goal)
    missed = Missed(position, goal, said)
    if earlier := _stop_before_end(position, goal, said, missed):
        missed = Missed(position, earlier, said)
    reached, standing, unchecked = missed.ahead.position, census(position), missed.touched
    if (reached.round, reached.phase) != missed.goal[:2]:
        # The app cannot play its way there, so any figure may have changed.
        return Proposals({}, set(standing) - {"round", "turn"} | unchecked, missed.goal)
    if reached.phase != "building" and step2_due(reached) and reached.most_cities > position.most_cities:
        reached, unchecked = suppose(reached, m.SetStep(2)), unchecked | {"market"}
    reached, is_step_shown = _with_shown_step(position, reached, said)
    unknown = unknown_parts(position) | unknown_parts(reached)
    changes = {
        id: change
        for id, change in census(reached).items()
        if _follows(id, missed) and id not in said and id not in unknown and (change != standing[id] or id in unchecked)
    }
    money = _money(position, missed, hidden)
    for name in kept:
        if (id := f"money:{name}") in money or id in changes:
            money[id] = _kept_money(position, missed, name, is_secret=name in hidden)
    changes |= {id: change for id, change in money.items() if id not in said}
    unchecked = unchecked | set(changes)
    if "market" in (unchecked | position.guessed) - set(said):
        unchecked |= {id for id in memo_ids(reached, "market") if reached.rules.memos[owner_of(id)].kind == "plant"}
    if is_step_shown:
        unchecked -= {"step", f"memo:{COMING_STEP.key}"}
    unsure = (unchecked | position.guessed | unknown) - set(said)
    if _order_is_certain(missed, unsure):
        unchecked -= {"order"}
    if reached.phase == missed.phases[0] and missed.goal.waiting is None:
        # Nobody has bought in an auction that has just opened.
        unchecked -= {f"memo:{SALE.key}"}
    if _purchases_are_certain(missed, unsure):
        unchecked -= {f"memo:{memo.key}" for memo in position.rules.memos.values() if memo.follows_purchases}
    if len(missed.auctions) > 1 and "deck" not in said and not position.rules.announces_draws:
        # A plant can have been bought in one auction and scrapped in the next, and so have left no trace.
        changes["deck"] = m.SetDeckSize(None)
    step = said.get("step")
    if isinstance(step, m.SetStep) and step.step >= COMING_STEP.of(reached):
        changes.pop(f"memo:{COMING_STEP.key}", None)
    moment = missed.goal
    if moment.waiting is None and moment.phase != missed.phases[0] and moment[:2] != (position.round, position.phase):
        # The table has opened this phase already.
        order = said.get("order")
        reached = suppose(reached, order) if isinstance(order, m.SetOrder) else reached
        moment = moment._replace(waiting=position.rules.flow.phases[reached.phase].queue(reached))
    rough = {name: reached.players[name].money - missed.face_values[name] for name in reached.order}
    return Proposals(_within_box(position, changes, said), unchecked, moment, rough)
