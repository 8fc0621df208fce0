"""The moves that nobody at the table has to enter: dealt or announced cards, and the computer's turns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import TYPE_CHECKING

from companion.advice.dealer import deal_from
from companion.advice.guests import waits_for_a_tap
from companion.advice.pacing import Work, finished
from companion.advice.proxies import Proxy, as_reached, proxy_move
from companion.engine.deck import STEP3, Deck
from companion.engine.facts import UNDER_THE_DECK, allows
from companion.engine.guesses import without_marks
from companion.engine.journal import Game
from companion.engine.moves import Draw, Move, Settle
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.secrecy import hide_money

if TYPE_CHECKING:
    from companion.advice.bots import Choice, EasyPlayer

MOST_AT_ONCE = 2000
"""Computer players who are left to themselves by a house rule might never finish."""


def due_bot(position: Position, levels: Mapping[str, str], *, secret: bool) -> EasyPlayer | None:
    """Returns the computer player whose turn it is. They wait while anything is unknown."""
    name = next((name for name in position.due.players if name in levels), None) if position.due else None
    if name is None or not position.rules.setup.takes_computers:
        return None
    if position.unknown - {"round"} or position.players[name].unknown:
        return None
    if any(position.players[other].unknown - {"money"} for other in position.order):
        return None
    # Most tables have no computer player, and start sooner without them.
    from companion.advice.bots import BOTS

    rivals = [other for other in position.order if other != name] if secret else []
    # A computer spends no more than the app thinks it has.
    return BOTS[levels[name]](hide_money(without_marks(position), rivals), name)


def _dealt(game: Game, seed: int) -> Draw | None:
    """Returns the next card. It depends on the deck alone, so undoing a move cannot fish for a better one."""
    deck = game.position.deck
    if not deck.counted:
        # Such a deck does not know its bottom, so a card that has just gone under it could come again and again.
        draws = takewhile(lambda entry: isinstance(entry.move, Draw), reversed(game.entries))
        buried = {job.facts.get("plant") for entry in draws for job in entry.chores}
        if STEP3 in deck.cards():
            jobs = (job for entry in game.entries for job in entry.chores)
            buried |= {job.facts["plant"] for job in jobs if job.kind.sends == UNDER_THE_DECK}
        deck = Deck.uncounted(deck.cards() - buried)
    return deal_from(deck, Random(f"{seed}{sorted(deck.cards())}")) if deck.piles else None


def _unprompted_move(game: Game, seed: int | None, *, secret: bool) -> Move | None:
    """Gives a card that the app deals or announces, or a move that leaves no choice."""
    position = game.position
    if position.due and position.due.kind == "draw" and position.due.options:
        if seed is not None:
            return _dealt(game, seed)
        if position.rules.announces_draws and position.deck.certain_cards() and "market" not in position.guessed:
            return Draw(position.due.options[0])
    for rule in position.rules.having[Rule.forced_move]:
        if move := rule.forced_move(hide_money(position, position.order if secret else ())):
            return move
    return None


def automatic_move(game: Game, levels: Mapping[str, str], seed: int | None, *, secret: bool = False) -> Move | None:
    """Gives the next move that no person has to enter, if there is one."""
    if move := _unprompted_move(game, seed, secret=secret):
        return move
    bot = due_bot(game.position, levels, secret=secret)
    return finished(bot.think()).move if bot else None


def follow(game: Game, levels: Mapping[str, str], seed: int | None, *, secret: bool = False) -> Game:
    """Plays on until a person is needed. With a `seed`, the app deals the cards."""
    for _ in range(MOST_AT_ONCE):
        if (move := automatic_move(game, levels, seed, secret=secret)) is None:
            break
        game = game.play(move)
    return game


def due_guest(
    position: Position, levels: Mapping[str, str], proxies: Sequence[Proxy], *, secret: bool
) -> EasyPlayer | None:
    """Gives the `due_bot` at a table with people. It runs its plants after them, so that a round has one payday."""
    if position.due and position.due.kind == "run" and not levels.keys() >= set(position.due.players):
        return None
    return due_bot(as_reached(position, proxies), levels, secret=secret)


def _settlement(position: Position, computers: Iterable[str]) -> Settle | None:
    debts = (
        Settle(name, owed) for name in computers if name in position.order and (owed := position.players[name].owes)
    )
    return next((move for move in debts if allows(apply, position, move)), None)


def follow_at_table(
    game: Game, levels: Mapping[str, str], seed: int | None, proxies: Sequence[Proxy], *, secret: bool
) -> Game:
    """Plays on as `follow` does, and bids by the `proxies`.

    It stops before a computer's move that waits for a tap, and at a slow turn, which a screen works out between taps.
    """
    for _ in range(MOST_AT_ONCE):
        position = game.position
        move = (
            _settlement(position, levels)
            or _unprompted_move(game, seed, secret=secret)
            or proxy_move(position, proxies)
        )
        if move:
            game = game.play(move)
            continue
        if (bot := due_guest(position, levels, proxies, secret=secret)) is None or bot.is_slow:
            break
        later = game.play(finished(bot.think()).move)
        if waits_for_a_tap(later.entries[-1], levels):
            break
        game = later
    return game


def advise(position: Position, name: str) -> Work[Choice | None]:
    """Returns the move for a player who is due. The position is the one that their seat knows."""
    bot = due_bot(position, {name: "expert"}, secret=False)
    return (yield from bot.think()) if bot else None
