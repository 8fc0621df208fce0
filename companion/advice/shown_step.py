"""What the cards on the table say about Step 3."""

from companion.engine.deck import STEP3
from companion.engine.position import Position
from companion.engine.rule import Rule


def _lay_under_step3(before: Position) -> set[int]:
    """Returns the cards that could not be drawn before the Step 3 card."""
    above: set[int] = set()
    for each in before.deck.piles if before.deck.counted else ():
        above.update(card for group in each for card in group.cards)
        if STEP3 in above:
            return set(before.deck.cards()) - above
    return set()


def step3_card_has_left(before: Position, market: tuple[int, ...], owned: set[int]) -> bool | None:
    """Whether the Step 3 card has been drawn and put away, or None if this market and these plants do not show it."""
    rules = before.rules
    sizes = rules.figures.terms.market_sizes
    if STEP3 in market or not rules.terms.has_steps:
        return False
    if rules.having[Rule.step3_change] or rules.having[Rule.market_size]:
        # On such a board the card has effects of its own, and the market's size does not tell.
        return None
    if _lay_under_step3(before) & {*market, *owned}:
        return True
    if sizes[2] >= min(sizes[:2]):
        return None
    return len(market) <= sizes[2] if len(market) in sizes or len(market) < sizes[2] else None
