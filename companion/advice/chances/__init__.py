"""Each player's chance of winning, estimated from what lies on the table."""

from collections.abc import Mapping
from math import exp, log

from companion.advice.chances.features import NEXT_PLACE, features
from companion.advice.chances.model import Model, trained
from companion.advice.chances.territory import Territory
from companion.engine.ending import lacks_pieces
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset

CERTAIN = 12.0
"""The log-odds that stand for a game that is won."""


def can_estimate(position: Position) -> bool:
    """Whether the model knows this kind of game, and all but the money has been entered."""
    if not position.rules.setup.takes_computers:
        return False
    if position.phase == "over":
        return bool(position.winners)
    is_unplaced = any(position.players[name].unplaced for name in position.order)
    return len(position.order) > 1 and not (position.unknown - {"round"} or lacks_pieces(position) or is_unplaced)


def chance_of(odds: float) -> float:
    """Turns log-odds into a chance."""
    return 1 / (1 + exp(min(-odds, 60)))


class Estimator:
    """Estimates the positions of one game that `can_estimate` allows."""

    def __init__(self, rules: Ruleset, model: Model | None = None) -> None:
        self.territory, self._model = Territory(rules), model or trained()

    def _strengths(self, position: Position, ranked: Position | None = None) -> Mapping[str, float]:
        rows = features(position, self.territory)
        for row, other in zip(rows, features(ranked, self.territory), strict=True) if ranked else ():
            row[NEXT_PLACE] = other[NEXT_PLACE]
        strengths = self._model.strengths(rows)
        return {name: each - max(strengths) for name, each in zip(position.order, strengths, strict=True)}

    def chances(self, position: Position) -> dict[str, float]:
        """Returns the chances in the order of the seats. They add up to 1, and a player who has left has none."""
        if position.phase == "over":
            shares = dict.fromkeys(position.winners, 1.0)
        else:
            shares = {name: exp(strength) for name, strength in self._strengths(position).items()}
        return {name: shares.get(name, 0) / sum(shares.values()) for name in position.rules.setup.players}

    def odds(self, position: Position, name: str, ranked: Position | None = None) -> float:
        """Returns the player's chance as log-odds, which still tell moves apart when a game is nearly decided.

        With `ranked`, everybody's place in the next order is taken from that position, to see what the order is worth.
        """
        if winners := position.winners:
            return -CERTAIN if name not in winners else CERTAIN if len(winners) == 1 else -log(len(winners) - 1)
        strengths = self._strengths(position, ranked)
        return strengths[name] - log(max(1e-300, sum(exp(each) for other, each in strengths.items() if other != name)))
