"""What can be entered in a journal: the players' moves, and the table's corrections."""

from typing import ClassVar

from msgspec import Struct

from companion.components.fuel import NO_FUEL, Fuels, Plant


class Move(Struct, frozen=True):
    """Anything that a journal holds."""

    can_be_empty: ClassVar[bool] = False
    """Whether the player's name alone makes the move that does nothing."""


class Draw(Move, frozen=True):
    card: int


class Excusable(Move, frozen=True, kw_only=True):
    anyway: bool = False
    """The table let it stand: ahead of its turn, at a wrong price or with too little money."""


class PlayerMove(Excusable, frozen=True):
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
    """`stored` is how much of the coal comes from the store by choice. `paid` is the price, if it was stated."""

    fuel: Fuels = NO_FUEL
    market: str | None = None
    stored: int = 0
    paid: int | None = None

    can_be_empty: ClassVar[bool] = True


class Build(PlayerMove, frozen=True):
    """A whole building turn, priced in this order.

    `via` pairs a city with one that its route was said to cross. `anew` names those said to start a second network.
    """

    cities: tuple[str, ...] = ()
    via: tuple[tuple[str, str], ...] = ()
    anew: tuple[str, ...] = ()
    paid: int | None = None

    can_be_empty: ClassVar[bool] = True


class Run(PlayerMove, frozen=True):
    """`burning` is needed only where hybrids leave a choice."""

    plants: tuple[int, ...] = ()
    burning: Fuels | None = None

    can_be_empty: ClassVar[bool] = True


class Place(PlayerMove, frozen=True):
    """One of the Trust's starting houses."""

    city: str


class Sell(PlayerMove, frozen=True):
    mines: tuple[int, ...] = ()

    can_be_empty: ClassVar[bool] = True


class Correction(Move, frozen=True, kw_only=True):
    """The table as it is, whatever the rules say. Allowed at any moment."""

    reason: str = ""
    is_routine: ClassVar[bool] = False
    """Whether it is part of ordinary play, and so is not shown as a correction."""


class PlayerCorrection(Correction, frozen=True):
    player: str


class Pay(PlayerCorrection, frozen=True):
    """To the bank."""

    amount: int
    anyway: bool = False
    is_routine: ClassVar[bool] = True


class Get(PlayerCorrection, frozen=True):
    """From the bank."""

    amount: int
    is_routine: ClassVar[bool] = True


class SetMoney(PlayerCorrection, frozen=True):
    """None stands for an amount that this seat may not know."""

    money: int | None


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


class DescribePlant(Correction, frozen=True):
    """A plant that the app does not know, or knows wrongly."""

    number: int
    plant: Plant


class SetTurn(Correction, frozen=True):
    """Part of a catch-up. Those `waiting` move in the order given. None starts the phase, and no name ends it."""

    phase: str
    waiting: tuple[str, ...] | None = None


class SetMemo(Correction, frozen=True):
    """Part of a catch-up: something that a rule remembers."""

    key: str
    value: object


class SetDeckSize(Correction, frozen=True):
    """Part of a catch-up: the deck as somebody has counted it, the Step 3 card included."""

    size: int


class CatchUp(Correction, frozen=True):
    """The table as it lies now. The changes come in any order, and are checked together."""

    changes: tuple[Correction, ...]
