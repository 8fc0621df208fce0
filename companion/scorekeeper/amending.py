"""Changing an earlier entry, and working out who then owes what."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from companion.advice.history import paid_out
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry, Game
from companion.engine.moves import Bid, Correction, Move, Offer, Owe, Pass, Win
from companion.engine.outcome import Outcome
from companion.engine.position import Position
from companion.engine.secrecy import hide_money
from companion.record.entries import notation_for
from companion.record.waiting import Sums, Waiting
from companion.record.writing import write_entry

Cause = Literal["typo", "followed", "payment"]
"""What went wrong, which says what the table has really paid.

After a `typo`, it paid what the amended game says. If it `followed` the typo, it paid that for the entry itself, and
the app's old prices for every later one. After a wrong `payment`, it paid the old prices throughout.
"""


class Revision(Struct, frozen=True):
    """A game as it would be after a change. `before` is the old table at the point that the replay has reached."""

    game: Game
    before: Position
    added: tuple[Entry, ...]
    waiting: tuple[Waiting, ...]
    refusal: Refusal | None

    @property
    def owed(self) -> Sums:
        """The debts that the change adds."""
        now, before = self.game.position.players, self.before.players
        return {name: change for name in now if (change := now[name].owes - before[name].owes)}


def auction_around(game: Game, at: int) -> range | None:
    """Returns the entries of the finished auction that the entry at this index is part of."""
    entries = game.entries
    if not isinstance(entries[at].move, Offer | Win | Bid) and not (
        isinstance(entries[at].move, Pass) and entries[at].before.bidding
    ):
        return None
    first = next(index for index in range(at, -1, -1) if not entries[index].before.bidding)
    last = next((index for index in range(at, len(entries)) if not entries[index].position.bidding), None)
    return None if last is None else range(first, last + 1)


def as_one_entry(game: Game, span: range) -> Move:
    """Returns a finished auction as the one move that gives its result. Any other entry is given as it is."""
    last = game.entries[span[-1]]
    sale = next((chore.facts for chore in last.chores if chore.kind is Do.BUY_PLANT), None)
    return Win(sale["player"], sale["plant"], sale["amount"]) if sale else game.entries[span[0]].move


def _paid(entries: Iterable[Entry]) -> Counter[str]:
    return paid_out(chore for entry in entries for chore in entry.chores)


def _sums(total: Counter[str]) -> Sums:
    return {name: amount for name, amount in total.items() if amount}


def _play_as_paid(game: Game, moves: Sequence[Move], paid: Sums | None) -> Game:
    """Plays moves for which the table has `paid` these sums. Any difference from their price becomes a debt."""
    if paid is None:
        return game.play(*moves)
    # The price must be found even if the player's money, as the table really had it, does not cover it.
    unchecked = Game(Outcome(hide_money(game.position, game.position.order), ())).play(*moves)
    difference = _paid(unchecked.entries)
    difference.subtract(paid)
    debts = [Owe(name, amount) for name, amount in _sums(difference).items() if name in unchecked.position.order]
    return game.play(*(each for each in debts if each.amount > 0), *moves, *(each for each in debts if each.amount < 0))


def replay(game: Game, waiting: Sequence[Waiting]) -> tuple[Game, Sequence[Waiting], Refusal | None]:
    """Plays as many waiting entries as are legal. Returns the game, the entries left, and what stopped the next."""
    notation = notation_for(game.position.rules)
    for at, (line, paid) in enumerate(waiting):
        try:
            game = _play_as_paid(game, [notation.read(line, game.position)], paid)
        except Refusal as refusal:
            return game, waiting[at:], refusal
    return game, (), None


def revise(game: Game, span: range, moves: Sequence[Move], cause: Cause) -> Revision:
    """Puts `moves` in place of these entries, and replays the rest. Raises `Refusal` if they are illegal there."""
    old, later = game.entries[span.start : span.stop], game.entries[span.stop :]
    is_auction = bool(span and moves) and auction_around(game, span.start) == span
    if is_auction:
        moves = [*(entry.move for entry in old if isinstance(entry.move, Correction)), *moves]
    changed = _play_as_paid(game.until(span.start), moves, _sums(_paid(old)) if cause == "payment" else None)
    if is_auction and changed.position.bidding:
        raise Refusal("auction.raise", "amended")
    lines = [Waiting(write_entry(each.move), None if cause == "typo" else _sums(_paid([each]))) for each in later]
    replayed, waiting, refusal = replay(changed, lines)
    return Revision(
        game=replayed,
        before=game.until(len(game.entries) - len(waiting)).position,
        added=tuple(entry for entry in changed.entries[span.start :] if entry.move in moves),
        waiting=tuple(waiting),
        refusal=refusal,
    )


def debts(owed: Sums) -> list[Chore]:
    kinds = {name: Do.OWES if amount > 0 else Do.IS_OWED for name, amount in owed.items() if amount}
    return [Chore(kind, {"player": name, "amount": abs(owed[name])}) for name, kind in kinds.items()]
