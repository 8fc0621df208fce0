"""The offline site: its download, its start beside bare Pyodide's, and its taps beside those under `serve`."""

import asyncio
import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.tablet import evening, rehearse, tap_times
from benchmarks.timing import spread
from companion.record.records import write_record
from companion.saves.folder import Folder
from companion.site.building import build_site
from companion.site.fetching import fetch_pyodide
from tests.support.browser import Server, browser, shows, visit, web_host

STARTS = 9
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
    """Pyodide as npm has it, in a worker, with nothing imported."""
    work.mkdir()
    fetch_pyodide(work)
    (work / "package" / "index.html").write_text(BARE_PAGE)
    (work / "package" / "worker.js").write_text(BARE_WORKER)
    return work / "package"


async def start_time(context, address):
    page = await context.new_page()
    await page.goto(address)
    seconds = await (await page.wait_for_function("() => window.started", polling=250)).json_value() / 1000
    await asyncio.sleep(3)
    await page.close()
    return seconds


async def start_times(root, addresses):
    """The first start of each only fills the browser's caches."""
    async with browser(root / "profile") as context:
        await context.add_init_script(FIRST_SCREEN)
        runs = [[await start_time(context, address) for address in addresses] for _ in range(STARTS + 1)]
    return map(median, zip(*runs[1:], strict=True))


async def times_side_by_side(root, address, points):
    """On the site's first visit, and under `serve`. Each has a browser of its own."""
    late = evening()[1]
    Folder.at(root / "served").create(late)
    (record := root / "late.pgr").write_text(write_record(late), "utf-8")
    with Server(root / "served") as server:
        async with browser(root / "site profile") as context, browser(root / "served profile") as other:
            page = await visit(context, address)
            await page.keyboard.type("gi", delay=300)
            await shows(page, "Choose a file")
            await page.set_input_files("#file", record)
            await shows(page, "Catch up")
            return await tap_times([page, await visit(other, server.play)], points)


def measure():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        build_site(site := root / "site")
        yield f"the first download: {sum(len(gzip.compress(file.read_bytes())) for file in site.iterdir()) / 1e6:.2f} MB gzipped"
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
