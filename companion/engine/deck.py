"""What is known about a deck that was shuffled by hand."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct

STEP3 = 1000
"""The Step 3 card. It sorts above every plant."""


class Group(Struct, frozen=True):
    """`count` cards, out of `cards`; the rest of those lie elsewhere or went back in the box unseen."""

    cards: frozenset[int]
    count: int


Pile = tuple[Group, ...]
"""Groups that were shuffled together."""


def pile(cards: Iterable[int], count: int | None = None) -> Pile:
    among = frozenset(cards)
    return (Group(among, len(among) if count is None else max(0, min(count, len(among)))),)


def _without(groups: Iterable[Group], cards: frozenset[int]) -> Pile:
    kept = (Group(group.cards - cards, group.count) if group.cards & cards else group for group in groups)
    return tuple(group for group in kept if group.count and group.cards)


class Deck(Struct, frozen=True):
    """Piles from the top down. An uncounted deck knows only which cards have not been seen.

    A quota says how many cards of one kind are left in the whole deck, where some were removed unseen.
    """

    piles: tuple[Pile, ...] = ()
    counted: bool = True
    quotas: tuple[Group, ...] = ()

    @staticmethod
    def of(*piles: Pile, quotas: Iterable[Group] = ()) -> "Deck":
        limits = tuple(quotas)
        used_up = frozenset().union(*(quota.cards for quota in limits if not quota.count))
        kept = (_without(each, used_up) for each in piles)
        return Deck(tuple(each for each in kept if each), quotas=_without(limits, used_up))

    @staticmethod
    def uncounted(cards: Iterable[int]) -> "Deck":
        return Deck(Deck.of(pile(cards)).piles, counted=False)

    def size(self) -> int:
        return sum(group.count for each in self.piles for group in each)

    def cards(self) -> frozenset[int]:
        """Returns every card that may be anywhere in the deck."""
        return frozenset().union(*(group.cards for each in self.piles for group in each))

    def next_cards(self) -> tuple[int, ...]:
        if not self.piles:
            return ()
        return tuple(sorted([card for group in self.piles[0] for card in group.cards]))

    def chances(self) -> dict[int, Fraction]:
        """Returns how likely each card is to come next."""
        top = self.piles[0] if self.piles else ()
        total = sum(group.count for group in top)
        found = {}
        for group in top:
            kinds = [(group.cards & quota.cards, Fraction(quota.count, len(quota.cards))) for quota in self.quotas]
            kinds.append((group.cards.difference(*(quota.cards for quota in self.quotas)), Fraction(1)))
            weight = sum(len(cards) * present for cards, present in kinds)
            for cards, present in kinds:
                found.update(dict.fromkeys(cards, Fraction(group.count, total) * present / weight))
        return found

    def above_step3(self) -> tuple[int, int] | None:
        """Returns the fewest and the most cards above the Step 3 card, if it is in a counted deck."""
        above = 0
        for each in self.piles if self.counted else ():
            size = sum(group.count for group in each)
            if any(STEP3 in group.cards for group in each):
                return above, above + size - 1
            above += size
        return None

    def certain_cards(self) -> list[int]:
        """Returns the cards on top whose order is known."""
        cards: list[int] = []
        for each in self.piles if self.counted else ():
            if len(each) > 1 or len(each[0].cards) > 1:
                break
            cards.extend(each[0].cards)
        return cards

    def draw(self, card: int) -> "Deck":
        gone, quotas = frozenset((card,)), []
        for quota in self.quotas:
            if card not in quota.cards:
                quotas.append(quota)
            elif quota.count > 1:
                quotas.append(Group(quota.cards - gone, quota.count - 1))
            else:
                gone = quota.cards
        top = [Group(group.cards, group.count - 1) if card in group.cards else group for group in self.piles[0]]
        piles = [_without(each, gone) for each in (top, *self.piles[1:])]
        return Deck(tuple([each for each in piles if each]), self.counted, tuple(quotas))

    def put_under(self, card: int) -> "Deck":
        if self.counted:
            return Deck((*self.piles, pile([card])), quotas=self.quotas)
        return Deck.uncounted(self.cards() | {card})

    def put_on_top(self, cards: Iterable[int]) -> "Deck":
        if self.counted:
            return Deck((*(pile([card]) for card in cards), *self.piles), quotas=self.quotas)
        return Deck.uncounted(self.cards().union(cards))

    def shuffled(self) -> "Deck":
        if not self.counted:
            return self
        groups = [group for each in self.piles for group in each]
        known = frozenset().union(*(group.cards for group in groups if group.count == len(group.cards)))
        return Deck.of(pile(known) + pile(self.cards() - known, self.size() - len(known)), quotas=self.quotas)
