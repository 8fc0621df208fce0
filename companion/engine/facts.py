"""What the engine tells the table. Both carry figures and a rule id, and no wording."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from msgspec import Struct


class Refusal(Exception):
    """A move that the rules do not allow. `case` tells apart the ways of breaking one rule."""

    def __init__(self, rule: str, case: str = "", /, **facts: Any) -> None:
        super().__init__(rule, facts)
        self.rule = rule
        self.case = case
        self.facts = facts


class Do(Enum):
    """The kinds of chore, each with the topic of the rules that calls for it."""

    rule: str

    def __new__(cls, rule: str) -> "Do":
        member = object.__new__(cls)
        member._value_ = len(cls.__members__)
        member.rule = rule
        return member

    ORDER = "order"
    BUY_PLANT = "auction"
    SCRAP = "scrap"
    RETURN_FUEL = "scrap"
    ADD_PLANT = "market"
    UNSOLD = "market"
    LOWEST_LEAVES = "market"
    UNDER_DECK = "market"
    DECK_EMPTY = "market"
    OUTGROWN = "outgrown"
    DISCOUNT = "discount"
    DISCOUNT_ENDS = "discount"
    UNDERCUT = "discount"
    BUY_FUEL = "fuel"
    BUILD = "building"
    BURN = "income"
    EARN = "income"
    REFILL = "refill"
    REFILL_SHORT = "refill"
    URANIUM_ENDS = "refill"
    STEP2 = "steps"
    STEP2_FIRST = "steps"
    STEP3 = "steps"
    STEP3_JOINS = "steps"
    STEP3_LEAVES = "steps"
    SHUFFLE = "steps"
    STEP3_ASIDE = "first-game"
    GAME_OVER = "end"
    TRUST_HOUSE = "trust"
    TRUST_PLANT = "trust"
    TRUST_SCRAP = "trust"
    TRUST_FUEL = "trust"
    TRUST_RETURNS = "trust"
    ERECT = "building"
    ARRANGE = "tableau"
    HIRE = "labour"
    SHELTER = "labour"
    DISMISS = "labour"
    MARKERS = "markers"
    REMIND = "technology"
    CORRECTED = "corrections"
    LEFT = "corrections"
    RULING = "rulings"


class Chore(Struct, frozen=True):
    """Something that hands must now do, or that everyone should hear."""

    kind: Do
    facts: Mapping[str, Any]

    @property
    def rule(self) -> str:
        return self.kind.rule
