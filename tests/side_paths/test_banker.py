"""Whole games at an untidy table. A banker who only obeys the screen ends with the app's money, fuel and plants."""

from itertools import takewhile
from random import Random

import pytest
from msgspec.structs import replace

from companion.advice.history import paid_out
from companion.engine import moves as m
from companion.record.options import Options
from tests.support.banker import Banker, pieces
from tests.support.entering import by_result
from tests.support.games import SOME_GAMES, random_move, whole_outpost
from tests.support.headless import Hands
from tests.support.untidy import ALL_PIECES, enter_table, is_a_stop, parts, untidy_game


class UntidyTable:
    """Plays the `real` game beside the app, with slips of every kind. `at` counts the real entries that are past."""

    def __init__(self, real, *, secret):
        self.real, self.random = real, Random(len(real.entries) + secret)
        self.hands, self.banker = Hands(real.until(0), Options(secret=secret)), Banker(real.opening.position)
        self.at, self.slips = len(self.hands.game.entries), set()
        self.look()

    @property
    def keeper(self):
        return self.hands.shell.keeper

    @property
    def whole(self):
        """The app's position, with the secret money in it."""
        return self.keeper._saved.game.position

    def look(self):
        self.banker.look(self.hands.sheet)

    def submit(self, *moves):
        count, asked = len(self.hands.game.entries), self.hands.sheet.jobs()
        self.keeper.submit(self.hands.game.position, *moves)
        self.look()
        if all(isinstance(move, m.Draw | m.Scrap) for move in self.hands.game.moves[count:]) and self.whole.due:
            # A slow banker still finds all that the move before it asked for.
            assert all(job in self.hands.sheet.jobs() for job in asked if job.kind.name != "TAKE_BACK")
        return self.hands.game.moves[count:]

    def step(self, action):
        action()
        self.look()

    def play_on(self, instead=None):
        due, move = self.hands.game.position.due, self.real.moves[self.at]
        if due.kind == "draw" and not isinstance(move, m.Draw):
            self.at += len(self.submit(m.ForceDraw(None))) - 1
            return
        # The tablet enters everyone's income at one tap, and phones one by one.
        runs = list(takewhile(lambda each: isinstance(each, m.Run), self.real.moves[self.at :]))
        entered = self.submit(*runs) if runs and self.random.random() < 0.7 else self.submit(instead or move)
        assert entered[1:] == self.real.moves[self.at + 1 : self.at + len(entered)]
        self.at += len(entered)

    def enter_wrongly(self):
        self.submit(random_move(self.whole, self.random))
        self.step(self.keeper.undo)

    def undo_too_much(self):
        count = self.random.randint(1, 3)
        for _ in range(count):
            self.play_on()
        for action in (*[self.keeper.undo] * count, *[self.keeper.redo] * count):
            self.step(action)

    def reload(self):
        key, self.hands = self.hands.shell.game_key, Hands(folder=self.hands.folder)
        self.hands.shell.resume(key)
        self.banker.looked(self.hands.sheet)

    def pay_wrongly(self):
        entry, index = self.real.entries[self.at], len(self.hands.game.entries)
        if not isinstance(entry.move, m.Buy | m.Build) or (price := paid_out(entry.chores)[entry.move.player]) < 2:
            return False
        self.play_on(replace(entry.move, paid=price - 1, anyway=True))
        for _ in range(self.random.randint(0, 6)):
            self.play_on()
        self.keeper.amend(self.keeper.view(), range(index, index + 1), [entry.move], "payment")
        self.look()
        self.banker.do(debts := self.keeper.chores.debts())
        assert [job.facts["amount"] for job in debts] == [1]
        self.submit(m.Settle(entry.move.player, 1))
        return True

    def catch_up(self):
        ends = range(self.at + self.random.choice((2, 10, 30)), len(self.real.entries))
        if (end := next((at for at in ends if is_a_stop(self.real.entries[at].before)), None)) is None:
            return False
        for entry in self.real.entries[self.at : end]:
            self.banker.do(entry.chores)
        sketch, real = self.keeper.open_sketch(parts), self.real.entries[end].before
        enter_table(sketch, real, ALL_PIECES, checks=True)
        self.keeper.sketch = None
        self.at = end + len(self.submit(sketch.move())) - 1
        return True

    def play(self):
        slips = (self.enter_wrongly, self.undo_too_much, self.reload, self.pay_wrongly, self.catch_up)
        while self.at < len(self.real.entries):
            has_time = self.at < len(self.real.entries) - 40
            for slip, chance in zip(slips, (0.05, 0.03, 0.01, 0.08, 0.02), strict=True):
                if has_time and self.random.random() < chance and slip() is not False:
                    self.slips.add(slip.__name__)
                    break
            else:
                self.play_on()
            assert self.banker.pieces == pieces(self.whole), f"at entry {self.at}"
        assert self.banker.pieces == pieces(self.real.position)
        assert self.whole.standings == self.real.position.standings


@pytest.mark.parametrize("secret", [False, True], ids=["open", "secret"])
@pytest.mark.parametrize(
    "kind",
    [pytest.param(each, marks=pytest.mark.slow if at % 8 else ()) for at, each in enumerate(SOME_GAMES)],
    ids=str,
)
def test_a_banker_who_obeys_the_screen_ends_with_the_apps_figures(kind, secret):
    table = UntidyTable(by_result(untidy_game(*kind)), secret=secret)
    table.play()
    assert table.slips


@pytest.mark.parametrize("secret", [False, True], ids=["open", "secret"])
def test_so_does_the_banker_of_outpost(secret):
    table = UntidyTable(whole_outpost(2), secret=secret)
    table.play()
    assert "catch_up" in table.slips
