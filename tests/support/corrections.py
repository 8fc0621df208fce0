"""Random corrections, some of which are impossible."""

from msgspec.structs import replace

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.plant_market import box_cards
from companion.outpost import moves as o
from companion.outpost.box import OutpostCard
from companion.rules.trust import SetTrustCities, SetTrustPlants


def random_correction(position, random):
    def some(values, most):
        values = sorted(values)
        return tuple(random.sample(values, random.randint(0, min(most, len(values)))))

    name, cards, cities = (
        random.choice(position.order),
        box_cards(position),
        position.rules.network.links,
    )
    fuel, card = Fuels(*(random.randint(0, 4) for _ in range(4))), random.choice(sorted(cards))
    corrections = [
        m.SetMoney(name, random.choice((0, 3, 40, 300))),
        m.SetFuel(name, fuel),
        m.SetPlants(name, some(cards, 5)),
        m.SetCities(name, some(cities, 8)),
        m.SetPlantMarket(some({*cards, STEP3}, 9)),
        m.SetFuelMarket(fuel, random.choice([None, *position.fuel])),
        m.SetOrder(tuple(random.sample(position.order, len(position.order)))),
        SetTrustCities(some(cities, 8)),
        SetTrustPlants(some(cards, 3)),
        m.SetStep(random.randint(1, 3)),
        m.SetRound(random.randint(1, 9)),
        m.NextRound(),
        m.SetPhase(random.choice(list(position.rules.flow.phases)), some(position.order, 3)),
        m.ForceDraw(random.choice((None, STEP3, card, card))),
    ]
    if random.random() < 0.2:
        corrections.append(m.Leave(name))
    if not position.fuel:
        corrections += [
            o.SetCard(card, OutpostCard("shelter", places=2)),
            o.SetMarkers(random.choice(position.market or (card,)), 2),
            o.SetSites(name, some(cities, 3)),
            o.SetTableau(name, some(position.players[name].plants, 2)),
            o.SetWorkers(name, random.randint(0, 30), 1),
        ]
    return replace(random.choice(corrections), reason=random.choice(("", "", 'we "forgot" # it.')))
