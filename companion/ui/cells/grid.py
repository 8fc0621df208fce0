"""Which cells a Power Grid table has, and how they are grouped."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from companion.advice.census import unknown_parts
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.guesses import kind_of
from companion.engine.memo import Memo
from companion.engine.position import Player, track_id
from companion.engine.secrecy import HIDDEN
from companion.ui import pieces
from companion.ui.cells.editors import Editors, cheapest_tokens
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.text import Pawn, Text, Token, joined, length
from companion.ui.maps import Marks
from companion.words import moves as wording
from companion.words import nouns
from companion.words.language import t

CHAPTER_LETTERS = 24
"""The players' names share one line. If together they have more letters, their pawns' letters stand for them."""


class Cell(NamedTuple):
    """One thing on the table. `id` is that of its part of the sketch, and `value` is None while that is unknown.

    With `marks`, it is edited on the map. It is edited in `brief`, if it can be, where a question has several cells.
    """

    id: str
    title: str
    value: Text | None
    edit: Callable[[], Blocks]
    owner: Pawn | None = None
    marks: Callable[[], Marks] | None = None
    is_figure: bool = False
    brief: Callable[[], Blocks] | None = None


Row = Sequence[Cell]


class CellQuestion(NamedTuple):
    """Cells that are asked for together. Its `chapter` is a player's name, or another part of the table."""

    id: str
    chapter: str
    title: str
    prompt: str
    cells: Row

    def edit(self) -> Blocks:
        editors = (cell.brief if cell.brief and len(self.cells) > 1 else cell.edit for cell in self.cells)
        return [block for editor in editors for block in editor()]


class Layout(NamedTuple):
    moment: Row
    markets: Sequence[Row]
    holdings: Sequence[Sequence[Row]]
    """Tables with a row for each owner. Those of one table have the same columns, but may lack the first."""
    rare: Sequence[tuple[str, Row]]
    """Cells that few catch-ups need, under titles."""

    def usual(self) -> list[Cell]:
        rows = (self.moment, *self.markets, *(row for table in self.holdings for row in table))
        return [cell for row in rows for cell in row]

    def cells(self) -> list[Cell]:
        return [*self.usual(), *(cell for _, row in self.rare for cell in row)]


