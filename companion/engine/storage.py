"""What a set of plants can store, burn and power."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple, TypeVar

from companion.components.fuel import FUELS, Fuels, Plant, PlantKind, fuels_of

Plants = Mapping[int, Plant]
T = TypeVar("T")


class FuelRoom(NamedTuple):
    """Places for tokens. Those in `own` take one fuel each, and those in `shared` any mix of a hybrid's fuels."""

    own: Fuels
    shared: tuple[tuple[tuple[str, ...], int], ...] = ()

    def holds(self, fuel: Fuels) -> bool:
        return not _excess(self, fuel)

    def takes(self, stock: Fuels, basket: Fuels) -> bool:
        """Whether the basket fits beside the stock. A stock that is too large blocks only the places that it fills."""
        excess = _excess(self, stock.plus(basket))
        return not excess or excess == _excess(self, stock)

    def fillings(self) -> tuple[Fuels, ...]:
        """Returns each way to fill it exactly, starting with the most of each hybrid's first fuel."""
        return _fillings(self)

    def less(self, other: "FuelRoom") -> "FuelRoom":
        taken = dict(other.shared)
        return FuelRoom(
            self.own.minus(other.own), tuple((mix, count - taken.get(mix, 0)) for mix, count in self.shared)
        )


@lru_cache(maxsize=4096)
def _excess(room: FuelRoom, stock: Fuels) -> int:
    """Counts the tokens that find no place, however they are shared out.

    By Hall's theorem, that is the most by which some of the fuels exceed all the places that take any of them.
    """
    over = {fuel: count for fuel, count in stock.minus(room.own).named() if count > 0}
    return max(
        sum(over[fuel] for fuel in some) - sum(count for mix, count in room.shared if set(mix).intersection(some))
        for some in subsets(tuple(over))
    )


@lru_cache(maxsize=1024)
def _fillings(room: FuelRoom) -> tuple[Fuels, ...]:
    heaps = [room.own]
    for mix, count in room.shared:
        mixes = [Fuels(**Counter(tokens)) for tokens in combinations_with_replacement(mix, count)]
        heaps = list(dict.fromkeys(heap.plus(tokens) for heap in heaps for tokens in mixes))
    return tuple(heaps)


@lru_cache(maxsize=4096)
def _room(sizes: tuple[tuple[PlantKind, int], ...]) -> FuelRoom:
    counts = Counter[tuple[str, ...]]()
    for kind, count in sizes:
        counts[fuels_of(kind)] += count
    shared = tuple((mix, count) for mix, count in counts.items() if len(mix) > 1)
    return FuelRoom(Fuels._make(counts[fuel,] for fuel in FUELS), shared)


def fuel_needed(cards: Plants, plants: Iterable[int]) -> FuelRoom:
    """Returns what one run of each plant burns."""
    return _room(tuple([(cards[plant].fuel, cards[plant].burns) for plant in plants]))


def storage(cards: Plants, plants: Iterable[int]) -> FuelRoom:
    return _room(tuple([(cards[plant].fuel, cards[plant].room) for plant in plants]))


def output(cards: Plants, plants: Iterable[int]) -> int:
    return sum(cards[number].powers for number in plants)


def burnings(cards: Plants, plants: Iterable[int], stock: Fuels) -> list[Fuels]:
    """Returns each way to run all these plants from the stock."""
    return [fuel for fuel in fuel_needed(cards, plants).fillings() if stock.covers(fuel)]


def subsets(members: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    for size in range(len(members) + 1):
        yield from combinations(members, size)


def best_output(cards: Plants, plants: tuple[int, ...], stock: Fuels) -> int:
    return max(output(cards, some) for some in subsets(plants) if burnings(cards, some, stock))


def burns_from_own_cards(
    cards: Plants, owned: tuple[int, ...], stock: Fuels, running: tuple[int, ...], burning: Fuels
) -> bool:
    """Whether the stock can lie on the cards so that each running plant holds what it burns."""
    return storage(cards, owned).less(fuel_needed(cards, running)).holds(stock.minus(burning))


def least_surplus(room: FuelRoom, stock: Fuels) -> list[Fuels]:
    """Returns the smallest heaps whose loss makes the stock fit. There are several if a hybrid leaves a choice."""
    losses = []
    for fuel, over in zip(FUELS, stock.minus(room.own), strict=True):
        places = sum(count for mix, count in room.shared if fuel in mix)
        losses.append(range(max(0, over - places), max(0, over) + 1))
    excess = _excess(room, stock)
    heaps = (Fuels._make(lost) for lost in product(*losses) if sum(lost) == excess)
    return [heap for heap in heaps if room.holds(stock.minus(heap))]
