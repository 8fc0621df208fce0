"""The table screen of a saved game."""

from collections.abc import Iterable
from typing import Any

from companion.engine.facts import Chore, Refusal
from companion.engine.journal import Game
from companion.engine.moves import Move
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.play.hint import Hint
from companion.ui.play.live import Live
from companion.ui.table.chores import paint_chores
from companion.ui.table.player import PlayerSheet
from companion.ui.table.view import TableView
from companion.words import coach
from companion.words import moves as wording
from companion.words.language import t


class Play(Live, TableView):
    _thinking: tuple[Game, Search[None]] | None = None

    def sight(self, peeking: str) -> View:
        return self.keeper.view(peeking)

    def lay_out(self, frame: Frame) -> None:
        self._seen = self.sight("").position
        super().lay_out(frame)

    def submit(self, *moves: Move) -> None:
        """A pad that lies over this screen answers what was asked when it was opened."""
        mover = self.mover
        try:
            self.pen.submit(self._seen, *moves)
        except Refusal as refusal:
            if refusal.rule == "save.stale":
                self.app.back_to_game()
            raise
        self.forget_desk(mover)

    def bookmark(self) -> str:
        position = self.position
        if not position.due:
            return "over"
        asked = self.own_turn() or position.due.players
        return f"{position.round} {position.due.kind} {asked} {position.bidding} {position.market}"

    def undo(self) -> None:
        super().undo()
        self.early = ""

    def is_disturbed(self) -> bool:
        return self._shown is not None and self._shown[0] is not self.desk

    def is_computers(self, name: str) -> bool:
        return name in self.view.options.bots and self.keeper.awaits_computer

    def search(self) -> Search[Any] | None:
        if not self.keeper.awaits_computer:
            return super().search()
        game = self.sight("").game
        if not self._thinking or self._thinking[0] is not game:
            self._thinking = game, Search(self.keeper.move_for_computer(), at_once=False)
        return self._thinking[1]

    def new_desk(self, name: str) -> Desk:
        is_watching = self.position.due and not (self.view.keeps_score or self.own_turn())
        return Desk(self, name) if is_watching or self.is_computers(name) else super().new_desk(name)

    def player_sheet(self, name: str) -> Sheet:
        return PlayerSheet(self.sight, name, self.pen)

    def correction_key(self, label: str) -> Key | None:
        return Key("enter", label, self.app.link("correct", self.keeper)) if self.view.keeps_score else None

    def status(self) -> list[str]:
        view = self.view
        own = (
            [f"{pieces.short_name(view.game.setup, view.player, 10)} €{view.money(view.player)}"] if view.player else []
        )
        return [*own, *super().status(), *self.clock_notes()]

    def jobs(self) -> list[Chore]:
        game = self.view.game
        recent = [job for entry in self.keeper.recent() for job in entry.chores] if game.entries else game.chores
        return [*self.keeper.debts(), *recent]

    def paint_news(self, page: Page) -> None:
        view, recent = self.sight(""), self.keeper.recent()
        self.paint_troubles(page)
        number = paint_chores(page, view.position, self.keeper.debts())
        if view.options.coach:
            for advice in coach.coach(view.game, len(recent), frozenset(view.options.bots)):
                page.say(advice, "good", bullet=Span("✦ ", "good"))
        if not view.game.entries:
            paint_chores(page, view.position, view.game.chores, number)
        for entry in recent:
            if said := wording.quiet_move(entry.move):
                page.say(said, "muted", indent=3)
            number = paint_chores(page, entry.position, entry.chores, number)

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        keys = (*self.pen.stand_keys(refusal), *super().refusal_keys(refusal))
        if self.app.sheet is self and not refusal.rule.startswith(("save.", "record.")):
            keys += tuple(filter(None, [self.correction_key(t("Correct the table"))]))
        return keys

    def bar(self) -> Iterable[Key]:
        view, link = self.view, self.app.link
        yield from self.undo_keys()
        yield self.map_key()
        yield Key("sums", t("Sums"), link("sums", self.keeper, self.desk), "s")
        is_learning = (view.options.bots or view.options.coach) and view.options.advice != "bookkeeping"
        if (view.keeps_score or view.player) and is_learning and self.faces.has_hints:
            yield Key("hint", t("Hint"), self.opener(Hint, self.pen, self.mover), "h")
        if view.keeps_score:
            yield Key("catch-up", t("Catch up"), link("correct", self.keeper), "k")
        yield Key("log", t("Log"), link("timeline", self.keeper), "l")
        yield Key("referee", t("Referee"), link("referee", self.keeper), "r")
        yield from self.last_keys()
