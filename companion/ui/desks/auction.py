"""The auction: by result, or bid by bid. A tap on a price enters the move at that price."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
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
from companion.ui.desks.consequences import sale_facts
from companion.ui.desks.desk import Desk, Picks
from companion.ui.kit.blocks import Blocks, Facts, Heading, Keys, Note
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import NumberPad, after_typing
from companion.ui.kit.text import Icon
from companion.words.language import t

PRICE_KEYS = 13
MOST_NAMED = 4
"""More players than this are chosen by their pawns alone, which leaves the room to the chores."""


class PriceDesk(Desk, ABC):
    keeps_places = True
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

    def price_keys(self, label: str, minimum: int) -> Keys:
        """Gives a key for each of the prices just above the minimum, and one for any other."""
        prices = range(minimum + 1, minimum + 1 + PRICE_KEYS)
        keys = [Key(f"price:{price}", str(price), partial(self._enter, price)) for price in prices]
        other = Key("price:other", "…", self.opener(NumberPad, t("Price"), self._enter), name=t("Other price"))
        return Keys([*keys, other], "numbers", label)

    def outcome(self, name: str, card: int) -> Facts:
        """Gives what it leads to if this player gets the card at the price."""
        return Facts(sale_facts(self.position, name, card, self.price))

    def eye_keys(self, name: str) -> list[Key]:
        """Gives the key for a look at secret money as a mere eye, which leaves the chores more room."""
        return [replace(key, label=Icon(key.icon, key.spoken), icon="") for key in self.peek_keys(name)]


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
        return Picks(self.options, self.plant)

    def instruction(self) -> str:
        return t("Tap a card in the market") if self.options and self.position.round == 1 else ""

    def _purchase_keys(self) -> Keys:
        """Gives a key that buys each plant at its minimum, for when nobody is left to bid."""
        keys = []
        for card in self.options:
            move = Offer(self.name, card, price := lowest_price(self.position, card, self.name))
            if allows(apply, self.position, move):
                label = t("Buy {plant} for {price}", plant=card, price=price)
                keys.append(Key(f"buy:{card}", label, partial(self.host.submit, move)))
        return Keys(keys, label=t("Nobody is left to bid"))

    def _winner_keys(self) -> Keys:
        """Gives a key for each seat. Those who are out of this round's auctions are dimmed, and keep their places."""
        waiting, setup = self.position.waiting, self.position.rules.setup
        following = dict(pairwise((*waiting, self.name))).get(self.winner)
        is_named = len(setup.players) <= MOST_NAMED
        keys = [
            Key(
                f"winner:{name}",
                pieces.pawn(setup, name) if is_named else pieces.house(setup, name),
                partial(self._set_winner, name) if name in waiting else None,
                "n" if name == following else "",
                on=name == self.winner,
                name=t("Sold to {player}", player=name),
            )
            for name in setup.players
        ]
        return Keys(keys, "choice" if is_named else "numbers", t("Who bought {plant}?", plant=self.plant))

    def controls(self) -> Blocks:
        if not self.options:
            if "market" not in self.position.unknown:
                return ()
            enter = self.host.correction_key(t("Enter it"))
            return [Note(t("The plant market has not been entered yet."), "bad", keys=[enter] if enter else [])]
        if not (self.is_contested or self.host.lenient):
            return [self._purchase_keys()]
        minimum = lowest_price(self.position, self.plant, self.name)
        if self.by_result:
            return [self._winner_keys(), self.price_keys(t("Sold for more? Tap the price"), minimum)]
        return [self.price_keys(t("Or offer it at"), minimum)]

    def _pass_keys(self) -> Iterator[Key]:
        if not (self.host.lenient or allows(apply, self.position, Pass(self.name))):
            return
        yield self.other("pass", t("Pass"), Pass(self.name), "p")
        if self.by_result and not self.host.lenient and (passes := all_pass(self.position)):
            yield Key("all-pass", t("All pass"), partial(self.host.submit, *passes), "z", tone="lesser")

    def _by_bids_keys(self) -> Iterator[Key]:
        """The chooser opens at the minimum, unless a price was typed."""
        if self.by_result and not self.host.by_result_only:
            price = self.price if self.price > self.lowest else lowest_price(self.position, self.plant, self.name)
            yield self.other("offer", t("Bid by bid"), Offer(self.name, self.plant, price), "o")

    def confirmation(self) -> Blocks:
        if not self.options:
            return [Keys(list(self._pass_keys()))]
        if self.by_result or not self.is_contested:
            label = t(
                "{player} buys {plant} for {price}",
                player=pieces.short_name(self.position.rules.setup, self.winner),
                plant=self.plant,
                price=self.price,
            )
        else:
            label = t("Offer {plant} at {price}", plant=self.plant, price=self.price)
        return [
            self.outcome(self.winner, self.plant),
            Keys([*self._pass_keys(), *self._by_bids_keys(), *self.eye_keys(self.winner)]),
            Keys([self.commit(label, self.move_at(self.price))]),
        ]


class BidDesk(PriceDesk):
    def prepare(self) -> None:
        assert self.position.due
        self.low = self.price = self.position.due.low

    def recall(self, move: Move) -> None:
        self.price = move.price if isinstance(move, Bid) else self.price

    def move_at(self, price: int) -> PlayerMove:
        return Bid(self.name, price)

    def controls(self) -> Blocks:
        bidding, faces = self.position.bidding, self.host.faces
        assert bidding
        leader = pieces.pawn(self.position.rules.setup, bidding.leader)
        return [
            Heading([faces.face(bidding.plant), f" €{bidding.price}"], leader, t("Highest bid")),
            self.price_keys(t("Or bid"), self.low),
        ]

    def _all_pass_keys(self) -> Iterator[Key]:
        """Gives a key that is dimmed for the last rival, so that the prices stay where they are."""
        view = self.host.view
        if not (self.host.lenient or view.options.bots or view.player):
            passes = all_pass(self.position)
            action = partial(self.host.submit, *passes) if passes else None
            yield Key("all-pass", t("Everyone else passes"), action, "z", tone="lesser")

    def confirmation(self) -> Blocks:
        bid = self.commit(t("Bid {price}", price=self.price), self.move_at(self.price))
        leave = partial(self.host.submit, Pass(self.name))
        passing = Key("pass", t("Pass"), leave, "p", primary=not bid.primary, tone="lesser")
        return [
            self.outcome(self.name, self.options[0]),
            Keys([*self._all_pass_keys(), *self.eye_keys(self.name)]),
            Keys([passing, bid]),
        ]
