"""Looking back over a journal: each player's ledger, each round's figures, each plant's story."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from companion.engine.facts import Chore, Do
from companion.engine.journal import Game
from companion.engine.moves import SetMoney, SetPlantMarket, SetPlants
from companion.engine.position import Position


class Posting(Struct, frozen=True):
    """One line of a ledger."""

    round: int
    chore: Chore
    change: int
    balance: int


def ledger(game: Game, player: str) -> Iterator[Posting]:
    balance = game.opening.position.players[player].money
    for entry in game.entries:
        for chore in entry.chores:
            move = chore.facts.get("move")
            if isinstance(move, SetMoney) and move.player == player:
                change = move.money - balance
            elif chore.facts.get("player") == player and "amount" in chore.facts:
                change = chore.facts["amount"] * (1 if chore.kind is Do.EARN else -1)
            else:
                continue
            balance += change
            yield Posting(entry.before.round, chore, change, balance)


def spending(game: Game, player: str) -> Counter[str]:
    """Where the money went: plants, fuel (or workers), houses and links."""
    spent = Counter[str]()
    for posting in ledger(game, player):
        if posting.chore.kind is Do.BUY_PLANT:
            spent["plants"] -= posting.change
        elif "quotes" in posting.chore.facts:
            links = sum(each.links for each in posting.chore.facts["quotes"])
            spent.update(links=links, houses=-posting.change - links)
        elif posting.chore.kind not in (Do.EARN, Do.CORRECTED):
            spent["fuel"] -= posting.change
    return spent


def round_ends(game: Game) -> list[Position]:
    """The table after each round's last entry."""
    return list({entry.before.round: entry.position for entry in game.entries}.values())


def incomes(game: Game, player: str) -> list[int | None]:
    """By round, as in `round_ends`; None where none was paid."""
    earned = {p.round: p.change for p in ledger(game, player) if p.chore.kind is Do.EARN}
    return [earned.get(number) for number in dict.fromkeys(entry.before.round for entry in game.entries)]


def plant_story(game: Game, plant: int) -> Iterator[tuple[int, Chore]]:
    """Every chore that has moved this plant, with its round."""
    for entry in game.entries:
        held = [entry.before.market, *(holder.plants for holder in entry.before.holders())]
        after = [entry.position.market, *(holder.plants for holder in entry.position.holders())]
        moved = [plant in each for each in held] != [plant in each for each in after]
        for chore in entry.chores:
            corrected = isinstance(chore.facts.get("move"), SetPlants | SetPlantMarket) or chore.kind is Do.LEFT
            if chore.facts.get("plant") == plant or (moved and corrected):
                yield entry.before.round, chore
