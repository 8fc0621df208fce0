"""The table screen of a saved game."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from companion.advice.to_do import skips_turns
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry, Game
from companion.engine.moves import CatchUp, Move, Settle
from companion.engine.position import Position
from companion.scorekeeper.view import View
from companion.ui import pieces, screens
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
from companion.ui.table.why import CardSheet
from companion.words import chores, coach
from companion.words import moves as wording
from companion.words.language import t, tn

MOST_TAKEN_BACK = 3
"""Undone moves that are spelt out. A longer list would take the table's place."""


def _worth_doing(entry: Entry, now: Position) -> Sequence[Chore]:
    """Once there is a winner, whom the band names, only the last payments and any outage still matter."""
    if not now.winners:
        return entry.chores
    return [job for job in entry.chores if job.kind.sign or job.kind.topic == "income"]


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

    def let_stand(self, move: Move) -> None:
        self.pen.let_stand(self._seen, move)

    def undo(self) -> None:
        super().undo()
        self.early = ""

    def is_disturbed(self) -> bool:
        return self._desk is not None and self.is_desk_outdated()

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

    def card_sheet(self, card: int) -> Sheet:
        return CardSheet(self.view.game, card, self.pen)

    def _catch_up(self) -> None:
        self.app.open(screens.CorrectTable(self.keeper))
        self.app.sheet.door = "catch-up"

    def correction_key(self, label: str) -> Key | None:
        return Key("enter", label, self._catch_up) if self.view.keeps_score else None

    def status(self) -> list[str]:
        view = self.view
        own = (
            [f"{pieces.short_name(view.game.setup, view.player, 10)} €{view.money(view.player)}"] if view.player else []
        )
        return [*own, *super().status(), *self.clock_notes()]

    def _first_jobs(self, taken_back: Sequence[Chore]) -> list[Chore]:
        return [*self.keeper.earlier_debts(), *taken_back, *self.keeper.opening_chores()]

    def jobs(self) -> list[Chore]:
        now, first = self.sight("").position, self._first_jobs(self.keeper.to_take_back())
        return [*first, *(job for entry in self.keeper.to_do() for job in _worth_doing(entry, now))]

    def _paint_debts(self, page: Page) -> None:
        for job in self.keeper.debts():
            name, text = job.facts["player"], chores.chore(self.position, job)
            if self.view.keeps_score:
                settle = partial(self.pen.submit, self._seen, Settle(name, self.position.players[name].owes))
                page.keys(
                    [Key(f"settle:{name}", ["○ ", Span(text, "bold"), f" · {t('Tap when paid')}"], settle)], left=True
                )
            else:
                page.say(text, "bold accent")

    def _paint_guesses(self, page: Page) -> None:
        if self.view.keeps_score:
            page.keys([Key("check", t("A ? marks a guess. Check them"), self._catch_up)], left=True)
        else:
            page.say(t("A ? marks a guess."), "accent")

    def prompt(self) -> str:
        """A draw is asked for only after the chores that come before it."""
        due, kinds = self.position.due, [job.kind for job in self.keeper.just_asked()]
        if due and due.kind == "draw":
            if Do.EARN in kinds:
                return t("Pay out and refill, then turn over the top card")
            if Do.BUY_PLANT in kinds:
                return t("Pay for the plant, then turn over the top card")
        return super().prompt()

    def news(self, page: Page) -> Page:
        self._paint_debts(page)
        view = self.view
        if view.to_check() and view.position.due:
            self._paint_guesses(page)
        if view.options.coach and self.faces.has_hints and not view.game.entries:
            cards = Key(
                "cards", t("Read the coach's cards out"), lambda: self.app.open(screens.OpeningCards(view.position))
            )
            page.keys([cards])
        return super().news(page)

    def paint_news(self, page: Page) -> None:
        view, recent = self.sight(""), self.keeper.recent()
        self.paint_troubles(page)
        if view.options.coach:
            for advice in coach.coach(view.game, len(recent), frozenset(view.options.bots), view.options.pupil):
                page.say(advice, "good", bullet=Span("✦ ", "good"))
        taken_back = self.keeper.to_take_back()
        if more := taken_back[:-MOST_TAKEN_BACK]:
            page.say(
                tn(
                    "Take back {n} later move too. Tap here to see it.",
                    "Take back {n} later moves too. Tap here to see them.",
                    len(more),
                ),
                "bold",
            )
        number = paint_chores(page, view.position, self._first_jobs(taken_back[-MOST_TAKEN_BACK:]))
        entries = self.keeper.to_do()
        for at, entry in enumerate(entries):
            if at >= len(entries) - len(recent) and (said := wording.quiet_move(entry.move)):
                page.say(said, "muted", indent=3)
            jobs = _worth_doing(entry, view.position)
            if isinstance(entry.move, CatchUp) and skips_turns(entry.move) and not entry.move.reason:
                # The table shows its result, and the hands have nothing to do.
                page.say(t("Caught up. Tap here for what has changed."), "muted", bullet=" ✓ ")
                jobs = [job for job in jobs if job.kind is not Do.CORRECTED]
            number = paint_chores(page, entry.position, jobs, number, self.spots)
        for line in chores.done(view.position, self.keeper.past_payday()):
            page.say(line, "muted", bullet=Span(" ✓ ", "muted"))

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        keys = (*self.pen.stand_keys(refusal), *super().refusal_keys(refusal))
        if self.app.sheet is self and not refusal.rule.startswith(("save.", "record.")):
            keys += tuple(filter(None, [self.correction_key(t("Catch up"))]))
        return keys

    def bar(self) -> Iterable[Key]:
        view = self.view
        yield from self.undo_keys()
        yield self.map_key()
        yield Key("sums", t("Sums"), lambda: self.app.open(screens.Sums(self.keeper, self.desk)), "s")
        is_coached = view.options.coach and view.options.pupil in ("", view.player or self.mover)
        is_learning = (view.options.bots or view.options.coach) and view.options.advice != "bookkeeping"
        if (view.keeps_score or view.player) and is_learning and self.faces.has_hints:
            hint = self.opener(Hint, self.pen, self.mover) if is_coached or view.options.bots else None
            yield Key("hint", t("Hint"), hint, "h")
        if view.keeps_score:
            yield Key("catch-up", t("Catch up"), lambda: self.app.open(screens.CorrectTable(self.keeper)), "k")
        yield Key("log", t("Log"), lambda: self.app.open(screens.Timeline(self.keeper)), "l")
        yield Key("referee", t("Referee"), lambda: self.app.open(screens.RefereeHub(self.keeper)), "r")
        yield from self.last_keys()
