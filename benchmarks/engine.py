"""One move applied, and `check` on a hundred whole games."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import timed
from companion.engine.play import apply
from companion.record.records import write_record
from tests.support.games import SOME_GAMES, whole_game


def measure():
    games = [whole_game(*kind, seed) for seed in (0, 1) for kind in SOME_GAMES if kind[2] != "first-game"][:100]
    seconds = [timed(apply, entry.before, entry.move)[0] for game in games for entry in game.entries]
    yield f"a move applied: median {median(seconds) * 1e6:.0f} µs (n={len(seconds)})"
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{at}.pgr") for at in range(len(games))]
        for file, game in zip(files, games, strict=True):
            file.write_text(write_record(game), "utf-8")
        command = [sys.executable, "-m", "companion", "check", *files]
        runs = [timed(lambda: subprocess.run(command, check=True, capture_output=True))[0] for _ in range(5)]
    yield f"check on {len(games)} whole games: median {median(runs):.2f} s of 5 runs"
