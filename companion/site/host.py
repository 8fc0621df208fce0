"""The app inside Pyodide. `static/worker.js` makes a `Host`, and passes the page's orders to it."""

import gc
from collections.abc import Iterable
from typing import Any, Protocol

from companion.saves.folder import Folder
from companion.saves.memory import Kept, Memory
from companion.web.app import PageApp
from companion.words.language import t


class Worker(Protocol):
    """Text goes as UTF-8, since Pyodide would hand a string over letter by letter."""

    def tell(self, news: bytes) -> None: ...

    def keep(self, name: str, data: bytes | None, time: int) -> None: ...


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


class Host:
    """Runs the app on the browser's `files`, and opens the game with that key, or the latest."""

    def __init__(self, worker: Worker, files: Iterable[Any], game: str) -> None:
        self._storage = BrowserStorage(worker, files)
        self._app = PageApp(Folder(self._storage), game, send=worker.tell)
        # A full collection would walk all that has been imported, and make the worst tap of `benchmarks.pages`.
        gc.freeze()

    def hear(self, order: str) -> None:
        self._app.hear(order)

    def troubled(self, cause: str) -> None:
        """Shows why the browser could not store a file. An empty cause ends the warning."""
        self._storage.cause = cause
        self._app.show()
