"""The log of a game, and the table as it stood when the marked entry was made."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, groupby
from typing import ClassVar

from companion.advice.numbering import Round, rounds_of
from companion.advice.to_do import move_start
from companion.engine.facts import Chore
from companion.engine.journal import Entry
from companion.engine.moves import Move
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Block, Blocks, Emblem, Heading, Illustrated, Item, Items, Keys, Section, Stepper
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, Steps, Workspace
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Icon, Span, Text
from companion.ui.log_notes import log_notes
from companion.ui.maps import Marks
from companion.ui.referee.amend import Amend, Preview, amend_entry, span_of
from companion.ui.referee.entries import NOBODY, entry_words, is_correction, owner
from companion.ui.referee.trial import Trial
from companion.ui.referee.verdict import VerdictSheet
from companion.ui.table.chores import chore_blocks, to_do_section
from companion.ui.table.pen import Pen
from companion.ui.table.spots import Spots
from companion.ui.table.view import TableView
from companion.ui.table.why import CardSheet
from companion.words import nouns, verdicts
from companion.words.language import t

STRIDES: dict[str, Callable[[Round, Entry], object]] = {
    "round": lambda number, _: number,
    "phase": lambda number, entry: (number, entry.before.phase),
    "move": lambda _, entry: id(entry),
}
"""By unit, what the entries of one such unit have in common."""


class Timeline(TableView):
    drafted: ClassVar[Kinds] = {"only": str, "shows_log": bool, "at": int}

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper, self.only, self.shows_log = keeper, "", True
        self.at = max(0, len(self.entries) - 1)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.keeper.view().game.entries

    @property
    def rounds(self) -> list[Round]:
        return rounds_of(self.keeper.view().game)[:-1]

    @property
    def round_then(self) -> str:
        rounds = rounds_of(self.keeper.view().game)
        return str(rounds[min(self.at, len(rounds) - 1)])

    @property
    def marked(self) -> Entry | None:
        return self.entries[self.at] if self.at < len(self.entries) else None

    def sight(self, peeking: str) -> View:
        return self.keeper.view(peeking).until(self.at)

    def stride(self, unit: str, direction: int) -> None:
        """Goes to the start of the next or the previous round, phase or move."""
        sections = list(map(STRIDES[unit], self.rounds, self.entries))
        starts = [at for at, section in enumerate(sections) if not at or section != sections[at - 1]]
        ahead = [at for at in (*starts, len(sections)) if (at - self.at) * direction > 0]
        self.at = min(ahead, key=lambda at: abs(at - self.at), default=self.at)

    def may_go_first(self) -> tuple[str, ...]:
        return ()

    def turn_changed(self) -> None:
        """Leaves the log or the map as it is from one moment to the next."""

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

    # The list

    def _open_round(self) -> Round | None:
        """Gives the round that is listed, which is that of the marked entry or else of the last."""
        rounds = self.rounds
        return rounds[min(self.at, len(rounds) - 1)] if rounds else None

    def _mark(self, at: int) -> None:
        self.only, self.at = "", at

    def _listed(self) -> list[int]:
        """Gives one round's entries, or all of one player's, the latest first. A finished auction is one row."""
        entries, rounds, number = self.entries, self.rounds, self._open_round()
        bidding_from = next((at for at in range(len(entries), 0, -1) if not entries[at - 1].position.bidding), 0)
        return [
            at
            for at, entry in enumerate(entries)
            if (owner(entry) == self.only if self.only else rounds[at] == number)
            and (not entry.position.bidding or at >= bidding_from or at == self.at)
        ][::-1]

    def _row(self, at: int, entry: Entry) -> Key:
        setup, name, words = entry.before.rules.setup, owner(entry), entry_words(entry)
        icon: IconName = "" if name in setup.players else "pencil" if is_correction(entry.move) else "layers"
        text = Span(words, "bad" if is_correction(entry.move) else "")
        label: Text = text if icon else [pieces.house(setup, name), "\N{EN SPACE}", text]
        mark = partial(setattr, self, "at", at)
        return Key(f"entry:{at}", label, mark, on=at == self.at, icon=icon, name=f"{at + 1}. {words}")

    def _notes(self, listed: list[int]) -> dict[int, list[Item]]:
        """Gives the open round's notes, by the listed entry that they stand above."""
        entries, found = self.entries, dict[int, list[Item]]()
        for after, text in () if self.only else reversed(log_notes(self.keeper)):
            last = max(0, min(after, len(entries)) - 1)
            if not entries or self.rounds[last] == self._open_round():
                above = next((at for at in listed if at <= last), listed[-1] if listed else 0)
                found.setdefault(above, []).append(Item(text, "info", is_past=True))
        return found

    def _rows(self, group: Iterable[int], notes: dict[int, list[Item]]) -> list[Block]:
        entries, blocks, keys = self.entries, list[Block](), list[Key]()
        for at in group:
            if at in notes:
                blocks += [Keys(keys, "list"), Items(notes[at])] if keys else [Items(notes[at])]
                keys = []
            keys.append(self._row(at, entries[at]))
        return [*blocks, Keys(keys, "list")]

    def _group_title(self, number: Round, entry: Entry) -> str:
        title = t("Round {round}", round=str(number))
        return title if self.only else f"{title} · {nouns.phase(entry.before)}"

    def _round_keys(self) -> Iterator[Key]:
        chosen, last_entries = None if self.only else self._open_round(), dict(zip(self.rounds, count()))
        for place, (number, at) in enumerate(sorted(last_entries.items()), 1):
            # A screen reader must tell rounds with no number apart.
            name = number.number or f"? ({place})"
            mark = partial(self._mark, at)
            yield Key(f"round:{name}", str(number), mark, on=number == chosen, name=f"{t('Round')}: {name}")

    def _pickers(self) -> Section:
        setup = self.position.rules.setup
        owners = [
            self._owner_key(name, pieces.house(setup, name), t("Only {player}", player=name)) for name in setup.players
        ]
        owners.append(self._owner_key(NOBODY, Icon("layers"), t("Draws")))
        blocks = [
            Keys(list(self._round_keys()), "numbers", t("Round")),
            Keys(owners, "numbers", t("Or all rounds of a player, or the draws")),
        ]
        return Section("", blocks, is_needed=True)

    def _owner_key(self, name: str, label: Text, spoken: str) -> Key:
        is_on = name == self.only
        return Key(f"only:{name}", label, partial(setattr, self, "only", "" if is_on else name), on=is_on, name=spoken)

    def _log(self) -> Iterator[Block]:
        entries, rounds, listed = self.entries, self.rounds, self._listed()
        notes = self._notes(listed)
        if entries:
            yield self._pickers()
        for title, group in groupby(listed, lambda at: self._group_title(rounds[at], entries[at])):
            yield Section(title, self._rows(group, notes), is_needed=True)
        if not listed:
            nothing = Illustrated([Emblem("scroll-text")], [Heading(t("Nothing has been entered yet."))])
            yield Section("", [nothing, *map(Items, notes.values())], is_needed=True)

    # The page

    def find_spots(self) -> Spots:
        """Finds none, since the chores are those after the entry, and the table is that before it."""
        return Spots()

    def stage(self) -> Blocks:
        return list(self._log()) if self.shows_log else super().stage()

    def heading(self) -> str:
        return t("Log")

    def steps(self) -> Steps | None:
        return None

    def status(self) -> Text:
        return verdicts.moment(self.position, self.round_then)

    def prompt(self) -> str:
        return entry_words(self.marked) if self.marked else super().prompt()

    def band(self) -> Band:
        if self.marked is None:
            return Band(self.prompt(), t("The table as it is now"))
        setup, name = self.position.rules.setup, owner(self.marked)
        place = t("Entry {number} of {count}", number=self.at + 1, count=len(self.entries))
        return Band(self.prompt(), place, setup.colour(name) if name in setup.players else "grey")

    def chores_then(self) -> Section | None:
        if section := to_do_section(chore_blocks(self.position, self.jobs()), self.chores_key()):
            section.title = t("The chores then")
        return section

    def news(self) -> Blocks:
        # News can stand above the stage, where its changing length would move the list under the finger.
        return () if self.shows_log else [self.chores_then()]

    def body(self) -> Workspace:
        body = super().body()
        body.turn = f"{self.shows_log} {self.only or self._open_round()!r}"
        body.keeps_places = not self.shows_log
        return body

    def _show(self, stage: str) -> None:
        self.shows_log, self.on_map = stage == "log", stage == "map"

    def bar(self) -> Iterable[Key]:
        stages: list[tuple[str, str, IconName]] = [
            ("log", t("Log"), "scroll-text"),
            ("table", t("Table"), "layout-grid"),
        ]
        stages += [("map", t("Map"), "map")] if self.has_map else []
        shown = "log" if self.shows_log else "map" if self.shows_map else "table"
        return [
            Key(f"stage:{stage}", label, partial(self._show, stage), on=stage == shown, icon=icon)
            for stage, label, icon in stages
        ]


