"""The whole table at a glance: the players, the card market, and the fuel or labour market."""

from collections.abc import Callable
from functools import partial

from companion.engine.deck import STEP3
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit import svg
from companion.ui.kit.canvas import EDGE, Region
from companion.ui.kit.page import NARROWEST, Page, evenly
from companion.ui.kit.text import Span, width
from companion.ui.presenters.presenter import WIDE, Presenter
from companion.words import nouns
from companion.words.language import t


class Overview:
    def __init__(
        self, view: View, presenter: Presenter, tap_player: Callable[[str], object], tap_card: Callable[[int], object]
    ) -> None:
        self.view, self.position, self.presenter = view, view.position, presenter
        self.tap_player, self.tap_card = tap_player, tap_card

    def _paint_heads(self, page: Page, wide: bool) -> list[int]:
        """Gives the column at which each figure ends."""
        heads = [t("Money"), t("Cities"), t("Capacity")] if wide else ["€", "⌂", "ϟ"]
        ends, x = [], 14 if wide else 11
        for head, least in zip(heads, (5, 3, 3) if page.look.aspect else (4, 2, 2), strict=True):
            ends.append(x := x + max(least, width(head)) + 1)
            page.put(x - width(head), page.y, head, "muted")
        page.put(0, page.y, t("Order"), "muted")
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
            return Span(f" {t('Trust')} ", f"bold on {pieces.trust_colour(setup)}")
        mark = pieces.house(setup, name)
        initial = "" if name.upper().startswith(mark.text) else f"{mark.text}·"
        label = initial + pieces.short_name(setup, name, (10 if wide else 7) - len(initial))
        return Span(f" {label} ", mark.ink)

    def _figures(self, name: str, player: Player) -> list[str]:
        if not name:
            return ["", str(len(player.cities)), ""]
        power = self.presenter.capacity(name)
        return [self.view.money(name), str(len(player.cities)), "?" if power is None else str(power)]

    def _paint_holdings(self, page: Page, name: str, player: Player, *, tall: bool, long: bool) -> None:
        cards, running = self.presenter.holdings(name, player, long=long)
        if tall and page.look.aspect and self.presenter.pictures_holdings and not player.unknown - {"money"}:
            region = Region(0, 0, page.width, 2)
            page.picture(region, self.presenter.holdings_picture(player, *page.look.units(region)))
            page.y = 2
        elif tall:
            page.say(cards)
            page.say(running)
        else:
            page.say([*cards, Span(" "), *running])

    def _paint_figures(self, page: Page, name: str, player: Player, ends: list[int], tall: bool) -> None:
        figures, position = self._figures(name, player), self.position
        for end, figure in zip(ends, figures, strict=True):
            page.put(end - width(figure), page.y, figure, "bold")
        if tall:
            length = ends[0] - 8
            built = round(length * min(1, len(player.cities) / position.rules.sizes.end_cities))
            page.put(2, page.y + 1, [Span("━" * built, "line accent"), Span("─" * (length - built), "line faint")])
        if tall and page.look.aspect:
            region = Region(ends[0] - 6, page.y, ends[-1] - ends[0] + 6, 2)
            middle, parts = page.look.units(region)[1] / 2, []
            for start, end, figure in zip((region.x, *ends), ends, figures, strict=False):
                size = svg.fitted(figure, 24, svg.CELL * (end - start) - 11)
                parts.append(
                    svg.line(svg.CELL * (end - region.x) - svg.length(figure, size), middle, figure, size, "bold")
                )
            page.picture(region, "".join(parts))

    def _paint_players(self, page: Page, tall: bool) -> None:
        """On a narrow page, what a player holds goes under their name."""
        position, wide = self.position, page.width >= WIDE
        ends = self._paint_heads(page, wide)
        left = ends[-1] + 1 + wide
        is_beside = page.width - left >= (20 if tall else 12)
        rows = [(name, position.players[name]) for name in position.order]
        if position.trust:
            rows.insert(1, ("", position.trust))
        for place, (name, player) in enumerate(rows, 1):
            paper = "panel" if tall or place % 2 else page.paper
            row, held = (
                Page(page.width, page.look, paper),
                Page(page.width - (left if is_beside else 2), page.look, paper),
            )
            self._paint_holdings(held, name, player, tall=tall, long=wide and tall)
            row.put(0, 0, [Span(str(place), "muted"), self._marker(name), self._label(name, wide)])
            self._paint_figures(row, name, player, ends, tall)
            top = 0 if is_beside else 1 + tall
            row.y = max(1 + tall, top + held.y)
            row.row(row.y - 1)
            row.paste(held, Region(page.width - held.width, top, held.width, held.y))
            region = Region(0, page.y, page.width, row.y + tall)
            if tall:
                page.say("▄" * page.width, f"{EDGE} panel")
            page.append(row)
            if name:
                page.tap(f"player:{name}", region, partial(self.tap_player, name))

    def _offer_label(self) -> str:
        if "market" in self.position.unknown:
            return f"{t('On offer')} ?"
        return t("On offer") if on_offer(self.position) else f"{t('On offer')}: {t('none')}"

    def _paint_market(self, page: Page, height: int) -> None:
        position, offer = self.position, on_offer(self.position)
        size = max(NARROWEST if page.look.touch else 5, min(9, (page.width + 1) // max(8, len(position.market)) - 1))
        across = max(1, (page.width + 1) // (size + 1))
        if across < len(position.market):
            across = min(across, evenly(len(position.market), across))
            size = min(10, (page.width + 1) // across - 1)
        page.put(0, page.y, self._offer_label(), "muted")
        future, has_future = len(offer) * (size + 1), len(offer) < min(across, len(position.market))
        has_room = width(self._offer_label()) < future <= page.width - width(t("Future market"))
        if has_future and has_room and offer == position.market[: len(offer)]:
            page.put(future, page.y, t("Future market"), "muted")
        page.y += 1
        for first in range(0, len(position.market), across):
            notes = False
            for at, card in enumerate(position.market[first : first + across]):
                region = Region(at * (size + 1), page.y, size, height)
                self.presenter.paint_card(page, region, card, lit=card in offer)
                page.tap(f"card:{card}", region, partial(self.tap_card, card))
                if card != STEP3 and (minimum := minimum_bid(position, card)) < card:
                    page.put(region.x, region.bottom, f"▼{minimum}", "bold good")
                    notes = True
            page.y += height + notes
        if position.rules.announces_draws and (coming := position.deck.certain_cards()):
            page.say(
                [Span(f"{t('Coming')} ", "muted"), *self.presenter.chips(coming[: page.width // 4 - 3], long=False)]
            )

    def paint(self, page: Page, spacing: int) -> None:
        """`spacing` runs from 0, the tightest, to 3."""
        position, setup = self.position, self.position.rules.setup
        page.say(" · ".join([nouns.game_name(setup), *nouns.house_rules_line(setup)]), "bold")
        self._paint_players(page, tall=spacing > 1 or not page.look.hints)
        page.y += spacing > 1
        self._paint_market(page, (4, 4, 5, 6)[spacing] if page.look.aspect else 3)
        page.y += spacing > 2 or (spacing > 0 and not page.look.aspect)
        self.presenter.paint_supplies(page, airy=spacing > 2)
        for rule in position.rules.modules:
            for line in rule.status(position):
                page.say(nouns.say(line), "accent")
