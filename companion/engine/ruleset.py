"""A ruleset is assembled: figures, plus one small policy for each behaviour that can differ."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from companion.components.figures import Figures
from companion.engine.moves import Move
from companion.engine.network import Network
from companion.engine.position import Phase, Position
from companion.engine.setup import Setup
from companion.engine.table import Table, Task

if TYPE_CHECKING:
    from companion.engine.plant_market import PlantMarket

Handler = Callable[[Table, Any], None]


@dataclass(frozen=True)
class Turn:
    """One kind of due move: how it is asked for, and the moves that answer it."""

    ask: Task
    answers: Mapping[type[Move], Handler]


@dataclass(frozen=True)
class Flow:
    """A round's phases in order, and everything that can be entered during them."""

    phases: Mapping[Phase, Task]
    turns: Mapping[str, Turn]
    corrections: Mapping[type[Move], Handler]
    end: Task


class Variant:
    """Points at which a variant may step in. The standard game does nothing at any of them."""

    has_steps = True
    """Whether Steps 2 and 3 exist."""
    starts_anywhere = False
    """Whether a first house may share its city."""

    def game_opens(self, table: Table) -> None:
        pass

    def chooser_done(self, table: Table) -> None:
        """After a purchase and its draw, or after a chooser has passed out."""

    def fuel_bought(self, table: Table) -> None:
        pass

    def house_built(self, table: Table, name: str, city: str) -> None:
        pass

    def before_refill(self, table: Table) -> None:
        pass

    def city_limit(self, rules: Ruleset) -> int | None:
        return None

    def ends_early(self, position: Position) -> bool:
        return False


@dataclass(frozen=True)
class Ruleset:
    """Two rulesets are equal when their setups are."""

    setup: Setup
    network: Network = field(compare=False, repr=False)
    flow: Flow = field(compare=False, repr=False)
    market: PlantMarket = field(compare=False)
    variant: Variant = field(compare=False)
    money: int
    plant_limit: int
    step2_cities: int
    end_cities: int
    cities_break_ties: bool
    most_plants: int = 8
    """The most that a correction can give one player; choosing which to run tries every subset."""

    @property
    def figures(self) -> Figures:
        return self.setup.figures

    @property
    def column(self) -> int:
        """Where this player count stands in the tables' lists of five."""
        return len(self.setup.players) - 2
