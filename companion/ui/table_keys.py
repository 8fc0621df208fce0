"""The room's tables as a list to choose from."""

from dataclasses import replace
from functools import partial

from companion.saves.room import RoomTable
from companion.ui import titles
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Shell
from companion.words.language import t


def _key(app: Shell, table: RoomTable) -> Key:
    id, name, go = f"table:{table.number}", titles.table_name(table), partial(app.go_to_table, table.key)
    if (cover := app.folder.room.cover(table.game)) is None:
        return Key(id, name, go, icon="users", detail=t("No game is on the table"))
    facts = filter(None, (titles.title(cover), titles.game_name(cover), titles.progress(cover)))
    label: Text = [name, Span("".join(f" · {fact}" for fact in facts), "muted")]
    return replace(titles.game_key(id, cover, go, table.number), label=label, name=f"{name}: {titles.describe(cover)}")


def table_keys(app: Shell) -> list[Key]:
    """Gives a key for each table. Those that are in use come first."""
    room, own = app.folder.room, app.sitting.table
    in_use = room.in_use()
    tables = sorted(room.tables(), key=lambda table: (table not in in_use, table.number))
    return [replace(_key(app, table), on=table == own) for table in tables]
