"""Each city's share of what it must cost to get there, by dual ascent. Any new cities cost at least their shares.

Around each city a moat widens, at one Elektro a unit of time. Every connection that enters a moat pays for it, and one that
is paid in full lets the moat take in the city that it starts from. A moat stops when it reaches the network.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from companion.advice.pacing import Work

TINY = 1e-9


class Shares(NamedTuple):
    """Once a city is built, each other city's share is at most its entry in that city's row of `after`."""

    at_first: list[float]
    after: list[list[float]]


def share_out(
    houses: Sequence[int], distance: Sequence[Sequence[int]], reach: Sequence[int] | None, most: float
) -> Work[Shares]:
    """Shares the costs out among the cities. No share grows beyond `most`."""
    network = len(houses)
    cities = range(network)
    unpaid = {(network, city): float(reach[city] + houses[city]) for city in cities} if reach else {}
    for start, city in permutations(cities, 2):
        if not reach or distance[start][city] < reach[city]:
            unpaid[start, city] = distance[start][city] + houses[city]
    # Bit masks of the moats that hold each city, and of those that still widen.
    inside, widening = [*(1 << city for city in cities), 0], (1 << network) - 1
    joined, paid, time = [[most] * network for _ in inside], list[tuple[int, int]](), 0.0
    while widening and time < most:
        yield
        rates = {link: rate for link in unpaid if (rate := (inside[link[1]] & ~inside[link[0]] & widening).bit_count())}
        step = min([unpaid[link] / rate for link, rate in rates.items()], default=most)
        if (time := time + step) >= most:
            break
        for link, rate in rates.items():
            unpaid[link] -= step * rate
            if unpaid[link] < TINY:
                del unpaid[link]
                paid.append(link)
        while news := [(start, new) for start, city in paid if (new := inside[city] & ~inside[start] & widening)]:
            for start, new in news:
                inside[start] |= new
                for city in cities:
                    if new >> city & 1:
                        joined[start][city] = time
        widening &= ~inside[network]
    return Shares(joined[network], joined[:network])
