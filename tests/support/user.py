"""Somebody at the app, on a data folder. The same steps can be taken with no renderer, in a terminal or on a page."""

from contextlib import asynccontextmanager

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from tests.support.headless import IN_A_BROWSER, IN_A_TERMINAL, Device, Hands
from tests.support.room import table_of


class User:
    """Its `hands` read the tree. A subclass passes each step on to a renderer, by `tap_one`, `press` and `fill`."""

    def __init__(self, hands):
        self.hands = hands

    def __getattr__(self, name):
        return getattr(self.hands, name)

    async def tap_one(self, id):
        self.hands.tap(id)

    async def tap(self, *ids):
        for id in ids:
            await self.tap_one(id)

    async def press(self, *keys):
        """Strikes keys of the keyboard."""
        self.hands.strike(*keys)

    async def fill(self, field, text):
        self.hands.fill(field, text)

    async def write(self, text):
        """Replaces the text of a text pad, and confirms it."""
        await self.fill("text", text)
        await self.tap("ok")

    async def number(self, value):
        await self.tap(*(f"digit:{digit}" for digit in str(value)), "ok")

    async def searches_done(self):
        return self.hands.page

    async def follow(self):
        """Lets the app notice what other screens have done, as it does several times a second."""
        self.hands.look()
        return self.hands.driver.tick()


def hands_at(
    path,
    game=None,
    options=None,
    *,
    served=True,
    view_only=False,
    saved=None,
    player="",
    address="",
    site="",
    place=None,
    **more,
):
    """Gives hands on the folder. An app that is not `served` has a terminal's abilities. With a `place`, it reloads."""
    first = Folder.at(path).create(game, Notes(options=options or Options())) if game else saved
    table = table_of(Folder.at(path), getattr(first, "key", first)) if first and (player or view_only) else ""
    folder = Folder.at(path, view_only=view_only, table=table if player else "")
    device = Device(IN_A_BROWSER if served else IN_A_TERMINAL, address, site)
    hands = Hands(folder=folder, player=player, saved=first, device=device, **more)
    if place:
        hands.driver.return_to(place)
    return hands


@asynccontextmanager
async def at_the_app(path, game=None, options=None, **more):
    yield User(hands_at(path, game, options, **more))
