"""The tables of a data folder. Each has its screens, its players' seats and a current game."""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import count, islice

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.saves.files import not_saved
from companion.saves.history import Cover, History
from companion.saves.seat_links import SeatLink, SeatLinks
from companion.saves.storage import Storage
from companion.saves.store import FileStore

MOST_REMEMBERED = 30
"""Of a table's games, of its screens, and of the tables that have no seats."""


class RoomTable(Struct, frozen=True):
    """Its `games` start with the current one.

    Its `screens` are browsers and terminals, by their ids, each with the key of the table's game that it showed last.
    """

    key: str
    number: int
    games: tuple[str, ...] = ()
    screens: dict[str, str] = {}

    @property
    def game(self) -> str:
        return self.games[0] if self.games else ""


class RoomPlan(Struct, frozen=True):
    """The table that has changed last comes first."""

    tables: tuple[RoomTable, ...] = ()


def _free_number(tables: Collection[RoomTable]) -> int:
    return next(number for number in count(1) if all(number != table.number for table in tables))


def _with_game(table: RoomTable, game: str) -> RoomTable:
    return replace(table, games=tuple(dict.fromkeys((game, *table.games)))[:MOST_REMEMBERED])


def _with_screen(table: RoomTable, screen: str, game: str) -> RoomTable:
    screens = {screen: game} | {id: each for id, each in table.screens.items() if id != screen}
    return replace(table, screens=dict(islice(screens.items(), MOST_REMEMBERED)))


def _without(table: RoomTable, screen: str, game: str) -> RoomTable:
    games = tuple(each for each in table.games if each != game)
    return replace(table, games=games, screens={id: each for id, each in table.screens.items() if id != screen})


