"""The calculators for what is coming: the end of the game, the fuel prices and the deck."""

from collections.abc import Iterator
from itertools import groupby

from companion.advice.ahead import to_fuel_turn
from companion.advice.finishes import HORIZON
from companion.advice.forecast import Prospect, forecast, supposed_sales
from companion.advice.outlook import outlook
from companion.advice.plants import may_drop
from companion.components.text import N_
from companion.engine.deck import STEP3
from companion.engine.ending import ends_this_round, final_standings
from companion.engine.fuel_market import prices
from companion.engine.guesses import ON_THE_MAP
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.desks.result import standings_blocks
from companion.ui.kit.blocks import (
    Block,
    Blocks,
    Cell,
    Column,
    DataTable,
    Fold,
    Heading,
    Keys,
    Note,
    Paragraph,
    Section,
)
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Chip, Icon, Span, Text, Token, joined
from companion.ui.sums.calculator import PLAYERS_FIGURES, Calculator
from companion.words import nouns
from companion.words.forecast import sales_line
from companion.words.language import t

NEXT_TOKENS = 4


def _cost(price: int | None, cash: int | None) -> Text:
    if price is None:
        return Span("–", "muted")
    if cash is not None and price > cash:
        return Span(f"{price} ({t('{amount} short', amount=price - cash)})", "muted")
    return Span(str(price), "accent") if price else Icon("check", t("reached"))


def _can_pay(price: int | None, cash: int | None) -> bool:
    return price is not None and cash is not None and price <= cash


class Forecast(Calculator):
    title = N_("Forecast")
    is_personal = False
    looks_ahead = True
    rests_on = (*PLAYERS_FIGURES, *ON_THE_MAP, "fuel-market", "neutral-plants", "order", "memo")
    search: Search[list[Prospect]]

    def prepare(self) -> None:
        position, terms = self.position, self.position.rules.terms
        self.search = Search(result_of(forecast(position)))
        self.awaits_step2 = position.step == 1 and terms.has_steps and terms.cities_start_step2
        self.is_last = ends_this_round(position)
        self.sales = supposed_sales(position) if position.phase == "auction" else None
        self.last_purchase = to_fuel_turn(self.ahead, position.order[0])

    def _headline(self, prospects: list[Prospect]) -> str:
        """Gives the biggest thing that can happen. Where a guess or a secret could change that, it only asks."""
        if self.is_last:
            return t("This is the last round.")
        if self.guessed() or any(each.cash is None for each in prospects):
            return t("Who can end the game?")
        names = {each.player: pieces.short_name(self.position.rules.setup, each.player) for each in prospects}
        if able := [names[each.player] for each in prospects if _can_pay(each.end_cost, each.cash)]:
            return t("The end is within reach for {players}", players=nouns.listed(able))
        able = [names[each.player] for each in prospects if _can_pay(each.step2_cost, each.cash)]
        if able and self.awaits_step2:
            return t("Step 2 is within reach for {players}", players=nouns.listed(able))
        return t("The end is not in sight yet")

    def _table(self, prospects: list[Prospect]) -> DataTable:
        """Gives a row for each player. A column that is empty for all of them is left out."""
        setup = self.position.rules.setup
        columns: list[tuple[Column, list[Cell]]] = [
            (Column(t("Player")), [pieces.pawn(setup, each.player) for each in prospects])
        ]
        if self.awaits_step2:
            costs: list[Cell] = [_cost(each.step2_cost, each.cash) for each in prospects]
            columns.append((Column(t("Starts Step 2 for"), "number"), costs))
        costs = [_cost(each.end_cost, each.cash) for each in prospects]
        powered: list[Cell] = ["?" if each.powered is None else str(each.powered) for each in prospects]
        columns += [(Column(t("Ends the game for"), "number"), costs), (Column(t("Could power"), "figure"), powered)]
        if any(each.standings for each in prospects):
            winners: list[Cell] = [
                nouns.listed(pieces.short_name(setup, first.player) for first in each.standings if first.place == 1)
                if each.standings
                else "–"
                for each in prospects
            ]
            columns.append((Column(t("Who would win"), "number"), winners))
        return DataTable([column for column, _ in columns], list(zip(*(cells for _, cells in columns), strict=True)))

    def _answer(self) -> Blocks:
        position = self.position
        if position.phase == "over":
            is_decided = final_standings(position)
            return standings_blocks(position) if is_decided else [Heading(nouns.due(None, position.rules))]
        if not self.search.found:
            state = t("Searching…") if self.search.running else t("The search was stopped.")
            return [Heading(t("Who can end the game?"), state), Keys(self.stop_keys())]
        prospects = self.search.found[0]
        method = t(
            "With today's plants, and up to {count} new cities. Prices are for each player alone, after earlier buyers have taken one run's fuel. The winner is found by playing the round out, with everyone powering all that they can.",
            count=HORIZON,
        )
        prices_only = t("Where money is secret or unknown, these are prices only.")
        return [
            Heading(self._headline(prospects)),
            self._table(prospects),
            None if self.sales is None else Paragraph(sales_line(self.sales), "aside"),
            *self.assumptions(self.last_purchase),
            Paragraph(prices_only, "aside") if any(each.cash is None for each in prospects) else None,
            Fold("forecast", t("How is this worked out?"), [Paragraph(method)]),
        ]

    def stage(self) -> Blocks:
        return [Section("", self._answer())]


