"""The end of the game: who powers most, and the tie-breaks."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from companion.engine.agenda import named_task
from companion.engine.facts import Do
from companion.engine.guesses import of_kinds, owner_of
from companion.engine.income import can_power, last_income
from companion.engine.position import Position, Standing
from companion.engine.rule import Rule
from companion.engine.table import Table


def rank(position: Position, powered: Mapping[str, int]) -> tuple[Standing, ...]:
    """Returns the standings, given the cities that each player powers.

    Money counts less any open debt. A tie that unknown or guessed money would break stays a tie.
    """
    players, counted = position.players, 3 if position.rules.terms.cities_break_ties else 2
    results = {
        name: (count, int(players[name].money) - players[name].owes, players[name].city_count)
        for name, count in powered.items()
    }
    open_ties = {count for name, count in powered.items() if not position.knows_money(name)}
    scores = {name: result[: 1 if result[0] in open_ties else counted] for name, result in results.items()}
    return tuple(
        Standing(name, 1 + sum(other > scores[name] for other in scores.values()), *results[name])
        for name in sorted(scores, key=scores.__getitem__, reverse=True)
    )


def decider(standings: tuple[Standing, ...]) -> str:
    """Returns what parted first from second: powered, money, cities, or nothing in a shared win."""
    if len(standings) < 2 or standings[0].powered != standings[1].powered:
        return "powered"
    if standings[1].place == 1:
        return "shared"
    return "money" if standings[0].money != standings[1].money else "cities"


def _pay_last_income(table: Table) -> None:
    for name in table.now.order:
        powered = can_power(table.now, name)
        if (amount := last_income(table.now, name, powered)) is None:
            continue
        if (unknown := table.now.players[name].unknown) - {"money"}:
            # The income depends on pieces that nobody has entered.
            table.update(name, money=0, unknown=unknown | {"money"})
        else:
            table.pay(name, -amount)
            table.tell(Do.EARN, player=name, powered=powered, amount=amount)


@named_task("scoring")
def _score(table: Table) -> None:
    table.rules.flow.end(table)


def finish_building(table: Table) -> None:
    """Pays any last income and plans the scoring, once the last building phase is over."""
    if table.rules.terms.tracks_pieces:
        _pay_last_income(table)
    table.then(_score)
    for rule in table.rules.having[Rule.before_scoring]:
        rule.before_scoring(table)


def guessed_pieces(position: Position) -> set[str]:
    """Returns the ids of the guesses that bear on how many cities a player powers."""
    guessed = of_kinds(position.guessed, "plants", "fuel", "cities", "tableau", "workers")
    return {id for id in guessed if owner_of(id) in position.order}


def lacks_pieces(position: Position) -> bool:
    """Whether some player's plants or fuel have never been entered."""
    return any(position.players[name].unknown - {"money"} for name in position.order)


def knows_pieces(position: Position) -> bool:
    """Whether all that decides how many cities each player powers is known, and none of it guessed."""
    return not (guessed_pieces(position) or lacks_pieces(position))


def money_to_ask(position: Position, powered: Mapping[str, int]) -> tuple[str, ...]:
    """Returns the players who tie on cities powered, and whose money is unknown or guessed."""
    counts = Counter(powered.values())
    return tuple(name for name, count in powered.items() if counts[count] > 1 and not position.knows_money(name))


def supposed_standings(position: Position) -> tuple[Standing, ...]:
    """Returns the standings as they would be if every guess were right, and every unknown figure 0."""
    players = {name: replace(player, unknown=frozenset()) for name, player in position.players.items()}
    table = Table(replace(position, players=players, guessed=frozenset()))
    position.rules.flow.end(table)
    return table.now.standings


def money_wanted(position: Position) -> tuple[str, ...]:
    """Returns the `money_to_ask` of a game that is over. There is none until the pieces show who ties."""
    if position.is_result_set and position.standings:
        return ()
    if position.phase != "over" or not knows_pieces(position) or all(map(position.knows_money, position.order)):
        return ()
    # Each game has its own way to count the cities powered, and money changes none of them.
    return money_to_ask(position, {each.player: each.powered for each in supposed_standings(position)})


def final_standings(position: Position) -> tuple[Standing, ...]:
    """Returns the standings once every place is certain. The position has them as soon as the winner is."""
    return () if money_wanted(position) else position.standings


def _is_decided(position: Position, powered: Mapping[str, int]) -> bool:
    if len(position.order) == 1:
        return True
    leaders = [name for name in position.order if powered[name] == max(powered.values())]
    if len(leaders) > 1 and not all(map(position.knows_money, leaders)):
        return False
    return knows_pieces(position)


def end_game(table: Table, powered: Mapping[str, int] | None = None) -> None:
    """Ranks the players and ends the game. There are no standings while the winner is in doubt."""
    now = table.now
    if powered is None:
        powered = {name: can_power(now, name) for name in now.order}
    close_game(table, rank(now, {name: powered[name] for name in now.order}) if _is_decided(now, powered) else ())


def close_game(table: Table, standings: tuple[Standing, ...]) -> None:
    table.set(phase="over", standings=standings, is_result_set=False, due=None, waiting=(), bidding=None)
    table.agenda = ()
    table.tell(Do.GAME_OVER if standings else Do.UNDECIDED, winners=table.now.winners)


def ends_this_round(position: Position) -> bool:
    """Whether the game ends with the coming building phase, even if nobody builds in it."""
    if position.most_cities >= position.rules.terms.end_cities:
        return True
    return any(rule.ends_game(Table(position)) for rule in position.rules.having[Rule.ends_game])


def can_play_on(position: Position) -> bool:
    """Whether corrections have taken away the reason for which the game ended."""
    return position.phase == "over" and len(position.order) > 1 and not ends_this_round(position)
