"""`python -m benchmarks.pages CHECKOUT`: the page of this tree beside an earlier release's, in one run.

Each tree builds its own site and taps through the same two rounds with its own benchmark's code.
"""

import gzip
import json
import os
import subprocess
import sys
from asyncio import run
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import start_times
from benchmarks.timing import spread
from tests.support.browser import web_host

EVENINGS = 3
"""The trees take turns, and all taps are pooled. One evening's 95th percentile rests on five taps."""
TAP = """
import json, sys
from benchmarks.site import *
from benchmarks.tablet import served_times
root, name, number = Path(sys.argv[1]), *sys.argv[2:]
if not (root / "site").exists():
    build_site(root / "site")
    (root / "points").write_text(json.dumps(asyncio.run(rehearse(root))))
points = json.loads((root / "points").read_text())
with web_host(root / "site") as address:
    site, served = asyncio.run(times_side_by_side(root / f"evening {number}", address, points))
times = {"on the site": site, "under serve": served}
if name == "this":
    times["with six phones"] = asyncio.run(served_times(root / f"phones {number}", points, phones=True))
print(json.dumps(times))
"""


def one_evening(tree, root, name, number):
    # The app behind each socket must be that tree's too.
    own = os.environ | {"PYTHONPATH": str(Path(tree).resolve())}
    command = [sys.executable, "-c", TAP, root, name, str(number)]
    return json.loads(subprocess.run(command, cwd=tree, env=own, check=True, stdout=subprocess.PIPE).stdout)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        trees, pooled = {"earlier": sys.argv[1], "this": "."}, defaultdict(list)
        roots = {name: Path(scratch, name) for name in trees}
        for number in range(EVENINGS):
            for name, tree in trees.items():
                for where, times in one_evening(tree, roots[name], name, number).items():
                    pooled[name, where] += times
        for (name, where), times in pooled.items():
            print(f"{name} release, {where}: {spread(times)}", flush=True)
        for name, root in roots.items():
            size = sum(len(gzip.compress(file.read_bytes())) for file in (root / "site").iterdir())
            print(f"{name} release, the download: {size / 1e6:.2f} MB gzipped", flush=True)
        with web_host(roots["earlier"] / "site") as earlier, web_host(roots["this"] / "site") as this:
            old, new = run(start_times(Path(scratch), (earlier, this)))
        print(f"a start from the cache: {new:.2f} s against {old:.2f} s")
