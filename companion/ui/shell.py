"""What every screen can count on: the saves, the settings, the device, and a way to the other screens."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.saves.settings import Settings
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui.kit.canvas import Action
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet, Stack
from companion.words.language import use_language

Route = Literal[
    "home", "settings", "games", "statistics", "new", "again", "join", "track", "board", "regions", "checklist",
    "game", "menu", "clock", "sums", "charts", "review", "card", "rules", "tutorial", "practice",
    "referee", "timeline", "amend", "correct", "box", "links", "phones",
]  # fmt: skip
PICK = "pick"
SHARE = "share"
FILL_SCREEN = "fill-screen"
BROWSER_KEYS = (PICK, SHARE, FILL_SCREEN)
"""Keys that the page answers by itself, since a browser allows their deeds only inside a tap."""
Router = Callable[[Route], Callable[..., Sheet]]


class Browser(Struct, frozen=True):
    """What a page says about itself. `aspect` is a cell's height over its width."""

    text_size: int = 16
    aspect: float = 0
    can_share: bool = False
    can_fill_screen: bool = False
    may_lose_games: bool = False
    """Whether the games are kept in a browser that has refused to promise them a lasting place."""


class Device(Protocol):
    served: bool
    """Whether the user is at a browser, and so cannot reach the host's files."""
    address: str
    """Where phones can reach the host, if there is one."""
    browser: Browser

    def download(self, name: str, data: bytes) -> None: ...

    def set_text_size(self, size: int) -> None: ...

    def freeze(self) -> None: ...

    def leave(self) -> None: ...


class Shell(Stack):
    def __init__(self, folder: Folder, device: Device, router: Router, player: str = "") -> None:
        super().__init__()
        self.folder, self.device, self._router = folder, device, router
        self.seat = Seat("player", player) if player else Seat("watcher" if folder.view_only else "table")
        self.settings = Settings()
        self.dice = Random()
        """For every draw that a screen makes, so that a reload can repeat them."""
        self._opened: tuple[Sheet, SavedGame, Scorekeeper] | None = None

    @property
    def keeps_score(self) -> bool:
        return self.seat.role == "table"

    @property
    def keeper(self) -> Scorekeeper | None:
        """That of the game which is open."""
        return self._opened[2] if self._opened and self._opened[0] in self.sheets else None

    @property
    def game_key(self) -> str:
        return self.keeper.key if self.keeper else ""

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
        """Any seat but the table keeps its choices to itself."""
        self.settings = replace(self.settings, **changes)
        use_language(self.settings.language)
        if self.keeps_score:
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
        keeper = Scorekeeper(self.folder.hold(saved), self.seat)
        self.go("game", keeper)
        self._opened = self.sheet, saved, keeper

    def resume(self, key: str) -> None:
        self.play(self.folder.open(key))

    def moved(self) -> None:
        """This seat has made a move, so watchers follow its game."""
        if self._opened and self.keeps_score:
            self.folder.put_on_table(self._opened[1])


class Screen(Sheet):
    """A sheet that knows the game. The kit's own sheets do not."""

    app: Shell

    def bookmark(self) -> str:
        """What this screen is asking. Taps are repeated after a reload only if it still asks the same."""
        return ""

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        """What can be done about a refusal that was met here."""
        return ()
