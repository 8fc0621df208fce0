"""The calculator's fuel: where each track's tokens begin, and what so many cost."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from companion.advice.pocket.laying import ME, market_of
from companion.advice.pocket.needs import cities_that_change_fuel, fuel_needs_step
from companion.components.figures import Figures
from companion.components.fuel import Fuels
from companion.components.text import N_
from companion.engine.fuel_market import basket_price, prices, slot_prices, store
from companion.engine.position import Position
from companion.ui.desks.forms import fuel_label
from companion.ui.kit.blocks import Facts, Keys, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Text, Token
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.tab import Tab
from companion.words import nouns
from companion.words.language import t

MOST_SHOWN = 3
"""Tokens that a space shows one by one."""


def _track_figures(figures: Figures) -> object:
    return {market: {fuel: each.prices for fuel, each in sold.items()} for market, sold in figures.board.fuel.items()}


def _set_owns(pocket: Pocket, city: str, has: bool) -> None:
    pocket.note(owns={**pocket.slate.owns, city: has})


def price_facts(pocket: Pocket) -> Iterator[Fact]:
    """Yields the facts on which this board's fuel prices depend, apart from its tracks and its markets."""
    slate, board = pocket.slate, pocket.board
    basis = board, board.opening(slate)
    if pocket.kept("fuel-step", basis, partial(fuel_needs_step, board, slate)):
        yield facts.step(pocket)
    yield from facts.memos(pocket, "fuel")
    if slate.cities is None:
        for city in pocket.kept("fuel-cities", basis, partial(cities_that_change_fuel, board, slate)):
            question = t("Do you have a house in {city}?", city=city)
            yield facts.yes_or_no(f"owns:{city}", question, slate.owns.get(city), partial(_set_owns, pocket, city))


def market_facts(pocket: Pocket, details: dict[str, str] | None = None) -> Iterator[Fact]:
    """Yields the choice of a market, where there is one. The `details` stand under the markets' names."""
    markets, chosen = pocket.rules.figures.board.fuel, pocket.slate.market
    keys = [
        Key(
            f"market:{name}",
            nouns.noun(name),
            pocket.noting(market=name),
            on=name == chosen,
            detail=(details or {}).get(name, ""),
        )
        for name in markets
    ]
    if len(keys) > 1:
        yield Fact(t("At which market do you buy?"), keys)


def track_section(
    pocket: Pocket, position: Position, fuel: str, *more: Keys | Paragraph | None, note: str = ""
) -> Section:
    """Gives a track whose spaces are keys. A tap fills the track from that space up, and each further tap takes a token off it."""
    market = market_of(position.rules, pocket.slate)
    slots, name = slot_prices(position, market, fuel), nouns.fuel_kind(position.rules, fuel).capitalize()
    count = pocket.slate.tracks.get(market, {}).get(fuel)

    def fill(filled: int) -> None:
        pocket.put(pocket.slate.with_track(market, fuel, min(filled, position.rules.tokens.of(fuel))))

    keys, above = list[Key | None](), len(slots)
    for price, run in groupby(slots):
        most, above = above, above - len(list(run))
        here = max(0, min(count or 0, most) - above)
        begins = count is not None and above < count <= most
        tokens: Text = [Token(fuel)] * here if here <= MOST_SHOWN else Token(fuel, here)
        says = t("{fuel} from {price} up", fuel=name, price=price) + (f": {here}" if begins else "")
        tap = partial(fill, above + here - 1 if begins and here > 1 else most)
        keys.append(
            Key(
                f"{fuel}:from:{price}",
                str(price),
                tap,
                on=begins,
                detail=tokens or ("?" if count is None else "·"),
                name=says,
            )
        )
    label = t("sold out").capitalize()
    empty = Key(f"{fuel}:empty", label, partial(fill, 0), on=count == 0, name=f"{name}: {label}")
    return Section(
        fuel_label(fuel, name), [Keys(keys, "spaces"), *more], note=note, key=empty, is_bare=True, is_needed=True
    )


def track_hint() -> Paragraph:
    return Paragraph(t("Tap the cheapest space that has tokens. Tap it again if it is not full."), "aside")


def remarks(position: Position, market: str, basket: Fuels) -> Iterator[Paragraph]:
    """Says what the basket's price takes for granted."""
    for fuel, count in basket.named():
        if (selling := store(position, fuel)) and (more := count - position.fuel[market].of(fuel)) > 0:
            text = t(
                "The store sells the last {count} at {price} each, if it has so many.", count=more, price=selling.price
            )
            yield Paragraph(text, "aside")
    if position.rules.terms.tokens_a_turn and sum(basket) > 1:
        yield Paragraph(t("You buy one token a turn, so it costs more if others buy in between."), "aside")


class Fuel(Tab):
    title, icon, hotkey = N_("Fuel"), "fuel", "f"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, _track_figures)
        yield from market_facts(self.pocket)
        yield from price_facts(self.pocket)

    def _want(self, fuel: str, count: int) -> None:
        self.pocket.note(wanted={**self.slate.wanted, fuel: count})

    def _cost(self, position: Position, market: str, basket: Fuels) -> str:
        if not all(position.knows_track(market, fuel) for fuel, _ in basket.named()):
            return "?"
        cost = basket_price(position, market, basket, ME)
        return "–" if cost is None else f"€{cost}"

    def _section(self, position: Position, market: str, fuel: str) -> Section:
        wanted, name = self.slate.wanted.get(fuel, 0), nouns.fuel_kind(position.rules, fuel)
        if not position.knows_track(market, fuel):
            return track_section(self.pocket, position, fuel)
        left = len(prices(position, market, fuel, ME))
        keys = facts.count_keys(
            self.pocket,
            fuel,
            t("{fuel} to buy", fuel=name),
            wanted,
            max(left, wanted),
            partial(self._want, fuel),
            lambda count: self._cost(position, market, Fuels(**{fuel: count})) if count else "€0",
        )
        if left < position.fuel[market].of(fuel):
            note = t("{count} can be bought in this Step", count=left)
        else:
            note = t("only {count} left", count=left) if wanted > left else ""
        return track_section(
            self.pocket, position, fuel, facts.row(keys, t("To buy")) if len(keys) > 1 else None, note=note
        )

    def workspace(self) -> Workspace:
        pocket = self.pocket
        position = pocket.board.for_fuel(self.slate)
        rules, market = position.rules, market_of(position.rules, self.slate)
        sold = [fuel for fuel in rules.figures.fuels if fuel in rules.figures.board.fuel[market]]
        basket = Fuels(**{fuel: self.slate.wanted.get(fuel, 0) for fuel in sold})
        costs = {name: self._cost(position, name, basket) for name in position.fuel} if any(basket) else {}
        items: list[tuple[Text, Text]] = [
            (
                [Token(fuel), f" {count} {nouns.fuel_kind(rules, fuel)}"],
                self._cost(position, market, Fuels(**{fuel: count})),
            )
            for fuel, count in basket.named()
        ]
        has_track = any(position.knows_track(market, fuel) for fuel in sold)
        title = t("Tap how many you want") if has_track else t("Tap where the tokens begin")
        return Workspace(
            [self._section(position, market, fuel) for fuel in sold],
            self.band(title, costs.get(market, "")),
            [fact.block() for fact in market_facts(pocket, costs)],
            [fact.block() for fact in price_facts(pocket)],
            [
                *remarks(position, market, basket),
                Facts(items),
                None if items else track_hint(),
            ],
            turn="fuel",
        )
