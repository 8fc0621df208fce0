"""`python -m benchmarks [PART ...]`, from the project's root. With no part named, all of them."""

import compileall
import os
import platform
import sys
from importlib import import_module

PARTS = ("engine", "routes", "ending", "app", "tablet", "site", "bots", "review", "review_site", "saves")

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown: {', '.join(unknown)}. The parts are: {', '.join(PARTS)}.")
# An installed copy has its bytecode, as the libraries do.
compileall.compile_dir("companion", quiet=1)
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for part in sys.argv[1:] or PARTS:
    print(f"\n{part}")
    for line in import_module(f"benchmarks.{part}").measure():
        print(f"  {line}", flush=True)
