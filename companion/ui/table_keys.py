"""The room's tables, by name and as a list to choose from."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.saves.room import RoomTable
from companion.ui import titles
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Shell
from companion.words.language import t


def table_at(app: Shell, game: str) -> str:
    """Gives the name of the table that is at this game, if there are several."""
    table = app.folder.room.playing(game) if app.sitting.is_one_of_several else None
    return titles.table_name(table) if table else ""


def _key(app: Shell, table: RoomTable, action: Action) -> Key:
    id, name = f"table:{table.number}", titles.table_name(table)
    if (cover := app.folder.room.cover(table.game)) is None:
        return Key(id, name, action, icon="users", detail=t("No game is on the table"))
    facts = filter(None, (titles.title(cover), titles.game_name(cover), titles.progress(cover), cover.event))
    label: Text = [name, Span("".join(f" · {fact}" for fact in facts), "muted")]
    key = titles.game_key(id, cover, action, table.number)
    return replace(key, label=label, name=f"{name}: {titles.describe(cover)}")


def table_keys(app: Shell, choose: Callable[[str], object]) -> list[Key]:
    """Gives a key for each table that is in use, and then for those that only have phones. This screen's is on."""
    room, own = app.folder.room, app.sitting.table
    tables = room.in_use()
    tables += sorted(
        (each for each in room.tables() if each not in tables and room.seats(each)), key=lambda each: each.number
    )
    return [replace(_key(app, table, partial(choose, table.key)), on=table == own) for table in tables]
