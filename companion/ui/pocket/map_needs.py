"""What the calculator must know before it prices a city."""

from collections.abc import Iterator

from companion.advice.pocket.needs import map_figures, may_be_first_round
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.words.language import t


def wants_regions(pocket: Pocket) -> bool:
    has_choice = len(pocket.board.figures.board.regions) > 1
    return has_choice and (not pocket.slate.regions or pocket.slate.choosing is not None)


def missing_links(pocket: Pocket) -> list[str]:
    return [city for city in pocket.board.figures.board.missing_links() if city in pocket.rules.spaces]


def table_facts(pocket: Pocket) -> Iterator[Fact]:
    """Yields those without which there is no map. The page of the regions asks for the Step itself."""
    yield from facts.edition_for(pocket, map_figures)
    if not wants_regions(pocket):
        yield from facts.steps(pocket)


def own_facts(pocket: Pocket) -> Iterator[Fact]:
    """Yields those that follow the player's own cities. A player with none has no second network either."""
    slate = pocket.slate
    if slate.cities is not None and may_be_first_round(pocket.board, slate):
        yield facts.yes_or_no("first", t("Is this round 1?"), slate.is_first_round, pocket.noter("is_first_round"))
    if slate.cities:
        yield from facts.memos(pocket, "cities")


def has_prices(pocket: Pocket) -> bool:
    if any(fact.is_open for fact in table_facts(pocket)) or wants_regions(pocket) or missing_links(pocket):
        return False
    return pocket.slate.cities is not None and not any(fact.is_open for fact in own_facts(pocket))
