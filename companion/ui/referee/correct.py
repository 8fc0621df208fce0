"""Catch up: the table as it lies now, entered in any order and checked once."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import ClassVar

from companion.advice.oddities import Oddity
from companion.components.names import tidy
from companion.engine.moves import Confirm, Correction
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.board.map import MapView
from companion.ui.board.split import stage_and_desk
from companion.ui.cells.asking import question_for
from companion.ui.cells.editors import Cell, Editors
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key
from companion.ui.kit.text import Span, Text, fit, spans
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words import chores, nouns, refusals
from companion.words.language import t

MOST_NOTES = 3
ROOM_FOR_WORDS = 64
"""Columns. In a narrower grid, the cells' words would wrap and push the last players out of view."""


class CorrectTable(Screen):
    drafted: ClassVar[Kinds] = {"reason": str, "focus": str, "on_map": bool, "map": Drafted, "editors": Drafted}

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper, self.map = keeper, MapView()
        self.reason, self.focus = "", "turn"
        self.on_map = False

    def opened(self) -> None:
        """What was entered stays with the game until it is done or cleared, even after Back."""
        presenter = presenter_for(self.keeper.view().position)
        self.sketch = self.keeper.open_sketch(lambda position: presenter_for(position).census())
        self.editors = Editors(self.app, self.sketch, presenter, self._advance)
        self.grid = presenter.grid(self.editors)

    def heading(self) -> str:
        return f"{t('Catch up')} · {t('Tap anything that differs from your table')}"

    def _cells(self) -> list[Cell]:
        return [cell for row in self.grid.rows(self.keeper.view().hidden) for cell in row]

    def _choose(self, id: str) -> None:
        self.focus, self.editors.tens = id, None
        self.on_map = any(cell.id == id and cell.marks for cell in self._cells())
        self.offsets.pop("desk", None)

    def _advance(self) -> None:
        """Goes to the next cell of the same kind. After the round comes the money, which changes in every round."""
        self.app.hold()
        ids = [cell.id for cell in self._cells()]
        kind = "money" if self.focus == "turn" else self.focus.partition(":")[0]
        later = [id for id in ids[ids.index(self.focus) + 1 :] if id.partition(":")[0] == kind]
        self._choose(later[0] if later else self.focus)

    def _tick(self) -> None:
        self.sketch.confirm(self.focus)
        ids = [cell.id for cell in self._cells()]
        at = ids.index(self.focus) + 1
        self._choose(next((id for id in ids[at:] + ids[:at] if id not in self.sketch.entered), self.focus))

    def _key(self, cell: Cell, odd: Collection[str], guessed: Collection[str], *, in_words: bool) -> Key:
        sketch, text = self.sketch, spans(cell.text if in_words else cell.brief or cell.text)
        if cell.id in odd:
            text.append(Span(" !", "bold bad"))
        elif cell.id in sketch.entered:
            text.append(Span(" ✓", "good"))
        elif cell.id in guessed:
            text.append(Span(" ?", "bold accent"))
        return Key(cell.id, text, partial(self._choose, cell.id), paper="chosen" if cell.id == self.focus else "")

    def _owner_key(self, cell: Cell) -> Key:
        """On the map, this goes to somebody else's houses."""
        label: Text = [fit(cell.label.partition(" · ")[0], 8), " ", *spans(cell.text)]
        return Key(cell.id, label, partial(self._choose, cell.id), on=cell.id == self.focus)

    def _paint_notes(self, frame: Frame, found: list[Oddity]) -> None:
        """What Done will bring and what does not add up, the open cell's first. They stay in view above the bar."""
        page = frame.page(frame.width - 2, "key2")
        for job in self.sketch.headlines():
            page.say(chores.chore(self.sketch.position, job), "bold accent", bullet="→ ")
        for each in sorted(found, key=lambda each: each.part != self.focus)[:MOST_NOTES]:
            page.say(refusals.refusal(each.remark), "bad", bullet=Span("! ", "bold bad"))
        frame.bottom(page)

    def _paint_grid(self, frame: Frame, stage: Region, rows: list[list[Cell]], odd: Collection[str]) -> None:
        page, guessed = frame.page(stage.width - 2), self.sketch.guesses()
        for row in rows:
            sizes = [min(cell.size, page.width // len(row) + 3) for cell in row]
            page.line([self._key(cell, odd, guessed, in_words=page.width >= ROOM_FOR_WORDS) for cell in row], sizes)
        if any(cell.id in guessed for row in rows for cell in row):
            page.label(t("A ? marks what the app has only guessed. Check it against the table."))
        frame.pane("stage", page, stage)

    def lay_out(self, frame: Frame) -> None:
        view = self.keeper.view()
        if view.position is not self.sketch.position:
            is_overtaken = self.sketch.follow(view.position, presenter_for(view.position).census(), view.hidden)
            if is_overtaken:
                self.app.say(t("The game has changed something that you entered. Check it again."), "bad")
        self.chrome(frame)
        rows, found = self.grid.rows(view.hidden), self.sketch.oddities()
        cell = next((cell for row in rows for cell in row if cell.id == self.focus), rows[0][0])
        stage, side = stage_and_desk(frame)
        if self.on_map and cell.marks:
            outline = self.sketch.outline()
            self.map.paint(frame, stage, outline.rules.figures.board, cell.marks(), presenter_for(outline))
            frame.free = side
            self._paint_notes(frame, found)
            side = frame.free
        else:
            self._paint_notes(frame, found)
            stage, side = (each.intersection(frame.free) for each in (stage, side))
            self._paint_grid(frame, stage, rows, {each.part for each in found})
        page = frame.page(side.width - 2, "panel")
        if self.on_map:
            page.keys(self._owner_key(each) for row in rows for each in row if each.marks)
        page.say(cell.label, "bold accent")
        cell.edit(page)
        frame.pane("desk", page, side)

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
        if (move := self.sketch.move(self.reason)).changes:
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

    def actions(self) -> Iterable[Key]:
        ask = self.opener(
            TextEntry,
            t("Reason"),
            lambda text: setattr(self, "reason", tidy(text)),
            self.reason,
            t("It is noted in the log."),
        )
        if self.on_map:
            yield Key("table", t("Table"), partial(setattr, self, "on_map", False), "m")
        yield Key("start-over", t("Start over"), self._clear if self.sketch.entered else None, minor=True)
        yield Key("reason", t("Reason"), ask, "r", on=bool(self.reason), minor=True)
        if self.keeper.view().to_check() and not self.sketch.entered:
            yield Key("all-right", t("All guesses are right"), self._confirm_guesses)
        yield Key("tick", t("That is right"), self._tick, "t")
        yield Key("done", t("Done"), self._commit, primary=True)
