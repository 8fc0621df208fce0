"""One saved game with several seats at it."""

import pytest

from companion.engine.facts import Refusal
from companion.record.entries import notation_for
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.support.scripts import germany


class Seated:
    def __init__(self, script="", code="", game=None, **options):
        self.folder = Folder(Memory())
        self.key = self.folder.create(game or germany(script), Notes(options=Options(**options)), code).key
        self.table = self.seat("table")

    def seat(self, role, player=""):
        return Scorekeeper(self.folder.open(self.key), Seat(role, player))

    def phone(self, player):
        return self.seat("player", player)


def moves(keeper, script):
    return [notation_for(keeper.view().position.rules).read(line) for line in script.split(" / ")]


def enter(keeper, script, **how):
    """Enters each line as a tap of its own, on the position that the seat shows."""
    for move in moves(keeper, script):
        keeper.submit(keeper.view().position, move, **how)


def refusal_of(action, *arguments, **how):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **how)
    return refused.value


def money(keeper, peeking=""):
    view = keeper.view(peeking)
    return " ".join(map(view.money, view.position.players))
