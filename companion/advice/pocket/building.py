"""What a slate's cities cost, and the slate once they are built."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from companion.advice.planner import Wishes, fresh_starts
from companion.advice.pocket.laying import ME, memos_for
from companion.advice.pocket.slate import MOST_CHEAPEST, Slate
from companion.advice.routes import Plan, after_building, cheapest_order, climb, next_houses
from companion.engine.building import builder, open_cities
from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.engine.rule import Rule


def cheapest_plans(position: Position, slate: Slate) -> Iterator[Plan | None]:
    return climb(position, ME, MOST_CHEAPEST, Wishes(may_say_anew=slate.starts_anew))


def plan_for(position: Position, slate: Slate, cities: Iterable[str]) -> Plan:
    """Returns the cheapest plan for building in these cities. Raises `Refusal` if one of the cities cannot be built."""
    return cheapest_order(position, ME, cities, None if slate.starts_anew else ())


def picked_plan(position: Position, slate: Slate) -> Plan:
    """Gives the plan for those of the picked cities that can still be built."""
    with suppress(Refusal):
        return plan_for(position, slate, slate.picked)
    plan = Plan()
    for city in slate.picked:
        with suppress(Refusal):
            plan = plan_for(position, slate, (*plan.cities, city))
    return plan


def next_prices(position: Position, slate: Slate, plan: Plan) -> dict[str, int]:
    """Gives the price of one more house after the plan's, in each city where the player can have one."""
    who = builder(position, ME, plan.quotes)
    found = {city: each.cost for city, each in next_houses(position, who).items()}
    fresh = fresh_starts(position, who, open_cities(position, ME)) if slate.starts_anew else {}
    return found | {city: min(each.cost, found.get(city, each.cost)) for city, each in fresh.items()}


def can_say_anew(position: Position) -> bool:
    """Whether the player has a second network left that starts only when they say so."""
    if not position.rules.having[Rule.starts_afresh]:
        return False
    who, cities = builder(position, ME), open_cities(position, ME)
    # A player with no house can start both networks in one turn.
    builders = [who] if who.owned else map(who.after, next_houses(position, who).values())
    return any(
        fresh_starts(position, each, cities) != fresh_starts(position, each, cities, may_say=False) for each in builders
    )


def built(position: Position, slate: Slate, plan: Plan) -> Slate:
    """Gives the slate for the player's next turn, in which the plan's cities are their own."""
    after, rules = after_building(position, ME, plan), position.rules
    lasting = {
        key: value for key, value in slate.memos.items() if not (key in rules.memos and rules.memos[key].each_round)
    }
    joined = {memo.key: 1 for memo in memos_for(rules, "cities") if memo.of(after) != memo.of(position)}
    return replace(
        slate.a_round_later("cash", "plant"),
        cities=after.players[ME].cities,
        memos=lasting | joined,
        is_first_round=False,
        marking="others",
        cheapest=0,
        picked=(),
        starts_anew=False,
    )
