"""The app: a stack of sheets on one surface, and the one place where their errors are caught."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from textual import events, widgets
from textual.app import App, ComposeResult
from textual.message import Message
from textual.theme import Theme

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.ui import screens
from companion.ui.following import Follower
from companion.ui.kit.canvas import Action, Target
from companion.ui.kit.field import Field
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.pads import TextEntry, harmless
from companion.ui.kit.page import Look
from companion.ui.kit.sheet import Notice
from companion.ui.kit.surface import Surface
from companion.ui.page_link import (
    Back,
    Hello,
    PageLink,
    Picked,
    Pressed,
    Scrolled,
    Tapped,
    Typed,
    read_order,
    read_own_settings,
    read_place,
)
from companion.ui.place import LETTER, place_of, return_to
from companion.ui.rescue import paint_warning
from companion.ui.shell import Browser, Screen, Shell
from companion.words import refusals
from companion.words.language import prefer, t, use_language

TICK = 0.15
BREATH = 0.001
"""Seconds between two slices of a search, in which taps are answered."""
TOUCH_HEIGHT = 36


class PageSaid(Message):
    """An order from the page, as JSON."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


def _is_repeated(held: Target, target: Target, at: tuple[int, int]) -> bool:
    """A city on the page's map has no region, and is known only by its id."""
    return held.region.contains(*at) if held.region else held.id == target.id


