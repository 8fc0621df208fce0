"""The scratch space of one move: the position so far, and the chores that it has called for."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.facts import Chore, Do, Refusal
from companion.engine.position import Due, Position


class Outcome(Struct, frozen=True):
    position: Position
    chores: tuple[Chore, ...]


class Table:
    __slots__ = ("chores", "now", "rules")

    def __init__(self, position: Position) -> None:
        self.now = position
        self.rules = position.rules
        self.chores: list[Chore] = []

    def set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def update(self, name: str, **changes: Any) -> None:
        players = self.now.players
        self.set(players={**players, name: replace(players[name], **changes)})

    def update_trust(self, **changes: Any) -> None:
        assert self.now.trust
        self.set(trust=replace(self.now.trust, **changes))

    def tell(self, kind: Do, /, **facts: Any) -> None:
        self.chores.append(Chore(kind, facts))

    def then(self, *tasks: "Task") -> None:
        """Do these next, ahead of whatever was already planned."""
        self.set(agenda=tasks + self.now.agenda)

    def ask(self, due: Due) -> None:
        self.set(due=due)

    def done(self, name: str) -> None:
        """The player has had their turn in this phase."""
        self.set(waiting=tuple(other for other in self.now.waiting if other != name))

    def need_money(self, name: str, amount: int) -> None:
        if amount > (means := self.now.players[name].means):
            raise Refusal("money.short", player=name, amount=amount, money=means)

    def pay(self, name: str, amount: int) -> None:
        self.need_money(name, amount)
        player = self.now.players[name]
        if "money" not in player.unknown:
            self.update(name, money=player.money - amount)

    def settle(self) -> Outcome:
        """Play out everything that follows by itself."""
        while self.now.due is None and (agenda := self.now.agenda):
            self.set(agenda=agenda[1:])
            agenda[0](self)
        return Outcome(self.now, tuple(self.chores))


Task = Callable[[Table], None]
