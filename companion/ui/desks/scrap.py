"""Scrapping a plant, at one tap, with the fuel that each choice loses."""

from functools import partial

from companion.advice.ahead import weakest
from companion.components.fuel import Fuels
from companion.engine.moves import Scrap
from companion.engine.scrapping import forced_returns
from companion.ui.desks.desk import Desk
from companion.ui.desks.forms import fuel_counts
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Text
from companion.words import nouns
from companion.words.language import t


class ScrapDesk(Desk):
    def prepare(self) -> None:
        self.follow()

    def follow(self) -> None:
        self.ways = [
            (plant, lost) for plant in self.options for lost in forced_returns(self.position, self.name, plant)
        ]

    def _scrap(self, plant: int, lost: Fuels) -> None:
        is_forced = forced_returns(self.position, self.name, plant) == [lost]
        self.host.submit(Scrap(self.name, plant, None if is_forced else lost))

    def _ask_fuel(self, plant: int) -> None:
        least = forced_returns(self.position, self.name, plant)[0]
        self.host.app.open(fuel_counts(t("Return other fuel"), self.position.rules, least, partial(self._scrap, plant)))

    def _paint_ways(self, page: Page) -> None:
        faces, worst = self.host.faces, weakest(self.position, self.options)
        likely = next(way for way in self.ways if way[0] == worst)
        for at, (plant, lost) in enumerate(self.ways):
            loss = t("loses {fuel}", fuel=nouns.heap(lost)) if any(lost) else t("loses no fuel")
            label: Text = [*faces.described(plant), f" · {loss}"]
            scrap = partial(self._scrap, plant, lost)
            id = f"scrap:{plant}:{[each for number, each in self.ways if number == plant].index(lost)}"
            key = Key(id, label, scrap, "abcdef"[at : at + 1], primary=(plant, lost) == likely)
            page.keys([key], left=True)

    def paint_confirm(self, page: Page) -> None:
        if any(self.position.players[self.name].fuel):
            title, plants = t("Return other fuel"), {plant: t("Scrap {plant}", plant=plant) for plant in self.options}
            page.keys([Key("return", title, self.opener(Menu, title, self._ask_fuel, plants))])
        self._paint_ways(page)
