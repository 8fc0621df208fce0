"""Catch up: the table as it lies now, entered in any order and checked once."""

from collections.abc import Iterable
from functools import partial

from companion.advice.sketch import Sketch
from companion.components.names import tidy
from companion.engine.memo import SALE
from companion.engine.moves import SetMemo
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.board.split import stage_and_desk
from companion.ui.cells.editors import Cell, Editors
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Menu, TextEntry
from companion.ui.kit.page import Key
from companion.ui.kit.text import Span, spans
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words.language import t


class CorrectTable(Screen):
    def __init__(self, keeper: Scorekeeper, note: str = "") -> None:
        super().__init__()
        self.keeper, self.note = keeper, note
        self.reason, self.focus = "", "turn"
        self.ticked: set[str] = set()

    def opened(self) -> None:
        presenter = presenter_for(self.keeper.view().position)
        self.sketch = Sketch(presenter.position, presenter.census())
        self.editors = Editors(self.app, self.sketch, presenter, self._advance)
        self.grid = presenter.grid(self.editors)

    def heading(self) -> str:
        return f"{t('Catch up')} · {self.note or t('Tap whatever lies otherwise on your table')}"

    def _cells(self) -> list[Cell]:
        return [cell for row in self.grid.rows(self.keeper.view().hidden) for cell in row]

    def _choose(self, id: str) -> None:
        self.focus, self.editors.tens = id, None
        self.offsets.pop("desk", None)

    def _advance(self) -> None:
        """After the round comes the money, which changes in every round."""
        self.ticked.add(self.focus)
        self.app.hold()
        ids = [cell.id for cell in self._cells()]
        kind = "money" if self.focus == "turn" else self.focus.partition(":")[0]
        later = [id for id in ids[ids.index(self.focus) + 1 :] if id.partition(":")[0] == kind]
        self._choose(later[0] if later else self.focus)

    def _tick(self) -> None:
        self.ticked.add(self.focus)
        self._choose(next((cell.id for cell in self._cells() if cell.id not in self.ticked), self.focus))

    def _key(self, cell: Cell) -> Key:
        sketch, text = self.sketch, spans(cell.text)
        is_changed = cell.id in sketch.entered
        if cell.id in self.ticked or is_changed:
            text.append(Span(" ✓", "good"))
        elif cell.part in sketch.proposed:
            text.append(Span(" ?", "bold accent"))
        return Key(cell.id, text, partial(self._choose, cell.id), paper="chosen" if cell.id == self.focus else "")

    def lay_out(self, frame: Frame) -> None:
        view = self.keeper.view()
        if view.position is not self.sketch.position:
            is_overtaken = self.sketch.follow(view.position, presenter_for(view.position).census())
            if is_overtaken:
                self.app.say(t("Another screen has changed something that you entered. Check it again."), "bad")
        self.chrome(frame)
        stage, side = stage_and_desk(frame)
        rows, page = self.grid.rows(view.hidden), frame.page(stage.width - 2)
        for row in rows:
            page.line([self._key(cell) for cell in row], [min(cell.size, page.width // len(row) + 3) for cell in row])
        if self.sketch.proposed:
            page.label(t("A ? marks the app's proposal. Check it against the table."))
        frame.pane("stage", page, stage)
        cells = {cell.id: cell for row in rows for cell in row}
        cell, page = cells.get(self.focus, rows[0][0]), frame.page(side.width - 2, "panel")
        page.say(cell.label, "bold accent")
        cell.edit(page)
        frame.pane("desk", page, side)

    def _set_sale(self, sold: bool) -> None:
        self.sketch.put(f"memo:{SALE.key}", SetMemo(SALE.key, sold))
        self._commit()

    def _commit(self) -> None:
        if self.sketch.must_ask_about_sale():
            self.app.open(
                Menu(t("Has anybody bought a plant in this round?"), self._set_sale, {True: t("Yes"), False: t("No")})
            )
            return
        if (move := self.sketch.move(self.reason)).changes:
            Pen(self.app, self.keeper).submit(self.sketch.position, move)
        self.app.back_to_game()

    def actions(self) -> Iterable[Key]:
        ask = self.opener(
            TextEntry,
            t("Reason"),
            lambda text: setattr(self, "reason", tidy(text)),
            self.reason,
            t("It is noted in the log."),
        )
        yield Key("reason", t("Reason"), ask, "r", on=bool(self.reason))
        yield Key("tick", t("That is right"), self._tick, "t")
        yield Key("done", t("Done"), self._commit, primary=True)
