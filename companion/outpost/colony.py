"""An Outpost position. A player's `plants` are all their cards, of any kind."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.engine.table import Table
from companion.outpost.box import Box, Marker, OutpostCard
from companion.outpost.chores import OutpostDo


class OutpostSetup(Setup, frozen=True, kw_only=True):
    box: Box
    takes_computers: ClassVar[bool] = False


class Tableau(Struct, frozen=True):
    """`plants` and `shelters` count those buildings, each of which opens a slot. With a map, they stand in `sites`."""

    cards: tuple[int, ...] = ()
    plants: int = 0
    shelters: int = 0
    sites: tuple[str, ...] = ()
    housed: int = 0
    hired: int = 0
    """Workers with no shelter place."""
    powered: int | None = None
    """What the owner of a written technology has declared this round."""

    def slots(self, kind: str) -> int:
        return self.plants if kind == "plant" else self.shelters


class Colony(Position, frozen=True, kw_only=True):
    box: Box
    described: dict[int, OutpostCard]
    """What is printed on each card that has been described."""
    tableaus: dict[str, Tableau]
    marker: Marker | None
    markers: dict[int, int]
    arranging: str = ""
    """Who has built, and has yet to end the turn."""

    @property
    def has_map(self) -> bool:
        return bool(self.box.cities)

    @property
    def labour(self) -> tuple[int, ...]:
        """The price of each worker on the labour market, cheapest first."""
        return self.box.labour[sum(each.housed + each.hired for each in self.tableaus.values()) :]

    def footholds(self, name: str) -> tuple[str, ...]:
        return tuple(sorted(self.tableaus[name].sites, key=lambda city: self.box.cities[city].site != "plant"))

    def of_kind(self, numbers: Iterable[int], kind: str) -> tuple[int, ...]:
        return tuple(n for n in numbers if n in self.described and self.described[n].kind == kind)

    def technologies(self, name: str) -> list[OutpostCard]:
        return [self.described[n] for n in self.of_kind(self.players[name].plants, "technology")]

    def may_adjust(self, name: str) -> bool:
        return any(card.text for card in self.technologies(name))

    def output(self, name: str, cards: Iterable[int]) -> int:
        bonus = sum(card.output for card in self.technologies(name))
        return sum(self.described[n].powers + bonus for n in self.of_kind(cards, "plant"))

    def powered_by(self, name: str, cards: Iterable[int]) -> int:
        return min(self.players[name].city_count, self.output(name, cards))

    def powered(self, name: str) -> int:
        tableau = self.tableaus[name]
        if tableau.powered is None:
            return self.powered_by(name, tableau.cards)
        return min(self.players[name].city_count, tableau.powered)


def colony(position: Position) -> Colony:
    assert isinstance(position, Colony)
    return position


def update_tableau(table: Table, name: str, **changes: Any) -> None:
    tableaus = colony(table.now).tableaus
    table.set(tableaus={**tableaus, name: replace(tableaus[name], **changes)})


def adjusted(now: Colony, name: str, amount: int, adjust: int) -> int:
    if adjust and not now.may_adjust(name):
        raise Refusal("outpost.adjust", player=name)
    return max(0, amount + adjust)


def remind(table: Table, name: str) -> None:
    now = colony(table.now)
    for number in now.of_kind(now.players[name].plants, "technology"):
        if text := now.described[number].text:
            table.tell(OutpostDo.REMIND, player=name, card=number, text=text)
