"""A deck of the table's own. The app knows only the plants that the table has described."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from companion.components.figures import ByCount
from companion.components.text import N_, sentence
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.hooks.setting_up import MarketDraw, Opening
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.rules.deck_steps import deck_step, drawn_market, market_step


class OwnDeck(Rule, frozen=True):
    """It is counted once it is `complete`. `removed` plants then go in the box unseen."""

    name: Annotated[str, Meta(max_length=60)] = ""
    complete: bool = False
    removed: ByCount = (0, 0, 0, 0, 0)

    title: ClassVar[str] = N_("Your own deck")
    excludes: ClassVar[tuple[str, ...]] = ("shuffled-deck",)

    def opening_choice(self, plants: frozenset[int], usual: MarketDraw) -> MarketDraw:
        return MarketDraw(tuple(sorted(plants)))

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        market = drawn_market(rules)
        rest = rules.deck_plants.difference(market)
        if not self.complete:
            return Opening(market, Deck.uncounted({*rest, STEP3}))
        return Opening(market, Deck.of(pile(rest, len(rest) - self.removed[rules.column]), pile([STEP3])))

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, lacks_plants=not self.complete)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if rules.setup.market and not rules.is_sample:
            yield market_step(rules.setup.market)
        if self.complete and (count := self.removed[rules.column]):
            yield deck_step(sentence(N_("Shuffle the other plants, and put {count} in the box unseen."), count=count))
        yield deck_step(sentence(N_("Shuffle the rest into a deck, with the Step 3 card at the bottom.")))
        text = N_(
            "This game uses a deck of your own. You enter the opening market, and describe each plant the first time "
            "that it is drawn. The deck is counted once you have marked it as complete."
        )
        yield Passage(
            "setup", text, "setup.market deck.card", key="opening", question=N_("How is a deck of our own played?")
        )
