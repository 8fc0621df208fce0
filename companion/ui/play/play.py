"""The table screen of a saved game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from companion.advice.to_do import skips_turns
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry, Game
from companion.engine.moves import CatchUp, Move, Settle
from companion.engine.position import Position
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Block, Blocks, Fold, Item, Keys, Note
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Workspace
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Text
from companion.ui.play.hint import Hint
from companion.ui.play.live import Live
from companion.ui.table.chores import chore_blocks, to_do_section
from companion.ui.table.player import PlayerSheet
from companion.ui.table.status import distances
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

    def body(self) -> Workspace:
        self._seen = self.sight("").position
        return super().body()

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

    def status(self) -> Text:
        return " · ".join([*distances(self.position), *self.clock_notes()])

    def _first_jobs(self, taken_back: Sequence[Chore]) -> list[Chore]:
        return [*self.keeper.earlier_debts(), *taken_back, *self.keeper.opening_chores()]

    def jobs(self) -> list[Chore]:
        now, first = self.sight("").position, self._first_jobs(self.keeper.to_take_back())
        return [*first, *(job for entry in self.keeper.to_do() for job in _worth_doing(entry, now))]

    def _debts(self) -> Iterator[Note]:
        for job in self.keeper.debts():
            name = job.facts["player"]
            settle = partial(self.pen.submit, self._seen, Settle(name, self.position.players[name].owes))
            key = Key(f"settle:{name}", t("Paid"), settle, icon="check", name=t("{player} has settled up", player=name))
            yield Note(chores.chore(self.position, job), "accent", keys=[key] if self.view.keeps_score else [])

    def _guesses(self) -> Note | None:
        view = self.view
        if not (view.to_check() and view.position.due):
            return None
        check = Key("check", t("Check them"), self._catch_up)
        return Note(t("A ? marks a guess."), "accent", keys=[check] if view.keeps_score else [])

    def prompt(self) -> str:
        """A draw is asked for only after the chores that come before it."""
        due, kinds = self.position.due, [job.kind for job in self.keeper.just_asked()]
        if due and due.kind == "draw":
            if Do.EARN in kinds:
                return t("Pay out and refill, then turn over the top card")
            if Do.BUY_PLANT in kinds:
                return t("Pay for the plant, then turn over the top card")
        return super().prompt()

    def _coaching(self) -> Iterator[Block]:
        view = self.sight("")
        if not view.options.coach:
            return
        if self.faces.has_hints and not view.game.entries:
            cards = self.opener(screens.OpeningCards, view.position)
            yield Keys([Key("cards", t("Read the coach's cards out"), cards, icon="graduation-cap")])
        for advice in coach.coach(
            view.game, len(self.keeper.recent()), frozenset(view.options.bots), view.options.pupil
        ):
            yield Note(advice, "good")

    def _to_do(self, is_shown: Callable[[Chore], bool]) -> Iterator[Block | Item]:
        view, recent, taken_back = self.sight(""), self.keeper.recent(), self.keeper.to_take_back()
        if more := taken_back[:-MOST_TAKEN_BACK]:
            text = tn(
                "Take back {n} later move too. Tap “Why?” to see it.",
                "Take back {n} later moves too. Tap “Why?” to see them.",
                len(more),
            )
            yield Item(text, "undo-2")
        yield from chore_blocks(view.position, filter(is_shown, self._first_jobs(taken_back[-MOST_TAKEN_BACK:])))
        entries = self.keeper.to_do()
        for at, entry in enumerate(entries):
            if at >= len(entries) - len(recent) and (said := wording.quiet_move(entry.move)):
                yield Item(said, "check", is_past=True)
            jobs = _worth_doing(entry, view.position)
            if isinstance(entry.move, CatchUp) and skips_turns(entry.move) and not entry.move.reason:
                # The table shows its result, and the hands have nothing to do.
                yield Item(t("Caught up. Tap “Why?” to see what has changed."), "check", is_past=True)
                jobs = [job for job in jobs if job.kind is not Do.CORRECTED]
            yield from chore_blocks(entry.position, filter(is_shown, jobs), self.spots)
        for line in chores.done(view.position, self.keeper.past_payday()):
            yield Item(line, "check", is_past=True)

    def _own_chores(self, name: str) -> Blocks:
        """Gives a player's own chores and the big moments. The banker's list is folded away."""
        position, jobs = self.position, self.jobs()
        own = [job for job in jobs if job.facts.get("player") == name or job.kind.style == "headline"]
        others = to_do_section(self._to_do(lambda job: not any(job is each for each in own)), self.chores_key())
        why = Keys([others.key], "quiet") if others and others.key else None
        folded = Fold("banker", t("At the table"), [*others.blocks, why]) if others else None
        return [to_do_section(chore_blocks(position, own), None), folded]

    def news(self) -> Blocks:
        name = self.view.player
        to_do = self._own_chores(name) if name else [to_do_section(self._to_do(lambda job: True), self.chores_key())]
        return [*self.troubles(), *self._debts(), *to_do, self._guesses(), *self._coaching()]

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        keys = (*self.pen.stand_keys(refusal), *super().refusal_keys(refusal))
        if self.app.sheet is self and not refusal.rule.startswith(("save.", "record.")):
            keys += tuple(filter(None, [self.correction_key(t("Catch up"))]))
        return keys

    def _hint_keys(self) -> list[Key]:
        view = self.view
        is_learning = (view.options.bots or view.options.coach) and view.options.advice != "bookkeeping"
        if not ((view.keeps_score or view.player) and is_learning and self.faces.has_hints):
            return []
        is_coached = view.options.coach and view.options.pupil in ("", view.player or self.mover)
        hint = self.opener(Hint, self.pen, self.mover) if is_coached or view.options.bots else None
        return [Key("hint", t("Hint"), hint, "h", icon="lightbulb")]

    def bar(self) -> Iterable[Key]:
        sums = Key(
            "sums", t("Sums"), lambda: self.app.open(screens.Sums(self.keeper, self.desk)), "s", icon="calculator"
        )
        return [*self.undo_keys(), *self._hint_keys(), *self.map_keys(), sums, self.menu_key()]

    def doors(self) -> Iterator[Key]:
        keeper, app = self.keeper, self.app
        if self.view.keeps_score:
            detail = t("The app is behind, or differs from the table")
            yield Key(
                "catch-up",
                t("Catch up"),
                lambda: app.open(screens.CorrectTable(keeper)),
                "k",
                icon="fast-forward",
                detail=detail,
            )
        detail = t("Every move, and the table as it stood then")
        yield Key("log", t("Log"), lambda: app.open(screens.Timeline(keeper)), "l", icon="scroll-text", detail=detail)
        detail = t("Rule on a move, or put a mistake right")
        yield Key(
            "referee", t("Referee"), lambda: app.open(screens.RefereeHub(keeper)), "r", icon="scale", detail=detail
        )
