"""The auction: by result, or bid by bid."""

from functools import partial
from itertools import pairwise

from companion.engine.auction import price_range
from companion.engine.moves import Bid, Move, Offer, Pass, Win
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import NumberPad, after_typing
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import fit
from companion.words.language import t


class PriceDesk(Desk):
    price = 0
    _digits = ""

    def set_price(self, price: int) -> None:
        self.price, self._digits = price, ""

    def typed(self, letter: str) -> None:
        if digits := after_typing(self._digits, letter, 3):
            self.price = int(digits)
        self._digits = digits

    def paint_prices(self, page: Page, low: int) -> None:
        across = max(2, min(6, (page.width + 1) // (7 if page.look.touch else 5)))
        rows = 2 if page.y + 1 + 2 * page.look.key_height <= self.room else 1
        prices = list(range(low, low + rows * across - 1))
        if self.price not in prices:
            prices[-1] = self.price
        keys = [
            Key(f"price:{price}", str(price), partial(self.set_price, price), on=price == self.price)
            for price in prices
        ]
        page.label(t("Price"))
        page.keys([*keys, Key("price:other", "…", self.view.opener(NumberPad, t("Price"), self.set_price))], across)


class ChooseDesk(PriceDesk):
    def prepare(self) -> None:
        self.plant, self.winner = self.options[0] if self.options else 0, self.name
        self.price = self.lowest

    def recall(self, move: Move) -> None:
        if isinstance(move, Offer | Win):
            self.plant, self.winner = move.plant, move.player
            self.price = move.price or self.lowest

    @property
    def lowest(self) -> int:
        return price_range(self.position, self.plant, self.winner)[0]

    def pick_card(self, card: int) -> bool:
        if picked := card in self.options or self.view.lenient:
            self.plant = card
            self.set_price(self.lowest)
        return picked

    def _set_winner(self, name: str) -> None:
        kept = self.price > self.lowest
        self.winner = name
        self.set_price(max(self.price, self.lowest) if kept else self.lowest)

    @property
    def by_result(self) -> bool:
        """Computer players bid for themselves."""
        return len(self.position.waiting) > 1 and not self.view.options.bots.keys() & set(self.position.waiting)

    def paint(self, page: Page) -> None:
        position, setup = self.position, self.position.rules.setup
        if not self.options:
            page.say(t("The plant market has not been entered yet."), "bad")
            return
        page.keys(
            Key(
                f"plant:{card}",
                pieces.card_chip(position, card),
                partial(self.pick_card, card),
                "abcdef"[at : at + 1],
                on=card == self.plant,
            )
            for at, card in enumerate(self.options)
        )
        if self.by_result:
            page.label(t("Winner"))
            following = dict(pairwise((*position.waiting, self.name))).get(self.winner)
            size = page.width // min(3, len(position.waiting)) - 3
            page.keys(
                Key(
                    f"winner:{name}",
                    pieces.name_chip(setup, name, size),
                    partial(self._set_winner, name),
                    "n" * (name == following),
                    on=name == self.winner,
                )
                for name in position.waiting
            )
        if len(position.waiting) > 1 or self.view.lenient:
            self.paint_prices(page, self.lowest)

    def paint_confirm(self, page: Page) -> None:
        assert self.position.due
        offer = Offer(self.name, self.plant, self.price)
        others = [self.other("pass", t("Pass"), Pass(self.name), "p")] * (
            self.position.due.may_pass or self.view.lenient
        )
        if self.options:
            self.paint_left(page, self.winner, self.price)
        if self.by_result and self.options:
            others.append(self.other("offer", t("Bid by bid"), offer, "o"))
        page.bar(others)
        if not self.options:
            return
        facts = {"player": fit(self.winner, 12), "plant": self.plant, "price": self.price}
        if self.by_result or len(self.position.waiting) == 1:
            move = Win(self.winner, self.plant, self.price) if self.by_result else offer
            page.keys([self.confirm(t("{player} buys {plant} for {price}", **facts), move)])
        else:
            page.keys([self.confirm(t("Offer {plant} at {price}", **facts), offer)])


class BidDesk(PriceDesk):
    def prepare(self) -> None:
        assert self.position.due
        self.low = self.price = self.position.due.low

    def recall(self, move: Move) -> None:
        self.price = move.price if isinstance(move, Bid) else self.price

    def paint(self, page: Page) -> None:
        bidding, setup = self.position.bidding, self.position.rules.setup
        assert bidding
        page.say(
            [
                pieces.card_chip(self.position, bidding.plant),
                "  ",
                pieces.name_chip(setup, bidding.leader),
                f" {bidding.price}",
            ]
        )
        self.paint_prices(page, self.low)

    def paint_confirm(self, page: Page) -> None:
        self.paint_left(page, self.name, self.price)
        passing = self.other("pass", t("Pass"), Pass(self.name), "p")
        page.keys([passing, self.confirm(t("Bid {price}", price=self.price), Bid(self.name, self.price))])
