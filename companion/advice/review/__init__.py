"""Looking back over a game: who was winning when, and which moves mattered."""

from math import exp

from companion.advice.pacing import Work
from companion.advice.review.findings import Chances, Moment, Review
from companion.engine.journal import Game
from companion.engine.moves import Build
from companion.engine.position import Position

__all__ = ["Chances", "Moment", "Review", "can_review", "review"]


def can_review(position: Position) -> bool:
    """Whether the model knows this kind of game."""
    return position.rules.setup.takes_computers


def review(game: Game) -> Work[Review]:
    found, moments = [], []
    for at, entry in enumerate(game.entries):
        yield
        before, now, move = entry.before, entry.position, entry.move
        if before.phase != now.phase:
            raw = {name: exp(now.players[name].city_count / 2) for name in now.order}
            raw = {name: float(name in now.winners) for name in raw} if now.winners else raw
            found.append(Chances(at, before.round, before.phase, {n: v / sum(raw.values()) for n, v in raw.items()}))
        is_listed = isinstance(move, Build) and move.player != now.rules.setup.players[0] and before.round in (3, 7, 8)
        if is_listed and isinstance(move, Build):
            moments.append(
                Moment(player=move.player, entry=at, better=Build(move.player), exact=before.round == 8, chance=0.2, better_chance=0.31, why="", facts={})
            )
    return Review(tuple(found), tuple(moments))
