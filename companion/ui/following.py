"""Keeping one screen with its table: going on to the table's next game, and saving what could not be."""

from functools import partial
from time import monotonic

from companion.saves.history import Cover
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.ui.titles import describe
from companion.words.language import t

RETRY_SECONDS = 1.0


def _gone_on(cover: Cover) -> str:
    return t("This table has gone on to another game: {game}", game=describe(cover))


class Follower:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.followed, self._is_there = self._table_game()
        self._retried = 0.0
        self._trouble = ""

    def _table_game(self) -> tuple[str, bool]:
        """Gives the key of the table's game, and whether it is there and not deleted."""
        game = self.shell.sitting.game
        return game, self.shell.folder.has(game)

    @property
    def has_to_retry(self) -> bool:
        return bool(self.shell.folder.unsaved() or self.shell.sitting.owed)

    def tick(self) -> bool:
        """Returns True if there is something new to show."""
        has_saved = self._retry()
        return self._follow() or has_saved

    def _retry(self) -> bool:
        folder, sitting = self.shell.folder, self.shell.sitting
        before, self._trouble = self._trouble, folder.storage.trouble()
        if not self.has_to_retry or monotonic() < self._retried + RETRY_SECONDS:
            return before != self._trouble
        for saved in folder.unsaved().values():
            saved.retry()
        if sitting.owed:
            sitting.owed()
        self._retried = monotonic()
        return True

    def _go_along(self, game: str, *, is_there: bool, is_another: bool) -> None:
        """Takes a phone or a watcher to its table's game."""
        shell = self.shell
        if game == shell.game_key:
            return
        shell.home()
        if is_there:
            shell.play(saved := shell.folder.open(game))
            if is_another:
                shell.say(_gone_on(saved.history))

    def _go_on(self, game: str, earlier: str) -> None:
        """Takes a table's screen on to the table's next game, unless its own is still being played."""
        shell, room = self.shell, self.shell.folder.room
        left, cover = room.cover(earlier), room.cover(game)
        if cover is None or shell.folder.unsaved() or (left and not left.summary.winners):
            return
        shell.play(shell.folder.open(game))
        back = [Key("earlier", t("Back to the earlier game"), partial(shell.resume, earlier))] if left else []
        shell.say(_gone_on(cover), keys=back)

    def _follow(self) -> bool:
        shell, earlier = self.shell, self.followed
        if shell.keeps_score and shell.saved:
            shell.sitting.keep_up_with(shell.saved)
        game, is_there = now = self._table_game()
        if now == (earlier, self._is_there):
            return False
        is_left = shell.keeps_score and earlier != game and shell.game_key == earlier != ""
        if is_left and len(shell.sheets) > 2:
            # Not while something is being read or entered.
            return False
        self.followed, self._is_there = now
        if is_there and shell.notice and shell.notice.tone == "bad" and game == earlier:
            # It may say that the game is deleted.
            shell.notice = None
        if not shell.keeps_score and game:
            self._go_along(game, is_there=is_there, is_another=earlier not in ("", game))
        elif is_left:
            self._go_on(game, earlier)
        return True
