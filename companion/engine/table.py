"""The scratch space of one move: the position so far, and the chores that it has called for."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.engine.balance import Balance
from companion.engine.facts import Chore, ChoreKind, Do, Refusal
from companion.engine.outcome import Outcome
from companion.engine.position import Due, Position


class Table:
    """The engine's working copy of a position. While a move is worked out, the agenda is kept here."""

    __slots__ = ("agenda", "chores", "lenient", "now", "rules")

    def __init__(self, position: Position, *, lenient: bool = False) -> None:
        self.now = position
        self.rules = position.rules
        self.agenda = position.agenda
        self.chores: list[Chore] = []
        self.lenient = lenient
        """Whether the table has let this move stand."""

    def set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def update(self, name: str, **changes: Any) -> None:
        players = self.now.players
        self.now = replace(self.now, players={**players, name: replace(players[name], **changes)})

    def update_neutral(self, **changes: Any) -> None:
        assert self.now.neutral
        self.set(neutral=replace(self.now.neutral, **changes))

    def tell(self, kind: ChoreKind, /, **facts: Any) -> None:
        self.chores.append(Chore(kind, facts))

    def then(self, *tasks: "Task") -> None:
        """Plans these tasks next, ahead of whatever was already planned."""
        self.agenda = tasks + self.agenda

    def ask(self, due: Due) -> None:
        self.now = replace(self.now, due=due)

    def done(self, name: str) -> None:
        """Notes that the player has had their turn in this phase."""
        self.now = replace(self.now, waiting=tuple([other for other in self.now.waiting if other != name]))

    def refuse_or_note(self, refusal: Refusal) -> None:
        """Raises the refusal, or only notes it if the table has let the move stand."""
        if not self.lenient:
            raise refusal
        self.tell(Do.STOOD, refusal=refusal)

    def need_money(self, name: str, amount: int) -> None:
        if not self.now.can_pay(name, amount):
            money = Balance.of(name, self.now.players[name].spendable)
            self.refuse_or_note(Refusal("money.short", player=name, amount=amount, money=money))

    def agreed_price(self, right: int, stated: int | None) -> int:
        if stated is None or stated == right:
            return right
        self.refuse_or_note(Refusal("money.price", amount=right, stated=stated))
        return stated

    def pay(self, name: str, amount: int) -> None:
        self.need_money(name, amount)
        player = self.now.players[name]
        if amount > player.money and not self.now.knows_money(name):
            # A guess that the payment has proved wrong leaves nothing to go by.
            self.update(name, money=0, unknown=player.unknown | {"money"})
        elif "money" not in player.unknown:
            self.update(name, money=Balance.of(name, max(0, int(player.money) - amount)))

    def work_through_agenda(self) -> None:
        """Does the agenda's tasks, until a move is due or none is left."""
        while self.now.due is None and self.agenda:
            task, self.agenda = self.agenda[0], self.agenda[1:]
            task(self)

    def outcome(self) -> Outcome:
        """Returns the position as it stands, with the chores so far."""
        now = self.now if self.agenda == self.now.agenda else replace(self.now, agenda=self.agenda)
        return Outcome(now, tuple(self.chores))

    def settle(self) -> Outcome:
        """Plays out everything that follows by itself, and returns the outcome."""
        self.work_through_agenda()
        return self.outcome()


Task = Callable[[Table], None]
