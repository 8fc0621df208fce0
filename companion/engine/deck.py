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


class Deck(Struct, frozen=True):
    """Piles from the top down. An uncounted deck knows only which cards have not been seen."""

    piles: tuple[Pile, ...] = ()
    counted: bool = True

    @staticmethod
    def of(*piles: Pile) -> "Deck":
        kept = (tuple(group for group in each if group.count) for each in piles)
        return Deck(tuple(each for each in kept if each))

    @staticmethod
    def uncounted(cards: Iterable[int]) -> "Deck":
        return Deck(Deck.of(pile(cards)).piles, counted=False)

    def size(self) -> int:
        return sum(group.count for each in self.piles for group in each)

    def cards(self) -> frozenset[int]:
        """Every card that may be anywhere in the deck."""
        return frozenset().union(*(group.cards for each in self.piles for group in each))

    def next_cards(self) -> tuple[int, ...]:
        if not self.piles:
            return ()
        return tuple(sorted(card for group in self.piles[0] for card in group.cards))

    def chances(self) -> dict[int, Fraction]:
        """How likely each card is to come next."""
        top = self.piles[0] if self.piles else ()
        total = sum(group.count for group in top)
        return {card: Fraction(group.count, total * len(group.cards)) for group in top for card in group.cards}

    def above_step3(self) -> tuple[int, int] | None:
        """The fewest and the most cards above the Step 3 card, if it is in a counted deck."""
        above = 0
        for each in self.piles if self.counted else ():
            size = sum(group.count for group in each)
            if any(STEP3 in group.cards for group in each):
                return above, above + size - 1
            above += size
        return None

    def certain_cards(self) -> list[int]:
        """The cards on top whose order is known."""
        cards: list[int] = []
        for each in self.piles if self.counted else ():
            if len(each) > 1 or len(each[0].cards) > 1:
                break
            cards.extend(each[0].cards)
        return cards

    def draw(self, card: int) -> "Deck":
        piles = []
        for depth, each in enumerate(self.piles):
            groups = []
            for group in each:
                if card in group.cards:
                    group = Group(group.cards - {card}, group.count - (depth == 0))
                if group.count:
                    groups.append(group)
            if groups:
                piles.append(tuple(groups))
        return Deck(tuple(piles), self.counted)

    def put_under(self, card: int) -> "Deck":
        if self.counted:
            return Deck((*self.piles, pile([card])))
        return Deck.uncounted(self.cards() | {card})

    def shuffled(self) -> "Deck":
        return Deck.of(pile(self.cards())) if self.counted else self
