"""The log of a game, and the table as it stood when the marked entry was made."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from companion.advice.to_do import move_start
from companion.engine.facts import Chore, Do
from companion.engine.journal import Entry
from companion.engine.moves import Correction, Move
from companion.engine.position import Position
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.board.marks import Marks
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.kit.text import Span, fit
from companion.ui.log_notes import log_notes
from companion.ui.referee.amend import Amend, Preview, amend_entry, span_of
from companion.ui.referee.trial import Trial
from companion.ui.referee.verdict import VerdictSheet
from companion.ui.table.pen import Pen
from companion.ui.table.view import TableView
from companion.ui.table.why import CardSheet
from companion.words import chores
from companion.words.language import t

Section = Callable[[Position], object]
STRIDES: dict[str, Section] = {
    "round": lambda position: position.round,
    "phase": lambda position: (position.round, position.phase),
    "move": id,
}
NOBODY = ","
"""The filter for draws and for the table's corrections. No player's name has a comma."""


def owner(entry: Entry) -> str:
    """An auction belongs to its winner."""
    sale = next((job for job in entry.chores if job.kind is Do.BUY_PLANT), None)
    return str(sale.facts["player"] if sale else getattr(entry.move, "player", NOBODY))


class Timeline(TableView):
    drafted: ClassVar[Kinds] = {"only": str, "shows_log": bool, "at": int}

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper, self.only, self.shows_log = keeper, "", True
        self.at = max(0, len(self.entries) - 1)
        self._rows_above: int | None = None
        """Set when the log is to scroll to the marked entry."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.keeper.view().game.entries

    def sight(self, peeking: str) -> View:
        return self.keeper.view(peeking).until(self.at)

    def stride(self, unit: str, direction: int) -> None:
        """To the start of the next or the previous round, phase or move."""
        section, entries = STRIDES[unit], self.entries
        starts = [
            at for at, entry in enumerate(entries) if not at or section(entry.before) != section(entries[at - 1].before)
        ]
        ahead = [at for at in (*starts, len(entries)) if (at - self.at) * direction > 0]
        self.at = min(ahead, key=lambda at: abs(at - self.at), default=self.at)
        self._rows_above = sum(at > self.at for at in self._listed())

    @property
    def marked(self) -> Entry | None:
        return self.entries[self.at] if self.at < len(self.entries) else None

    def may_go_first(self) -> tuple[str, ...]:
        return ()

    def turn_changed(self) -> None:
        """The log and the map stay as they are from one moment to the next."""

    def prompt(self) -> str:
        if self.marked is None:
            return super().prompt()
        return f"{t('Log')} {self.at + 1}/{len(self.entries)}: {chores.entry(self.marked)}"

    def jobs(self) -> list[Chore]:
        """Gives the list that was up after the marked entry."""
        if self.marked is None:
            return []
        return [job for entry in self.entries[move_start(self.entries, self.at) : self.at + 1] for job in entry.chores]

    def card_sheet(self, card: int) -> Sheet:
        return CardSheet(self.keeper.view().game, card, Pen(self.app, self.keeper))

    def new_desk(self, name: str) -> Desk:
        return TimelineDesk(self, name)

    def submit(self, *moves: Move) -> None:
        self.app.open(VerdictSheet(lambda: self.view, moves[0]))

    def _filter(self, name: str) -> None:
        self.only, self.shows_log = name, True
        self.offsets.clear()

    def _listed(self) -> list[int]:
        """The latest first. A finished auction is one row."""
        entries = self.entries
        last_quiet = max((at for at, entry in enumerate(entries) if not entry.position.bidding), default=-1)
        shown = (
            at for at, entry in enumerate(entries) if not entry.position.bidding or at > last_quiet or at == self.at
        )
        return [at for at in shown if self.only in ("", owner(entries[at]))][::-1]

    def _row(self, at: int, room: int) -> Key:
        entry, setup = self.entries[at], self.position.rules.setup
        is_correction = isinstance(entry.move, Correction) and not entry.move.is_routine
        colour = setup.colour(owner(entry)) if owner(entry) in setup.players else "faint"
        label = [
            Span(f"{entry.before.round:>2}", "muted"),
            Span(" ▌ ", f"line {colour}"),
            Span(fit(chores.entry(entry), room), "bad" if is_correction else ""),
        ]
        return Key(f"entry:{at}", label, partial(setattr, self, "at", at), on=at == self.at)

    def _paint_row(self, page: Page, row: int | str) -> None:
        """An entry by its index, or a note."""
        if isinstance(row, int):
            page.line([self._row(row, page.width - 9)], [0], left=True)
        else:
            page.put(1, page.y + page.look.touch, fit(row, page.width - 1), "accent")
            page.y += page.look.key_height

    @property
    def fills_stage(self) -> bool:
        return self.shows_log or self.shows_map

    def lay_out_stage(self, frame: Frame, stage: Region) -> None:
        if not self.shows_log:
            super().lay_out_stage(frame, stage)
            return
        page, height = frame.page(stage.width - 2), frame.look.key_height
        if self._rows_above is not None:
            self.offsets["log"], self._rows_above = max(0, self._rows_above - 2) * height, None
        listed: list[int | str] = [*self._listed()]
        for after, text in () if self.only else log_notes(self.keeper):
            later = sum(not isinstance(at, str) and at >= after for at in listed)
            rows = [row for row, at in enumerate(listed) if not isinstance(at, str)]
            listed.insert(rows[later - 1] + 1 if later else 0, text)
        top = max(0, min(self.offsets.get("log", 0), len(listed) * height - stage.height))
        for row, at in enumerate(listed):
            # Wording every entry of a long game would be slow, so rows far off the screen stay blank.
            if top - stage.height <= row * height <= top + 2 * stage.height:
                self._paint_row(page, at)
            else:
                page.y += height
        frame.pane("log", page, stage)

    def _show(self, stage: str) -> None:
        self.shows_log, self.on_map = stage == "log", stage == "map"

    def actions(self) -> Iterable[Key]:
        stages = {"log": t("Log"), "table": t("Table")} | ({"map": t("Map")} if self.has_map else {})
        shown = "map" if self.shows_map else "table"
        yield from choices("stage", stages, "log" if self.shows_log else shown, self._show)
        verdict = partial(self.submit, self.marked.move) if self.marked else None
        yield Key("verdict", t("Verdict"), verdict, "v")
        yield Key("trial", t("Try another"), self.opener(Trial, self.keeper, self.at), "t")

    def filter_keys(self) -> list[Key]:
        setup = self.position.rules.setup
        names = {name: pieces.short_name(setup, name, 8) for name in setup.players}
        return choices("only", {"": t("All"), **names, NOBODY: t("Draws")}, self.only, self._filter)


