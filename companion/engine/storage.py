"""What a set of plants can store, burn and power."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from companion.components.fuel import Fuels, Plant

Plants = Mapping[int, Plant]
_SLOTS = {"coal": 0, "oil": 1, "garbage": 2, "uranium": 3, "hybrid": 4, "none": 5, "mine": 5}


class Room(NamedTuple):
    """Places for tokens: `own` for one fuel each, `hybrid` for any mix of coal and oil."""

    own: Fuels
    hybrid: int

    def holds(self, fuel: Fuels) -> bool:
        over = fuel.minus(self.own)
        if over.garbage > 0 or over.uranium > 0:
            return False
        return max(over.coal, 0) + max(over.oil, 0) <= self.hybrid

    def fillings(self) -> Iterator[Fuels]:
        """Each way to fill it exactly, from all coal to all oil."""
        for oil in range(self.hybrid + 1):
            yield self.own.plus(Fuels(self.hybrid - oil, oil))


def fuel_needed(cards: Plants, plants: Iterable[int]) -> Room:
    """What one run of each plant burns."""
    counts = [0] * len(_SLOTS)
    for number in plants:
        card = cards[number]
        counts[_SLOTS[card.fuel]] += card.burns
    return Room(Fuels(*counts[:4]), counts[4])


def storage(cards: Plants, plants: Iterable[int]) -> Room:
    counts = [0] * len(_SLOTS)
    for number in plants:
        card = cards[number]
        counts[_SLOTS[card.fuel]] += card.room
    return Room(Fuels(*counts[:4]), counts[4])


def output(cards: Plants, plants: Iterable[int]) -> int:
    return sum(cards[number].powers for number in plants)


def burnings(cards: Plants, plants: Iterable[int], stock: Fuels) -> list[Fuels]:
    """Each way to run all these plants from the stock."""
    return [fuel for fuel in fuel_needed(cards, plants).fillings() if stock.covers(fuel)]


def subsets(plants: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for size in range(len(plants) + 1):
        yield from combinations(plants, size)


def best_output(cards: Plants, plants: tuple[int, ...], stock: Fuels) -> int:
    return max(output(cards, some) for some in subsets(plants) if burnings(cards, some, stock))


def burns_from_own_cards(
    cards: Plants, owned: tuple[int, ...], stock: Fuels, running: tuple[int, ...], burning: Fuels
) -> bool:
    """Whether the stock can lie on the cards so that each running plant holds what it burns."""
    room, used = storage(cards, owned), fuel_needed(cards, running)
    return Room(room.own.minus(used.own), room.hybrid - used.hybrid).holds(stock.minus(burning))


def least_surplus(room: Room, stock: Fuels) -> list[Fuels]:
    """The smallest heaps whose loss makes the stock fit: several if coal or oil could go."""
    coal, oil, garbage, uranium = (max(0, over) for over in stock.minus(room.own))
    lost = max(0, coal + oil - room.hybrid)
    splits = range(max(0, lost - oil), min(coal, lost) + 1)
    return [Fuels(split, lost - split, garbage, uranium) for split in splits]
