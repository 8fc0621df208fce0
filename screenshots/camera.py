"""Photographs of the real page, in Chromium."""

from itertools import count

from msgspec.structs import replace

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from tests.support.browser import Server, finger, visit
from tests.support.room import seat_link

_serial = count()


async def shoot(
    context, root, path, game=None, taps="", size=(1024, 768), text_size=0, options=None, player="", **settings
):
    """Serves the game, taps its way through it, and saves what the page then shows."""
    root = root / str(next(_serial))
    keys = []
    for folder in (Folder.at(root / "twin"), host := Folder.at(root / "host")):
        folder.settings.change(lambda old: replace(old, **settings))
        keys.append(folder.create(game, Notes(options=options or Options())).key if game else None)
    with Server(root / "host") as server:
        address = seat_link(host, server.origin, keys[1], player) if player else server.play
        page = await visit(context, address, size, text_size)
        async with finger(page, root / "twin", saved=keys[0], player=player, address=server.origin) as user:
            for tap in taps.split():
                await user.tap(tap)
                await user.searches_done()
            await page.wait_for_timeout(500)
            await page.screenshot(path=path)
        await page.close()
