"""Somebody at the app in a terminal, through Textual's Pilot: with real clicks, or with keys alone."""

from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.terminal.app import Companion
from companion.terminal.boxes import Target
from companion.ui.kit.blocks import Fold
from companion.ui.kit.page import keys_of, walk
from tests.support.headless import Hands, StrictDriver
from tests.support.user import User
from tests.support.waiting import until

SMALL, LARGE = (80, 24), (113, 42)


class TerminalHands(Hands):
    """They read the tree of an app that runs in a terminal."""

    def __init__(self, app):
        self.driver, self.shell, self.folder, self.taps = app.driver, app.driver.shell, app.driver.shell.folder, 0


class Clicker(User):
    """Turns the mouse's wheel until a key is in view, and clicks on it."""

    def __init__(self, pilot):
        super().__init__(TerminalHands(pilot.app))
        self.pilot, self.app, self.view = pilot, pilot.app, pilot.app.view

    @property
    def strips(self):
        """The lines on the terminal."""
        return self.view._compositor.render_strips()

    @property
    def shown(self):
        return "\n".join(strip.text for strip in self.strips)

    @property
    def focus(self):
        return self.view.reading.focus

    def is_in_view(self, target):
        pane = self.view.pane_of(target)
        return pane is not None and pane.window.overlaps(self.view.where(target))

    async def settle(self):
        await self.pilot.pause(0)

    async def _mouse(self, kind, x, y, button=0):
        """Reports it as a terminal does. `Pilot.click` waits for the processor to idle, which is slow."""
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
        await self.settle()

    async def click(self, x, y):
        await self._mouse(events.MouseDown, x, y, 1)
        await self._mouse(events.MouseUp, x, y, 1)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            letter = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(_character_to_key(key) if len(key) == 1 else key, letter))
        await self.settle()

    async def use(self, target):
        pane = self.view.pane_of(target)
        assert pane, f"no {target} on\n{self.shown}"
        for _ in range(400):
            spot, window = self.view.where(target), pane.window
            if seen := spot.intersection(window):
                await self.click(seen.x + seen.width // 2, seen.y + seen.height // 2)
                return
            wheels = {
                events.MouseScrollUp: spot.bottom <= window.y,
                events.MouseScrollDown: spot.y >= window.bottom,
                events.MouseScrollLeft: spot.right <= window.x,
                events.MouseScrollRight: spot.x >= window.right,
            }
            await self._mouse(max(wheels, key=wheels.get), *window.offset)
        raise AssertionError(f"{target} cannot be reached on\n{self.shown}")

    async def _unfold(self, id):
        """Opens the folds around a key that is not shown."""
        for fold in [block for block in self.view.page.blocks() if isinstance(block, Fold)]:
            has_key = any(key and key.id == id for block in walk(fold.blocks) for key in keys_of(block))
            switch = Target("switch", f"fold:{fold.id}")
            if has_key and fold.is_open == (switch.id in self.view.reading.flipped):
                await self.use(switch)

    async def tap_one(self, id):
        await self.searches_done()
        self.hands.taps += 1
        await self._unfold(id)
        await self.use(Target("key", id))

    async def fill(self, field, text):
        if self.focus != (target := Target("field", field)):
            await self.use(target)
        await self.press("end", "ctrl+u", *text)

    async def searches_done(self):
        await until(lambda: not self.driver.is_searching, seconds=120, pause=0.002)
        await self.settle()
        return self.view.page

    async def redraw(self):
        """Shows what a test has changed behind the terminal's back."""
        self.app.show()
        await self.settle()


class Typist(Clicker):
    """Reaches every key by its hotkey, or with Tab."""

    async def click(self, x, y):
        raise AssertionError("a typist has no mouse")

    async def tab_to(self, target):
        targets = self.view.targets()
        assert target in targets, f"no {target} on\n{self.shown}"
        if self.focus is None:
            await self.press("tab")
        ahead = (targets.index(target) - targets.index(self.focus)) % len(targets)
        await self.press(*(["tab"] * ahead if 2 * ahead < len(targets) else ["shift+tab"] * (len(targets) - ahead)))
        assert self.focus == target and self.is_in_view(target), self.shown

    async def use(self, target):
        key = self.view.page.find(target.id) if target.kind == "key" else None
        is_typing = self.view.field is not None
        if key and key.primary and self.focus is None:
            await self.press("enter")
        elif key and key.hotkey and not is_typing and (self.focus is None or key.hotkey not in ("left", "right")):
            await self.press(key.hotkey)
        else:
            await self.tab_to(target)
            await self.press(*([] if target.kind == "field" else ["enter"]))


@asynccontextmanager
async def at_the_terminal(path, game=None, options=None, *, size=SMALL, kind=Clicker, driver=StrictDriver):
    folder = Folder.at(path)
    app = Companion(folder, game and folder.create(game, Notes(options=options or Options())), driver)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield kind(pilot)
