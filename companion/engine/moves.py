"""What can be entered in a journal: the players' moves, and the table's corrections."""

from msgspec import Struct

from companion.components.fuel import NO_FUEL, Fuels


class Move(Struct, frozen=True):
    """Anything that a journal holds."""


class Draw(Move, frozen=True):
    card: int


class PlayerMove(Move, frozen=True):
    player: str


class Offer(PlayerMove, frozen=True):
    """Opens an auction; with no price, at the minimum bid."""

    plant: int
    price: int | None = None


class Bid(PlayerMove, frozen=True):
    price: int


class Pass(PlayerMove, frozen=True):
    pass


class Win(PlayerMove, frozen=True):
    """A whole auction, by its result."""

    plant: int
    price: int


class Scrap(PlayerMove, frozen=True):
    """With nothing named as returned, the least possible goes back."""

    plant: int
    returned: Fuels | None = None


class Buy(PlayerMove, frozen=True):
    fuel: Fuels = NO_FUEL
    market: str | None = None


class Build(PlayerMove, frozen=True):
    """A whole building turn, priced in this order."""

    cities: tuple[str, ...] = ()


class Run(PlayerMove, frozen=True):
    """`burning` is needed only where hybrids leave a choice."""

    plants: tuple[int, ...] = ()
    burning: Fuels | None = None


class Place(PlayerMove, frozen=True):
    """One of the Trust's starting houses."""

    city: str


class Correction(Move, frozen=True, kw_only=True):
    """The table as it is, whatever the rules say. Allowed at any moment."""

    reason: str = ""


class PlayerCorrection(Correction, frozen=True):
    player: str


class SetMoney(PlayerCorrection, frozen=True):
    money: int


class SetFuel(PlayerCorrection, frozen=True):
    fuel: Fuels


class SetPlants(PlayerCorrection, frozen=True):
    plants: tuple[int, ...]


class SetCities(PlayerCorrection, frozen=True):
    cities: tuple[str, ...]


class Leave(PlayerCorrection, frozen=True):
    pass


class SetTrustPlants(Correction, frozen=True):
    plants: tuple[int, ...]


class SetTrustCities(Correction, frozen=True):
    cities: tuple[str, ...]


class SetPlantMarket(Correction, frozen=True):
    plants: tuple[int, ...]


class SetFuelMarket(Correction, frozen=True):
    fuel: Fuels
    market: str | None = None


class SetOrder(Correction, frozen=True):
    order: tuple[str, ...]


class SetStep(Correction, frozen=True):
    step: int


class SetRound(Correction, frozen=True):
    round: int


class SetPhase(Correction, frozen=True):
    """Goes to a phase of this round. `waiting` names those yet to move in it; none named means all."""

    phase: str
    waiting: tuple[str, ...] = ()


class ForceDraw(Correction, frozen=True):
    """A card that should not have come, or None for a deck that turned out to be empty."""

    card: int | None
