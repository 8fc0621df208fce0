"""What a move leads to, as facts to stand beside the key that commits it. Each is read off the position after it."""

from msgspec.structs import replace

from companion.advice.ahead import after_sale, is_due, play_ahead
from companion.engine.facts import Refusal
from companion.engine.guesses import of_kinds
from companion.engine.income import can_power, capacity, income
from companion.engine.moves import Build, Buy, PlayerMove
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rounds import new_order
from companion.engine.storage import best_output
from companion.ui.kit.text import Span, Text
from companion.words import guesses, nouns
from companion.words.language import t

Pairs = list[tuple[Text, Text]]


def change(before: object, after: object) -> str:
    """Gives a figure before and after a move, or once if it stays the same."""
    return str(after) if str(before) == str(after) else f"{before} → {after}"


def played(position: Position, move: PlayerMove) -> Position | None:
    """Gives the position after the move, whatever the turn and the money, or None if it cannot stand."""
    try:
        return apply(position, replace(move, anyway=True)).position
    except Refusal:
        return None


def money_facts(position: Position, name: str, cost: int, after: Position | None = None) -> Pairs:
    """Gives the money before and after a payment, or by how much it falls short. Unknown money gives nothing."""
    player, mark = position.players[name], guesses.mark(position, f"money:{name}")
    if "money" in player.unknown:
        return []
    before, left = f"{player.money}{mark}", player.money - cost
    if left < 0:
        return [(t("Money"), Span(t("{amount} short", amount=f"{-left}{mark}"), "bad"))]
    if after is None:
        return [(t("Money"), change(before, f"{left}{mark}"))]
    if "money" in after.players[name].unknown:
        return []
    return [(t("Money"), change(before, f"{after.players[name].money}{guesses.mark(after, f'money:{name}')}"))]


def capacity_facts(position: Position, name: str, after: Position) -> Pairs:
    if "plants" in position.players[name].unknown:
        return []
    mark = guesses.mark(position, f"plants:{name}")
    return [(t("Capacity"), change(f"{capacity(position, name)}{mark}", f"{capacity(after, name)}{mark}"))]


def sale_facts(position: Position, name: str, card: int, price: int) -> Pairs:
    """Gives what winning the card at this price leads to. A player with too many plants scraps the weakest."""
    try:
        sold = after_sale(position, name, card, price if price <= position.players[name].money else 0).position
        after = play_ahead(sold, lambda now: not is_due(now, "scrap")).position
    except Refusal:
        return money_facts(position, name, price)
    gain = capacity_facts(position, name, after) if "run" in position.rules.flow.turns else []
    return [*gain, *money_facts(position, name, price, after)]


def _knows_output(position: Position, name: str) -> bool:
    return not position.players[name].unknown & {"plants", "fuel"}


def fuel_facts(position: Position, move: Buy, cost: int | None) -> Pairs:
    """Gives the cities that the player's fuel would be enough for, and their money."""
    name, after, found = move.player, played(position, move), Pairs()
    if after and _knows_output(after, name):
        player, mark = after.players[name], guesses.mark(after, f"plants:{name}", f"fuel:{name}")
        count = best_output(after.cards, player.plants, player.fuel)
        found.append((t("Fuel for"), nouns.cities(count) + mark))
    return found if cost is None else [*found, *money_facts(position, name, cost, after)]


def _place(position: Position, name: str, after: Position) -> Pairs:
    """Gives the player's place in the order, and the one that they would get if nobody else built."""
    if any("plants" in player.unknown for player in after.players.values()):
        return []
    now = f"{position.order.index(name) + 1}{guesses.mark(position, 'order')}"
    mark = guesses.mark(after, *of_kinds(after.guessed, "cities", "plants"))
    return [(t("Turn order"), change(now, f"{new_order(after).index(name) + 1}{mark}"))]


def build_facts(position: Position, move: Build, cost: int, *, is_last: bool) -> Pairs:
    """Gives the cities, those powered, and the money. Unless the round `is_last`, income and order follow."""
    name, after = move.player, played(position, move)
    if after is None:
        return money_facts(position, name, cost)
    mark = guesses.mark(position, f"cities:{name}")
    counts = (f"{each.players[name].city_count}{mark}" for each in (position, after))
    found: Pairs = [(t("Cities"), change(*counts))]
    if _knows_output(after, name):
        powered, mark = can_power(after, name), guesses.mark(after, f"cities:{name}", f"plants:{name}", f"fuel:{name}")
        found.append((t("Can power"), f"{powered}{mark}"))
        if not is_last:
            earned = income(position, name, can_power(position, name)), income(after, name, powered)
            found.append((t("Income"), change(*(f"{amount}{mark}" for amount in earned))))
    return [*found, *([] if is_last else _place(position, name, after)), *money_facts(position, name, cost, after)]
