"""What the tests of the site do on its page, and how they look into the browser's storage."""

import asyncio
from io import BytesIO

import zxingcpp
from PIL import Image

from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.site.building import SERVICE_WORKER, service_worker
from companion.ui.driver import Driver
from tests.support.browser import forget, shows

SHELF = """new Promise((done) => {
  indexedDB.open(`powergrid ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    database.transaction("files").objectStore("files").getAll().onsuccess = ({ target: { result } }) => {
      database.close();
      done(result.filter(({ data }) => data).map(({ name, data }) => [name, new TextDecoder().decode(data)]));
    };
  };
})"""


async def shelved(page):
    """Gives the data folder as the browser's durable storage has it, which must hold no report of a fault."""
    storage = Memory()
    for name, text in await page.evaluate(SHELF):
        assert not name.startswith("reports/"), text
        storage.write(name, text.encode())
    return Folder(storage)


async def tap(page, *ids, then=""):
    """Taps the keys, too slowly for a double tap, and waits until the page shows the text."""
    for id in ids:
        await asyncio.sleep(Driver.settling)
        await forget(page)
        await page.tap(f'[data-id="{id}"]')
    await shows(page, then)


async def strike(page, key, then):
    await forget(page)
    await page.keyboard.press(key)
    await shows(page, then)


async def upload(page, file, then):
    """Imports the file, starting from the home screen."""
    await tap(page, "games")
    async with page.expect_file_chooser() as chooser:
        await tap(page, "import")
    await (await chooser.value).set_files(file)
    await shows(page, then)


async def scan(page):
    """Gives the text of the one QR code that is in view."""
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(await page.screenshot())))
    return code.text


def files_of(site):
    return {file.name: file.read_bytes() for file in site.iterdir() if file.name != SERVICE_WORKER}


def publish(site, changes):
    """Makes another version of the site, with these files changed or added."""
    for name, data in changes.items():
        (site / name).write_bytes(data)
    (site / SERVICE_WORKER).write_bytes(service_worker(files_of(site)))
