"""What every screen can count on: the saves, the settings, the device, and a way to the other screens."""

from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol

from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.saves.folder import Folder, Settings
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.seats import Seat
from companion.ui.kit.canvas import Action
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet, Stack
from companion.words.language import use_language

Route = Literal[
    "home", "settings", "games", "statistics", "new", "again", "join", "track", "board", "regions", "checklist",
    "game", "menu", "clock", "sums", "charts", "review", "card", "rules", "tutorial", "practice",
    "referee", "timeline", "amend", "correct", "box", "links",
]  # fmt: skip
Router = Callable[[Route], Callable[..., Sheet]]


class Device(Protocol):
    served: bool
    """Whether the user is at a browser, and so cannot reach the host's files."""

    def tell_page(self, message: str) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def freeze(self) -> None: ...

    def leave(self) -> None: ...


class Shell(Stack):
    def __init__(self, folder: Folder, device: Device, router: Router) -> None:
        super().__init__()
        self.folder, self.device, self._router = folder, device, router
        self.seat = Seat("watcher" if folder.view_only else "table")
        self.settings = Settings()
        self.game_key = ""

    @property
    def served(self) -> bool:
        return self.device.served

    @property
    def palette(self) -> str:
        return self.settings.theme if self.settings.theme in PALETTES else "dark"

    def read_settings(self) -> None:
        self.settings = self.folder.settings.current()
        use_language(self.settings.language)

    def change_settings(self, **changes: object) -> None:
        """A view-only seat keeps its choices to itself."""
        self.settings = replace(self.settings, **changes)
        use_language(self.settings.language)
        if not self.folder.view_only:
            self.folder.settings.change(lambda settings: replace(settings, **changes))

    def go(self, route: Route, *arguments: object) -> None:
        self.open(self._router(route)(*arguments))

    def run(self, route: Route) -> None:
        """For a route that leads to a deed, which then opens what it needs."""
        self._router(route)(self)

    def link(self, route: Route, *arguments: object) -> Action:
        return partial(self.go, route, *arguments)

    def home(self) -> None:
        self.keep(1)

    def back_to_game(self) -> None:
        """A game's own screen always lies directly on the home screen."""
        self.keep(2)

    def play(self, saved: SavedGame) -> None:
        self.home()
        self.go("game", saved, self.seat)
        self.game_key = saved.key
        self.device.tell_page(f"game/{saved.key}")


class Screen(Sheet):
    """A sheet that knows the game. The kit's own sheets do not."""

    app: Shell

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        """What can be done about a refusal that was met here."""
        return ()
