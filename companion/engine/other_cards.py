"""Cards that are auctioned like plants, but are none. A rule brings such a kind through its `figures` hook."""

from typing import ClassVar, Literal

from companion.components.fuel import FuelKind, Plant
from companion.components.text import Sentence
from companion.engine.facts import Objection


class OtherCard(Plant, frozen=True):
    """It counts for the order but not towards the limit, and cannot be run or scrapped. `fuel` names its kind."""

    units: int = 0
    """How much it yields in each round."""

    title: ClassVar[str]
    """What the card's face calls it."""
    colour: ClassVar[FuelKind]
    emblem: ClassVar[Literal["star", "uranium"]] = "star"
    """The sign on which its face shows the `units`."""
    objection: ClassVar[Objection]
    """The refusal to run or scrap it, with the `plant`."""

    def __post_init__(self) -> None:
        """Takes any name for the kind."""

    @property
    def fuels(self) -> tuple[str, ...]:
        return ()

    def describe(self) -> Sentence:
        """Says what it is, in a few words that can follow its number."""
        raise NotImplementedError


def units_of(card: Plant) -> int:
    return card.units if isinstance(card, OtherCard) else 0