def _next_prices(position: Position | None, market: str, fuel: str) -> Text:
    if position is None or not position.knows_track(market, fuel):
        return "?" if position else "–"
    if not (listed := prices(position, market, fuel)):
        return Span(t("sold out"), "bad")
    return [Span(str(listed[0]), "strong"), Span("".join(f" {price}" for price in listed[1:NEXT_TOKENS]), "muted")]


class Prices(Calculator):
    title = N_("Fuel prices")
    is_personal = False
    rests_on = ("plants", "fuel", "fuel-market", "step", "order")

    def prepare(self) -> None:
        now = self.position
        is_known = now.due and not any(now.players[name].unknown - {"money"} for name in now.order)
        self.outlook = outlook(now) if is_known else None

    def stage(self) -> Blocks:
        now, ahead = self.position, self.outlook
        if ahead is None:
            return ()

        def name(market: str, fuel: str) -> str:
            kind = nouns.fuel_kind(now.rules, fuel).capitalize()
            return f"{kind} · {nouns.noun(market)}" if len(now.fuel) > 1 else kind

        rows: list[list[Cell]] = [
            [
                [Token(fuel), f" {name(market, fuel)}"],
                *(_next_prices(each, market, fuel) for each in (now, ahead.next_round)),
            ]
            for market, tracks in now.rules.figures.board.fuel.items()
            for fuel in tracks
        ]
        columns = [Column(t("Fuel")), Column(t("Prices now"), "number"), Column(t("Next round"), "number")]
        warnings = [t("{kind} will sell out", kind=name(*track)) for track in ahead.sold_out]
        for job in ahead.short:
            warnings.append(
                t("The supply will have only {count} of the {wanted} {kind} due", **nouns.worded(job.facts))
            )
        blocks = [DataTable(columns, rows), *(Note(text, "bad") for text in warnings), self.guess_note()]
        return [Section(t("If everyone buys and burns one run"), blocks)]


class DeckCalculator(Calculator):
    title = N_("Deck")
    is_personal = False
    rests_on = ("deck", "market")

    def prepare(self) -> None:
        deck = self.position.deck
        self.chances = sorted(deck.chances().items(), key=lambda pair: (-pair[1], pair[0])) if deck.counted else []
        self.drops = may_drop(self.position) if deck.counted else []

    def _chip(self, card: int) -> Chip:
        return Chip(t("Step 3"), "grey") if card == STEP3 else self.presenter.chip(card)

    def _answer(self) -> Iterator[Block | None]:
        deck = self.position.deck
        yield self.guess_note()
        if above := deck.above_step3():
            draws = "–".join(map(str, dict.fromkeys(above)))
            yield Paragraph(t("Draws before the Step 3 card: {count}", count=draws), "lead")
        rows: list[list[Cell]] = [
            [joined(self._chip(card) for card, _ in cards), f"{float(chance):.0%}"]
            for chance, cards in groupby(self.chances, lambda pair: pair[1])
        ]
        yield DataTable([Column(t("The next card")), Column(t("Chance of each"), "figure")], rows) if rows else None
        if later := sorted(deck.cards() - set(deck.next_cards()) - {STEP3}):
            yield Fold("later", t("Further down"), [Paragraph(joined(map(self._chip, later)))])
        if self.drops:
            rows = [
                [self.presenter.face(card), str(sales), f"{float(chance):.0%}"] for card, sales, chance in self.drops
            ]
            heads = t("Sales until on offer, at least"), t("On offer after the next sale")
            columns = [Column(""), *(Column(head, "number") for head in heads)]
            yield Fold("future", t("Future market"), [DataTable(columns, rows)])

    def stage(self) -> Blocks:
        deck = self.position.deck
        if deck.counted and not deck.size():
            return [Section(t("Deck"), [Paragraph(t("The deck is empty."), "lead")])]
        if not deck.counted:
            text = t("The deck has not been counted, so any card that is not in sight may come.")
            return [Section(t("Deck"), [Paragraph(text)])]
        return [Section(t("Deck {count}", count=deck.size()), list(self._answer()))]
