"""Scrapping a plant, at one tap, with the capacity and the fuel that each choice loses."""

from functools import partial

from companion.advice.ahead import weakest
from companion.components.fuel import Fuels
from companion.engine.moves import Scrap
from companion.engine.scrapping import forced_returns
from companion.ui.desks.consequences import capacity_facts, played
from companion.ui.desks.desk import Desk
from companion.ui.desks.forms import fuel_counts
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.text import Span, plain
from companion.words import nouns
from companion.words.language import t


class ScrapDesk(Desk):
    keeps_places = True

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

    def _consequences(self, plant: int, lost: Fuels) -> str:
        after = played(self.position, Scrap(self.name, plant, lost))
        facts = capacity_facts(self.position, self.name, after) if after else []
        loss = t("loses {fuel}", fuel=nouns.heap(lost)) if any(lost) else t("loses no fuel")
        return " · ".join([*(f"{plain(label)} {plain(value)}" for label, value in facts), loss])

    def controls(self) -> Blocks:
        worst = weakest(self.position, self.options)
        likely = next(way for way in self.ways if way[0] == worst) if self.hints else None
        keys = [
            Key(
                f"scrap:{plant}:{[each for number, each in self.ways if number == plant].index(lost)}",
                [self.host.presenter.face(plant), " ", Span(t("Scrap {plant}", plant=plant), "strong")],
                partial(self._scrap, plant, lost),
                "abcdef"[at : at + 1],
                primary=(plant, lost) == likely,
                detail=self._consequences(plant, lost),
            )
            for at, (plant, lost) in enumerate(self.ways)
        ]
        return [Keys(keys, "list")]

    def confirmation(self) -> Blocks:
        if not any(self.position.players[self.name].fuel):
            return ()
        title, plants = t("Return other fuel"), {plant: t("Scrap {plant}", plant=plant) for plant in self.options}
        return [Keys([Key("return", title, self.opener(Menu, title, self._ask_fuel, plants), tone="lesser")])]
