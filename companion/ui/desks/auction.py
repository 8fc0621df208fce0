"""The auction: by result, or bid by bid. A tap on a price enters the move at that price."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import ClassVar

from companion.advice.plants import all_pass, likely_plant
from companion.advice.proxies import Proxy, after_own_auction, proxy_move
from companion.components.card_ids import CardId
from companion.components.text import N_
from companion.engine.auction import lowest_price
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal, allows
from companion.engine.moves import Bid, Move, Offer, Pass, PlayerMove, Win
from companion.engine.play import apply
from companion.ui import pieces
from companion.ui.desks.consequences import sale_facts
from companion.ui.desks.desk import Desk, Picks
from companion.ui.desks.own_auction import OwnAuction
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
    drafted: ClassVar[Kinds] = {"price": int, "_digits": str, "is_exact": bool}
    price = 0
    _digits = ""
    is_exact = False
    """Whether a price is bid at once, where it could be left with the app as a limit."""

    @abstractmethod
    def move_at(self, price: int) -> PlayerMove: ...

    def set_price(self, price: int) -> None:
        self.price, self._digits = price, ""

    def typed(self, letter: str) -> None:
        if digits := after_typing(self._digits, letter, 3):
            self.price = int(digits)
        self._digits = digits

    @property
    def bidders(self) -> tuple[str, ...]:
        bidding = self.position.bidding
        return (*bidding.bidders, bidding.leader) if bidding else self.position.waiting

    @property
    def people(self) -> list[str]:
        return [name for name in self.bidders if name not in self.host.view.options.bots]

    @property
    def faces_computers(self) -> bool:
        """Whether a person bids against computer players, which answer at once."""
        return self.host.takes_proxies and self.name in self.people and len(self.people) < len(self.bidders)

    @property
    def takes_limit(self) -> bool:
        return self.faces_computers and not self.is_exact

    def bid_up_to(self, price: int, plant: int, first: Offer | Bid) -> None:
        """Enters the lowest bid, and leaves the others to the app. A price below that is refused as a bid."""
        assert first.price
        if price < first.price:
            self.host.submit(self.move_at(price))
        else:
            self.host.submit_with([Proxy(self.name, self.position.round, plant, price)], first)

    def exact_keys(self) -> Iterator[Key]:
        if self.faces_computers:
            flip = partial(setattr, self, "is_exact", not self.is_exact)
            yield Key("exact", t("Jump to a price"), flip, "j", tone="lesser", on=self.is_exact)

    def submit_at(self, price: int) -> None:
        self.host.submit(self.move_at(price))

    def _enter(self, price: int) -> None:
        self.set_price(price)
        self.submit_at(price)

    def enter_key(self, label: str, lowest: PlayerMove) -> Key:
        """Gives the big key for a price that is left with the app. It is highlighted if the `lowest` move is legal."""
        return Key("confirm", label, partial(self._enter, self.price), primary=allows(apply, self.position, lowest))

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
    drafted: ClassVar[Kinds] = {"winner": str, "plant": CardId}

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
        """Whether the auction can be entered by its result.

        Computer players bid for themselves, and a player's own seat speaks for nobody else.
        """
        return self.is_contested and not self.host.view.player and len(self.people) == len(self.bidders)

    @property
    def among_people(self) -> bool:
        """Whether the people bid aloud first, and the computer players then answer the price that they reach."""
        return self.faces_computers and not self.host.view.player and len(self.people) > 1

    def submit_at(self, price: int) -> None:
        position, minimum = self.position, lowest_price(self.position, self.plant, self.name)
        if self.among_people:
            apply(position, Win(self.winner, self.plant, price))
            opening = Offer(self.name, self.plant, price if self.winner == self.name else minimum)
            self.host.submit_with(after_own_auction(position, self.plant, self.people, self.winner, price), opening)
        elif self.takes_limit:
            self.bid_up_to(price, self.plant, Offer(self.name, self.plant, minimum))
        else:
            super().submit_at(price)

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
        waiting, setup = self.people, self.position.rules.setup
        following = dict(pairwise((*waiting, self.name))).get(self.winner)
        is_named = len(setup.players) <= MOST_NAMED
        keys = [
            Key(
                f"winner:{name}",
                pieces.pawn(setup, name) if is_named else pieces.house(setup, name),
                partial(self._set_winner, name) if name in waiting else None,
                "n" if name == following else "",
                on=name == self.winner,
                name=t(N_("Sold to {player}") if self.by_result else N_("{player} bid the most"), player=name),
            )
            for name in setup.players
            if self.by_result or name not in self.host.view.options.bots
        ]
        asked = N_("Who bought {plant}?") if self.by_result else N_("Who of you bid the most for {plant}?")
        return Keys(keys, "choice" if is_named else "numbers", t(asked, plant=self.plant))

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
        if self.among_people:
            return [self._winner_keys(), self.price_keys(t("Bid more? Tap the price"), minimum)]
        return [self.price_keys(t("Or bid up to") if self.takes_limit else t("Or offer it at"), minimum)]

    def _pass_keys(self) -> Iterator[Key]:
        if not (self.host.lenient or allows(apply, self.position, Pass(self.name))):
            return
        yield self.other("pass", t("Pass"), Pass(self.name), "p")
        if self.by_result and not self.host.lenient and (passes := all_pass(self.position)):
            yield Key("all-pass", t("All pass"), partial(self.host.submit, *passes), "z", tone="lesser")

    def _by_bids_keys(self) -> Iterator[Key]:
        """Yields the key that starts bidding bid by bid, or else the keys for an exact price.

        The chooser opens at the minimum, unless a price was typed.
        """
        if self.among_people or (self.by_result and not self.host.by_result_only):
            price = self.price if self.price > self.lowest else lowest_price(self.position, self.plant, self.name)
            yield self.other("offer", t("Bid by bid"), Offer(self.name, self.plant, price), "o")
        else:
            yield from self.exact_keys()

    def _big_key(self) -> Key:
        plant, price = self.plant, self.price
        player = pieces.short_name(self.position.rules.setup, self.winner)
        if self.among_people:
            label = t("{player} bids {price} for plant {plant}", player=player, plant=plant, price=price)
            return self.enter_key(label, Win(self.winner, plant, price))
        if self.takes_limit and price > self.lowest:
            return self.enter_key(t("Bid up to {price}", price=price), self.move_at(self.lowest))
        if self.by_result or not self.is_contested:
            label = t("{player} buys {plant} for {price}", player=player, plant=plant, price=price)
        else:
            label = t("Offer {plant} at {price}", plant=plant, price=price)
        return self.commit(label, self.move_at(price))

    def confirmation(self) -> Blocks:
        if not self.options:
            return [Keys(list(self._pass_keys()))]
        return [
            self.outcome(self.winner, self.plant),
            Keys([*self._pass_keys(), *self._by_bids_keys(), *self.eye_keys(self.winner)]),
            Keys([self._big_key()]),
        ]


class BidDesk(PriceDesk):
    def prepare(self) -> None:
        assert self.position.due
        self.low = self.price = self.position.due.low

    def recall(self, move: Move) -> None:
        self.price = move.price if isinstance(move, Bid) else self.price

    def move_at(self, price: int) -> PlayerMove:
        return Bid(self.name, price)

    def _enter(self, price: int) -> None:
        """Submits a price without keeping it.

        A refused price does not stay on the big key, since no other key would lead back to the lowest bid.
        """
        self.submit_at(price)

    def picks(self) -> Picks:
        return Picks(card=self.options[0])

    def submit_at(self, price: int) -> None:
        if self.takes_limit:
            self.bid_up_to(price, self.options[0], Bid(self.name, self.low))
        else:
            super().submit_at(price)

    def _after_own_auction(self, result: tuple[str, int]) -> None:
        position, (leader, price) = self.position, result
        if leader and not position.can_pay(leader, price):
            raise Refusal("money.short", player=leader, amount=price, money=position.players[leader].money)
        proxies = after_own_auction(position, self.options[0], self.people, leader, price)
        self.host.submit_with(proxies, proxy_move(position, proxies) or Bid(self.name, price))

    def _own_auction_keys(self) -> Iterator[Key]:
        """Yields the key for an auction among the people.

        It is dimmed while a person leads, since they cannot raise their own bid.
        """
        view, bidding = self.host.view, self.position.bidding
        assert bidding
        if self.faces_computers and view.keeps_score and len(self.people) > 1:
            ask = self.opener(OwnAuction, self._after_own_auction, view.game.setup, self.people, self.low)
            yield Key("own", t("Our own auction"), None if bidding.leader in self.people else ask, "o", tone="lesser")

    def controls(self) -> Blocks:
        bidding, presenter = self.position.bidding, self.host.presenter
        assert bidding
        leader = pieces.pawn(self.position.rules.setup, bidding.leader)
        return [
            Heading([presenter.face(bidding.plant), f" €{bidding.price}"], leader, t("Highest bid")),
            self.price_keys(t("Or bid up to") if self.takes_limit else t("Or bid"), self.low),
        ]

    def _all_pass_keys(self) -> Iterator[Key]:
        """Gives a key that is dimmed for the last rival, so that the prices stay where they are."""
        view = self.host.view
        if not (self.host.lenient or view.options.bots or view.player):
            passes = all_pass(self.position)
            action = partial(self.host.submit, *passes) if passes else None
            yield Key("all-pass", t("Everyone else passes"), action, "z", tone="lesser")

    def confirmation(self) -> Blocks:
        if self.takes_limit and self.price > self.low:
            bid = self.enter_key(t("Bid up to {price}", price=self.price), self.move_at(self.low))
        else:
            bid = self.commit(t("Bid {price}", price=self.price), self.move_at(self.price))
        leave = partial(self.host.submit, Pass(self.name))
        passing = Key("pass", t("Pass"), leave, "p", primary=not bid.primary, tone="lesser")
        return [
            self.outcome(self.name, self.options[0]),
            Keys([*self._all_pass_keys(), *self._own_auction_keys(), *self.exact_keys(), *self.eye_keys(self.name)]),
            Keys([passing, bid]),
        ]
