"""Each player's record over the finished games, by board, player count and event."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from companion.saves.results import Result, find_results, forms, merge, results_csv
from companion.ui.files import export
from companion.ui.group.untracked import UntrackedResult
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, tn


class Statistics(Screen):
    drafted: ClassVar[Kinds] = {"board": str, "players": int, "event": str}

    def opened(self) -> None:
        self.reading = Search(result_of(find_results(self.app.folder)))
        self.board, self.players, self.event = "", 0, ""
        self._untracked = self.app.folder.untracked.store.stamp()

    def lay_out(self, frame: Frame) -> None:
        """A result may have been added on the sheet above."""
        if (stamp := self.app.folder.untracked.store.stamp()) != self._untracked:
            self.reading, self._untracked = Search(result_of(find_results(self.app.folder))), stamp
        super().lay_out(frame)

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

    def paint(self, page: Page) -> None:
        if not self.games:
            page.label("…" if self.reading.running else t("No finished games yet. Practice games do not count."))
            return
        boards = {game.cover.summary.board: nouns.noun(game.cover.summary.board) for game in self.games}
        counts = {
            n: tn("{n} player", "{n} players", n)
            for n in sorted({len(game.cover.summary.players) for game in self.games})
        }
        page.bar(choices("board", {"": t("All boards"), **boards}, self.board, self.setter("board")))
        page.bar(choices("count", {0: t("All"), **counts}, self.players, self.setter("players")))
        if events := {game.cover.event: game.cover.event for game in self.games if game.cover.event}:
            page.bar(choices("event", {"": t("All events"), **events}, self.event, self.setter("event")))
        page.gap()
        rows: list[list[Text]] = [
            [
                Span(form.player, "bold"),
                str(form.games),
                Span(str(form.wins), "bold accent"),
                f"{form.place:.1f}",
                f"{form.powered:.1f}",
            ]
            for form in forms(self._counted(), self.app.settings.merged)
        ]
        page.columns([t("Player"), t("Games"), t("Wins"), t("Average place"), t("Average cities powered")], rows)
        for spelling, name in self.app.settings.merged.items():
            page.keys([Key(f"part:{spelling}", f"{spelling} → {name}  ✕", partial(self._part, spelling))], left=True)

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
        has_games = self.games or self.reading.running
        yield Key("merge", t("Merge two names"), self._ask_spelling if has_games else None, "m")
        yield Key("results", t("Results as CSV"), partial(export, self.app, "results.csv", self._csv), "e")
        yield Key("add", t("Add a result"), self.opener(UntrackedResult, self.event), "a")
