"""A whole position, written as the entries that would lay it out. A save keeps its position in this form."""

from collections.abc import Iterable
from functools import singledispatch

from companion.advice.census import Census, census, unknown_parts
from companion.engine import moves as m
from companion.engine.ending import final_standings
from companion.engine.position import Position


def known_parts(position: Position, parts: Census) -> Census:
    """Returns the parts less those that nobody has entered. Money and the deck can be said to be unknown."""
    unknown = unknown_parts(position) - {f"cities:{name}" for name in position.order}
    blanks: Census = {"deck": m.SetDeckSize(None)}
    blanks |= {f"money:{name}": m.SetMoney(name, None) for name in position.order}
    return {
        id: blanks[id] if id in unknown else part for id, part in parts.items() if id in blanks or id not in unknown
    }


def as_entries(position: Position, parts: Iterable[m.Correction]) -> list[m.Correction]:
    """Returns a catch-up of these parts, with the entries for what no catch-up can say."""
    is_over = position.phase == "over"
    changes = [part for part in parts if not (is_over and isinstance(part, m.SetTurn))]
    changes += [m.Guessed(tuple(sorted(position.guessed)))] if position.guessed else []
    entries: list[m.Correction] = [m.Leave(name) for name in position.players if name not in position.order]
    entries += [m.Owe(name, owes) for name in position.order if (owes := position.players[name].owes)]
    return [*entries, m.CatchUp(tuple(changes)), *([m.SetResult(final_standings(position))] if is_over else [])]


def city_counts(position: Position) -> list[m.Correction]:
    return [m.SetCityCount(name, position.players[name].city_count) for name in position.order]


@singledispatch
def layout(position: Position) -> list[m.Correction]:
    """Returns the entries. Other games register their own."""
    printed = position.rules.figures.plants
    cards = [m.DescribePlant(number, card) for number, card in position.cards.items() if card != printed.get(number)]
    return as_entries(position, [*cards, *known_parts(position, census(position)).values(), *city_counts(position)])
