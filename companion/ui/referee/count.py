"""The quick count: everything that should be on the table, to tick off or to set as it is."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.components.fuel import Fuels
from companion.components.names import tidy
from companion.engine import moves as m
from companion.engine.corrections import LAST_ROUND
from companion.engine.deck import STEP3
from companion.engine.position import UNCOUNTED, Position
from companion.outpost import moves as o
from companion.outpost.colony import Colony
from companion.ui import pieces
from companion.ui.desks.cards import CardForm
from companion.ui.desks.scrap import fuel_counts
from companion.ui.kit.pads import Counts, Menu, NumberPad, Picker, TextEntry, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.referee.trial import Trial, turn_of
from companion.ui.table.play import Play
from companion.words import nouns
from companion.words.language import t


class Item(NamedTuple):
    """`editor` takes the item's label as its title."""

    id: str
    label: str
    value: str
    editor: Callable[[str], Sheet]


class Count(Sheet):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play, self.reason = play, ""
        self.ticked: list[str] = []

    @property
    def position(self) -> Position:
        return self.play.position

    def heading(self) -> str:
        return t("Tick what is right, and tap what is not")

    def fix(self, kind: Callable[..., m.Correction], *arguments: object) -> None:
        self.play.submit(replace(kind(*arguments), reason=self.reason))

    def _number(self, limits: tuple[int, int], *fix: Any) -> Callable[[str], Sheet]:
        return lambda title: NumberPad(title, partial(self.fix, *fix), limits)

    def _picker(self, options: Iterable[Any], picked: Iterable[Any], *fix: Any) -> Callable[[str], Sheet]:
        return lambda title: Picker(
            title, partial(self.fix, *fix), {each: nouns.card(each) for each in options}, picked
        )

    def _counts(self, values: list[tuple[str, int]], *fix: Any) -> Callable[[str], Sheet]:
        return lambda title: Counts(title, lambda counts: self.fix(*fix, *counts), values)

    def _ask_waiting(self, phase: str) -> None:
        order = self.position.order
        self.app.open(self._picker(order, order, m.SetPhase, phase)(t("Who has yet to move in this phase?")))

    def _game_items(self) -> Iterator[Item]:
        now = self.position
        steps = {step: str(step) for step in (1, 2, 3)}
        yield Item(
            "step",
            t("Step"),
            str(now.step),
            lambda title: Menu(title, partial(self.fix, m.SetStep), steps),
        )
        yield from (self._houses(name) for name in now.order)
        if trust := now.trust:
            yield Item(
                "trust-cities",
                f"{t('Trust')} · {t('Cities')}",
                nouns.listed(sorted(trust.cities)),
                self._picker(sorted(now.rules.network.links), trust.cities, m.SetTrustCities),
            )
            yield Item(
                "trust-plants",
                f"{t('Trust')} · {t('Cards')}",
                nouns.listed(trust.plants),
                self._picker(sorted(now.rules.market.cards(now)), trust.plants, m.SetTrustPlants),
            )
        yield Item(
            "round",
            t("Round"),
            "?" if "round" in now.unknown else str(now.round),
            self._number((1, LAST_ROUND), m.SetRound),
        )
        phases: dict[str, str] = {name: nouns.phase(now, name) for name in now.rules.flow.phases}
        yield Item(
            "phase",
            t("Phase"),
            f"{nouns.phase(now)} ({nouns.listed(now.waiting)})",
            lambda title: Menu(title, self._ask_waiting, phases),
        )
        yield Item("order", t("Order"), nouns.listed(now.order), self._picker(now.order, (), m.SetOrder))
        market = "?" if "market" in now.unknown else nouns.listed(map(nouns.card, now.market))
        yield Item(
            "market",
            t("Plant market"),
            market,
            self._picker([*sorted(now.rules.market.cards(now)), STEP3], now.market, m.SetPlantMarket),
        )
        for name, stock in now.fuel.items():
            value = "?" if name in now.unknown else nouns.heap(stock)
            editor = partial(
                fuel_counts, fuel=stock, done=partial(self._set_market, name if len(now.fuel) > 1 else None)
            )
            yield Item(f"fuel-market:{name}", nouns.noun(name), value, editor)

    def _set_market(self, market: str | None, fuel: Fuels) -> None:
        self.fix(m.SetFuelMarket, fuel, market)

    def _houses(self, name: str) -> Item:
        now, label = self.position, f"{name} · {t('Cities')}"
        cities = now.players[name].cities
        if isinstance(now, Colony) and not now.has_map:
            counts = map(len, (cities, now.tableaus[name].plants, now.tableaus[name].shelters))
            values = list(zip(map(nouns.noun, ("house", "plant", "shelter")), counts, strict=True))
            return Item(
                f"cities:{name}",
                label,
                nouns.listed(f"{kind} {n}" for kind, n in values),
                self._counts(values, o.SetPieces, name),
            )
        value = f"({len(cities)}) {nouns.listed(sorted(cities))}"
        return Item(
            f"cities:{name}", label, value, self._picker(sorted(now.rules.network.links), cities, m.SetCities, name)
        )

    def _player_items(self, name: str) -> Iterator[Item]:
        now = self.position
        player = now.players[name]
        yield Item(
            f"money:{name}",
            f"{name} · {t('Money')}",
            self.play.money(name),
            self._number((0, UNCOUNTED), m.SetMoney, name),
        )
        cards = "?" if "plants" in player.unknown else nouns.listed(player.plants)
        yield Item(
            f"plants:{name}",
            f"{name} · {t('Cards')}",
            cards,
            self._picker(sorted(now.rules.market.cards(now)), player.plants, m.SetPlants, name),
        )
        if not isinstance(now, Colony):
            editor = partial(fuel_counts, fuel=player.fuel, done=partial(self.fix, m.SetFuel, name))
            yield Item(
                f"fuel:{name}",
                f"{name} · {t('Fuel')}",
                "?" if "fuel" in player.unknown else nouns.heap(player.fuel),
                editor,
            )
            return
        tableau = now.tableaus[name]
        yield Item(
            f"tableau:{name}",
            f"{name} · {t('Tableau')}",
            nouns.listed(tableau.cards),
            self._picker(player.plants, tableau.cards, o.SetTableau, name),
        )
        workers = [(t("Housed"), tableau.housed), (t("Hired"), tableau.hired)]
        yield Item(
            f"workers:{name}",
            f"{name} · {t('Workers')}",
            f"{tableau.housed} + {tableau.hired}",
            self._counts(workers, o.SetWorkers, name),
        )
        if now.has_map:
            sites = now.footholds(name)
            yield Item(
                f"sites:{name}",
                f"{name} · {t('Sites')}",
                nouns.listed(sites),
                self._picker(sorted(now.rules.network.links), sites, o.SetSites, name),
            )

    def _card_items(self, now: Colony) -> Iterator[Item]:
        for card in now.plants_in_market:
            yield Item(
                f"markers:{card}",
                f"{card} · {t('Discount markers')}",
                str(now.markers.get(card, 0)),
                self._number((0, 99), o.SetMarkers, card),
            )
        for card in sorted(
            {*now.plants_in_market, *(card for player in now.players.values() for card in player.plants)}
        ):
            editor = partial(CardForm, done=partial(self.fix, o.SetCard, card), card=now.cards.get(card))
            yield Item(f"card:{card}", str(card), pieces.card_words(now, card), editor)

    def _tick(self, id: str) -> None:
        self.ticked = toggled(self.ticked, id)

    def paint(self, page: Page) -> None:
        now = self.position
        items = [*self._game_items(), *(item for name in now.order for item in self._player_items(name))]
        for item in (*items, *(self._card_items(now) if isinstance(now, Colony) else ())):
            done = item.id in self.ticked
            tick = Key(
                f"tick:{item.id}", Span("✓" if done else "○", "good" if done else "muted"), partial(self._tick, item.id)
            )
            value = Key(
                item.id,
                [Span(f"{item.label}  ", "muted"), Span(item.value, "bold")],
                self.opener(item.editor, item.label),
            )
            page.line([value, tick], [0, 6], left=True)

    def _price(self, name: str) -> None:
        self.app.open(Trial(turn_of(self.play.game, name, "building"), self.play.options))

    def actions(self) -> Iterable[Key]:
        ask = self.opener(
            TextEntry,
            t("Reason"),
            lambda text: setattr(self, "reason", tidy(text)),
            self.reason,
            t("It is noted with each correction that you make next."),
        )
        yield Key("reason", t("Reason"), ask, "r", on=bool(self.reason))
        players = {name: name for name in self.position.order}
        yield Key("price", t("Price a building"), self.opener(Menu, t("Price a building"), self._price, players), "p")
        yield Key("done", t("Done"), partial(self.app.back_to, Play), primary=True)
