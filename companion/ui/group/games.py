"""Saved games: open, rename, export, import and delete them, and see who has won."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.components.names import tidy
from companion.engine.facts import Refusal
from companion.record.records import read_record
from companion.saves.history import read_history
from companion.saves.results import results, results_csv
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.files import ask_for_file, export, export_game
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Notice
from companion.ui.kit.text import Span, Text, width
from companion.ui.shell import Screen
from companion.ui.titles import describe
from companion.words import nouns, refusals, verdicts
from companion.words.language import t

PER_PAGE = 8
TITLE_LIMIT = 60


class Games(Screen):
    first = 0

    def heading(self) -> str:
        return t("Saved games")

    def _import(self, text: str) -> None:
        record = read_record(text, self.app.folder.box.boards())
        if record.game:
            notes = replace(record.notes, title=record.notes.title[:TITLE_LIMIT])
            self.app.play(self.app.folder.create(record.game, notes))
        if record.refusal:
            stopped = f"{t('Line {line}', line=record.refused_line)}: {verdicts.headline(record.refusal)}"
            self.app.say(f"{stopped} {t('The game is open up to there.') if record.game else ''}", "bad")

    def _open(self, key: str) -> None:
        self.app.play(self.app.folder.open(key))

    def _manage(self, key: str) -> None:
        self.app.open(Manage(self.app.folder.open(key)))

    def paint(self, page: Page) -> None:
        folder = self.app.folder
        keys = folder.games()
        self.first = min(self.first, max(0, len(keys) - 1) // PER_PAGE * PER_PAGE)
        for key in keys[self.first : self.first + PER_PAGE]:
            try:
                history = read_history(folder.store(key))
            except Refusal as refusal:
                page.say(refusals.refusal(refusal), "bad")
                continue
            if history:
                label: Text = [
                    Span(f"{history.date}  ", "muted"),
                    describe(history),
                ]
                more = Key(f"manage:{key}", t("More"), partial(self._manage, key))
                page.line(
                    [Key(f"game:{key}", label, partial(self._open, key)), more],
                    [0, width(more.label) + 4],
                    left=True,
                )
        if not keys:
            page.label(t("No games yet."))
        if len(keys) > PER_PAGE:
            turn = self.setter("first")
            newer = Key("newer", t("Newer"), partial(turn, self.first - PER_PAGE) if self.first else None)
            older = partial(turn, self.first + PER_PAGE) if self.first + PER_PAGE < len(keys) else None
            page.keys([newer, Key("older", t("Older"), older)])

    def actions(self) -> Iterable[Key]:
        yield Key("import", t("Import"), partial(ask_for_file, self.app, self._import), "i")
        yield Key(
            "results",
            t("Results as CSV"),
            lambda: export(self.app, "results.csv", results_csv(results(self.app.folder))),
            "e",
        )
        yield Key("statistics", t("Statistics"), self.app.link("statistics"), "s")


class Manage(Screen):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.saved = saved

    def heading(self) -> str:
        return describe(self.saved.history)

    def _delete(self) -> None:
        folder, key = self.app.folder, self.saved.key
        folder.delete(key)
        self.app.back()
        self.app.notice = Notice(t("Deleted."), keys=(Key("restore", t("Undo"), partial(folder.restore, key), "u"),))

    def _rename(self, title: str) -> None:
        self.saved.rename(tidy(title)[:TITLE_LIMIT])
        if self.saved.failure:
            raise Refusal("save.failed", cause=self.saved.failure)

    def paint(self, page: Page) -> None:
        saved = self.saved
        page.say(f"{nouns.game_name(saved.game.setup)} · {verdicts.moment(saved.game.position)}")
        page.gap()
        page.keys(
            [
                Key("open", t("Continue"), partial(self.app.play, saved), primary=True),
                Key("rename", t("Rename"), self.opener(TextEntry, t("Rename"), self._rename, saved.history.title), "r"),
                Key("export", t("Export"), partial(export_game, self.app, Scorekeeper(saved, self.app.seat)), "e"),
                Key("again", t("Same table again"), self.app.link("again", saved.history), "a"),
                Key("delete", t("Delete"), self._delete, "d"),
            ]
        )
