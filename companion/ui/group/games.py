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
from companion.saves.history import Cover
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces, screens, titles
from companion.ui.files import back_up, export_game, import_bytes_key
from companion.ui.group.deleted import Deleted
from companion.ui.group.empty import nothing_here
from companion.ui.kit.blocks import (
    Blocks,
    Cell,
    Column,
    DataTable,
    Heading,
    Illustrated,
    Keys,
    Note,
    Paragraph,
    Section,
)
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.text import Icon, joined
from companion.ui.shell import Screen, Shell
from companion.ui.table_keys import table_at
from companion.ui.titles import TITLE_LIMIT
from companion.words import nouns, refusals, verdicts
from companion.words.language import t
from companion.words.restoring import restored_line

AT_ONCE = 12
"""Games that the list starts with, and that it grows by."""


def delete_game(app: Shell, key: str) -> None:
    app.folder.bin.put(key)
    app.offer_undo(t("Deleted."), partial(app.folder.bin.bring_back, key))


class Games(Screen):
    listed = AT_ONCE
    drafted: ClassVar[Kinds] = {"listed": int}

    def heading(self) -> str:
        return t("Saved games")

    def _import(self, text: str) -> None:
        record = read_record(text, self.app.folder.box.boards())
        if record.game:
            notes = replace(
                record.notes, title=record.notes.title[:TITLE_LIMIT], event=record.notes.event[:TITLE_LIMIT]
            )
            self.app.start(self.app.folder.create(record.game, notes), "imported")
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

    def _row(self, key: str, cover: Cover, place: int) -> list[Cell]:
        game = titles.game_key(f"game:{key}", cover, partial(self.app.resume, key), place, table_at(self.app, key))
        manage, name = partial(self._manage, key), f"{t('More')}: {game.spoken}"
        return [game, Key(f"manage:{key}", Icon("ellipsis", t("More")), manage, tone="lesser", name=name)]

    def _damaged(self, key: str, refusal: Refusal) -> Note:
        delete = partial(delete_game, self.app, key)
        keys = [Key(f"delete:{key}", t("Delete"), delete, tone="danger", name=f"{t('Delete')}: {key}")]
        return Note(refusals.refusal(refusal), "bad", keys=keys)

    def body(self) -> Blocks:
        folder = self.app.folder
        if not (keys := folder.games()):
            detail = t("Every game is saved as it is played. A record or a backup can be imported here.")
            return [nothing_here("history", t("No games yet."), detail)]
        playing, finished, damaged = list[list[Cell]](), list[list[Cell]](), list[Note]()
        for place, key in enumerate(keys[: self.listed], 1):
            try:
                if cover := folder.cover(key):
                    (finished if cover.summary.winners else playing).append(self._row(key, cover, place))
            except Refusal as refusal:
                damaged.append(self._damaged(key, refusal))
        groups, columns = {t("Being played"): playing, t("Finished"): finished}, [Column(""), Column("", "number")]
        older = Key("older", t("Older"), partial(setattr, self, "listed", self.listed + AT_ONCE), icon="chevron-down")
        return [
            *damaged,
            *(Section(title, [DataTable(columns, rows)]) for title, rows in groups.items() if rows),
            Keys([older]) if len(keys) > self.listed else None,
        ]

    def bar(self) -> Iterable[Key]:
        yield Key("statistics", t("Statistics"), lambda: self.app.open(screens.Statistics()), "s", icon="trophy")
        yield Key("deleted", t("Deleted games"), self.opener(Deleted), "d", icon="trash-2")

    def actions(self) -> Iterable[Key]:
        yield import_bytes_key(self.app, "import", t("Import or restore"), self._open_file, BACKUP_LIMIT, "i")
        yield Key("backup", t("Back up"), partial(back_up, self.app), "b", icon="archive")


class Manage(Screen):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.saved = saved

    def heading(self) -> str:
        return t("Saved game")

    def _delete(self) -> None:
        delete_game(self.app, self.saved.key)
        self.app.back()

    def _rename(self, title: str) -> None:
        self.saved.rename(tidy(title)[:TITLE_LIMIT])
        if self.saved.failure:
            raise Refusal("save.failed", cause=self.saved.failure)

    def body(self) -> Blocks:
        saved, setup, cover = self.saved, self.saved.game.setup, self.saved.history
        title, name = titles.title(cover), titles.game_name(cover)
        state = titles.progress(cover) if cover.summary.winners else verdicts.moment(saved.game.position)
        table = table_at(self.app, saved.key)
        is_foreign = table and saved.key != self.app.sitting.game
        delete = t("Delete the game of {table}", table=table) if is_foreign else t("Delete")
        is_invented = setup.figures.board.sources.get("links") == "invented"
        label = t("Open") if cover.summary.winners else t("Continue")
        again = Key(
            "again",
            t("Same table again"),
            lambda: self.app.open(screens.SameTable(saved.key, cover)),
            "a",
            tone="lesser",
        )
        facts: Blocks = [
            Heading(
                title or name, f"{name} · {state}" if title else state, " · ".join(filter(None, (table, cover.date)))
            ),
            Paragraph(joined(pieces.pawn(setup, player) for player in setup.players)),
            Paragraph(t(nouns.SOURCES["invented"]), "aside") if is_invented else None,
            *(Paragraph(line, "aside") for line in nouns.house_rules_line(setup)),
            Keys([Key("open", label, partial(self.app.start, saved, "saved"), primary=True), again]),
        ]
        rename = self.opener(TextEntry, t("Rename"), self._rename, cover.title)
        export = partial(export_game, self.app, Scorekeeper(saved, self.app.seat))
        keys = [
            Key("rename", t("Rename"), rename, "r", icon="pencil"),
            Key("export", t("Export"), export, "e", icon="download"),
            Key("delete", delete, self._delete, "d", tone="danger", icon="trash-2"),
        ]
        picture = titles.thumbnail(cover)
        return [Section("", [Illustrated([picture], facts)] if picture else facts), Keys(keys)]
