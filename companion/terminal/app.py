"""The app in a terminal. It passes keys and clicks on to the driver, and shows the page that follows."""

import asyncio
from pathlib import Path

from textual import events
from textual.app import App
from textual.geometry import NULL_REGION, Size

from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.terminal.boxes import Target
from companion.terminal.focus import ARROWS
from companion.terminal.inks import textual_theme
from companion.terminal.layout import SWITCH_HOTKEYS
from companion.terminal.view import PageView
from companion.ui.device import Ability
from companion.ui.driver import BREATH, TICK, Driver
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.page import Page

SMALLEST = Size(20, 6)
"""A smaller terminal shows only a part of the page."""
_LEAVE_A_FIELD = ("tab", "shift+tab", "up", "down", "pageup", "pagedown", "enter", "escape", "ctrl+c", "ctrl+q")


class Companion(App[None], inherit_bindings=False):
    TITLE = "Power Grid companion"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    # The device, as the shell knows it

    abilities: frozenset[Ability] = frozenset({"paths", "quit"})
    address, site, text_size, may_lose_games = "", "", 16, False

    def set_text_size(self, size: int) -> None:
        """Does nothing, since the terminal sets its own type."""

    def download(self, name: str, data: bytes) -> None:
        """Does nothing, since files are written to the paths that the user names."""

    def draw(self, poster: Poster) -> str:
        from companion.web.poster import poster_svg  # Only a finished game needs it.

        return poster_svg(poster, self.driver.shell.theme)

    def quit(self) -> None:
        self.exit()

    # Showing

    def __init__(self, folder: Folder, first: SavedGame | str | None = None, driver: type[Driver] = Driver) -> None:
        super().__init__()
        self.driver = driver(folder, self, first)
        self.animation_level = "none"
        self._is_slice_due = False
        self._last_clicked, self._size_shown = NULL_REGION, Size()
        self._follow_theme()

    def get_default_screen(self) -> PageView:
        self.view = PageView()
        return self.view

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        self.show()

    def _follow_theme(self) -> None:
        if (name := self.driver.shell.theme) != self.theme:
            self.register_theme(textual_theme(name))
            self.theme = name

    def _render_page(self, page: Page) -> None:
        shell, size = self.driver.shell, Size(*map(max, self.size, SMALLEST))
        self._size_shown = self.size
        self._follow_theme()
        self.view.show(page, shell.sheet, size, shell.theme)
        self._plan_slice()

    def show(self) -> None:
        self.driver.show(self._render_page)

    def on_resize(self) -> None:
        self.call_next(self._follow_size)

    def _follow_size(self) -> None:
        if self.size != self._size_shown:
            self.show()

    # Time

    def _tick(self) -> None:
        if self.driver.tick():
            self.show()

    def _plan_slice(self) -> None:
        if not self._is_slice_due and self.driver.is_searching:
            self._is_slice_due = True
            # Textual's own timer never fires if the machine stalls for longer than its delay as it starts.
            asyncio.get_running_loop().call_later(BREATH, self.call_later, self._run_slice)

    def _run_slice(self) -> None:
        self._is_slice_due = False
        if self.driver.advance():
            self.show()
        self.driver.safely(self._plan_slice)

    # What the user does

    async def on_event(self, event: events.Event) -> None:
        """Answers each key before the next is looked at, so that quick typing meets the page that it was meant for."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif self.view.field and not (isinstance(event, events.Key) and event.key in _LEAVE_A_FIELD):
            await self._type(event)
        elif isinstance(event, events.Key):
            if self._move(event.key):
                self.view.repaint()
            else:
                self._strike(event)

    async def _type(self, event: events.Key | events.Paste) -> None:
        if (field := self.view.field) and (editor := self.view.editor):
            await editor.take(event)
            self.driver.write(field.id, editor.value)
            self.view.point_at(self.view.reading.focus)
            self.show()

    def _move(self, key: str) -> bool:
        """Moves the focus or scrolls, and returns whether the key was for that."""
        view = self.view
        if key in ("tab", "shift+tab"):
            view.tab(1 if key == "tab" else -1)
        elif key in ARROWS and (view.reading.focus or not view.page.hotkey(key)):
            view.arrow(key)
        elif key.removeprefix("shift+") in ARROWS and key not in ARROWS:
            view.pan(key.removeprefix("shift+"))
        elif step := {"pageup": -1, "pagedown": 1, "home": -10_000, "end": 10_000}.get(key):
            view.turn_page(step)
        else:
            return False
        return True

    def _strike(self, event: events.Key) -> None:
        driver, view, key = self.driver, self.view, event.key
        focus = view.reading.focus
        if key in ("ctrl+c", "ctrl+q"):
            driver.safely(driver.shell.leave)
        elif key in SWITCH_HOTKEYS:
            view.flip(SWITCH_HOTKEYS[key])
        elif focus and focus.kind == "field" and key == "enter":
            self._finish_field(focus)
        elif focus and key in ("enter", "space"):
            chosen = driver.page.find(focus.id)
            # After a choice, the next Enter is to commit it. Space keeps the focus for further choices.
            if key == "enter" and chosen and chosen.on is not None and driver.page.hotkey("enter"):
                view.let_go()
            self._press(focus)
        elif event.is_printable or key in ("enter", "escape", "backspace", "left", "right"):
            view.let_go()
            driver.strike((event.character or "") if event.is_printable else key)
        self.show()

    def _finish_field(self, field: Target) -> None:
        """Goes on to the next field. The last one is submitted, and leaves the next Enter to the primary key."""
        if following := self.view.next_field():
            self.view.point_at(following)
            return
        if not (self.view.field and self.view.field.takes_focus):
            self.view.let_go()
        self.driver.submit(field.id)

    def _press(self, target: Target) -> None:
        match target.kind:
            case "key":
                self.driver.press(target.id)
            case "shortcut":
                self.driver.strike(target.id)
            case "field":
                self.view.point_at(target)
            case "notice":
                self.driver.dismiss()
            case "switch":
                self.view.flip(target)
                self.show()
                self.view.reveal_fold(target)

    def on_click(self, event: events.Click) -> None:
        view, point = self.view, event.screen_offset
        target = view.target_at(point)
        is_on_last, self._last_clicked = (
            self._last_clicked.contains_point(point),
            view.where(target) or self._last_clicked,
        )
        view.let_go()
        if target and target.kind == "key":
            self.driver.tap(target.id, event.time, is_on_last=is_on_last)
        elif target:
            self._press(target)
        self.show()
