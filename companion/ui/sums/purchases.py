"""The calculators for what a player can buy: the cheapest fuel, and the plants on offer."""

from companion.advice.ahead import to_fuel_turn
from companion.advice.fuel import baskets, knows_prices
from companion.advice.plants import Comparison, compare
from companion.components.text import N_
from companion.engine.plant_market import minimum_bid
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Note, Paragraph, Section
from companion.ui.kit.text import Span, Text, joined
from companion.ui.sums.calculator import Calculator
from companion.words import nouns
from companion.words.language import t


class Baskets(Calculator):
    title, icon = N_("Fuel"), "fuel"
    looks_ahead = True
    rests_on = ("plants", "fuel", "fuel-market", "step", "order")

    def prepare(self) -> None:
        self.turn = to_fuel_turn(self.ahead, self.name)
        position = self.turn.position
        self.cheapest = baskets(position, self.name)
        self.by_market = [baskets(position, self.name, [market]) for market in position.fuel]

    def _table(self) -> DataTable | Paragraph:
        rows: list[list[Cell]] = []
        for powered, best in enumerate(self.cheapest):
            costs = [str(each[powered].cost) if powered < len(each) else "–" for each in self.by_market]
            plants = joined(map(self.presenter.chip, best.plants))
            row: list[Cell] = [str(powered), plants, joined(pieces.heap(best.fuel)) or "–", *costs]
            # A basket is listed once, at the most that it powers.
            if rows and rows[-1][1:] == row[1:]:
                rows.pop()
            rows.append(row)
        if not rows[1:]:
            return Paragraph(t("{player} has no plant that can run.", player=self.name), "lead")
        markets = self.position.fuel
        heads = map(nouns.noun, markets) if len(markets) > 1 else [t("Price")]
        columns = [Column(t("Cities")), Column(t("Plants")), Column(t("To buy"))]
        return DataTable([*columns, *(Column(head, "figure") for head in heads)], rows[1:])

    def _answer(self) -> Blocks:
        position, held = self.position, self.position.players[self.name]
        if held.unknown - {"money"} or not knows_prices(position, held.plants):
            return [Note(t("This needs the player's plants and fuel, and the fuel market."), "bad")]
        later = t("At {player}'s turn, if the earlier buyers each take one run's fuel.", player=self.name)
        is_later = self.turn.position.fuel != position.fuel
        return [self._table(), Paragraph(later, "aside") if is_later else None, *self.assumptions(self.turn)]

    def stage(self) -> Blocks:
        # Two markets' tracks would push the budget out of view.
        tracks = self.presenter.supplies({}, is_refill=False) if len(self.position.fuel) == 1 else ()
        return [Section(t("The cheapest basket"), self._answer(), is_needed=True), *tracks]


class Plants(Calculator):
    title, icon = N_("Plants"), "factory"
    looks_ahead = True
    rests_on = ("plants", "market", "fuel-market")

    def prepare(self) -> None:
        self.offer = [each for each in compare(self.position, self.name) if each.plant not in self.ahead.guessed]

    def _row(self, each: Comparison) -> list[Cell]:
        position, presenter = self.position, self.presenter
        fuel = t("sold out") if each.fuel_per_city is None else f"{each.fuel_per_city:.1f}"
        gain: Text = Span(f"{each.gain:+}", "good" if each.gain > 0 else "muted")
        replaces: Text = "–" if each.replaces is None else presenter.chip(each.replaces)
        if "plants" in position.players[self.name].unknown:
            gain = replaces = "?"
        fuel = fuel if knows_prices(position, [each.plant]) else "?"
        return [presenter.face(each.plant), str(minimum_bid(position, each.plant)), gain, fuel, replaces]

    def stage(self) -> Blocks:
        columns = [
            Column(t("On offer")),
            Column(t("Price"), "number"),
            Column(t("Capacity"), "figure"),
            Column(t("Fuel per city"), "number"),
            Column(t("Replaces"), "number"),
        ]
        table = DataTable(columns, [self._row(each) for each in self.offer])
        held = self.presenter.faces(self.position.players[self.name].plants)
        own = Paragraph([Span(f"{t('Owns now')} ", "muted"), *joined(held)]) if held else None
        return [Section("", [table, own, *self.assumptions(self.ahead), self.offer_caveat()], is_needed=True)]
