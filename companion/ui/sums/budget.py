"""The round budget: a plant at a price, its fuel and some cities, and what is then left."""

from functools import partial
from typing import ClassVar

from companion.advice.ahead import to_fuel_turn
from companion.advice.budget import Budget, budget, next_price, plants_within_reach
from companion.advice.finishes import may_build
from companion.advice.routes import Plan, climb, rungs
from companion.components.card_ids import CardId
from companion.components.plain import to_plain
from companion.components.text import N_
from companion.engine.ending import ends_this_round
from companion.engine.guesses import ON_THE_MAP
from companion.engine.secrecy import HIDDEN
from companion.ui.kit.blocks import Blocks, Column, DataTable, Keys, Note, Readouts, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import NumberPad, counter
from companion.ui.kit.search import Search
from companion.ui.kit.text import Span
from companion.ui.sums.calculator import PLAYERS_FIGURES, Calculator
from companion.ui.sums.routes import RUNGS
from companion.words import nouns
from companion.words.language import t


class RoundBudget(Calculator):
    title, icon = N_("Budget"), "coins"
    looks_ahead = True
    rests_on = (*PLAYERS_FIGURES, *ON_THE_MAP, "fuel-market", "market", "order", "memo")
    drafted: ClassVar[Kinds] = {"plant": CardId | None, "price": int, "cities": int}
    search: Search[Plan]

    def prepare(self) -> None:
        self.turn, self.cities, bidding = to_fuel_turn(self.ahead, self.name), 1, self.position.bidding
        self.offer = plants_within_reach(self.ahead, self.name)
        self._pick(bidding.plant if bidding and bidding.plant in self.offer else None)
        self.search = Search(climb(self.turn.position, self.name, RUNGS if may_build(self.position, self.name) else 0))
        self._known: dict[tuple[int | None, tuple[str, ...]], list[Budget]] = {}

    def load_draft(self, data: Data) -> None:
        if data["plant"] in to_plain((None, *self.offer)):
            super().load_draft(data)

    def _pick(self, plant: int | None) -> None:
        self.plant = plant
        self.price = 0 if plant is None else next_price(self.position, self.name, plant)

    def _plans(self) -> list[Plan]:
        return [Plan(), *rungs(self.search.found)]

    def _sums(self) -> list[Budget]:
        """Gives the budget with the fuel as it stands, and after the earlier buyers."""
        plan = self._plans()[: self.cities + 1][-1]
        if (choice := (self.plant, plan.cities)) not in self._known:
            self._known[choice] = [
                budget(self.position, self.name, self.plant, plan, late=late) for late in (False, True)
            ]
        return self._known[choice]

    def _left(self, sums: Budget, price: int) -> Span:
        if sums.spare is None:
            return Span(HIDDEN if self.name in self.view.hidden else "?")
        return Span(str(sums.spare - price), "good" if sums.spare >= price else "bad")

    def _column(self, sums: Budget) -> list[Span]:
        costs = [Span("?" if cost is None else str(-cost)) for cost in (self.price, sums.fuel, sums.building)]
        earned = Span("?" if sums.income is None else f"+{sums.income} ({sums.powered})")
        return [*costs, self._left(sums, self.price), earned, self._left(sums, 0)]

    def _shortage(self, early: Budget, late: Budget) -> Note | None:
        if early.powered is None or late.powered is None or late.powered >= early.powered:
            return None
        return Note(
            t("After the earlier buyers, the fuel that is left powers {cities}.", cities=nouns.cities(late.powered)),
            "bad",
        )

    def stage(self) -> Blocks:
        labels = [t("Plants"), t("Fuel"), t("Building"), t("Money left")]
        labels += [t("Income (cities powered)"), t("The most that you can bid")]
        sums = self._sums()
        rows = list(zip(labels, *map(self._column, sums), strict=True))
        columns = [
            Column(t("Budget")),
            Column(t("Fuel as it stands"), "number"),
            Column(t("After earlier buyers"), "number"),
        ]
        last = t("This is the last round.") if ends_this_round(self.position) else t("This ends the game.")
        blocks = [
            # The first and the last row are about a plant.
            DataTable(columns, rows if self.offer else rows[1:-1]),
            Note(last, "news") if sums[0].is_last else None,
            self._shortage(*sums),
            *self.assumptions(self.turn),
            self.offer_caveat(),
        ]
        return [Section("", blocks)]

    def _plant_keys(self) -> Keys:
        keys = [Key("plant:none", t("No plant"), partial(self._pick, None), on=self.plant is None)]
        for card in self.offer:
            pick, name = partial(self._pick, card), self.presenter.face(card).says
            keys.append(Key(f"plant:{card}", self.presenter.chip(card), pick, on=card == self.plant, name=name))
        return Keys(keys, "choice", t("Budget"))

    def controls(self) -> Blocks:
        most, change = len(self._plans()) - 1, partial(setattr, self, "price")
        pad = partial(self.app.open, NumberPad(t("Price"), change))
        return [
            self._plant_keys() if self.offer else None,
            counter("cities", t("New cities"), min(self.cities, most), (0, most), partial(setattr, self, "cities")),
            None if self.plant is None else counter("price", t("Price"), self.price, (0, 999), change, pad),
        ]

    def confirmation(self) -> Blocks:
        # Fuel that has run out costs nothing, so the later price is not always the dearer.
        dearer = min(reversed(self._sums()), key=lambda sums: sums.spare or 0)
        left = t("Money left"), self._left(dearer, self.price)
        return [Readouts([(t("The most that you can bid"), self._left(dearer, 0)), left] if self.offer else [left])]
