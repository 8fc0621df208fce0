"""Somebody who finds every key by its role and name, as a screen reader does, and axe-core's opinion of a page."""

import asyncio
import subprocess
import tarfile
import time

AXE = "axe-core@4.14.1"
PRESS = """(name) => {
  const nameOf = (node) => node.getAttribute("aria-label") ?? [...node.querySelectorAll(".words")].map((each) => each.textContent).join("");
  const buttons = [...document.querySelectorAll("main button:enabled, main [role=button]")];
  const found = buttons.find((node) => new RegExp(name).test(nameOf(node).trim()));
  found?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return Boolean(found);
}"""
SERIOUS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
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


async def serious_faults(page, axe):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {axe} }}")
    return await page.evaluate(SERIOUS)
