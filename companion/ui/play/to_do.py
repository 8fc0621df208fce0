"""The list at the top of the desk: what hands must do now, and in the past tense what has just happened."""

from collections.abc import Callable, Iterator, Sequence

from companion.advice.to_do import skips_turns
from companion.engine.facts import Chore, Do
from companion.engine.journal import Entry
from companion.engine.moves import CatchUp
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.blocks import Block, Blocks, Fold, Item, Keys, Section
from companion.ui.kit.keys import Key
from companion.ui.table.chores import chore_blocks, to_do_section
from companion.ui.table.spots import Spots
from companion.words import chores, recap
from companion.words.language import t, tn

MOST_TAKEN_BACK = 3
"""Undone moves that are spelt out. A longer list would take the table's place."""


class ToDoList:
    def __init__(self, keeper: Scorekeeper) -> None:
        self.chores, self.view = keeper.chores, keeper.view()
        self.position = self.view.position

    def _worth_doing(self, entry: Entry) -> Sequence[Chore]:
        """Returns the entry's chores that are still to be shown.

        Once there is a winner, whom the band names, only the last payments and any outage still matter.
        """
        if not self.position.winners:
            return entry.chores
        return [job for job in entry.chores if job.kind.sign or job.kind.topic == "income"]

    def _first_jobs(self, taken_back: Sequence[Chore]) -> list[Chore]:
        return [*taken_back, *self.chores.opening()]

    def jobs(self) -> list[Chore]:
        first = self._first_jobs(self.chores.to_take_back())
        return [*first, *(job for entry in self.chores.to_do() for job in self._worth_doing(entry))]

    def recap(self) -> list[str]:
        """Gives what the latest tap has brought, besides chores."""
        recent, is_practice = self.chores.recent(), self.view.options.practice
        first = len(self.view.game.entries) - len(recent)
        moved = recap.done(recent[0]) if recent and (is_practice or self.chores.was_shown(first)) else ""
        return list(filter(None, [moved, recap.spoken(recent), *(recap.sales(recent) if is_practice else ())]))

    def _taking_back(self, is_shown: Callable[[Chore], bool]) -> Iterator[Block | Item]:
        taken_back = self.chores.to_take_back()
        if more := list(filter(is_shown, taken_back[:-MOST_TAKEN_BACK])):
            text = tn(
                "Take back {n} later move too. Tap “Why?” to see it.",
                "Take back {n} later moves too. Tap “Why?” to see them.",
                len(more),
            )
            yield Item(text, "undo-2")
        yield from chore_blocks(self.position, filter(is_shown, self._first_jobs(taken_back[-MOST_TAKEN_BACK:])))

    def _parts(
        self, entries: Sequence[Entry], spots: Spots, is_shown: Callable[[Chore], bool]
    ) -> Iterator[Block | Item]:
        for entry in entries:
            jobs = self._worth_doing(entry)
            if isinstance(entry.move, CatchUp) and skips_turns(entry.move) and not entry.move.reason:
                # The table shows its result, and the hands have nothing to do.
                if any(job.kind is Do.CORRECTED and is_shown(job) for job in jobs):
                    yield Item(t("Caught up. Tap “Why?” to see what has changed."), "check", is_past=True)
                jobs = [job for job in jobs if job.kind is not Do.CORRECTED]
            yield from chore_blocks(entry.position, filter(is_shown, jobs), spots)

    def _section(
        self, spots: Spots, is_shown: Callable[[Chore], bool], past: Sequence[Item], why: Key | None
    ) -> Section | None:
        entries, first = self.chores.to_do(), list(self._taking_back(is_shown))
        # What is to be taken back comes before all else.
        fresh = 0 if first else max(0, len(entries) - len(self.chores.recent()))
        earlier, latest = (self._parts(each, spots, is_shown) for each in (entries[:fresh], entries[fresh:]))
        return to_do_section([*first, *latest, *past], why, earlier)

    def _past(self) -> list[Item]:
        lines = [*self.recap(), *chores.done(self.position, self.chores.past_payday())]
        return [Item(line, "check", is_past=True) for line in lines]

    def whole(self, spots: Spots, why: Key | None) -> Blocks:
        return [self._section(spots, lambda job: True, self._past(), why)]

    def of_player(self, name: str, spots: Spots, why: Key | None) -> Blocks:
        """Gives a player's own chores, the big moments and the latest bids. The banker's list is folded away."""

        def is_own(job: Chore) -> bool:
            return job.facts.get("player") == name or job.kind.style == "headline"

        bids = recap.spoken(self.chores.recent()) if self.position.bidding else ""
        said = [Item(bids, "check", is_past=True)] if bids else []
        past = [item for item in self._past() if item not in said]
        others = self._section(spots, lambda job: not is_own(job), past, why)
        keys = Keys([others.key], "quiet") if others and others.key else None
        folded = Fold("banker", t("At the table"), [*others.blocks, keys]) if others else None
        return [self._section(Spots(), is_own, said, None), folded]
