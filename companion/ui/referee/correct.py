"""Catch up: the table as it lies now, entered in any order and checked once."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from companion.advice.oddities import Oddity
from companion.components.names import tidy
from companion.engine.moves import Confirm, Correction
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.cells.asking import question_for
from companion.ui.cells.editors import Editors
from companion.ui.cells.grid import Cell, Layout
from companion.ui.cells.table import CellTable, cell_name
from companion.ui.kit.blocks import Block, Blocks, Field, Fold, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Text
from companion.ui.maps import map_block
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words import chores, nouns, refusals
from companion.words.language import t


def _note(oddity: Oddity) -> Note:
    return Note(refusals.refusal(oddity.remark), "bad")


class CorrectTable(Screen):
    drafted: ClassVar[Kinds] = {"reason": str, "focus": str, "on_map": bool, "editors": Drafted}

    def __init__(self, keeper: Scorekeeper, figure: str = "") -> None:
        """With the census id of a `figure`, it opens on that figure's editor."""
        super().__init__()
        self.keeper, self.reason, self.focus = keeper, "", figure or "turn"
        self.on_map = figure.startswith("cities:")
        self._choices = 0
        """Counts the cells that were chosen, since each brings the editor into view."""

    def opened(self) -> None:
        """Takes up the game's sketch, which lasts until it is done or cleared, even after Back."""
        self.sketch = self.keeper.open_sketch(lambda position: presenter_for(position).census())
        self.editors = Editors(self.app, self.sketch, presenter_for, self._advance)
        self.grid = presenter_for(self.keeper.view().position).grid(self.editors)

    def heading(self) -> str:
        return t("Catch up")

    def status(self) -> Text:
        return t("Tap anything that differs from your table")

    def _layout(self) -> Layout:
        return self.grid.layout(self.keeper.view().hidden)

    def _choose(self, id: str) -> None:
        self.focus, self.editors.tens = id, None
        self.on_map = any(cell.id == id and cell.marks for cell in self._layout().cells())
        self._choices += 1

    def _advance(self) -> None:
        """Goes to the next cell of the same kind. After the round comes the money, which changes in every round."""
        self.app.hold()
        ids = [cell.id for cell in self._layout().cells()]
        kind = "money" if self.focus == "turn" else self.focus.partition(":")[0]
        later = [id for id in ids[ids.index(self.focus) + 1 :] if id.partition(":")[0] == kind]
        self._choose(later[0] if later else self.focus)

    def _tick(self) -> None:
        """Confirms the open cell, and goes to the next. Of the rare cells, it visits only those that are guessed."""
        self.sketch.confirm(self.focus)
        layout = self._layout()
        wanted = {*(cell.id for cell in layout.usual()), *self.sketch.guesses()} - self.sketch.entered.keys()
        ids = [cell.id for cell in layout.cells()]
        at = ids.index(self.focus) + 1
        self._choose(next((id for id in ids[at:] + ids[:at] if id in wanted), self.focus))

    def _follow_game(self) -> None:
        view = self.keeper.view()
        if view.position is not self.sketch.position:
            is_overtaken = self.sketch.follow(view.position, presenter_for(view.position).census(), view.hidden)
            if is_overtaken:
                self.app.say(t("The game has changed something that you entered. Check it again."), "bad")

    def _stage(self, table: CellTable, cell: Cell) -> Blocks:
        if self.on_map and cell.marks:
            outline = self.sketch.outline()
            board = map_block(outline.rules.figures.board, cell.marks(), presenter_for(outline))
            return [Section("", [table.owner_keys()], is_needed=True), board]
        reason = Field("reason", t("Reason"), self.reason, self.setter("reason"), hint=t("It is noted in the log."))
        give_reason = Fold("reason", t("Give a reason"), [reason], bool(self.reason))
        legend = t("What is only outlined is a guess. Check it against the table.") if table.guessed else ""
        return [
            *table.blocks(),
            Paragraph(legend, "aside") if legend else None,
            Section("", [*table.folds(), give_reason]),
        ]

    def _confirmation(self, oddities: list[Oddity]) -> Iterator[Block]:
        """Yields the big moments that Done will bring, these oddities, and the keys."""
        yield from (Note(chores.chore(self.sketch.position, job), "accent") for job in self.sketch.headlines())
        yield from map(_note, oddities)
        if self.keeper.view().to_check() and not self.sketch.entered:
            yield Keys([Key("all-right", t("All guesses are right"), self._confirm_guesses, tone="lesser")])
        tick = Key("tick", t("That is right"), self._tick, "t", icon="check")
        yield Keys([tick, Key("done", t("Done"), self._commit, primary=True)])

    def body(self) -> Workspace:
        self._follow_game()
        sketch, layout = self.sketch, self._layout()
        cell = next((cell for cell in layout.cells() if cell.id == self.focus), layout.moment[0])
        self.focus = cell.id
        found = sorted(sketch.oddities(), key=lambda each: each.part not in ("", cell.id))
        table = CellTable(
            layout, cell.id, self._choose, sketch.entered, sketch.guesses(), {each.part for each in found}
        )
        return Workspace(
            self._stage(table, cell),
            table.band(cell),
            controls=[*cell.edit(), *map(_note, found[1:])],
            confirmation=list(self._confirmation(found[:1])),
            turn=str(self._choices),
        )

    def announcement(self) -> str:
        opened = (cell_name(cell) for cell in self._layout().cells() if cell.id == self.focus)
        return ": ".join((self.heading(), *opened))

    def _answer(self, id: str, change: Correction) -> None:
        self.sketch.put(id, change)
        self._commit()

    def _confirm_guesses(self) -> None:
        view = self.keeper.view()
        Pen(self.app, self.keeper).submit(view.position, Confirm(with_money=not view.hidden))
        self.keeper.sketch = None
        self.app.back_to_game()

    def _commit(self) -> None:
        if asked := self.sketch.to_ask():
            self.app.open(question_for(self.sketch, asked[0], partial(self._answer, asked[0])))
            # The answers so far are in the sketch, so after a reload this key leads straight to the open question.
            self.app.sheet.door = "done"
            return
        unknown = self.keeper.unknown_money()
        if (move := self.sketch.move(tidy(self.reason))).changes:
            Pen(self.app, self.keeper).submit(self.sketch.position, move)
        self.keeper.sketch = None
        self.app.back_to_game()
        # Asking any earlier would let a catch-up that is never entered try out somebody's secret money.
        if lost := [name for name in self.keeper.unknown_money() if name not in unknown]:
            text = t("The money of {players} is unknown now. Tap the name to enter it.", players=nouns.listed(lost))
            self.app.say(text, "bad")

    def _clear(self) -> None:
        restore = partial(self.sketch.put_all, self.sketch.entered)
        self.sketch.put_all({})
        self.app.offer_undo(t("Cleared."), restore)

    def bar(self) -> Iterable[Key]:
        if self.sketch.entered:
            yield Key("start-over", t("Start over"), self._clear, icon="trash-2")
        if self.on_map:
            yield Key("table", t("Table"), partial(setattr, self, "on_map", False), "m", icon="layout-grid")
