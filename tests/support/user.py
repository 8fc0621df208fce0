"""Somebody at the app, through Textual's Pilot: real clicks at screen positions, or keys alone."""

from contextlib import asynccontextmanager

import msgspec
from textual import events

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.ui.app import Companion, PageSaid
from companion.ui.kit.folding import MORE
from companion.ui.page_link import Hello, Tapped, Typed
from companion.ui.shell import Browser
from tests.support.waiting import until

TERMINAL, TABLET, PORTRAIT, PHONE = (80, 24), (113, 42), (85, 56), (48, 41)


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.clicks = pilot, pilot.app, 0

    @property
    def frame(self):
        return self.app.surface.frame

    @property
    def sheet(self):
        return self.app.shell.sheet

    @property
    def keeper(self):
        return self.app.shell.sheets[1].keeper

    @property
    def game(self):
        return self.keeper.view().game

    @property
    def screen(self):
        return "\n".join("".join(row.letters) for row in self.frame.rows)

    def sees(self, text):
        """Whether the words are on the screen, in any one pane, however they wrap."""
        regions = [region for region, _ in self.frame.panes.values()]
        regions += [target.shown for target in self.frame.targets if target.id == "notice"]
        panes = ["".join("".join(self.frame.rows[y].letters[r.x : r.right]) for y in r.line_range) for r in regions]
        return any("".join(text.split()) in "".join(pane.split()) for pane in (self.screen, *panes))

    def has(self, id):
        return self.frame.find(id) is not None

    def target(self, id):
        target = self.frame.find(id)
        assert target, f"no {id} on\n{self.screen}"
        return target

    async def settle(self):
        await self.pilot.pause(0)

    async def click(self, x, y):
        """As the terminal reports one. `Pilot.click` waits for the processor to idle, which is slow."""
        self.clicks += 1
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()
        await self.settle()

    async def order(self, order):
        """As the page gives one."""
        self.app.post_message(PageSaid(msgspec.json.encode(order).decode()))
        await self.settle()
        await self.settle()

    def told(self, part):
        """The latest news of this kind that the page has had."""
        return next(news[part] for news in reversed(self.app.told) if part in news)

    async def tap_picture(self, id):
        self.clicks += 1
        await self.order(Tapped(id))

    async def _tap(self, id):
        if self.target(id).pane == "map" and self.frame.look.aspect:
            await self.tap_picture(id)
            return
        if self.target(id).pane == MORE:
            await self._tap(MORE)
        for _ in range(80):
            if (target := self.target(id)).shown:
                x, y = map(int, target.shown.center)
                hit = self.frame.at(x, y).id
                await self.click(x, y)
                if hit == id:
                    return
                assert hit == "notice", f"{hit} covers {id}"
                continue
            window = self.frame.panes[target.pane][0]
            way = "up" if target.region.y < window.y else "down" if target.region.y >= window.bottom - 1 else None
            await self._tap(f"{target.pane}:{way or ('left' if target.region.x < window.x else 'right')}")
        raise AssertionError(f"{id} cannot be reached on\n{self.screen}")

    async def tap(self, *ids):
        for id in ids:
            await self._tap(id)

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, " " if key == "space" else key if len(key) == 1 else None))
        await self.settle()
        await self.settle()

    async def write(self, text):
        """Replaces the text in the open field, and confirms it."""
        if self.app.served:
            await self.order(Typed(text))
            await self.tap("ok")
            return
        await self.pilot.pause()
        await self.press("ctrl+u", "ctrl+k")
        await self.pilot.pause()
        await self.press(*text)
        await self.pilot.pause()
        await self.press("enter")
        await self.pilot.pause()

    async def number(self, value):
        await self.tap(*(f"digit:{digit}" for digit in str(value)), "ok")

    async def searches_done(self):
        await until(lambda: not ((search := self.sheet.search()) and search.running), seconds=120, pause=0.002)
        await self.pilot.pause()


class Typist(User):
    """Reaches every target by its hotkey, or with Tab."""

    async def click(self, x, y):
        raise AssertionError("a typist has no mouse")

    async def _tap(self, id):
        target = self.target(id)
        if target.hotkey or (target.primary and not self.app.surface.cursor):
            await self.press(target.hotkey or "enter")
            return
        await self.press("tab")
        ids = [each.id for each in self.frame.targets]
        ahead = (ids.index(id) - ids.index(self.app.surface.cursor)) % len(ids)
        await self.press(*(["tab"] * ahead if 2 * ahead < len(ids) else ["shift+tab"] * (len(ids) - ahead)))
        while self.app.surface.cursor != id:
            await self.press("tab")
        await self.press("enter")


@asynccontextmanager
async def at_the_app(
    path,
    game=None,
    options=None,
    size=TABLET,
    kind=User,
    served=False,
    view_only=False,
    saved=None,
    aspect=0,
    player="",
    place="",
    own_settings="",
    address="",
):
    """A `served` app has a page, which shows pictures if it gives its cells' `aspect`."""
    first = Folder.at(path).create(game, Notes(options=options or Options())) if game else saved
    folder = Folder.at(path, view_only=view_only, game=first if player else "")
    told = []
    send = (lambda news: told.append(msgspec.json.decode(news))) if served else None
    app = Companion(folder, first, send=send, player=player, address=address)
    app.settling, app.told = 0, told
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        user = kind(pilot)
        if served:
            await user.order(Hello(Browser(aspect=aspect), place, own_settings))
        yield user
    reports = [report.read_text() for report in path.glob("reports/*")]
    assert not reports, reports[0]
