"""Hooks for buying fuel, and for the refill."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.engine.moves import Buy
    from companion.engine.position import Position
    from companion.engine.table import Table


class FuelHooks:
    __slots__ = ()

    def slot_prices(self, position: Position, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        """The price of each slot of a track, cheapest first. Tokens lie on the dearest."""
        return usual

    def token_prices(self, position: Position, buyer: str, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        """What this player would pay for each token that they can buy, cheapest first."""
        return usual

    def check_purchase(self, position: Position, move: Buy) -> None:
        """Refuses a purchase, before it is priced."""

    def fuel_bought(self, table: Table, move: Buy) -> None:
        """A player has had a fuel turn, even an empty one."""

    def refill(self, table: Table, fuel: str, usual: int) -> int:
        """How many tokens are due on a track. A rule may place some itself, and give the rest."""
        return usual
