"""Looking back over a journal: each player's ledger, each round's figures, each plant's story."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from companion.advice.numbering import Round, rounds_of
from companion.engine.facts import Chore, Do
from companion.engine.journal import Game
from companion.engine.moves import AddMoney, CatchUp, Correction, SetMoney, SetPlantMarket, SetPlants, parts_of
from companion.engine.position import Position


class Posting(Struct, frozen=True):
    """One line of a ledger. `entry` is its index in the journal. What is unknown is None."""

    entry: int
    round: Round
    chore: Chore
    change: int | None
    balance: int | None


def money_set(chore: Chore, player: str) -> SetMoney | None:
    changes = parts_of(chore.facts.get("move"))
    return next((each for each in changes if isinstance(each, SetMoney) and each.player == player), None)


def _change(chore: Chore, player: str, balance: int | None) -> int | None:
    """Returns how the chore changes the player's money, or None if it does not touch it."""
    if chore.kind.sign and chore.facts["player"] == player:
        return int(chore.kind.sign * chore.facts["amount"])
    for each in parts_of(chore.facts.get("move")):
        if isinstance(each, AddMoney) and each.player == player:
            return each.amount
    excused = chore.facts.get("refusal")
    if excused and excused.rule == "money.short" and excused.facts["player"] == player and (balance or 0) < 0:
        return -(balance or 0)
    return None


def ledger(game: Game, player: str) -> Iterator[Posting]:
    opening = game.opening.position.players[player]
    balance = None if "money" in opening.unknown else opening.money
    for at, (number, entry) in enumerate(zip(rounds_of(game), game.entries, strict=False)):
        for chore in entry.chores:
            if correction := money_set(chore, player):
                change = None if balance is None or correction.money is None else correction.money - balance
                balance = correction.money
            elif (change := _change(chore, player, balance)) is None:
                continue
            elif balance is not None:
                balance += change
            if balance is not None and balance < 0 and "money" in entry.position.players[player].unknown:
                balance = None
            yield Posting(at, number, chore, change, balance)


def paid_out(chores: Iterable[Chore]) -> Counter[str]:
    """Returns what these chores take from each player, less what they give."""
    total = Counter[str]()
    for chore in chores:
        if chore.kind.sign:
            total[chore.facts["player"]] -= chore.kind.sign * chore.facts["amount"]
    return total


def spending(game: Game, player: str) -> Counter[str]:
    """Returns where the money went: plants, fuel (or workers), houses and links."""
    spent = Counter[str]()
    for chore in (posting.chore for posting in ledger(game, player)):
        if chore.kind is Do.BUY_PLANT:
            spent["plants"] += chore.facts["amount"]
        elif "quotes" in chore.facts:
            links = sum(each.links for each in chore.facts["quotes"])
            spent.update(links=links, houses=chore.facts["amount"] - links)
        elif chore.kind.sign < 0 and chore.topic != "corrections":
            spent["fuel"] += chore.facts["amount"]
    return spent


def round_ends(game: Game) -> dict[Round, Position | None]:
    """Returns the table after each round, or None where a catch-up has passed over its end.

    The last round may still be going on.
    """
    ends: dict[Round, Position | None] = {}
    for (own, after), entry in zip(pairwise(rounds_of(game)), game.entries, strict=True):
        now = entry.position
        if own != after and isinstance(entry.move, Correction):
            ends[own] = None
            own = after.previous if own < after and now.phase == next(iter(now.rules.flow.phases)) else after
        ends[own] = now
    known = [each.nth for each in ends if each.is_known]
    missed = (Round(True, nth) for nth in range(min(known, default=0), max(known, default=0)))
    return {each: ends.get(each) for each in sorted({*ends, *missed})}


def incomes(game: Game, player: str) -> list[int | None]:
    """Returns the player's income for each round of `round_ends`, with None where none was paid."""
    earned = {each.round: each.change for each in ledger(game, player) if each.chore.kind is Do.EARN}
    return [earned.get(number) for number in round_ends(game)]


def plant_story(game: Game, plant: int) -> Iterator[tuple[Round, Chore]]:
    """Yields every chore that has moved this plant, with its round."""
    for number, entry in zip(rounds_of(game), game.entries, strict=False):
        held = [entry.before.market, *(holder.plants for holder in entry.before.holders())]
        after = [entry.position.market, *(holder.plants for holder in entry.position.holders())]
        moved = [plant in each for each in held] != [plant in each for each in after]
        for chore in entry.chores:
            corrected = (
                isinstance(chore.facts.get("move"), SetPlants | SetPlantMarket | CatchUp) or chore.kind is Do.LEFT
            )
            if chore.facts.get("plant") == plant or (moved and corrected):
                yield number, chore
