"""The table screen of a saved game."""

from collections.abc import Iterable

from companion.advice.bots import BOTS
from companion.engine.facts import Chore, Refusal
from companion.engine.journal import Entry
from companion.engine.moves import Bid, Build, Buy, Move, Offer, Pass, PlayerMove
from companion.outpost.colony import Colony
from companion.saves.saved_game import SavedGame
from companion.ui.desks.desk import Desk
from companion.ui.desks.turns import desk_for
from companion.ui.kit.canvas import Action
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.ui.secrecy import discreet, is_public
from companion.ui.table.chores import paint_chores
from companion.ui.table.hint import Hint
from companion.ui.table.menu import GameMenu
from companion.ui.table.view import TableView
from companion.words import coach, nouns
from companion.words.language import t, tn


class Play(TableView):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved.game, saved.options)
        self.saved = saved

    def sync(self) -> None:
        self.game, self.options = self.saved.game, self.saved.options

    def change(self, how: Action) -> None:
        """Runs a move or a correction. A stale screen catches up even though it is refused."""
        before = self.position
        try:
            how()
        except Refusal as refusal:
            raise discreet(refusal, self.options.secret) from None
        finally:
            self.sync()
            self.app.moves_made += 1
        if isinstance(before, Colony) and isinstance(self.position, Colony):
            self.app.folder.remember_cards(before, self.position)

    def submit(self, *moves: Move) -> None:
        self.change(lambda: self.saved.play(*moves))

    def undo(self) -> None:
        self.saved.undo()
        self.sync()

    def redo(self) -> None:
        self.saved.redo()
        self.sync()

    def tick(self) -> bool:
        if not self.saved.refresh():
            return False
        if self.saved.game.position != self.position and not self.app.folder.view_only:
            self.app.freeze()
        self.sync()
        return True

    def lay_out(self, frame: Frame) -> None:
        self.sync()
        super().lay_out(frame)

    def new_desk(self) -> Desk:
        watching = self.app.folder.view_only and self.position.due
        return Desk(self) if watching else desk_for(self)

    def jobs(self) -> list[Chore]:
        recent = [job for entry in self.saved.recent for job in entry.chores] if self.game.entries else self.game.chores
        return [job for job in recent if is_public(job, self.options.secret)]

    def _reason(self, entry: Entry) -> str:
        move = entry.move
        if not isinstance(move, Offer | Bid | Pass | Buy | Build) or move.player not in self.options.bots:
            return ""
        bot = BOTS[self.options.bots[move.player]](entry.before, move.player, secret=self.options.secret)
        return coach.reason(choice) if (choice := bot.choose()).move == move else ""

    def paint_news(self, page: Page) -> None:
        saved, recent = self.saved, self.saved.recent
        if saved.failure:
            page.say(t("Not saved: {cause}. Play on; Menu can export the game.", cause=saved.failure), "bold bad")
        if count := len(saved.history.latest.waiting):
            page.say(tn("{n} entry waits under Referee.", "{n} entries wait under Referee.", count), "bold bad")
        if self.options.coach:
            for advice in coach.coach(self.game, len(recent), frozenset(self.options.bots)):
                page.say(advice, "good", bullet=Span("✦ ", "good"))
        if not self.game.entries:
            paint_chores(page, self.position, self.game.chores)
        for entry in recent:
            if said := nouns.quiet_move(entry.move):
                page.say(said, "muted", indent=2)
            paint_chores(page, self.position, (job for job in entry.chores if is_public(job, self.options.secret)))

    def explanations(self) -> list[str]:
        """Why the computer players made their latest moves."""
        moves = [(entry, entry.move) for entry in self.saved.recent]
        return [
            f"{m.player}: {why}" for entry, m in moves if isinstance(m, PlayerMove) and (why := self._reason(entry))
        ]

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        keys = super().refusal_keys(refusal)
        if self.app.sheet is self and not refusal.rule.startswith(("save.", "record.")):
            keys += (Key("stand", t("Correct the table"), self._count),)
        return keys

    def _count(self) -> None:
        from companion.ui.referee.count import Count

        self.app.open(Count(self))

    def _sums(self) -> None:
        from companion.ui.sums.sums import Sums

        self.app.open(Sums(self))

    def _referee(self) -> None:
        from companion.ui.referee.hub import RefereeHub

        self.app.open(RefereeHub(self))

    def bar(self) -> Iterable[Key]:
        saved, writable = self.saved, not self.app.folder.view_only
        if writable:
            yield Key("undo", t("Undo"), self.undo if saved.can_undo else None, "u")
            yield Key("redo", t("Redo"), self.redo if saved.can_redo else None, "y")
        yield self.map_key()
        yield Key("sums", t("Sums"), self._sums, "s")
        learning = (self.options.bots or self.options.coach) and self.options.advice != "bookkeeping"
        if writable and learning and not isinstance(self.position, Colony):
            yield Key("hint", t("Hint"), self.opener(Hint, self), "h")
        yield Key("referee", t("Referee"), self._referee, "r")
        yield Key("help", t("Help"), self.help, "?")
        yield Key("menu", t("Menu"), self.opener(GameMenu, self), "escape")
