"""A referee's Last round, as the moves that enter it."""

from collections.abc import Iterator, Sequence

from companion.advice.ahead import is_due
from companion.advice.last_round import is_ending
from companion.engine.agenda import is_planned
from companion.engine.catching_up import PLAY_ON
from companion.engine.facts import Chore, Do
from companion.engine.journal import Game
from companion.engine.moves import CatchUp, Correction, Guessed, Pay, Run, SetFuel, SetMemo
from companion.engine.position import Position
from companion.rules.base_game import LAST_ROUND

_IS_LAST = SetMemo(LAST_ROUND.key, True)

END_AFTER_BUILDING = CatchUp((_IS_LAST,))
"""Ends the game when the building phase that is under way, or else the next one, is over."""


def can_call_time(position: Position) -> bool:
    return LAST_ROUND.key in position.rules.memos and position.due is not None and not is_ending(position)


def unpaid(position: Position) -> tuple[str, ...]:
    """Returns those who wait for the income of a round whose building is over."""
    if position.phase == "building" and not is_planned("close-building", position.agenda):
        return position.order
    is_paying = is_due(position, "run") or is_planned("ask-runners", position.agenda)
    return position.waiting if position.phase == "bureaucracy" and is_paying else ()


def _fuel_back(position: Position, chores: Sequence[Chore]) -> Iterator[Correction]:
    burnt = {job.facts["player"]: job.facts["fuel"] for job in chores if job.kind is Do.BURN}
    yield from (SetFuel(name, position.players[name].fuel.plus(fuel)) for name, fuel in burnt.items())
    # Setting a figure would confirm it.
    if guessed := position.guessed & {f"fuel:{name}" for name in burnt}:
        yield Guessed(tuple(sorted(guessed)))


def scoring_now(game: Game) -> tuple[Correction, ...]:
    """Returns the moves that score the round whose building is over. Whoever has been paid gives the income back.

    There are none once everybody is paid, or if the journal does not have the run of somebody who is.
    """
    now = game.position
    if not (can_call_time(now) and (waiting := unpaid(now))):
        return ()
    paid = [name for name in now.order if name not in waiting]
    runs = {
        entry.move.player: entry.chores
        for entry in game.entries
        if isinstance(entry.move, Run) and entry.before.round == now.round
    }
    if not runs.keys() >= set(paid):
        return ()
    chores = [job for name in paid for job in runs[name]]
    incomes = [(job.facts["player"], job.facts["amount"]) for job in chores if job.kind is Do.EARN]
    refunds = (Pay(name, amount) for name, amount in incomes if amount)
    return *refunds, CatchUp((*_fuel_back(now, chores), _IS_LAST, *PLAY_ON.changes))
