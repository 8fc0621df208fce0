"""Hooks for building."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.engine.building import Builder
    from companion.engine.position import Position
    from companion.engine.table import Table


class BuildingHooks:
    __slots__ = ()

    def city_limit(self, position: Position, name: str, usual: int | None) -> int | None:
        """The most cities that the player may have after this turn."""
        return usual

    def check_city(self, position: Position, city: str) -> None:
        """Refuses a city that takes no house at all."""

    def first_cities(self, position: Position, free: tuple[str, ...], usual: tuple[str, ...]) -> tuple[str, ...]:
        """Where a first house may go, out of the cities with a `free` space. Usually the empty ones."""
        return usual

    def check_house(self, position: Position, builder: Builder, city: str) -> None:
        """Explains a refusal in this rule's own words, before the engine's checks of the limit and the first house."""

    def starts_afresh(self, position: Position, builder: Builder, city: str, asked: bool) -> int | None:
        """What a house pays in place of a connection, if it starts a second network. A turn has one such at most.

        `asked` is whether the player said "anew". Raises `Refusal` if the house should start one and cannot.
        """
        return None

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        """Once for each house of a turn, after all are paid."""

    def house_taken_back(self, table: Table) -> None:
        """Once for each house that was entered in this round by mistake."""
