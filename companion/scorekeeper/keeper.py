"""The scorekeeper: one seat's only way to a saved game."""

import hashlib
import time
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from companion.advice.autoplay import bot_choice
from companion.advice.bots.easy import Choice
from companion.advice.census import census, unknown_parts
from companion.engine.facts import Chore, Refusal
from companion.engine.journal import Entry
from companion.engine.moves import Bid, Build, Buy, Correction, Move, Offer, Pass
from companion.engine.position import Position
from companion.engine.secrecy import HIDDEN, hide_money, hide_move, hide_refusal
from companion.record.entries import play_lines
from companion.record.options import Options
from companion.record.writing import write_entry
from companion.saves.clock import Clock
from companion.saves.history import OptionChange, Waiting
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.amending import Revision, debts, replay, revise
from companion.scorekeeper.questions import is_still_due
from companion.scorekeeper.seats import Seat
from companion.scorekeeper.view import Redaction, View

TRIES = 5
"""How often a move is judged anew while other screens keep writing first."""


def hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


class Scorekeeper:
    def __init__(self, saved: SavedGame, seat: Seat) -> None:
        self._saved, self.seat = saved, seat
        self._redactions: dict[frozenset[str], Redaction] = {}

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
    def failure(self) -> str:
        """Why the latest change could not be stored, if it could not."""
        return self._saved.failure

    @property
    def is_safe(self) -> bool:
        return not self.failure and self._saved.store.storage.is_safe()

    def refresh(self) -> bool:
        """Catches up with the other screens. True if there was anything to catch up with."""
        return self._saved.refresh()

    def _hidden(self, peeking: str = "") -> frozenset[str]:
        return self.seat.hidden(self._saved.game.position, self._saved.options, peeking)

    def view(self, peeking: str = "") -> View:
        hidden = self._hidden(peeking)
        game = self._redactions.setdefault(hidden, Redaction(hidden)).of(self._saved.game)
        return View(game, self._saved.options, hidden, keeps_score=self.seat.role == "table")

    def recent(self) -> tuple[Entry, ...]:
        """The entries whose chores are still up."""
        entries = self.view().game.entries
        return entries[len(entries) - len(self._saved.recent) :]

    def debts(self) -> list[Chore]:
        """What an amendment has left to be paid."""
        return debts(self._saved.history.latest.owed)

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
        """What stops the first waiting entry now."""
        _, refusal = play_lines(self._saved.game, [each.line for each in self._saved.waiting[:1]])
        return refusal and hide_refusal(refusal, self._hidden())

    def reasons(self) -> list[tuple[str, Choice]]:
        """Why the computer players made their latest moves. Their reasons can give their money away."""
        options, found = self._saved.options, []
        for entry in () if self._hidden() else self._saved.recent:
            choice = bot_choice(entry.before, options.bots, secret=options.secret)
            if choice and choice.move == entry.move and isinstance(entry.move, Offer | Bid | Pass | Buy | Build):
                found.append((entry.move.player, choice))
        return found

    def hint(self) -> Choice | None:
        """What the good computer player would do for whoever is due. Asking is a look at that player's money."""
        self._check_keeps_score()
        position = self._saved.game.position
        return bot_choice(position, dict.fromkeys(position.order, "good"), secret=self._saved.options.secret)

    def record(self) -> str:
        """The whole game, so only for the seat that keeps the score."""
        self._check_keeps_score()
        return self._saved.record()

    def carried(self) -> tuple[Correction, ...]:
        """What a tracked game takes over from this one, secret money included."""
        self._check_keeps_score()
        position = self._saved.game.position
        wanted = {"round", "step", "order", *(f"money:{name}" for name in position.order)} - unknown_parts(position)
        return tuple(change for id, change in census(position).items() if id in wanted)

    # Entering

    def _check_keeps_score(self) -> None:
        if self.seat.role != "table":
            raise Refusal("save.view-only" if self.seat.role == "watcher" else "seat.refused")

    def submit(self, seen: Position, *moves: Move) -> None:
        """Plays moves that were put together while `seen` was on the screen, as one step of undo."""
        if not all(map(self.seat.may_enter, moves)):
            self._check_keeps_score()
        for tries_left in reversed(range(TRIES)):
            if not all(is_still_due(move, seen, self.view().position) for move in moves[:1]):
                raise Refusal("save.stale")
            try:
                return self._saved.play(*moves)
            except Refusal as refusal:
                # A move that is illegal on an outdated screen may be legal on the latest position.
                outdated = refusal.rule == "save.stale" or self.refresh()
                if not (outdated and tries_left):
                    raise hide_refusal(refusal, self._hidden()) from None
        return None

    @property
    def can_undo(self) -> bool:
        return self._saved.can_undo

    @property
    def can_redo(self) -> bool:
        return self._saved.can_redo

    def undo(self) -> None:
        self._check_keeps_score()
        self._saved.undo()

    def redo(self) -> None:
        self._check_keeps_score()
        self._saved.redo()

    def preview(self, span: range, moves: Sequence[Move]) -> Revision:
        """What `amend` would do, as this seat may know it."""
        self._check_keeps_score()
        hidden = self._hidden()
        try:
            whole = revise(self._saved.game, span, moves)
        except Refusal as refusal:
            raise hide_refusal(refusal, hidden) from None
        return replace(
            whole,
            game=Redaction(hidden).of(whole.game),
            before=hide_money(whole.before, hidden),
            removed=tuple(hide_move(move, hidden) for move in whole.removed),
            waiting=tuple(Waiting(self._discreet(each.line)) for each in whole.waiting),
            refusal=whole.refusal and hide_refusal(whole.refusal, hidden),
        )

    def amend(self, seen: View, span: range, moves: Sequence[Move]) -> None:
        self._check_keeps_score()
        if seen.game.moves != self.view().game.moves:
            raise Refusal("save.stale")
        saved = self._saved
        result, owed = revise(saved.game, span, moves), Counter(saved.history.latest.owed if saved.waiting else {})
        owed.update(result.owed)
        saved.amend(result.game, (*result.waiting, *saved.waiting), {name: n for name, n in owed.items() if n})

    def replay(self, dropped: int = 0) -> None:
        """Tries the waiting entries again, without the first few."""
        self._check_keeps_score()
        saved = self._saved
        saved.amend(*replay(saved.game, saved.waiting[dropped:], saved.history.latest.owed))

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
            self._saved.commit(replace(history, options=options, changes=(*history.changes, change)))

    def clock(self) -> Clock:
        """As it reads now."""
        return self._saved.history.clock.stopped(self._saved.game.position, time.time())

    def pause(self, paused: bool) -> None:
        self._check_keeps_score()
        history = self._saved.history
        self._saved.commit(replace(history, clock=replace(history.clock, paused=paused)))
