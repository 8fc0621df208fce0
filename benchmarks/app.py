"""The real program in a pseudo-terminal: its start, key to repaint, and memory. This part needs POSIX."""

import asyncio
import os
import pty
import select
import shutil
import subprocess
import sys
import termios
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from benchmarks.timing import p95, spread
from companion.saves.folder import Folder
from tests.support.entering import by_result, enter_game
from tests.support.games import moment, whole_game
from tests.support.terminal import LARGE, Typist, at_the_terminal

BARE = "from textual.app import App\nfrom textual.widgets import Static\nclass A(App):\n  def compose(self): yield Static('Unofficial')\nA().run()"
STARTS = 15
QUIET = 0.06
PATIENCE = 30
SEQUENCES = {"enter": "\r", "tab": "\t", "shift+tab": "\x1b[Z", "escape": "\x1b"}


class Terminal:
    def __init__(self, keyboard, process):
        self.keyboard, self.process = keyboard, process

    def wait_for(self, text):
        seen = b""
        while text not in seen:
            seen += os.read(self.keyboard, 1 << 16)

    def drain(self):
        """The time of the last output before the screen fell quiet."""
        last = perf_counter()
        while select.select([self.keyboard], [], [], QUIET)[0]:
            os.read(self.keyboard, 1 << 16)
            last = perf_counter()
        return last

    def press(self, key):
        """However long the answer takes, it counts."""
        start = perf_counter()
        os.write(self.keyboard, SEQUENCES.get(key, key).encode())
        assert select.select([self.keyboard], [], [], PATIENCE)[0], f"no answer to {key}"
        seconds = self.drain() - start
        if key == "?":
            # Help adds its example a moment later, which would pass for the answer to the next key.
            sleep(1)
            self.drain()
        return seconds


@contextmanager
def running(*arguments, cwd=None):
    keyboard, screen = pty.openpty()
    termios.tcsetwinsize(screen, (42, 113))
    env = os.environ | {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANGUAGE": "en",
        "COLUMNS": "113",
        "LINES": "42",
    }
    process = subprocess.Popen(
        [sys.executable, *arguments], stdin=screen, stdout=screen, stderr=screen, env=env, cwd=cwd
    )
    try:
        yield Terminal(keyboard, process)
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(screen)


def start_up(*arguments, cwd=None):
    start = perf_counter()
    with running(*arguments, cwd=cwd) as terminal:
        terminal.wait_for(b"Unofficial")
        return perf_counter() - start


class Scribe(Typist):
    """Notes each key that changes the screen, for the real program to be given the same."""

    keys = ()

    async def press(self, *keys):
        for key in keys:
            before = self.strips
            await super().press(key)
            await self.searches_done()
            assert self.strips != before, key
            self.keys += (key,)


async def evening(folder, late, game):
    """Gives the keys for the last rounds, a look at each screen that has a hotkey, and then 30 undos."""
    async with at_the_terminal(folder, late, size=LARGE, kind=Scribe) as user:
        for key in ("m", "s", "k", "l", "r", "?"):
            await user.press(key, "m" if key == "m" else "escape")
        await enter_game(user, game)
        await user.press(*"u" * 30)
        return user.keys


def press_through(folder, keys):
    with running("-m", "companion", f"--data-dir={folder}") as terminal:
        terminal.wait_for(b"Unofficial")
        terminal.press("enter")
        seconds = [terminal.press(key) for key in keys]
        return seconds, psutil.Process(terminal.process.pid).memory_info().rss / 1e6


def measure():
    game = by_result(whole_game(count=6))
    late = moment(game, "choose")
    with TemporaryDirectory() as root:
        one, many, whole = (Path(root, name) for name in ("one", "many", "whole"))
        sample = Path(Folder.at(many).create(game).store.where)
        for at in range(498):
            shutil.copy(sample, sample.with_stem(f"{at:012x}"))
        for folder in (one, many):
            Folder.at(folder).create(late)

        commands = [("-c", BARE), *(("-m", "companion", f"--data-dir={folder}") for folder in (one, many))]
        runs = [[start_up(*command) for command in commands] for _ in range(STARTS)]
        bare, ours, crowded = map(median, zip(*runs, strict=True))
        yield f"start to the first screen: {ours * 1000:.0f} ms, {ours / bare:.2f}x a bare Textual app ({bare * 1000:.0f} ms)"
        yield f"with 500 saved games: {crowded / ours:.2f}x that"

        keys = asyncio.run(evening(Path(root, "twin"), late, game))
        few, lots = (press_through(folder, keys)[0] for folder in (one, many))
        yield f"key to repaint, every key: {spread(few)}"
        saving = [seconds for key, seconds in zip(keys, few, strict=True) if key in ("enter", "u")]
        yield f"Enter and Undo alone, save included: {spread(saving)}"
        yield f"with 500 saved games: p95 {p95(lots) / p95(few):.2f}x that"

        saved = Folder.at(whole).create(game)
        while saved.can_undo:
            saved.undo()
        memory = press_through(whole, "y" * len(game.entries))[1]
        yield f"memory after a whole six-player game, redone move by move: {memory:.0f} MB"
