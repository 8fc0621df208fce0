"""Power Grid itself, as the rule that comes before all others: its Help, and a referee's last round."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.components.figures import Figures
from companion.components.tables import BOARDS, shipped
from companion.components.text import N_, Sentence, sentence
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table
from companion.rules.base_help import PASSAGES, STEP_PASSAGES, WITHOUT_STEPS
from companion.rules.common_questions import CASES, STEP_1, figures_and_examples
from companion.rules.edition_help import EDITION_PASSAGES
from companion.rules.shared_help import SHARED_HELP


def _fuel_markets(figures: Figures) -> Iterator[Passage]:
    """Yields the passages about the fuel markets, which say only what the board's figures show."""
    markets = figures.board.fuel
    if len(markets) == 1:
        yield Passage(
            "fuel",
            N_("Everyone buys from the one fuel market."),
            "fuel.market",
            special=False,
            rank=9,
            question=N_("Which fuel market do I buy from?"),
        )
    else:
        text = N_(
            "Each round you buy everything from one of these fuel markets, wherever your cities are: {markets}. "
            "They share one supply, and are refilled in that order."
        )
        yield Passage(
            "fuel",
            text,
            "fuel.market",
            {"markets": tuple(markets)},
            rank=9,
            question=N_("Which fuel market do I buy from?"),
            also="market where my cities are, must buy from the market, which market is refilled first, "
            "restocked first, north, south, both markets, two markets, split, mix markets, switch, oil in "
            "the north, coal in the south, refilled first, shared supply, different market next round, "
            "change market, everyone buy in the same market",
        )
    for market, tracks in markets.items():
        for fuel in (fuel for fuel in figures.fuels if fuel not in tracks):
            yield Passage(
                "fuel",
                N_("{market}: no {kind} is sold."),
                "fuel.sold-out",
                {"market": market, "kind": fuel},
                rank=9,
                question=N_("Which fuels are not sold?"),
                also="buy uranium, available, no uranium, is there uranium",
            )


def _refills(figures: Figures) -> object:
    return [{fuel: track.refill for fuel, track in tracks.items()} for tracks in figures.board.fuel.values()]


LAST_ROUND = Memo("last", N_("The next building phase is the last"), "flag", False, bears_on=())


class BaseGame(Rule, frozen=True):
    memos: ClassVar[tuple[Memo[Any], ...]] = (LAST_ROUND,)

    def ends_game(self, table: Table) -> bool:
        """Whether a referee has called time."""
        return LAST_ROUND.of(table.now)

    def status(self, position: Position) -> Iterable[Sentence]:
        if LAST_ROUND.of(position) and position.phase != "over":
            yield sentence(LAST_ROUND.label)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield from SHARED_HELP
        # The market's size and the fuel market differ from board to board in their figures alone.
        usual, own = shipped(BOARDS[0]), rules.figures
        differs = {
            "market": own.terms.market_sizes != usual.terms.market_sizes,
            "refill": _refills(own) != _refills(usual),
        }
        main = PASSAGES if rules.terms.has_steps else (*PASSAGES, *WITHOUT_STEPS)
        yield from (replace(each, special=True) if differs.get(each.key) else each for each in main)
        yield from CASES
        yield from EDITION_PASSAGES
        yield from figures_and_examples(rules)
        if rules.terms.has_steps:
            yield STEP_1
            yield from STEP_PASSAGES
        yield from _fuel_markets(rules.figures)
        for kind in dict.fromkeys(plant.fuel for plant in rules.figures.plants.values() if plant.is_hybrid):
            plants = [number for number, plant in rules.figures.plants.items() if plant.fuel == kind]
            text = N_("Plants {plants} are hybrids, which burn {kind} in any mix.")
            yield Passage(
                "fuel",
                text,
                facts={"plants": plants, "kind": kind},
                special=kind != "hybrid",
                rank=6,
                question=N_("What does a hybrid burn?"),
                also="hybrid, mix, both fuels, together, combination, either, coal and oil at once, hybrid 1 "
                "coal and 1 oil, hybrid needs both, hybrid only coal, hybrid only oil, coal/oil plant",
            )
        if odd := sorted(number for number, plant in rules.figures.plants.items() if plant.stores):
            text = N_("These plants do not store twice what they burn: {plants}. Tap one to see its figures.")
            yield Passage(
                "fuel", text, "fuel.storage power.fuel", {"plants": odd}, question=N_("Which plants store less?")
            )
