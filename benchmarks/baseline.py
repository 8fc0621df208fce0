"""`python -m benchmarks.baseline CHECKOUT`: this tree beside an earlier release, in alternating runs on the same files."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.app import start_up
from benchmarks.timing import timed

RUNS = 7
STARTS = 41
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


def python(tree, *arguments):
    """With the tree as the working folder, its own `companion` is the one that is imported."""
    return subprocess.run([sys.executable, *arguments], cwd=tree, check=True, capture_output=True).stdout


def compare(title, runs):
    old, new = map(median, zip(*runs, strict=True))
    print(f"{title}: {new:.3f} s against {old:.3f} s, {new / old:.2f}x (medians of {len(runs)})")


if __name__ == "__main__":
    trees = Path(sys.argv[1]), Path.cwd()
    with TemporaryDirectory() as folder:
        for tree in trees:
            python(tree, "-m", "compileall", "companion")
        python(trees[0], "-c", WRITE_GAMES, folder)
        check = ("-m", "companion", "check", *Path(folder).glob("*.pgr"))
        compare(
            "check on the earlier release's 100 games",
            [[timed(python, tree, *check)[0] for tree in trees] for _ in range(RUNS)],
        )
        runs = [[python(tree, "-c", TIME_THE_ENGINE, folder).split() for tree in trees] for _ in range(RUNS)]
        for at, title in enumerate(("applying their moves", "the ladder on every 20th building turn")):
            compare(title, [[float(seconds[at]) for seconds in run] for run in runs])
        app = ("-m", "companion", f"--data-dir={folder}/data")
        compare("start to the first screen", [[start_up(*app, cwd=tree) for tree in trees] for _ in range(STARTS)])
