"""Light mode as release 0.2.0 played it, which is what a save of format 2 has shown."""

import dataclasses

from msgspec.structs import replace

from companion.advice.layout import layout
from companion.engine.building import count_houses
from companion.engine.corrections import MOST_CITIES, within
from companion.engine.ending import ends_this_round
from companion.engine.moves import CatchUp, Correction, Move
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.ruleset import Handler, Ruleset
from companion.engine.table import Table
from companion.light.rounds import finish_scoring, pay_for, play_on
from companion.light.tally import Grow, SetCount, Supply, tally


def _grow(table: Table, move: Grow) -> None:
    """Changes the count, but no income that has been paid. A removed house still counts as built."""
    count = table.now.players[move.player].city_count + move.count
    within(count, 0, MOST_CITIES)
    table.update(move.player, unplaced=count)
    count_houses(table, move.player, ("",) * move.count)
    if tally(table.now).scoring and not ends_this_round(table.now):
        table.set(powered={})
        play_on(table, scoring=False)


def _supply(table: Table, move: Supply) -> None:
    """Pays the income. A second entry supposes that the first was paid at the present rate."""
    now, name = tally(table.now), move.player
    within(move.cities, 0, now.players[name].city_count)
    earlier = pay_for(now, name, now.powered[name]) if name in now.powered else 0
    table.set(powered={**now.powered, name: move.cities})
    table.lenient = True
    table.pay(name, earlier - pay_for(now, name, move.cities))
    finish_scoring(table)


def _was_kept(part: Correction) -> bool:
    return not isinstance(part, SetCount) or part.what == "powered"


class Format2:
    def __init__(self, rules: Ruleset) -> None:
        corrections: dict[type[Move], Handler] = {**rules.flow.corrections, Grow: _grow, Supply: _supply}
        self.rules = dataclasses.replace(rules, flow=dataclasses.replace(rules.flow, corrections=corrections))

    def shown_after(self, position: Position, move: Move) -> list[Correction]:
        """Returns the `layout` of what that release showed after the move. Raises `Refusal`."""
        entries = layout(apply(replace(position, rules=self.rules), move).position)
        return [CatchUp(tuple(filter(_was_kept, each.changes))) for each in entries if isinstance(each, CatchUp)]
