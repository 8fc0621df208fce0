"""The scorekeeper: one seat's only way to a saved game."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.advice.autoplay import advise
from companion.advice.census import Census
from companion.advice.pacing import SharedWork, Work
from companion.advice.proxies import Proxy
from companion.advice.remarks import let_stand
from companion.advice.sketch import Sketch
from companion.engine.ending import final_standings
from companion.engine.facts import Refusal
from companion.engine.moves import Correction, Move
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.secrecy import HIDDEN, hide_entry, hide_money, hide_move, hide_refusal
from companion.record.options import Options
from companion.record.waiting import Waiting
from companion.record.writing import write_entry
from companion.saves.clock import Clock
from companion.saves.history import Cover, Fork, History, Look, OptionChange, Through
from companion.saves.saved_game import SavedGame
from companion.saves.unsaved import Unsaved
from companion.scorekeeper.amending import Cause, Revision, replay, revise
from companion.scorekeeper.chores import ChoreList
from companion.scorekeeper.computers import Computers
from companion.scorekeeper.questions import is_still_due
from companion.scorekeeper.seats import Seat
from companion.scorekeeper.sketching import SketchDraft
from companion.scorekeeper.view import Redaction, View

if TYPE_CHECKING:
    from companion.advice.bots import Choice
    from companion.advice.review import Review
    from companion.scorekeeper.carrying import Carried

TRIES = 5
"""How often a move is judged anew while other screens keep writing first."""


LOOKS_KEPT_UP = 3
"""How many of the latest looks can still be on a screen."""


def hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


class Scorekeeper:
    def __init__(self, saved: SavedGame, seat: Seat) -> None:
        self._saved, self.seat = saved, seat.among(saved.game.setup.players, saved.options)
        self._redaction = cache(Redaction)
        self._looking = ""
        self.chores = ChoreList(saved, self.view)
        self.computers = Computers(saved, may_think=not self.seat.only_watches)
        self.sketch: Sketch | None = None
        """A catch-up that this seat has begun to enter."""
        self._sketch_draft: SketchDraft | None = None
        self.is_returning = False
        """Whether a reloaded screen is being rebuilt. It shows again what the log has just noted, with no new note."""

    # Seeing

    @property
    def key(self) -> str:
        return self._saved.key

    @property
    def title(self) -> str:
        return self._saved.history.title

    @property
    def date(self) -> str:
        return self._saved.history.date

    @property
    def event(self) -> str:
        return self._saved.history.event

    @property
    def fork(self) -> Fork | None:
        return self._saved.history.fork

    @property
    def cover(self) -> Cover:
        self._check_keeps_score()
        return self._saved.history

    def set_event(self, event: str) -> None:
        self._check_keeps_score()
        self._saved.set_event(event)

    @property
    def is_deleted(self) -> bool:
        return self._saved.is_deleted

    def unsaved(self) -> Unsaved:
        return self._saved.unsaved()

    def refresh(self) -> bool:
        """Catches up with the other screens. True if there was anything to catch up with."""
        return self._saved.refresh()

    def _hidden(self, peeking: str = "") -> frozenset[str]:
        noted = peeking if peeking == self._looking else ""
        return self.seat.hidden(self._saved.game.position, self._saved.options, noted)

    def look(self, player: str, through: Through = "money") -> None:
        """Notes in the log that secret money is about to be seen. With no player, everyone's."""
        self._check_keeps_score()
        is_noted = any((each.player, each.through) == (player, through) for each in self.looks[-LOOKS_KEPT_UP:])
        for tries_left in reversed(range(TRIES if self._hidden() and not (self.is_returning and is_noted) else 0)):
            try:
                self._saved.note_look(player, through)
                break
            except Refusal:
                if not tries_left:
                    raise
        self._looking = player

    @property
    def looks(self) -> tuple[Look, ...]:
        return self._saved.history.looks

    def view(self, peeking: str = "") -> View:
        """Returns the game as this seat may see it.

        Somebody can be `peeking` only after their `look` has been noted.
        """
        hidden = self._hidden(peeking)
        game = self._redaction(hidden).of(self._saved.game)
        return View(game, self._saved.options, hidden, keeps_score=self.seat.role == "table", player=self.seat.player)

    def unknown_money(self) -> list[str]:
        """Returns the players whose money not even the app knows, be it open or secret."""
        position = self._saved.game.position
        return [name for name in position.order if "money" in position.players[name].unknown]

    def waiting(self) -> list[str]:
        return [self._discreet(each.line) for each in self._saved.waiting]

    def _discreet(self, line: str) -> str:
        if not (hidden := self._hidden()):
            return line
        try:
            move = self._saved.notation.read(line)
        except Refusal:
            return HIDDEN
        return write_entry(hide_move(move, hidden)) if isinstance(move, Correction) else line

    def why_waiting(self) -> Refusal | None:
        """Returns the refusal that now stops the first waiting entry, if there is one."""
        *_, refusal = replay(self._saved.game, self._saved.waiting[:1])
        return refusal and hide_refusal(refusal, self._hidden())

    def reasons(self) -> Work[list[tuple[str, Choice]]]:
        """Returns why the computer players made their latest moves, or nothing while money is hidden.

        Their reasons can give their money away.
        """
        return [] if self._hidden() else (yield from self.computers.reasons())

    def hint(self, name: str) -> Work[Choice | None]:
        """Returns what the computer would do in this player's place.

        At the shared screen it is a look at their money.
        """
        if name != self.seat.player:
            self.look(name, "hint")
        view = self.view(name)
        return advise(view.position, name)

    @property
    def may_review(self) -> bool:
        """Whether the game is over, or is practice. During a real game, a review would give too much away."""
        game, options = self._saved.game, self._saved.options
        is_solitaire = not options.counts and len(game.setup.players) - len(options.bots) <= 1
        if not (game.entries and (options.practice or is_solitaire or final_standings(game.position))):
            return False
        # The model is loaded only for the games that need it.
        from companion.advice.review import can_review

        return can_review(game.position)

    def review(self) -> Work[Review]:
        """Gives the work on the review of what this seat may know. Seats that know everything share it."""
        from companion.advice.review import review

        view, version = self.view(), self._saved.version
        if version is None or version.game is not view.game:
            return review(view.game)
        version.review = version.review or SharedWork(review(view.game))
        return version.review.result()

    def record(self) -> str:
        """Returns the game's record. It shows everything, so only the seat that keeps the score may have it."""
        self.refresh()
        self.look("", "export")
        return self._saved.record()

    def carried(self) -> Carried:
        """Returns what a tracked game takes over from this one, secret money included."""
        # Light mode is loaded only for the games that need it.
        from companion.scorekeeper.carrying import carry

        self._check_keeps_score()
        return carry(self._saved.game)

    # Entering

    def _check_keeps_score(self) -> None:
        if self.seat.role != "table":
            raise Refusal("save.view-only" if self.seat.only_watches else "seat.refused")

    def _commit(self, history: History) -> None:
        self._saved.commit(history, self._saved.game)

    def _check_money(self, move: Move) -> None:
        """Refuses a move that is short of money, even if the table has let it stand for its turn or its price."""
        chores = apply(self._saved.game.position, move).chores if getattr(move, "anyway", False) else ()
        for excused in let_stand(chores):
            if excused.rule == "money.short":
                raise excused

    def submit(self, seen: Position, *moves: Move, may_be_short: bool = False, proxies: Sequence[Proxy] = ()) -> None:
        """Plays moves that were put together while `seen` was on the screen, as one step of undo."""
        if not all(map(self.seat.may_enter, moves)) or any(each.player != self.seat.player for each in proxies):
            self._check_keeps_score()
        for tries_left in reversed(range(TRIES)):
            if not all(is_still_due(move, seen, self.view().position) for move in moves[:1]):
                raise Refusal("save.stale")
            try:
                if not may_be_short:
                    self._check_money(moves[0])
                self._saved.play(*moves, by=self.seat.player, proxies=proxies)
                return
            except Refusal as refusal:
                # A move that is illegal on an outdated screen may be legal on the latest position.
                outdated = refusal.rule == "save.stale" or self.refresh()
                if not (outdated and tries_left):
                    raise hide_refusal(refusal, self._hidden()) from None

    def _is_own(self, at: int) -> bool:
        """Whether this seat may take the edit of that index back, or make it again."""
        if self.seat.role == "player":
            # The end shows everyone's money, so only the table can take it back.
            return self._saved.history.edits[at].by == self.seat.player and self._saved.game.position.phase != "over"
        return self.seat.role == "table"

    @property
    def can_undo(self) -> bool:
        return self._saved.can_undo and self._is_own(self._saved.history.cursor - 1)

    @property
    def can_redo(self) -> bool:
        return self._saved.can_redo and self._is_own(self._saved.history.cursor)

    def undo(self) -> None:
        if not self.can_undo:
            self._check_keeps_score()
        self._saved.undo()

    def redo(self) -> None:
        if not self.can_redo:
            self._check_keeps_score()
        self._saved.redo()

    def recover(self, unsaved: Unsaved) -> None:
        """Takes in the entries that this screen could not save before it was reloaded."""
        if self.seat.role != "table":
            unsaved = self._own_part(unsaved)
        self._saved.recover(unsaved)

    def _own_part(self, unsaved: Unsaved) -> Unsaved:
        """Returns as much as this seat could have done itself. The rest may be forged, since a page has kept it."""
        history, notation = self._saved.history, self._saved.notation
        if not all(map(self._is_own, range(unsaved.kept, history.cursor))):
            unsaved = replace(unsaved, base="")
        return unsaved.as_moves(history, self.seat.player, lambda line: self.seat.may_enter(notation.read(line)))

    def sketch_draft(self) -> SketchDraft | None:
        return SketchDraft.of(self.sketch, self.view().game) if self.sketch else self._sketch_draft

    def take_sketch_draft(self, draft: SketchDraft | None) -> None:
        self.sketch, self._sketch_draft = None, draft

    def open_sketch(self, census: Callable[[Position], Census]) -> Sketch:
        """Returns the catch-up that this seat has begun, or a new one.

        `census` lists the parts of this game's table.
        """
        if self.sketch is None:
            draft, game = self._sketch_draft, self.view().game
            position = game.until(draft.at).position if draft else game.position
            self.sketch, self._sketch_draft = Sketch(position, census(position), self._hidden()), None
            if draft:
                self.sketch.put_all(draft.changes(self._saved.notation))
        return self.sketch

    def preview(self, span: range, moves: Sequence[Move], cause: Cause) -> Revision:
        """Returns what `amend` would do, as this seat may know it."""
        self._check_keeps_score()
        hidden = self._hidden()
        try:
            whole = revise(self._saved.game, span, moves, cause)
        except Refusal as refusal:
            raise hide_refusal(refusal, hidden) from None
        return Revision(
            game=Redaction(hidden).of(whole.game),
            before=hide_money(whole.before, hidden),
            added=tuple(hide_entry(entry, hide_money(entry.before, hidden), hidden) for entry in whole.added),
            waiting=tuple(Waiting(self._discreet(each.line)) for each in whole.waiting),
            refusal=whole.refusal and hide_refusal(whole.refusal, hidden),
        )

    def amend(self, seen: View, span: range, moves: Sequence[Move], cause: Cause) -> None:
        self._check_keeps_score()
        if seen.game.moves != self.view().game.moves:
            raise Refusal("save.stale")
        result = revise(self._saved.game, span, moves, cause)
        self._saved.amend(result.game, (*result.waiting, *self._saved.waiting))

    def replay(self, dropped: int = 0) -> None:
        """Tries the waiting entries again, without the first few."""
        self._check_keeps_score()
        game, waiting, _ = replay(self._saved.game, self._saved.waiting[dropped:])
        self._saved.amend(game, waiting)

    # Options and the clock

    @property
    def needs_code(self) -> bool:
        return bool(self._saved.history.code)

    @property
    def changes(self) -> tuple[OptionChange, ...]:
        return self._saved.history.changes

    def check_code(self, code: str) -> None:
        if self.needs_code and hashed(code) != self._saved.history.code:
            raise Refusal("seat.code")

    def set_options(self, options: Options, code: str = "") -> None:
        self._check_keeps_score()
        self.check_code(code)
        history = self._saved.history
        if options != history.options:
            change = OptionChange(len(self._saved.game.entries), time.time(), history.options, options)
            self._commit(replace(history, options=options, changes=(*history.changes, change)))

    def clock(self) -> Clock:
        """Returns the clock as it reads now."""
        return self._saved.history.clock.stopped(self._saved.game.position, time.time())

    def pause(self, paused: bool) -> None:
        self._check_keeps_score()
        history = self._saved.history
        self._commit(replace(history, clock=replace(history.clock, paused=paused)))
