"""Small forms that desks, corrections and the box editors share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from companion.components.decks import HIGHEST_PLANT
from companion.components.fuel import FUELS, Fuels, Plant, kind_burning
from companion.engine.ruleset import Ruleset
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import Counts, NumberPad, Question, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t


def fuel_counts(title: str, rules: Ruleset, heap: Fuels, done: Callable[[Fuels], object]) -> Counts:
    fuels = rules.figures.fuels
    values = [(nouns.fuel_kind(rules, fuel), heap.of(fuel)) for fuel in fuels]
    return Counts(title, lambda counts: done(Fuels(**dict(zip(fuels, counts, strict=True)))), values)


class PlantForm(Question[Plant]):
    """What is printed on a plant. A new one starts blank, since the app invents no card."""

    widest = 72
    drafted: ClassVar[Kinds] = {"fuel": str | None, "others": list[str], "burns": int, "powers": int, "stores": int}

    def __init__(
        self, number: int, done: Callable[[Plant], object], fuels: Sequence[str], plant: Plant | None = None
    ) -> None:
        super().__init__(t("What is printed on plant {plant}?", plant=number), done)
        self.old, self.fuels = plant or Plant("none", 0, 0), fuels
        self.fuel = next(iter(plant.fuels), plant.fuel) if plant else None
        self.others = list(self.old.fuels[1:])
        self.burns, self.powers, self.stores = self.old.burns, self.old.powers, self.old.stores

    def _toggle(self, fuel: str) -> None:
        self.others = toggled(self.others, fuel)

    def paint(self, page: Page) -> None:
        page.label(t("Fuel"))
        page.keys(
            choices("fuel", {kind: nouns.noun(kind) for kind in (*self.fuels, "none")}, self.fuel, self.setter("fuel"))
        )
        if self.fuel != "none":
            page.label(t("If it is a hybrid, it also burns"))
            page.keys(
                Key(f"also:{fuel}", nouns.noun(fuel), partial(self._toggle, fuel), on=fuel in self.others)
                for fuel in self.fuels
                if fuel != self.fuel
            )
            page.label(t("Tokens for one run"))
            page.keys(choices("burns", {n: str(n) for n in range(1, 7)}, self.burns, self.setter("burns")))
        page.label(t("Cities powered"))
        page.keys(choices("powers", {n: str(n) for n in range(1, 11)}, self.powers, self.setter("powers")))
        if self.fuel != "none":
            page.count("stores", t("Stores (0 for twice one run)"), self.stores, (0, 18), self.setter("stores"))

    def _plant(self) -> Plant | None:
        if self.fuel == "none" and self.powers:
            return Plant("none", 0, self.powers)
        if self.fuel in FUELS and self.burns and self.powers:
            return Plant(kind_burning([self.fuel, *self.others]), self.burns, self.powers, self.stores)
        return None

    def actions(self) -> Iterable[Key]:
        return [self.ok(self._plant())]


def ask_for_plant(
    app: Shell, known: Mapping[int, Plant], fuels: Sequence[str], done: Callable[[int, Plant], object]
) -> None:
    """Asks for a plant's number, and for its figures unless they are known."""

    def numbered(number: int) -> None:
        if number in known:
            done(number, known[number])
        else:
            app.open(PlantForm(number, partial(done, number), fuels))

    app.open(NumberPad(t("Enter its number"), numbered, (1, HIGHEST_PLANT)))
