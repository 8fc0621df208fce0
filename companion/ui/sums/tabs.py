"""The calculators that are one page of answers: fuel, plants, the deck, the forecast and the tables."""

from itertools import groupby
from typing import ClassVar

from companion.advice.ahead import to_fuel_turn
from companion.advice.finishes import HORIZON
from companion.advice.forecast import Prospect, forecast, supposed_sales
from companion.advice.fuel import baskets, knows_prices
from companion.advice.outlook import outlook
from companion.advice.plants import Comparison, compare, may_drop
from companion.engine.deck import STEP3
from companion.engine.ending import ends_this_round, final_standings
from companion.engine.fuel_market import prices
from companion.engine.guesses import ON_THE_MAP
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.desks.result import paint_standings
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.page import Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, Text, joined
from companion.ui.presenters.choice import presenter_for
from companion.ui.sums.charts import Charts
from companion.ui.sums.tab import PLAYERS_FIGURES, Tab
from companion.ui.table.printed import paint_tables
from companion.words import nouns
from companion.words.forecast import sales_line
from companion.words.language import t


def _next_prices(position: Position | None, market: str, fuel: str) -> str:
    if position is None or not position.knows_track(market, fuel):
        return "?" if position else "–"
    return " ".join(map(str, prices(position, market, fuel)[:4])) or t("sold out")


class FuelTab(Tab):
    looks_ahead = True
    rests_on = ("plants", "fuel", "fuel-market", "step", "order")

    def prepare(self) -> None:
        self.turn = to_fuel_turn(self.ahead, self.name)
        position = self.turn.position
        self.cheapest = baskets(position, self.name)
        self.by_market = [baskets(position, self.name, [market]) for market in position.fuel]
        self.outlook = outlook(self.view.position)

    def _paint_baskets(self, page: Page) -> None:
        position, held = self.position, self.position.players[self.name]
        page.title(t("The cheapest basket"))
        if held.unknown - {"money"} or not knows_prices(position, held.plants):
            page.say(t("This needs the player's plants and fuel, and the fuel market."), "bad")
            return
        self.paint_assumptions(page, self.turn)
        if self.turn.position.fuel != position.fuel:
            page.label(t("At {player}'s turn, if the earlier buyers each take one run's fuel.", player=self.name))
        rows: list[list[Text]] = []
        for powered, best in enumerate(self.cheapest):
            costs = [str(each[powered].cost) if powered < len(each) else "–" for each in self.by_market]
            chips = presenter_for(position).chips(best.plants)
            row: list[Text] = [str(powered), chips, nouns.heap(best.fuel), *costs]
            # A basket is listed once, at the most that it powers.
            if rows and rows[-1][1:] == row[1:]:
                rows.pop()
            rows.append(row)
        heads = map(nouns.noun, position.fuel) if len(position.fuel) > 1 else [t("Price")]
        page.columns([t("Cities"), t("Plants"), t("Fuel"), *heads], rows[1:])

    def paint(self, page: Page) -> None:
        self._paint_baskets(page)
        now, ahead = self.view.position, self.outlook
        if any(now.players[name].unknown - {"money"} for name in now.order):
            return
        page.title(t("If everyone buys and burns one run"))
        rows: list[list[Text]] = []
        for market, tracks in now.rules.figures.board.fuel.items():
            place = f"{nouns.noun(market)} " if len(now.fuel) > 1 else ""
            for fuel in tracks:
                figures = (_next_prices(each, market, fuel) for each in (now, ahead.next_round))
                rows.append([place + nouns.fuel_kind(now.rules, fuel), *figures])
        page.columns(["", t("Prices now"), t("Next round")], rows)
        for market, fuel in ahead.sold_out:
            page.say(f"! {nouns.noun(market)}: {t('{kind} will sell out', kind=nouns.noun(fuel))}", "bad")
        for job in ahead.short:
            text = t("The supply will have only {count} of the {wanted} {kind} due", **nouns.worded(job.facts))
            page.say(f"! {text}", "bad")


