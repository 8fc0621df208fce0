"""The app inside Pyodide. `static/worker.js` makes a `Host`, and passes the page's messages to it."""

import asyncio
import gc
import os
import traceback
from collections.abc import Iterable
from typing import Any, Protocol

import msgspec

# Textual reads these as it is imported. It would otherwise wait for a frame of its own before it paints.
os.environ.update(TEXTUAL_COLOR_SYSTEM="truecolor", TEXTUAL_FPS="500", ESCDELAY="20")
gc.set_threshold(50_000)

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from companion.saves.folder import Folder
from companion.saves.memory import Kept, Memory
from companion.ui.app import Companion, PageSaid
from companion.words.language import t

ESCAPE_SECONDS = 0.05


class Worker(Protocol):
    """Text goes as UTF-8, since Pyodide would hand a string over letter by letter."""

    def paint(self, text: bytes) -> None: ...

    def tell(self, address: bytes) -> None: ...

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
        return t("the browser's storage is full") if self.cause == "full" else self.cause


class WorkerDriver(Driver):
    host: "Host"

    def write(self, data: str) -> None:
        self.host.worker.paint(data.encode(errors="replace"))

    def open_url(self, url: str, new_tab: bool = True) -> None:
        self.host.worker.tell(url.encode())

    def send_message(self, message: Message) -> None:
        """There are no threads here to hand it over between."""
        self._app.post_message(message)

    def start_application_mode(self) -> None:
        self._parser = XTermParser()
        self.host.listen(self)

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def _pass_on(self, messages: Iterable[Any]) -> None:
        for message in messages:
            self.process_message(message)

    def hear(self, message: object) -> None:
        match message:
            case ["stdin", str(text)]:
                self._pass_on(self._parser.feed(text))
                if text.endswith("\x1b"):
                    self._loop.call_later(ESCAPE_SECONDS, lambda: self._pass_on(self._parser.tick()))
            case ["resize", {"width": int(width), "height": int(height)}]:
                self._pass_on([events.Resize(Size(width, height), Size(width, height))])
            case ["page", str(order)]:
                self._pass_on([PageSaid(order)])
            case ["trouble", str(cause)]:
                self.host.storage.cause = cause


class BrowserCompanion(Companion):
    def get_driver_class(self) -> type[Driver]:
        return WorkerDriver

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report needs a syntax colourer, which is not shipped."""
        WorkerDriver.host.worker.stopped("".join(traceback.format_exception(error, limit=-2)))


class Host:
    def __init__(
        self, worker: Worker, files: Iterable[Any], game: str, width: int, height: int, languages: str
    ) -> None:
        os.environ["LANGUAGE"] = languages
        self.worker, self.storage = worker, BrowserStorage(worker, files)
        self._driver: WorkerDriver | None = None
        self._inbox: list[object] = []
        WorkerDriver.host = self
        app = BrowserCompanion(Folder(self.storage), game, served=True)
        # What the imports make lasts for good, so the garbage collector need never look at it.
        gc.freeze()
        self._running = asyncio.ensure_future(app.run_async(size=(width, height)))
        self._running.add_done_callback(lambda task: worker.stopped(str(task.exception() or "")))

    def listen(self, driver: WorkerDriver) -> None:
        self._driver = driver
        for message in self._inbox:
            driver.hear(message)

    def hear(self, text: str) -> None:
        message = msgspec.json.decode(text.encode(errors="replace"))
        if self._driver:
            self._driver.hear(message)
        else:
            self._inbox.append(message)
