"""The model of who is winning: one hidden layer that all players share, and a softmax over their strengths."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path

from msgspec import Struct, toml


class Unit(Struct, frozen=True):
    """A rectified linear unit: a weight for each feature, a bias, and what its output adds to the strength."""

    weights: tuple[float, ...]
    bias: float
    out: float


class Model(Struct, frozen=True):
    direct: tuple[float, ...]
    """What each feature adds to the strength by itself."""
    units: tuple[Unit, ...]

    def strengths(self, rows: Sequence[Sequence[float]]) -> list[float]:
        return [*map(self._strength, rows)]

    def _strength(self, row: Sequence[float]) -> float:
        total: float = sum(map(mul, self.direct, row))
        for unit in self.units:
            if (level := sum(map(mul, unit.weights, row), unit.bias)) > 0:
                total += level * unit.out
        return total


@cache
def trained() -> Model:
    """Returns the model that `python -m training` has written."""
    return toml.decode(Path(__file__).with_name("weights.toml").read_bytes(), type=Model)
