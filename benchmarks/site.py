"""The offline site: its download, its start beside bare Pyodide's, and its taps beside those under `serve`.

`python -m benchmarks.site CHECKOUT` gives the download and the start beside an earlier release's, in one run.
"""

import asyncio
import gzip
import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.baseline import python
from benchmarks.tablet import evening, rehearse, tap_times
from benchmarks.timing import spread
from companion.record.records import write_record
from companion.saves.folder import Folder
from companion.site.building import build_site
from companion.site.fetching import fetch_pyodide
from tests.site.steps import upload
from tests.support.browser import Server, browser, visit, web_host

STARTS = 9
SERIES = 4
"""Each has a new browser profile. The median of one varies by a tenth of a second."""
EVENINGS = 5
BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.started = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
FIRST_SCREEN = """addEventListener("DOMContentLoaded", () => {
  const veil = document.getElementById("veil");
  if (veil) new MutationObserver(() => veil.hidden && (window.started ??= performance.now())).observe(veil, { attributes: true });
});"""


def build_bare(work):
    """Builds a site of Pyodide as npm has it, in a worker, with nothing imported."""
    work.mkdir()
    fetch_pyodide(work)
    (work / "package" / "index.html").write_text(BARE_PAGE)
    (work / "package" / "worker.js").write_text(BARE_WORKER)
    return work / "package"


def download_size(site):
    return f"{sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir()) / 1e6:.2f} MB gzipped"


async def start_time(context, address):
    page = await context.new_page()
    await page.goto(address)
    seconds = await (await page.wait_for_function("() => window.started", polling=250)).json_value() / 1000
    await asyncio.sleep(3)
    await page.close()
    return seconds


async def start_times(root, addresses):
    """Gives the median start of each site. They take turns, and the first start of each only fills the browser's caches."""
    async with browser(root / "profile") as context:
        await context.add_init_script(FIRST_SCREEN)
        runs = [[await start_time(context, address) for address in addresses] for _ in range(STARTS + 1)]
    return map(median, zip(*runs[1:], strict=True))


async def times_side_by_side(root, address, points):
    """Gives the times of the taps on the site's first visit, and under `serve`. Each has a browser of its own."""
    late = evening()[1]
    Folder.at(root / "served").create(late)
    (record := root / "late.pgr").write_text(write_record(late), "utf-8")
    with Server(root / "served") as server:
        async with browser(root / "site profile") as context, browser(root / "served profile") as other:
            page = await visit(context, address)
            await upload(page, record, "Round")
            return await tap_times([page, await visit(other, server.play)], points)


def measure():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        build_site(site := root / "site")
        yield f"the first download: {download_size(site)}"
        with web_host(site) as address, web_host(build_bare(root / "bare")) as bare_address:
            ours, bare = asyncio.run(start_times(root, (address, bare_address)))
            yield f"a start from the cache: {ours:.2f} s, {ours / bare:.2f}x bare Pyodide's ({bare:.2f} s)"
            points = asyncio.run(rehearse(root))
            alone, served = [], []
            for run in range(EVENINGS):
                ours, theirs = asyncio.run(times_side_by_side(root / f"evening {run}", address, points))
                alone += ours
                served += theirs
        yield f"tap to paint: {spread(alone)}"
        yield f"the same under serve: {spread(served)}"


def beside(checkout):
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        build_site(root / "this")
        python(checkout, "-m", "companion", "site", root / "earlier")
        yield f"the first download: {download_size(root / 'this')} against {download_size(root / 'earlier')}"
        with web_host(root / "this") as this, web_host(root / "earlier") as earlier:
            series = [tuple(asyncio.run(start_times(root / str(at), (this, earlier)))) for at in range(SERIES)]
    new, old = map(mean, zip(*series, strict=True))
    ratios = ", ".join(f"{ours / theirs:.2f}" for ours, theirs in series)
    yield f"a start from the cache: {new:.2f} s against {old:.2f} s, {new / old:.2f}x (medians of {STARTS}: {ratios})"


if __name__ == "__main__":
    for line in beside(Path(sys.argv[1])):
        print(line, flush=True)
