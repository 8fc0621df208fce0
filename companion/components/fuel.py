"""Fuel tokens, and the plants that burn them."""

from collections.abc import Iterable
from functools import lru_cache
from operator import ge
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

FuelKind = Literal["coal", "oil", "garbage", "uranium", "gas"]
FUELS: tuple[str, ...] = get_args(FuelKind)
"""Those of all editions. A game has only the ones that its figures list."""
STANDARD_FUELS: tuple[FuelKind, ...] = ("coal", "oil", "garbage", "uranium")
PlantKind = str
"""One fuel, several with / between them, or one of `_NAMED_KINDS`."""
_NAMED_KINDS: dict[PlantKind, tuple[str, ...]] = {"hybrid": ("coal", "oil"), "none": ()}
Figure = Annotated[int, Meta(ge=0, le=999)]


class Fuels(NamedTuple):
    """A heap of fuel tokens."""

    coal: int = 0
    oil: int = 0
    garbage: int = 0
    uranium: int = 0
    gas: int = 0

    def plus(self, other: "Fuels") -> "Fuels":
        return Fuels(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3], self[4] + other[4])

    def minus(self, other: "Fuels") -> "Fuels":
        return Fuels(self[0] - other[0], self[1] - other[1], self[2] - other[2], self[3] - other[3], self[4] - other[4])

    def covers(self, other: "Fuels") -> bool:
        return all(map(ge, self, other))

    def of(self, fuel: str) -> int:
        return self[FUELS.index(fuel)]

    def having(self, fuel: str, count: int) -> "Fuels":
        at = FUELS.index(fuel)
        return Fuels._make((*self[:at], count, *self[at + 1 :]))

    def named(self) -> list[tuple[str, int]]:
        """Returns each fuel that is present, with its count."""
        return [(FUELS[at], count) for at, count in enumerate(self) if count]


NO_FUEL = Fuels()


@lru_cache(maxsize=256)
def fuels_of(kind: PlantKind) -> tuple[str, ...]:
    """Returns the fuels of which this kind of plant burns any mix."""
    return _NAMED_KINDS[kind] if kind in _NAMED_KINDS else tuple(kind.split("/"))


def kind_burning(fuels: Iterable[str]) -> PlantKind:
    """Returns the kind of plant that burns these fuels. Their order is the one in which the Trust takes them."""
    burnt = tuple(dict.fromkeys(fuels))
    return next((kind for kind, named in _NAMED_KINDS.items() if named == burnt), "/".join(burnt))


def kind_parts(typed: str) -> list[str]:
    """Splits a kind of plant as people type it, such as "Coal or oil" or "coal/oil", into its words."""
    return [part.strip() for part in typed.lower().replace(" or ", "/").split("/")]


@lru_cache(maxsize=256)
def _plain_kind(typed: str) -> PlantKind:
    parts = kind_parts(typed)
    if len(parts) == 1 and parts[0] in _NAMED_KINDS:
        return parts[0]
    if not set(parts) <= set(FUELS):
        raise ValueError(f"fuel = {typed[:40]!r}: {', '.join(FUELS)}, none, coal/oil …")
    return kind_burning(parts)


class Plant(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`stores` is given only where it is not twice `burns`."""

    fuel: PlantKind
    burns: Annotated[int, Meta(ge=0, le=9)]
    powers: Annotated[int, Meta(ge=0, le=30)]
    stores: Annotated[int, Meta(ge=0, le=18)] = 0

    def __post_init__(self) -> None:
        force_setattr(self, "fuel", _plain_kind(self.fuel))

    @property
    def fuels(self) -> tuple[str, ...]:
        return fuels_of(self.fuel)

    @property
    def is_hybrid(self) -> bool:
        return len(self.fuels) > 1

    @property
    def room(self) -> int:
        return self.stores or 2 * self.burns