class Grid:
    shows_faces: ClassVar[bool] = True
    """Whether a player has so few cards that each can be pictured."""

    def __init__(self, editors: Editors) -> None:
        self.editors, self.sketch = editors, editors.sketch

    def cell(self, id: str, title: str, value: Text, edit: Callable[[], Blocks], owner: Pawn | None = None) -> Cell:
        return Cell(id, title, value if self.sketch.is_known(id) else None, edit, owner)

    def _moment(self) -> Row:
        sketch, editors, position = self.sketch, self.editors, self.sketch.position
        number = sketch.round or "?"
        turn, step = sketch.get("turn", m.SetTurn), sketch.get("step", m.SetStep).step
        house = partial(pieces.house, position.rules.setup)
        when = f"{t('Round {round}', round=number)} · {nouns.phase(position, turn.phase)}"
        due = sketch.waiting()[:1] if turn.waiting is not None else ()
        order = joined(map(house, sketch.get("order", m.SetOrder).order))
        return [
            self.cell("turn", t("Round and phase"), joined([when, *map(house, due)]), editors.turn),
            self.cell("step", t("Step"), str(step), editors.step),
            self.cell("order", t("Order"), order, editors.order),
        ]

    def edit_plants(self, id: str) -> Blocks:
        return self.editors.plants(id, self.editors.new_plant_key(id))

    def plants_cell(self, id: str, title: str, plants: Iterable[int], owner: Pawn | None = None) -> Cell:
        presenter = self.editors.presenter
        shown = joined(map(presenter.face if owner and self.shows_faces else presenter.chip, plants))
        return self.cell(id, title, shown, partial(self.edit_plants, id), owner)

    def _track_cell(self, market: str, kind: str) -> Cell:
        position, id = self.sketch.position, track_id(market, kind)
        name = nouns.fuel_kind(position.rules, kind).capitalize()
        title = f"{nouns.noun(market)} · {name}" if len(position.fuel) > 1 else name
        cheapest = cheapest_tokens(self.editors.slots(market, kind), self.sketch.get(id, m.SetTrack).count)
        cell = self.cell(id, title, [Token(kind), f" {cheapest}"], partial(self.editors.track, market, kind))
        return cell._replace(brief=partial(self.editors.track_in_brief, market, kind, title))

    def _markets(self) -> list[Row]:
        position, plants = self.sketch.position, self.sketch.get("market", m.SetPlantMarket).plants
        sold = position.rules.figures.board.fuel
        tracks = ([self._track_cell(market, kind) for kind in sold[market]] for market in position.fuel)
        return [[self.plants_cell("market", t("Plant market"), plants)], *tracks]

    def _fuel_cell(self, id: str, fuel: Fuels, owner: Pawn) -> Cell:
        return self.cell(id, t("Fuel"), joined(pieces.heap(fuel)), partial(self.editors.fuel, id), owner)

    def money_cell(self, name: str, hidden: Collection[str]) -> Cell:
        id = f"money:{name}"
        amount = str(self.sketch.get(id, m.SetMoney).money) if self.sketch.is_known(id) else None
        # An amount that was just typed is secret too, once the next player has the screen.
        shown = HIDDEN if name in hidden else amount
        return Cell(id, t("Money"), shown, partial(self.editors.money, name), self.editors.pawn(name), is_figure=True)

    def cities_cell(self, id: str, cities: tuple[str, ...], owner: Pawn, name: str = "") -> Cell:
        """Gives the cell of a player's houses. Those that light mode has only counted are still to be placed."""
        counted, is_known = self.sketch.position.players.get(name, Player()), self.sketch.is_known(id)
        count = str(len(cities)) if is_known else None
        if counted.unplaced:
            count = f"{len(cities)}/{counted.city_count}"
        edit, marks = partial(self.editors.cities, id), partial(self.editors.city_marks, id)
        return Cell(id, t("Cities"), count, edit, owner, marks, is_figure=True)

    def _player_row(self, name: str, hidden: Collection[str]) -> Row:
        sketch, pawn = self.sketch, self.editors.pawn(name)
        return [
            self.money_cell(name, hidden),
            self.plants_cell(f"plants:{name}", t("Plants"), sketch.get(f"plants:{name}", m.SetPlants).plants, pawn),
            self._fuel_cell(f"fuel:{name}", sketch.get(f"fuel:{name}", m.SetFuel).fuel, pawn),
            self.cities_cell(f"cities:{name}", sketch.get(f"cities:{name}", m.SetCities).cities, pawn, name),
        ]

    def _neutral_row(self) -> Row:
        sketch, rules = self.sketch, self.sketch.position.rules
        pawn = pieces.neutral_pawn(rules.setup, t(rules.neutral_title))
        plants = sketch.get("neutral-plants", m.SetNeutralPlants).plants
        return [
            self.plants_cell("neutral-plants", t("Plants"), plants, pawn),
            self._fuel_cell("neutral-fuel", sketch.get("neutral-fuel", m.SetNeutralFuel).fuel, pawn),
            self.cities_cell("neutral-cities", sketch.get("neutral-cities", m.SetNeutralCities).cities, pawn),
        ]

    def holdings(self, hidden: Collection[str]) -> list[list[Row]]:
        position = self.sketch.position
        rows = [self._player_row(name, hidden) for name in position.order]
        return [[*rows, self._neutral_row()] if position.neutral else rows]

    def _deck_cell(self) -> Cell:
        sketch, title = self.sketch, t("Cards in the deck")
        deck = (sketch.result() or sketch.position).deck
        size = (sketch.get("deck", m.SetDeckSize).size or 0) if "deck" in sketch.entered else deck.size()

        def edit() -> Blocks:
            return [self.editors.number("deck", t("Number"), size, (0, 999), m.SetDeckSize)]

        return Cell("deck", title, str(size) if deck.counted else None, edit)

    def _memo_cell(self, memo: Memo[Any]) -> Cell:
        sketch, id = self.sketch, f"memo:{memo.key}"
        is_said = id in sketch.entered or id in sketch.proposed
        value = sketch.get(id, m.SetMemo).value if is_said else memo.of(sketch.result() or sketch.position)
        return Cell(id, t(memo.label), wording.memo_value(value), partial(self.editors.memo, memo, value))

    def rare(self) -> list[tuple[str, Row]]:
        memos = map(self._memo_cell, self.sketch.position.rules.memos.values())
        return [(t("The deck, and what the rules keep count of"), [self._deck_cell(), *memos])]

    def layout(self, hidden: Collection[str]) -> Layout:
        return Layout(self._moment(), self._markets(), self.holdings(hidden), self.rare())

    def _question(self, chapter: str, cells: Row, title: str = "") -> CellQuestion:
        first = cells[0]
        prompts = {
            "turn": t("How far has your table got?"),
            "money": t("How much is it now?"),
            "fuel-market": t("Where do the tokens begin?"),
        }
        is_blank = first.id in unknown_parts(self.sketch.position)
        prompt = t("Tap what lies on the table") if is_blank else t("Tap what has changed")
        return CellQuestion(
            f"ask:{first.id}", chapter, title or first.title, prompts.get(kind_of(first.id), prompt), cells
        )

    def _owner_questions(self, chapter: str, cells: Row) -> Iterator[CellQuestion]:
        """Yields the questions about one owner's cells. Money comes last, since its guess follows from the rest."""
        stock = [cell for cell in cells if kind_of(cell.id) in ("plants", "fuel")]
        if len(stock) > 1:
            yield self._question(chapter, stock, t("Plants and fuel"))
            cells = [cell for cell in cells if cell not in stock]
        for cell in sorted(cells, key=lambda cell: kind_of(cell.id) == "money"):
            yield self._question(chapter, [cell])

    def _market_questions(self, chapter: str, rows: Sequence[Row]) -> Iterator[CellQuestion]:
        """Yields one question for a fuel market whose tracks need only a check, and otherwise one for each track."""
        unknown = unknown_parts(self.sketch.position)
        for row in rows:
            if len(row) > 1 and not any(cell.id in unknown for cell in row):
                yield self._question(chapter, row, t("Fuel market"))
            else:
                yield from (self._question(chapter, [cell]) for cell in row)

    def questions(self, layout: Layout) -> list[CellQuestion]:
        """Gives every question that a catch-up can put, in their order. None is about the rare cells."""
        turn, *following = layout.moment
        owned: dict[Pawn, list[Cell]] = {}
        for cell in layout.usual():
            if cell.owner:
                owned.setdefault(cell.owner, []).append(cell)
        has_room = sum(length(owner.name) for owner in owned) <= CHAPTER_LETTERS
        chapters = {owner.name if has_room else owner.letter: cells for owner, cells in owned.items()}
        return [
            self._question(t("Round"), [turn]),
            *(each for chapter, cells in chapters.items() for each in self._owner_questions(chapter, cells)),
            *self._market_questions(t("Markets"), layout.markets),
            *(self._question(t("Markets"), [cell]) for cell in following),
        ]
