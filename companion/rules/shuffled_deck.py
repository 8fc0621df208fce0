"""The opening market and a shuffled deck: the classic way, Recharged's with plugs and sockets, and boards' plans."""

from collections.abc import Iterable
from typing import ClassVar

from companion.components.faults import Fault
from companion.components.figures import ByCount, Figures, Numbers
from companion.components.fuel import Figure, PlantKind
from companion.components.text import N_, Sentence, sentence
from companion.engine.deck import STEP3, Deck, Group, pile
from companion.engine.facts import Refusal
from companion.engine.hooks.setting_up import MarketDraw, Opening
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.rules.deck_steps import deck_step, market_step

_NONE: ByCount = (0, 0, 0, 0, 0)


class ShuffledDeck(Rule, frozen=True):
    """From the top: plugs, sockets, named plants, a small shuffled pile, the rest, and the Step 3 card.

    With no `plugs_up_to`, card backs do not matter and the market is the lowest plants.
    """

    removed: ByCount = _NONE
    """Unseen; where backs matter, these are sockets."""
    removed_plugs: ByCount = _NONE
    spared: Numbers = ()
    spared_kind: PlantKind = ""
    """Every plant of this kind is spared too."""
    plugs_up_to: Figure = 0
    market_includes: Numbers = ()
    top_plugs: Figure = 1
    top_sockets: Figure = 0
    top: Numbers = ()
    top_first: bool = False
    """Whether the named plants lie above the plugs and sockets."""
    shuffled_top: Numbers = ()
    shuffled_with: Figure = 0
    """How many of the rest are shuffled with `shuffled_top`."""
    under_step3: Figure = 0
    step3_card: bool = True
    one_source: bool = False

    title: ClassVar[str] = N_("Own deck plan")

    def faults(self, figures: Figures) -> Iterable[Fault]:
        plugs, size = self._plugs(frozenset(figures.plants)), figures.terms.market_sizes[0]
        if self.plugs_up_to and len(plugs) < size:
            yield Fault("rules.shuffled-deck.plugs_up_to", "few-plugs", str(size))
        if len(self.market_includes) > size or not set(self.market_includes) <= set(plugs):
            yield Fault("rules.shuffled-deck.market_includes", "few-plugs", str(size))

    def _plugs(self, plants: frozenset[int]) -> tuple[int, ...]:
        return tuple(sorted(plant for plant in plants if plant <= self.plugs_up_to))

    def opening_choice(self, plants: frozenset[int], usual: MarketDraw) -> MarketDraw:
        return MarketDraw(self._plugs(plants), self.market_includes)

    def _market(self, rules: Ruleset) -> tuple[int, ...]:
        named, size = tuple(sorted(rules.setup.market)), rules.figures.terms.market_sizes[0]
        if not self.plugs_up_to:
            lowest = tuple(sorted(rules.deck_plants)[:size])
            if named and named != lowest:
                raise Refusal("setup.market", "fixed")
            return lowest
        plugs = self._plugs(rules.deck_plants)
        if len(named) != size or len(set(named) & set(plugs)) != size:
            raise Refusal("setup.market", size=size, plants=plugs)
        if not set(self.market_includes) <= set(named):
            raise Refusal("setup.market", "includes", plants=self.market_includes)
        return named

    def _spared(self, rules: Ruleset) -> list[int]:
        """Returns the plants that cannot be removed unseen, apart from those that are set aside anyway."""
        of_kind = {plant for plant in rules.deck_plants if rules.figures.plants[plant].fuel == self.spared_kind}
        in_market = self.market_includes if self.plugs_up_to else self._market(rules)
        return sorted({*self.spared, *of_kind.difference(self.top, in_market)})

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        if self.plugs_up_to and rules.setup.mid_game:
            return usual
        market = self._market(rules)
        unseen = rules.deck_plants.difference(market)
        top = [plant for plant in self.top if plant in unseen]
        mixed = unseen.intersection(self.shuffled_top)
        rest = unseen - {*top, *mixed}
        plugs = frozenset(self._plugs(rest))
        quotas, left, spared = [], len(rest), self._spared(rules)
        for kind, counts in ((plugs, self.removed_plugs), (rest - plugs, self.removed)):
            removable = kind.difference(spared)
            if removed := min(len(removable), counts[rules.column]):
                quotas.append(Group(removable, len(removable) - removed))
                left -= removed
        above = [pile(plugs, self.top_plugs), pile(rest - plugs, self.top_sockets), pile(rest, self.shuffled_with)]
        below = pile(rest, self.under_step3)
        left -= sum(group.count for each in (*above, below) for group in each)
        named = [pile([plant]) for plant in top]
        first = [*named, *above[:2]] if self.top_first else [*above[:2], *named]
        piles = [*first, pile(mixed) + above[2], pile(rest, left)]
        step3 = pile([STEP3] if self.step3_card else [])
        return Opening(market, Deck.of(*piles, step3, below, quotas=quotas))

    def _goes_by_number(self, rules: Ruleset) -> bool:
        """Whether the low plants can be told to the table by their numbers, which classic cards need for lack of backs."""
        removes_both = self.removed_plugs[rules.column] > 0 and self.removed[rules.column] > 0
        return rules.setup.edition == "classic" and removes_both and (self.top_plugs, self.top_sockets) == (1, 0)

    def _removing_by_number(self, low: int, high: int) -> Iterable[Sentence]:
        text = N_(
            "Shuffle the other plants up to {highest}. Keep one face down for the top of the deck, and put {count} in the box unseen."
        )
        yield sentence(text, highest=self.plugs_up_to, count=low)
        text = N_("Shuffle the plants above {highest}, and put {count} in the box unseen. Then join the two piles.")
        yield sentence(text, highest=self.plugs_up_to, count=high)

    def _removing(self, plugs: int, others: int) -> Iterable[Sentence]:
        if self.plugs_up_to and self.top_plugs:
            yield sentence(N_("Set aside {count} of the shuffled plug cards, unseen."), count=self.top_plugs)
        if self.top_sockets:
            yield sentence(N_("Set aside {count} of the shuffled socket cards, unseen."), count=self.top_sockets)
        if self.plugs_up_to and (plugs or others):
            text = N_("Put {plugs} plug and {sockets} socket cards in the box unseen.")
            yield sentence(text, plugs=plugs, sockets=others)
        elif others:
            yield sentence(N_("Shuffle the other plants, and put {count} in the box unseen."), count=others)

    def _stacking(self, rules: Ruleset) -> Iterable[Sentence]:
        plugs, others = self.removed_plugs[rules.column], self.removed[rules.column]
        by_number = self._goes_by_number(rules)
        if named := [*self.top, *self.shuffled_top]:
            yield sentence(N_("Set these plants aside: {plants}."), plants=named)
        yield from self._removing_by_number(plugs, others) if by_number else self._removing(plugs, others)
        if (spared := self._spared(rules)) and (plugs or others):
            yield sentence(N_("Keep these plants out of that removal: {plants}."), plants=spared)
        if not self.step3_card:
            yield sentence(N_("Shuffle the rest into a deck. The Step 3 card is not used."))
        elif self.under_step3:
            text = N_("Shuffle the rest into a deck. The Step 3 card goes above its last {count} cards.")
            yield sentence(text, count=self.under_step3)
        else:
            yield sentence(N_("Shuffle the rest into a deck, with the Step 3 card at the bottom."))
        if self.shuffled_top:
            text = N_("Shuffle plants {plants} with the deck's top {count} cards, and put them back on top.")
            yield sentence(text, plants=self.shuffled_top, count=self.shuffled_with)
        has_unseen_top = self.plugs_up_to and (self.top_plugs or self.top_sockets)
        if has_unseen_top and self.top_first:
            yield sentence(N_("Put the unseen cards that you set aside on the deck."))
        if self.top:
            yield sentence(N_("Put these on top of the deck, to be drawn in this order: {plants}."), plants=self.top)
        if by_number and not self.top_first:
            yield sentence(N_("The card that you kept face down goes on the very top."))
        elif has_unseen_top and not self.top_first:
            yield sentence(N_("The unseen cards that you set aside go on the very top."))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        if self.plugs_up_to:
            # Classic cards all have the same back, so the table sorts them first.
            has_backs = rules.setup.edition != "classic"
            text = (
                N_("The opening market is drawn from the plants up to {plugs}, which have a plug on the back.")
                if has_backs
                else N_(
                    "Sort the plants into two piles: those up to {plugs} count as plug cards, and the others as socket cards."
                )
            )
            yield Passage(
                "setup",
                text,
                "setup.market",
                {"plugs": self.plugs_up_to},
                key="opening",
                is_step=not (has_backs or (self._goes_by_number(rules) and not rules.is_sample)),
                question=N_("What are plug and socket cards?"),
                also="plug, socket, card backs, random market",
            )
        if self.market_includes:
            text = N_("The opening market must include {plants}.")
            yield Passage(
                "setup",
                text,
                "setup.market",
                {"plants": self.market_includes},
                is_step=rules.is_sample,
                question=N_("Which plants must be in the opening market?"),
            )
        drawn = () if rules.is_sample else rules.setup.market
        yield market_step(drawn if self.plugs_up_to else self._market(rules))
        yield from map(deck_step, self._stacking(rules))
        yield Passage(
            "setup",
            N_("With {players} players, {count} shuffled plants go in the box unseen."),
            facts={"count": self.removed[rules.column] + self.removed_plugs[rules.column]},
            question=N_("How many plants are removed unseen?"),
            also="cards removed from the deck, take out at random, face down, secretly, never show up, never "
            "appeared, never came up, did not see some plants, missing from the deck, plant was not in "
            "the deck, never see a plant, all plants in every game, deck too small, why remove plants, "
            "plants missing during the game, never drew a plant, plants boxed, plants taken out at the "
            "start",
            rank=5,
            special=False,
        )
        if self.top:
            yield Passage(
                "setup",
                N_("These plants start on top of the deck: {plants}."),
                facts={"plants": self.top},
                question=N_("Which plant lies on top of the deck?"),
                also="first card drawn, top card, draw pile",
                rank=5,
                special=self.top != (13,),
            )
        if self.one_source or rules.setup.deck:
            text = N_("Only one implementation attests this plan for the deck. Compare it with your rulebook.")
            yield Passage("setup", text, special=False, question=N_("How sure is this plan for the deck?"))
