"""Which cards to put on an Outpost tableau."""

from itertools import combinations

from companion.engine.facts import Refusal
from companion.engine.income import income
from companion.outpost.colony import Colony
from companion.outpost.labour import staffing


def best_arrangement(now: Colony, name: str) -> tuple[int, ...]:
    """Returns the cards that earn the most after wages, or in the last round those that power the most houses."""
    player, tableau = now.players[name], now.tableaus[name]
    roomiest = sorted(now.of_kind(player.plants, "shelter"), key=lambda card: -now.described[card].places)
    shelters = tuple(roomiest[: tableau.shelters])
    last_round = now.most_cities >= now.rules.terms.end_cities
    scored = []
    for count in range(tableau.plants + 1):
        for plants in combinations(now.of_kind(player.plants, "plant"), count):
            try:
                wages = sum(staffing(now, name, plants + shelters).wages)
            except Refusal:
                continue
            powered = now.powered_by(name, plants)
            if wages <= player.spendable:
                scored.append((powered if last_round else 0, income(now, name, powered) - wages, -count, plants))
    return tuple(sorted(max(scored)[-1] + shelters))
