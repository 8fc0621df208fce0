"""Amending an earlier entry, with a look at what changes before it is committed."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.engine.facts import Refusal
from companion.engine.journal import Game, amend
from companion.engine.moves import Move
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.referee.trial import MoveEntry
from companion.ui.secrecy import discreet, entry_text
from companion.ui.table.play import Play
from companion.words import verdicts
from companion.words.differences import differences
from companion.words.language import t, tn


class Amend(MoveEntry):
    def __init__(self, play: Play, whole: Game, at: int, replaced: int) -> None:
        super().__init__(whole.until(at), play.options)
        self.preview = partial(Preview, play, whole, at, replaced)
        if replaced:
            self.text = entry_text(whole.moves[at], play.options.secret)
            self.desk.recall(whole.moves[at])

    def prompt(self) -> str:
        return f"{t('Amend')}: {self.text}" if self.text else f"{t('Insert')}: {super().prompt()}"

    def submit(self, *moves: Move) -> None:
        self.app.open(self.preview(moves))


class Preview(Sheet):
    def __init__(self, play: Play, whole: Game, at: int, replaced: int, moves: Sequence[Move]) -> None:
        super().__init__()
        self.play, self.whole, self.moves, self.old = play, whole, moves, whole.moves[at : at + replaced]
        self.result = amend(whole, at, replaced, moves)

    def heading(self) -> str:
        return t("What changes")

    def paint(self, page: Page) -> None:
        result, whole = self.result, self.whole
        for sign, ink, moves in (("− ", "bad", self.old), ("+ ", "good", self.moves)):
            for move in moves:
                page.say(sign + entry_text(move, self.play.options.secret), f"bold {ink}")
        page.gap()
        before = whole.until(len(whole.entries) - len(result.waiting)).position
        page.bullets(list(differences(before, result.game.position)) or [t("Nothing on the table changes.")])
        if result.refusal:
            page.title(
                t("The replay stops at “{entry}”", entry=entry_text(result.waiting[0], self.play.options.secret))
            )
            page.say(verdicts.headline(discreet(result.refusal, self.play.options.secret)), "bad")
            page.say(tn("{n} entry waits under Referee.", "{n} entries wait under Referee.", len(result.waiting)))

    def _commit(self) -> None:
        saved = self.play.saved
        if saved.game.moves != self.whole.moves:
            raise Refusal("save.stale")
        self.play.change(partial(saved.rewrite, self.result.game, (*self.result.waiting, *saved.waiting)))
        self.app.back_to(Play)

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Amend"), self._commit, primary=True)]
