"""What a player can power, and what that pays. Payments, previews and forecasts all ask here."""

from collections.abc import Iterable

from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.storage import best_output, output


def powered_by(position: Position, name: str, plants: Iterable[int]) -> int:
    return min(position.players[name].city_count, output(position.cards, plants))


def can_power(position: Position, name: str) -> int:
    """Returns the most cities that the player can power on the fuel that they have."""
    player = position.players[name]
    return min(player.city_count, best_output(position.cards, player.plants, player.fuel))


def least_powered(position: Position, name: str) -> int:
    least = 0
    for rule in position.rules.having[Rule.least_powered]:
        least = rule.least_powered(position, name, least)
    return least


def income(position: Position, name: str, powered: int) -> int:
    amount = position.rules.figures.payment(powered)
    for rule in position.rules.having[Rule.income]:
        amount = rule.income(position, name, amount)
    return amount


def last_income(position: Position, name: str, powered: int) -> int | None:
    """Returns what is paid in the last round, if anything is."""
    paid = False
    for rule in position.rules.having[Rule.pays_last_round]:
        paid = rule.pays_last_round(position, paid)
    return income(position, name, powered) if paid else None


def capacity(position: Position, name: str) -> int:
    """Returns what all the player's plants could power together."""
    return output(position.cards, position.players[name].plants)
