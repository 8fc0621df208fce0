"""Buying fuel: a key for each count with the running price, or one token a turn."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.fuel import buy_move, fill_up, first_tokens, most_tokens, usual_basket
from companion.advice.oddities import player_oddities
from companion.advice.verdict import is_legal_apart_from_turn, let_stand_form
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price, prices, purchase_prices
from companion.engine.giving_way import with_most_room
from companion.engine.moves import Buy, Move
from companion.engine.position import Player, track_id
from companion.engine.storage import storage
from companion.ui.desks.consequences import fuel_facts
from companion.ui.desks.desk import Desk, DeskHost, Picks
from companion.ui.desks.forms import fuel_label
from companion.ui.kit.blocks import Block, Blocks, Echo, Facts, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu, counter
from companion.ui.kit.text import Text, Token
from companion.ui.pieces import PiecePresenter, heap
from companion.ui.tracks import fuel_track
from companion.words import guesses, nouns, refusals
from companion.words.language import t

HOTKEYS = {"coal": "c", "oil": "o", "garbage": "g", "gas": "g", "uranium": "n"}
UNSURE_MOST = 11
"""The highest count on offer where the player's storage is not known, or does not matter."""
FEW = 4
"""A row of fewer counts than this says why it stops."""
COUNT_KEYS = 14
"""For one fuel. Higher counts are behind the last key."""


def holdings(presenter: PiecePresenter, player: Player) -> Paragraph:
    """Gives the player's plants and their fuel."""
    return Paragraph([*presenter.faces(player.plants), " ", *heap(player.fuel)])


