"""The clock's times, as a record's `time` headers carry them: "round 3, 95 seconds, Ada"."""

import re

from msgspec import Struct

from companion.components.names import Names
from companion.engine.facts import Refusal
from companion.record import syntax
from companion.record.headers import Header, Stopped

_SHAPE = re.compile(r"round\s*(\d{1,4})\s*,\s*(\d{1,7})\s*seconds?\s*(?:,(.+))?", re.IGNORECASE)


class Stretch(Struct, frozen=True, array_like=True):
    """Time that one player took in one round. With no player, it went on draws and on everyone's income."""

    round: int
    player: str
    seconds: float


def time_line(stretch: Stretch) -> str:
    parts = f"round {stretch.round}", f"{round(stretch.seconds)} seconds", stretch.player
    return syntax.closed(f"time: {', '.join(filter(None, parts))}")


def read_time(header: Header, players: tuple[str, ...]) -> Stretch:
    try:
        if not (found := _SHAPE.fullmatch(header.value.strip())):
            raise syntax.unreadable("header", "shape", key="time", example=f"round 3, 95 seconds, {players[0]}")
        player = syntax.named(Names(players), found[3], "player") if found[3] else ""
    except Refusal as refusal:
        raise Stopped(header.line, refusal) from None
    return Stretch(int(found[1]), player, int(found[2]))
