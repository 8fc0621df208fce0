"""The real program in a pseudo-terminal: its start, key to repaint, and memory. This part needs POSIX."""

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
from time import perf_counter

import psutil

from benchmarks.timing import p95, spread
from companion.saves.folder import Folder
from tests.support.games import moment, whole_game

BARE = "from textual.app import App\nfrom textual.widgets import Static\nclass A(App):\n  def compose(self): yield Static('Unofficial')\nA().run()"
STARTS = 15
QUIET = 0.06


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
        start = perf_counter()
        os.write(self.keyboard, key.encode())
        return self.drain() - start if select.select([self.keyboard], [], [], 0.5)[0] else None


@contextmanager
def running(*arguments):
    keyboard, screen = pty.openpty()
    termios.tcsetwinsize(screen, (42, 113))
    env = os.environ | {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANGUAGE": "en",
        "COLUMNS": "113",
        "LINES": "42",
    }
    process = subprocess.Popen([sys.executable, *arguments], stdin=screen, stdout=screen, stderr=screen, env=env)
    try:
        yield Terminal(keyboard, process)
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(screen)


def start_up(*arguments):
    start = perf_counter()
    with running(*arguments) as terminal:
        terminal.wait_for(b"Unofficial")
        return perf_counter() - start


def press_through(folder, keys):
    with running("-m", "companion", f"--data-dir={folder}") as terminal:
        terminal.wait_for(b"Unofficial")
        terminal.press("\r")
        terminal.drain()
        # Where Enter has no suggestion to take, the first key of the desk is chosen.
        seconds = [terminal.press(key) or (terminal.press("\t") and terminal.press(key)) for key in keys]
        seconds = list(filter(None, seconds))
        return seconds, psutil.Process(terminal.process.pid).memory_info().rss / 1e6


def measure():
    game = whole_game(count=6)
    with TemporaryDirectory() as root:
        one, many, whole = (Folder(Path(root, name)) for name in ("one", "many", "whole"))
        sample = many.create(game).store.path
        for at in range(498):
            shutil.copy(sample, sample.with_stem(f"{at:012x}"))
        for folder in (one, many):
            folder.create(moment(game, "choose"))
        commands = [("-c", BARE), *(("-m", "companion", f"--data-dir={folder.path}") for folder in (one, many))]
        runs = [[start_up(*command) for command in commands] for _ in range(STARTS)]
        bare, ours, crowded = map(median, zip(*runs, strict=True))
        yield f"start to the first screen: {ours * 1000:.0f} ms, {ours / bare:.2f}x a bare Textual app ({bare * 1000:.0f} ms)"
        yield f"with 500 saved games: {crowded / ours:.2f}x that"
        # Enter takes every suggestion; each key is a move or an undo, and so a save.
        keys = ("\r" * 30 + "u" * 30) * 3
        few, lots = (press_through(folder.path, keys)[0] for folder in (one, many))
        yield f"key to repaint, late in a six-player game, save included: {spread(few)}"
        yield f"with 500 saved games: p95 {p95(lots) / p95(few):.2f}x that"
        saved = whole.create(game)
        while saved.can_undo:
            saved.undo()
        yield f"memory after a whole six-player game, redone move by move: {press_through(whole.path, 'y' * len(game.entries))[1]:.0f} MB"
