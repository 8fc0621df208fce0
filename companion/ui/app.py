"""The app: a stack of sheets on one surface, and the one place where their errors are caught."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import StringIO
from time import monotonic

from textual import events, widgets
from textual.app import App, ComposeResult
from textual.theme import Theme

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.ui.kit.canvas import Action, Region, Target
from companion.ui.kit.field import Field
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Look
from companion.ui.kit.sheet import Notice
from companion.ui.kit.surface import Surface
from companion.ui.router import screen_for
from companion.ui.shell import Screen, Shell
from companion.words import refusals
from companion.words.language import t, use_language

TICK = 0.15
BREATH = 0.001
"""Seconds between two slices of a search, in which taps are answered."""
TOUCH_HEIGHT = 36


class Companion(App[None]):
    TITLE = "Power Grid companion"
    CSS_PATH = "app.tcss"
    # Its commands write screenshots to the host's disk, which a browser's user must not reach.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    settling = 0.35
    """Seconds for which a second tap on the spot of a confirmation counts as part of the first."""

    def __init__(self, folder: Folder, saved: SavedGame | None = None, *, served: bool = False) -> None:
        super().__init__()
        self.served = served
        self.shell = Shell(folder, self, screen_for)
        self.surface = Surface(self)
        self._first_game = saved
        self._field = Field(self.surface, self.tell_page)
        self._held: tuple[float, Region] = 0, Region()
        self._frozen_until = 0.0
        self._slice_due = False
        use_language(None)
        self.shell.go("home")
        self._safely(self.shell.read_settings)
        self._follow_theme()

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        if saved := self._first_game:
            self._safely(lambda: self.shell.play(saved))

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

    def tell_page(self, message: str) -> None:
        """`tablet/static/table.js` takes these for itself, and opens nothing."""
        if self.served and self.is_web:
            self.open_url(f"powergrid:{message}")

    def download(self, name: str, text: str) -> None:
        self.deliver_text(StringIO(text), save_filename=name, mime_type="text/plain", encoding="utf-8")

    def freeze(self) -> None:
        """The game has changed under a finger that was already on its way."""
        self._frozen_until = monotonic() + self.settling

    def leave(self) -> None:
        self.exit()

    # Input

    def tapped(self, target: Target, tap: events.Click) -> None:
        """The second half of a double tap must not play the next turn too."""
        until, spot = self._held
        if tap.time < until and spot.contains(tap.x, tap.y):
            return
        before = self.shell.sheet, self.shell.holds
        self.pressed(target.action)
        if before != (self.shell.sheet, self.shell.holds):
            self._held = tap.time + self.settling, target.region

    def pressed(self, action: Action) -> None:
        if monotonic() < self._frozen_until:
            self.shell.say(refusals.refusal(Refusal("save.stale")), "bad")
        else:
            self.shell.notice = None
            self._safely(action)
        self.redraw()

    def typed(self, letter: str) -> None:
        self.pressed(partial(self.shell.sheet.typed, letter))

    def on_input_changed(self, event: widgets.Input.Changed) -> None:
        self._field.changed(event)

    def on_input_submitted(self, event: widgets.Input.Submitted) -> None:
        if isinstance(sheet := self.shell.sheet, TextEntry):
            self.pressed(partial(sheet.answer, event.value))

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            self.pressed(self.shell.back)

    def on_paste(self, event: events.Paste) -> None:
        self.pressed(partial(self.shell.sheet.pasted, event.text))

    # Time

    def _in_background(self, work: Callable[[], bool]) -> None:
        """`work` says whether there is something new to show."""
        news: list[bool] = []
        if not self._safely(lambda: news.append(work())) or any(news):
            self.redraw()

    def _tick(self) -> None:
        self._in_background(lambda: sum(sheet.tick() for sheet in list(self.shell.sheets)) > 0)

    def _plan_slice(self) -> None:
        search = self.shell.sheet.search()
        if search and search.running and not self._slice_due:
            self._slice_due = True
            self.set_timer(BREATH, self._run_slice)

    def _run_slice(self) -> None:
        self._slice_due = False
        if (search := self.shell.sheet.search()) and search.running:
            self._in_background(search.advance)
        self._plan_slice()

    # Faults and painting

    def _safely(self, action: Action) -> bool:
        try:
            action()
        except Refusal as refusal:
            screens = (sheet for sheet in reversed(self.shell.sheets) if isinstance(sheet, Screen))
            keys = next(filter(None, (screen.refusal_keys(refusal) for screen in screens)), ())
            self.shell.notice = Notice(refusals.trouble(refusal), "bad", keys)
        except BadBoard as error:
            self.shell.say(refusals.trouble(error), "bad")
        except Exception:
            self._report()
        else:
            return True
        return False

    def _report(self) -> None:
        """A fault in the app must not cost the table its game."""
        where = "–"
        with suppress(Refusal):
            where = self.shell.folder.keep("reports/error.txt", traceback.format_exc())
        self.shell.say(t("Something went wrong, but the game is safe. A report is in {file}", file=where), "bad")

    def redraw(self) -> None:
        shell, (width, height) = self.shell, self.surface.size
        look = Look(self.served or height >= TOUCH_HEIGHT, not self.served, self.surface.cursor, height)
        self._follow_theme()
        while width and height:
            frame = Frame(width, height, look, shell.sheet.offsets)
            if self._safely(partial(shell.sheet.lay_out, frame)) or len(shell.sheets) == 1:
                self.surface.show(frame, shell.palette)
                self._field.follow(shell.sheet, frame.field)
                self._plan_slice()
                return
            shell.back()
