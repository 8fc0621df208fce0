"""Fuel tokens, and the plants that burn them."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

FUELS = ("coal", "oil", "garbage", "uranium")

FuelKind = Literal["coal", "oil", "garbage", "uranium"]
PlantKind = Literal["coal", "oil", "garbage", "uranium", "hybrid", "none", "mine"]
Figure = Annotated[int, Meta(ge=0, le=999)]


class Fuels(NamedTuple):
    """A heap of fuel tokens."""

    coal: int = 0
    oil: int = 0
    garbage: int = 0
    uranium: int = 0

    def plus(self, other: "Fuels") -> "Fuels":
        return Fuels(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    def minus(self, other: "Fuels") -> "Fuels":
        return Fuels(self[0] - other[0], self[1] - other[1], self[2] - other[2], self[3] - other[3])

    def covers(self, other: "Fuels") -> bool:
        return self[0] >= other[0] and self[1] >= other[1] and self[2] >= other[2] and self[3] >= other[3]

    def of(self, fuel: str) -> int:
        return self[FUELS.index(fuel)]

    def having(self, fuel: str, count: int) -> "Fuels":
        return self._replace(**{fuel: count})

    def named(self) -> Iterator[tuple[str, int]]:
        """Each fuel that is present, with its count."""
        return ((fuel, count) for fuel, count in zip(FUELS, self, strict=True) if count)


NO_FUEL = Fuels()


class Plant(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`stores` is given only where it is not twice `burns`. A mine sells `mines` units, and powers nothing."""

    fuel: PlantKind
    burns: Annotated[int, Meta(ge=0, le=9)]
    powers: Annotated[int, Meta(ge=0, le=30)]
    stores: Annotated[int, Meta(ge=0, le=18)] = 0
    mines: Annotated[int, Meta(ge=0, le=30)] = 0

    @property
    def room(self) -> int:
        return self.stores or 2 * self.burns
