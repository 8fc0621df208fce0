"""The tables of the room: choosing one for this screen, and choosing one for a game."""

from collections.abc import Iterable
from functools import partial

from companion.ui import titles
from companion.ui.group.empty import nothing_here
from companion.ui.kit.blocks import Beside, Blocks, Keys, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.shell import Screen
from companion.ui.table_keys import table_keys
from companion.words import nouns
from companion.words.language import t


class Tables(Screen):
    def heading(self) -> str:
        return t("Choose a table")

    def body(self) -> Blocks:
        keys = table_keys(self.app)
        return [Keys(keys, "list") if keys else nothing_here("users", t("No game is being played."))]

    def actions(self) -> Iterable[Key]:
        if self.app.keeps_score:
            yield Key("new-table", t("A new table"), partial(self.app.go_to_table, ""), "n", icon="plus")


class WhichTable(Screen):
    """It lies over a game that is at no table, when other people follow this screen's table."""

    def heading(self) -> str:
        return t("Where is this game played?")

    def _answer(self, *, at_new_table: bool) -> None:
        self.app.close(self)
        self.app.place_game(at_new_table=at_new_table)

    def body(self) -> Blocks:
        room, table, saved = self.app.folder.room, self.app.sitting.table, self.app.saved
        elsewhere = partial(self._answer, at_new_table=True)
        if table is None or saved is None:
            return [Keys([Key("new-table", t("At a new table"), elsewhere, primary=True)])]
        name, cover, seats = titles.table_name(table), room.cover(table.game), sorted(room.seats(table))
        is_busy = room.is_busy(table)
        is_next = not (is_busy or saved.can_undo)
        here = Key(
            "this-table", t("At {table}", table=name), partial(self._answer, at_new_table=False), "t", primary=is_next
        )
        apart = Key("new-table", t("At a new table"), elsewhere, "n", primary=not is_next)
        phones = t("These phones come along: {players}.", players=nouns.listed(seats)) if seats else ""
        aside = t("The unfinished game is put aside, under Saved games.") if is_busy else ""
        same = Paragraph(f"{aside} {phones}".strip() or t("The table's other screens come along."))
        others = Paragraph(t("{table} keeps its game and its phones. This screen goes to the new table.", table=name))
        state = t("{table} is still playing", table=name) if is_busy else t("The last game of {table}", table=name)
        answers = [
            Section(t("The same people play it"), [Keys([here]), same]),
            Section(t("Other people play it"), [Keys([apart]), others]),
        ]
        return [Beside(answers), Section(state, [Paragraph(titles.describe(cover))]) if cover else None]