class PlantsTab(Tab):
    looks_ahead = True
    rests_on = ("plants", "market", "fuel-market")

    def _row(self, each: Comparison) -> list[Text]:
        position, faces = self.position, presenter_for(self.position)
        fuel = t("sold out") if each.fuel_per_city is None else f"{each.fuel_per_city:.1f}"
        gain: Text = Span(f"{each.gain:+}", "bold good" if each.gain > 0 else "muted")
        replaces: Text = "–" if each.replaces is None else faces.chip(each.replaces)
        if "plants" in position.players[self.name].unknown:
            gain = replaces = "?"
        fuel = fuel if knows_prices(position, [each.plant]) else "?"
        return [faces.described(each.plant), str(minimum_bid(position, each.plant)), gain, fuel, replaces]

    def paint(self, page: Page) -> None:
        position = self.position
        self.paint_assumptions(page, self.ahead)
        self.paint_offer_caveat(page)
        page.say([Span(f"{self.name}: ", "muted"), *presenter_for(position).chips(position.players[self.name].plants)])
        page.gap()
        rows = [self._row(each) for each in compare(position, self.name) if each.plant not in self.ahead.guessed]
        page.columns([t("On offer"), t("Price"), t("Capacity"), t("Fuel per city"), t("Replaces")], rows)


class DeckTab(Tab):
    personal = False
    rests_on = ("deck", "market")

    def paint(self, page: Page) -> None:
        position, deck = self.position, self.position.deck
        if not deck.counted:
            page.say(t("The deck has not been counted, so any card that is not in sight may come."))
            return
        self.paint_guesses(page)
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
            page.say(presenter_for(position).chips(later))
        if drops := may_drop(position):
            page.title(t("Future market"))
            rows: list[list[Text]] = [
                [presenter_for(position).described(card), str(sales), f"{float(chance):.0%}"]
                for card, sales, chance in drops
            ]
            page.columns(["", t("Sales until on offer, at least"), t("On offer after the next sale")], rows)


class ForecastTab(Tab):
    personal = False
    looks_ahead = True
    rests_on = (*PLAYERS_FIGURES, *ON_THE_MAP, "fuel-market", "neutral-plants", "order", "memo")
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
        position, terms = self.position, self.position.rules.terms
        winners = [standing.player for standing in each.standings if standing.place == 1]
        awaits_step2 = position.step == 1 and terms.has_steps and terms.cities_start_step2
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
            if final_standings(self.position):
                paint_standings(page, self.position)
            return
        if not self.search.found:
            page.label(t("Searching…") if self.search.running else t("The search was stopped."))
            return
        prospects = self.search.found[0]
        if ends_this_round(self.position):
            page.say(t("This is the last round."), "bold accent")
        heads = ["", t("Starts Step 2 for"), t("Ends the game for"), t("Could power"), t("Who would win")]
        page.columns(heads, [self._row(each) for each in prospects])
        page.gap()
        page.label(
            t(
                "With today's plants, and up to {count} new cities. Prices are for each player alone, after earlier buyers have taken one run's fuel. The winner is found by playing the round out, with everyone powering all that they can.",
                count=HORIZON,
            )
        )
        if self.position.phase == "auction":
            page.label(sales_line(supposed_sales(self.position)))
        self.paint_assumptions(page, to_fuel_turn(self.ahead, self.position.order[0]))
        if any(each.cash is None for each in prospects):
            page.label(t("Where money is secret or unknown, these are prices only."))


class ChartsTab(Tab):
    drafted: ClassVar[Kinds] = {"charts": Drafted}
    advises = personal = False

    def prepare(self) -> None:
        self.charts = Charts(self.view)

    def paint(self, page: Page) -> None:
        self.charts.paint(page)


class TablesTab(Tab):
    advises = personal = False

    def paint(self, page: Page) -> None:
        paint_tables(page, self.position.rules, self.position.step)
