"""The whole table at a glance: the players, the card market, and the fuel or labour market."""

from collections.abc import Callable
from functools import partial

from companion.engine.deck import STEP3
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.canvas import Region
from companion.ui.kit.page import NARROWEST, Page
from companion.ui.kit.text import Span, fit, width, wrap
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
        for head, least in zip(heads, (4, 2, 2), strict=True):
            ends.append(x := x + max(least, width(head)) + 1)
            page.put(x - width(head), page.y, head, "muted")
        page.put(0, page.y, t("Order"), "muted")
        page.say(self.presenter.legend(), "muted", indent=x + 1 + wide)
        return ends

    def _marker(self, name: str) -> str:
        position = self.position
        if position.due and name in position.due.players:
            return "▶"
        return "·" if position.waiting and name not in position.waiting else " "

    def _label(self, name: str, wide: bool) -> Span:
        setup = self.position.rules.setup
        if not name:
            return Span(f" {t('Trust')} ", f"bold on {pieces.trust_colour(setup)}")
        mark = pieces.house(setup, name)
        label = name if name.upper().startswith(mark.text) else f"{mark.text}·{name}"
        return Span(f" {fit(label, 11 if wide else 8)} ", mark.ink)

    def _figures(self, name: str, player: Player) -> list[str]:
        if not name:
            return ["", str(len(player.cities)), ""]
        power = self.presenter.capacity(name)
        return [self.view.money(name), str(len(player.cities)), "?" if power is None else str(power)]

    def _paint_players(self, page: Page, tall: bool) -> None:
        position, wide = self.position, page.width >= WIDE
        ends = self._paint_heads(page, wide)
        left = ends[-1] + 1 + wide
        rows = [(name, position.players[name]) for name in position.order]
        if position.trust:
            rows.insert(1, ("", position.trust))
        for place, (name, player) in enumerate(rows, 1):
            cards, running = self.presenter.holdings(name, player, long=wide)
            room = page.width - left
            tail = [*wrap(cards, room), *wrap(running, room)] if tall else wrap([*cards, Span(" "), *running], room)
            region, y = Region(0, page.y, page.width, len(tail) + tall), page.y + tall
            if tall or place % 2:
                page.fill(Region(0, y, page.width, len(tail)), "panel")
            if tall:
                page.put(0, page.y, "▄" * page.width, "line panel")
                length = ends[-1] - 2
                built = round(length * min(1, len(player.cities) / position.rules.sizes.end_cities))
                page.put(2, y + 1, [Span("━" * built, "line accent"), Span("─" * (length - built), "line faint")])
            page.put(0, y, [Span(self._marker(name), "accent"), Span(str(place), "muted"), self._label(name, wide)])
            for end, figure in zip(ends, self._figures(name, player), strict=True):
                page.put(end - width(figure), y, figure, "bold")
            for at, line in enumerate(tail, y):
                page.put(left, at, line)
            if name:
                page.tap(f"player:{name}", region, partial(self.tap_player, name))
            page.y = region.bottom

    def _offer_label(self) -> str:
        if "market" in self.position.unknown:
            return f"{t('On offer')} ?"
        return t("On offer") if on_offer(self.position) else f"{t('On offer')}: {t('none')}"

    def _paint_market(self, page: Page) -> None:
        position, offer = self.position, on_offer(self.position)
        size = max(NARROWEST if page.look.touch else 5, min(9, (page.width + 1) // max(8, len(position.market)) - 1))
        across = max(1, (page.width + 1) // (size + 1))
        page.put(0, page.y, self._offer_label(), "muted")
        if 0 < len(offer) < min(across, len(position.market)) and offer == position.market[: len(offer)]:
            page.put(len(offer) * (size + 1), page.y, t("Future market"), "muted")
        page.y += 1
        for first in range(0, len(position.market), across):
            notes = False
            for at, card in enumerate(position.market[first : first + across]):
                region = Region(at * (size + 1), page.y, size, 3)
                self.presenter.paint_card(page, region, card, lit=card in offer)
                page.tap(f"card:{card}", region, partial(self.tap_card, card))
                if card != STEP3 and (minimum := minimum_bid(position, card)) < card:
                    page.put(region.x, region.bottom, f"▼{minimum}", "bold good")
                    notes = True
            page.y += 3 + notes
        if position.rules.announces_draws and (coming := position.deck.certain_cards()):
            page.say(
                [Span(f"{t('Coming')} ", "muted"), *self.presenter.chips(coming[: page.width // 4 - 3], long=False)]
            )

    def paint(self, page: Page, spacing: int) -> None:
        """`spacing` runs from 0, the tightest, to 3."""
        position, setup = self.position, self.position.rules.setup
        page.say(" · ".join([nouns.game_name(setup), *nouns.house_rules_line(setup)]), "bold")
        self._paint_players(page, tall=spacing > 1 or not page.look.hints)
        page.y += spacing > 0
        self._paint_market(page)
        page.y += spacing > 0
        self.presenter.paint_supplies(page, airy=spacing > 2)
        for rule in position.rules.modules:
            for line in rule.status(position):
                page.say(nouns.say(line), "accent")
