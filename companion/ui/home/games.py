"""Saved games: open, rename, export, import and delete them, and see who has won."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from companion.components.names import tidy
from companion.engine.facts import Refusal
from companion.record.records import read_record
from companion.saves.saved_game import SavedGame
from companion.ui.home.files import ask_for_file, export_game
from companion.ui.home.home import describe
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Notice, Sheet
from companion.ui.kit.text import Span, Text, width
from companion.words import nouns, refusals, verdicts
from companion.words.language import t

PER_PAGE = 8
TITLE_LIMIT = 60


class Games(Sheet):
    first = 0

    def heading(self) -> str:
        return t("Saved games")

    def _import(self, text: str) -> None:
        record = read_record(text, self.app.folder.own_boards())
        if record.game:
            self.app.play(self.app.folder.create(record.game, record.title[:TITLE_LIMIT]))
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
            store = folder.store(key)
            try:
                history, stamp = store.read(), store.stamp()
            except Refusal as refusal:
                page.say(refusals.refusal(refusal), "bad")
                continue
            if history and stamp:
                label: Text = [
                    Span(f"{datetime.fromtimestamp(stamp[0] / 1e9):%Y-%m-%d %H:%M}  ", "muted"),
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
        yield Key("import", t("Import"), partial(ask_for_file, self, self._import), "i")
        yield Key("wins", t("Wins"), self.opener(Wins), "w")


class Manage(Sheet):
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
                Key("export", t("Export"), partial(export_game, self, saved), "e"),
                Key("delete", t("Delete"), self._delete, "d"),
            ]
        )


class Wins(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.wins, self.played = self.app.folder.results()

    def heading(self) -> str:
        return t("Wins")

    def paint(self, page: Page) -> None:
        ranked = sorted(self.played, key=lambda pair: (-self.wins[pair], pair))
        rows = [
            [
                name,
                nouns.noun(board),
                "★" * min(20, self.wins[name, board]),
                f"{self.wins[name, board]} / {self.played[name, board]}",
            ]
            for name, board in ranked
        ]
        if rows:
            page.table([t("Player"), t("Board"), "", t("Wins")], rows)
        else:
            page.label(t("No games yet."))
