"""The tables of the room: choosing one for this screen, and choosing one for a game."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from companion.saves.room import RoomTable
from companion.ui import titles
from companion.ui.group.empty import nothing_here
from companion.ui.kit.blocks import Beside, Blocks, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.shell import Screen
from companion.ui.table_keys import table_keys
from companion.words import nouns
from companion.words.language import t


class Tables(Screen):
    def heading(self) -> str:
        return t("Choose a table")

    def body(self) -> Blocks:
        keys = table_keys(self.app, self.app.go_to_table)
        return [Keys(keys, "list") if keys else nothing_here("users", t("No game is being played."))]

    def actions(self) -> Iterable[Key]:
        if self.app.keeps_score:
            yield Key("new-table", t("A new table"), partial(self.app.go_to_table, ""), "n", icon="plus")


class WhichTable(Screen):
    """Asks where a game is played, when it is at no table and other people follow this screen's table."""

    drafted: ClassVar[Kinds] = {"is_next": bool}

    def __init__(self, *, is_next: bool) -> None:
        """Asks about the open game, which `is_next` if it was set up for the same table."""
        super().__init__()
        self.is_next = is_next

    def heading(self) -> str:
        return t("Where is this game played?")

    def back_key(self) -> Key:
        return Key("back", t("Not now"), self.app.back, "escape", icon="arrow-left")

    def _answer(self, *, at_new_table: bool) -> None:
        self.app.close(self)
        self.app.place_game(at_new_table=at_new_table)

    def _is_likely_here(self, table: RoomTable) -> bool:
        app = self.app
        if app.folder.room.is_busy(table):
            return self.is_next and not app.sitting.has_other_screens(table)
        return not (app.keeper and app.keeper.can_undo)

    def _same_people(self, table: RoomTable) -> Section:
        room, label = self.app.folder.room, t("At {table}", table=titles.table_name(table))
        answer = partial(self._answer, at_new_table=False)
        seats = nouns.listed(room.seats(table))
        aside = t("The unfinished game is put aside, under Saved games.") if room.is_busy(table) else ""
        phones = t("These phones come along: {players}.", players=seats) if seats else ""
        key = Key("this-table", label, answer, "t", primary=self._is_likely_here(table))
        text = f"{aside} {phones}".strip() or t("The table's other screens come along.")
        return Section(t("The same people play it"), [Keys([key]), Paragraph(text)])

    def _other_people(self, table: RoomTable) -> Section:
        answer = partial(self._answer, at_new_table=True)
        if self.app.sitting.was_put_aside(self.app.game_key):
            title, label = t("Both games go on"), t("At two tables")
            text = t("Each phone goes back to the people who scanned it.")
        else:
            title, label = t("Other people play it"), t("At a new table")
            name = titles.table_name(table)
            text = t("{table} keeps its game and its phones. This screen goes to the new table.", table=name)
        key = Key("new-table", label, answer, "n", primary=not self._is_likely_here(table))
        return Section(title, [Keys([key]), Paragraph(text)])

    def _current_game(self, table: RoomTable) -> Section | None:
        room, name = self.app.folder.room, titles.table_name(table)
        if (cover := room.cover(table.game)) is None:
            return None
        state = (
            t("{table} is still playing", table=name)
            if room.is_busy(table)
            else t("The last game of {table}", table=name)
        )
        join = Key("own-table", t("Go to that game"), partial(self.app.go_to_table, table.key), icon="arrow-right")
        return Section(state, [Paragraph(titles.describe(cover))], key=join)

    def body(self) -> Blocks:
        table, keeper = self.app.sitting.table, self.app.keeper
        if table is None or keeper is None:
            answer = partial(self._answer, at_new_table=True)
            return [Keys([Key("new-table", t("At a new table"), answer, primary=True)])]
        return [
            Section(t("This game"), [Paragraph(titles.describe(keeper.cover), "lead")]),
            Beside([self._same_people(table), self._other_people(table)]),
            self._current_game(table),
        ]


class MoveGame(Screen):
    """Moves a game that was begun at the wrong table."""

    def heading(self) -> str:
        return t("Move to another table")

    def _move(self, into: str = "") -> None:
        app = self.app
        app.close(self)
        if (table := app.sitting.table) is None or table.game != app.game_key:
            return
        if into:
            app.folder.room.merge(table.key, into)
        else:
            app.folder.room.split(table.key)
        if moved := app.folder.room.playing(app.game_key):
            app.sitting.choose(moved.key)
            app.say(t("This game is now at {table}.", table=titles.table_name(moved)))

    def body(self) -> Blocks:
        others = [key for key in table_keys(self.app, self._move) if not key.on]
        taking = t("That table's phones come along, and its unfinished game is put aside.")
        parting = t("This table's earlier game gets its phones back. Those that were scanned in this game stay in it.")
        apart = Keys([Key("new-table", t("At a new table"), self._move)])
        return [
            Section(t("Another table's people play it"), [Paragraph(taking), Keys(others, "list")]) if others else None,
            Section(t("Other people play it"), [Paragraph(parting), apart]) if self.app.sitting.can_split else None,
        ]
