"""Manhattan's plant market: no Steps, and a deck that is gone through three ways."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.deduction import in_sight
from companion.engine.facts import ChoreKind
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, on_offer, remove_lowest, replace_highest, take
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table, Task

RUN_OUT = Memo("runouts", N_("Times that the deck has run out"), "number", 0, most=2)
PILE = Memo[tuple[int, ...]]("pile", N_("The pile of plants set aside"), "plants", ())


class ThreePasses(Rule, frozen=True):
    title: ClassVar[str] = N_("No Steps")
    excludes: ClassVar[tuple[str, ...]] = ("plant-ban", "held-back", "green-stays", "quick-market")
    memos: ClassVar[tuple[Memo[Any], ...]] = (RUN_OUT, PILE)
    TO_PILE = ChoreKind(
        "market",
        N_("Put plant {plant} on the pile beside the deck"),
        sends=N_("Put {plants} on the pile beside the deck"),
    )
    NEW_DECK = ChoreKind("market", N_("The deck has run out: shuffle the pile into a new deck"), "headline")
    LAST_PASS = ChoreKind("market", N_("The deck has run out again: every plant is now on offer"), "headline")

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, cards_under=None, has_steps=False)

    def on_offer(self, position: Position, usual: tuple[int, ...]) -> tuple[int, ...]:
        return position.plants_in_market if RUN_OUT.of(position) == 2 else usual

    def deck_runs_out(self, table: Table) -> None:
        if RUN_OUT.of(table.now) == 0:
            table.set(deck=Deck.of(pile(set(PILE.of(table.now)) - in_sight(table.now))))
            RUN_OUT.set(table, 1)
            PILE.set(table, ())
            table.tell(self.NEW_DECK)
        if RUN_OUT.of(table.now) == 1 and not table.now.deck.piles:
            RUN_OUT.set(table, 2)
            table.tell(self.LAST_PASS)

    def round_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        if RUN_OUT.of(position) == 0:
            return self._two_to_pile, ask_draw, ask_draw, self._check_deck
        if RUN_OUT.of(position) == 1:
            return replace_highest, self._check_deck
        return (remove_lowest,)

    def _two_to_pile(self, table: Table) -> None:
        for plant in reversed(table.now.plants_in_market[-2:]):
            take(table, plant)
            PILE.set(table, tuple(sorted((*PILE.of(table.now), plant))))
            table.tell(self.TO_PILE, plant=plant)

    def _check_deck(self, table: Table) -> None:
        if not table.now.deck.piles:
            self.deck_runs_out(table)

    def game_opens(self, table: Table) -> None:
        if not table.now.deck.counted:
            table.set(deck=Deck.uncounted(table.now.deck.cards() - {STEP3}))

    def report(self, position: Position, state: dict[str, Any]) -> None:
        state["on_offer"] = list(on_offer(position))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "The first time that the deck runs out, in whatever phase, shuffle the pile into a new deck and "
            "draw any card that is due. After the second time nothing is drawn, and every plant is on offer."
        )
        yield Passage("market", text, key="empty-deck", special=False, also="during the auction, second time")
        text = N_(
            "It is Step 1 throughout. The deck runs out when a card is due and there is none, or when the draws at a round's end take its last card."
        )
        yield Passage(
            "steps",
            text,
            question=N_("Are there Steps on this board?"),
            also="step 2 start, step 3 start, no steps, step 3 card",
        )
        text = N_(
            "Each round ends with the two highest plants going on a pile, and two draws. When the deck runs out, "
            "shuffle that pile into a new deck. Then the highest plant goes under it, and one is drawn. "
            "When it runs out again, every plant is on offer, nothing is drawn, and the lowest leaves each round."
        )
        yield Passage("market", text, key="round-change", every_round=(1,), also="pile, two highest plants")
