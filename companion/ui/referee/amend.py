"""Amending an earlier entry, with a look at what changes before it is committed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.census import unknown_parts
from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import Correction, Get, Move, Pay, PlayerMove, SetCities, SetMoney
from companion.engine.position import Position
from companion.record.writing import write_entry
from companion.scorekeeper.amending import Cause, Revision, as_one_entry, auction_around, debts
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.blocks import Block, Blocks, Heading, Item, Items, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad
from companion.ui.presenters.choice import presenter_for
from companion.ui.referee.entries import entry_words
from companion.ui.referee.trial import MoveEntry
from companion.ui.referee.waiting import line_in_words
from companion.ui.shell import Screen
from companion.ui.table.pen import remembering
from companion.words import chores, nouns, verdicts
from companion.words import moves as wording
from companion.words.language import t, tn


def span_of(game: Game, at: int) -> range:
    """Gives the entries that are amended with this one. An auction is amended as a whole."""
    return auction_around(game, at) or range(at, at + 1)


def amend_entry(keeper: Scorekeeper, at: int) -> Screen:
    game = keeper.view().game
    move = game.entries[at].move
    return AmountPad(keeper, at, move) if isinstance(move, Pay | Get) else Amend(keeper, span_of(game, at))


class AmountPad(Screen, NumberPad):
    def __init__(self, keeper: Scorekeeper, at: int, move: Pay | Get) -> None:
        def preview(amount: int) -> None:
            self.app.open(Preview(keeper, range(at, at + 1), [replace(move, amount=amount)]))

        super().__init__(f"{t('Amend')}: {chores.entry(keeper.view().game.entries[at])}", preview)


class Amend(MoveEntry):
    """With an empty `span`, an entry is inserted."""

    by_result_only = True

    def __init__(self, keeper: Scorekeeper, span: range) -> None:
        super().__init__(keeper, span.start)
        self.span = span

    def opened(self) -> None:
        if self.span:
            move = as_one_entry(self.keeper.view().game, self.span)
            self.early = move.player if isinstance(move, PlayerMove) else ""
            self.text = "" if isinstance(move, Correction) else write_entry(move)
            self.follow_game()
            self.desk.recall(move)

    def heading(self) -> str:
        return t("Amend") if self.span else t("Insert")

    def news(self) -> Blocks:
        entries = self.keeper.view().game.entries[self.span.start : self.span.stop]
        return [Note(entry_words(entry), "accent", title=t("In place of")) for entry in entries[-1:]]

    def submit(self, *moves: Move) -> None:
        if len(self.keeper.view().game.entries) < self.span.stop:
            raise Refusal("save.stale")
        self.app.open(Preview(self.keeper, self.span, moves))


CAUSES: dict[Cause, str] = {
    "typo": N_("The entry was mistyped. The table had it right, and nobody owes."),
    "followed": N_("The entry was mistyped, and the table then paid the app's wrong prices. Those are settled now."),
    "payment": N_("The payment was wrong. What was paid stands, and the difference is settled now."),
}


class Preview(Screen):
    drafted: ClassVar[Kinds] = {"cause": Cause | None}

    def __init__(self, keeper: Scorekeeper, span: range, moves: Sequence[Move]) -> None:
        """Works out what the amendment would do. Raises `Refusal` if the moves are illegal there, whatever was paid."""
        super().__init__()
        self.keeper, self.span, self.moves = keeper, span, moves
        self.cause: Cause | None = None
        self._work_out()

    def _work_out(self) -> None:
        """Finds the revision for each cause that makes a difference to the money."""
        self.seen, self.revisions, refusals = self.keeper.view(), dict[Cause, Revision](), []
        for cause in CAUSES:
            try:
                revision = self.keeper.preview(self.span, self.moves, cause)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if all(revision.owed != other.owed for other in self.revisions.values()):
                self.revisions[cause] = revision
        if not self.revisions:
            raise refusals[0]
        if list(self.revisions) == ["typo"]:
            self.cause = "typo"

    def heading(self) -> str:
        return t("What changes")

    def _change(self) -> Heading:
        old = [chores.entry(entry) for entry in self.seen.game.entries[self.span.start : self.span.stop][-1:]]
        new = " · ".join(chores.entry(entry) for entry in next(iter(self.revisions.values())).added)
        if not new:
            return Heading(old, label=t("Remove"))
        if not old:
            return Heading(new, label=t("Insert"))
        return Heading(new, f"{t('In place of')}: {old[0]}", t("Amend"))

    def body(self) -> Blocks:
        if self.keeper.view().hidden != self.seen.hidden:
            self._work_out()
        causes = choices(
            "cause", {cause: t(CAUSES[cause]) for cause in self.revisions}, self.cause, self.setter("cause")
        )
        return [
            Section("", [self._change()]),
            None if list(self.revisions) == ["typo"] else Section(t("Which was it?"), [Keys(causes, "list")]),
            Section(t("What follows"), list(_outcome(self.revisions[self.cause])))
            if self.cause in self.revisions
            else None,
        ]

    def _commit(self, cause: Cause) -> None:
        with remembering(self.app, self.keeper):
            self.keeper.amend(self.seen, self.span, self.moves, cause)
        self.app.back_to_game()

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Amend"), partial(self._commit, self.cause) if self.cause else None, primary=True)]


def _outcome(revision: Revision) -> Iterator[Block]:
    position = revision.game.position
    owed = [Note(chores.chore(position, job), "news") for job in debts(revision.owed)]
    yield from owed
    if revision.refusal:
        stopped = t("The replay stops at “{entry}”", entry=line_in_words(position, revision.waiting[0].line))
        waiting = tn("{n} entry waits under Referee.", "{n} entries wait under Referee.", len(revision.waiting))
        yield Note(f"{verdicts.headline(revision.refusal)} {waiting}", "bad", title=stopped)
    if (winners := revision.before.winners) and position.winners and winners != position.winners:
        text = t(
            "The winner changes from {old} to {new}.", old=nouns.listed(winners), new=nouns.listed(position.winners)
        )
        yield Note(text, "news")
    if differences := _differences(revision.before, position):
        yield Items([Item(line) for line in differences])
    elif not owed:
        yield Paragraph(t("Nothing on the table changes."), "lead")


def _differences(before: Position, after: Position) -> list[str]:
    old, unknown = presenter_for(before).census(), unknown_parts(before) | unknown_parts(after)
    return [
        _difference(before, old[id], after, change)
        for id, change in presenter_for(after).census().items()
        if id in old and change != old[id] and id not in unknown
    ]


def _difference(before: Position, old: Correction, after: Position, new: Correction) -> str:
    if isinstance(old, SetCities) and isinstance(new, SetCities):
        gone, added = set(old.cities) - set(new.cities), set(new.cities) - set(old.cities)
        return f"{new.player}: {nouns.listed([*(f'−{city}' for city in sorted(gone)), *(f'+{city}' for city in sorted(added))])}"
    if isinstance(old, SetMoney) and isinstance(new, SetMoney):
        return f"{wording.correction(before, old)} → {new.money}"
    return f"{wording.correction(before, old)} → {wording.correction(after, new)}"
