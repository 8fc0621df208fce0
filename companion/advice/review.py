"""After a game: where each player's money and chances went."""

from msgspec import Struct

from companion.advice.finishes import best_finish
from companion.advice.last_round import ending
from companion.advice.pacing import Work
from companion.advice.routes import as_named, cheapest_order
from companion.components.fuel import Fuels
from companion.engine.building import open_cities
from companion.engine.facts import Do
from companion.engine.income import powered_by
from companion.engine.journal import Game
from companion.engine.moves import Build, Run
from companion.engine.network import FAR
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.storage import burnings, subsets


class Review(Struct, frozen=True):
    above_minimum: int
    """Paid in auctions, over the minimum bids."""
    overpaid: int
    """Paid for building in a dearer order than the cheapest."""
    unburnt: Fuels
    """Returned with a scrapped plant, or left over after the last count."""
    unpowered: int
    """Cities owned but not powered, added up over the rounds that paid income."""
    missed_wins: tuple[int, ...]
    """The rounds in which this player could have ended the game and won."""


def _left_over(position: Position, name: str) -> Fuels:
    player = position.players[name]
    runs = [
        (plants, fuel) for plants in subsets(player.plants) for fuel in burnings(position.cards, plants, player.fuel)
    ]
    _, burnt = max(runs, key=lambda run: (powered_by(position, name, run[0]), -sum(run[1])))
    return player.fuel.minus(burnt)


def _could_win(position: Position, name: str) -> Work[bool]:
    """Whether the player wins by building to the ending size now, however those who build later answer."""
    player, end = position.players[name], position.rules.terms.end_cities
    cheapest = min(open_cities(position, name).values(), default=FAR)
    if "money" in player.unknown or (end - player.city_count) * cheapest > player.money:
        return False
    finish = yield from best_finish(position, name, end)
    outcome = (yield from ending(position, finish.plan.move(name))) if finish else None
    return outcome is not None and outcome.result == "wins"


def review(game: Game, name: str) -> Work[Review]:
    above = overpaid = unpowered = 0
    unburnt, missed = _left_over(game.position, name), []
    for entry in game.entries:
        before, move = entry.before, entry.move
        for chore in (chore for chore in entry.chores if chore.facts.get("player") == name):
            if chore.kind is Do.BUY_PLANT:
                above += chore.facts["amount"] - minimum_bid(before, chore.facts["plant"])
            elif chore.kind is Do.RETURN_FUEL:
                unburnt = unburnt.plus(chore.facts["fuel"])
            elif chore.kind is Do.EARN and isinstance(move, Run):
                unpowered += before.players[name].city_count - chore.facts["powered"]
        if isinstance(move, Build) and move.player == name:
            overpaid += as_named(before, move).cost - cheapest_order(before, name, move.cities, move.anew).cost
            if before.round < game.position.round and (yield from _could_win(before, name)):
                missed.append(before.round)
    return Review(above, overpaid, unburnt, unpowered, tuple(missed))
