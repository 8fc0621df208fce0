"""What the engine tells the table. Chores and refusals carry figures and a rule id; the language comes later."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from companion.components.text import N_


class Refusal(Exception):
    """A move that the rules do not allow. `case` tells apart the ways of breaking one rule."""

    def __init__(self, rule: str, case: str = "", /, **facts: Any) -> None:
        super().__init__(rule, facts)
        self.rule = rule
        self.case = case
        self.facts = facts
        self.text = ""
        """The message's template, where a rule module brings its own."""

    @property
    def key(self) -> str:
        return f"{self.rule}/{self.case}" if self.case else self.rule


def allows(check: Callable[..., object], *arguments: object) -> bool:
    """Whether the check lets these arguments pass."""
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


@dataclass(frozen=True)
class Objection:
    """A rule module's own kind of refusal. Calling it with the figures gives the refusal to raise."""

    rule: str
    text: str
    case: str = ""

    def __call__(self, **facts: Any) -> Refusal:
        refusal = Refusal(self.rule, self.case, **facts)
        refusal.text = self.text
        return refusal


TO_THE_BOX = "box"
UNDER_THE_DECK = N_("Put {plants} under the deck")


@dataclass(eq=False)
class ChoreKind:
    """A kind of chore, with the topic of the rules that calls for it. Its `name` is the attribute's."""

    topic: str
    text: str
    style: Literal["", "headline", "ruling", "one-source"] = ""
    sign: int = 0
    """1 if the player gets the chore's `amount`, and -1 if they pay it."""
    sends: str = ""
    """Where the chore's `plant` goes from the market: `TO_THE_BOX`, or the template for sending several `plants` there."""
    besides: str = ""
    """What is left to say of the chore once its plant shares a line with others."""
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


def ruling(text: str) -> ChoreKind:
    """Returns the chore that is told when the app settles a case that the printed rules leave open."""
    return ChoreKind("rulings", text, "ruling")


def one_source(text: str) -> ChoreKind:
    """Returns the chore that is told when the app applies a rule that only one implementation attests."""
    return ChoreKind("rulings", text, "one-source")


class Do:
    """The chores of every game. A rule module declares its own beside its hooks."""

    ORDER = ChoreKind("order", N_("Set the order: {order}"))
    BUY_PLANT = ChoreKind("auction", N_("{player} pays {amount} and takes plant {plant}"), sign=-1)
    SCRAP = ChoreKind("scrap", N_("{player} puts plant {plant} in the box"))
    RETURN_FUEL = ChoreKind("scrap", N_("{player} returns {fuel} to the supply"))
    ADD_PLANT = ChoreKind("market", N_("Sort plant {plant} into the future market"))
    OFFER_PLANT = ChoreKind("market", N_("Sort plant {plant} into the offer"))
    LOWEST_LEAVES = ChoreKind("market", N_("The lowest plant, {plant}, goes in the box"), sends=TO_THE_BOX)
    UNDER_DECK = ChoreKind("market", N_("Put plant {plant} under the deck"), sends=UNDER_THE_DECK)
    DECK_EMPTY = ChoreKind("market", N_("The deck is empty: draw nothing"))
    BUY_FUEL = ChoreKind("fuel", N_("{player} pays {amount} and takes {fuel}"), sign=-1)
    BUILD = ChoreKind("building", N_("{player} pays {amount} and builds in {cities}"), sign=-1)
    BURN = ChoreKind("income", N_("{player} burns {fuel}"))
    EARN = ChoreKind("income", N_("{player} powers {powered} and gets {amount}"), sign=1)
    REFILL = ChoreKind("refill", N_("Add {count} {kind}: {slots}"))
    REFILL_SHORT = ChoreKind("refill", N_("The supply had {count} {kind}, of the {wanted} due"))
    STEP2 = ChoreKind("steps", N_("Step 2 begins: a second house per city, and the Step 2 refill"), "headline")
    STEP2_FIRST = ChoreKind("steps", N_("It is still Step 1, so Step 2's market change comes first"))
    STEP3 = ChoreKind(
        "steps", N_("Step 3 begins: a third house per city, every plant on offer, and the Step 3 refill"), "headline"
    )
    STEP3_JOINS = ChoreKind("steps", N_("Put the Step 3 card at the end of the market until this phase is over"))
    STEP3_LEAVES = ChoreKind("steps", N_("The Step 3 card goes in the box"))
    SHUFFLE = ChoreKind("steps", N_("Shuffle the deck"))
    GAME_OVER = ChoreKind("end", N_("The game is over. Winner: {winners}"), "headline")
    UNDECIDED = ChoreKind("end", N_("The game is over. The winner depends on what is not known here"), "headline")
    PAY = ChoreKind("corrections", N_("{player} pays the bank {amount}"), sign=-1)
    GET = ChoreKind("corrections", N_("{player} gets {amount} from the bank"), sign=1)
    OWES = ChoreKind("corrections", N_("{player} owes the bank {amount}"), sign=-1)
    IS_OWED = ChoreKind("corrections", N_("The bank owes {player} {amount}"), sign=1)
    UNDERPAID = ChoreKind("corrections", N_("A wrong payment left {player} with {amount} too much"), sign=1)
    OVERPAID = ChoreKind("corrections", N_("A wrong payment left {player} with {amount} too little"), sign=-1)
    STOOD = ChoreKind("corrections", N_("Let stand: {refusal}"))
    TAKE_BACK = ChoreKind("corrections", N_("Undone. Take back what was done of this: {chores}"))
    CORRECTED = ChoreKind("corrections", N_("Corrected: {move}"))
    LEFT = ChoreKind(
        "corrections",
        N_(
            "House rule: {player}'s houses stay and block, the plants go in the box and the fuel to the supply. "
            "Refills and thresholds stay those for {count} players"
        ),
    )
    NO_HOUSE_LIMIT = ruling(N_("the houses in the box set no limit."))
    STEP3_FOR_STEP2 = ruling(N_("a Step 3 card drawn for Step 2 leaves at once, with the lowest plant."))
    STEP2_BEFORE_STEP3 = ruling(N_("if Step 3 comes in Step 1, Step 2's market change is made first."))


class Chore(Struct, frozen=True):
    """Something that hands must now do, or that everyone should hear."""

    kind: ChoreKind
    facts: Mapping[str, Any]
    is_guess: bool = False
    """Whether its figures were worked out from a guess."""

    @property
    def topic(self) -> str:
        return self.kind.topic
