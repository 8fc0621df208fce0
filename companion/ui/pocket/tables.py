"""The calculator's printed tables, and the steps of setup."""

from collections.abc import Iterable

from companion.advice.pocket.laying import step_of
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
from companion.words import nouns, reference
from companion.words.checklist import checklist
from companion.words.language import language_in_use, t, tn


def _whole(figures: Figures) -> object:
    return figures


class BankersTables(Tab):
    title, icon, hotkey = N_("Banker"), "clipboard-list", "t"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, _whole)
        yield facts.players(self.pocket)
        yield from facts.steps(self.pocket)

    def _checklist(self, count: int) -> list[str]:
        slate, names = self.slate, tuple(map(nouns.noun, COLOURS[:count]))
        figures = without_gaps(self.pocket.board.figures)
        setup = sample_setup(slate.board, names, slate.edition or "classic", figures=figures, deck=slate.deck)
        return checklist(start(setup).position, chosen=False)

    def workspace(self) -> Workspace:
        pocket, count = self.pocket, self.slate.players or 0
        rules = pocket.board.opening(self.slate, count).rules
        step = step_of(rules, self.slate)
        lines = pocket.kept("checklist", (pocket.board, count, language_in_use()), lambda: self._checklist(count))
        setup = Fold("checklist", t("Set the table up"), [Items([Item(line) for line in lines], is_numbered=True)])
        duties = reference.paragraphs(rules, (each for each in reference.passages(rules) if step in each.every_round))
        each_round = Section(t("Every round"), [Items([Item(line) for line in duties])])
        return Workspace(
            [*printed_tables(rules, step), each_round, Section("", [setup])],
            self.band(tn("The tables for {n} player", "The tables for {n} players", count)),
            [
                *(Keys(fact.keys, "row") for fact in facts.steps(pocket)),
                Keys(facts.players(pocket).keys, "row", t("Players")),
            ],
            confirmation=[facts.step2_note(pocket)],
            turn="tables",
        )