class TimelineDesk(Desk):
    host: Timeline

    def marks(self) -> Marks:
        built = [each for job in self.host.jobs() for each in job.facts.get("quotes", ())]
        prices = {each.city: Span(f"€{each.cost}", "accent") for each in built}
        return Marks(None, prices, built, list(prices))

    def _stepper(self, unit: str, label: str, value: object, hotkeys: tuple[str, str]) -> Stepper:
        timeline = self.host
        back = partial(timeline.stride, unit, -1) if timeline.at else None
        on = partial(timeline.stride, unit, 1) if timeline.marked else None
        return Stepper(
            label,
            str(value),
            Key(f"{unit}-1", Icon("chevron-left"), back, hotkeys[0], name=f"{label}: {t('earlier')}"),
            Key(f"{unit}+1", Icon("chevron-right"), on, hotkeys[1], name=f"{label}: {t('later')}"),
        )

    def controls(self) -> Blocks:
        timeline, position = self.host, self.host.position
        if not timeline.entries:
            return ()
        phases = list(position.rules.flow.phases)
        # A bare number would pass for the rulebook's, which counts setting the order as a phase.
        phase = f"{phases.index(position.phase) + 1}/{len(phases)}" if position.phase in phases else "–"
        return [
            self._stepper("round", t("Round"), timeline.round_then, ("<", ">")),
            self._stepper("phase", t("Phase"), phase, (",", ".")),
            self._stepper("move", t("Move"), timeline.at + 1, ("left", "right")),
            timeline.chores_then() if timeline.shows_log else None,
        ]

    def _amending_keys(self) -> Iterator[Key]:
        keeper, marked, at = self.host.keeper, self.host.marked, min(self.host.at, len(self.host.entries))
        remove = self.opener(Preview, keeper, span_of(keeper.view().game, at), ()) if marked else None
        yield Key("amend", t("Amend"), self.opener(amend_entry, keeper, at) if marked else None, "a", tone="lesser")
        yield Key("insert", t("Insert"), self.opener(Amend, keeper, range(at, at)), "i", tone="lesser")
        yield Key("remove", t("Remove"), remove, "x", tone="lesser")

    def confirmation(self) -> Blocks:
        timeline = self.host
        verdict = partial(timeline.submit, timeline.marked.move) if timeline.marked else None
        trial = Key("trial", t("Try another"), self.opener(Trial, timeline.keeper, timeline.at), "t", tone="lesser")
        return [
            Keys(list(self._amending_keys())) if timeline.view.keeps_score else None,
            Keys([trial, Key("verdict", t("Verdict"), verdict, "v", primary=True)]),
        ]
