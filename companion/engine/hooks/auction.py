"""Hooks for the auction."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.engine.position import Position
    from companion.engine.table import Table


class AuctionHooks:
    __slots__ = ()

    def minimum_bid(self, position: Position, plant: int, usual: int) -> int:
        """Usually the plant's number."""
        return usual

    def must_buy(self, position: Position, name: str, usual: bool) -> bool:
        """Whether the chooser may not pass. Usually so in round 1."""
        return usual

    def check_buyer(self, position: Position, name: str, plant: int) -> None:
        """Refuses a player who may not offer, bid on or win this plant."""

    def plant_taken(self, table: Table, plant: int, buyer: str | None) -> None:
        """A plant has left the market for the player who has bought it, or for a neutral party."""

    def chooser_done(self, table: Table) -> None:
        """After a purchase and its draw, or after a chooser has passed out, when the position has nothing `bought`.

        Any draw that one rule asks for is made before the next rule is told.
        """

    def auction_closes(self, table: Table) -> None:
        """Everyone has bought or passed. A waiting Step 3 card leaves after this."""
