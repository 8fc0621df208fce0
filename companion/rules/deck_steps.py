"""What every kind of deck shares at setup."""

from collections.abc import Sequence

from companion.components.text import N_, Sentence
from companion.engine.facts import Refusal
from companion.engine.passage import Passage, setup_step
from companion.engine.ruleset import Ruleset


def drawn_market(rules: Ruleset) -> tuple[int, ...]:
    """Returns the opening market of a deck in which any plant can come first. Raises `Refusal`."""
    market, size = tuple(sorted(rules.setup.market)), rules.figures.terms.market_sizes[0]
    if not rules.setup.mid_game and {len(market), len(rules.deck_plants.intersection(market))} != {size}:
        raise Refusal("setup.market", "own", size=size)
    return market


def plants_out_step(plants: Sequence[int]) -> Passage:
    return setup_step(
        N_("Which plants are removed?"),
        N_("Put these plants in the box: {plants}."),
        {"plants": plants},
        also="which cards are left out, where is plant, removed at setup, taken out, leave in the box, "
        "out of the game, not used, is plant in the game, missing",
        special=True,
    )


def market_step(plants: Sequence[int]) -> Passage:
    """Returns the setup step that lays out the plant market. With no `plants`, it says to draw them."""
    drawn = N_("Draw {market} plants for the market from the shuffled plug cards.")
    return setup_step(
        N_("Which plants form the opening market?"),
        N_("Lay out the plant market: {plants}.") if plants else drawn,
        {"plants": plants},
        also="starting plant market, first market, initial market, plants at the start, laid out, set up the "
        "market, plants in the market of round 1",
    )


def deck_step(said: Sentence) -> Passage:
    return setup_step(
        N_("How is the deck built?"),
        said.text,
        said.facts,
        ids="deck.card",
        also="prepare the deck, set up the deck, shuffle, step 3 card at setup, step 3 card go, "
        "step 3 card in the deck, bottom",
    )
