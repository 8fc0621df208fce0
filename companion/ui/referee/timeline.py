"""Stepping through a game. The table is shown as it stood when the marked entry was made."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from companion.advice.verdict import judge
from companion.engine.facts import Chore, Do
from companion.engine.journal import Entry
from companion.engine.moves import Correction, Move
from companion.engine.position import Position
from companion.ui.board.map import Marks
from companion.ui.desks.desk import Desk
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.ui.referee.amend import Amend, Preview
from companion.ui.referee.trial import Trial
from companion.ui.referee.verdict import VerdictSheet
from companion.ui.secrecy import entry_text, is_public
from companion.ui.table.play import Play
from companion.ui.table.view import TableView
from companion.ui.table.why import CardSheet
from companion.words import chores, nouns
from companion.words.language import t

Section = Callable[[Position], object]
STRIDES: dict[str, Section] = {
    "round": lambda position: position.round,
    "phase": lambda position: (position.round, position.phase),
    "move": id,
}


class Timeline(TableView):
    def __init__(self, play: Play) -> None:
        super().__init__(play.game, replace(play.options, secret=play.options.secret and play.position.phase != "over"))
        self.play, self.whole = play, play.game
        self.go(len(self.whole.entries) - 1)

    def go(self, at: int) -> None:
        self.at = max(0, min(at, len(self.whole.entries)))
        self.game = self.whole.until(self.at)

    def stride(self, unit: str, direction: int) -> None:
        """To the start of the next or the previous round, phase or move."""
        section, entries = STRIDES[unit], self.whole.entries
        starts = [
            at for at, entry in enumerate(entries) if not at or section(entry.before) != section(entries[at - 1].before)
        ]
        ahead = [at for at in (*starts, len(entries)) if (at - self.at) * direction > 0]
        self.go(ahead[0 if direction > 0 else -1] if ahead else self.at)

    @property
    def marked(self) -> Move | None:
        return self.whole.entries[self.at].move if self.at < len(self.whole.entries) else None

    def _is_open(self, move: Move) -> bool:
        return entry_text(move, self.options.secret) == entry_text(move, False)

    def worded(self, entry: Entry) -> str:
        """In the reader's language, where the notation is English."""
        if entry.chores and not isinstance(entry.move, Correction):
            return nouns.quiet_move(entry.move) or chores.chore(
                entry.position, entry.chores[entry.chores[0].kind is Do.BURN]
            )
        return nouns.quiet_move(entry.move) or entry_text(entry.move, self.options.secret)

    def prompt(self) -> str:
        return (
            f"{t('Timeline')} {self.at + 1}/{len(self.whole.entries)}: {entry_text(self.marked, self.options.secret)}"
            if self.marked
            else super().prompt()
        )

    def jobs(self) -> list[Chore]:
        jobs = self.whole.entries[self.at].chores if self.marked else ()
        return [job for job in jobs if is_public(job, self.options.secret)]

    def ask_card(self, card: int) -> None:
        self.app.open(CardSheet(self.whole, card))

    def new_desk(self) -> Desk:
        return TimelineDesk(self)

    @property
    def desk(self) -> Desk:
        """The map stays up from one moment to the next."""
        on_map, desk = self.on_map, super().desk
        self.on_map = on_map
        return desk

    def submit(self, *moves: Move) -> None:
        self.app.open(VerdictSheet(judge(self.position, moves[0]), secret=self.options.secret))

    def actions(self) -> Iterable[Key]:
        yield self.map_key()
        yield Key(
            "verdict",
            t("Verdict"),
            partial(self.submit, self.marked) if self.marked and self._is_open(self.marked) else None,
            "v",
        )
        yield Key("trial", t("Try another"), self.opener(Trial, self.game, self.options), "t")


class TimelineDesk(Desk):
    view: Timeline

    def marks(self) -> Marks:
        quotes = [quote for job in self.view.jobs() for quote in job.facts.get("quotes", ())]
        return Marks(
            None,
            {each.city: Span(f"€{each.cost}", "bold accent") for each in quotes},
            quotes,
            [each.city for each in quotes],
        )

    def paint(self, page: Page) -> None:
        view = self.view
        reach = 1 if page.look.touch else 2
        first = max(0, view.at - reach)
        for at, entry in enumerate(view.whole.entries[first : view.at + reach + 1], first):
            label = Span(view.worded(entry), "bad" if isinstance(entry.move, Correction) else "")
            page.keys([Key(f"entry:{at}", label, partial(view.go, at), on=at == view.at)], left=True)

    def paint_confirm(self, page: Page) -> None:
        view = self.view
        units = {"move": (t("Move"), "left", "right"), "phase": (t("Phase"), ",", "."), "round": (t("Round"), "<", ">")}
        for direction, sign in ((-1, "◀ {}"), (1, "{} ▶")):
            page.bar(
                Key(
                    f"{unit}{direction:+}",
                    sign.format(label),
                    partial(view.stride, unit, direction),
                    hotkeys[direction > 0],
                )
                for unit, (label, *hotkeys) in units.items()
            )
        if not view.app.folder.view_only:
            play, whole, at = view.play, view.whole, view.at
            page.bar(
                [
                    Key("amend", t("Amend"), view.opener(Amend, play, whole, at, 1) if view.marked else None, "a"),
                    Key("insert", t("Insert"), view.opener(Amend, play, whole, at, 0), "i"),
                    Key(
                        "remove",
                        t("Remove"),
                        view.opener(Preview, play, whole, at, 1, ()) if view.marked else None,
                        "x",
                    ),
                ]
            )
