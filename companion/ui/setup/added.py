"""Adding single plants to a deck: the big ones of Set 1, or promo cards."""

from collections.abc import Iterable
from functools import partial

from companion.components.figures import Figures
from companion.components.fuel import Plant
from companion.components.tables import spare_plants
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t


class AddedPlants(Screen):
    """Changes `added` in place. The box remembers each promo card, so that it is described only once."""

    widest = 72

    def __init__(self, figures: Figures, added: dict[int, Plant]) -> None:
        super().__init__()
        self.figures, self.added = figures, added

    def heading(self) -> str:
        return t("Add plants to the deck")

    def _toggle(self, number: int, plant: Plant) -> None:
        if self.added.pop(number, None) != plant:
            self.added[number] = plant

    def _add(self, number: int, plant: Plant) -> None:
        if number not in spare_plants():
            self.app.folder.box.add_promo(number, plant)
        self.added[number] = plant

    def _forget(self, number: int, plant: Plant) -> None:
        self.app.folder.box.forget_promo(number, plant)
        self.added.pop(number, None)
        self.app.offer_undo(t("Deleted."), partial(self._add, number, plant))

    def paint(self, page: Page) -> None:
        page.label(t("An added plant replaces any other of its number, and the deck stays counted."))
        promos = self.app.folder.box.promos()
        for number, plant in dict.fromkeys((*spare_plants().items(), *promos, *self.added.items())):
            if self.figures.can_fuel(plant):
                label, is_added = f"{number} · {nouns.plant(plant)}", self.added.get(number) == plant
                keys = [Key(f"add:{number}", label, partial(self._toggle, number, plant), on=is_added)]
                if (number, plant) in promos:
                    keys.append(Key(f"forget:{number}", "✕", partial(self._forget, number, plant)))
                page.line(keys, [0, 7][: len(keys)], left=True)

    def actions(self) -> Iterable[Key]:
        describe = partial(ask_for_plant, self.app, spare_plants(), self.figures.fuels, self._add)
        return [Key("promo", t("A promo plant"), describe, "p"), Key("ok", t("OK"), self.app.back, primary=True)]
