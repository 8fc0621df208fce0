"""Steps of setup that every kind of deck has."""

from collections.abc import Sequence

from companion.components.text import N_, Sentence
from companion.engine.passage import Passage, setup_step


def market_step(plants: Sequence[int]) -> Passage:
    """With no `plants`, they have yet to be drawn."""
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
