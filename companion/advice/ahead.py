"""Later positions, reached by playing the likely answer to whatever is due.

Everyone passes where they may, buys one run's fuel, builds nothing and runs their best plants.
"""

from collections.abc import Callable

from msgspec import Struct

from companion.advice.fuel import best_run, first_tokens, may_buy_fuel, one_run
from companion.engine import moves as m
from companion.engine.auction import can_open
from companion.engine.deck import STEP3
from companion.engine.facts import Chore
from companion.engine.outcome import Outcome
from companion.engine.own_turns import asks_for_city, plain_answer
from companion.engine.plant_market import minimum_bid
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.scrapping import forced_returns

MOST_MOVES = 1000
"""More than three rounds of six players need, with fuel bought one token a turn."""

Answer = Callable[[Position], Outcome | None]
"""Plays the move that is due. None stops."""


class Ahead(Struct, frozen=True):
    """A later position, and the chores on the way. `guessed` are the cards that stand for draws yet to be made."""

    position: Position
    chores: tuple[Chore, ...] = ()
    guessed: frozenset[int] = frozenset()
    step3_may_come: bool = False
    """Whether one of those draws could turn up the Step 3 card instead."""


def suppose(position: Position, *entries: m.Correction | m.PlayerMove) -> Position:
    """Returns the position with these entries supposed, and nothing that would follow from them."""
    return apply(position, m.Suppose(entries)).position


def weakest(position: Position, plants: tuple[int, ...]) -> int:
    cards = position.cards
    return min(plants, key=lambda plant: (cards[plant].powers, -cards[plant].burns, plant))


def stays_in_market(position: Position, card: int) -> bool:
    """Whether the card would stay if it were drawn now."""
    halted = apply(position, m.SupposeHalt()).position
    return card == STEP3 or card in apply(halted, m.SupposeDraw(card)).position.market


def _likely_draw(position: Position, cards: tuple[int, ...]) -> m.Move:
    """Returns the highest plant that can come, which disturbs the offer least."""
    if cards == (STEP3,):
        return m.Draw(STEP3)
    plants = [card for card in cards if card in position.cards]
    return m.Draw(max(plants)) if plants else m.ForceDraw(None)


def _likely_choice(position: Position, name: str) -> m.Move:
    if position.due and position.due.may_pass:
        return m.Pass(name)
    plant = min(can_open(position, name))
    return m.Win(name, plant, minimum_bid(position, plant))


def likely_purchase(position: Position, name: str) -> m.Buy:
    held = position.players[name]
    if held.unknown - {"money"}:
        return m.Buy(name)
    return first_tokens(position, name, one_run(position, name, held.spendable))


def likely_run(position: Position, name: str) -> m.Move:
    """Returns the player's best run. If the income cannot be worked out, their money becomes unknown."""
    unknown = position.players[name].unknown
    return m.SetMoney(name, None) if unknown and "money" not in unknown else best_run(position, name)


def scrapping(position: Position, name: str, plant: int) -> m.Scrap:
    """Returns the move that scraps this plant and returns the least fuel. It names the fuel only where it must."""
    heaps = forced_returns(position, name, plant)
    return m.Scrap(name, plant, heaps[0] if len(heaps) > 1 else None)


def likely_move(position: Position) -> m.Move | None:
    """Returns the likeliest answer to the turn that is due, or None if that kind of turn has none."""
    due = position.due
    assert due
    name = due.players[0] if due.players else ""
    answers: dict[str, Callable[[], m.Move]] = {
        "draw": lambda: _likely_draw(position, due.options),
        "choose": lambda: _likely_choice(position, name),
        "bid": lambda: m.Pass(name),
        "scrap": lambda: scrapping(position, name, weakest(position, due.options)),
        "buy": lambda: likely_purchase(position, name),
        "build": lambda: m.Build(name),
        "run": lambda: likely_run(position, name),
    }
    return answers[due.kind]() if due.kind in answers else plain_answer(position)


def play_likely(position: Position) -> Outcome | None:
    move = likely_move(position)
    return apply(position, move) if move else None


def _step3_may_come(position: Position, cards: tuple[int, ...]) -> bool:
    """Whether this draw can bring the Step 3 card, at once or after cards that leave as they come."""
    if STEP3 in cards:
        return True
    above = position.deck.above_step3()
    if above is None or above[0] > len(position.market):
        return False
    return above[0] <= sum(not stays_in_market(position, card) for card in cards)


def play_ahead(start: Position | Ahead, until: Callable[[Position], bool], answer: Answer = play_likely) -> Ahead:
    """Plays until the condition holds, the game is over or there is no answer."""
    ahead = start if isinstance(start, Ahead) else Ahead(start)
    position, chores, guessed, may_come = ahead.position, list(ahead.chores), ahead.guessed, ahead.step3_may_come
    for _ in range(MOST_MOVES):
        due = position.due
        if due is None or until(position) or (outcome := answer(position)) is None:
            break
        if due.kind == "draw" and len(due.options) > 1:
            guessed |= set(outcome.position.market) - set(position.market)
            may_come = may_come or _step3_may_come(position, due.options)
        position = outcome.position
        chores += outcome.chores
    return Ahead(position, tuple(chores), guessed, may_come)


def is_due(position: Position, *kinds: str) -> bool:
    return position.due is not None and position.due.kind in kinds


def to_next_choice(position: Position) -> Ahead:
    """Plays what is left of bureaucracy, and any draw or scrapping that is due."""
    return play_ahead(position, lambda now: is_due(now, "choose", "bid", "buy", "build") or asks_for_city(now))


def to_fuel_turn(start: Position | Ahead, player: str) -> Ahead:
    """Plays until the player buys fuel in this round. It plays nothing if they have finished buying."""

    def has_come(now: Position) -> bool:
        is_turn = now.due is not None and now.due.kind == "buy" and player in now.due.players
        return is_turn or not may_buy_fuel(now, player)

    return play_ahead(start, has_come)


def to_next_round(start: Ahead) -> Ahead:
    number = start.position.round
    return play_ahead(start, lambda now: now.round > number)


def after_sale(position: Position, player: str, plant: int, price: int = 0) -> Outcome:
    """Returns the outcome if the auction gave this plant to the player at this price."""
    return apply(position, m.SupposeSale(player, plant, price))


def after_purchase(
    position: Position, player: str, plant: int, price: int = 0, scrapped: int | None = None
) -> Position:
    """Returns the position once the player has the plant. If one must go, it is the `scrapped` one, or the weakest."""
    sold = after_sale(position, player, plant, price).position
    if sold.due and sold.due.kind == "scrap" and scrapped in sold.due.options:
        sold = apply(sold, scrapping(sold, player, scrapped)).position
    return play_ahead(sold, lambda now: not is_due(now, "scrap")).position
