"""Adding single plants to a deck: the big ones of Set 1, or promo cards."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from companion.components.figures import Figures
from companion.components.fuel import Plant
from companion.components.tables import big_plants
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.blocks import Blocks, Heading, Item, Items, Keys, Paragraph, Section
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key
from companion.ui.pieces import plant_face
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t


class AddedPlants(Screen):
    """Changes `added` in place. The box remembers each promo card, so that it is described only once."""

    def __init__(self, figures: Figures, added: dict[int, Plant]) -> None:
        super().__init__()
        self.figures, self.added = figures, added

    def heading(self) -> str:
        return t("Add plants to the deck")

    def _toggle(self, number: int, plant: Plant) -> None:
        if self.added.pop(number, None) != plant:
            self.added[number] = plant

    def _add(self, number: int, plant: Plant) -> None:
        if number not in big_plants(self.figures):
            self.app.folder.box.add_promo(number, plant)
        self.added[number] = plant

    def _forget(self, number: int, plant: Plant) -> None:
        self.app.folder.box.forget_promo(number, plant)
        self.added.pop(number, None)
        self.app.offer_undo(t("Deleted."), partial(self._add, number, plant))

    def body(self) -> Blocks:
        promos, cards, described = self.app.folder.box.promos(), list[Card](), list[Item]()
        seen = Counter[int]()
        for number, plant in dict.fromkeys((*big_plants(self.figures).items(), *promos, *self.added.items())):
            if not self.figures.can_fuel(plant):
                continue
            # Two promo cards can have one number.
            id = f"{number}:{seen[number]}" if seen[number] else str(number)
            seen[number] += 1
            face, toggle = plant_face(number, plant), partial(self._toggle, number, plant)
            cards.append(Card(face, Key(f"add:{id}", face, toggle, on=self.added.get(number) == plant)))
            if (number, plant) in promos:
                name, forget = f"{t('Delete')}: {face.says}", partial(self._forget, number, plant)
                key = Key(f"forget:{id}", t("Delete"), forget, tone="lesser", icon="trash-2", name=name)
                described.append(Item(face, keys=[key]))
        describe = partial(ask_for_plant, self.app, big_plants(self.figures), self.figures.fuels, self._add)
        promo = Key("promo", t("A promo plant"), describe, "p", tone="lesser", icon="plus")
        remark = Paragraph(t("Describe a card once, and the app remembers it."), "aside")
        return [
            Heading(
                t("Tap the plants to add"),
                t("One with a mark, such as 46+ or 33⅓, ranks just above its number. Any other replaces its namesake."),
            ),
            Section("", [Cards(cards)]) if cards else None,
            Section(t("Your promo plants"), [Items(described) if described else remark, Keys([promo], "choice")]),
        ]

    def summary(self) -> str:
        return t("Added: {plants}", plants=nouns.listed(sorted(self.added)))

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Done"), self.app.back, primary=True)]
