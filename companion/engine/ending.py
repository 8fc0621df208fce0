"""The end of the game: who powers most, and the tie-breaks."""

from collections.abc import Mapping

from companion.engine.facts import Do
from companion.engine.income import can_power, last_income
from companion.engine.position import Position, Standing
from companion.engine.rule import Rule
from companion.engine.table import Table


def rank(position: Position, results: Mapping[str, tuple[int, int, int]]) -> tuple[Standing, ...]:
    """Standings from each player's cities powered, money and cities."""
    counted = 3 if position.rules.sizes.cities_break_ties else 2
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


def finish_building(table: Table) -> None:
    """The last building phase is over."""
    for name in table.now.order:
        powered = can_power(table.now, name)
        if (amount := last_income(table.now, name, powered)) is not None:
            table.pay(name, -amount)
            table.tell(Do.EARN, player=name, powered=powered, amount=amount)
    table.then(end_game)
    for rule in table.rules.having[Rule.before_scoring]:
        rule.before_scoring(table)


def _is_decided(position: Position, powered: Mapping[str, int]) -> bool:
    if len(position.order) == 1:
        return True
    leaders = [name for name in position.order if powered[name] == max(powered.values())]
    if len(leaders) > 1 and any("money" in position.players[name].unknown for name in leaders):
        return False
    return not any(position.players[name].unknown - {"money"} for name in position.order)


def end_game(table: Table, powered: Mapping[str, int] | None = None) -> None:
    """There are no standings while the winner depends on something unknown."""
    now = table.now
    if powered is None:
        powered = {name: can_power(now, name) for name in now.order}
    results = {name: (powered[name], now.players[name].money, len(now.players[name].cities)) for name in now.order}
    standings = rank(now, results) if _is_decided(now, powered) else ()
    table.set(phase="over", standings=standings, due=None, waiting=(), bidding=None)
    table.agenda = ()
    table.tell(Do.GAME_OVER if standings else Do.UNDECIDED, winners=table.now.winners)


def can_play_on(position: Position) -> bool:
    """Whether corrections have taken away the reason for which the game ended."""
    over = position.phase == "over" and len(position.order) > 1
    return over and position.most_cities < position.rules.sizes.end_cities
