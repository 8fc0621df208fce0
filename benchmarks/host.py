"""`python -m benchmarks.host CHECKOUT [memory] [first-screen] [taps]`: the host that `powergrid serve` runs.

Its memory and a new connection's first screen are measured beside an earlier release's, and its taps alone and
under load. With no part named, it runs all three.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import host_first_screen, host_memory, host_taps
from benchmarks.releases import Release

BESIDE = {"memory": host_memory.measure, "first-screen": host_first_screen.measure}
PARTS = (*BESIDE, "taps")


def measure(checkout, parts=PARTS):
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        if beside := [BESIDE[part] for part in parts if part in BESIDE]:
            trees = {"the earlier release": checkout, "this tree": Path(__file__).parents[1]}
            releases = [Release(name, tree, root / name) for name, tree in trees.items()]
            for part in beside:
                yield from part(releases)
        if "taps" in parts:
            yield from host_taps.measure(root)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    for line in measure(sys.argv[1], sys.argv[2:] or PARTS):
        print(line, flush=True)
