"""Taking secret money out of positions and journal entries. Nothing else in the program knows how."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from companion.components.text import Sentence
from companion.engine.auction import ask_chooser
from companion.engine.balance import Balance
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry
from companion.engine.moves import CatchUp, Correction, Move, SetMoney, SetResult
from companion.engine.position import Position
from companion.engine.table import Table

HIDDEN = "•••"


def hide_money(position: Position, names: Collection[str]) -> Position:
    """Returns the position as somebody sees it who does not know these players' money."""
    if not names:
        return position
    table = Table(position)
    for name in names:
        table.update(name, money=0, unknown=position.players[name].unknown | {"money"})
    if position.due and position.due.kind == "choose":
        # Whether a chooser must buy in round 1 depends on their money.
        ask_chooser(table)
    return table.now


def _hide_correction(move: Correction, names: Collection[str]) -> Correction:
    if isinstance(move, SetMoney) and move.player in names:
        return replace(move, money=None, is_hidden=True)
    if isinstance(move, SetResult):
        return replace(move, standings=tuple(each for each in move.standings if each.player not in names))
    if isinstance(move, CatchUp):
        return replace(move, changes=tuple(_hide_correction(change, names) for change in move.changes))
    return move


def hide_move(move: Move, names: Collection[str]) -> Move:
    return _hide_correction(move, names) if isinstance(move, Correction) else move


def _hide_fact(fact: Any, names: Collection[str]) -> Any:
    """Returns the fact, with every balance of these players hidden, however deep it lies."""
    if isinstance(fact, Balance):
        return HIDDEN if fact.owner in names else fact
    if isinstance(fact, Refusal):
        return hide_refusal(fact, names)
    if isinstance(fact, Move):
        return hide_move(fact, names)
    if isinstance(fact, Sentence):
        return Sentence(fact.text, _hide_fact(fact.facts, names))
    if isinstance(fact, dict):
        return {key: _hide_fact(each, names) for key, each in fact.items()}
    if type(fact) in (tuple, list):
        return type(fact)(_hide_fact(each, names) for each in fact)
    return fact


def hide_refusal(refusal: Refusal, names: Collection[str]) -> Refusal:
    hidden = Refusal(refusal.rule, refusal.case, **_hide_fact(refusal.facts, names))
    hidden.text = refusal.text
    return hidden


def _shows_shortage(chore: Chore, names: Collection[str]) -> bool:
    """Whether the chore says that one of these players was short, which gives their money away even with no figure."""
    refusal = chore.facts["refusal"] if chore.kind is Do.STOOD else None
    return refusal is not None and refusal.rule == "money.short" and refusal.facts["player"] in names


def _hide_chores(chores: tuple[Chore, ...], names: Collection[str]) -> tuple[Chore, ...]:
    shown = (chore for chore in chores if not _shows_shortage(chore, names))
    return tuple(replace(chore, facts=_hide_fact(chore.facts, names)) for chore in shown)


def hide_entry(entry: Entry, before: Position, names: Collection[str]) -> Entry:
    """Returns the entry with these players' money hidden. `before` is its starting position, already hidden."""
    position = hide_money(entry.position, names)
    return Entry(hide_move(entry.move, names), before, position, _hide_chores(entry.chores, names))
