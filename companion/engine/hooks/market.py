"""Hooks for the plant market, the deck and the Steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.engine.position import Position
    from companion.engine.table import Table, Task

    Tasks = tuple[Task, ...]


class MarketHooks:
    __slots__ = ()

    def cards(self, position: Position, usual: set[int]) -> set[int]:
        """Every numbered card that the box may hold."""
        return usual

    def market_size(self, position: Position, usual: int | None) -> int | None:
        """How many cards a full market has now, or None if nothing is drawn to fill a gap."""
        return usual

    def on_offer(self, position: Position, usual: tuple[int, ...]) -> tuple[int, ...]:
        """The plants that can be bought."""
        return usual

    def deck_runs_out(self, table: Table) -> None:
        """A card is due and there is none. The engine looks at the deck again afterwards."""

    def card_drawn(self, table: Table, card: int) -> bool:
        """A card has been turned over, and has yet to join the market."""
        return False

    def plant_must_leave(self, table: Table) -> bool:
        """Takes out one plant that may not stay in the market. A card is drawn for it, and this is asked again."""
        return False

    def step2_due(self, position: Position, usual: bool) -> bool:
        """Whether Step 2 starts now. Usually a network has reached its size."""
        return usual

    def step2_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens to the market for Step 2. Usually the lowest plant is replaced."""
        return usual

    def step3_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens when the Step 3 card is to leave the market."""
        return usual

    def step_begins(self, table: Table) -> None:
        """Step 2 or 3 has just started."""

    def round_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens to the market as the round ends."""
        return usual
