"""The calculator's printed tables, and the steps of setup."""

from collections.abc import Iterable

from companion.advice.practice import sample_setup, without_gaps
from companion.components.figures import Figures
from companion.components.text import N_
from companion.engine.setup import COLOURS
from companion.rules.assemble import start
from companion.ui.kit.blocks import Fold, Item, Items, Keys, Section
from companion.ui.kit.page import Workspace
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.tab import Tab
from companion.ui.table.printed import printed_tables
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import language_in_use, t, tn


def _whole(figures: Figures) -> object:
    return figures


class BankersTables(Tab):
    title, icon, hotkey = N_("Banker"), "clipboard-list", "t"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, _whole)
        yield facts.players(self.pocket)
        yield facts.step(self.pocket)

    def _checklist(self, count: int) -> list[str]:
        slate, names = self.slate, tuple(map(nouns.noun, COLOURS[:count]))
        figures = without_gaps(self.pocket.board.figures)
        setup = sample_setup(slate.board, names, slate.edition or "classic", figures=figures, deck=slate.deck)
        return checklist(start(setup).position, chosen=False)

    def workspace(self) -> Workspace:
        pocket, count, step = self.pocket, self.slate.players or 0, self.slate.step or 0
        basis = pocket.board, count, language_in_use()
        lines = pocket.kept("checklist", basis, lambda: self._checklist(count))
        setup = Fold("checklist", t("Set the table up"), [Items([Item(line) for line in lines], is_numbered=True)])
        return Workspace(
            printed_tables(pocket.board.opening(self.slate, count).rules, step, Section("", [setup])),
            self.band(tn("The tables for {n} player", "The tables for {n} players", count)),
            [Keys(facts.step(pocket).keys, "row"), Keys(facts.players(pocket).keys, "row", t("Players"))],
            turn="tables",
        )
