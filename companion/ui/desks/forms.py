"""Small forms that desks, corrections and the box editors share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from companion.components.card_ids import MARKS, card_id
from companion.components.decks import HIGHEST_PLANT
from companion.components.fuel import FUELS, Fuels, Plant, kind_burning
from companion.engine.ruleset import Ruleset
from companion.ui.kit.blocks import Blocks, Keys, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import Counts, NumberPad, Question, counter, toggled
from companion.ui.kit.text import Text, Token
from companion.ui.pieces import plant_face
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t


def fuel_counts(title: str, rules: Ruleset, heap: Fuels, done: Callable[[Fuels], object]) -> Counts:
    fuels = rules.figures.fuels
    values = [(nouns.fuel_kind(rules, fuel), heap.of(fuel)) for fuel in fuels]
    return Counts(title, lambda counts: done(Fuels(**dict(zip(fuels, counts, strict=True)))), values)


def fuel_label(kind: str, name: str = "") -> Text:
    """Gives a fuel's token and its name."""
    return [Token(kind), " ", name or nouns.noun(kind)]


class PlantForm(Question[Plant]):
    """What is printed on a plant. A new one starts blank, since the app invents no card."""

    drafted: ClassVar[Kinds] = {"fuel": str | None, "others": list[str], "burns": int, "powers": int, "stores": int}

    def __init__(
        self, number: int, done: Callable[[Plant], object], fuels: Sequence[str], plant: Plant | None = None
    ) -> None:
        super().__init__(t("What is printed on plant {plant}?", plant=number), done)
        self.number, self.old, self.fuels = number, plant or Plant("none", 0, 0), fuels
        self.fuel = next(iter(plant.fuels), plant.fuel) if plant else None
        self.others = list(self.old.fuels[1:])
        self.burns, self.powers, self.stores = self.old.burns, self.old.powers, self.old.stores

    def _toggle(self, fuel: str) -> None:
        self.others = toggled(self.others, fuel)

    def _numbers(self, id: str, label: str, most: int) -> Keys:
        numbers = {n: str(n) for n in range(1, most + 1)}
        return Keys(choices(id, numbers, getattr(self, id), self.setter(id), label), "numbers", label)

    def _burning(self) -> Blocks:
        """Gives the questions about a plant that needs fuel."""
        also = t("If it is a hybrid, it also burns")
        others = [
            Key(
                f"also:{fuel}",
                fuel_label(fuel),
                None if fuel == self.fuel else partial(self._toggle, fuel),
                on=fuel in self.others and fuel != self.fuel,
                name=f"{also}: {nouns.noun(fuel)}",
            )
            for fuel in self.fuels
        ]
        return [
            self._numbers("burns", t("Tokens for one run"), 6),
            Keys(others, "choice", also),
            counter("stores", t("Stores (0 for twice one run)"), self.stores, (0, 18), self.setter("stores")),
        ]

    def body(self) -> Blocks:
        kinds = {kind: fuel_label(kind) for kind in (*self.fuels, "none")}
        blocks = [
            Keys(choices("fuel", kinds, self.fuel, self.setter("fuel")), "choice", t("Fuel")),
            self._numbers("powers", t("Cities powered"), 10),
            *(() if self.fuel == "none" else self._burning()),
        ]
        return [Section("", blocks)]

    def summary(self) -> Text:
        """Gives the card as it has been described, to compare with the printed one."""
        plant = self._plant()
        return plant_face(self.number, plant) if plant else ""

    def _plant(self) -> Plant | None:
        if self.fuel == "none" and self.powers:
            return Plant("none", 0, self.powers)
        if self.fuel in FUELS and self.burns and self.powers:
            return Plant(kind_burning([self.fuel, *self.others]), self.burns, self.powers, self.stores)
        return None

    def actions(self) -> Iterable[Key]:
        return [self.ok(self._plant())]


class CardPad(NumberPad):
    """Asks for a card's number, and for any mark after it."""

    drafted: ClassVar[Kinds] = {"mark": str}
    mark = ""

    def _toggle(self, mark: str) -> None:
        self.mark = "" if mark == self.mark else mark

    def typed(self, letter: str) -> None:
        if letter in MARKS:
            self._toggle(letter)
        else:
            super().typed(letter)

    def shown(self) -> str:
        return self.digits and self.digits + self.mark

    def body(self) -> Blocks:
        marks = [Key(f"mark:{mark}", mark, partial(self._toggle, mark), on=mark == self.mark) for mark in MARKS]
        return [*super().body(), Keys(marks, "numbers", t("If the number has a mark after it"))]

    def answer(self, value: int) -> None:
        super().answer(card_id(value, self.mark))


def ask_for_plant(
    app: Shell, known: Mapping[int, Plant], fuels: Sequence[str], done: Callable[[int, Plant], object]
) -> None:
    """Asks for a plant's number, and for its figures unless they are known."""

    def numbered(number: int) -> None:
        if number in known:
            done(number, known[number])
        else:
            app.open(PlantForm(number, partial(done, number), fuels))

    app.open(CardPad(t("Enter its number"), numbered, (1, HIGHEST_PLANT)))
