"""The app without a renderer: it takes taps and text, gives the page, and is the one place where errors are caught."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.ui import screens
from companion.ui.device import Device
from companion.ui.following import Follower
from companion.ui.kit.keys import Action
from companion.ui.kit.page import Page
from companion.ui.kit.text import harmless
from companion.ui.peeking import end_outdated_peek
from companion.ui.place import LETTER, ScreenPlace, place_of, return_to
from companion.ui.rescue import storage_warning
from companion.ui.shell import Screen, Shell, Visitor
from companion.words import refusals
from companion.words.language import t, use_language

TICK = 0.15
"""Seconds between two calls of `tick`."""
BREATH = 0.001
"""Seconds between two calls of `advance`, in which taps are answered."""


class Driver:
    """A renderer passes on what the user does, and then calls `show`."""

    settling = 0.35
    """Seconds for which a second tap on the spot of a confirmation counts as part of the first."""

    def __init__(
        self, folder: Folder, device: Device, first: SavedGame | str | None = None, visitor: Visitor | None = None
    ) -> None:
        """Opens the `first` game, or the one with that key. An empty key stands for the table's."""
        self.shell = Shell(folder, device, visitor or Visitor())
        self.page = Page("", ())
        """The page that was shown last. Taps are looked up in it."""
        self._held_until: float | None = None
        use_language(None)
        self.shell.open(screens.Home())
        self.safely(self.shell.read_settings)
        if self.shell.seat.role == "watcher":
            self.shell.sitting.key = self.shell.sitting.key or self.shell.settings.watched
        self.safely(partial(self._open_first, first))
        self._follower = Follower(self.shell)

    def _open_first(self, first: SavedGame | str | None) -> None:
        shell, sitting = self.shell, self.shell.sitting
        if isinstance(first, SavedGame):
            shell.start(first, "imported")
            return
        key = sitting.latest() if first == "" else first
        if not key:
            return
        if not shell.folder.has(key):
            raise Refusal("save.missing", "deleted")
        shell.play(shell.folder.open(key))
        # A screen that only returns must not take its table back to a game that the table has left.
        if sitting.table is None or (first == "" and sitting.is_alone):
            shell.take_up("saved")

    # The page

    def _show(self, render: Callable[[Page], object]) -> None:
        end_outdated_peek(self.shell)
        self.page = self.shell.sheet.page()
        self.page.warning = storage_warning(self.shell)
        render(self.page)

    def show(self, render: Callable[[Page], object]) -> None:
        """Has the page of the sheet on top rendered. A sheet that cannot be shown is closed."""
        while not self.safely(partial(self._show, render)):
            if len(self.shell.sheets) == 1:
                self.page = Page(t("Power Grid companion"), (), notice=self.shell.notice)
                self.safely(partial(render, self.page))
                return
            self.shell.back()

    def place(self) -> ScreenPlace:
        return place_of(self.shell, self._follower.followed)

    def return_to(self, place: ScreenPlace) -> None:
        """Goes back to where the screen was before a reload."""
        self._follower.followed = place.followed or self._follower.followed
        self.safely(partial(return_to, self.shell, place))

    # What the user does

    def act(self, action: Action, door: str = "") -> None:
        shell = self.shell
        if shell.disturbed_at is not None and monotonic() < shell.disturbed_at + self.settling:
            shell.say(refusals.refusal(Refusal("save.stale")), "bad")
        else:
            shell.notice = None
            self.safely(partial(shell.press, door, action))

    def press(self, id: str) -> None:
        if (key := self.page.find(id)) and key.action:
            self.act(key.action, id)

    def tap(self, id: str, time: float, *, is_on_last: bool) -> None:
        """Presses a key, unless this is the second half of a double tap, which must not play the next turn too.

        `time` is in seconds, and `is_on_last` says whether the finger is where the last tapped key was.
        """
        if is_on_last and self._held_until is not None and time < self._held_until:
            return
        before = self.shell.sheet, self.shell.holds
        self.press(id)
        self._held_until = None if before == (self.shell.sheet, self.shell.holds) else time + self.settling

    def strike(self, name: str) -> None:
        """Takes a key of the keyboard: a character, "enter", "escape", "backspace", "left" or "right"."""
        if (key := self.page.hotkey(name)) and key.action:
            self.act(key.action, key.id)
        elif name == "escape":
            self.back()
        elif name == "backspace" or (len(name) == 1 and name.isprintable()):
            letter = "\b" if name == "backspace" else name
            self.act(partial(self.shell.sheet.typed, letter), LETTER + letter)

    def back(self) -> None:
        back = self.page.back
        self.act(back.action if back and back.action else self.shell.back)

    def write(self, id: str, text: str) -> None:
        """Takes the whole text of a field."""
        if field := self.page.field(id):
            self.safely(partial(field.change, harmless(text)))

    def submit(self, id: str) -> None:
        """Takes Enter in a field. With no use of its own for that, it presses the primary key."""
        if (field := self.page.field(id)) and field.submit:
            self.act(field.submit, "ok")
        elif field:
            self.strike("enter")

    def receive(self, data: bytes) -> None:
        """Takes the content of the file that the user has picked."""
        done, self.shell.on_file = self.shell.on_file, None
        if done:
            self.act(partial(done, data))

    def dismiss(self) -> None:
        self.shell.notice = None

    # Time

    def _has_news(self, work: Callable[[], bool]) -> bool:
        news: list[bool] = []
        return not self.safely(lambda: news.append(work())) or any(news)

    def tick(self) -> bool:
        """Follows the other screens and the clock. Returns whether there is something new to show."""
        has_followed = self._has_news(self._follower.tick)
        return self._has_news(lambda: sum(sheet.tick() for sheet in list(self.shell.sheets)) > 0) or has_followed

    @property
    def keeps_time(self) -> bool:
        """Whether `tick` has work even while no file changes."""
        keeper = self.shell.keeper
        return self._follower.has_to_retry or (keeper is not None and keeper.view().options.clock)

    def files(self) -> frozenset[str]:
        """Gives the names of the files whose changes `tick` follows."""
        shell = self.shell
        games = filter(None, (shell.game_key, shell.sitting.game))
        return frozenset({shell.folder.room.store.name, *(shell.folder.store(key).name for key in games)})

    @property
    def is_searching(self) -> bool:
        search = self.shell.sheet.search()
        return search is not None and search.running

    def advance(self) -> bool:
        """Works on the sheet's search for one slice. Returns whether there is something new to show."""
        search = self.shell.sheet.search()
        return search is not None and search.running and self._has_news(search.advance)

    # Faults

    def _show_refusal(self, refusal: Refusal) -> None:
        self.shell.say(refusals.trouble(refusal), "bad")
        open_screens = (sheet for sheet in reversed(self.shell.sheets) if isinstance(sheet, Screen))
        # The screen that is asked for keys may be the one that cannot be shown.
        with suppress(Refusal):
            keys = next(filter(None, (screen.refusal_keys(refusal) for screen in open_screens)), ())
            self.shell.say(refusals.trouble(refusal), "bad", keys)

    def safely(self, action: Action) -> bool:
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
        """Writes a fault in the app to a file, and says so. It must not cost the table its game."""
        where = "–"
        with suppress(Refusal):
            where = self.shell.folder.keep("reports/error.txt", traceback.format_exc())
        self.shell.say(t("Something went wrong, but the game is safe. A report is in {file}", file=where), "bad")
