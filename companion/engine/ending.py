"""The end of the game: who powers most, and the tie-breaks."""

from collections.abc import Mapping

from companion.engine.facts import Do
from companion.engine.position import Position, Standing
from companion.engine.storage import best_output
from companion.engine.table import Table


def can_power(position: Position, name: str) -> int:
    player = position.players[name]
    return min(len(player.cities), best_output(position.rules.figures.plants, player.plants, player.fuel))


def rank(position: Position, results: Mapping[str, tuple[int, int, int]]) -> tuple[Standing, ...]:
    """Standings from each player's cities powered, money and cities."""
    counted = 3 if position.rules.cities_break_ties else 2
    scores = {name: result[:counted] for name, result in results.items()}
    return tuple(
        Standing(name, 1 + sum(other > scores[name] for other in scores.values()), *results[name])
        for name in sorted(scores, key=scores.__getitem__, reverse=True)
    )


def decider(standings: tuple[Standing, ...]) -> str:
    """What parted first from second: powered, money, cities, or nothing in a shared win."""
    if len(standings) < 2 or standings[0].powered != standings[1].powered:
        return "powered"
    if standings[1].place == 1:
        return "shared"
    return "money" if standings[0].money != standings[1].money else "cities"


def end_game(table: Table, powered: Mapping[str, int] | None = None) -> None:
    now = table.now
    if powered is None:
        powered = {name: can_power(now, name) for name in now.order}
    results = {n: (powered[n], now.players[n].money, len(now.players[n].cities)) for n in now.order}
    table.set(phase="over", standings=rank(now, results), due=None, waiting=(), bidding=None, agenda=())
    table.tell(Do.GAME_OVER, winners=table.now.winners)
