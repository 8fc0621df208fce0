"""Hooks for the bureaucracy, and for the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.engine.position import Position
    from companion.engine.table import Table


class BureaucracyHooks:
    __slots__ = ()

    def least_powered(self, position: Position, name: str, usual: int) -> int:
        """The fewest cities that the player may choose to power."""
        return usual

    def income(self, position: Position, name: str, usual: int) -> int:
        """The player's income, given what the table pays for the cities powered."""
        return usual

    def before_refill(self, table: Table) -> None:
        """Everyone has run their plants."""

    def ends_game(self, table: Table) -> bool:
        """Whether the game ends with this building phase although no network has the ending size."""
        return False

    def pays_last_round(self, position: Position, usual: bool) -> bool:
        """Whether income is paid on the cities credited, before money breaks ties."""
        return usual

    def before_scoring(self, table: Table) -> None:
        """The last building phase is over."""
