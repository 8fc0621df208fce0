"""The cells of an Outpost table, for Catch up."""

from collections.abc import Collection, Mapping
from functools import partial

from msgspec.structs import replace

from companion.engine import moves as m
from companion.outpost import moves as o
from companion.outpost.box import Card
from companion.outpost.colony import Colony, colony
from companion.ui.cells.editors import Cell
from companion.ui.cells.grid import Grid
from companion.ui.kit.page import Page
from companion.ui.pieces import WORKER
from companion.ui.presenters.outpost.cards import paint_card_form
from companion.words import nouns
from companion.words.language import t


class OutpostGrid(Grid):
    @property
    def now(self) -> Colony:
        return colony(self.sketch.position)

    def edit_plants(self, id: str, page: Page) -> None:
        self.editors.plants(id, page)

    def _counts(self, id: str, labels: Mapping[str, str], page: Page) -> None:
        """A stepper for each of the correction's fields that is named."""
        change = self.sketch.get(id, m.Correction)

        def put(field: str, value: int) -> None:
            self.sketch.put(id, replace(change, **{field: value}))

        for field, label in labels.items():
            page.count(f"set:{field}", label, getattr(change, field), (0, 99), partial(put, field))

    def _counts_cell(self, id: str, title: str, labels: Mapping[str, str], brief: str) -> Cell:
        change = self.sketch.get(id, m.Correction)
        words = " · ".join(f"{label} {getattr(change, field)}" for field, label in labels.items())
        return self.cell(id, title, words, partial(self._counts, id, labels), brief=brief)

    def _piece_cells(self, name: str) -> list[Cell]:
        sketch, id = self.sketch, f"cities:{name}"
        if not self.now.has_map:
            counts = sketch.get(id, o.SetPieces)
            labels = {"houses": nouns.noun("house"), "plants": nouns.noun("plant"), "shelters": nouns.noun("shelter")}
            brief = f"{nouns.cities(counts.houses)} ϟ{counts.plants} ⌂{counts.shelters}"
            return [self._counts_cell(id, f"{name} · {t('Cities')}", labels, brief)]
        sites, cities = (
            sketch.get(f"sites:{name}", o.SetSites).cities,
            {city: city for city in sorted(self.now.rules.network.links)},
        )
        edit = partial(self.editors.several, f"sites:{name}", cities, sites, partial(o.SetSites, name))
        return [
            self.cities_cell(id, name, sketch.get(id, m.SetCities).cities),
            self.cell(f"sites:{name}", f"{name} · {t('Sites')}", f"{t('Sites')} {len(sites)}", edit),
        ]

    def player_rows(self, name: str, hidden: Collection[str]) -> list[list[Cell]]:
        sketch, tableau_id, workers_id = self.sketch, f"tableau:{name}", f"workers:{name}"
        owned, tableau = sketch.get(f"plants:{name}", m.SetPlants).plants, sketch.get(tableau_id, o.SetTableau).cards
        workers, options = sketch.get(workers_id, o.SetWorkers), {card: str(card) for card in owned}
        edit_tableau = partial(self.editors.several, tableau_id, options, tableau, partial(o.SetTableau, name))
        labels = {"housed": t("Housed"), "hired": t("Hired")}
        return [
            [self.money_cell(name, hidden), self.plants_cell(f"plants:{name}", f"{name} · {t('Cards')}", owned)],
            [
                *self._piece_cells(name),
                self.cell(
                    tableau_id, f"{name} · {t('Tableau')}", f"{t('Tableau')} {nouns.listed(tableau)}", edit_tableau
                ),
                self._counts_cell(
                    workers_id, f"{name} · {t('Workers')}", labels, f"{WORKER}{workers.housed}+{workers.hired}"
                ),
            ],
        ]

    def _edit_card(self, number: int, page: Page) -> None:
        id = f"card:{number}"
        entered = self.sketch.entered.get(id)
        card = entered.card if isinstance(entered, o.SetCard) else self.now.faces.get(number, Card("plant"))
        if (markers := f"markers:{number}") in self.sketch.standing:
            self._counts(markers, {"count": t("Discount markers")}, page)
        paint_card_form(page, self.editors.app, card, lambda changed: self.sketch.put(id, o.SetCard(number, changed)))

    def rows(self, hidden: Collection[str]) -> list[list[Cell]]:
        now = self.now
        numbers = sorted({*now.plants_in_market, *(card for player in now.players.values() for card in player.plants)})
        cards = [
            Cell(f"card:{n}", str(n), self.editors.faces.described(n), partial(self._edit_card, n)) for n in numbers
        ]
        return super().rows(hidden) + [cards[at : at + 4] for at in range(0, len(cards), 4)]
