"""The app: a stack of sheets on one surface, and the one place where their errors are caught."""

from __future__ import annotations

import traceback
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.theme import Theme

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.engine.ruleset import Ruleset
from companion.saves.folder import Folder, Settings
from companion.saves.saved_game import SavedGame
from companion.ui.home.home import Home
from companion.ui.kit.canvas import Action, Target
from companion.ui.kit.field import Field
from companion.ui.kit.frame import Frame
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Look
from companion.ui.kit.sheet import Notice, Sheet
from companion.ui.kit.surface import Surface
from companion.words import refusals
from companion.words.language import t, use_language

if TYPE_CHECKING:
    from textual.widgets import Input

TICK = 0.15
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
        self.folder, self.served = folder, served
        self.sheets: list[Sheet] = [Home()]
        self.surface = Surface()
        self.notice: Notice | None = None
        self.settings = Settings()
        self.moves_made = 0
        self.game_key = ""
        self._first_game = saved
        self._field = Field(self.surface, self.tell_page)
        self._held: tuple[float, Region] = 0, Region()
        self._frozen_until = 0.0
        self._safely(self._read_settings)
        self._apply_settings()

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        if saved := self._first_game:
            self._safely(lambda: self.play(saved))

    def _read_settings(self) -> None:
        self.settings = self.folder.settings.current()

    def _apply_settings(self) -> None:
        use_language(self.settings.language)
        name = self.palette
        palette = PALETTES[name]
        self.register_theme(
            Theme(
                name,
                palette["accent"],
                foreground=palette["text"],
                background=palette["ground"],
                surface=palette["panel"],
                dark=name != "light",
            )
        )
        self.theme = name

    @property
    def palette(self) -> str:
        return self.settings.theme if self.settings.theme in PALETTES else "dark"

    def change_settings(self, **changes: object) -> None:
        """A view-only seat keeps its choices to itself."""
        self.settings = replace(self.settings, **changes)
        self._apply_settings()
        if not self.folder.view_only:
            self.folder.settings.change(lambda settings: replace(settings, **changes))

    @property
    def sheet(self) -> Sheet:
        return self.sheets[-1]

    def open(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)

    def close(self, sheet: Sheet) -> None:
        if sheet in self.sheets[1:]:
            self.sheets.remove(sheet)
            sheet.closed()

    def back(self) -> None:
        self.close(self.sheet)

    def back_to(self, kind: type[Sheet]) -> None:
        while len(self.sheets) > 1 and not isinstance(self.sheet, kind):
            self.back()

    def play(self, saved: SavedGame) -> None:
        from companion.ui.table.play import Play

        self.back_to(Home)
        self.open(Play(saved))
        self.game_key = saved.key
        self.tell_page(f"game/{saved.key}")

    def show_rules(self, rules: Ruleset | None = None, topic: str = "summary") -> None:
        from companion.ui.learn.rules import RulesSheet

        self.open(RulesSheet(rules, topic))

    def say(self, text: str, ink: str = "good") -> None:
        self.notice = Notice(text, ink)

    def tell_page(self, message: str) -> None:
        """`tablet/static/table.js` takes these for itself, and opens nothing."""
        if self.served and self.is_web:
            self.open_url(f"powergrid:{message}")

    def freeze(self) -> None:
        """The game has changed under a finger that was already on its way."""
        self._frozen_until = monotonic() + self.settling

    def tapped(self, target: Target, tap: events.Click) -> None:
        """The second half of a double tap must not play the next turn too."""
        until, spot = self._held
        if tap.time < until and spot.contains(tap.x, tap.y):
            return
        before = self.sheet, self.moves_made
        self.pressed(target.action)
        if before != (self.sheet, self.moves_made):
            self._held = tap.time + self.settling, target.region

    def pressed(self, action: Action) -> None:
        if monotonic() < self._frozen_until:
            self.say(refusals.refusal(Refusal("save.stale")), "bad")
        else:
            self.notice = None
            self._safely(action)
        self.redraw()

    def _tick(self) -> None:
        def catch_up() -> None:
            if [sheet for sheet in list(self.sheets) if sheet.tick()]:
                self.redraw()

        if not self._safely(catch_up):
            self.redraw()

    def _safely(self, action: Action) -> bool:
        try:
            action()
        except (Refusal, BadBoard) as error:
            asking = (sheet.refusal_keys(error) for sheet in reversed(self.sheets) if isinstance(error, Refusal))
            self.notice = Notice(refusals.trouble(error), "bad", next(filter(None, asking), ()))
        except Exception:
            self.report()
        else:
            return True
        return False

    def report(self) -> None:
        """A fault in the app must not cost the table its game."""
        where = "–"
        with suppress(Refusal):
            where = str(self.folder.keep("reports/error.txt", traceback.format_exc()))
        self.say(t("Something went wrong, but the game is safe. A report is in {file}", file=where), "bad")

    def redraw(self) -> None:
        width, height = self.surface.size
        look = Look(self.served or height >= TOUCH_HEIGHT, not self.served, self.surface.cursor, height)
        while width and height:
            frame = Frame(width, height, look, self.sheet.offsets)
            if self._safely(lambda: self.sheet.lay_out(frame)) or len(self.sheets) == 1:  # noqa: B023 (called at once)
                self.surface.show(frame, self.palette)
                self._field.follow(self.sheet, frame.field)
                return
            self.back()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._field.changed(event)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if isinstance(sheet := self.sheet, TextEntry):
            self.pressed(lambda: sheet.answer(event.value))

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            self.pressed(self.back)

    def on_repaint(self) -> None:
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self.pressed(lambda: self.sheet.pasted(event.text))
