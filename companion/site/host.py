"""The app inside Pyodide. `static/worker.js` makes a `WorkerHost`, and passes the page's orders to it."""

import asyncio
import gc
from collections.abc import Iterable
from typing import Any, Protocol

from companion.saves.folder import Folder
from companion.saves.memory import Kept, Memory
from companion.ui.driver import BREATH, TICK
from companion.web.app import PageApp
from companion.web.orders import Hello, read_order
from companion.words.language import t


class Worker(Protocol):
    """What `worker.js` does for the app. Text goes as UTF-8, since Pyodide would pass a string letter by letter."""

    def tell(self, news: bytes) -> None: ...

    def keep(self, name: str, data: bytes | None, time: int) -> None: ...


class BrowserStorage(Memory):
    """Files in memory. Each change is passed on to the browser's own storage, which answers later."""

    def __init__(self, worker: Worker, files: Iterable[Any]) -> None:
        super().__init__()
        self.worker, self.cause = worker, ""
        self.files = {file.name: Kept(file.data.to_bytes(), int(file.time)) for file in files}

    def changed(self, name: str) -> None:
        kept = self.files.get(name)
        self.worker.keep(name, kept.data if kept else None, kept.time if kept else 0)

    def trouble(self) -> str:
        causes = {"full": t("the browser's storage is full"), "blocked": t("this browser blocks the site's data")}
        return causes.get(self.cause, self.cause)


class WorkerHost:
    """Runs the app on the browser's `files`. It needs a running event loop."""

    def __init__(self, worker: Worker, files: Iterable[Any]) -> None:
        self._storage, self._tell = BrowserStorage(worker, files), worker.tell
        self._app: PageApp | None = None
        self._is_work_due = False
        self._loop = asyncio.get_running_loop()

    def hear(self, order: str) -> None:
        if self._app:
            self._app.hear(order)
        elif isinstance(hello := read_order(order), Hello):
            self._app = PageApp(Folder(self._storage), hello, send=self._tell)
            self._loop.call_later(TICK, self._tick, self._app)
            # A full collection would walk all that has been imported, and make the worst tap of `benchmarks.pages`.
            gc.freeze()
        self._plan_work()

    def troubled(self, cause: str) -> None:
        """Shows why the browser could not store a file. An empty cause ends the warning."""
        self._storage.cause = cause
        if self._app:
            self._app.show()

    def _tick(self, app: PageApp) -> None:
        self._loop.call_later(TICK, self._tick, app)
        app.tick()
        self._plan_work()

    def _plan_work(self) -> None:
        if self._app and self._app.has_work and not self._is_work_due:
            self._is_work_due = True
            self._loop.call_later(BREATH, self._work, self._app)

    def _work(self, app: PageApp) -> None:
        self._is_work_due = False
        app.work()
        self._plan_work()
