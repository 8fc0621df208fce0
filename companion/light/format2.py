"""Light mode as release 0.2.0 played it, which is what a save of format 2 has shown."""

import dataclasses

from msgspec.structs import replace

from companion.advice.layout import layout
from companion.engine.corrections import MOST_CITIES, within
from companion.engine.moves import CatchUp, Correction, Move
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Handler, Ruleset
from companion.engine.table import Table
from companion.light.rounds import finish_scoring, is_last_round, pay_for, play_on
from companion.light.tally import Grow, SetCount, Supply, tally


def _grow(table: Table, move: Grow) -> None:
    """It changed no income that had been paid, and a removed house still counted as built."""
    count = table.now.players[move.player].city_count + move.count
    within(count, 0, MOST_CITIES)
    table.update(move.player, unplaced=count)
    for rule in table.rules.having[Rule.house_taken_back]:
        for _ in range(move.count):
            rule.house_built(table, move.player, "", False)
    if tally(table.now).scoring and not is_last_round(table.now):
        table.set(powered={})
        play_on(table, scoring=False)


def _supply(table: Table, move: Supply) -> None:
    """A second entry supposed that the first had been paid at the present rate."""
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
