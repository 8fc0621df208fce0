"""Taking secret money out of positions and journal entries. Nothing else in the program knows how."""

from collections.abc import Collection

from msgspec.structs import replace

from companion.engine.auction import ask_chooser
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry
from companion.engine.moves import CatchUp, Correction, Move, SetMoney
from companion.engine.position import Position
from companion.engine.table import Table

HIDDEN = "•••"


def hide_money(position: Position, names: Collection[str]) -> Position:
    """The position as somebody sees it who does not know these players' money."""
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
        return replace(move, money=None)
    if isinstance(move, CatchUp):
        return replace(move, changes=tuple(_hide_correction(change, names) for change in move.changes))
    return move


def hide_move(move: Move, names: Collection[str]) -> Move:
    return _hide_correction(move, names) if isinstance(move, Correction) else move


def _tells_money(refusal: Refusal, names: Collection[str]) -> bool:
    return refusal.rule == "money.short" and refusal.facts["player"] in names


def hide_refusal(refusal: Refusal, names: Collection[str]) -> Refusal:
    if _tells_money(refusal, names):
        return Refusal(refusal.rule, refusal.case, **{**refusal.facts, "money": HIDDEN})
    return refusal


def _hide_chores(chores: tuple[Chore, ...], names: Collection[str]) -> tuple[Chore, ...]:
    kept = []
    for chore in chores:
        if chore.kind is Do.CORRECTED:
            kept.append(Chore(chore.kind, {"move": hide_move(chore.facts["move"], names)}))
        elif chore.kind is not Do.STOOD or not _tells_money(chore.facts["refusal"], names):
            kept.append(chore)
    return tuple(kept)


def hide_entry(entry: Entry, before: Position, names: Collection[str]) -> Entry:
    """`before` is the entry's starting position, already hidden."""
    position = hide_money(entry.position, names)
    return Entry(hide_move(entry.move, names), before, position, _hide_chores(entry.chores, names))
