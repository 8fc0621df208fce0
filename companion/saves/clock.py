"""A game's clock. It only counts: it never moves for anyone."""

from msgspec import Struct

from companion.engine.position import Position
from companion.record.times import Stretch


class Clock(Struct, frozen=True, omit_defaults=True):
    """`since` is the time of day at which it last started, and None while it stands."""

    stretches: tuple[Stretch, ...] = ()
    since: float | None = None
    paused: bool = False

    def stopped(self, position: Position, now: float) -> "Clock":
        """Returns the clock stopped, with the time since its start charged to whoever is due in this position."""
        if self.since is None:
            return self
        due = position.due.players if position.due else ()
        spent = {(each.round, each.player): each.seconds for each in self.stretches}
        turn = position.round, due[0] if len(due) == 1 else ""
        spent[turn] = round(spent.get(turn, 0) + max(0, now - self.since), 2)
        return Clock(tuple(Stretch(*turn, seconds) for turn, seconds in spent.items()), paused=self.paused)

    def seconds(self, *, player: str | None = None) -> float:
        return sum(each.seconds for each in self.stretches if player in (None, each.player))
