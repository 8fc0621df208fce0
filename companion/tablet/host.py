"""The one process behind all browsers: it owns the games, and tells each seat when its game has changed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.saves.files import Files
from companion.saves.folder import Folder
from companion.saves.latest import Latest
from companion.tablet.connection import Connection, Ticket
from companion.tablet.scheduler import Scheduler
from companion.ui.driver import TICK


class _OwnFiles(Files):
    """Files that report the host's own changes at once."""

    def __init__(self, root: Path, changed: Callable[[], object]) -> None:
        super().__init__(root)
        self._changed = changed

    def write(self, name: str, data: bytes, *, at: int | None = None) -> None:
        super().write(name, data, at=at)
        self._changed()

    def move(self, name: str, new_name: str) -> None:
        super().move(name, new_name)
        self._changed()


class Host:
    """Owns the data folder, and tells each connection when its game changes. It needs a running event loop."""

    def __init__(self, root: Path) -> None:
        self._loop = asyncio.get_running_loop()
        self._files = _OwnFiles(root, self._note_write)
        self._latest = Latest()
        self.folder = Folder(self._files, view_only=True)
        self._connections: list[Connection] = []
        self._scheduler = Scheduler(self._connections)
        self._timer = self._loop.call_later(TICK, self._tick)

    def folder_for(self, ticket: Ticket) -> Folder:
        return Folder(self._files, view_only=ticket.seat.role == "watcher", table=ticket.table, latest=self._latest)

    async def attend(self, connection: Connection) -> None:
        """Serves a seat until its socket closes."""
        self._connections.append(connection)
        try:
            await connection.listen(self._scheduler.wake)
        finally:
            self._connections.remove(connection)

    def _note_write(self) -> None:
        # A seat's thread may still be writing when the host has stopped, and its loop is closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._tell_changes)

    def _tell_changes(self) -> None:
        names = {name for connection in self._connections for name in connection.stamps}
        stamps = {name: self._files.stamp(name) for name in names}
        for connection in self._connections:
            connection.compare(stamps)
        self._scheduler.wake()

    def _tick(self) -> None:
        """Moves the clocks on, and looks for what other programs have changed."""
        self._timer = self._loop.call_later(TICK, self._tick)
        for connection in self._connections:
            connection.is_due |= connection.keeps_time
        self._tell_changes()

    def stop(self) -> None:
        self._timer.cancel()
        self._scheduler.stop()
