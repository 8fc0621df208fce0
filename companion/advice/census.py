"""A table, written as the corrections that would lay it out. Each has an id such as "money:Ada"."""

from companion.engine import moves as m
from companion.engine.position import Position, track_id

Census = dict[str, m.Correction]


def census(position: Position) -> Census:
    found: Census = {
        "round": m.SetRound(position.round),
        "turn": m.SetTurn(position.phase, position.waiting),
        "step": m.SetStep(position.step),
        "order": m.SetOrder(position.order),
        "market": m.SetPlantMarket(position.market),
        "deck": m.SetDeckSize(position.deck.size()),
    }
    for market, stock in position.fuel.items():
        for fuel in position.rules.figures.board.fuel[market]:
            found[track_id(market, fuel)] = m.SetTrack(fuel, stock.of(fuel), market if len(position.fuel) > 1 else None)
    for name in position.order:
        player = position.players[name]
        found[f"money:{name}"] = m.SetMoney(name, player.money)
        found[f"plants:{name}"] = m.SetPlants(name, player.plants)
        found[f"cities:{name}"] = m.SetCities(name, tuple(sorted(player.cities)))
        if position.fuel:
            found[f"fuel:{name}"] = m.SetFuel(name, player.fuel)
    if position.neutral:
        found["neutral-plants"] = position.rules.own_move(m.SetNeutralPlants)(position.neutral.plants)
        found["neutral-fuel"] = position.rules.own_move(m.SetNeutralFuel)(position.neutral.fuel)
        found["neutral-cities"] = position.rules.own_move(m.SetNeutralCities)(tuple(sorted(position.neutral.cities)))
    return found | {f"memo:{key}": m.SetMemo(key, memo.of(position)) for key, memo in position.rules.memos.items()}


def is_blank(position: Position) -> bool:
    """Whether the game was joined and has yet to be laid out, so that there is nothing to play on from."""
    return position.unknown >= {"round", "market"}


def unknown_parts(position: Position) -> set[str]:
    """Returns the ids of what nobody has entered, or of what this seat may not know."""
    found = {*position.unknown, *(f"cities:{name}" for name in position.order if position.players[name].unplaced)}
    found |= {f"{what}:{name}" for name in position.order for what in position.players[name].unknown}
    return found if position.deck.counted else found | {"deck"}
