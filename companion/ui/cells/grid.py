"""Which cells a Power Grid table has, row by row."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.memo import Memo
from companion.engine.position import Player, Position, track_id
from companion.engine.secrecy import HIDDEN
from companion.ui import pieces
from companion.ui.cells.editors import Cell, Editors
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, Text, fit, spans
from companion.words import moves as wording
from companion.words import nouns
from companion.words.language import t


class Grid:
    def __init__(self, editors: Editors) -> None:
        self.editors, self.sketch = editors, editors.sketch

    def cell(
        self, id: str, label: str, text: Text, edit: Callable[[Page], None], size: int = 0, brief: Text = ""
    ) -> Cell:
        if not self.sketch.is_known(id):
            return Cell(id, label, "?", edit, size)
        return Cell(id, label, text, edit, size, brief=brief)

    def _turn_row(self) -> list[Cell]:
        sketch, editors, position = self.sketch, self.editors, self.sketch.position
        number = sketch.get("round", m.SetRound).round if sketch.is_known("round") else "?"
        turn, step = sketch.get("turn", m.SetTurn), sketch.get("step", m.SetStep).step
        when = f"{t('Round {round}', round=number)} · {nouns.phase(position, turn.phase)}"
        if sketch.waiting() and turn.waiting is not None:
            when += f" · {fit(sketch.waiting()[0], 8)}"
        order = " › ".join(fit(name, 5) for name in sketch.get("order", m.SetOrder).order)
        return [
            self.cell("turn", t("Round and phase"), when, editors.turn),
            self.cell("step", t("Step"), t("Step {step}", step=step), editors.step, 12),
            self.cell("order", t("Order"), order, editors.order),
        ]

    def edit_plants(self, id: str, page: Page) -> None:
        self.editors.plants(id, page)
        page.keys([self.editors.new_plant_key(id)])

    def plants_cell(self, id: str, label: str, plants: tuple[int, ...], size: int = 0) -> Cell:
        text = " ".join("III" if number == STEP3 else str(number) for number in plants)
        return self.cell(id, label, text or "–", partial(self.edit_plants, id), size)

    def _market_row(self, result: Position) -> list[Cell]:
        sketch, title = self.sketch, t("Cards in the deck")
        size = (sketch.get("deck", m.SetDeckSize).size or 0) if "deck" in sketch.entered else result.deck.size()
        text = t("Deck {count}", count=size if result.deck.counted else "?")
        deck = Cell("deck", title, text, partial(self.editors.number, "deck", title, size, (0, 999), m.SetDeckSize), 14)
        market = self.plants_cell("market", t("Plant market"), sketch.get("market", m.SetPlantMarket).plants)
        return [market._replace(text=[Span(f"{market.label}  ", "muted"), *spans(market.text)]), deck]

    def _track_cell(self, market: str, kind: str) -> Cell:
        position, id = self.sketch.position, track_id(market, kind)
        slots, count = self.editors.slots(market, kind), self.sketch.get(id, m.SetTrack).count
        filled = slots[len(slots) - count :]
        name, edit = nouns.fuel_kind(position.rules, kind), partial(self.editors.track, market, kind)
        is_known = self.sketch.is_known(id)
        if is_known and filled:
            price, there = f"€{filled[0]}", filled.count(filled[0])
            words = t("{kind} from {price} ({count}\xa0there)", kind=name, price=price, count=there)
            brief = f"{price}×{there}"
        else:
            brief = t("none") if is_known else "?"
            words = f"{name}: {brief}"
        return Cell(id, f"{nouns.noun(market)} · {name}", words, edit, brief=[pieces.token(kind), f" {brief}"])

    def _fuel_cell(self, id: str, owner: str, fuel: Fuels) -> Cell:
        edit = partial(self.editors.fuel, id)
        return self.cell(id, f"{owner} · {t('Fuel')}", nouns.heap(fuel), edit, brief=pieces.heap(fuel) or "–")

    def money_cell(self, name: str, hidden: Collection[str]) -> Cell:
        id, setup = f"money:{name}", self.sketch.position.rules.setup
        amount = f"€{self.sketch.get(id, m.SetMoney).money}" if self.sketch.is_known(id) else "?"
        # An amount that was just typed is secret too, once the next player has the screen.
        text: Text = [pieces.name_chip(setup, name, 9), f" {HIDDEN if name in hidden else amount}"]
        return Cell(id, f"{name} · {t('Money')}", text, partial(self.editors.money, name), 18)

    def cities_cell(self, id: str, owner: str, cities: tuple[str, ...]) -> Cell:
        counted = self.sketch.position.players.get(owner, Player())
        count = str(len(cities)) if self.sketch.is_known(id) else f"{counted.city_count} ?"
        label = f"{owner} · {t('Cities')}" + (f" ({counted.city_count})" if counted.unplaced else "")
        return Cell(id, label, f"⌂ {count}", partial(self.editors.cities, id), 9, partial(self.editors.city_marks, id))

    def player_rows(self, name: str, hidden: Collection[str]) -> list[list[Cell]]:
        sketch = self.sketch
        row = [
            self.money_cell(name, hidden),
            self.plants_cell(
                f"plants:{name}", f"{name} · {t('Plants')}", sketch.get(f"plants:{name}", m.SetPlants).plants
            ),
            self._fuel_cell(f"fuel:{name}", name, sketch.get(f"fuel:{name}", m.SetFuel).fuel),
            self.cities_cell(f"cities:{name}", name, sketch.get(f"cities:{name}", m.SetCities).cities),
        ]
        return [row]

    def _neutral_row(self) -> list[Cell]:
        title = t(self.sketch.position.rules.neutral_title)
        plants = self.plants_cell(
            "neutral-plants",
            f"{title} · {t('Plants')}",
            self.sketch.get("neutral-plants", m.SetNeutralPlants).plants,
        )
        cities = self.cities_cell("neutral-cities", title, self.sketch.get("neutral-cities", m.SetNeutralCities).cities)
        fuel = self._fuel_cell("neutral-fuel", title, self.sketch.get("neutral-fuel", m.SetNeutralFuel).fuel)
        return [plants._replace(text=[Span(f"{title}  ", "muted"), *spans(plants.text)]), fuel, cities]

    def _memo_cell(self, memo: Memo[Any], result: Position) -> Cell:
        id = f"memo:{memo.key}"
        is_said = id in self.sketch.entered or id in self.sketch.proposed
        value = self.sketch.get(id, m.SetMemo).value if is_said else memo.of(result)
        text: Text = [Span(f"{t(memo.label)}: ", "muted"), wording.memo_value(value)]
        return Cell(id, t(memo.label), text, partial(self.editors.memo, memo, value))

    def rows(self, hidden: Collection[str]) -> list[list[Cell]]:
        position = self.sketch.position
        result = self.sketch.result() or position
        rows = [self._turn_row(), self._market_row(result)]
        rows += [
            [self._track_cell(market, kind) for kind in position.rules.figures.board.fuel[market]]
            for market in position.fuel
        ]
        rows += [row for name in position.order for row in self.player_rows(name, hidden)]
        if position.neutral:
            rows.append(self._neutral_row())
        memos = [self._memo_cell(memo, result) for memo in position.rules.memos.values()]
        return rows + [memos[at : at + 2] for at in range(0, len(memos), 2)]
