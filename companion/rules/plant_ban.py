"""The Middle East's plant market: no garbage or uranium plants until the Step 3 card, which first brings Step 2."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from companion.components.figures import Numbers
from companion.components.fuel import FuelKind
from companion.components.text import N_
from companion.engine.agenda import is_planned
from companion.engine.deck import STEP3
from companion.engine.facts import TO_THE_BOX, UNDER_THE_DECK, ChoreKind, ruling
from companion.engine.memo import COMING_STEP, Memo
from companion.engine.moves import Correction
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, on_offer, put_under_deck, replace_lowest, take, tidy_market
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.steps import retire_step3_card, step3_card_leaves
from companion.engine.table import Table, Task

LIFTED = Memo("lifted", N_("The ban on garbage and uranium plants has ended"), "flag", False)
ASIDE = Memo[tuple[int, ...]]("aside", N_("Banned plants that wait for the shuffle"), "plants", ())


class PlantBan(Rule, frozen=True):
    """Banned plants in `boxed` leave the game, and the others go under the deck."""

    fuels: tuple[Literal[FuelKind, "hybrid", "none"], ...] = ("garbage", "uranium")
    boxed: Numbers = ()
    stops_sale: bool = False
    """Whether the banned fuels are not sold in Step 1, not even for a hybrid."""

    title: ClassVar[str] = N_("Late garbage and uranium")
    wording: ClassVar[Mapping[str, str]] = {
        "card/steps/step2": N_("Step 2 comes when the Step 3 card is first drawn. {spaces2}"),
        "card/steps/step3": N_(
            "Step 3 comes when that card is drawn again. {spaces3} Every plant in the market is then on offer."
        ),
    }
    memos: ClassVar[tuple[Memo[Any], ...]] = (LIFTED, ASIDE)
    BANNED_OUT = ChoreKind("market", N_("Plant {plant} is banned: it goes in the box"), sends=TO_THE_BOX)
    BANNED_UNDER = ChoreKind("market", N_("Plant {plant} is banned: put it under the deck"), sends=UNDER_THE_DECK)
    BANNED_ASIDE = ChoreKind(
        "market",
        N_("Plant {plant} is banned: keep it aside for the shuffle"),
        sends=N_("Keep {plants} aside for the shuffle"),
    )
    KEPT_ASIDE = ruling(N_("plants that the ban takes out while the Step 3 card waits join the shuffle."))
    BAN_ENDS = ChoreKind(
        "steps",
        N_("The ban ends. Shuffle the deck with any plants kept aside, and put the Step 3 card under it"),
        "headline",
    )

    def game_opens(self, table: Table) -> None:
        table.then(tidy_market)

    def plant_must_leave(self, table: Table) -> bool:
        now = table.now
        if LIFTED.of(now) or is_planned("draw", table.agenda):
            return False
        plant = next((plant for plant in on_offer(now) if now.cards[plant].fuel in self.fuels), None)
        if plant is None:
            return False
        if plant in self.boxed:
            take(table, plant)
            table.tell(self.BANNED_OUT, plant=plant)
        elif STEP3 in now.market or STEP3 not in now.deck.cards():
            take(table, plant)
            ASIDE.set(table, tuple(sorted((*ASIDE.of(now), plant))))
            table.tell(self.BANNED_ASIDE, plant=plant)
            table.tell(self.KEPT_ASIDE)
        else:
            put_under_deck(table, plant, self.BANNED_UNDER)
        return True

    def token_prices(self, position: Position, buyer: str, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        return () if self.stops_sale and position.step == 1 and fuel in self.fuels else usual

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, cards_under=None, cities_start_step2=False)

    def step3_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        if LIFTED.of(position):
            return (step3_card_leaves,)
        return self._end_ban, self._fill, replace_lowest, replace_lowest, retire_step3_card

    def _end_ban(self, table: Table) -> None:
        take(table, STEP3)
        table.set(deck=table.now.deck.put_on_top(ASIDE.of(table.now)).shuffled().put_under(STEP3))
        LIFTED.set(table, True)
        ASIDE.set(table, ())
        COMING_STEP.set(table, 2)
        table.tell(self.BAN_ENDS)

    def _fill(self, table: Table) -> None:
        now = table.now
        if STEP3 in now.deck.cards() and len(now.market) < now.rules.figures.terms.market_sizes[1]:
            table.then(ask_draw, self._fill)

    def round_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*usual, *usual) if position.step == 2 else usual

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        if table.now.step != before.step:
            LIFTED.set(table, table.now.step > 1)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "Until Step 2, a garbage or uranium plant that comes on offer is taken out at once, and a card is drawn. "
            "Plants {plants} leave the game, and any other goes under the deck."
        )
        yield Passage(
            "market",
            text,
            facts={"plants": self.boxed},
            every_round=(1,),
            question=N_("When can garbage and uranium plants be bought?"),
            also="banned, ban, garbage plant in step 1, uranium plant in step 1, removed, comes up, uranium "
            "plant drops into the current market, garbage plant in the future market, garbage plant in "
            "the actual market, before step 2",
        )
        text = N_(
            "Cities do not start Step 2: the Step 3 card does, the first time that it is drawn. The ban ends, the deck is "
            "shuffled, and that card goes under it again. The market is filled, and the lowest plant is replaced twice."
        )
        yield Passage("steps", text, key="step2", also="step 3 card drawn for the first time", at_step=2)
        if self.stops_sale:
            text = N_("In Step 1 no garbage or uranium is sold, not even for a hybrid.")
            yield Passage(
                "fuel",
                text,
                "fuel.sold-out",
                special=False,
                question=N_("Can I buy garbage or uranium in Step 1?"),
                also="buy uranium before step 2, buy garbage before step 2",
            )
        yield Passage("summary", "", key="summary-steps")
        yield Passage("steps", "", key="step2-change")
        yield Passage("steps", "", key="step2-first")
        yield Passage("refill", "", key="step2-refill")
        text = N_("In Step 2 the highest plant goes under the deck twice each round, with a draw each time.")
        yield Passage(
            "market",
            text,
            every_round=(2,),
            question=N_("How many plants go under the deck in Step 2?"),
            also="two plants under the deck",
        )
