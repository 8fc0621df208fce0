"""Plants that wait beside the board until Step 2, as on Spain and Portugal."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.faults import Fault
from companion.components.figures import Figures, Numbers
from companion.components.text import N_
from companion.engine.catching_up import part
from companion.engine.deck import STEP3, Deck
from companion.engine.deduction import in_sight, unseen_deck
from companion.engine.facts import ChoreKind, one_source, ruling
from companion.engine.moves import Correction, SetDeckSize
from companion.engine.passage import Passage, setup_step
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.engine.table import Table, Task


class HeldBack(Rule, frozen=True):
    plants: Numbers

    title: ClassVar[str] = N_("Wind plants from Step 2")
    ON_TOP = ChoreKind("steps", N_("Put plants {plants} on top of the deck, to be drawn in that order"))
    BEFORE_DRAW = one_source(N_("these plants go on the deck before Step 2's draw."))
    AFTER_SHUFFLE = ruling(N_("these plants go on top of the newly shuffled deck."))

    def faults(self, figures: Figures) -> Iterable[Fault]:
        return (Fault("rules.held-back", "plant", str(plant)) for plant in self.plants if plant not in figures.plants)

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        return usual.difference(self.plants)

    def step2_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        return self._put_on_top, *usual

    def _put_on_top(self, table: Table) -> None:
        now = table.now
        waiting = [plant for plant in self.plants if plant not in in_sight(now)]
        table.set(deck=now.deck.put_on_top(waiting))
        table.tell(self.ON_TOP, plants=waiting)
        table.tell(self.AFTER_SHUFFLE if STEP3 in now.market else self.BEFORE_DRAW)

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        """Lets the deck hold these plants once Step 1 is over. It keeps its count only if that has just been given."""
        now = table.now
        if not (before.step == 1 and now.step > 1 and now.deck.counted):
            return
        if part(move, SetDeckSize):
            table.set(deck=unseen_deck(before, now, now.deck.size()))
        else:
            table.set(deck=Deck.uncounted((now.deck.cards() | set(self.plants)) - in_sight(now)))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield setup_step(
            N_("Which plants are set aside?"),
            N_("Set plants {plants} aside until Step 2."),
            {"plants": self.plants},
            also="held back at setup, removed, taken out",
        )
        text = N_("When Step 2 starts, plants {plants} go on top of the deck, before that Step's draw.")
        yield Passage(
            "steps",
            text,
            "deck.card",
            {"plants": self.plants},
            mark="one-source",
            at_step=2,
            question=N_("When do the plants that were set aside come in?"),
            also="three wind plants, where are the wind plants, ecological, held back, missing, 18, 22, 27",
        )