class TimelineDesk(Desk):
    host: Timeline

    def marks(self) -> Marks:
        built = [each for job in self.host.jobs() for each in job.facts.get("quotes", ())]
        return Marks(
            None,
            {each.city: Span(f"€{each.cost}", "bold accent") for each in built},
            built,
            [each.city for each in built],
        )

    def paint_confirm(self, page: Page) -> None:
        timeline = self.host
        page.keys(timeline.filter_keys())
        units = {"move": (t("Move"), "left", "right"), "phase": (t("Phase"), ",", "."), "round": (t("Round"), "<", ">")}
        page.bar(
            Key(f"{unit}-1", f"◀ {label}", partial(timeline.stride, unit, -1), back)
            for unit, (label, back, _) in units.items()
        )
        page.bar(
            Key(f"{unit}+1", f"{label} ▶", partial(timeline.stride, unit, 1), on)
            for unit, (label, _, on) in units.items()
        )
        if timeline.view.keeps_score:
            keeper, at = timeline.keeper, min(timeline.at, len(timeline.entries))
            remove = self.opener(Preview, keeper, span_of(keeper.view().game, at), ()) if timeline.marked else None
            page.bar(
                [
                    Key("amend", t("Amend"), self.opener(amend_entry, keeper, at) if timeline.marked else None, "a"),
                    Key("insert", t("Insert"), self.opener(Amend, keeper, range(at, at)), "i"),
                    Key("remove", t("Remove"), remove, "x"),
                ]
            )
