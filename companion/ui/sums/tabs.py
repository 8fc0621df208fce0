"""The calculators that are one page of answers: fuel, plants, the deck, the forecast and the tables."""

from collections.abc import Iterable
from itertools import groupby

from companion.advice.forecast import HORIZON, Prospect, forecast
from companion.advice.fuel import baskets, outlook
from companion.advice.plants import compare, may_drop
from companion.advice.search import Stop
from companion.engine.deck import STEP3
from companion.engine.fuel_market import prices
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text, joined
from companion.ui.sums.card import paint_tables
from companion.ui.sums.charts import Charts
from companion.ui.sums.tab import Tab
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
                pieces.card_chips(position, best.plants, long=False),
                pieces.heap(best.fuel) or "–",
                *costs,
            ]
            # A basket is listed once, at the most that it powers.
            rows[len(rows) - (bool(rows) and rows[-1][1:] == row[1:]) :] = [row]
        page.title(t("The cheapest basket"))
        page.table(
            [t("Cities"), t("Plants"), t("Fuel"), *(map(nouns.noun, position.fuel) if several else [t("Price")])],
            rows[1:],
        )
        page.title(t("If everyone buys and burns one run"))
        page.table(
            ["", t("Prices now"), t("Next round")],
            [
                [
                    f"{nouns.noun(market) * several} {nouns.noun(fuel)}".strip(),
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
        page.say([Span(f"{self.name}: ", "muted"), *pieces.card_chips(position, position.players[self.name].plants)])
        page.gap()
        rows: list[list[Text]] = [
            [
                pieces.card_chip(position, each.plant),
                str(position.rules.market.minimum_bid(position, each.plant)),
                Span(f"{each.gain:+}", "bold good" if each.gain > 0 else "muted"),
                t("sold out") if each.fuel_per_city is None else f"{each.fuel_per_city:.1f}",
                "–" if each.replaces is None else pieces.card_chip(position, each.replaces),
            ]
            for each in compare(position, self.name)
        ]
        page.table([t("On offer"), t("Price"), t("Capacity"), t("Fuel per city"), t("Replaces")], rows)


class DeckTab(Tab):
    personal, for_outpost = False, True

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
                Span(t("Step 3"), "on grey") if card == STEP3 else pieces.card_chip(position, card) for card, _ in cards
            ]
            page.say(joined(chips), bullet=Span(f"{float(chance):4.0%}  ", "bold"))
        if later := sorted(deck.cards() - set(deck.next_cards()) - {STEP3}):
            page.title(t("Further down"))
            page.say(pieces.card_chips(position, later, long=False))
        if drops := may_drop(position):
            page.title(t("Future market"))
            rows: list[list[Text]] = [
                [pieces.card_chip(position, card), str(sales), f"{float(chance):.0%}"] for card, sales, chance in drops
            ]
            page.table(["", t("Sales until on offer, at least"), t("On offer after the next sale")], rows)


class ForecastTab(Tab):
    personal = False

    def prepare(self) -> None:
        position = self.position
        self.blind = self.sums.play.options.secret or any(
            "money" in player.unknown for player in position.players.values()
        )

        def work(stop: Stop) -> Iterable[tuple[Prospect, Prospect]]:
            priced = forecast(position, secret=True, stop=stop)
            return zip(priced if self.blind else forecast(position, secret=False, stop=stop), priced, strict=True)

        self.forecast = self.search(work)

    def actions(self) -> Iterable[Key]:
        return self.forecast.stop_key()

    def _row(self, each: Prospect, priced: Prospect) -> list[Text]:
        def cost(affordable: int | None, price: int | None) -> Span:
            if affordable is not None:
                return Span(str(affordable or "✓"), "bold accent")
            short = 0 if price is None else price - self.position.players[each.player].money
            return Span(f"{price} ({t('{amount} short', amount=short)})" if short > 0 else "–", "muted")

        winners = [standing.player for standing in each.standings if standing.place == 1]
        awaited = self.position.step == 1 and self.position.rules.variant.has_steps
        step2 = cost(each.step2_cost, priced.step2_cost) if awaited else cost(None, None)
        return [
            pieces.name_chip(self.position.rules.setup, each.player),
            step2,
            cost(each.end_cost, priced.end_cost),
            str(each.powered),
            nouns.listed(winners) if winners else "–",
        ]

    def paint(self, page: Page) -> None:
        if not self.forecast.finished.is_set():
            page.label(t("Searching…"))
            return
        page.table(
            ["", t("Starts Step 2 for"), t("Ends the game for"), t("Could power"), t("Who would win")],
            [self._row(*pair) for pair in self.forecast.found],
        )
        page.gap()
        if self.forecast.stopped.is_set():
            page.say(t("not yet proven best"), "bad")
        page.label(
            t(
                "Each player is taken alone, with today's plants and prices, and up to {count} new cities.",
                count=HORIZON,
            )
        )
        if self.blind:
            page.label(t("Money is secret or unknown, so these are prices only: nobody's cash is consulted."))


class ChartsTab(Tab):
    advises, personal, for_outpost = False, False, True

    def prepare(self) -> None:
        play = self.sums.play
        self.charts = Charts(play.game, secret=play.options.secret and self.position.phase != "over")

    def paint(self, page: Page) -> None:
        self.charts.paint(page)


class TablesTab(Tab):
    advises, personal, for_outpost = False, False, True

    def paint(self, page: Page) -> None:
        paint_tables(page, self.position.rules, self.position.step)
