"""An Outpost table, written as the corrections that would lay it out."""

from companion.advice.census import Census, census
from companion.advice.layout import as_entries, known_parts, layout
from companion.engine.moves import Correction
from companion.outpost import moves as o
from companion.outpost.colony import Colony


def colony_census(now: Colony) -> Census:
    found = census(now)
    for name in now.order:
        tableau = now.tableaus[name]
        if now.has_map:
            found[f"sites:{name}"] = o.SetSites(name, tuple(sorted(now.footholds(name))))
        else:
            found[f"cities:{name}"] = o.SetPieces(name, now.players[name].city_count, tableau.plants, tableau.shelters)
        # The buildings come first, since they open the tableau's slots.
        found[f"tableau:{name}"] = o.SetTableau(name, tableau.cards)
        found[f"workers:{name}"] = o.SetWorkers(name, tableau.housed, tableau.hired)
    return found | {f"markers:{card}": o.SetMarkers(card, now.markers.get(card, 0)) for card in now.plants_in_market}


@layout.register
def _layout(now: Colony) -> list[Correction]:
    cards = [o.SetCard(number, card) for number, card in now.described.items() if card != now.box.cards.get(number)]
    as_built = {f"sites:{name}": o.SetSites(name, now.tableaus[name].sites) for name in now.order if now.has_map}
    return as_entries(now, [*cards, *known_parts(now, colony_census(now) | as_built).values()])
