"""Which cards to put on an Outpost tableau."""

from itertools import combinations

from companion.engine.facts import Refusal
from companion.outpost.colony import Colony
from companion.outpost.labour import staffing


def best_arrangement(now: Colony, name: str) -> tuple[int, ...]:
    """The most income after wages; in the last round, the most houses powered."""
    player, tableau = now.players[name], now.tableaus[name]
    roomiest = sorted(now.of_kind(player.plants, "shelter"), key=lambda card: -now.cards[card].places)
    shelters = tuple(roomiest[: len(tableau.shelters)])
    last_round = now.most_cities >= now.rules.end_cities
    scored = []
    for count in range(len(tableau.plants) + 1):
        for plants in combinations(now.of_kind(player.plants, "plant"), count):
            try:
                wages = sum(staffing(now, name, plants + shelters).wages)
            except Refusal:
                continue
            powered = min(len(player.cities), now.output(name, plants))
            if wages <= player.means:
                scored.append((powered * last_round, now.income(name, powered) - wages, -count, plants))
    return tuple(sorted(max(scored)[-1] + shelters))
