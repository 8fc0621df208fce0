"""What the screens of all games in play share: following the other screens, undo, and the clock."""

from collections.abc import Iterator
from functools import partial

from companion.engine.facts import Refusal
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.kit.canvas import Action
from companion.ui.kit.page import Key, Page
from companion.ui.play.clock import clock_line
from companion.ui.shell import Screen
from companion.ui.table.pen import SHORT_OF_MONEY, Pen, remembering
from companion.words import refusals, verdicts
from companion.words.language import t, tn


class Live(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper
        self._clock_shown: list[str] = []

    def opened(self) -> None:
        self.pen = Pen(self.app, self.keeper)

    def keyless_door(self, door: str) -> Action | None:
        line = door.removeprefix(SHORT_OF_MONEY)
        return partial(self.pen.ask_again, line) if line != door else None

    def clock_notes(self) -> list[str]:
        options = self.keeper.view().options
        return [clock_line(self.keeper.clock(), options.minutes)] if options.clock else []

    def is_disturbed(self) -> bool:
        """Whether a change from another screen has moved the keys on this one."""
        return False

    def tick(self) -> bool:
        has_changed = self.keeper.refresh()
        if has_changed and self.keeper.seat.role != "watcher" and self.is_disturbed():
            self.app.device.freeze()
        shown, self._clock_shown = self._clock_shown, self.clock_notes()
        return has_changed or shown != self._clock_shown

    def paint_troubles(self, page: Page) -> None:
        keeper = self.keeper
        if keeper.is_deleted and self.app.keeps_score:
            page.say(t("This game was deleted on another screen. A move here brings it back."), "bold bad")
        elif keeper.is_deleted:
            page.say(refusals.refusal(Refusal("save.missing", "deleted")), "bold bad")
        if count := len(keeper.waiting()):
            page.say(tn("{n} entry waits under Referee.", "{n} entries wait under Referee.", count), "bold bad")
            if refusal := keeper.why_waiting():
                page.say(verdicts.headline(refusal), "bad")

    def undo(self) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.undo()

    def redo(self) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.redo()

    def undo_keys(self) -> Iterator[Key]:
        keeper = self.keeper
        if keeper.seat.role != "watcher":
            yield Key("undo", t("Undo"), self.undo if keeper.can_undo else None, "u")
            yield Key("redo", t("Redo"), self.redo if keeper.can_redo else None, "y", minor=True)

    def last_keys(self) -> Iterator[Key]:
        if self.keeper.view().options.clock:
            yield Key("clock", t("Clock"), lambda: self.app.open(screens.ClockSheet(self.keeper)))
        yield Key("help", t("Help"), self.help, "?", minor=True)
        yield Key("menu", t("Menu"), lambda: self.app.open(screens.GameMenu(self.keeper)), "escape")
