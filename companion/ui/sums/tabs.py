"""The calculators that are one page of answers: fuel, plants, the deck, the forecast and the tables."""

from itertools import groupby

from companion.advice.forecast import HORIZON, Prospect, forecast
from companion.advice.fuel import baskets, outlook
from companion.advice.plants import compare, may_drop
from companion.engine.deck import STEP3
from companion.engine.fuel_market import prices
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.desks.result import paint_standings
from companion.ui.kit.page import Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, Text, joined
from companion.ui.presenters.choice import presenter_for
from companion.ui.sums.charts import Charts
from companion.ui.sums.tab import Tab
from companion.ui.table.printed import paint_tables
from companion.words import nouns
from companion.words.language import t


def _next_prices(position: Position, market: str, fuel: str) -> str:
    return " ".join(map(str, prices(position, market, fuel)[:4])) or t("sold out")


class FuelTab(Tab):
    def prepare(self) -> None:
        position = self.position
        self.cheapest = baskets(position, self.name)
        self.by_market = [baskets(position, self.name, [market]) for market in position.fuel]
        self.ahead = outlook(position)

    def paint(self, page: Page) -> None:
        position, ahead, several = self.position, self.ahead, len(self.position.fuel) > 1
        rows: list[list[Text]] = []
        for powered, best in enumerate(self.cheapest):
            costs = [str(each[powered].cost) if powered < len(each) else "–" for each in self.by_market]
            row: list[Text] = [
                str(powered),
                presenter_for(position).chips(best.plants, long=False),
                pieces.heap(best.fuel) or "–",
                *costs,
            ]
            # A basket is listed once, at the most that it powers.
            if rows and rows[-1][1:] == row[1:]:
                rows.pop()
            rows.append(row)
        page.title(t("The cheapest basket"))
        page.columns(
            [t("Cities"), t("Plants"), t("Fuel"), *(map(nouns.noun, position.fuel) if several else [t("Price")])],
            rows[1:],
        )
        page.title(t("If everyone buys and burns one run"))
        page.columns(
            ["", t("Prices now"), t("Next round")],
            [
                [
                    f"{nouns.noun(market)} {nouns.fuel_kind(position.rules, fuel)}"
                    if several
                    else nouns.fuel_kind(position.rules, fuel),
                    _next_prices(position, market, fuel),
                    _next_prices(ahead.next_round, market, fuel),
                ]
                for market, tracks in position.rules.figures.board.fuel.items()
                if market not in position.unknown
                for fuel in tracks
            ],
        )
        for market, fuel in ahead.sold_out:
            if market not in position.unknown:
                page.say(f"! {nouns.noun(market)}: {t('{kind} will sell out', kind=nouns.noun(fuel))}", "bad")
        for job in ahead.short:
            page.say(
                f"! {t('The supply will have only {count} of the {wanted} {kind} due', **nouns.worded(job.facts))}",
                "bad",
            )


class PlantsTab(Tab):
    def paint(self, page: Page) -> None:
        position = self.position
        page.say([Span(f"{self.name}: ", "muted"), *presenter_for(position).chips(position.players[self.name].plants)])
        page.gap()
        rows: list[list[Text]] = [
            [
                presenter_for(position).chip(each.plant),
                str(minimum_bid(position, each.plant)),
                Span(f"{each.gain:+}", "bold good" if each.gain > 0 else "muted"),
                t("sold out") if each.fuel_per_city is None else f"{each.fuel_per_city:.1f}",
                "–" if each.replaces is None else presenter_for(position).chip(each.replaces),
            ]
            for each in compare(position, self.name)
        ]
        page.columns([t("On offer"), t("Price"), t("Capacity"), t("Fuel per city"), t("Replaces")], rows)


class DeckTab(Tab):
    personal = False

    def paint(self, page: Page) -> None:
        position, deck = self.position, self.position.deck
        if not deck.counted:
            page.say(t("The deck has not been counted, so any card that is not in sight may come."))
            return
        page.say(t("Deck {count}", count=deck.size()), "bold")
        if above := deck.above_step3():
            page.say(t("Draws before the Step 3 card: {count}", count="–".join(map(str, dict.fromkeys(above)))))
        page.title(t("The next card"))
        chances = sorted(deck.chances().items(), key=lambda pair: (-pair[1], pair[0]))
        for chance, cards in groupby(chances, lambda pair: pair[1]):
            chips = [
                Span(t("Step 3"), "on grey") if card == STEP3 else presenter_for(position).chip(card)
                for card, _ in cards
            ]
            page.say(joined(chips), bullet=Span(f"{float(chance):4.0%}  ", "bold"))
        if later := sorted(deck.cards() - set(deck.next_cards()) - {STEP3}):
            page.title(t("Further down"))
            page.say(presenter_for(position).chips(later, long=False))
        if drops := may_drop(position):
            page.title(t("Future market"))
            rows: list[list[Text]] = [
                [presenter_for(position).chip(card), str(sales), f"{float(chance):.0%}"]
                for card, sales, chance in drops
            ]
            page.columns(["", t("Sales until on offer, at least"), t("On offer after the next sale")], rows)


class ForecastTab(Tab):
    personal = False
    search: Search[list[Prospect]]

    def prepare(self) -> None:
        self.search = Search(result_of(forecast(self.position)))

    def _cost(self, price: int | None, cash: int | None) -> Span:
        if price is None:
            return Span("–", "muted")
        if cash is not None and price > cash:
            return Span(f"{price} ({t('{amount} short', amount=price - cash)})", "muted")
        return Span(str(price or "✓"), "bold accent")

    def _row(self, each: Prospect) -> list[Text]:
        position, sizes = self.position, self.position.rules.sizes
        winners = [standing.player for standing in each.standings if standing.place == 1]
        awaits_step2 = position.step == 1 and sizes.has_steps and sizes.cities_start_step2
        return [
            pieces.name_chip(position.rules.setup, each.player),
            self._cost(each.step2_cost if awaits_step2 else None, each.cash),
            self._cost(each.end_cost, each.cash),
            "?" if each.powered is None else str(each.powered),
            nouns.listed(winners) if winners else "–",
        ]

    def paint(self, page: Page) -> None:
        if self.position.phase == "over":
            page.say(nouns.due(None, self.position.rules), "bold")
            if self.position.standings:
                paint_standings(page, self.position)
            return
        if not self.search.found:
            page.label(t("Searching…") if self.search.running else t("The search was stopped."))
            return
        prospects = self.search.found[0]
        heads = ["", t("Starts Step 2 for"), t("Ends the game for"), t("Could power"), t("Who would win")]
        page.columns(heads, [self._row(each) for each in prospects])
        page.gap()
        page.label(
            t(
                "Each player is taken alone, with today's plants and prices, and up to {count} new cities.",
                count=HORIZON,
            )
        )
        if self.position.phase == "bureaucracy":
            page.label(t("For the next round, with the income that is due."))
        if any(each.cash is None for each in prospects):
            page.label(t("Where money is secret or unknown, these are prices only."))


class ChartsTab(Tab):
    advises = personal = False

    def prepare(self) -> None:
        self.charts = Charts(self.view)

    def paint(self, page: Page) -> None:
        self.charts.paint(page)


class TablesTab(Tab):
    advises = personal = False

    def paint(self, page: Page) -> None:
        paint_tables(page, self.position.rules, self.position.step)
