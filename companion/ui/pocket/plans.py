"""The cities that the player means to build, as the map and the round both show them."""

from companion.advice.pocket.slate import MOST_CHEAPEST
from companion.advice.routes import Plan
from companion.ui.kit.keys import Key
from companion.ui.pocket.pocket import Pocket
from companion.words import nouns
from companion.words.language import t


def plan_cost(plan: Plan) -> str:
    """Gives the price, with a question mark while a cheaper plan may yet be found."""
    return f"{plan.cost}{'' if plan.proven else '?'}"


def plan_line(plan: Plan) -> str:
    """Names the plan's cities, since some may be off the edge of the map."""
    return nouns.listed(
        f"{each.city} ({t('starts the second network')})" if each.anew else each.city for each in plan.quotes
    )


def cheapest_keys(pocket: Pocket) -> list[Key | None]:
    """Gives a key for each count of cities, with their lowest price. A second tap drops them again."""
    plans, slate, keys = {len(plan.quotes): plan for plan in pocket.cheapest()}, pocket.slate, list[Key | None]()
    # A tap on a suggested city must not make it the player's own.
    marking = "others" if slate.marking == "own" else slate.marking
    for count in range(1, MOST_CHEAPEST + 1):
        plan, is_on = plans.get(count), slate.cheapest == count
        price = f"€{plan_cost(plan)}" if plan else "…" if pocket.search.running else "–"
        choose = pocket.noting(cheapest=0 if is_on else count, picked=(), marking=marking) if plan or is_on else None
        name = f"{nouns.cities(count)}: {price}"
        keys.append(Key(f"cheapest:{count}", f"+{count}", choose, str(count), on=is_on, detail=price, name=name))
    return keys
