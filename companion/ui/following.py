"""Keeping one screen with the others: going to the game that is on the table, and saving what could not be."""

from contextlib import suppress
from functools import partial
from time import monotonic

from companion.engine.facts import Refusal
from companion.saves.folder import OnTable
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Notice
from companion.ui.shell import Shell
from companion.words.language import t

RETRY_SECONDS = 1.0


class Follower:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.known = OnTable()
        self._retried = 0.0
        self._trouble = ""
        with suppress(Refusal):
            self.known = shell.folder.on_table()

    def tick(self) -> bool:
        """True if there is something new to show."""
        has_saved = self._retry()
        return self._follow() or has_saved

    def _retry(self) -> bool:
        folder = self.shell.folder
        before, self._trouble = self._trouble, folder.storage.trouble()
        if not folder.unsaved() or monotonic() < self._retried + RETRY_SECONDS:
            return before != self._trouble
        for saved in folder.unsaved().values():
            saved.retry()
        self._retried = monotonic()
        return True

    def _follow(self) -> bool:
        shell, known = self.shell, self.known
        try:
            now = shell.folder.on_table()
        except Refusal:
            return False
        if now == known or shell.seat.role == "player":
            return False
        if shell.seat.role == "watcher":
            self.known = now
            if now.played != shell.game_key:
                shell.resume(now.played)
            return True
        is_left_behind = now.started != known.started and shell.game_key == known.played not in ("", now.started)
        if is_left_behind and len(shell.sheets) > 2:
            # Not while something is being entered.
            return False
        self.known = now
        if is_left_behind:
            shell.resume(now.started)
            back = Key("earlier", t("Back to the earlier game"), partial(shell.resume, known.played))
            shell.notice = Notice(t("A new game was started on another screen."), keys=(back,))
        return True
