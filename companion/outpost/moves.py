"""Outpost's own moves and corrections. The auction's are the engine's."""

from typing import ClassVar

from msgspec import Struct

from companion.engine.moves import Correction, Move, PlayerCorrection, PlayerMove
from companion.outpost.box import Marker, OutpostCard


class Piece(Struct, frozen=True):
    """A house, plant or shelter. With no map it has no city, and the player gives `links` and `space`."""

    kind: str
    city: str = ""
    links: int = 0
    space: int = 0


class Describe(Move, frozen=True):
    """A card that has been turned over for the first time."""

    number: int
    card: OutpostCard
    completes_a_move: ClassVar[bool] = True


class ValueMarker(Move, frozen=True):
    marker: Marker
    completes_a_move: ClassVar[bool] = True


class Erect(PlayerMove, frozen=True):
    """A turn's buildings, priced in this order. `adjust` is for a technology that is only text."""

    pieces: tuple[Piece, ...] = ()
    adjust: int = 0

    can_be_empty: ClassVar[bool] = True


class Arrange(PlayerMove, frozen=True):
    """The cards on the tableau as the turn ends. Hiring follows from them."""

    cards: tuple[int, ...] = ()
    adjust: int = 0


class Collect(PlayerMove, frozen=True):
    adjust: int = 0
    powered: int | None = None


class SetCard(Correction, frozen=True):
    number: int
    card: OutpostCard


class SetMarkers(Correction, frozen=True):
    number: int
    count: int
    sets: ClassVar[str] = "markers"


class SetTableau(PlayerCorrection, frozen=True):
    cards: tuple[int, ...]
    sets: ClassVar[str] = "tableau"


class SetWorkers(PlayerCorrection, frozen=True):
    housed: int
    hired: int
    sets: ClassVar[str] = "workers"


class SetSites(PlayerCorrection, frozen=True):
    cities: tuple[str, ...]
    sets: ClassVar[str] = "sites"


class SetPieces(PlayerCorrection, frozen=True):
    """For a game with no map."""

    houses: int
    plants: int
    shelters: int
    sets: ClassVar[str] = "cities"
