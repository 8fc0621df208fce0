"""Where fuel prices are heading, if everyone buys one run's fuel and runs their best plants."""

from msgspec import Struct

from companion.advice.ahead import play_ahead, to_next_round
from companion.engine.facts import Chore, Do
from companion.engine.fuel_market import prices
from companion.engine.position import Position


class Outlook(Struct, frozen=True):
    """What is coming on the fuel market. `sold_out` pairs markets with fuels, and the last round has no `next_round`."""

    sold_out: tuple[tuple[str, str], ...]
    short: tuple[Chore, ...]
    next_round: Position | None


def outlook(position: Position) -> Outlook:
    bought = play_ahead(position, lambda now: now.phase not in ("auction", "fuel"))
    tracks = [(market, fuel) for market, sold in position.rules.figures.board.fuel.items() for fuel in sold]
    known = (track for track in tracks if position.knows_track(*track))
    sold_out = () if bought.position is position else (track for track in known if not prices(bought.position, *track))
    ahead = to_next_round(bought)
    short = (job for job in ahead.chores if job.kind is Do.REFILL_SHORT)
    return Outlook(tuple(sold_out), tuple(short), ahead.position if ahead.position.due else None)
