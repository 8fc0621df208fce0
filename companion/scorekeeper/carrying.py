"""What a tracked game takes over from a light one, at any moment of a round."""

from typing import NamedTuple

from companion.advice.census import census, unknown_parts
from companion.advice.layout import city_counts
from companion.engine.ending import ends_this_round
from companion.engine.facts import Chore, Do
from companion.engine.journal import Game
from companion.engine.moves import Correction, Guessed, Move, Pay, SetMemo, SetTurn
from companion.engine.steps import step2_due
from companion.light.tally import BeginStep, EndRound, Tally, tally
from companion.rules.base_game import LAST_ROUND


class Carried(NamedTuple):
    """The parts of the tracked game's first catch-up, and the chores that bring the real table to that moment."""

    changes: tuple[Correction, ...] = ()
    chores: tuple[Chore, ...] = ()


def _closing_moves(now: Tally) -> list[Move]:
    """Returns the light game's moves that lead to a moment which a tracked game has too."""
    if ends_this_round(now):
        # The final scoring pays everybody at once, where it pays at all.
        return [Pay(name, amount) for name, amount in now.paid.items() if amount]
    if now.powered.keys() >= set(now.order):
        return [EndRound()]
    return [BeginStep(2)] if now.powered and step2_due(now) else []


def _turn(now: Tally) -> SetTurn | None:
    """Returns how far the entries show the round to have come, or None if there are none."""
    if now.powered and not ends_this_round(now):
        return SetTurn("bureaucracy", tuple(name for name in now.order if name not in now.powered))
    is_built = now.powered or now.scoring
    if not (is_built or any(now.built.values())):
        return None
    builders = () if is_built else tuple(name for name in reversed(now.order) if not now.built.get(name))
    # What follows the building needs the plants and the market, so it waits until the table has entered them.
    return SetTurn("building", builders or now.order[:1])


def _changes(now: Tally) -> tuple[Correction, ...]:
    wanted = {
        "round",
        "step",
        "order",
        *(f"money:{name}" for name in now.order),
        *(f"memo:{key}" for key in now.memory),
    }
    changes = [change for id, change in census(now).items() if id in wanted - unknown_parts(now)]
    changes += city_counts(now)
    changes += filter(None, [_turn(now)])
    changes += [SetMemo(LAST_ROUND.key, True)] if now.is_last else []
    changes += [Guessed(("order",))] if now.ties else []
    return tuple(changes)


def carry(light: Game) -> Carried:
    """Returns what the light game knows, in such a form that no income is paid twice or left out."""
    closed = light.play(*_closing_moves(tally(light.position)))
    chores = (job for entry in closed.entries[len(light.entries) :] for job in entry.chores)
    return Carried(_changes(tally(closed.position)), tuple(job for job in chores if job.kind is not Do.CORRECTED))
