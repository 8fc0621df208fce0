"""The round budget: a plant at a price, its fuel and some cities, and what is then left."""

from functools import partial

from companion.advice.forecast import after_income, may_build
from companion.advice.plants import Budget, budget, next_price, plants_within_reach
from companion.advice.routes import Plan, climb, rungs
from companion.engine.secrecy import HIDDEN
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.text import Span
from companion.ui.pieces import Faces
from companion.ui.sums.routes import RUNGS
from companion.ui.sums.tab import Tab
from companion.words.language import t


class BudgetTab(Tab):
    search: Search[Plan]

    def prepare(self) -> None:
        """In bureaucracy it is the next round's budget, with the income that is due."""
        position = self.position
        self.ahead, self.cities = after_income(position), 1
        self.offer = plants_within_reach(position, self.name)
        self._pick(position.bidding.plant if position.bidding and position.bidding.plant in self.offer else None)
        self.search = Search(climb(self.ahead, self.name, RUNGS if may_build(position, self.name) else 0))

    def _pick(self, plant: int | None) -> None:
        self.plant = plant
        self.price = 0 if plant is None else next_price(self.ahead, self.name, plant)

    def _column(self, sums: Budget) -> list[Span]:
        def own(amount: int) -> Span:
            return Span(HIDDEN) if self.cash is None else Span(str(amount), "bold good" if amount >= 0 else "bold bad")

        costs = [Span(str(-cost)) for cost in (self.price, sums.fuel, sums.building)]
        return [*costs, own(sums.spare - self.price), Span(f"+{sums.income} ({sums.powered})"), own(sums.spare)]

    def paint(self, page: Page) -> None:
        position, plans = self.ahead, [Plan(), *rungs(self.search.found)]
        keys = [
            Key(f"plant:{card}", Faces(position).chip(card), partial(self._pick, card), on=card == self.plant)
            for card in self.offer
        ]
        if position is not self.position:
            page.label(t("For the next round, with the income that is due."))
        page.keys([Key("plant:none", t("No plant"), partial(self._pick, None), on=self.plant is None), *keys])
        if self.plant is not None:
            change = partial(setattr, self, "price")
            page.count(
                "price", t("Price"), self.price, (0, 999), change, partial(self.app.open, NumberPad(t("Price"), change))
            )
        cities = min(self.cities, len(plans) - 1)
        page.count("cities", t("New cities"), cities, (0, len(plans) - 1), partial(setattr, self, "cities"))
        page.gap()
        labels = [
            t("Plants"),
            t("Fuel"),
            t("Building"),
            t("Money left"),
            t("Income (cities powered)"),
            t("The most that you can bid"),
        ]
        columns = [
            self._column(budget(position, self.name, self.plant, plans[cities], late=late)) for late in (False, True)
        ]
        page.columns(["", t("Fuel as it stands"), t("After earlier buyers")], list(zip(labels, *columns, strict=True)))
