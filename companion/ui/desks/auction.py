"""The auction: by result, or bid by bid. A tap on a price enters the move at that price."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import ClassVar

from companion.advice.plants import all_pass, likely_plant
from companion.engine.auction import lowest_price
from companion.engine.deck import STEP3
from companion.engine.facts import allows
from companion.engine.moves import Bid, Move, Offer, Pass, PlayerMove, Win
from companion.engine.play import apply
from companion.ui import pieces
from companion.ui.desks.desk import Desk, Picks
from companion.ui.kit.canvas import Action, Region
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.lettering import say_large
from companion.ui.kit.pads import NumberPad, after_typing
from companion.ui.kit.page import Key, Page, evenly
from companion.ui.kit.text import Span, width
from companion.ui.pieces import Faces
from companion.words.language import t

MOST_PRICE_ROWS = 4


def paint_choice(page: Page, faces: Faces, region: Region, card: int, picks: Picks, pick: Action) -> None:
    """Paints a card that can be chosen, as a key."""
    hotkey, is_chosen = "abcdefghij"[picks.cards.index(card) :][:1], card == picks.card
    faces.paint_card(page, region, card, lit=True, chosen=is_chosen)
    page.put(region.x, region.bottom - 1, hotkey if page.look.hints else "")
    page.tap(f"plant:{card}", region, pick, hotkey, name=t("Choose {plant}", plant=faces.name_of(card)), on=is_chosen)


class PriceDesk(Desk, ABC):
    share_for_chores = 0.32
    drafted: ClassVar[Kinds] = {"price": int, "_digits": str}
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

    def paint_prices(self, page: Page, label: str, low: int, opening: int) -> None:
        """Offers the prices above `low`. The keys begin above `opening`, which is the same for every bidder."""
        rows = max(1, min(MOST_PRICE_ROWS, (self.room - page.y - 1) // page.look.key_height))
        # A price always stands in the same column. With one row, every key is needed for a price that can be paid.
        first = (opening + 1) // page.across * page.across if rows > 1 else opening + 1
        keys = [
            Key(f"price:{price}", str(price), partial(self._enter, price) if price > low else None)
            for price in range(first, first + rows * page.across - 1)
        ]
        page.label(label)
        page.keys([*keys, Key("price:other", "…", self.opener(NumberPad, t("Price"), self._enter))], page.across)


class ChooseDesk(PriceDesk):
    drafted: ClassVar[Kinds] = {"winner": str, "plant": int}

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

    def picks(self) -> Picks:
        return Picks() if self.is_alone else Picks(self.options, self.plant)

    def _paint_plants(self, page: Page) -> None:
        """The market is out of view, so the desk shows the offer."""
        across, picks = evenly(len(self.options), page.across), Picks(self.options, self.plant)
        size, height = min(11, page.width // across), 5 - page.look.is_short if page.look.aspect else 3
        for first in range(0, len(self.options), across):
            for at, card in enumerate(self.options[first : first + across]):
                region = Region(at * size, page.y, size - (not page.look.aspect), height)
                paint_choice(page, self.host.faces, region, card, picks, partial(self.pick_card, card))
            page.y += height

    def _paint_purchases(self, page: Page) -> None:
        """With nobody left to bid, each plant has its price, and one tap buys it."""
        keys = []
        for card in self.options:
            move = Offer(self.name, card, price := lowest_price(self.position, card, self.name))
            label = t("Buy {plant} for {price}", plant=card, price=price)
            buy = partial(self.host.submit, move) if allows(apply, self.position, move) else None
            keys.append(Key(f"buy:{card}", label, buy))
        page.label(t("Nobody is left to bid"))
        page.keys(keys, 2)

    def _paint_winners(self, page: Page) -> None:
        waiting, setup = self.position.waiting, self.position.rules.setup
        following = dict(pairwise((*waiting, self.name))).get(self.winner)
        longest = max(map(width, setup.players)) + 4
        columns = evenly(len(setup.players), max(3, (page.width + 1) // (longest + 1)))
        size = (page.width + 1) // columns - 3
        page.label(t("Winner") if self.is_alone else t("Tap a plant in the market, and its winner"))
        keys = (
            Key(
                f"winner:{name}",
                pieces.name_chip(setup, name, size),
                partial(self._set_winner, name) if name in waiting else None,
                "n" if name == following else "",
                on=name == self.winner,
            )
            for name in setup.players
        )
        page.keys(keys, columns)

    def paint(self, page: Page) -> None:
        if not self.options:
            if "market" in self.position.unknown:
                page.say(t("The plant market has not been entered yet."), "bad")
                page.keys(filter(None, [self.host.correction_key(t("Enter it"))]))
            return
        if self.is_alone:
            self._paint_plants(page)
        elif not (self.is_contested or self.host.lenient):
            self._paint_purchases(page)
        if self.by_result:
            self._paint_winners(page)
        if self.is_contested or self.host.lenient:
            label = t("Or tap a price to sell at once") if self.by_result else t("Or offer it at")
            self.paint_prices(page, label, self.lowest, lowest_price(self.position, self.plant, self.name))

    def _pass_keys(self) -> Iterator[Key]:
        if not (self.host.lenient or allows(apply, self.position, Pass(self.name))):
            return
        yield self.other("pass", t("Pass"), Pass(self.name), "p")
        if self.by_result and not self.host.lenient and (passes := all_pass(self.position)):
            yield Key("all-pass", t("All pass"), partial(self.host.submit, *passes), "z")

    def _by_bids_keys(self) -> Iterator[Key]:
        """The chooser opens at the minimum, unless a price was typed."""
        if self.by_result and not self.host.by_result_only:
            price = self.price if self.price > self.lowest else lowest_price(self.position, self.plant, self.name)
            yield self.other("offer", t("Bid by bid"), Offer(self.name, self.plant, price), "o")

    def paint_confirm(self, page: Page) -> None:
        if not self.options:
            page.bar(self._pass_keys())
            return
        self.paint_left(page, self.winner, self.price)
        page.bar([*self._pass_keys(), *self._by_bids_keys()])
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
        page.say([self.host.faces.chip(bidding.plant), f" {self.host.faces.words(bidding.plant)}"])
        self.paint_prices(page, t("Or bid"), self.low, self.low)

    def paint_confirm(self, page: Page) -> None:
        self.paint_left(page, self.name, self.price)
        view = self.host.view
        if not (self.host.lenient or view.options.bots or view.player) and (passes := all_pass(self.position)):
            page.keys([Key("all-pass", t("Everyone else passes"), partial(self.host.submit, *passes), "z")])
        bid = self.commit(t("Bid {price}", price=self.price), self.move_at(self.price))
        passing = Key("pass", t("Pass"), partial(self.host.submit, Pass(self.name)), "p", primary=not bid.primary)
        page.keys([passing, bid], 2)
