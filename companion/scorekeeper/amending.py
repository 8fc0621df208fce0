"""Changing an earlier entry, and working out who then owes what."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.advice.history import money_set, paid_out
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry, Game, amend
from companion.engine.moves import Bid, Correction, Get, Move, Offer, Pass, Pay, Win
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.record.entries import play_lines
from companion.record.writing import write_entry
from companion.saves.history import Sums, Waiting


class Revision(Struct, frozen=True):
    """A game as it would be after a change. `before` is the old table at the point that the replay has reached."""

    game: Game
    before: Position
    removed: tuple[Move, ...]
    added: tuple[Move, ...]
    waiting: tuple[Waiting, ...]
    refusal: Refusal | None
    owed: Sums


def auction_around(game: Game, at: int) -> range | None:
    """The entries of the finished auction that the entry at this index is part of."""
    entries = game.entries
    if not isinstance(entries[at].move, Offer | Win | Bid) and not (
        isinstance(entries[at].move, Pass) and entries[at].before.bidding
    ):
        return None
    first = next(index for index in range(at, -1, -1) if not entries[index].before.bidding)
    last = next((index for index in range(at, len(entries)) if not entries[index].position.bidding), None)
    return None if last is None else range(first, last + 1)


def as_one_entry(game: Game, span: range) -> Move:
    """An auction by its result. Any other entry is given as it is."""
    last = game.entries[span[-1]]
    sale = next((chore.facts for chore in last.chores if chore.kind is Do.BUY_PLANT), None)
    return Win(sale["player"], sale["plant"], sale["amount"]) if sale else game.entries[span[0]].move


def _paid(entries: Iterable[Entry]) -> Counter[str]:
    return paid_out(chore for entry in entries for chore in entry.chores)


def _sums(total: Counter[str]) -> Sums:
    return {name: amount for name, amount in total.items() if amount}


def _settled(game: Game, since: int, owed: Sums) -> Game:
    """Money that was counted after the changed entry still has the old price in it, so the debt is entered too."""
    for name, amount in owed.items():
        counted = any(money_set(chore, name) for entry in game.entries[since:] for chore in entry.chores)
        if counted and name in game.position.order:
            game = game.play(Pay(name, amount, anyway=True) if amount > 0 else Get(name, -amount))
    return game


def revise(game: Game, span: range, moves: Sequence[Move]) -> Revision:
    """Puts `moves` in place of these entries. Raises `Refusal` if they are illegal there."""
    old = game.moves[span.start : span.stop]
    added = list(moves)
    if span and auction_around(game, span.start) == span and added:
        if isinstance(offer := added[0], Offer):
            price = offer.price or minimum_bid(game.entries[span.start].before, offer.plant)
            added[0] = Win(offer.player, offer.plant, price, anyway=offer.anyway)
        added = [*(move for move in old if isinstance(move, Correction)), *added]
    result = amend(game, span.start, len(span), added)
    reached = len(game.entries) - len(result.waiting)
    difference = _paid(result.game.entries[span.start :])
    difference.subtract(_paid(game.entries[span.start : reached]))
    owed = _sums(difference)
    return Revision(
        game=_settled(result.game, span.start + len(added), owed),
        before=game.until(reached).position,
        removed=old,
        added=tuple(added),
        waiting=tuple(Waiting(write_entry(entry.move), _sums(_paid([entry]))) for entry in game.entries[reached:]),
        refusal=result.refusal,
        owed=owed,
    )


def replay(game: Game, waiting: Sequence[Waiting], owed: Sums) -> tuple[Game, Sequence[Waiting], Sums]:
    """Plays as many waiting entries as are legal. The table has paid for them already, so only a difference is owed."""
    longer, _ = play_lines(game, (each.line for each in waiting))
    new, debts = longer.entries[len(game.entries) :], Counter(owed)
    for entry, each in zip(new, waiting, strict=False):
        if each.paid is not None:
            debts.update(_paid([entry]))
            debts.subtract(each.paid)
    return longer, waiting[len(new) :], _sums(debts)


def debts(owed: Sums) -> list[Chore]:
    kinds = {name: Do.OWES if amount > 0 else Do.GET for name, amount in owed.items()}
    return [Chore(kind, {"player": name, "amount": abs(owed[name])}) for name, kind in kinds.items()]
