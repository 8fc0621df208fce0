"""Buying fuel: a key for each count with the running price, or one token a turn."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.fuel import buy_move, fill_up, first_tokens, most_tokens, one_run
from companion.advice.oddities import player_oddities
from companion.advice.verdict import is_legal_apart_from_turn, let_stand_form
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price, prices, purchase_prices
from companion.engine.giving_way import with_most_room
from companion.engine.moves import Buy, Move
from companion.engine.position import Player, track_id
from companion.engine.storage import storage
from companion.ui.desks.desk import Desk, Host, Picks
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text
from companion.ui.pieces import Faces
from companion.ui.tracks import paint_track, track_height
from companion.words import guesses, nouns, refusals
from companion.words.language import t

HOTKEYS = {"coal": "c", "oil": "o", "garbage": "g", "gas": "g", "uranium": "n"}
UNSURE_MOST = 11
"""The highest count on offer where the player's storage is not known, or does not matter."""


def paint_plants(page: Page, faces: Faces, player: Player) -> None:
    if page.look.aspect:
        region = Region(0, page.y, page.width, 2)
        page.picture(region, faces.holdings_picture(player, *page.look.units(region)), faces.holdings_words(player))
        page.y = region.bottom
    else:
        page.say([*faces.chips(player.plants), Span(f" {nouns.heap(player.fuel)}", "muted")])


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
            basket = one_run(self.position, self.name, self.position.players[self.name].spendable)
            self.fuel, self.market = basket.fuel, basket.market

    def recall(self, move: Move) -> None:
        if isinstance(move, Buy):
            self.fuel, self.market, self.stored, self.touched = move.fuel, move.market or self.market, move.stored, True

    def _move(self, fuel: Fuels) -> Buy:
        return replace(
            buy_move(self.position, self.name, fuel, self.market), stored=min(self.stored, self._in_store(fuel))
        )

    def _in_store(self, fuel: Fuels) -> int:
        """How much of a basket the store could supply by choice."""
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
        """In a hybrid, the other fuel makes room."""
        fuel = self.fuel.having(kind, count)
        for other in self.position.rules.figures.fuels:
            if other != kind and not self.host.lenient:
                fuel = fuel.having(other, min(fuel.of(other), self._most(other, fuel)))
        self.fuel, self.touched = fuel, True

    def _set_market(self, market: str) -> None:
        self.market, self.touched = market, True

    def typed(self, letter: str) -> None:
        """A fuel's letter adds one, and with Shift takes one away."""
        for kind in self.position.rules.figures.fuels:
            count, hotkey = self.fuel.of(kind), HOTKEYS[kind]
            if letter == hotkey:
                self.vet(self._move(self.fuel.having(kind, count + 1)))
                self._set(kind, count + 1)
            elif letter == hotkey.upper():
                self._set(kind, max(0, count - 1))

    def _paint_counts(self, page: Page, kind: str, room: int) -> None:
        top = page.y
        count, most = self.fuel.of(kind), self._most(kind)
        listed, name = prices(self.position, self.market, kind, self.name), nouns.fuel_kind(self.position.rules, kind)
        following = t("next {price}", price=listed[count]) if count < len(listed) else t("sold out")
        following = following if self.position.knows_track(self.market, kind) else "?"
        hint = f"  {HOTKEYS[kind]}" if page.look.hints else ""
        page.say([Span(f" {count} {name} ", f"bold on {kind}"), Span(f" {following}{hint}", "muted")])
        if self.is_alone and kind in self.position.rules.figures.board.fuel[self.market]:
            paint_track(page, 0, page.width, self.position, self.market, kind, count)
            page.y += track_height(page)
        rows = max(1, (room - (page.y - top)) // page.look.key_height)
        keys = [
            Key(f"{kind}:{n}", str(n), partial(self._set, kind, n), on=n == count, name=f"{n} {name}")
            for n in range(max(most, count) + 1)
        ]
        if len(keys) > rows * page.across:
            more = self.opener(Menu, name, partial(self._set, kind), {n: str(n) for n in range(len(keys))})
            keys[rows * page.across - 1 :] = [Key(f"{kind}:more", "…", more, on=count >= rows * page.across - 1)]
        page.keys(keys, page.across)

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

    def _paint_markets(self, page: Page) -> None:
        costs = {market: basket_price(self.position, market, self.fuel, self.name) for market in self.position.fuel}
        page.keys(
            Key(
                f"market:{market}",
                f"{nouns.noun(market)} {'–' if cost is None else f'€{cost}'}",
                partial(self._set_market, market),
                "" if market == self.market else "x",
                on=market == self.market,
            )
            for market, cost in costs.items()
        )

    def paint(self, page: Page) -> None:
        position, player = self.position, self.position.players[self.name]
        if self.is_alone:
            paint_plants(page, self.host.faces, player)
        for each in player_oddities(position, self.name):
            if each.part == f"fuel:{self.name}":
                page.say(refusals.refusal(each.remark), "bad")
        if len(position.fuel) > 1:
            self._paint_markets(page)
        kinds = self._kinds()
        for done, kind in enumerate(kinds):
            self._paint_counts(page, kind, (self.room - page.y) // (len(kinds) - done))
        if (store := position.rules.terms.store) and (most := self._in_store(self.fuel)):
            label = t("From the store at {price}", price=store.price)
            page.count("stored", label, min(self.stored, most), (0, most), partial(setattr, self, "stored"))

    def _buy_nothing(self) -> None:
        """A warning takes a second tap, since this key is so easily hit by accident."""
        move = Buy(self.name)
        if (found := self.warnings(move)) and not self.warned:
            self.warned = True
            self.host.app.hold()
            self.host.app.say(f"{found[0]} {t('Tap again to buy nothing.')}", "bad")
        else:
            self.host.submit(self.ready(move))

    def _quick_key(self, id: str, label: str, fuel: Fuels | None, hotkey: str) -> Key:
        if not fuel or not any(fuel) or not is_legal_apart_from_turn(self.position, self._move(fuel)):
            return Key(id, label, None)
        return self.other(id, f"{label} €{self._cost(fuel)}", self.ready(self._move(fuel)), hotkey)

    def quick_baskets(self) -> dict[str, Fuels | None]:
        return {"twice": self.fuel.plus(self.fuel), "fill": fill_up(self.position, self.name, self.market)}

    def paint_confirm(self, page: Page) -> None:
        move, cost, quick = self._move(self.fuel), self._cost(self.fuel), self.quick_baskets()
        self.paint_warnings(page, move)
        if cost is not None:
            self.paint_left(page, self.name, cost)
        twice = self._quick_key("twice", t("Twice"), quick["twice"], "t")
        page.bar([twice, self._quick_key("fill", t("Fill up"), quick["fill"], "f"), self.other_price_key(move, cost)])
        if not any(self.fuel):
            page.keys([self.commit(t("Buy nothing"), move)])
            return
        mark = guesses.mark(self.position, *(track_id(self.market, kind) for kind, _ in self.fuel.named()))
        label = (
            t("Buy {fuel}", fuel=nouns.heap(self.fuel)) if cost is None else t("Pay {amount}", amount=f"{cost}{mark}")
        )
        page.bar([Key("pass", t("Nothing"), self._buy_nothing, "p"), self.commit(label, move)])


class TokenDesk(Desk):
    """Where fuel is bought one token a turn, each tap buys one."""

    def _token(self, kind: str, market: str) -> Buy:
        return buy_move(self.position, self.name, NO_FUEL.having(kind, 1), market)

    def _likely(self) -> Buy:
        if not (self.hints and self.host.suggests):
            return Buy(self.name)
        basket = one_run(self.position, self.name, self.position.players[self.name].spendable)
        return first_tokens(self.position, self.name, basket)

    def _key(self, kind: str, market: str, likely: Buy) -> Key:
        move, listed = self._token(kind, market), prices(self.position, market, kind, self.name)
        label: Text = [
            Span(f" {nouns.fuel_kind(self.position.rules, kind)} ", f"bold on {kind}"),
            f" €{listed[0]}" if listed else " –",
        ]
        possible = self.host.lenient or let_stand_form(self.position, move)
        buy = partial(self.host.submit, self.ready(move)) if possible else None
        return Key(f"token:{kind}", label, buy, HOTKEYS[kind], primary=move == likely)

    def paint(self, page: Page) -> None:
        player = self.position.players[self.name]
        paint_plants(page, self.host.faces, player)

    def paint_confirm(self, page: Page) -> None:
        likely, stop = self._likely(), Buy(self.name)
        if not any(likely.fuel):
            self.paint_warnings(page, stop)
        self.paint_left(page, self.name, 0)
        for market, tracks in self.position.rules.figures.board.fuel.items():
            page.keys((self._key(kind, market, likely) for kind in tracks), 2)
        done = partial(self.host.submit, self.ready(stop))
        page.keys([Key("pass", t("No more fuel"), done, "p", primary=not any(likely.fuel))])


def fuel_desk(host: Host, name: str) -> Desk:
    kind = TokenDesk if host.view.position.rules.terms.tokens_a_turn == 1 else FuelDesk
    return kind(host, name)
