"""The cells of an Outpost table, for Catch up."""

from collections.abc import Collection, Mapping
from functools import partial

from msgspec.structs import replace

from companion.engine import moves as m
from companion.outpost import moves as o
from companion.outpost.box import OutpostCard
from companion.outpost.colony import Colony, colony
from companion.ui.cells.grid import Cell, Grid, Row
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.pads import counter
from companion.ui.kit.text import Text, Token, joined
from companion.ui.presenters.outpost.cards import card_form
from companion.words import nouns
from companion.words.language import t


class OutpostGrid(Grid):
    shows_faces = False

    @property
    def now(self) -> Colony:
        return colony(self.sketch.position)

    def edit_plants(self, id: str) -> Blocks:
        return self.editors.plants(id)

    def _counts(self, id: str, labels: Mapping[str, str]) -> Blocks:
        """Gives a stepper for each of the correction's fields that is named."""
        change = self.sketch.get(id, m.Correction)

        def put(field: str, value: int) -> None:
            self.sketch.put(id, replace(change, **{field: value}))

        return [
            counter(f"set:{field}", label, getattr(change, field), (0, 99), partial(put, field))
            for field, label in labels.items()
        ]

    def _counts_cell(self, id: str, title: str, labels: Mapping[str, str], name: str, value: Text = "") -> Cell:
        """Gives a cell for these fields. It shows the `value`, or else each field by its name."""
        change = self.sketch.get(id, m.Correction)
        words = ", ".join(f"{label} {getattr(change, field)}" for field, label in labels.items())
        return self.cell(id, title, value or words, partial(self._counts, id, labels), self.editors.pawn(name))

    def _workers_cell(self, name: str) -> Cell:
        id, labels = f"workers:{name}", {"housed": t("Housed"), "hired": t("Hired")}
        workers = self.sketch.get(id, o.SetWorkers)
        value: Text = [f"{workers.housed} + {workers.hired} ", Token("worker")]
        return self._counts_cell(id, t("Workers"), labels, name, value)

    def _cities_cell(self, name: str) -> Cell:
        id = f"cities:{name}"
        if self.now.has_map:
            return self.cities_cell(id, self.sketch.get(id, m.SetCities).cities, self.editors.pawn(name), name)
        labels = {"houses": t("Houses"), "plants": t("Plants"), "shelters": t("Shelters")}
        return self._counts_cell(id, t("Cities"), labels, name)

    def _sites_cell(self, name: str) -> Cell:
        id, cities = f"sites:{name}", {city: city for city in sorted(self.now.rules.network.links)}
        sites = self.sketch.get(id, o.SetSites).cities
        edit = partial(self.editors.several, id, cities, sites, partial(o.SetSites, name))
        return self.cell(id, t("Sites"), str(len(sites)), edit, self.editors.pawn(name))._replace(is_figure=True)

    def _owned(self, name: str) -> tuple[int, ...]:
        return self.sketch.get(f"plants:{name}", m.SetPlants).plants

    def _tableau_cell(self, name: str) -> Cell:
        id, editors = f"tableau:{name}", self.editors
        cards, options = self.sketch.get(id, o.SetTableau).cards, editors.card_labels(list(self._owned(name)))
        edit = partial(editors.several, id, options, cards, partial(o.SetTableau, name), "numbers")
        return self.cell(id, t("Tableau"), joined(map(editors.presenter.chip, cards)), edit, editors.pawn(name))

    def _pieces_row(self, name: str, hidden: Collection[str]) -> Row:
        sites = [self._sites_cell(name)] if self.now.has_map else []
        return [self.money_cell(name, hidden), self._cities_cell(name), *sites]

    def _cards_row(self, name: str) -> Row:
        return [
            self.plants_cell(f"plants:{name}", t("Cards"), self._owned(name), self.editors.pawn(name)),
            self._tableau_cell(name),
            self._workers_cell(name),
        ]

    def holdings(self, hidden: Collection[str]) -> list[list[Row]]:
        order = self.now.order
        return [[self._pieces_row(name, hidden) for name in order], [self._cards_row(name) for name in order]]

    def _edit_card(self, number: int) -> Blocks:
        id, markers = f"card:{number}", f"markers:{number}"
        entered = self.sketch.entered.get(id)
        card = entered.card if isinstance(entered, o.SetCard) else self.now.described.get(number, OutpostCard("plant"))
        return [
            *(self._counts(markers, {"count": t("Discount markers")}) if markers in self.sketch.standing else ()),
            *card_form(card, lambda changed: self.sketch.put(id, o.SetCard(number, changed))),
        ]

    def rare(self) -> list[tuple[str, Row]]:
        now, presenter = self.now, self.editors.presenter
        numbers = sorted({*now.plants_in_market, *(card for player in now.players.values() for card in player.plants)})
        cards = [
            Cell(f"card:{n}", t("Card {card}", card=nouns.card(n)), presenter.face(n), partial(self._edit_card, n))
            for n in numbers
        ]
        return [(t("What the cards show"), cards), *super().rare()]