class Room:
    """Reading never fails: a plan that is missing or damaged is made again from the seats' links."""

    def __init__(self, storage: Storage) -> None:
        self.storage, self._links = storage, SeatLinks(storage)
        self.store = FileStore(storage, "tables.json", RoomPlan)
        self._stamp: object = "unread"
        self._tables: tuple[RoomTable, ...] = ()

    # Reading

    def tables(self) -> tuple[RoomTable, ...]:
        if (stamp := self.store.stamp()) != self._stamp:
            with suppress(Refusal):
                self._tables, self._stamp = self._read(), stamp
        return self._tables

    def _read(self) -> tuple[RoomTable, ...]:
        try:
            plan = self.store.read()
        except Refusal as refusal:
            if refusal.rule != "save.damaged":
                raise
            plan = None
        return plan.tables if plan else self._from_links()

    def _from_links(self) -> tuple[RoomTable, ...]:
        """Gives a table for each game that 0.3.0 has linked phones to, and one for the real game played last."""
        linked = [link.table for link in self._all_links()]
        if not linked:
            return ()
        played = [name.removesuffix(".json") for name in self.storage.names("games")]
        latest = next((key for key in played if (cover := self.cover(key)) and cover.options.counts), "")
        deleted = (key for key in linked if self.storage.stamp(f"deleted/{key}.json"))
        keys = dict.fromkeys((*(key for key in played if key == latest or key in linked), *deleted))
        return tuple(RoomTable(key, number, (key,)) for number, key in enumerate(keys, 1))

    def _all_links(self) -> tuple[SeatLink, ...]:
        with suppress(Refusal):
            return self._links.all()
        return ()

    def cover(self, game: str) -> Cover | None:
        """Gives None for a game that is gone or cannot be read."""
        with suppress(Refusal):
            return FileStore(self.storage, f"games/{game}.json", History).skim(Cover)
        return None

    def _find(self, fits: Callable[[RoomTable], bool]) -> RoomTable | None:
        return next(filter(fits, self.tables()), None)

    def table(self, key: str) -> RoomTable | None:
        return self._find(lambda table: table.key == key)

    def playing(self, game: str) -> RoomTable | None:
        """Gives the table whose current game this is."""
        return self._find(lambda table: game in table.games[:1])

    def of_screen(self, screen: str) -> RoomTable | None:
        return self._find(lambda table: screen in table.screens)

    def seats(self, table: RoomTable) -> list[str]:
        """Gives the players who have a link to this table."""
        return sorted({link.player for link in self._all_links() if link.table == table.key})

    def is_busy(self, table: RoomTable) -> bool:
        """Whether a real game is still being played at it."""
        cover = self.cover(table.game)
        return cover is not None and cover.options.counts and not cover.summary.winners

    def _is_in_use(self, table: RoomTable) -> bool:
        return bool(table.screens) or self.is_busy(table)

    def in_use(self) -> list[RoomTable]:
        """Gives the tables that have a screen or are busy, by number. With none, it gives the latest."""
        tables = self.tables()
        found = list(filter(self._is_in_use, tables)) or tables[:1]
        return sorted(found, key=lambda table: table.number)

    # Changing

    def _change(self, how: Callable[[tuple[RoomTable, ...]], Iterable[RoomTable]]) -> None:
        try:
            with self.store.locked():
                self.store.write(RoomPlan(tuple(how(self._read()))))
        except OSError as error:
            raise not_saved(error) from None
        finally:
            self._stamp = "unread"

    def _with_new(self, tables: Collection[RoomTable], key: str) -> list[RoomTable]:
        """Gives a new table, and then those that anybody may still want. The others give their numbers up."""
        wanted = list(filter(self._is_in_use, tables))[:MOST_REMEMBERED]
        kept = [table for table in tables if table in wanted or self.seats(table)]
        return [RoomTable(key, _free_number(kept)), *kept]

    def seat(self, key: str, screen: str, shown: str, *, takes_game: bool = False) -> str:
        """Puts a screen at the table with this key, or at a new one, and gives the table's key.

        If it `takes_game`, the `shown` game becomes the table's, unless another table has been quicker to take it.
        """
        game = shown if takes_game else ""

        def seated(tables: tuple[RoomTable, ...]) -> list[RoomTable]:
            nonlocal key
            key = next((table.key for table in tables if game in table.games[:1]), key)
            others = [_without(table, screen, game) for table in tables if table.key != key]
            if (table := next((table for table in tables if table.key == key), None)) is None:
                table, *others = self._with_new(others, key := secrets.token_hex(6))
            table = _with_game(table, game) if game else table
            return [_with_screen(table, screen, shown) if screen else table, *others]

        self._change(seated)
        return key

    def split(self, key: str) -> None:
        """Parts a table's current game from its earlier ones. Each screen and each link stays with its own game.

        The earlier games keep the number. The current one keeps the key, so that its phones see no other meanwhile.
        """
        new_key, game = secrets.token_hex(6), table.game if (table := self.table(key)) else ""

        def parts(table: RoomTable, number: int) -> Iterator[RoomTable]:
            if table.key != key:
                yield table
                return
            current = {id: shown for id, shown in table.screens.items() if shown == game}
            earlier = {id: shown for id, shown in table.screens.items() if shown != game}
            yield RoomTable(key, number, (game,), current)
            yield RoomTable(new_key, table.number, table.games[1:], earlier)

        self._change(lambda tables: [part for table in tables for part in parts(table, _free_number(tables))])
        self._links.move(key, new_key, but_from=game)

    def merge(self, key: str, into: str) -> None:
        """Takes a table's games, screens and links to another, whose current game is put aside."""

        def merged(tables: tuple[RoomTable, ...]) -> Iterable[RoomTable]:
            rest = {table.key: table for table in tables}
            if not {key, into} <= rest.keys():
                return tables
            leaving, staying = rest.pop(key), rest.pop(into)
            games = (leaving.game, *staying.games, *leaving.games[1:])[:MOST_REMEMBERED]
            return replace(staying, games=games, screens=leaving.screens | staying.screens), *rest.values()

        self._change(merged)
        self._links.move(key, into)
