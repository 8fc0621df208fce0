"""Each player's record over the finished games, by board, player count and event."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from companion.saves.results import PlayerStatistics, Result, find_results, forms, merge, results_csv
from companion.ui.files import export
from companion.ui.group.empty import nothing_here
from companion.ui.group.untracked import UntrackedResult
from companion.ui.kit.blocks import Beside, Blocks, Column, DataTable, Heading, Item, Items, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import PageKind
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Meter, Span, Text
from companion.ui.pieces import short_among
from companion.ui.shell import Screen
from companion.ui.titles import game_name
from companion.words import nouns
from companion.words.language import t, tn

LATEST = 5
"""Results that are listed one by one."""
LONGEST_NAME = 16


def _name(form: PlayerStatistics, ranked: Sequence[PlayerStatistics]) -> str:
    return short_among((each.player for each in ranked), form.player, LONGEST_NAME)


def _wins(ranked: list[PlayerStatistics], games: int) -> Section:
    """Gives who has won most, and a bar for everybody's wins."""
    most = ranked[0].wins
    leaders = nouns.listed(form.player for form in ranked if form.wins == most)
    detail = tn("{wins} of {n} game", "{wins} of {n} games", games, wins=most)
    rows: list[list[Text]] = [
        [_name(form, ranked), Meter(form.wins / max(1, most)), str(form.wins), str(form.games)] for form in ranked
    ]
    columns = [Column(t("Player")), Column(""), Column(t("Wins"), "figure"), Column(t("Games"), "number")]
    return Section("", [Heading(leaders, detail, t("Most wins")) if most else None, DataTable(columns, rows)])


def _averages(ranked: list[PlayerStatistics]) -> Section:
    columns = [Column(t("Player")), Column(t("Place"), "number"), Column(t("Cities powered"), "number")]
    rows = [[_name(form, ranked), f"{form.place:.1f}", f"{form.powered:.1f}"] for form in ranked]
    return Section(t("On average"), [DataTable(columns, rows)])


def _latest(games: list[Result]) -> Section:
    items = [
        Item(
            Span(nouns.listed(game.cover.summary.winners), "strong"),
            "trophy",
            detail=" · ".join(filter(None, (game.cover.date, game_name(game.cover), game.cover.event))),
        )
        for game in games[:LATEST]
    ]
    return Section(t("The latest winners"), [Items(items)])


class Statistics(Screen):
    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"board": str, "players": int, "event": str}

    def opened(self) -> None:
        self.reading = Search(result_of(find_results(self.app.folder)))
        self.board, self.players, self.event = "", 0, ""
        self._untracked = self.app.folder.untracked.store.stamp()

    def _notice_additions(self) -> None:
        """Reads the results again if one has been added on the sheet above."""
        if (stamp := self.app.folder.untracked.store.stamp()) != self._untracked:
            self.reading, self._untracked = Search(result_of(find_results(self.app.folder))), stamp

    @property
    def games(self) -> list[Result]:
        return self.reading.found[0] if self.reading.found else []

    def search(self) -> Search[list[Result]]:
        return self.reading

    def heading(self) -> str:
        return t("Statistics")

    def _counted(self) -> list[Result]:
        summaries = ((game, game.cover.summary) for game in self.games)
        return [
            game
            for game, each in summaries
            if self.board in ("", each.board)
            and self.players in (0, len(each.players))
            and self.event in ("", game.cover.event)
        ]

    def _filters(self) -> Section | None:
        """Gives a choice for each thing in which the games differ."""
        covers = [game.cover for game in self.games]
        boards = {cover.summary.board: nouns.noun(cover.summary.board) for cover in covers}
        counts = {n: tn("{n} player", "{n} players", n) for n in sorted({len(c.summary.players) for c in covers})}
        events = {cover.event: cover.event for cover in covers if cover.event}
        groups = []
        if len(boards) > 1 or self.board:
            groups.append(choices("board", {"": t("All boards"), **boards}, self.board, self.setter("board")))
        if len(counts) > 1 or self.players:
            groups.append(choices("count", {0: t("All"), **counts}, self.players, self.setter("players")))
        if events:
            named = {"": t("All events"), **events}
            groups.append(choices("event", named, self.event, self.setter("event"), t("Event")))
        return Section(t("Games that count"), [Beside([Keys(keys, "choice") for keys in groups])]) if groups else None

    def _merged(self) -> Section | None:
        items = []
        for spelling, name in self.app.settings.merged.items():
            label = t("Count apart")
            part = Key(
                f"part:{spelling}", label, partial(self._part, spelling), tone="lesser", name=f"{label}: {spelling}"
            )
            items.append(Item(t("{player} counts as {other}", player=spelling, other=name), "user", keys=[part]))
        return Section(t("Merged names"), [Items(items)]) if items else None

    def body(self) -> Blocks:
        self._notice_additions()
        if not self.games:
            nothing = nothing_here("trophy", t("No finished games yet."), t("Practice games do not count."))
            return [Paragraph("…", "lead") if self.reading.running else nothing]
        counted = self._counted()
        if not (ranked := forms(counted, self.app.settings.merged)):
            return [nothing_here("trophy", t("No game fits this choice.")), self._filters()]
        return [
            _wins(ranked, len(counted)),
            self._filters(),
            Beside([_averages(ranked), _latest(counted)]),
            self._merged(),
        ]

    def _names(self) -> dict[str, str]:
        return {form.player: form.player for form in forms(self.games, self.app.settings.merged)}

    def _merge(self, spelling: str, name: str) -> None:
        merged = merge(self.app.settings.merged, spelling, name)
        for game in self.games:
            if [merged.get(each.player, each.player) for each in game.people].count(name) > 1:
                self.app.say(
                    t("{player} and {other} have played in the same game.", player=spelling, other=name), "bad"
                )
                return
        self.app.change_settings(merged=merged)

    def _part(self, spelling: str) -> None:
        self.app.change_settings(
            merged={each: name for each, name in self.app.settings.merged.items() if each != spelling}
        )

    def _ask_name(self, spelling: str) -> None:
        others = {name: name for name in self._names() if name != spelling}
        self.app.open(
            Menu(t("{player} is the same person as", player=spelling), partial(self._merge, spelling), others)
        )

    def _read_all(self) -> None:
        while self.reading.running:
            self.reading.advance()

    def _csv(self) -> bytes:
        """Gives the games that the filters let through. Excel reads umlauts only after a byte order mark."""
        self._read_all()
        return results_csv(self._counted()).encode("utf-8-sig")

    def _ask_spelling(self) -> None:
        self._read_all()
        self.app.open(Menu(t("Merge two names"), self._ask_name, self._names()))

    def actions(self) -> Iterable[Key]:
        yield Key("add", t("Add a result"), self.opener(UntrackedResult, self.event, self.games), "a", icon="plus")

    def bar(self) -> Iterable[Key]:
        if self.games or self.reading.running:
            yield Key("merge", t("Merge two names"), self._ask_spelling, "m", icon="users")
            export_csv = partial(export, self.app, "results.csv", self._csv)
            yield Key("results", t("Results as CSV"), export_csv, "e", icon="download")
