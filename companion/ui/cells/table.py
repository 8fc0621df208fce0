"""The cells of a catch-up as blocks: a key for each, which shows whether it is entered, guessed or odd."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from companion.ui.cells.grid import Cell, Layout, Row
from companion.ui.kit.blocks import Block, Column, DataTable, Fold, Keys, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band
from companion.ui.kit.text import Icon, Inline, Pawn, Span, inlines, plain
from companion.words.language import t


def cell_name(cell: Cell) -> str:
    return f"{cell.owner.name} · {cell.title}" if cell.owner else cell.title


@dataclass
class CellTable:
    layout: Layout
    focus: Collection[str]
    """The ids of the cells that are being edited."""
    choose: Callable[[str], object]
    entered: Collection[str]
    guessed: Collection[str]
    odd: Collection[str]
    has_ticks: bool
    """Whether entered cells get a tick. In a round of questions, nearly all of them would."""

    def _state(self, cell: Cell) -> str:
        """Says how far the cell can be trusted, if there is anything to say."""
        if cell.id in self.odd:
            return t("does not add up")
        if cell.value is None:
            return t("unknown")
        return t("entered") if cell.id in self.entered else t("a guess") if cell.id in self.guessed else ""

    def band(self, cell: Cell, title: str = "", prompt: str = "") -> Band:
        """Names the cell that is being edited, with its figure, since the table need not be in view.

        A question gives its own `title` and `prompt`.
        """
        state = self._state(cell)
        detail = prompt or state[:1].upper() + state[1:] or t("As the app has it")
        figure = plain(cell.value) + "?" * (cell.id in self.guessed) if cell.is_figure and cell.value else ""
        name = cell_name(cell._replace(title=title or cell.title))
        return Band(name, detail, cell.owner.colour if cell.owner else "grey", figure)

    def _key(self, cell: Cell, *, is_titled: bool = False) -> Key:
        is_odd, is_open = cell.id in self.odd, cell.value is None or cell.id in self.guessed
        label: list[Inline] = [Icon("plus")] if cell.value is None else [*inlines(cell.value)]
        is_empty = cell.value is not None and not cell.value
        said = ", ".join(filter(None, (t("none") if is_empty else plain(label), self._state(cell))))
        if is_empty:
            # A column can be too narrow for the word.
            label = [Span(t("none") if is_titled else "–", "muted")]
        if is_odd:
            label.append(Span(" !", "bad"))
        elif cell.id in self.entered and self.has_ticks:
            label.append(Span(" ✓", "good"))
        return Key(
            cell.id,
            label,
            partial(self.choose, cell.id),
            tone="danger" if is_odd else "lesser" if is_open else "",
            on=cell.id in self.focus,
            detail=cell.title if is_titled else "",
            name=f"{cell_name(cell)}: {said}",
        )

    def _keys(self, row: Row) -> Keys:
        return Keys([self._key(cell, is_titled=True) for cell in row])

    def _holdings(self, rows: Sequence[Row]) -> DataTable:
        columns = [Column(cell.title, "figure" if cell.is_figure else "") for cell in rows[0]]
        lines = [[row[0].owner or "", *[""] * (len(columns) - len(row)), *map(self._key, row)] for row in rows]
        return DataTable([Column(t("Player")), *columns], lines)

    def _fold(self, title: str, row: Row) -> Fold:
        is_wanted = any(cell.id in self.focus or cell.id in self.odd for cell in row)
        return Fold(f"cells:{row[0].id}", title, [self._keys(row)], is_wanted)

    def blocks(self) -> list[Block]:
        layout = self.layout
        return [
            Section("", [self._keys(row) for row in (layout.moment, *layout.markets)]),
            *(Section("", [self._holdings(rows)]) for rows in layout.holdings),
        ]

    def folds(self) -> list[Block]:
        return [self._fold(title, row) for title, row in self.layout.rare if row]

    def owner_keys(self) -> Keys:
        """Gives the keys that go to somebody else's houses on the map."""
        keys = [
            Key(
                cell.id,
                Pawn(cell.owner.letter, cell.owner.colour),
                partial(self.choose, cell.id),
                on=cell.id in self.focus,
                detail=cell.value or "",
                name=f"{cell_name(cell)}: {plain(cell.value or t('unknown'))}",
            )
            for cell in self.layout.cells()
            if cell.marks and cell.owner
        ]
        return Keys(keys, "numbers")
