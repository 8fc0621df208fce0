"""What the screens of all games in play share: following the other screens, undo, and the clock."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.engine.facts import Refusal
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.kit.blocks import Note
from companion.ui.kit.keys import Action, Key
from companion.ui.play.clock import clock_line
from companion.ui.play.whereabouts import whereabouts
from companion.ui.shell import WHICH_TABLE, Screen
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
        if door == WHICH_TABLE:
            return None if self.app.folder.room.playing(self.keeper.key) else self.app.ask_for_table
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
        if has_changed and not self.keeper.seat.only_watches and self.is_disturbed():
            self.app.disturb()
        if has_changed and self.app.sheet is self and self.app.notice and self.app.notice.tone == "bad":
            # A refusal was about a position that has gone, and so are its keys.
            self.app.notice = None
        shown, self._clock_shown = self._clock_shown, self.clock_notes()
        return has_changed or shown != self._clock_shown

    def troubles(self) -> Iterator[Note]:
        keeper = self.keeper
        if keeper.is_deleted and self.app.keeps_score:
            yield Note(t("This game was deleted on another screen. A move here brings it back."), "bad")
        elif keeper.is_deleted:
            yield Note(refusals.refusal(Refusal("save.missing", "deleted")), "bad")
        if note := whereabouts(self.app, keeper):
            yield note
        if count := len(keeper.waiting()):
            title, refusal = (
                tn("{n} entry waits under Referee.", "{n} entries wait under Referee.", count),
                keeper.why_waiting(),
            )
            yield Note(verdicts.headline(refusal) if refusal else "", "bad", title=title)

    def undo(self) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.undo()

    def redo(self) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.redo()

    def undo_keys(self) -> Iterator[Key]:
        """Yields Undo, and before it Redo while there is something to redo, so that Undo stays in its place."""
        keeper = self.keeper
        if keeper.seat.only_watches:
            return
        if keeper.can_redo:
            yield Key("redo", t("Redo"), self.redo, "y", icon="redo-2")
        yield Key("undo", t("Undo"), self.undo if keeper.can_undo else None, "u", icon="undo-2")

    def menu_key(self) -> Key:
        return Key("menu", t("Menu"), lambda: self.app.open(screens.GameMenu(self)), "escape", icon="menu")

    def doors(self) -> Iterable[Key]:
        """Gives the game's tools, which the menu offers. Their hotkeys work on this screen too."""
        return ()

    def lesser_doors(self) -> Iterable[Key]:
        """Gives what the menu offers for this kind of game besides its tools."""
        return ()

    def back_key(self) -> Key | None:
        return None

    def shortcuts(self) -> Iterable[Key]:
        return [*self.doors(), *super().shortcuts()]
