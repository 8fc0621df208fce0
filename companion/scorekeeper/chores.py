"""What the people at a saved game have to do now, as one seat may know it. A practice game has no hands, and no chores."""

from collections.abc import Callable
from itertools import chain

from msgspec.structs import replace

from companion.advice.guests import for_hands, own_chores, waits_for_a_tap
from companion.advice.to_do import asked_by, completes, past_payday, taking_back
from companion.engine.facts import Chore
from companion.engine.journal import Entry, Game
from companion.saves.history import History
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.amending import debts
from companion.scorekeeper.view import View


class ChoreList:
    def __init__(self, saved: SavedGame, view: Callable[[], View]) -> None:
        self._saved, self._view = saved, view
        self._listed: tuple[History, Game, list[Entry]] | None = None

    @property
    def _has_hands(self) -> bool:
        return not self._saved.options.practice

    def recent(self) -> tuple[Entry, ...]:
        """Returns the last move, and those that followed by themselves."""
        entries = self._view().game.entries
        return entries[len(entries) - len(self._saved.recent) :]

    def was_shown(self, at: int) -> bool:
        """Whether the entry at this index is a computer's move that hands have made before it was entered."""
        saved = self._saved
        return waits_for_a_tap(saved.game.entries[at], saved.options.bots) and saved.history.was_tapped(at)

    def _asked(self, at: int, entry: Entry) -> tuple[Chore, ...]:
        jobs = asked_by(entry)
        if not self._has_hands:
            return tuple(job for job in jobs if job.kind.style)
        return for_hands(jobs[len(own_chores(entry)) if self.was_shown(at) else 0 :], self._saved.options.bots)

    def to_do(self) -> list[Entry]:
        """Returns the entries whose chores are to do now, each with those chores."""
        history, game = self._saved.history, self._view().game
        if not (self._listed and self._listed[0] is history and self._listed[1] is game):
            first = self._saved.to_do_from
            entries = enumerate(game.entries[first:], first)
            self._listed = history, game, [replace(entry, chores=self._asked(at, entry)) for at, entry in entries]
        return self._listed[2]

    def just_asked(self) -> list[Chore]:
        """Returns the chores that the latest tap has brought. Only these may be prompted for."""
        entries, count = self.to_do(), 0 if self._saved.history.undos else len(self._saved.recent)
        return [job for entry in entries[max(0, len(entries) - count) :] for job in entry.chores]

    def opening(self) -> list[Chore]:
        """Returns the chores of the setup, until the first move."""
        game = self._view().game
        entries = chain(game.entries, *self._saved.undone())
        is_first = not self._saved.history.past and all(completes(entry.move) for entry in entries)
        return list(game.opening.chores) if is_first and self._has_hands else []

    def to_take_back(self) -> list[Chore]:
        """Returns what the table must reverse after an undo."""
        undone = reversed(self._saved.undone()) if self._has_hands else ()
        return [job for entries in undone for job in taking_back(entries, self._saved.options.bots)]

    def past_payday(self) -> list[Chore]:
        """Returns the payouts and refills that are past. With no hands, they are so at once."""
        entries = self._view().game.entries
        if not self._has_hands:
            return past_payday(entries, len(entries))
        return list(for_hands(past_payday(entries, self._saved.to_do_from), self._saved.options.bots))

    def debts(self) -> list[Chore]:
        """Returns what players and the bank owe each other, until it is ticked off."""
        position = self._saved.game.position
        return debts({name: position.players[name].owes for name in position.order})
