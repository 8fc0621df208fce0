"""Outpost's administration: income, workers going home, and the end of the game."""

from companion.engine.ending import end_game
from companion.engine.facts import Do, Refusal
from companion.engine.income import income
from companion.engine.position import Due
from companion.engine.steps import change_plants
from companion.engine.table import Table
from companion.outpost.chores import OutpostDo
from companion.outpost.colony import adjusted, colony, remind, update_tableau
from companion.outpost.market import ask_marker, mark_lowest
from companion.outpost.moves import Collect


def open_administration(table: Table) -> None:
    for name in table.now.order:
        remind(table, name)


def ask_collectors(table: Table) -> None:
    if table.now.waiting:
        table.ask(Due(kind="collect", players=table.now.waiting))


def collect(table: Table, move: Collect) -> None:
    name = move.player
    if move.powered is not None and not colony(table.now).may_adjust(name):
        raise Refusal("outpost.adjust", player=name)
    update_tableau(table, name, powered=move.powered)
    now = colony(table.now)
    amount = adjusted(now, name, income(now, name, now.powered(name)), move.adjust)
    table.pay(name, -amount)
    table.tell(Do.EARN, player=name, powered=now.powered(name), amount=amount)
    if hired := now.tableaus[name].hired:
        update_tableau(table, name, hired=0)
        table.tell(OutpostDo.DISMISS, player=name, count=hired)
    table.done(name)
    ask_collectors(table)


def close_administration(table: Table) -> None:
    if table.now.most_cities >= table.rules.terms.end_cities:
        finish(table)
    else:
        table.then(ask_marker, mark_lowest, change_plants)


def finish(table: Table) -> None:
    now = colony(table.now)
    end_game(table, {name: now.powered(name) for name in now.order})
