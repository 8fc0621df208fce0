"""The app inside Pyodide. `static/worker.js` makes a `Host`, and passes the page's orders to it."""

import asyncio
import gc
from collections.abc import Iterable
from typing import Any, Protocol

# The imports make no garbage, and the usual threshold would only walk them again and again.
gc.set_threshold(50_000)

from companion.saves.folder import Folder
from companion.saves.memory import Kept, Memory
from companion.ui.app import Companion, PageSaid
from companion.words.language import t


class Worker(Protocol):
    """Text goes as UTF-8, since Pyodide would hand a string over letter by letter."""

    def tell(self, news: bytes) -> None: ...

    def keep(self, name: str, data: bytes | None, time: int) -> None: ...

    def stopped(self, detail: str) -> None: ...


class BrowserStorage(Memory):
    """Every change goes on to the browser's own storage, which answers later."""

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


class BrowserCompanion(Companion):
    def on_load(self) -> None:
        """Textual asks for eager tasks, but the pinned Pyodide's loop fails with any task factory."""
        asyncio.get_running_loop().set_task_factory(None)


class Host:
    def __init__(self, worker: Worker, files: Iterable[Any], game: str) -> None:
        self.storage = BrowserStorage(worker, files)
        self._app = BrowserCompanion(Folder(self.storage), game, send=worker.tell)
        self._early: list[str] | None = []
        """The orders that have come before the app is ready."""
        # What the imports make lasts for good, so the garbage collector need never look at it.
        gc.freeze()
        self._running = asyncio.ensure_future(self._app.run_async(headless=True, size=(2, 2), auto_pilot=self._ready))
        self._running.add_done_callback(lambda task: worker.stopped(str(task.exception() or "")))

    async def _ready(self, _: object) -> None:
        early, self._early = self._early or [], None
        for order in early:
            self.hear(order)

    def hear(self, order: str) -> None:
        if self._early is None:
            self._app.post_message(PageSaid(order))
        else:
            self._early.append(order)

    def troubled(self, cause: str) -> None:
        self.storage.cause = cause
