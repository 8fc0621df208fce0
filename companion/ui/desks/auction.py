"""The auction: by result, or bid by bid. A tap on a price enters the move at that price."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from companion.advice.plants import all_pass, likely_plant
from companion.engine.auction import lowest_price
from companion.engine.deck import STEP3
from companion.engine.facts import allows
from companion.engine.moves import Bid, Move, Offer, Pass, PlayerMove, Win
from companion.engine.play import apply
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.lettering import say_large
from companion.ui.kit.pads import NumberPad, after_typing
from companion.ui.kit.page import Key, Page, evenly
from companion.ui.kit.text import Span
from companion.words.language import t

MOST_PRICE_ROWS = 4


class PriceDesk(Desk, ABC):
    price = 0
    _digits = ""

    @abstractmethod
    def move_at(self, price: int) -> PlayerMove: ...

    def set_price(self, price: int) -> None:
        self.price, self._digits = price, ""

    def typed(self, letter: str) -> None:
        if digits := after_typing(self._digits, letter, 3):
            self.price = int(digits)
        self._digits = digits

    def _enter(self, price: int) -> None:
        self.set_price(price)
        self.host.submit(self.move_at(price))

    def paint_prices(self, page: Page, label: str, low: int) -> None:
        rows = max(1, min(MOST_PRICE_ROWS, (self.room - page.y - 1) // page.look.key_height))
        prices = range(low + 1, low + rows * page.across)
        keys = [Key(f"price:{price}", str(price), partial(self._enter, price)) for price in prices]
        page.label(label)
        page.keys([*keys, Key("price:other", "…", self.opener(NumberPad, t("Price"), self._enter))], page.across)


class ChooseDesk(PriceDesk):
    def prepare(self) -> None:
        self.winner = self.name
        self.plant = likely_plant(self.position, self.name) if self.host.suggests else min(self.options, default=0)
        self.price = self.lowest

    def recall(self, move: Move) -> None:
        if isinstance(move, Offer | Win):
            self.plant, self.winner = move.plant, move.player
            self.price = move.price or self.lowest

    @property
    def lowest(self) -> int:
        return lowest_price(self.position, self.plant, self.winner)

    def pick_card(self, card: int) -> bool:
        if picked := card in self.options or (self.host.lenient and card != STEP3):
            self.plant = card
            self.set_price(self.lowest)
        return picked

    def _set_winner(self, name: str) -> None:
        kept = self.price > self.lowest
        self.winner = name
        self.set_price(max(self.price, self.lowest) if kept else self.lowest)

    @property
    def is_contested(self) -> bool:
        return len(self.position.waiting) > 1

    @property
    def by_result(self) -> bool:
        """Computer players bid for themselves, and a player's own seat speaks for nobody else."""
        view = self.host.view
        return self.is_contested and not (view.player or view.options.bots.keys() & set(self.position.waiting))

    def move_at(self, price: int) -> PlayerMove:
        return Win(self.winner, self.plant, price) if self.by_result else Offer(self.name, self.plant, price)

    def _paint_plants(self, page: Page) -> None:
        faces, hotkeys = self.host.faces, dict(zip(self.options, "abcdefghij", strict=False))
        if not page.look.aspect:
            page.keys(
                Key(
                    f"plant:{card}",
                    faces.chip(card, long=self.is_alone),
                    partial(self.pick_card, card),
                    hotkeys.get(card, ""),
                    on=card == self.plant,
                )
                for card in self.options
            )
            return
        across = evenly(len(self.options), page.across)
        size = min(11, page.width // across)
        for first in range(0, len(self.options), across):
            for at, card in enumerate(self.options[first : first + across]):
                region = Region(at * size, page.y, size, 4 if page.look.is_short else 5)
                faces.paint_card(page, region, card, lit=card == self.plant, chosen=card == self.plant)
                page.tap(f"plant:{card}", region, partial(self.pick_card, card), hotkeys.get(card, ""))
            page.y = region.bottom

    def _paint_winners(self, page: Page) -> None:
        waiting, setup = self.position.waiting, self.position.rules.setup
        following = dict(pairwise((*waiting, self.name))).get(self.winner)
        size = max(7, page.width // (len(waiting) if len(waiting) < 5 else 3) - 4)
        page.label(t("Winner"))
        page.keys(
            Key(
                f"winner:{name}",
                pieces.name_chip(setup, name, size),
                partial(self._set_winner, name),
                "n" if name == following else "",
                on=name == self.winner,
            )
            for name in waiting
        )

    def paint(self, page: Page) -> None:
        if not self.options:
            if "market" in self.position.unknown:
                page.say(t("The plant market has not been entered yet."), "bad")
                page.keys(filter(None, [self.host.correction_key(t("Enter it"))]))
            return
        self._paint_plants(page)
        if self.by_result:
            self._paint_winners(page)
        if self.is_contested or self.host.lenient:
            self.paint_prices(page, t("Or sold for") if self.by_result else t("Or offer it at"), self.lowest)

    def _pass_keys(self) -> Iterator[Key]:
        if not (self.host.lenient or allows(apply, self.position, Pass(self.name))):
            return
        yield self.other("pass", t("Pass"), Pass(self.name), "p")
        if self.by_result and not self.host.lenient and (passes := all_pass(self.position)):
            yield Key("all-pass", t("All pass"), partial(self.host.submit, *passes), "z")

    def paint_confirm(self, page: Page) -> None:
        if not self.options:
            page.bar(self._pass_keys())
            return
        self.paint_left(page, self.winner, self.price)
        by_bids = [self.other("offer", t("Bid by bid"), Offer(self.name, self.plant, self.price), "o")]
        page.bar([*self._pass_keys(), *(by_bids if self.by_result else ())])
        if self.by_result or not self.is_contested:
            label = t(
                "{player} buys {plant} for {price}",
                player=pieces.short_name(self.position.rules.setup, self.winner, 12),
                plant=self.plant,
                price=self.price,
            )
        else:
            label = t("Offer {plant} at {price}", plant=self.plant, price=self.price)
        page.keys([self.commit(label, self.move_at(self.price))])


class BidDesk(PriceDesk):
    def prepare(self) -> None:
        assert self.position.due
        self.low = self.price = self.position.due.low

    def recall(self, move: Move) -> None:
        self.price = move.price if isinstance(move, Bid) else self.price

    def move_at(self, price: int) -> PlayerMove:
        return Bid(self.name, price)

    def paint(self, page: Page) -> None:
        bidding = self.position.bidding
        assert bidding
        leader = pieces.name_chip(self.position.rules.setup, bidding.leader)
        say_large(page, [leader, Span(f" €{bidding.price}", "bold")])
        page.say([self.host.faces.chip(bidding.plant, long=False), f" {self.host.faces.words(bidding.plant)}"])
        self.paint_prices(page, t("Or bid"), self.low)

    def paint_confirm(self, page: Page) -> None:
        self.paint_left(page, self.name, self.price)
        view = self.host.view
        if not (self.host.lenient or view.options.bots or view.player) and (passes := all_pass(self.position)):
            page.keys([Key("all-pass", t("Everyone else passes"), partial(self.host.submit, *passes), "z")])
        bid = self.commit(t("Bid {price}", price=self.price), self.move_at(self.price))
        passing = Key("pass", t("Pass"), partial(self.host.submit, Pass(self.name)), "p", primary=not bid.primary)
        page.keys([passing, bid], 2)
