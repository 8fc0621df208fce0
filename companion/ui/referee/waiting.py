"""The entries that an amendment has left waiting."""

from collections.abc import Iterable
from functools import partial

from companion.advice.verdict import judge
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.secrecy import discreet, entry_text
from companion.ui.table.play import Play
from companion.words import verdicts
from companion.words.language import t


class Waiting(Sheet):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play, self.saved = play, play.saved

    def heading(self) -> str:
        return t("Waiting entries")

    def _replay(self, skipped: int) -> None:
        moves, before = self.saved.waiting[skipped:], self.saved.game
        game, _ = before.play_while_legal(moves)
        self.play.change(partial(self.saved.rewrite, game, moves[len(game.entries) - len(before.entries) :]))
        if not self.saved.waiting:
            self.app.back_to(Play)

    def paint(self, page: Page) -> None:
        waiting = self.saved.waiting
        if waiting and (refusal := judge(self.saved.game.position, waiting[0]).refusal):
            page.say(verdicts.headline(discreet(refusal, self.play.options.secret)), "bad")
            page.label(t("Enter what really happened on the table screen, or correct the table. Then come back."))
            page.gap()
        for at, move in enumerate(waiting):
            page.say(entry_text(move, self.play.options.secret), "" if at else "bold accent")

    def actions(self) -> Iterable[Key]:
        yield Key("drop", t("Drop all"), partial(self._replay, len(self.saved.waiting)))
        yield Key("skip", t("Drop the first"), partial(self._replay, 1))
        yield Key("replay", t("Replay"), partial(self._replay, 0), primary=True)
