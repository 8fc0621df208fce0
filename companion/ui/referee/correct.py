"""Catch up: what has changed on the table, asked one question at a time or corrected directly, and checked once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.advice.oddities import Oddity, oddities
from companion.components.names import tidy
from companion.engine.facts import Refusal
from companion.engine.guesses import DECK
from companion.engine.moves import Confirm, Correction, SetMoney
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.cells.asking import question_for
from companion.ui.cells.editors import Editors
from companion.ui.cells.grid import CellQuestion, Layout, Row
from companion.ui.cells.guide import FIRST, LAST, Guide
from companion.ui.cells.table import CellTable, cell_name
from companion.ui.kit.blocks import Block, Blocks, Field, Fold, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, Steps, Workspace
from companion.ui.kit.text import Text
from companion.ui.maps import map_block
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words import chores, guesses, nouns, refusals
from companion.words.language import t


def _note(oddity: Oddity) -> Note:
    return Note(refusals.refusal(oddity.remark), "bad")


def _query(oddity: Oddity) -> str:
    """Asks for what is most likely to have been forgotten."""
    if oddity.remark.case == "plants":
        return t("Which plant went?")
    if oddity.remark.case == "market":
        is_short = oddity.remark.facts["count"] < oddity.remark.facts["size"]
        return t("Which card came?") if is_short else t("Which plant went?")
    return t("Is that so on your table?")


class CorrectTable(Screen):
    drafted: ClassVar[Kinds] = {"reason": str, "focus": str, "on_map": bool, "editors": Drafted, "guide": Drafted}

    def __init__(self, keeper: Scorekeeper, figure: str = "") -> None:
        """With the census id of a `figure`, it opens on that figure's editor, and asks for no other."""
        super().__init__()
        self.keeper, self.figure, self.reason = keeper, figure, ""
        self.focus = FIRST
        """The id of the question or the cell on the desk."""
        self.on_map = False
        self._choices = 0
        """Counts the cells that were chosen, since each brings the editor into view."""

    def opened(self) -> None:
        """Takes up the game's sketch, which lasts until it is done or cleared, even after Back."""
        self.sketch = self.keeper.open_sketch(lambda position: presenter_for(position).census())
        self.editors = Editors(self.app, self.sketch, presenter_for, self._advance, self._choose)
        self.grid = presenter_for(self.keeper.view().position).grid(self.editors)
        self.guide = Guide(self.sketch)
        if self.figure:
            self._choose(self.figure)

    def heading(self) -> str:
        return t("Catch up")

    def steps(self) -> Steps | None:
        return self.guide.steps(self.grid.questions(self._layout()), self.focus) if self.guide.has_begun else None

    def status(self) -> Text:
        return "" if self.guide.has_begun else t("Tap anything that differs from your table")

    def _layout(self) -> Layout:
        return self.grid.layout(self.keeper.view().hidden)

    def _on_desk(self, layout: Layout) -> tuple[CellQuestion | None, Row]:
        """Returns the question that is being put, if one is, and the cells that are being edited."""
        if asked := next((each for each in self.grid.questions(layout) if each.id == self.focus), None):
            return asked, asked.cells
        return None, [cell for cell in layout.cells() if cell.id == self.focus]

    def _choose(self, id: str) -> None:
        self.focus, self.editors.tens, self.guide.held = id, None, ""
        self.on_map = any(cell.marks for cell in self._on_desk(self._layout())[1])
        self._choices += 1

    def _go_on(self) -> None:
        self.app.hold()
        self._choose(self.guide.leave(self.focus, self.grid.questions(self._layout())))

    def _advance(self) -> None:
        """Goes on after an answer. Whoever only corrects a figure is asked for no other."""
        if not self.figure and (self.guide.has_begun or self.focus in (FIRST, "turn")):
            self._go_on()

    def _tick(self) -> None:
        """Confirms what is on the desk, and goes on unless that does not add up."""
        focus = [cell.id for cell in self._on_desk(self._layout())[1]]
        self.sketch.confirm(*(id for id in focus if id != "turn"))
        if self.figure:
            return
        if self._doubts(self._layout(), focus):
            self.app.hold()
            self.guide.held = self.focus
        else:
            self._go_on()

    def _doubts(self, layout: Layout, focus: list[str]) -> list[Oddity]:
        """Returns the oddities to put to the table before it goes on: the desk's own, and any that are new."""
        if not self.guide.has_begun:
            return []
        # A refusal cannot be let stand, and a later answer may lift it.
        found = [each for each in self._oddities(layout, focus) if each.part and each.id not in self.guide.accepted]
        old = {each.id for each in oddities(self.sketch.position)}
        return [each for each in found if each.part in focus or each.id not in old]

    def _accept(self, doubts: list[Oddity]) -> None:
        self.guide.accepted += [each.id for each in doubts]
        self._tick()

    def _doubting(self, doubts: list[Oddity]) -> Blocks:
        """Gives the confirmation of a question that is held. A second tap in the same place accepts nothing."""
        stand = Key("stand", t("Let it stand"), partial(self._accept, doubts), "!", tone="danger")
        return [*map(_note, doubts), Keys([stand, Key("tick", t("That is right"), None, icon="check")])]

    def _follow_game(self) -> None:
        view = self.keeper.view()
        if view.position is not self.sketch.position or view.options.bots.keys() != self.sketch.computers:
            standing = presenter_for(view.position).census()
            if self.sketch.follow(view.position, standing, view.hidden, view.options.bots):
                self.app.say(t("The game has changed something that you entered. Check it again."), "bad")

    def _stage(self, table: CellTable, cells: Row) -> Blocks:
        if self.on_map and cells and (marks := cells[0].marks):
            outline = self.sketch.outline()
            board = map_block(outline.rules.figures.board, marks(), presenter_for(outline))
            return [Section("", [table.owner_keys()], is_needed=True), board]
        reason = Field("reason", t("Reason"), self.reason, self.setter("reason"), hint=t("It is noted in the log."))
        give_reason = Fold("reason", t("Give a reason"), [reason], bool(self.reason))
        legend = t("What is only outlined is a guess. Check it against the table.") if table.guessed else ""
        is_mid_way = self.guide.has_begun and self.focus not in (LAST, *table.focus)
        return [
            *table.blocks(),
            Paragraph(legend, "aside") if legend else None,
            None if is_mid_way else Section("", [*table.folds(), give_reason]),
        ]

    def _tick_key(self, cells: Row) -> Key:
        """Gives the key that confirms the desk. It claims nothing about a figure that is unknown."""
        known = [cell.id != "turn" and self.sketch.is_known(cell.id) for cell in cells]
        if all(known):
            return Key("tick", t("That is right"), self._tick, "t", icon="check", primary=True)
        if any(known) or cells[0].id == "turn":
            return Key("tick", t("Next"), self._tick, "t", icon="arrow-right", primary=True)
        return Key("tick", t("Skip"), self._tick, "t", icon="arrow-right")

    def _keys(self, layout: Layout, cells: Row, *, is_odd: bool) -> list[Key]:
        """Gives the key that goes on, and the one that enters the catch-up. The likelier one is the primary key."""
        is_first = any(cell.id == "turn" for cell in cells)
        has_more = not self.figure and bool(self.guide.left(self.grid.questions(layout)))
        if cells and (has_more if is_first else self.guide.has_begun):
            tick = self._tick_key(cells)
            finish = Key("done", t("Finish now"), self._commit, tone="lesser")
            return [finish, replace(tick, primary=False) if is_odd else tick]
        done = Key("done", t("Done"), self._commit, primary=True)
        is_guess = not is_first and any(cell.id in self.sketch.guesses() for cell in cells)
        return [replace(self._tick_key(cells), primary=False), done] if is_guess else [done]

    def _also_entered(self, layout: Layout) -> Note | None:
        """Names what Done enters besides the figure that was asked for, since a sketch outlasts Back."""
        ids = {"turn" if id == "round" else id for id in self.sketch.entered} - {self.figure}
        names = [cell_name(cell) for cell in layout.cells() if cell.id in ids]
        return Note(t("This also enters: {figures}", figures=nouns.listed(names)), "accent") if names else None

    def _confirmation(self, layout: Layout, cells: Row, odd: list[Oddity]) -> Iterator[Block | None]:
        """Yields the big moments that Done will bring, these oddities, and the keys."""
        if not self.guide.has_begun or self.focus == LAST:
            yield from (Note(chores.chore(self.sketch.position, job), "accent") for job in self.sketch.headlines())
        yield from map(_note, odd)
        if self.figure:
            yield self._also_entered(layout)
        elif self.keeper.view().to_check() and not self.sketch.entered:
            yield Keys([Key("all-right", t("All guesses are right"), self._confirm_guesses, tone="lesser")])
        is_odd = any(each.part == cell.id for each in odd for cell in cells)
        yield Keys(self._keys(layout, cells, is_odd=is_odd))

    def _oddities(self, layout: Layout, focus: list[str]) -> list[Oddity]:
        """Returns what does not add up, the desk's own first. What a later question is about can wait for it."""
        later = self.guide.left(self.grid.questions(layout)) if self.guide.has_begun and focus else []
        waiting = {cell.id for each in later for cell in each.cells}.difference(focus)
        found = (each for each in self.sketch.oddities() if each.part not in waiting)
        return sorted(found, key=lambda each: each.part not in ("", *focus))

    def _looking_over(self) -> Blocks:
        """Gives the desk after the last question."""
        secret = {f"money:{name}" for name in self.sketch.hidden}
        guessed = [id for id in self.sketch.guesses() if id not in (DECK, *secret)]
        blocks: list[Block] = [Paragraph(t("Tap anything that differs from your table"))]
        if guessed:
            right = Key("tick", t("All guesses are right"), partial(self.sketch.confirm, *guessed), "t", icon="check")
            blocks.append(Note(guesses.line(guessed), "accent", keys=[right]))
        return blocks

    def body(self) -> Workspace:
        self._follow_game()
        sketch, layout = self.sketch, self._layout()
        asked, cells = self._on_desk(layout)
        if not cells and self.focus != LAST:
            self.focus = FIRST
            asked, cells = self._on_desk(layout)
        focus = [cell.id for cell in cells]
        found = self._oddities(layout, focus)
        odd, is_guided = {each.part for each in found}, self.guide.has_begun
        table = CellTable(layout, focus, self._choose, sketch.entered, sketch.guesses(), odd, has_ticks=not is_guided)
        doubts = self._doubts(layout, focus) if self.guide.held == self.focus else []
        query = _query(doubts[0]) if doubts else ""
        # What was let stand keeps its mark, and is said again only at its own figure and at the end.
        said = [each for each in found if not focus or each.part in focus or each.id not in self.guide.accepted]
        if asked:
            band, controls = table.band(cells[0], asked.title, query or asked.prompt), asked.edit()
        elif cells:
            band, controls = table.band(cells[0], prompt=query), cells[0].edit()
        else:
            band, controls = Band(t("Is this your table?")), self._looking_over()
        return Workspace(
            self._stage(table, cells),
            band,
            controls=controls if doubts else [*controls, *map(_note, said[1:])],
            confirmation=self._doubting(doubts) if doubts else list(self._confirmation(layout, cells, said[:1])),
            turn=str(self._choices),
        )

    def announcement(self) -> str:
        asked, cells = self._on_desk(self._layout())
        named = (cell_name(cell._replace(title=asked.title) if asked else cell) for cell in cells[:1])
        doubts = self._doubts(self._layout(), [cell.id for cell in cells]) if self.guide.held == self.focus else []
        heading = f"{self.heading()}: {next(named, t('Is this your table?'))}"
        return ". ".join([heading, *(refusals.refusal(each.remark) for each in doubts[:1])])

    def _answer(self, id: str, change: Correction) -> None:
        self.sketch.put(id, change)
        self._commit()

    def _confirm_guesses(self) -> None:
        view = self.keeper.view()
        Pen(self.app, self.keeper).submit(view.position, Confirm(with_money=not view.hidden))
        self.keeper.sketch = None
        self.app.back_to_game()

    def _submit(self) -> None:
        """Enters the sketch. A computer whose secret money does not cover the missed turns is left with none."""
        try:
            if (move := self.sketch.move(tidy(self.reason))).changes:
                Pen(self.app, self.keeper).submit(self.sketch.position, move)
        except Refusal as refusal:
            name = refusal.facts.get("player", "")
            if (
                refusal.rule != "money.short"
                or name not in self.sketch.computers
                or f"money:{name}" in self.sketch.entered
            ):
                raise
            self.sketch.put(f"money:{name}", SetMoney(name, 0))
            self._submit()

    def _commit(self) -> None:
        if asked := self.sketch.to_ask():
            self.app.open(question_for(self.sketch, asked[0], partial(self._answer, asked[0])))
            # The answers so far are in the sketch, so after a reload this key leads straight to the open question.
            self.app.sheet.door = "done"
            return
        unknown = self.keeper.unknown_money()
        self._submit()
        self.keeper.sketch = None
        self.app.back_to_game()
        # Asking any earlier would let a catch-up that is never entered try out somebody's secret money.
        short = [name for name in self.keeper.unknown_money() if name not in unknown]
        # A guess that falls short is not refused, but lost, and a computer cannot move with unknown money.
        if spent := [SetMoney(name, 0) for name in short if name in self.sketch.computers]:
            Pen(self.app, self.keeper).submit(self.keeper.view().position, *spent)
        if lost := [name for name in short if name not in self.sketch.computers]:
            text = t("The money of {players} is unknown now. Tap the name to enter it.", players=nouns.listed(lost))
            self.app.say(text, "bad")

    def _clear(self) -> None:
        restore = partial(self.sketch.put_all, self.sketch.entered)
        self.sketch.put_all({})
        self.guide.passed, self.guide.accepted = [], []
        self._choose(self.figure or FIRST)
        self.app.offer_undo(t("Cleared."), restore)

    def bar(self) -> Iterable[Key]:
        if self.sketch.entered:
            yield Key("start-over", t("Start over"), self._clear, icon="trash-2")
        if self.on_map:
            yield Key("table", t("Table"), partial(setattr, self, "on_map", False), "m", icon="layout-grid")
