"""Buying fuel: a stepper for each kind, with the running price."""

from functools import partial

from companion.advice.fuel import buy_move, one_run
from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine.fuel_market import basket_price, prices
from companion.engine.moves import Buy, Move
from companion.engine.storage import storage
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.words import nouns
from companion.words.language import t

HOTKEYS = dict(zip(FUELS, "cogn", strict=True))


class FuelDesk(Desk):
    def prepare(self) -> None:
        self.fuel, self.market = NO_FUEL, next(iter(self.position.fuel))
        if self.hints and self.view.suggests:
            means = self.position.players[self.name].means
            # With secret money, the suggestion must not show what the player can afford.
            basket = (
                one_run(self.position, self.name)
                if self.view.options.secret
                else one_run(self.position, self.name, means)
            )
            self.fuel, self.market = basket.fuel, basket.market

    def recall(self, move: Move) -> None:
        if isinstance(move, Buy):
            self.fuel, self.market = move.fuel, move.market or self.market

    def _move(self, fuel: Fuels) -> Buy:
        return buy_move(self.position, self.name, fuel, self.market)

    def _step(self, kind: str, change: int) -> None:
        fuel = self.fuel.having(kind, self.fuel.of(kind) + change)
        if change > 0:
            self.vet(self._move(fuel))
        self.fuel = fuel

    def paint(self, page: Page) -> None:
        position, player = self.position, self.position.players[self.name]
        page.say([*pieces.card_chips(position, player.plants), " ", *pieces.heap(player.fuel)])
        room = storage(position.rules.figures.plants, player.plants)
        for kind in FUELS:
            count, listed = self.fuel.of(kind), prices(position, self.market, kind)
            if room.holds(NO_FUEL.having(kind, 1)) or count or self.view.lenient or player.unknown:
                following = t("next {price}", price=listed[count]) if count < len(listed) else t("sold out")
                label = [Span(f" {count} {nouns.noun(kind)} ", f"bold on {kind}"), Span(f" {following}", "muted")]
                less = partial(self._step, kind, -1) if count else None
                page.stepper(kind, label, less, partial(self._step, kind, 1), HOTKEYS[kind])
        if len(position.fuel) > 1:
            costs = {market: basket_price(position, market, self.fuel) for market in position.fuel}
            page.keys(
                Key(
                    f"market:{market}",
                    f"{nouns.noun(market)} {'–' if cost is None else f'€{cost}'}",
                    partial(setattr, self, "market", market),
                    "x" * (market != self.market),
                    on=market == self.market,
                )
                for market, cost in costs.items()
            )

    def paint_confirm(self, page: Page) -> None:
        move, cost = self._move(self.fuel), basket_price(self.position, self.market, self.fuel)
        self.paint_warnings(page, move)
        self.paint_left(page, self.name, cost or 0)
        if any(self.fuel):
            nothing = self.other("pass", t("Nothing"), Buy(self.name), "p")
            page.bar([nothing, self.confirm(t("Pay {amount}", amount="?" if cost is None else cost), move)])
        else:
            page.keys([self.confirm(t("Buy nothing"), move)])
