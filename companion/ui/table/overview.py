"""The whole table at a glance: the players, the card market, and the fuel or labour market."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from companion.engine.deck import STEP3
from companion.engine.ending import final_standings
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import art, pieces
from companion.ui.desks.auction import paint_choice
from companion.ui.desks.desk import Picks
from companion.ui.kit import svg
from companion.ui.kit.canvas import EDGE, Region
from companion.ui.kit.page import NARROWEST, Page, evenly
from companion.ui.kit.text import Span, width
from companion.ui.presenters.presenter import WIDE, Presenter
from companion.ui.table.spots import Spots
from companion.ui.table.status import paint_rule_notes
from companion.words import guesses, nouns
from companion.words.language import t

TIGHTEST = -2
RETURNS = 9
"""Columns for the fuel that a player returns."""


@dataclass
class Overview:
    view: View
    presenter: Presenter
    tap_player: Callable[[str], object]
    tap_card: Callable[[int], object]
    picks: Picks
    spots: Spots

    def __post_init__(self) -> None:
        self.position = self.view.position

    def _heads(self) -> list[str]:
        """While payouts are up, they have the place of the capacity."""
        return [t("Money"), t("Cities"), t("Gets") if self.spots.incomes else t("Capacity")]

    def _paint_heads(self, page: Page, wide: bool) -> list[int]:
        """Gives the column at which each figure ends."""
        heads = self._heads() if wide else ["€", "⌂", "ϟ"]
        ends, x = [], 14 if wide else 11
        widths = (5, 3, 5 if self.spots.incomes else 3) if page.look.aspect else (4, 2, 2)
        for head, least in zip(heads, widths, strict=True):
            ends.append(x := x + max(least, width(head)) + 1)
            page.put(x - width(head), page.y, head, "muted")
        page.put(x + 2, page.y, t("Returns") if self.spots.burnt else "", "muted")
        page.put(
            0,
            page.y,
            "" if final_standings(self.position) else t("Order") + guesses.mark(self.position, "order"),
            "muted",
        )
        page.y += 1
        return ends

    def _marker(self, name: str) -> Span:
        position = self.position
        if position.due and name in position.due.players:
            return Span("▸", "bold accent")
        return Span("·" if position.waiting and name not in position.waiting else " ", "muted")

    def _label(self, name: str, wide: bool) -> Span:
        setup = self.position.rules.setup
        if not name:
            return Span(f" {t(self.position.rules.neutral_title)} ", f"bold on {pieces.neutral_colour(setup)}")
        mark = pieces.house(setup, name)
        return Span(f" {pieces.short_name(setup, name, 10 if wide else 7)} ", mark.ink)

    def _figures(self, name: str, player: Player) -> list[str]:
        mark = partial(guesses.mark, self.position)
        cities = f"{player.city_count}{mark(f'cities:{name}' if name else 'neutral-cities')}"
        if not name:
            return ["", cities, ""]
        if self.spots.incomes:
            income = self.spots.incomes.get(name)
            return [
                self.view.money(name),
                cities,
                "" if income is None else f"+{income}{'?' * (name in self.spots.guessed)}",
            ]
        power = self.presenter.capacity(name)
        return [
            self.view.money(name),
            cities,
            "?" if power is None else f"{power}{mark(f'plants:{name}', f'tableau:{name}')}",
        ]

    def _paint_holdings(self, page: Page, name: str, player: Player, *, tall: bool) -> None:
        cards, running = self.presenter.holdings(name, player, long=tall and page.width >= 28)
        held = (f"{kind}:{name}" if name else f"neutral-{kind}" for kind in ("plants", "fuel", "tableau", "workers"))
        mark = guesses.mark(self.position, *held)
        running = [*running, Span(f" {mark}", "bold accent")] if mark else running
        if tall and page.look.aspect and self.presenter.pictures_holdings and not player.unknown - {"money"}:
            page.put(page.width - 1, 0, mark, "bold accent")
            region = Region(0, 0, page.width - len(mark), 2)
            page.picture(
                region,
                self.presenter.holdings_picture(player, *page.look.units(region)),
                self.presenter.holdings_words(player),
            )
            page.y = 2
        elif tall:
            page.say(cards)
            page.say(running)
        else:
            page.say([*cards, Span(" "), *running])

    def _paint_figures(self, page: Page, name: str, player: Player, ends: list[int], tall: bool) -> None:
        figures, position = self._figures(name, player), self.position
        inks = ["bold", "bold", "bold good" if self.spots.incomes else "bold"]
        for end, figure, ink in zip(ends, figures, inks, strict=True):
            page.put(end - width(figure), page.y, figure, ink)
        if tall:
            # The letter on this player's houses, where it is not their initial.
            if name and not name.upper().startswith((letter := pieces.house(position.rules.setup, name)).text):
                page.put(0, page.y + 1, letter)
            length = ends[0] - 8
            built = round(length * min(1, player.city_count / position.rules.terms.end_cities))
            page.put(2, page.y + 1, [Span("━" * built, "line accent"), Span("─" * (length - built), "line faint")])
        if tall and page.look.aspect:
            region = Region(ends[0] - 6, page.y, ends[-1] - ends[0] + 6, 2)
            middle, parts = page.look.units(region)[1] / 2, []
            for start, end, figure, ink in zip((region.x, *ends), ends, figures, inks, strict=False):
                size = svg.fitted(figure, 24, svg.CELL * (end - start) - 11)
                parts.append(
                    svg.line(svg.CELL * (end - region.x) - svg.length(figure, size), middle, figure, size, ink)
                )
            named = zip(self._heads(), figures, strict=True)
            page.picture(region, "".join(parts), nouns.listed(f"{head} {figure}" for head, figure in named if figure))

    def _paint_returns(self, page: Page, name: str, left: int, tall: bool) -> None:
        fuel, region = self.spots.returned(name), Region(left, 0, RETURNS, 2)
        page.put(left, 0, [Span(f"{count}{pieces.TOKENS[kind]}", f"on {kind}") for kind, count in fuel.named()])
        if tall and any(fuel):
            drawing = art.heap(fuel, 0, page.look.units(region)[1])
            page.picture(region, drawing, f"{t('Returns')} {nouns.heap(fuel)}")

    def _paint_players(self, page: Page, tall: bool) -> None:
        """On a narrow page, what a player holds goes under their name."""
        position, wide = self.position, page.width >= WIDE
        ends = self._paint_heads(page, wide)
        left = ends[-1] + 1 + wide + (RETURNS if self.spots.incomes else 0)
        is_beside = page.width - left >= (18 if tall else 12)
        ranked = [each.player for each in final_standings(position)]
        rows = [(name, position.players[name]) for name in ranked or position.order]
        if position.neutral and not ranked:
            rows.insert(1, ("", position.neutral))
        for place, (name, player) in enumerate(rows, 1):
            paper = "panel" if tall or place % 2 else page.paper
            row, held = (
                Page(page.width, page.look, paper),
                Page(page.width - (left if is_beside else 2), page.look, paper),
            )
            self._paint_holdings(held, name, player, tall=tall)
            row.put(
                0,
                0,
                [
                    Span(str(position.standings[place - 1].place if ranked else place), "muted"),
                    self._marker(name),
                    self._label(name, wide),
                ],
            )
            self._paint_figures(row, name, player, ends, tall)
            self._paint_returns(row, name, ends[-1] + 2, tall)
            top = 0 if is_beside else 1 + tall
            row.y = max(1 + tall, top + held.y)
            row.row(row.y - 1)
            row.paste(held, Region(page.width - held.width, top, held.width, held.y))
            region = Region(0, page.y, page.width, row.y + tall)
            if tall:
                page.say("▄" * page.width, f"{EDGE} panel")
            page.append(row)
            if name:
                page.tap(f"player:{name}", region, partial(self.tap_player, name), name=name)

    def _offer_label(self) -> str:
        if "market" in self.position.unknown | self.position.guessed:
            return f"{t('On offer')} ?"
        return t("On offer") if on_offer(self.position) else f"{t('On offer')}: {t('none')}"

    def _paint_card(self, page: Page, region: Region, card: int, *, lit: bool) -> None:
        tap = partial(self.tap_card, card)
        if card in self.picks.cards:
            paint_choice(page, self.presenter, region, card, self.picks, tap)
        else:
            self.presenter.paint_card(page, region, card, lit=lit)
            page.tap(f"card:{card}", region, tap, name=self.presenter.name_of(card))

    def _paint_market(self, page: Page, height: int) -> None:
        position, offer = self.position, on_offer(self.position)
        size = max(NARROWEST if page.look.touch else 5, min(9, (page.width + 1) // max(8, len(position.market)) - 1))
        across = max(1, (page.width + 1) // (size + 1))
        if across < len(position.market):
            across = min(across, len(offer) or across, evenly(len(position.market), across))
            size = min(10, (page.width + 1) // across - 1)
        page.put(0, page.y, self._offer_label(), "muted")
        future, has_future = len(offer) * (size + 1), len(offer) < min(across, len(position.market))
        has_room = width(self._offer_label()) < future <= page.width - width(t("Future market"))
        if has_future and has_room and offer == position.market[: len(offer)]:
            page.put(future, page.y, t("Future market"), "muted")
        page.y += 1
        # A market that needs several rows starts a new one for the future market.
        future_cards = tuple(card for card in position.market if card not in offer)
        parts = [position.market] if across >= len(position.market) else [offer, future_cards]
        for row in (part[first : first + across] for part in parts for first in range(0, len(part), across)):
            if future_cards[:1] == row[:1] and offer and len(parts) > 1:
                page.label(t("Future market"))
            notes = False
            for at, card in enumerate(row):
                region = Region(at * (size + 1), page.y, size, height)
                self._paint_card(page, region, card, lit=card in offer)
                if card != STEP3 and (minimum := minimum_bid(position, card)) < card:
                    page.put(region.x, region.bottom, f"▼{minimum}", "bold good")
                    notes = True
            page.y += height + notes
        if position.rules.announces_draws and (coming := position.deck.certain_cards()):
            page.say([Span(f"{t('Coming')} ", "muted"), *self.presenter.chips(coming[: page.width // 4 - 3])])

    def paint(self, page: Page, spacing: int) -> None:
        """`spacing` runs up to 3. Below 0 a player has one row, and the tightest table has no pictures."""
        if spacing == TIGHTEST:
            page.look = replace(page.look, aspect=0)
        position, setup = self.position, self.position.rules.setup
        page.say(" · ".join([nouns.game_name(setup), *nouns.house_rules_line(setup)]), "bold")
        self._paint_players(page, tall=spacing > 1 or (spacing >= 0 and not page.look.hints))
        page.y += spacing > 1
        self._paint_market(page, max(4, spacing + 3) if page.look.aspect else 3)
        page.y += spacing > 2 or (spacing > 0 and not page.look.aspect)
        self.presenter.paint_supplies(page, self.spots.refills or self.picks.tokens, airy=spacing > 2)
        paint_rule_notes(page, position, with_tracks=True)
