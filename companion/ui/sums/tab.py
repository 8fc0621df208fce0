"""One calculator, for one player at one moment."""

from collections.abc import Iterable
from typing import Any

from companion.scorekeeper.view import View
from companion.ui.desks.desk import Desk
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.shell import Shell
from companion.words.language import t


class Tab:
    advises = True
    personal = True
    needs_map = False
    search: Search[Any] | None = None

    def __init__(self, app: Shell, view: View, name: str, desk: Desk) -> None:
        """`desk` is the one that is up on the table screen."""
        self.app, self.view, self.name, self.desk = app, view, name, desk
        self.position = view.position
        self.prepare()

    @property
    def cash(self) -> int | None:
        """The player's money, unless it is secret or unknown."""
        player = self.position.players[self.name]
        return None if "money" in player.unknown else player.money

    def prepare(self) -> None:
        pass

    def stop_keys(self) -> list[Key]:
        return [Key("stop", t("Stop searching"), self.search.stop, "x")] if self.search and self.search.running else []

    def actions(self) -> Iterable[Key]:
        return self.stop_keys()

    def paint(self, page: Page) -> None:
        pass

    def lay_out(self, frame: Frame) -> None:
        frame.body(self.paint)
