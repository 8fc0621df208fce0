"""The fuel that the calculator's round rests on: the tracks that the player's plants buy from, and what lies on them."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.advice.pocket.laying import room_for
from companion.engine.position import track_id
from companion.ui.kit.blocks import Blocks, Keys, Paragraph
from companion.ui.kit.keys import Key
from companion.ui.pocket import facts
from companion.ui.pocket.fuel import market_facts, price_facts
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.round_sums import RoundSums
from companion.ui.pocket.tracks import track_hint
from companion.ui.shell import Screen
from companion.words.language import t


class RoundFuel(Screen):
    def __init__(self, pocket: Pocket) -> None:
        super().__init__()
        self.pocket = pocket

    def heading(self) -> str:
        return t("Fuel")

    def _store(self, fuel: str, count: int) -> None:
        self.pocket.note(stock={**self.pocket.slate.stock, fuel: count})

    def _stock_keys(self, sums: RoundSums, fuel: str) -> Keys | None:
        if fuel not in sums.stock:
            return None
        label = t("{fuel} on your plants", fuel=sums.tracks.name(fuel).capitalize())
        most, store = room_for(sums.position, sums.owned)[fuel], partial(self._store, fuel)
        return facts.row(facts.count_keys(self.pocket, f"stock:{fuel}", label, sums.stock[fuel], most, store), label)

    def body(self) -> Blocks:
        pocket = self.pocket
        self.sums = sums = RoundSums(pocket)
        label = t("Buy at least")
        return [
            *(fact.block() for fact in market_facts(pocket)),
            track_hint() if sums.fuels else Paragraph(t("Your plants need no fuel."), "lead"),
            *(sums.tracks.section(fuel, label, self._stock_keys(sums, fuel)) for fuel in sums.fuels),
            *(self._stock_keys(sums, fuel) for fuel in sums.stock if fuel not in sums.fuels),
            *(fact.block() for fact in price_facts(pocket)),
        ]

    def _confirm(self) -> None:
        sums, slate = self.sums, self.pocket.slate
        seen = {track_id(sums.tracks.market, fuel) for fuel in sums.fuels}
        self.pocket.put(replace(slate, outdated=slate.outdated - seen))
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        stock = self.sums.stock
        if unknown := [fuel for fuel, count in stock.items() if count is None]:
            label = t("My plants are empty") if len(unknown) == len(stock) else t("I have no other fuel")
            empty = self.pocket.noting(stock={**self.pocket.slate.stock, **dict.fromkeys(unknown, 0)})
            yield Key("no-stock", label, empty, "n")
        label = t("The tracks are up to date") if self.sums.has_outdated_fuel else t("OK")
        yield Key("ok", label, self._confirm if self.sums.knows_fuel else None, primary=True)
