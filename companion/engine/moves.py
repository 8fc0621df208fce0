"""What `apply` takes: the players' moves, the table's corrections, and the advice's suppositions."""

from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct

from companion.components.fuel import NO_FUEL, Fuels, Plant
from companion.engine.position import Standing


class Form(NamedTuple):
    """How a rule's own move is written, worded and entered. The move has one field of its own, for what it `takes`.

    `words` are those of the notation: a verb after the player's name, or a correction's first two words.
    `text`, and `empty_text` for no plants, are templates with `{player}` and `{value}`. `also` has other verbs for it.
    """

    words: str
    takes: Literal["plants", "city", "cities", "fuel", "number"]
    text: str
    empty_text: str = ""
    also: str = ""


class Move(Struct, frozen=True):
    """Anything that `apply` takes. A journal holds every kind but a `Supposition`."""

    form: ClassVar[Form | None] = None
    """Only the moves that a rule adds have one."""

    can_be_empty: ClassVar[bool] = False
    """Whether the player's name alone makes the move that does nothing."""

    completes_a_move: ClassVar[bool] = False
    """Whether it belongs to the move before it, whose chores therefore stay to do."""


def value_of(move: Move) -> Any:
    """Returns what a move with a `form` takes."""
    (field,) = set(move.__struct_fields__) - {"player", "anyway", "reason"}
    return getattr(move, field)


class Draw(Move, frozen=True):
    card: int
    completes_a_move: ClassVar[bool] = True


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
    completes_a_move: ClassVar[bool] = True


class Buy(PlayerMove, frozen=True):
    """`stored` is how many tokens come from the store by choice. `paid` is the price, if it was stated."""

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


class Correction(Move, frozen=True, kw_only=True):
    """The table as it is, whatever the rules say. Allowed at any moment."""

    reason: str = ""
    is_routine: ClassVar[bool] = False
    """Whether it is part of ordinary play, and so is not shown as a correction."""
    sets: ClassVar[str] = ""
    """The kind of figure that it gives a value."""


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


class Owe(PlayerCorrection, frozen=True):
    """The player paid this much too little for the entry beside it, and owes it. A negative amount was too much."""

    amount: int
    is_routine: ClassVar[bool] = True


class Settle(PlayerCorrection, frozen=True):
    """The player pays what they owe. With a negative amount, the bank does."""

    amount: int
    completes_a_move: ClassVar[bool] = True
    is_routine: ClassVar[bool] = True


class SetMoney(PlayerCorrection, frozen=True):
    """None stands for an amount that nobody knows, or if it `is_hidden`, that this seat may not know."""

    money: int | None
    is_hidden: bool = False
    sets: ClassVar[str] = "money"


class SetFuel(PlayerCorrection, frozen=True):
    fuel: Fuels
    sets: ClassVar[str] = "fuel"


class SetPlants(PlayerCorrection, frozen=True):
    plants: tuple[int, ...]
    sets: ClassVar[str] = "plants"


class SetCities(PlayerCorrection, frozen=True):
    cities: tuple[str, ...]
    sets: ClassVar[str] = "cities"


class SetCityCount(PlayerCorrection, frozen=True):
    """How many cities the player has, whether or not they have been named."""

    count: int


class Leave(PlayerCorrection, frozen=True):
    pass


class SetNeutralPlants(Correction, frozen=True):
    plants: tuple[int, ...]
    sets: ClassVar[str] = "neutral-plants"


class SetNeutralCities(Correction, frozen=True):
    cities: tuple[str, ...]
    sets: ClassVar[str] = "neutral-cities"


class SetNeutralFuel(Correction, frozen=True):
    fuel: Fuels
    sets: ClassVar[str] = "neutral-fuel"


class SetPlantMarket(Correction, frozen=True):
    plants: tuple[int, ...]
    sets: ClassVar[str] = "market"


class SetFuelMarket(Correction, frozen=True):
    fuel: Fuels
    market: str | None = None


class SetTrack(Correction, frozen=True):
    """The tokens of one fuel on a market. The other fuels stay as they are, known or not."""

    fuel: str
    count: int
    market: str | None = None


class SetOrder(Correction, frozen=True):
    order: tuple[str, ...]
    sets: ClassVar[str] = "order"


class SetStep(Correction, frozen=True):
    step: int
    sets: ClassVar[str] = "step"


class SetRound(Correction, frozen=True):
    round: int


class NextRound(Correction, frozen=True):
    """Counts one round on, for a table that does not know the number."""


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


class SetResult(Correction, frozen=True):
    """Ends the game with these standings, whatever the rules make of the table. With none, it is undecided."""

    standings: tuple[Standing, ...]


class SetTurn(Correction, frozen=True):
    """Part of a catch-up. Those `waiting` move in the order given. None starts the phase, and no name ends it."""

    phase: str
    waiting: tuple[str, ...] | None = None


class SetMemo(Correction, frozen=True):
    """Part of a catch-up: something that a rule remembers."""

    key: str
    value: object


class SetDeckSize(Correction, frozen=True):
    """Part of a catch-up: the deck as somebody has counted it, the Step 3 card included. None loses the count."""

    size: int | None
    sets: ClassVar[str] = "deck"


class AddMoney(PlayerCorrection, frozen=True):
    """Part of a catch-up: how much secret money has grown or shrunk, with nothing left for the banker to do."""

    amount: int


class Guessed(Correction, frozen=True):
    """Part of a catch-up: the ids of the figures that nobody has checked against the table."""

    figures: tuple[str, ...]


class Confirm(Correction, frozen=True):
    """The table has found the guesses right. Secret money is left out, since only its owner can check it."""

    with_money: bool = True
    completes_a_move: ClassVar[bool] = True
    is_routine: ClassVar[bool] = True


class CatchUp(Correction, frozen=True):
    """The table as it lies now. The changes come in any order, and are checked together."""

    changes: tuple[Correction, ...]


class Supposition(Move, frozen=True):
    """A question of what would be. No journal takes one, no notation writes one, and it marks nothing as guessed."""


class Suppose(Supposition, frozen=True):
    """These entries and nothing else: no task follows from them.

    A correction sets its figure unchecked, and changes no other. A player's move is made at once, whatever it costs.
    """

    entries: tuple[Correction | PlayerMove, ...]


class SupposeHouses(Supposition, frozen=True):
    """The player gets these houses unpaid, and the rules count them as built in this round. No turn passes.

    `anew` names those that start a second network. `taken_back` is how many of the round's houses no longer count.
    """

    player: str
    cities: tuple[str, ...]
    anew: tuple[str, ...] = ()
    taken_back: int = 0


class SupposeSale(Supposition, frozen=True):
    """The player leaves the auction with this plant at this price, or with none, and the game goes on."""

    player: str
    plant: int | None
    price: int = 0


class SupposeDraw(Supposition, frozen=True):
    """In place of the move that is due, this card is turned over, or none is, and the game goes on."""

    card: int | None


class SupposeHalt(Supposition, frozen=True):
    """The agenda is dropped, so that the game stops once nobody is left to move in this phase."""


def parts_of(move: object) -> tuple[object, ...]:
    """Returns the changes of a catch-up, and anything else by itself."""
    return move.changes if isinstance(move, CatchUp) else (move,)
