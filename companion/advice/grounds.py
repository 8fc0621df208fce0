"""Which guessed figures the advice on a round rests on."""

from companion.advice.finishes import may_build
from companion.advice.fuel import may_buy_fuel
from companion.engine.guesses import memo_ids, of_kinds
from companion.engine.position import Position


def guesses_behind(position: Position) -> frozenset[str]:
    """Returns the guessed figures that can change how many cities somebody powers in this round, or at what cost."""
    guessed, builders = position.guessed, [name for name in position.order if may_build(position, name)]
    found = of_kinds(guessed, "plants", "fuel", "cities") | guessed & {f"money:{name}" for name in builders}
    if builders:
        found |= of_kinds(guessed, "step", "order", "neutral-cities") | guessed & memo_ids(position, "money")
    if any(may_buy_fuel(position, name) for name in position.order):
        found |= of_kinds(guessed, "fuel-market", "neutral-plants")
    return frozenset(found)
