"""Saved games: open, rename, export, import and delete them, and see who has won."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.names import tidy
from companion.engine.facts import Refusal
from companion.record.records import as_text, read_record
from companion.saves.archive import BACKUP_LIMIT, is_archive
from companion.saves.backup import restore_backup
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.files import ask_for_bytes, back_up, export_game
from companion.ui.group.deleted import Deleted
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text, width
from companion.ui.shell import Screen, Shell
from companion.ui.titles import TITLE_LIMIT, describe
from companion.words import nouns, refusals, verdicts
from companion.words.language import t
from companion.words.restoring import restored_line

PER_PAGE = 8


def delete_game(app: Shell, key: str) -> None:
    app.folder.bin.put(key)
    app.offer_undo(t("Deleted."), partial(app.folder.bin.bring_back, key))


class Games(Screen):
    first = 0
    drafted: ClassVar[Kinds] = {"first": int}

    def heading(self) -> str:
        return t("Saved games")

    def _import(self, text: str) -> None:
        record = read_record(text, self.app.folder.box.boards())
        if record.game:
            notes = replace(
                record.notes, title=record.notes.title[:TITLE_LIMIT], event=record.notes.event[:TITLE_LIMIT]
            )
            self.app.play(self.app.folder.create(record.game, notes))
            if notes.options.clock and notes.options.advice == "bookkeeping":
                self.app.say(t("A record carries no referee's code, so this game's options are not locked."))
        if record.refusal:
            stopped = f"{t('Line {line}', line=record.refused_line)}: {verdicts.headline(record.refusal)}"
            self.app.say(f"{stopped} {t('The game is open up to there.') if record.game else ''}", "bad")

    def _open_file(self, data: bytes) -> None:
        """Restores a backup, or imports a record."""
        if not is_archive(data):
            self._import(as_text(data))
            return
        restored = restore_backup(self.app.folder, data)
        with suppress(Refusal):
            self.app.read_settings()
        self.app.say(restored_line(restored), "bad" if restored.damaged or restored.newer else "good")

    def _manage(self, key: str) -> None:
        self.app.open(Manage(self.app.folder.open(key)))

    def paint(self, page: Page) -> None:
        folder = self.app.folder
        keys = folder.games()
        self.first = min(self.first, max(0, len(keys) - 1) // PER_PAGE * PER_PAGE)
        for key in keys[self.first : self.first + PER_PAGE]:
            try:
                cover = folder.cover(key)
            except Refusal as refusal:
                page.say(refusals.refusal(refusal), "bad")
                page.keys([Key(f"delete:{key}", t("Delete"), partial(delete_game, self.app, key))])
                continue
            if cover:
                label: Text = [
                    Span(f"{cover.date}  ", "muted"),
                    describe(cover),
                ]
                more = Key(f"manage:{key}", t("More"), partial(self._manage, key))
                page.line(
                    [Key(f"game:{key}", label, partial(self.app.resume, key)), more],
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
        yield Key(
            "import", t("Import or restore"), partial(ask_for_bytes, self.app, self._open_file, BACKUP_LIMIT), "i"
        )
        yield Key("backup", t("Back up"), partial(back_up, self.app), "b")
        yield Key("deleted", t("Deleted games"), self.opener(Deleted), "d")
        yield Key("statistics", t("Statistics"), lambda: self.app.open(screens.Statistics()), "s")


class Manage(Screen):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.saved = saved

    def heading(self) -> str:
        return describe(self.saved.history)

    def _delete(self) -> None:
        delete_game(self.app, self.saved.key)
        self.app.back()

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
                Key("again", t("Same table again"), lambda: self.app.open(screens.SameTable(saved.history)), "a"),
                Key("delete", t("Delete"), self._delete, "d"),
            ]
        )
