"""Editing one of the table's own decks of plants, and passing it on."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.components.decks import PlantDeck, write_deck
from companion.components.figures import PLAYER_COUNTS
from companion.components.fuel import STANDARD_FUELS, Plant
from companion.ui.desks.forms import PlantForm, ask_for_plant
from companion.ui.files import export
from companion.ui.kit.pads import Counts
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, tn


class DeckSheet(Screen):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.door = name, f"deck:{name}"

    @property
    def deck(self) -> PlantDeck:
        return self.app.folder.box.decks().get(self.name, PlantDeck(self.name))

    def heading(self) -> str:
        return f"{self.name} · {tn('{n} plant', '{n} plants', len(self.deck.plants))}"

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

    def paint(self, page: Page) -> None:
        deck, title = self.deck, t("Plants removed unseen")
        values = [
            (tn("{n} player", "{n} players", n), count) for n, count in zip(PLAYER_COUNTS, deck.removed, strict=True)
        ]
        removed = self.opener(Counts, title, lambda counts: self._change(removed=tuple(counts)), values)
        page.keys(
            [
                Key(
                    "complete",
                    t("These are all the plants"),
                    partial(self._change, complete=not deck.complete),
                    on=deck.complete,
                ),
                Key("removed", f"{title}: {' / '.join(map(str, deck.removed))}", removed),
            ]
        )
        page.gap()
        for number, plant in deck.plants.items():
            edit = self.opener(PlantForm, number, partial(self._describe, number), STANDARD_FUELS, plant)
            page.line(
                [
                    Key(f"plant:{number}", f"{number} · {nouns.plant(plant)}", edit),
                    Key(f"forget:{number}", "✕", partial(self._forget, number)),
                ],
                [0, 7],
                left=True,
            )

    def actions(self) -> Iterable[Key]:
        yield Key("delete", t("Delete"), self._delete)
        yield Key(
            "export", t("Export"), partial(export, self.app, f"{self.name}.toml", lambda: write_deck(self.deck)), "e"
        )
        yield Key(
            "add",
            t("A new plant"),
            partial(ask_for_plant, self.app, self.deck.plants, STANDARD_FUELS, self._describe),
            primary=True,
        )
