"""Keeping one screen with the others: meeting a game that starts elsewhere, and saving what could not be."""

from contextlib import suppress
from functools import partial
from time import monotonic

from companion.engine.facts import Refusal
from companion.saves.folder import OnTable, is_same_group
from companion.saves.history import Cover
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.ui.titles import describe
from companion.words.language import t

RETRY_SECONDS = 1.0


class Follower:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.known = OnTable()
        self.awaited = ""
        """The key of a deleted game that this screen goes to if it is brought back."""
        self._retried = 0.0
        self._trouble = ""
        with suppress(Refusal):
            self.known = shell.folder.on_table()

    def tick(self) -> bool:
        """Returns True if there is something new to show."""
        has_saved = self._retry()
        return self._await() or self._follow() or has_saved

    def _retry(self) -> bool:
        folder = self.shell.folder
        before, self._trouble = self._trouble, folder.storage.trouble()
        if not folder.unsaved() or monotonic() < self._retried + RETRY_SECONDS:
            return before != self._trouble
        for saved in folder.unsaved().values():
            saved.retry()
        self._retried = monotonic()
        return True

    def _await(self) -> bool:
        if not (self.awaited and self.shell.folder.store(self.awaited).stamp()):
            return False
        key, self.awaited = self.awaited, ""
        self.shell.resume(key)
        return True

    def _goes_on_in(self, new: Cover) -> bool:
        """Whether the new game is the next one of the group that has finished on this screen."""
        keeper = self.shell.keeper
        if keeper is None:
            return False
        position = keeper.view().position
        return position.phase == "over" and is_same_group(position.rules.setup.players, new.summary.players)

    def _meet_new_game(self, key: str) -> None:
        shell, earlier = self.shell, self.shell.game_key
        if (cover := shell.folder.cover(key)) is None:
            return
        text = t("A new game was started on another screen: {game}", game=describe(cover))
        if self._goes_on_in(cover):
            shell.resume(key)
            shell.say(text, keys=[Key("earlier", t("Back to the earlier game"), partial(shell.resume, earlier))])
        else:
            shell.say(text, keys=[Key("other", t("Go to that game"), partial(shell.resume, key))])

    def _follow(self) -> bool:
        shell, known = self.shell, self.known
        try:
            now = shell.folder.on_table()
        except Refusal:
            return False
        if now == known or shell.seat.role == "player":
            return False
        is_new = now.started not in (known.started, shell.game_key) and shell.keeper is not None
        if is_new and len(shell.sheets) > 2:
            # Not while something is being entered.
            return False
        self.known = now
        if is_new:
            self._meet_new_game(now.started)
        elif shell.seat.role == "watcher" and len(shell.sheets) == 1:
            shell.resume(now.played)
        return True
