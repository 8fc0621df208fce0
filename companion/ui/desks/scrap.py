"""Scrapping a plant, with the fuel that each choice loses."""

from collections.abc import Callable
from functools import partial

from companion.advice.plants import weakest
from companion.components.fuel import FUELS, Fuels
from companion.engine.auction import forced_returns
from companion.engine.moves import Scrap
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import Counts
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Text
from companion.words import nouns
from companion.words.language import t


def fuel_counts(title: str, fuel: Fuels, done: Callable[[Fuels], object]) -> Counts:
    values = [(nouns.noun(kind), count) for kind, count in zip(FUELS, fuel, strict=True)]
    return Counts(title, lambda counts: done(Fuels(*counts)), values)


class ScrapDesk(Desk):
    def prepare(self) -> None:
        self.ways = [
            (plant, lost) for plant in self.options for lost in forced_returns(self.position, self.name, plant)
        ]
        worst = weakest(self.position, self.options)
        self.plant, self.lost = next(way for way in self.ways if way[0] == worst)

    def _choose(self, plant: int, lost: Fuels) -> None:
        self.plant, self.lost = plant, lost

    def paint(self, page: Page) -> None:
        def key(at: int, plant: int, lost: Fuels) -> Key:
            loss = t("loses {fuel}", fuel=nouns.heap(lost)) if any(lost) else t("loses no fuel")
            chosen = (plant, lost) == (self.plant, self.lost)
            label: Text = [pieces.card_chip(self.position, plant), f" {loss}"]
            return Key(
                f"scrap:{plant}:{lost.coal}",
                label,
                partial(self._choose, plant, lost),
                "abcdef"[at : at + 1],
                on=chosen,
            )

        ways = self.ways if (self.plant, self.lost) in self.ways else [*self.ways, (self.plant, self.lost)]
        page.keys((key(at, *way) for at, way in enumerate(ways)), 1, left=True)
        if any(self.position.players[self.name].fuel):
            title = t("Return other fuel")
            page.keys(
                [
                    Key(
                        "return",
                        title,
                        self.view.opener(fuel_counts, title, self.lost, partial(self._choose, self.plant)),
                    )
                ]
            )

    def paint_confirm(self, page: Page) -> None:
        forced = forced_returns(self.position, self.name, self.plant) == [self.lost]
        move = Scrap(self.name, self.plant, None if forced else self.lost)
        page.keys([self.confirm(t("Scrap {plant}", plant=self.plant), move)])
