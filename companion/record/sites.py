"""Cities as people type them, with their routes."""

from collections.abc import Collection
from functools import cached_property

from companion.components.figures import Board
from companion.components.names import Names
from companion.engine.moves import Build
from companion.record import syntax
from companion.record import vocabulary as words


class Sites:
    def __init__(self, names: Names, in_play: Collection[str], board: Board) -> None:
        self.names, self._in_play, self._board = names, in_play, board

    @cached_property
    def _possible(self) -> Names:
        return Names(self._in_play, {city: self._board.cities[city].also for city in self._in_play})

    def city(self, text: str) -> str:
        """Returns the city that the text names, by a whole name on the board or by the start of one in play."""
        if found := self.names.find(text):
            return found
        text = syntax.without_opening(text, words.IN)
        meanings = [found] if (found := self.names.find(text)) else self._possible.starting_with(text)
        if len(meanings) > 1:
            raise syntax.unreadable("name", "ambiguous", text=text, meanings=meanings)
        if not meanings:
            raise syntax.unreadable("name", "city", text=text, nearest=self._possible.nearest(text))
        return meanings[0]

    def _items(self, text: str) -> list[str]:
        """Splits a list of cities into its items. A name that itself holds "and" stays whole."""
        return [
            each
            for item in syntax.some(text)
            for each in ([item] if self.names.find(item) else syntax.joined_items(item))
        ]

    def cities(self, text: str) -> tuple[str, ...]:
        return tuple(map(self.city, self._items(text)))

    def _price(self, text: str) -> tuple[str, int | None]:
        if self.names.find(text.rpartition(",")[2]):
            return text, None
        sites, price = syntax.split(text, "for")
        paid = None if price is None else syntax.as_number(price)
        return (text, None) if paid is None else (sites, paid)

    def build(self, name: str, rest: str) -> Build:
        rest, paid = self._price(rest)
        cities, routes, anew = [], [], []
        for item in self._items(rest):
            if city := self.names.find(item):
                cities.append(city)
                continue
            item, starts_anew = syntax.ends_with(item, "anew")
            item, via = syntax.split(item, "via")
            cities.append(city := self.city(item))
            if via is not None:
                routes.append((city, self.city(via)))
            if starts_anew:
                anew.append(city)
        return Build(name, tuple(cities), tuple(routes), tuple(anew), paid)
