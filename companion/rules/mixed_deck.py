"""The standard plants and Set 1 shuffled together. No procedure is known, so the app counts nothing."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.text import N_, sentence
from companion.engine.deck import STEP3, Deck
from companion.engine.hooks.setting_up import MarketDraw, Opening
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.rules.deck_steps import deck_step, drawn_market, market_step


class MixedDeck(Rule, frozen=True):
    title: ClassVar[str] = N_("Both decks")
    excludes: ClassVar[tuple[str, ...]] = ("shuffled-deck", "planned-deck", "own-deck")

    def opening_choice(self, plants: frozenset[int], usual: MarketDraw) -> MarketDraw:
        return MarketDraw(tuple(sorted(plants)))

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        market = drawn_market(rules)
        return Opening(market, Deck.uncounted({*rules.deck_plants.difference(market), STEP3}))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if rules.setup.market and not rules.is_sample:
            yield market_step(rules.setup.market)
        yield deck_step(
            sentence(N_("Build the deck from both sets as your table has agreed. The app does not count it."))
        )
        text = N_(
            "Any card of either deck can come. Where both have a number, the app writes Set 1's card with a plus, such "
            "as 13+. It ranks just above its namesake. A rule that names a plant by its number means the standard card."
        )
        yield Passage(
            "setup",
            text,
            "setup.market deck.card",
            key="opening",
            mark="ruling",
            question=N_("How are both decks played together?"),
            also="mixed decks, mix the decks, two plants with the same number, plus",
        )
