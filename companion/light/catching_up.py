"""A light game's position as one catch-up, which sets each figure and pays nobody."""

from typing import get_args

from companion.advice.census import census
from companion.advice.layout import as_entries, city_counts, known_parts, layout
from companion.engine import moves as m
from companion.engine.catching_up import set_memo
from companion.engine.corrections import CORRECTIONS, MOST_CITIES, within
from companion.engine.facts import Refusal
from companion.engine.position import UNCOUNTED
from companion.engine.table import Table
from companion.light.tally import Count, SetCount, SetFlag, SetTies, Tally, tally

_SHARED = (m.SetRound, m.SetStep, m.SetOrder, m.SetMoney)


@layout.register
def _layout(now: Tally) -> list[m.Correction]:
    known = known_parts(now, census(now)).values()
    parts: list[m.Correction] = [part for part in known if isinstance(part, (*_SHARED, m.SetMemo))]
    for name in now.order:
        parts += [SetCount(name, what, getattr(now, what).get(name)) for what in get_args(Count)]
    ties = SetTies(tuple(name for group in now.ties for name in group[1:]))
    flags = SetFlag("last", now.is_last), SetFlag("scoring", now.scoring)
    return as_entries(now, [*parts, *city_counts(now), ties, *flags])


def _set_count(table: Table, part: SetCount) -> None:
    counts = {name: count for name, count in getattr(table.now, part.what).items() if name != part.player}
    if part.count is not None:
        within(part.count, 0, UNCOUNTED if part.what == "paid" else MOST_CITIES)
        counts[part.player] = part.count
    table.set(**{part.what: counts})


def _set_ties(table: Table, tied: tuple[str, ...]) -> None:
    groups: list[tuple[str, ...]] = []
    for name in table.now.order:
        groups.append((*groups.pop(), name) if groups and name in tied else (name,))
    table.set(ties=tuple(group for group in groups if len(group) > 1))


def set_parts(table: Table, move: m.CatchUp) -> None:
    for part in sorted(move.changes, key=lambda part: isinstance(part, SetTies)):
        match part:
            case SetCount():
                _set_count(table, part)
            case SetFlag():
                table.set(**{"is_last" if part.what == "last" else "scoring": part.value})
            case SetTies():
                _set_ties(table, part.players)
            case m.SetMemo():
                set_memo(table, part)
            case _ if isinstance(part, (*_SHARED, m.SetCityCount)):
                CORRECTIONS[type(part)](table, part)
            case _:
                raise Refusal("table.impossible", "game")
        if isinstance(part, m.SetOrder):
            table.set(ties=(), waiting=())
    now = tally(table.now)
    table.set(paid={name: amount for name, amount in now.paid.items() if name in now.powered})
