"""`python -m benchmarks.baseline CHECKOUT [engine] [start] [keys]`: this tree beside an earlier release.

The two take turns, on the same files. With no part named, it runs all three.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.app import start_up
from benchmarks.timing import spread, timed

RUNS = 7
STARTS = 41
EVENINGS = 3
WRITE_GAMES = """
import sys
from pathlib import Path
from companion.record.records import write_record
from tests.support.games import EVERY_GAME, whole_game
kinds = [(*kind, seed) for seed in (0, 1) for kind in EVERY_GAME if kind[2] != "first-game"][:100]
for at, kind in enumerate(kinds):
    Path(sys.argv[1], f"{at}.pgr").write_text(write_record(whole_game(*kind)), "utf-8")
"""


TIME_THE_ENGINE = """
import sys, time
from pathlib import Path
from companion.advice.routes import ladder
from companion.engine.play import apply
from companion.record.records import read_file
entries = [entry for file in sorted(Path(sys.argv[1]).glob("*.pgr")) for entry in read_file(file).game.entries]
turns = [(entry.before, entry.move.player) for entry in entries if entry.before.due.kind == "build"][::20]
for action, cases in ((apply, [(e.before, e.move) for e in entries]), (lambda *turn: list(ladder(*turn, 10)), turns)):
    start = time.perf_counter()
    for case in cases:
        action(*case)
    print(time.perf_counter() - start)
"""

TIME_THE_KEYS = """
import asyncio, tempfile
from pathlib import Path
from benchmarks.app import evening, press_through
from companion.saves.folder import Folder
from tests.support.entering import by_result
from tests.support.games import moment, whole_game
game = by_result(whole_game(count=6))
late = moment(game, "choose")
with tempfile.TemporaryDirectory() as root:
    keys = asyncio.run(evening(Path(root, "twin"), late, game))
    Folder.at(folder := Path(root, "timed")).create(late)
    for key, seconds in zip(keys, press_through(folder, keys)[0]):
        print(key, seconds)
"""


def python(tree, *arguments):
    """With the tree as the working folder, its own `companion` is the one that is imported."""
    return subprocess.run([sys.executable, *arguments], cwd=tree, check=True, capture_output=True).stdout


def compare(title, runs):
    old, new = map(median, zip(*runs, strict=True))
    print(f"{title}: {new:.3f} s against {old:.3f} s, {new / old:.2f}x (medians of {len(runs)})")


def compare_engines(trees, folder):
    python(trees[0], "-c", WRITE_GAMES, folder)
    check = ("-m", "companion", "check", *Path(folder).glob("*.pgr"))
    compare(
        "check on the earlier release's 100 games",
        [[timed(python, tree, *check)[0] for tree in trees] for _ in range(RUNS)],
    )
    runs = [[python(tree, "-c", TIME_THE_ENGINE, folder).split() for tree in trees] for _ in range(RUNS)]
    for at, title in enumerate(("applying their moves", "the ladder on every 20th building turn")):
        compare(title, [[float(seconds[at]) for seconds in run] for run in runs])


def compare_starts(trees, folder):
    app = ("-m", "companion", f"--data-dir={folder}/data")
    compare("start to the first screen", [[start_up(*app, cwd=tree) for tree in trees] for _ in range(STARTS)])


def compare_keys(trees, folder):
    """Lets each release play the same evening, with the keys that it needs for that."""
    runs = [[python(tree, "-c", TIME_THE_KEYS).decode().splitlines() for tree in trees] for _ in range(EVENINGS)]
    for name, evenings in zip(("the earlier release", "this tree"), zip(*runs, strict=True), strict=True):
        times = [(key, float(seconds)) for lines in evenings for key, seconds in map(str.split, lines)]
        print(f"key to repaint in {name}, every key: {spread([seconds for _, seconds in times])}")
        print(f"  without Tab: {spread([seconds for key, seconds in times if not key.endswith('tab')])}")


PARTS = {"engine": compare_engines, "start": compare_starts, "keys": compare_keys}

if __name__ == "__main__":
    trees = Path(sys.argv[1]), Path.cwd()
    with TemporaryDirectory() as folder:
        for tree in trees:
            python(tree, "-m", "compileall", "companion")
        for part in sys.argv[2:] or PARTS:
            PARTS[part](trees, folder)
