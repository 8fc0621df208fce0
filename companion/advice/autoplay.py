"""The moves that nobody at the table has to enter: dealt or announced cards, and the computer's turns."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from companion.advice.dealer import deal
from companion.advice.pacing import Work, finished
from companion.engine.journal import Game
from companion.engine.moves import Draw, Move
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.secrecy import hide_money

if TYPE_CHECKING:
    from companion.advice.bots import Choice, EasyPlayer

MOST_AT_ONCE = 2000
"""Computer players who are left to themselves by a house rule might never finish."""


def due_bot(position: Position, levels: Mapping[str, str], *, secret: bool) -> EasyPlayer | None:
    """The computer player whose turn it is. They wait while anything is unknown."""
    name = next((name for name in position.due.players if name in levels), None) if position.due else None
    if name is None or position.unknown - {"round"} or position.players[name].unknown:
        return None
    if any(position.players[other].unknown - {"money"} for other in position.order):
        return None
    # Most tables have no computer player, and start sooner without them.
    from companion.advice.bots import BOTS

    rivals = [other for other in position.order if other != name] if secret else []
    return BOTS[levels[name]](hide_money(position, rivals), name)


def _automatic(game: Game, levels: Mapping[str, str], seed: int | None, secret: bool, hurried: bool) -> Move | None:
    position = game.position
    if position.due and position.due.kind == "draw" and position.due.options:
        if seed is not None:
            # The card depends on the deck alone, so undoing a move cannot fish for a better one.
            return deal(position, Random(f"{seed}{sorted(position.deck.cards())}"))
        if position.rules.announces_draws and position.deck.certain_cards():
            return Draw(position.due.options[0])
    for rule in position.rules.having[Rule.forced_move]:
        if move := rule.forced_move(hide_money(position, position.order if secret else ())):
            return move
    bot = due_bot(position, levels, secret=secret)
    if bot is None or (hurried and bot.is_slow):
        return None
    return finished(bot.think()).move


def follow(
    game: Game, levels: Mapping[str, str], seed: int | None, *, secret: bool = False, hurried: bool = False
) -> Game:
    """Plays on until a person is needed. With a `seed`, the app deals the cards.

    If `hurried`, it stops at a slow turn too, which a screen then works out between taps.
    """
    for _ in range(MOST_AT_ONCE):
        if (move := _automatic(game, levels, seed, secret, hurried)) is None:
            break
        game = game.play(move)
    return game


def advise(position: Position, name: str) -> Work[Choice | None]:
    """The move for a player who is due. The position is the one that their seat knows."""
    bot = due_bot(position, {name: "expert"}, secret=False)
    return (yield from bot.think()) if bot else None