class FuelDesk(Desk):
    drafted: ClassVar[Kinds] = {"fuel": Fuels, "market": str, "stored": int, "touched": bool, "warned": bool}

    def prepare(self) -> None:
        self.fuel, self.market, self.stored = NO_FUEL, next(iter(self.position.fuel)), 0
        self.touched = self.warned = False
        self.follow()

    def follow(self) -> None:
        if self.touched:
            return
        self.fuel = NO_FUEL
        if self.hints and self.host.suggests:
            basket = usual_basket(self.position, self.name)
            self.fuel, self.market = basket.fuel, basket.market

    def recall(self, move: Move) -> None:
        if isinstance(move, Buy):
            self.fuel, self.market, self.stored, self.touched = move.fuel, move.market or self.market, move.stored, True

    def _move(self, fuel: Fuels) -> Buy:
        return replace(
            buy_move(self.position, self.name, fuel, self.market), stored=min(self.stored, self._in_store(fuel))
        )

    def _in_store(self, fuel: Fuels) -> int:
        """Returns how much of a basket the store could supply by choice."""
        store = self.position.rules.terms.store
        return fuel.of(store.fuel) if store and store.always else 0

    def _cost(self, fuel: Fuels) -> int | None:
        try:
            return sum(map(sum, purchase_prices(self.position, self._move(fuel)).values()))
        except Refusal:
            return basket_price(self.position, self.market, fuel, self.name)

    def _most(self, kind: str, basket: Fuels = NO_FUEL) -> int:
        if (
            self.host.lenient
            or self.position.players[self.name].unknown - {"money"}
            or f"plants:{self.name}" in self.position.guessed
            or not self.position.knows_track(self.market, kind)
        ):
            return UNSURE_MOST if kind in self.position.rules.figures.board.fuel[self.market] else 0
        return most_tokens(with_most_room(self.position, self.name), self.name, self.market, basket, kind)

    def _set(self, kind: str, count: int) -> None:
        """Sets the count of one fuel in the basket. In a hybrid, the other fuel makes room."""
        fuel = self.fuel.having(kind, count)
        for other in self.position.rules.figures.fuels:
            if other != kind and not self.host.lenient:
                fuel = fuel.having(other, min(fuel.of(other), self._most(other, fuel)))
        self.fuel, self.touched = fuel, True

    def _set_market(self, market: str) -> None:
        self.market, self.touched = market, True

    def typed(self, letter: str) -> None:
        """Adds one of the fuel whose letter was typed, or with Shift takes one away."""
        for kind in self.position.rules.figures.fuels:
            count, hotkey = self.fuel.of(kind), HOTKEYS[kind]
            if letter == hotkey:
                self.vet(self._move(self.fuel.having(kind, count + 1)))
                self._set(kind, count + 1)
            elif letter == hotkey.upper():
                self._set(kind, max(0, count - 1))

    def _price_note(self, kind: str) -> str:
        """Says what the chosen tokens of this fuel cost, and what one more would cost or why there is none."""
        position, count = self.position, self.fuel.of(kind)
        if not position.knows_track(self.market, kind):
            return "?"
        listed = prices(position, self.market, kind, self.name)
        mark = guesses.mark(position, track_id(self.market, kind))
        if count >= len(listed):
            following = t("sold out") + mark
        elif count >= (most := self._most(kind)):
            following = t("no more room")
        else:
            limit = t("{count} left", count=most) if most == len(listed) else t("room for {count}", count=most)
            following = t("next {price}", price=f"{listed[count]}{mark}") + (f" · {limit}" if most < FEW else "")
        cost = self._cost(NO_FUEL.having(kind, count))
        return f"€{cost}{mark} · {following}" if cost else following

    def _bar(self, kind: str, count: int) -> Refusal | None:
        """Gives the reason for which so many tokens of this fuel cannot be bought."""
        try:
            self.vet(self._move(NO_FUEL.having(kind, count)))
        except Refusal as refusal:
            return refusal
        return None

    def _own_track_keys(self, kind: str, sold_out: Refusal) -> list[Key]:
        return [key for key in self.host.figure_keys(sold_out) if key.id.endswith(track_id(self.market, kind))]

    def _barred_note(self, kind: str, refusal: Refusal) -> Note:
        """Says why there is nothing to choose, with a key that corrects the figure behind it."""
        name, stock = nouns.fuel_kind(self.position.rules, kind), self.position.players[self.name].fuel
        is_sold_out = refusal.rule == "fuel.sold-out"
        is_full = refusal.rule == "fuel.storage" and any(stock)
        text = t("No room: the app has {fuel} on these plants.", fuel=nouns.heap(stock))
        keys = [
            Key(f"{kind}:{key.id}", t("Correct"), key.action, tone="lesser", name=f"{name}: {key.spoken}")
            for key in (self._own_track_keys(kind, refusal) if is_sold_out else self.host.figure_keys(refusal))
        ]
        return Note(text if is_full else refusals.refusal(refusal), keys=keys)

    def _counts(self, kind: str) -> Section:
        position, count = self.position, self.fuel.of(kind)
        name, choose = nouns.fuel_kind(position.rules, kind), partial(self._set, kind)
        counts = range(max(self._most(kind), count) + 1)
        keys = [Key(f"{kind}:{n}", str(n), partial(choose, n), on=n == count, name=f"{n} {name}") for n in counts]
        if len(keys) > COUNT_KEYS:
            more, last = self.opener(Menu, name, choose, {n: str(n) for n in counts}), COUNT_KEYS - 1
            label = str(count) if count >= last else "…"
            keys[last:] = [Key(f"{kind}:more", label, more, on=count >= last, name=t("More {fuel}", fuel=name))]
        is_sold = kind in position.rules.figures.board.fuel[self.market]
        track = Echo([Tracks([fuel_track(position, self.market, kind, count)._replace(name="")])]) if is_sold else None
        refusal = self._bar(kind, 1) if len(keys) == 1 else None
        blocks = [track, self._barred_note(kind, refusal) if refusal else Keys(keys, "numbers")]
        return Section(fuel_label(kind, name.capitalize()), blocks, note=self._price_note(kind), is_bare=True)

    def picks(self) -> Picks:
        return Picks(tokens={(self.market, kind): count for kind, count in self.fuel.named()})

    def _kinds(self) -> list[str]:
        held = self.position.players[self.name]
        room = storage(self.position.cards, held.plants)
        return [
            kind
            for kind in self.position.rules.figures.fuels
            if room.holds(NO_FUEL.having(kind, 1)) or self.fuel.of(kind) or self._most(kind)
        ]

    def _market_keys(self) -> Keys:
        costs = {market: basket_price(self.position, market, self.fuel, self.name) for market in self.position.fuel}
        keys = [
            Key(
                f"market:{market}",
                nouns.noun(market),
                partial(self._set_market, market),
                "" if market == self.market else "x",
                on=market == self.market,
                detail="–" if cost is None else f"€{cost}",
            )
            for market, cost in costs.items()
        ]
        return Keys(keys, "choice")

    def _rare_keys(self) -> Iterator[Key]:
        """Yields the keys for a table that differs from the app: in the price, or in the fuel that the player has."""
        if not self.host.view.player:
            yield self.other_price_key(self._move(self.fuel), self._cost(self.fuel))
        yield from self.host.figure_keys(Refusal("fuel.storage", player=self.name))
        for kind, count in self.fuel.named():
            if (refusal := self._bar(kind, count + 1)) and refusal.rule == "fuel.sold-out":
                yield from self._own_track_keys(kind, refusal)

    def instruction(self) -> str:
        return self.first_hint()

    def remarks(self) -> Blocks:
        found = player_oddities(self.position, self.name)
        return [Note(refusals.refusal(each.remark), "bad") for each in found if each.part == f"fuel:{self.name}"]

    def controls(self) -> Blocks:
        position = self.position
        blocks: list[Block] = [Echo([holdings(self.host.presenter, position.players[self.name])])]
        if len(position.fuel) > 1:
            blocks.append(self._market_keys())
        blocks += map(self._counts, self._kinds())
        if (store := position.rules.terms.store) and (most := self._in_store(self.fuel)):
            label, change = t("From the store at {price}", price=store.price), partial(setattr, self, "stored")
            blocks.append(counter("stored", label, min(self.stored, most), (0, most), change))
        return [*blocks, Keys(list(self._rare_keys()), "quiet")]

    def _buy_nothing(self) -> None:
        """Submits an empty purchase.

        If there is a warning it takes a second tap, since this key is easily hit by accident.
        """
        move = Buy(self.name)
        if (found := self.warnings(move)) and not self.warned:
            self.warned = True
            self.host.app.hold()
            self.host.app.say(f"{found[0]} {t('Tap again to buy nothing.')}", "bad")
        else:
            self.host.submit(self.ready(move))

    def _quick_key(self, id: str, label: str, fuel: Fuels | None, hotkey: str) -> Key:
        if not fuel or not any(fuel) or not is_legal_apart_from_turn(self.position, self._move(fuel)):
            return Key(id, label, None, tone="lesser", detail="–")
        key = self.other(id, label, self.ready(self._move(fuel)), hotkey)
        cost = self._cost(fuel)
        key.detail = "?" if cost is None else f"€{cost}{self._price_mark(fuel)}"
        return key

    def _price_mark(self, fuel: Fuels) -> str:
        return guesses.mark(self.position, *(track_id(self.market, kind) for kind, _ in fuel.named()))

    def quick_baskets(self) -> dict[str, Fuels | None]:
        return {"twice": self.fuel.plus(self.fuel), "fill": fill_up(self.position, self.name, self.market)}

    def _big_label(self, cost: int | None) -> str:
        if not any(self.fuel):
            return t("Buy nothing")
        if cost is None:
            return t("Buy {fuel}", fuel=nouns.heap(self.fuel))
        return t("Pay {amount}", amount=f"{cost}{self._price_mark(self.fuel)}")

    def confirmation(self) -> Blocks:
        move, cost, quick = self._move(self.fuel), self._cost(self.fuel), self.quick_baskets()
        nothing = self._buy_nothing if any(self.fuel) and not self.must_wait else None
        lesser = [
            Key("pass", t("Nothing"), nothing, "p", tone="lesser"),
            self._quick_key("twice", t("Twice"), quick["twice"], "t"),
            self._quick_key("fill", t("Fill up"), quick["fill"], "f"),
        ]
        return [
            *self.warning_notes(move),
            Keys(self.money_keys(cost)),
            Facts(fuel_facts(self.position, move, cost)),
            Keys(lesser),
            Keys([self.commit(self._big_label(cost), move)]),
        ]


