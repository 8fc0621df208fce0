"""Small forms that desks, corrections and the box editors share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from companion.components.decks import HIGHEST_PLANT
from companion.components.fuel import FUELS, Fuels, Plant, PlantKind
from companion.ui.kit.pads import Counts, NumberPad, Question
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t

PLANT_KINDS: tuple[PlantKind, ...] = ("coal", "oil", "hybrid", "garbage", "uranium", "none")


def fuel_counts(title: str, fuel: Fuels, done: Callable[[Fuels], object]) -> Counts:
    values = [(nouns.noun(kind), count) for kind, count in zip(FUELS, fuel, strict=True)]
    return Counts(title, lambda counts: done(Fuels(*counts)), values)


class PlantForm(Question[Plant]):
    """What is printed on a plant. A new one starts blank, since the app invents no card."""

    widest = 72

    def __init__(self, number: int, done: Callable[[Plant], object], plant: Plant | None = None) -> None:
        super().__init__(t("What is printed on plant {plant}?", plant=number), done)
        self.old = plant or Plant("none", 0, 0)
        self.fuel = plant.fuel if plant else None
        self.burns, self.powers, self.stores = self.old.burns, self.old.powers, self.old.stores

    def paint(self, page: Page) -> None:
        page.label(t("Fuel"))
        page.keys(choices("fuel", {kind: nouns.noun(kind) for kind in PLANT_KINDS}, self.fuel, self.setter("fuel")))
        if self.fuel != "none":
            page.label(t("Tokens for one run"))
            page.keys(choices("burns", {n: str(n) for n in range(1, 7)}, self.burns, self.setter("burns")))
        page.label(t("Cities powered"))
        page.keys(choices("powers", {n: str(n) for n in range(1, 11)}, self.powers, self.setter("powers")))
        if self.fuel != "none":
            page.count("stores", t("Stores (0 for twice one run)"), self.stores, (0, 18), self.setter("stores"))

    def _plant(self) -> Plant | None:
        if self.fuel == "none" and self.powers:
            return replace(self.old, fuel="none", burns=0, powers=self.powers, stores=0)
        if self.fuel and self.burns and self.powers:
            return replace(self.old, fuel=self.fuel, burns=self.burns, powers=self.powers, stores=self.stores)
        return None

    def actions(self) -> Iterable[Key]:
        return [self.ok(self._plant())]


def ask_for_plant(app: Shell, known: Mapping[int, Plant], done: Callable[[int, Plant], object]) -> None:
    """Asks for a plant's number, and for its figures unless they are known."""

    def numbered(number: int) -> None:
        if number in known:
            done(number, known[number])
        else:
            app.open(PlantForm(number, partial(done, number)))

    app.open(NumberPad(t("Enter its number"), numbered, (1, HIGHEST_PLANT)))
