"""China's plant market: a deck that is mostly sorted, and a market that is filled once a round."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from companion.components.figures import ByCount, Numbers, Size, SizeByCount
from companion.components.fuel import Figure
from companion.components.text import N_, sentence
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Do, Refusal, ruling
from companion.engine.hooks.setting_up import MarketDraw, Opening
from companion.engine.memo import COMING_STEP, Memo
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, remove_lowest
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table, Task
from companion.rules.deck_steps import deck_step, market_step, plants_out_step

TO_DRAW = Memo("draws", N_("Cards that must still be drawn this round"), "number", 0, most=9, each_round=True)


class PlannedDeck(Rule, frozen=True):
    """Lists of five are for 2, 3, 4, 5 and 6 players."""

    removed: tuple[Numbers, Numbers, Numbers, Numbers, Numbers]
    sorted_up_to: Figure
    with_step3_up_to: Figure
    market: SizeByCount
    least_drawn: ByCount
    step3_market: Size
    built_for: Annotated[int, Meta(ge=2, le=6)] | None = None
    """The count of players for which the deck and the opening market are built, if not for those at the table."""

    title: ClassVar[str] = N_("Planned plant market")
    wording: ClassVar[Mapping[str, str]] = {
        "coach/draw": N_(
            "Here the deck is mostly in rising order, so you can plan for the plants to come. Every plant in "
            "the market is on offer."
        ),
    }
    excludes: ClassVar[tuple[str, ...]] = (
        "shuffled-deck",
        "own-deck",
        "three-passes",
        "plant-ban",
        "green-stays",
        "quick-market",
    )
    memos: ClassVar[tuple[Memo[Any], ...]] = (TO_DRAW,)
    announces_draws: ClassVar[bool] = True
    NEXT_ROUND = ruling(N_("Step 3 starts with the next round, and the market changes no further in this one."))

    def _count(self, setup: Setup) -> int:
        return self.built_for or len(setup.players)

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        return usual.difference(self.removed[self._count(setup) - 2])

    def opening_choice(self, plants: frozenset[int], usual: MarketDraw) -> MarketDraw:
        return MarketDraw()

    def _opening_market(self, rules: Ruleset) -> tuple[int, ...]:
        return tuple(sorted(rules.deck_plants)[: self._count(rules.setup)])

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        market = self._opening_market(rules)
        rest = sorted(rules.deck_plants.difference(market))
        if rules.setup.market and tuple(sorted(rules.setup.market)) != market:
            raise Refusal("setup.market", "fixed")
        in_order = [pile([plant]) for plant in rest if plant <= self.sorted_up_to]
        middle = [plant for plant in rest if self.sorted_up_to < plant <= self.with_step3_up_to]
        bottom = [plant for plant in rest if plant > max(self.with_step3_up_to, self.sorted_up_to)]
        return Opening(market, Deck.of(*in_order, pile([*middle, STEP3]), pile(bottom)))

    def on_offer(self, position: Position, usual: tuple[int, ...]) -> tuple[int, ...]:
        return position.plants_in_market

    def market_size(self, position: Position, usual: int | None) -> int | None:
        return self.step3_market if position.step == 3 else None

    def card_drawn(self, table: Table, card: int) -> bool:
        if card != STEP3 or not table.rules.terms.has_steps:
            return False
        COMING_STEP.set(table, 3)
        TO_DRAW.set(table, 0)
        table.tell(Do.STEP3_LEAVES)
        table.tell(self.NEXT_ROUND)
        remove_lowest(table)
        table.then(self._stock_for_step3)
        return True

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        """Returns the terms with Step 2 starting late, so that a Step 3 card drawn for it counts as phase 5's."""
        return replace(usual, cards_under=0, step2_phase="bureaucracy")

    def phase_opens(self, table: Table) -> None:
        if table.now.phase == "bureaucracy":
            table.then(self._begin_restock)

    def round_change(self, position: Position, usual: tuple[Task, ...]) -> tuple[Task, ...]:
        return usual if position.step == 3 else ()

    def _fill(self, table: Table, size: int) -> bool:
        """Asks for one more card, or cuts the market to size. Returns True while drawing goes on."""
        now = table.now
        if (TO_DRAW.of(now) or len(now.market) < size) and now.deck.piles and "market" not in now.unknown:
            TO_DRAW.set(table, max(0, TO_DRAW.of(now) - 1))
            ask_draw(table)
            return True
        while len(table.now.plants_in_market) > size:
            remove_lowest(table)
        return False

    def _begin_restock(self, table: Table) -> None:
        if table.now.step < 3 and not COMING_STEP.of(table.now):
            TO_DRAW.set(table, self.least_drawn[table.rules.column])
            self._restock(table)

    def _restock(self, table: Table) -> None:
        if not COMING_STEP.of(table.now) and self._fill(table, self.market[table.rules.column]):
            table.then(self._restock)

    def _stock_for_step3(self, table: Table) -> None:
        if self._fill(table, self.step3_market):
            table.then(self._stock_for_step3)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if out := sorted(self.removed[self._count(rules.setup) - 2]):
            yield plants_out_step(out)
        yield market_step(self._opening_market(rules))
        text = N_(
            "Stack the deck, from the top: plants up to {low} in rising order; those from {above} to {high} shuffled with "
            "the Step 3 card; the rest shuffled."
        )
        yield deck_step(sentence(text, low=self.sorted_up_to, above=self.sorted_up_to + 1, high=self.with_step3_up_to))
        text = N_("The opening market has one plant for each player, the lowest ones.")
        if self.built_for:
            text = N_("The deck is built as for {count} players, so the opening market has that many plants.")
        yield Passage("setup", text, "setup.market", {"count": self._count(rules.setup)}, key="opening")
        text = N_(
            "The deck is planned: plants up to {sorted_up_to} come in rising order, then those up to {with_step3} "
            "shuffled with the Step 3 card, then the rest shuffled. Every plant in the market is on offer."
        )
        facts = {"sorted_up_to": self.sorted_up_to, "with_step3": self.with_step3_up_to}
        yield Passage(
            "market",
            text,
            "deck.card auction.not-on-offer",
            facts,
            key="market",
            question=N_("In what order do the plants come?"),
            also="deck order, what order is the deck in, sorted, shuffled, planned economy, ascending, "
            "stacked, plant 13 on top of the deck",
        )
        yield Passage(
            "market",
            N_("After round 1 the market has {size} plants, all on offer, until Step 3."),
            facts={"size": self.market[rules.column]},
            question=N_("How large is the market?"),
            also="how many plants are on offer, how many plants are in the market, market size, how many plants are "
            "face up, future market",
            special=False,
        )
        text = N_(
            "Before Step 3 nothing is drawn after a sale. Bureaucracy opens by drawing at least {least_drawn}, "
            "and on until the market has {market_size}; any more leave from the bottom."
        )
        facts = {"least_drawn": self.least_drawn[rules.column], "market_size": self.market[rules.column]}
        yield Passage(
            "market",
            text,
            facts=facts,
            also="new plant drawn after a purchase, after a sale, refill the plant market, replace a plant "
            "after it is bought, how many new plants each round, plants added each round, market refill "
            "during the auction",
            key="round-change",
            every_round=(1, 2),
        )
        if rules.terms.has_steps:
            text = N_(
                "The Step 3 card leaves with the lowest plant, and the market is made up to {size}. Ruling: Step 3 "
                "starts with the next round."
            )
            yield Passage("steps", text, facts={"size": self.step3_market}, key="step3-card", at_step=3)
            text = N_(
                "In Step 3 the market has {size} plants, and each sale is followed by a draw. The lowest is "
                "replaced each round. {spaces3}"
            )
            yield Passage("steps", text, facts={"size": self.step3_market}, key="step3")
            text = N_("If the Step 3 card comes in Step 1, the market makes no separate change for Step 2.")
            yield Passage("steps", text, key="step2-first", special=False)
            yield Passage("steps", "", key="step3-timing")
            yield Passage("steps", "", key="step3-waits")