class Companion(App[None]):
    TITLE = "Power Grid companion"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    # Its commands write screenshots to the host's disk, which a browser's user must not reach.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    settling = 0.35
    """Seconds for which a second tap on the spot of a confirmation counts as part of the first."""

    def __init__(
        self,
        folder: Folder,
        first: SavedGame | str | None = None,
        *,
        send: Callable[[bytes], None] | None = None,
        player: str = "",
        address: str = "",
    ) -> None:
        """It opens on the `first` game, or the one with that key. An empty key stands for the latest.

        With `send`, which takes JSON to a browser's page, the app paints that page and no terminal.
        """
        super().__init__()
        self.served, self.address, self.browser = send is not None, address, Browser()
        self.shell = Shell(folder, self, player)
        self.surface = Surface(self)
        self._first_game = first
        self._field = Field(self.surface)
        self._page = PageLink(send or (lambda news: None))
        self._held: tuple[float, Target] | None = None
        self._frozen_until = 0.0
        self._slice_due = self._has_warned = False
        use_language(None)
        self.shell.open(screens.Home())
        self._follower = Follower(self.shell)
        self._safely(self.shell.read_settings)
        self._follow_theme()

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        self._safely(partial(self._open_first, self._first_game))

    def _open_first(self, first: SavedGame | str | None) -> None:
        shell = self.shell
        if isinstance(first, SavedGame):
            shell.play(first)
        elif first and not shell.folder.store(first).stamp():
            self._follower.awaited = first if shell.seat.role == "player" else ""
            raise Refusal("save.missing", "deleted")
        elif first is not None:
            latest = first or (shell.folder.watched() if shell.folder.view_only else "".join(shell.folder.games()[:1]))
            if latest:
                shell.resume(latest)

    def _follow_theme(self) -> None:
        """Textual's own theme colours the text field."""
        name = self.shell.palette
        if name != self.theme:
            palette = PALETTES[name]
            theme = Theme(
                name,
                palette["accent"],
                foreground=palette["text"],
                background=palette["ground"],
                surface=palette["panel"],
                dark=name != "light",
            )
            self.register_theme(theme)
            self.theme = name

    # The device, as the shell knows it

    def download(self, name: str, data: bytes) -> None:
        self._page.tell(download={"name": name, "data": data})

    def set_text_size(self, size: int) -> None:
        self._page.tell(size=size)

    def freeze(self) -> None:
        """The game has changed under a finger that was already on its way."""
        self._frozen_until = monotonic() + self.settling

    def leave(self) -> None:
        """Moves that could not be saved would go with the program, so that takes a second word."""
        for saved in self.shell.folder.unsaved().values():
            saved.retry()
        if self.shell.folder.unsaved() and not self._has_warned:
            self._has_warned = True
            self.shell.say(t("Some moves are not saved. Export the game first, or quit again to lose them."), "bad")
        else:
            self.exit()

    def quit(self) -> None:
        if not self.served:
            self._act(self.leave)

    async def action_quit(self) -> None:
        self.quit()

    # The page

    def on_page_said(self, message: PageSaid) -> None:
        match order := read_order(message.text):
            case Hello():
                self._greet(order)
            case Typed():
                self._set_text(order.text)
                self.redraw()
            case Picked():
                self._act(partial(self.shell.sheet.received, order.data))
            case Tapped() if target := self.surface.frame.find(order.id):
                self._tap(
                    target, message.time, lambda held: order.at is not None and _is_repeated(held, target, order.at)
                )
            case Pressed():
                self._press_key(order)
            case Scrolled():
                self.surface.scroll_at(*order.at, 0, order.rows)
            case Back():
                self._go_back()

    def _press_key(self, order: Pressed) -> None:
        """The page keeps the focus itself, and is told where an arrow key takes it."""
        self.surface.cursor = order.focus
        self.surface.on_key(events.Key(order.key, order.key if len(order.key) == 1 else None))
        if self.surface.cursor != order.focus:
            self._page.tell(focus=self.surface.cursor)
        self.surface.cursor = ""

    def _return(self, hello: Hello) -> None:
        """Goes back to where the page was before it was reloaded."""
        if not self.shell.keeps_score:
            self.shell.own_settings = read_own_settings(hello.own_settings)
            self.shell.read_settings()
        if place := read_place(hello.place):
            self._follower.known = place.on_table
            return_to(self.shell, place, self._laid_out)

    def _greet(self, hello: Hello) -> None:
        self.browser = hello.browser
        prefer(hello.browser.languages)
        if not self._page.is_present:
            self._safely(partial(self._return, hello))
        self._page.greet()
        self.redraw()

    # Input

    def tapped(self, target: Target, x: int, y: int, time: float) -> None:
        self._tap(target, time, lambda held: held.region.contains(x, y))

    def _tap(self, target: Target, time: float, is_on: Callable[[Target], bool]) -> None:
        """The second half of a double tap must not play the next turn too."""
        if self._held and time < self._held[0] and is_on(self._held[1]):
            return
        before = self.shell.sheet, self.shell.holds
        self.pressed(target)
        if before != (self.shell.sheet, self.shell.holds):
            self._held = time + self.settling, target

    def pressed(self, target: Target) -> None:
        self._act(target.action, target.id)

    def _act(self, action: Action, door: str = "") -> None:
        if monotonic() < self._frozen_until:
            self.shell.say(refusals.refusal(Refusal("save.stale")), "bad")
        else:
            self.shell.notice = None
            self._safely(partial(self.shell.press, door, action))
        self.redraw()

    def typed(self, letter: str) -> None:
        self._act(partial(self.shell.sheet.typed, letter), LETTER + letter)

    def _set_text(self, text: str) -> None:
        if isinstance(sheet := self.shell.sheet, TextEntry):
            sheet.text = harmless(text)

    def _go_back(self) -> None:
        self._act(self.shell.back)

    def on_input_changed(self, event: widgets.Input.Changed) -> None:
        self._field.changed(event)

    def on_input_submitted(self, event: widgets.Input.Submitted) -> None:
        if isinstance(sheet := self.shell.sheet, TextEntry):
            self._act(partial(sheet.answer, event.value), "ok")

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            self._go_back()

    # Time

    def _in_background(self, work: Callable[[], bool]) -> None:
        """`work` says whether there is something new to show."""
        news: list[bool] = []
        if not self._safely(lambda: news.append(work())) or any(news):
            self.redraw()

    def _tick(self) -> None:
        self._in_background(self._follower.tick)
        self._in_background(lambda: sum(sheet.tick() for sheet in list(self.shell.sheets)) > 0)

    def _plan_slice(self) -> None:
        search = self.shell.sheet.search()
        if search and search.running and not self._slice_due:
            self._slice_due = True
            # Textual's own timer never fires if the machine stalls for longer than its delay as it starts.
            asyncio.get_running_loop().call_later(BREATH, self.call_next, self._run_slice)

    def _run_slice(self) -> None:
        self._slice_due = False
        if (search := self.shell.sheet.search()) and search.running:
            self._in_background(search.advance)
        self._plan_slice()

    # Faults and painting

    def _show_refusal(self, refusal: Refusal) -> None:
        self.shell.say(refusals.trouble(refusal), "bad")
        screens = (sheet for sheet in reversed(self.shell.sheets) if isinstance(sheet, Screen))
        # The screen that is asked for keys may be the one that cannot be shown.
        with suppress(Refusal):
            keys = next(filter(None, (screen.refusal_keys(refusal) for screen in screens)), ())
            self.shell.notice = Notice(refusals.trouble(refusal), "bad", keys)

    def _safely(self, action: Action) -> bool:
        """Runs the action, and shows whatever goes wrong as a notice. Returns whether nothing did."""
        try:
            try:
                action()
                return True
            except Refusal as refusal:
                self._show_refusal(refusal)
            except BadBoard as error:
                self.shell.say(refusals.trouble(error), "bad")
        except Exception:
            self._report()
        return False

    def _report(self) -> None:
        """A fault in the app must not cost the table its game."""
        where = "–"
        with suppress(Refusal):
            where = self.shell.folder.keep("reports/error.txt", traceback.format_exc())
        self.shell.say(t("Something went wrong, but the game is safe. A report is in {file}", file=where), "bad")

    def _laid_out(self) -> Frame:
        width, height = self.browser.size or self.size
        aspect = min(3.0, max(0.0, self.browser.aspect))
        focus = "" if self.served else self.surface.cursor
        look = Look(self.served or height >= TOUCH_HEIGHT, not self.served, focus, height, aspect=aspect)
        paint_warning(self.shell, frame := Frame(width, height, look, self.shell.sheet.offsets))
        self.shell.sheet.lay_out(frame)
        return frame

    def redraw(self) -> None:
        """A sheet that cannot be painted is closed."""
        shell, frames = self.shell, list[Frame]()
        if not (self._page.is_present if self.served else self.surface.size.area):
            return
        while not self._safely(lambda: frames.append(self._laid_out())):
            if len(shell.sheets) == 1:
                return
            shell.back()
        (frame,) = frames
        if self.served:
            self.surface.frame = frame
            self._page.show(shell, frame, place_of(shell, self._follower.known))
        else:
            self._follow_theme()
            self.surface.show(frame, shell.palette)
            self._field.follow(shell.sheet, frame.field)
        self._plan_slice()
