"""Editing one of the table's own decks of plants, and passing it on."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.decks import PlantDeck, write_deck
from companion.components.figures import PLAYER_COUNTS
from companion.components.fuel import STANDARD_FUELS, Plant
from companion.ui.desks.forms import PlantForm, ask_for_plant
from companion.ui.files import export
from companion.ui.kit.blocks import Blocks, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Counts
from companion.ui.kit.page import PageKind
from companion.ui.pieces import plant_face
from companion.ui.presenters.editing import card_shelf, deleting_key, figure_key
from companion.ui.shell import Screen
from companion.words.language import t, tn


class DeckSheet(Screen):
    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"is_deleting": bool}
    is_deleting = False

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.door = name, f"deck:{name}"

    @property
    def deck(self) -> PlantDeck:
        return self.app.folder.box.decks().get(self.name, PlantDeck(self.name))

    def heading(self) -> str:
        return self.name

    def _change(self, **changes: object) -> None:
        self.app.folder.box.set_deck(replace(self.deck, **changes))

    def _describe(self, number: int, plant: Plant) -> None:
        self.app.folder.box.set_deck(self.deck.with_plants({number: plant}))

    def _forget(self, number: int) -> None:
        restore = partial(self._describe, number, self.deck.plants[number])
        self._change(plants={each: plant for each, plant in self.deck.plants.items() if each != number})
        self.app.offer_undo(t("Deleted."), restore)

    def _delete(self) -> None:
        box, deck = self.app.folder.box, self.deck
        box.forget_deck(self.name)
        self.app.back()
        self.app.offer_undo(t("Deleted."), partial(box.set_deck, deck))

    def _edit(self, number: int) -> None:
        self.app.open(PlantForm(number, partial(self._describe, number), STANDARD_FUELS, self.deck.plants[number]))

    def _plants(self) -> Section:
        faces = {number: plant_face(number, plant) for number, plant in self.deck.plants.items()}
        title = tn("{n} plant", "{n} plants", len(faces))
        if not faces:
            return Section(
                title, [Paragraph(t("Add the plants here, or describe each when it is first drawn."), "lead")]
            )
        shelf = (
            card_shelf("forget", faces, self._forget) if self.is_deleting else card_shelf("plant", faces, self._edit)
        )
        return Section(title, [shelf], key=deleting_key(self.is_deleting, self.setter("is_deleting")))

    def body(self) -> Blocks:
        deck, title = self.deck, t("Plants removed unseen")
        values = [
            (tn("{n} player", "{n} players", n), count) for n, count in zip(PLAYER_COUNTS, deck.removed, strict=True)
        ]
        removed = self.opener(Counts, title, lambda counts: self._change(removed=tuple(counts)), values)
        switch = partial(self._change, complete=not deck.complete)
        keys = [
            Key("complete", t("These are all the plants"), switch, on=deck.complete),
            figure_key("removed", f"{title}, {t('with 2 to 6 players')}", deck.removed, removed),
        ]
        delete = Key("delete", t("Delete the deck"), self._delete, tone="danger")
        return [self._plants(), Keys([*keys, delete])]

    def bar(self) -> Iterable[Key]:
        save = partial(export, self.app, f"{self.name}.toml", lambda: write_deck(self.deck))
        yield Key("export", t("Export"), save, "e", icon="download")

    def actions(self) -> Iterable[Key]:
        add = partial(ask_for_plant, self.app, self.deck.plants, STANDARD_FUELS, self._describe)
        yield Key("add", t("A new plant"), add, primary=True)
