"""What a tap on a city does in the calculator."""

from msgspec.structs import replace

from companion.advice.pocket.building import plan_for
from companion.advice.pocket.slate import MOST_HOUSES
from companion.advice.routes import Plan
from companion.engine.facts import Refusal
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.pocket import facts
from companion.ui.pocket.map_needs import has_prices
from companion.ui.pocket.pocket import Pocket
from companion.words.language import t


def _mark_own(pocket: Pocket, city: str) -> None:
    slate, room = pocket.slate, len(pocket.rules.spaces[city])
    cities = tuple(toggled(slate.cities or (), city))
    # A house that was counted as a rival's may have been the player's own.
    others = min(slate.houses.get(city, 0), room - (city in cities))
    pocket.put(replace(slate.with_houses(city, others), cities=cities))


def _mark_other(pocket: Pocket, city: str) -> None:
    slate, spaces = pocket.slate, pocket.rules.spaces[city]
    own = city in (slate.cities or ())
    count = slate.houses.get(city, 0) + 1
    count = count if count <= min(len(spaces) - own, MOST_HOUSES) else 0
    pocket.put(slate.with_houses(city, count))
    if count and (opens := spaces[count + own - 1][1]) > (slate.step or 1):
        text = t("That space of {city} opens in Step {step}.", city=city, step=opens)
        pocket.app.say(text, "accent", [facts.step_key(pocket, opens)])


def _mark_new(pocket: Pocket, city: str) -> None:
    if not has_prices(pocket):
        pocket.app.say(
            t("Tap your own cities first.") if pocket.slate.cities is None else t("Answer the question first."), "bad"
        )
        return
    picked = tuple(toggled((pocket.plan or Plan()).cities, city))
    try:
        if city in picked:
            plan_for(pocket.on_the_map, pocket.slate, picked)
    except Refusal as refusal:
        pocket.app.say(pocket.reason(refusal), "bad", _later_step_keys(pocket, city))
    else:
        pocket.note(picked=picked, cheapest=0)


def _later_step_keys(pocket: Pocket, city: str) -> list[Key]:
    """Gives the key for the Step in which the city's next space opens, if that is a later one."""
    position = pocket.on_the_map
    steps = (step for _, step in position.rules.spaces[city][position.houses(city) :][:1] if step > position.step)
    return [facts.step_key(pocket, step) for step in steps if position.rules.terms.has_steps]


def mark(pocket: Pocket, city: str) -> None:
    {"own": _mark_own, "others": _mark_other, "new": _mark_new}[pocket.slate.marking](pocket, city)
