"""Somebody who finds every key by its role and name, as a screen reader does, and axe-core's opinion of a page."""

import asyncio
import subprocess
import tarfile
import time

AXE = "axe-core@4.14.1"
PRESS = """(name) => {
  const nameOf = (node) => node.getAttribute("aria-label") ?? (node.querySelector(".unseen") ?? node).textContent;
  const found = [...document.querySelectorAll("#app button:enabled")].find((node) => new RegExp(name).test(nameOf(node).trim()));
  found?.click();
  return Boolean(found);
}"""
VIOLATIONS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`))"""


async def _wait(page, script, argument):
    deadline = time.monotonic() + 60
    while not await page.evaluate(script, argument):
        assert time.monotonic() < deadline, f"waited in vain for {argument}"
        await asyncio.sleep(0.05)


async def press(page, name, then=""):
    """Presses the button whose name matches, and waits until the live region says `then`."""
    paints = await page.evaluate("paints")
    await _wait(page, PRESS, name)
    await _wait(page, "(before) => paints > before", paints)
    await _wait(page, "(text) => document.querySelector('[aria-live]').textContent.includes(text)", then)


def fetch_axe(folder):
    subprocess.run(["npm", "pack", "--silent", AXE], cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("axe-core-*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


async def axe_faults(page, axe):
    """Gives all that axe-core objects to, however slight."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {axe} }}")
    return await page.evaluate(VIOLATIONS)
