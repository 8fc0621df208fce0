"""The sheets that a light game's screen leads to: the incomes at a round's end, and the log."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import ClassVar

from companion.engine.facts import Refusal
from companion.light.rounds import pay_for, unpaid
from companion.light.tally import EndRound, Supply, tally
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Emblem, Heading, Illustrated, Item, Items, Note, Section, Stepper
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import counter
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Badge
from companion.ui.log_notes import log_notes
from companion.ui.shell import Screen
from companion.ui.table.chores import chore_blocks
from companion.ui.table.pen import Pen
from companion.words.language import t


class Incomes(Screen):
    """Asks for the incomes that are still unpaid as a round ends. Each starts at all the player's cities."""

    kind: ClassVar[PageKind] = "question"
    drafted: ClassVar[Kinds] = {"powered": dict[str, int]}

    def __init__(self, pen: Pen) -> None:
        super().__init__()
        self.pen, self.seen = pen, pen.keeper.view().position
        self.powered = {name: self.seen.players[name].city_count for name in unpaid(self.seen)}

    def load_draft(self, data: Data) -> None:
        if data["powered"].keys() == self.powered.keys():
            super().load_draft(data)

    def heading(self) -> str:
        return t("How many cities does each player power?")

    def _counter(self, name: str, count: int) -> Stepper:
        gets = Badge(t("gets {amount}", amount=pay_for(self.seen, name, count)))
        label, most = (pieces.pawn(self.seen.rules.setup, name), " ", gets), self.seen.players[name].city_count
        return counter(f"powered:{name}", label, count, (0, most), partial(self.powered.__setitem__, name), name=name)

    def body(self) -> Blocks:
        counters = [self._counter(name, count) for name, count in self.powered.items()]
        return [Section(t("Income"), counters, note=t("Cities powered"))]

    def _commit(self) -> None:
        if tally(self.pen.keeper.view().position).powered != tally(self.seen).powered:
            self.app.close(self)
            raise Refusal("save.stale")
        self.pen.submit(self.seen, *(Supply(name, count) for name, count in self.powered.items()), EndRound())
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        return [Key("confirm", t("Pay, and end the round"), self._commit, primary=True)]


class LightLog(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Log")

    def _rounds(self) -> list[Section]:
        sections = []
        for number, entries in groupby(self.keeper.view().game.entries, lambda entry: entry.before.round):
            parts = [part for entry in entries for part in chore_blocks(entry.position, entry.chores)]
            items = [
                part if isinstance(part, Item) else Item(part.text, "flag")
                for part in parts
                if isinstance(part, Item | Note)
            ]
            sections.append(Section(t("Round {round}", round=number), [Items(items)]))
        return sections

    def body(self) -> Blocks:
        notes = [Item(text, "info") for _, text in reversed(log_notes(self.keeper))]
        nothing = Section("", [Illustrated([Emblem("scroll-text")], [Heading(t("Nothing has been entered yet."))])])
        return [*(self._rounds()[::-1] or [nothing]), Section("", [Items(notes)]) if notes else None]
