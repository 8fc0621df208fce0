"""What every screen can count on: the saves, the settings, the device, and a way to the other screens."""

from contextlib import suppress
from random import Random
from typing import Annotated, Protocol

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.saves.settings import Settings
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.scorekeeper.sketching import SketchDraft
from companion.ui import screens
from companion.ui.kit.drafting import Data
from companion.ui.kit.ink import PALETTES
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet, Stack
from companion.words.language import use_language

PICK = "pick"
SHARE = "share"
POSTER = "poster"
LOG_PLAY = "log-play"
FILL_SCREEN = "fill-screen"
"""Keys that the page answers by itself, since a browser allows their deeds only inside a tap."""
UNFIT = (Refusal, BadBoard, ValueError, LookupError, TypeError)
"""What a draft can raise that no longer fits its screen."""


Cells = Annotated[int, Meta(ge=2, le=400)]
"""A page that claims more would only cost the host memory."""


class Browser(Struct, frozen=True):
    """What a page says about itself. `aspect` is a cell's height over its width, and `size` its columns and rows."""

    text_size: int = 16
    aspect: float = 0
    size: tuple[Cells, Cells] | None = None
    languages: tuple[str, ...] = ()
    can_share: bool = False
    can_download: bool = True
    can_fill_screen: bool = False
    may_lose_games: bool = False
    """Whether the games are kept in a browser that has refused to promise them a lasting place."""


class GameDraft(Struct, frozen=True, omit_defaults=True):
    """What is half entered in the game with this key: on its screen, and in a catch-up."""

    key: str = ""
    screen: Data = {}
    sketch: SketchDraft | None = None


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
    def __init__(self, folder: Folder, device: Device, player: str = "") -> None:
        super().__init__()
        self.folder, self.device = folder, device
        self.seat = Seat("player", player) if player else Seat("watcher" if folder.view_only else "table")
        self.settings = Settings()
        self.dice = Random()
        """For every draw that a screen makes."""
        self.own_settings: Data = {}
        """What a seat other than the table's has chosen for itself. Its browser keeps that."""
        self.last_played = ""
        """The key of the game that this screen has last started or moved in."""
        self._left = GameDraft()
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
        shared = msgspec.to_builtins(self.folder.settings.current())
        self.settings = msgspec.convert(shared | self.own_settings, Settings)
        use_language(self.settings.language)

    def change_settings(self, **changes: object) -> None:
        """Any seat but the table keeps its choices to itself."""
        self.settings = replace(self.settings, **changes)
        use_language(self.settings.language)
        if self.keeps_score:
            self.folder.settings.change(lambda settings: replace(settings, **changes))
        else:
            self.own_settings |= msgspec.to_builtins(changes)

    def home(self) -> None:
        self.keep(1)

    def back_to_game(self) -> None:
        """A game's own screen always lies directly on the home screen."""
        self.keep(2)

    def game_draft(self) -> GameDraft:
        """The draft of the game that is open, or else of the one that was open last."""
        if self._opened is None:
            return self._left
        screen, _, keeper = self._opened
        return GameDraft(keeper.key, screen.save_draft(), keeper.sketch_draft())

    def take_game_draft(self, draft: GameDraft) -> None:
        """Puts the draft on the game's screen, or keeps it for when that game is opened."""
        self._left = draft
        if not (self._opened and (keeper := self.keeper)):
            self._opened = None
        elif keeper.key == draft.key:
            keeper.take_sketch_draft(draft.sketch)
            with suppress(*UNFIT):
                self._opened[0].load_draft(draft.screen)

    def play(self, saved: SavedGame) -> None:
        draft = self.game_draft()
        self.home()
        keeper = Scorekeeper(self.folder.hold(saved), self.seat)
        self.open(screens.game_screen(keeper))
        self._opened = self.sheet, saved, keeper
        # Secret money is shown again only for a new tap.
        self.take_game_draft(replace(draft, screen=draft.screen | {"peeking": ""}))

    def start(self, saved: SavedGame) -> None:
        """Opens a game that has just been set up. The group's phones come along."""
        self.folder.take_phones_along(saved, self.last_played)
        self.play(saved)
        self.last_played = saved.key

    def resume(self, key: str) -> None:
        self.play(self.folder.open(key))

    def moved(self) -> None:
        """This seat has made a move, so watchers follow its game."""
        if self._opened and self.keeps_score:
            self.folder.put_on_table(self._opened[1])
            self.last_played = self.game_key


class Screen(Sheet):
    """A sheet that knows the game. The kit's own sheets do not."""

    app: Shell

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        """What can be done about a refusal that was met here."""
        return ()