class TokenDesk(Desk):
    """Where fuel is bought one token a turn, each tap buys one."""

    def _token(self, kind: str, market: str) -> Buy:
        return buy_move(self.position, self.name, NO_FUEL.having(kind, 1), market)

    def _likely(self) -> Buy:
        if not (self.hints and self.host.suggests):
            return Buy(self.name)
        basket = usual_basket(self.position, self.name)
        return first_tokens(self.position, self.name, basket)

    def _price(self, move: Buy) -> int | None:
        return basket_price(self.position, move.market or next(iter(self.position.fuel)), move.fuel, self.name)

    def _key(self, kind: str, market: str) -> Key:
        move, mark = self._token(kind, market), guesses.mark(self.position, track_id(market, kind))
        price, name = self._price(move), nouns.fuel_kind(self.position.rules, kind).capitalize()
        possible = self.host.lenient or let_stand_form(self.position, move)
        # The key of a token that cannot be had says why.
        buy = partial(self.host.submit, self.ready(move)) if possible else partial(self.vet, move)
        detail: Text = [Token(kind), " –" if price is None else f" €{price}{mark}"]
        return Key(f"token:{kind}", name, buy, HOTKEYS[kind], detail=detail, tone="" if possible else "lesser")

    def instruction(self) -> str:
        return self.first_hint()

    def controls(self) -> Blocks:
        position = self.position
        markets = position.rules.figures.board.fuel
        tracks = [fuel_track(position, market, kind) for market, sold in markets.items() for kind in sold]
        return [Echo([holdings(self.host.presenter, position.players[self.name]), Tracks(tracks)])]

    def confirmation(self) -> Blocks:
        likely, stop, markets = self._likely(), Buy(self.name), self.position.rules.figures.board.fuel
        wants_more, done = any(likely.fuel), partial(self.host.submit, self.ready(stop))
        last = [Key("pass", t("No more fuel"), done, "p", primary=not wants_more, tone="lesser")]
        if wants_more:
            last.append(self.commit(t("Buy {fuel}", fuel=nouns.heap(likely.fuel)), likely))
        return [
            *(() if wants_more else self.warning_notes(stop)),
            Keys(self.peek_keys(self.name)),
            Facts(fuel_facts(self.position, likely, self._price(likely))),
            Keys([self._key(kind, market) for market, sold in markets.items() for kind in sold]),
            Keys(last),
        ]


def fuel_desk(host: DeskHost, name: str) -> Desk:
    kind = TokenDesk if host.view.position.rules.terms.tokens_a_turn == 1 else FuelDesk
    return kind(host, name)
