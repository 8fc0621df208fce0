"""One calculator, and the searches that it runs off the interface thread."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from threading import Event
from typing import TYPE_CHECKING, Generic, TypeVar

from textual.worker import get_current_worker

from companion.advice.search import Stop
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.surface import Repaint
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.app import Companion
    from companion.ui.sums.sums import Sums

T = TypeVar("T")


class Search(Generic[T]):
    """`found` grows while `work` runs in a thread."""

    def __init__(self, app: Companion, work: Callable[[Stop], Iterable[T]]) -> None:
        self.found: list[T] = []
        self.stopped, self.finished = Event(), Event()
        self._app, self._work = app, work
        app.run_worker(self._run, thread=True, group="sums")

    def _run(self) -> None:
        worker = get_current_worker()
        try:
            for each in self._work(lambda: self.stopped.is_set() or worker.is_cancelled):
                self.found.append(each)
                self._app.post_message(Repaint())
        except Exception:
            self._app.report()
        self.finished.set()
        self._app.post_message(Repaint())

    def stop_key(self) -> list[Key]:
        return [] if self.finished.is_set() else [Key("stop", t("Stop searching"), self.stopped.set, "x")]


class Tab:
    advises = True
    personal = True
    for_outpost = False
    needs_map = False

    def __init__(self, sums: Sums) -> None:
        self.sums, self.name, self.position = sums, sums.name, sums.play.position
        self._stopped = Event()
        self.prepare()

    def prepare(self) -> None:
        pass

    def search(self, work: Callable[[Stop], Iterable[T]]) -> Search[T]:
        """A new search stops the one before."""
        self.cancel()
        search = Search(self.sums.app, work)
        self._stopped = search.stopped
        return search

    def cancel(self) -> None:
        self._stopped.set()

    def actions(self) -> Iterable[Key]:
        return ()

    def paint(self, page: Page) -> None:
        pass

    def lay_out(self, frame: Frame) -> None:
        frame.body(self.paint)
