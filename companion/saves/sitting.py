"""One screen's place in the room: its table, what it goes on with, and which games its table takes up."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal

from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.history import Cover
from companion.saves.room import RoomTable
from companion.saves.saved_game import SavedGame

LOOK_BACK = 10
"""Saved games, among which the latest real one is looked for."""

Origin = Literal["saved", "imported", "new", "next", "replacement"]
"""How a game has come to a screen. The last two follow the table's own game, and take its place."""


class Sitting:
    """The `screen` is the id of a browser or of the terminal. With no `key`, it is at the table where it was last."""

    def __init__(self, folder: Folder, screen: str, key: str) -> None:
        self.folder, self.room, self.screen, self.key = folder, folder.room, screen, key
        self.owed: Callable[[], None] | None = None
        """Takes a game up that could not be stored when it began."""

    @property
    def table(self) -> RoomTable | None:
        """The table that this screen is at.

        A screen that is new to the room is at its only table. Among several, it is at none until it chooses.
        """
        room = self.room
        if self.folder.table:
            return room.table(self.folder.table)
        if known := room.table(self.key) or room.of_screen(self.screen):
            return known
        return in_use[0] if len(in_use := room.in_use()) == 1 else None

    @property
    def game(self) -> str:
        return table.game if (table := self.table) else ""

    @property
    def is_one_of_several(self) -> bool:
        return len(self.room.tables()) > 1

    def _games(self) -> list[str]:
        """Gives the table's games, the latest first. The only table of a folder has all of them."""
        own = [key for key in table.games if self.folder.has(key)] if (table := self.table) else []
        return own if self.is_one_of_several else list(dict.fromkeys((*own[:1], *self.folder.games())))

    def latest(self) -> str:
        """Gives the key of the game to continue. That is the table's, but a lone screen's own practice game if newer."""
        folder, game = self.folder, self.game
        if unsaved := folder.unsaved():
            return next(iter(unsaved))
        if not folder.has(game):
            return next(iter(self._games()), "")
        if self.screen and self.is_alone and not self.is_one_of_several:
            newest = next(iter(folder.games()), game)
            return newest if (cover := self.room.cover(newest)) and not cover.options.counts else game
        return game

    def last_real_game(self) -> tuple[str, Cover] | None:
        covers = ((key, self.room.cover(key)) for key in islice(self._games(), LOOK_BACK))
        return next(((key, cover) for key, cover in covers if cover and cover.options.counts), None)

    # Company

    def has_other_screens(self, table: RoomTable) -> bool:
        return any(id != self.screen and shown == table.game for id, shown in table.screens.items())

    @property
    def is_alone(self) -> bool:
        """Whether no phone and no other screen follows this table."""
        table = self.table
        return table is None or not (self.room.seats(table) or self.has_other_screens(table))

    @property
    def can_split(self) -> bool:
        """Whether somebody may have been taken along from an earlier game, to which they could go back."""
        table = self.table
        return table is not None and len(table.games) > 1 and (len(table.screens) > 1 or bool(self.room.seats(table)))

    def was_put_aside(self, game: str) -> bool:
        """Whether the table has left this game unfinished for the one that it is now playing."""
        table, cover = self.table, self.room.cover(game)
        is_unfinished = cover is not None and not cover.summary.winners
        return table is not None and game in table.games[1:2] and is_unfinished and self.room.is_busy(table)

    def _is_meant(self, table: RoomTable, saved: SavedGame, origin: Origin) -> bool:
        """Whether the game is surely this table's. A wrong guess would show a phone a namesake's secret money."""
        match origin:
            case "saved":
                return saved.key in table.games and not (self.room.is_busy(table) and self.has_other_screens(table))
            case "imported":
                return self._is_deleted_game(table, saved)
            case "next":
                return not self.room.is_busy(table)
        return origin == "replacement"

    def _is_deleted_game(self, table: RoomTable, saved: SavedGame) -> bool:
        """Whether this is the table's own game, which has been deleted, as far as it had been exported."""
        with suppress(Refusal):
            if not self.folder.has(table.game) and (gone := self.folder.bin.store(table.game).read()):
                lines = saved.history.lines()
                return gone.headers == saved.history.headers and gone.lines()[: len(lines)] == lines
        return False

    # Changes

    def choose(self, key: str) -> None:
        """Goes to the table with this key, or with none to a new one. Raises `Refusal`."""
        table = self.room.table(key)
        self.key = self.room.seat(key, self.screen, table.game if table else "")

    def take(self, saved: SavedGame, *, at_new_table: bool = False) -> None:
        """Makes the game that of this screen's table, or of a new one. One that was put aside takes its phones there."""
        self.owed = partial(self.take, saved, at_new_table=at_new_table)
        if saved.failure:
            return
        if at_new_table and (table := self.table) and self.was_put_aside(saved.key):
            self.owed = None
            self.room.split(table.key)
        key = "" if at_new_table or not (table := self.table) else table.key
        try:
            self.key, self.owed = self.room.seat(key, self.screen, saved.key, takes_game=True), None
        except Refusal as refusal:
            self.owed = self.owed if refusal.rule in ("save.failed", "save.unreadable") else None

    def take_up(self, saved: SavedGame, origin: Origin) -> bool:
        """Gives the table a game that has been opened, if that is meant. Returns False if the people must say."""
        table, is_over = self.table, bool(saved.history.summary.winners)
        if not saved.options.counts or self.room.playing(saved.key):
            return True
        if is_over and (self.folder.has(self.game) or (table is None and self.is_one_of_several)):
            return True
        if table is None or self.is_alone or self._is_meant(table, saved, origin):
            self.take(saved)
            return True
        return is_over and origin == "saved"

    def note_shown(self, saved: SavedGame) -> None:
        """Notes that this screen shows the game. One that has no table yet joins the game's."""
        if (table := self.table or self.room.playing(saved.key)) is None:
            return
        self.key = table.key
        if self.screen and table.screens.get(self.screen) != saved.key == table.game:
            with suppress(Refusal):
                self.room.seat(table.key, self.screen, saved.key)

    def keep_up_with(self, saved: SavedGame) -> None:
        """Follows a game that has left a damaged file for a new one, or that has been split off with this screen."""
        if saved.key != saved.first_key == self.game:
            self.take(saved)
        elif (holder := self.room.playing(saved.key)) and holder.screens.get(self.screen) == saved.key:
            self.key = holder.key

    def note_move(self, saved: SavedGame) -> None:
        """Notes that this screen has made a move in a game. If that is another table's game, the screen goes there."""
        self.keep_up_with(saved)
        if saved.key == self.game:
            return
        if holder := self.room.playing(saved.key):
            self.key = holder.key
            self.note_shown(saved)
        elif saved.options.counts and self.is_alone:
            self.take(saved)
