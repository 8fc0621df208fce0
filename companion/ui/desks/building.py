"""Building: cities picked on the map or from a list, and the Trust's starting houses."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from companion.advice.routes import Plan, cheapest_order
from companion.engine.building import quote, quotes
from companion.engine.facts import Refusal
from companion.engine.moves import Build, Move, Place
from companion.record import syntax
from companion.ui.board.map import Marks
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import TextEntry, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text, fit
from companion.variants.trust import placeable
from companion.words import nouns
from companion.words.language import t


class BuildDesk(Desk):
    wants_map = builds = True

    def prepare(self) -> None:
        self.choose([])

    def recall(self, move: Move) -> None:
        if isinstance(move, Build):
            self.choose(move.cities)

    def adopt(self, cities: tuple[str, ...]) -> None:
        self.choose(cities)

    def choose(self, cities: Sequence[str]) -> None:
        """Raises `Refusal` if one of them cannot be built."""
        position, name = self.position, self.name
        try:
            plan = cheapest_order(position, name, cities) if self.hints else Plan(quotes(position, name, cities))
        except Refusal:
            if not self.view.lenient:
                raise
            self.view.submit(Build(name, tuple(cities)))
            return
        self.picked, self.plan = list(cities), plan
        self.prices: dict[str, int] = {}
        owned = (*position.players[name].cities, *cities)
        for city in position.rules.network.links:
            with suppress(Refusal):
                self.prices[city] = quote(position, name, city, owned).cost

    def toggle(self, city: str) -> None:
        self.choose(toggled(self.picked, city))

    def _type(self, text: str) -> None:
        names = self.position.rules.figures.board.city_names()
        self.choose([syntax.named(names, item, "city") for item in syntax.items(text)])

    def typed(self, letter: str) -> None:
        if letter == "/":
            self.view.app.open(TextEntry(t("Cities"), self._type, ", ".join(self.picked)))

    def _price(self, cost: int) -> Span:
        affordable = self.view.is_secret(self.name) or self.plan.cost + cost <= self.position.players[self.name].means
        return Span(f"€{cost}", "bold good" if affordable else "text")

    def marks(self) -> Marks:
        notes = {city: self._price(cost) for city, cost in self.prices.items() if self.hints}
        notes |= {each.city: Span(f"€{each.cost}", "bold accent") for each in self.plan.quotes}
        return Marks(self.toggle, notes, self.plan.quotes, self.picked)

    def paint(self, page: Page) -> None:
        columns = max(2, page.width // 19)
        size = (page.width + 1) // columns - 7
        keys = [
            Key(f"list:{each.city}", f"{fit(each.city, size)} €{each.cost}", partial(self.toggle, each.city), on=True)
            for each in self.plan.quotes
        ]
        listed = sorted(self.prices, key=lambda city: (self.prices[city] * self.hints, city))
        for city in listed:
            label: Text = [fit(city, size), " ", self._price(self.prices[city])] if self.hints else fit(city, size)
            keys.append(Key(f"list:{city}", label, partial(self.toggle, city)))
        page.keys(keys, columns)

    def paint_confirm(self, page: Page) -> None:
        move = Build(self.name, self.plan.cities)
        self.paint_warnings(page, move)
        self.paint_left(page, self.name, self.plan.cost)
        label = t("{cities} for {amount}", cities=nouns.cities(len(self.picked)), amount=self.plan.cost)
        page.keys([self.confirm(label if self.picked else t("Build nothing"), move)])


class PlaceDesk(Desk):
    wants_map = True

    def _place(self, city: str) -> None:
        self.view.submit(Place(self.name, city))

    def marks(self) -> Marks:
        return Marks(self._place, dim=set(self.position.rules.network.links) - set(placeable(self.position)))

    def paint(self, page: Page) -> None:
        page.keys(Key(f"list:{city}", fit(city, 13), partial(self._place, city)) for city in placeable(self.position))
