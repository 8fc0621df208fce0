"""The round budget: a plant at a price, its fuel and some cities, and what is then left."""

from functools import partial
from typing import ClassVar

from companion.advice.ahead import to_fuel_turn
from companion.advice.budget import Budget, budget, next_price, plants_within_reach
from companion.advice.finishes import may_build
from companion.advice.routes import Plan, climb, rungs
from companion.engine.ending import ends_this_round
from companion.engine.guesses import ON_THE_MAP
from companion.engine.secrecy import HIDDEN
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.text import Span
from companion.ui.pieces import Faces
from companion.ui.sums.routes import RUNGS
from companion.ui.sums.tab import PLAYERS_FIGURES, Tab
from companion.words.language import t


class BudgetTab(Tab):
    looks_ahead = True
    rests_on = (*PLAYERS_FIGURES, *ON_THE_MAP, "fuel-market", "market", "order", "memo")
    drafted: ClassVar[Kinds] = {"plant": int | None, "price": int, "cities": int}
    search: Search[Plan]

    def prepare(self) -> None:
        self.turn, self.cities, bidding = to_fuel_turn(self.ahead, self.name), 1, self.position.bidding
        self.offer = plants_within_reach(self.ahead, self.name)
        self._pick(bidding.plant if bidding and bidding.plant in self.offer else None)
        self.search = Search(climb(self.turn.position, self.name, RUNGS if may_build(self.position, self.name) else 0))

    def load_draft(self, data: Data) -> None:
        if data["plant"] in (None, *self.offer):
            super().load_draft(data)

    def _pick(self, plant: int | None) -> None:
        self.plant = plant
        self.price = 0 if plant is None else next_price(self.position, self.name, plant)

    def _column(self, sums: Budget) -> list[Span]:
        def own(less: int) -> Span:
            if sums.spare is None:
                return Span(HIDDEN if self.name in self.view.hidden else "?")
            return Span(str(sums.spare - less), "bold good" if sums.spare >= less else "bold bad")

        costs = [Span("?" if cost is None else str(-cost)) for cost in (self.price, sums.fuel, sums.building)]
        earned = Span("?" if sums.income is None else f"+{sums.income} ({sums.powered})")
        return [*costs, own(self.price), earned, own(0)]

    def paint(self, page: Page) -> None:
        position, plans = self.position, [Plan(), *rungs(self.search.found)]
        keys = [
            Key(f"plant:{card}", Faces(position).described(card), partial(self._pick, card), on=card == self.plant)
            for card in self.offer
        ]
        self.paint_assumptions(page, self.turn)
        self.paint_offer_caveat(page)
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
        sums = [budget(position, self.name, self.plant, plans[cities], late=late) for late in (False, True)]
        rows = zip(labels, *map(self._column, sums), strict=True)
        page.columns(["", t("Fuel as it stands"), t("After earlier buyers")], list(rows))
        if sums[0].is_last:
            page.say(
                t("This is the last round.") if ends_this_round(position) else t("This ends the game."), "bold accent"
            )
