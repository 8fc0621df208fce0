"""Several seats at one game, in a seeded muddle of moves, undo, deletes, open sheets, failed writes and reconnects."""

import errno
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.record.writing import write_entry
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.support.games import NAMES, new_game, random_move


class Disk(Memory):
    is_full = False

    def write(self, name, data, **when):
        if self.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(name, data, **when)


class Screen:
    def __init__(self, disk, key, seat):
        self.disk, self.key, self.seat = disk, key, seat
        self.saved = Folder(disk).open(key)
        self.keeper, self.sheet = Scorekeeper(self.saved, seat), None

    def reconnect(self):
        """The page hands back what could not be saved."""
        unsaved = self.keeper.unsaved()
        self.saved = Folder(self.disk).open(self.key)
        self.keeper, self.sheet = Scorekeeper(self.saved, self.seat), None
        self.keeper.recover(unsaved)

    def lines(self):
        return [*self.saved.history.lines(), *(each.line for each in self.saved.waiting)]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MUDDLES", 15))))
def test_every_confirmed_move_survives_and_all_seats_end_on_one_game(seed):
    random, disk = Random(seed), Disk()
    folder = Folder(disk)
    key = folder.create(new_game()).key
    seats = [Seat(), Seat(), *(Seat("player", name) for name in NAMES[:3]), Seat("watcher")]
    screens, confirmed, done = [Screen(disk, key, seat) for seat in seats], set(), Counter()
    for step in range(1, 900):
        screen = random.choice(screens)
        deed = random.choices(
            ["open", "confirm", "undo", "delete", "restore", "disk", "reconnect", "tick"], [8, 8, 1, 1, 1, 1, 1, 6]
        )[0]
        with suppress(Refusal):
            if deed == "open":
                seen = screen.keeper.view().position
                # An amount that no other entry has lets each payment be told apart.
                screen.sheet = seen, m.Get("Ada", step) if random.random() < 0.4 else random_move(seen, random)
            elif deed == "confirm" and screen.sheet:
                (seen, move), screen.sheet = screen.sheet, None
                screen.keeper.submit(seen, move)
                confirmed.add(write_entry(move))
                done["unsaved" if screen.saved.failure else "saved"] += 1
            elif deed == "undo":
                before = set(screen.lines())
                screen.keeper.undo()
                confirmed -= before - set(screen.lines())
            elif deed == "disk":
                disk.is_full = random.random() < 0.4
            elif deed == "reconnect":
                screen.reconnect()
            elif deed == "tick":
                screen.saved.retry()
            elif deed in ("delete", "restore"):
                (folder.bin.put if deed == "delete" else folder.bin.bring_back)(key)

    disk.is_full = False
    with suppress(Refusal):
        folder.bin.bring_back(key)
    for screen in screens * 3:
        screen.saved.retry()
    last = Screen(disk, key, Seat())
    assert folder.games() == [key] and done["saved"] > 10
    assert confirmed <= set(last.lines())
    assert all(screen.lines() == last.lines() and not screen.saved.failure for screen in screens)
    payments = [line for line in last.lines() if line.startswith("Ada gets")]
    assert 0 < len(payments) == len(set(payments))


@pytest.mark.parametrize("seed", range(20))
def test_a_reconnection_stores_what_a_sound_disk_would_have(seed):
    random, disks = Random(seed), (Disk(), Disk())
    sound, full = (Screen(disk, Folder(disk).create(new_game()).key, Seat()) for disk in disks)
    for step in range(16):
        full.disk.is_full = step >= 6
        move = random_move(sound.saved.game.position, random) if random.random() < 0.6 else None
        for keeper in (sound.keeper, full.keeper):
            keeper.submit(keeper.view().position, move) if move else keeper.undo()
        if random.random() < 0.2:
            full.reconnect()
    full.disk.is_full = False
    full.reconnect()
    stored = Screen(full.disk, full.key, Seat())
    assert stored.saved.history.edits == sound.saved.history.edits
    assert stored.saved.game == sound.saved.game
    assert (stored.keeper.chores.to_do(), stored.keeper.chores.to_take_back()) == (
        sound.keeper.chores.to_do(),
        sound.keeper.chores.to_take_back(),
    )


def test_an_unsaved_replacement_waits_if_another_screen_has_played_on():
    disk = Disk()
    key = Folder(disk).create(new_game().play(m.Get("Ada", 1))).key
    one, other = Screen(disk, key, Seat()), Screen(disk, key, Seat())
    disk.is_full = True
    one.keeper.undo()
    one.saved.play(m.Get("Ada", 2))
    disk.is_full = False
    other.saved.play(m.Get("Bo", 3))
    one.reconnect()
    assert (one.saved.history.lines(), one.keeper.waiting()) == (["Ada gets 1", "Bo gets 3"], ["Ada gets 2"])
