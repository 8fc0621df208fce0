"""The calculator's fuel: where each track's tokens begin, and what so many cost."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.advice.pocket.needs import cities_that_change_fuel, fuel_figures, fuel_needs_step
from companion.components.fuel import Fuels
from companion.components.text import N_
from companion.ui.kit.blocks import Facts
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Text, Token
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.tab import Tab
from companion.ui.pocket.tracks import MarketTracks, track_hint
from companion.words import nouns
from companion.words.language import t


def _set_owns(pocket: Pocket, city: str, has: bool) -> None:
    pocket.note(owns={**pocket.slate.owns, city: has})


def price_facts(pocket: Pocket) -> Iterator[Fact]:
    """Yields the facts on which this board's fuel prices depend, apart from its tracks and its markets."""
    slate, board = pocket.slate, pocket.board
    basis = board, board.opening(slate)
    if pocket.kept("fuel-step", basis, partial(fuel_needs_step, board, slate)):
        yield facts.step(pocket)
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


class Fuel(Tab):
    title, icon, hotkey = N_("Fuel"), "fuel", "f"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, fuel_figures)
        yield from market_facts(self.pocket)
        yield from price_facts(self.pocket)

    def workspace(self) -> Workspace:
        pocket = self.pocket
        tracks = MarketTracks(pocket, pocket.board.for_fuel(self.slate))
        basket = Fuels(**{fuel: self.slate.wanted.get(fuel, 0) for fuel in tracks.sold})
        costs = {market: tracks.cost(basket, market) for market in tracks.position.fuel} if any(basket) else {}
        items: list[tuple[Text, Text]] = [
            ([Token(fuel), f" {count} {tracks.name(fuel)}"], tracks.cost(Fuels(**{fuel: count})))
            for fuel, count in basket.named()
        ]
        has_track = any(tracks.knows(fuel) and not tracks.is_outdated(fuel) for fuel in tracks.sold)
        title = t("Tap how many you want") if has_track else t("Tap where the tokens begin")
        return Workspace(
            [tracks.section(fuel, t("To buy")) for fuel in tracks.sold],
            self.band(title, costs.get(tracks.market, "")),
            [fact.block() for fact in market_facts(pocket, costs)],
            [fact.block() for fact in price_facts(pocket)],
            [*tracks.remarks(basket), Facts(items) if items else track_hint()],
            turn="fuel",
        )
