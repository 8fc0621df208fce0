"""What every screen can count on: the saves, the settings, the device, and a way to the other screens."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from companion.components.faults import BadBoard
from companion.components.plain import from_plain, to_plain
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.saves.settings import OF_ONE_SCREEN, Settings
from companion.saves.sitting import Origin, Sitting
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.scorekeeper.sketching import SketchDraft
from companion.ui import screens
from companion.ui.device import Ability, Device
from companion.ui.kit.colours import THEMES
from companion.ui.kit.drafting import Data
from companion.ui.kit.keys import Key
from companion.ui.kit.sheet import Sheet, Stack
from companion.words.language import t, use_language

UNFIT = (Refusal, BadBoard, ValueError, LookupError, TypeError)
"""What a draft can raise that no longer fits its screen."""
WHICH_TABLE = "which-table"
"""The door of the question of where a game is played."""
SCANNED = "scanned"
"""The door of the sheet that takes a position from a scanned code."""


class GameDraft(Struct, frozen=True, omit_defaults=True):
    """What is half entered in the game with this key: on its screen, and in a catch-up."""

    key: str = ""
    screen: Data = {}
    sketch: SketchDraft | None = None


class Visitor(Struct, frozen=True):
    """Who has come to the app: a `player` at their phone, or a `screen` that was last at the `table` with this key."""

    player: str = ""
    screen: str = "here"
    """A browser's id under a host. The terminal and the offline site have one screen each."""
    table: str = ""
    own_settings: Data = {}


class Shell(Stack):
    def __init__(self, folder: Folder, device: Device, visitor: Visitor) -> None:
        super().__init__()
        self.folder, self.device = folder, device
        player = visitor.player
        self.seat = Seat("player", player) if player else Seat("watcher" if folder.view_only else "table")
        self.sitting = Sitting(folder, visitor.screen if self.keeps_score else "", visitor.table)
        self.settings = Settings()
        self.dice = Random()
        """For every draw that a screen makes."""
        self.own_settings = self._own(visitor.own_settings)
        """What this seat has chosen for itself. Its browser keeps that."""
        self.on_file: Callable[[bytes], object] | None = None
        """What to do with the file that the user is picking."""
        self.disturbed_at: float | None = None
        """When the game last changed under a finger that may have been on its way."""
        self._has_warned = False
        self._left = GameDraft()
        self._opened: tuple[Sheet, SavedGame, Scorekeeper] | None = None

    @property
    def keeps_score(self) -> bool:
        return self.seat.role == "table"

    @property
    def keeper(self) -> Scorekeeper | None:
        """The scorekeeper of the open game."""
        return self._opened[2] if self._opened and self._opened[0] in self.sheets else None

    @property
    def saved(self) -> SavedGame | None:
        """The open game, whole. Screens see it only through the `keeper`."""
        return self._opened[1] if self._opened and self.keeper else None

    @property
    def game_key(self) -> str:
        return self.keeper.key if self.keeper else ""

    @property
    def theme(self) -> str:
        return self.settings.theme if self.settings.theme in THEMES else "dark"

    def can(self, ability: Ability) -> bool:
        return ability in self.device.abilities

    @property
    def address(self) -> str:
        """The address at which phones can reach the host, if there is one."""
        return self.device.address

    @property
    def site(self) -> str:
        """The address of the offline site, if that is what runs the app."""
        return self.device.site

    @property
    def may_lose_games(self) -> bool:
        """Whether there are games, and their storage has refused to promise them a lasting place."""
        return self.device.may_lose_games and bool(self.folder.games())

    @property
    def text_size(self) -> int:
        return self.device.text_size

    def set_text_size(self, size: int) -> None:
        self.device.set_text_size(size)

    def disturb(self) -> None:
        self.disturbed_at = monotonic()

    def leave(self) -> None:
        """Ends the program. Moves that could not be saved would go with it, so they take a second word."""
        for saved in self.folder.unsaved().values():
            saved.retry()
        if self.folder.unsaved() and not self._has_warned:
            self._has_warned = True
            self.say(t("Some moves are not saved. Export the game first, or quit again to lose them."), "bad")
        else:
            self.device.quit()

    def _own(self, settings: Data) -> Data:
        """Gives those of the settings that this seat keeps to itself."""
        if not self.keeps_score:
            return dict(settings)
        return {name: value for name, value in settings.items() if self.address and name in OF_ONE_SCREEN}

    def read_settings(self) -> None:
        shared = to_plain(self.folder.settings.current())
        self.settings = from_plain(shared | self.own_settings, Settings)
        use_language(self.settings.language)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        use_language(self.settings.language)
        self.own_settings |= (own := self._own(to_plain(changes)))
        if shared := {name: value for name, value in changes.items() if name not in own}:
            self.folder.settings.change(lambda settings: replace(settings, **shared))

    def home(self) -> None:
        self.keep(1)

    def back_to_game(self) -> None:
        """Closes everything above the game's own screen, which always lies directly on the home screen."""
        self.keep(2)

    def game_draft(self) -> GameDraft:
        """Returns the draft of the game that is open, or else of the one that was open last."""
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
        """Opens the game's screen, and leaves every table with the game that it has."""
        draft = self.game_draft()
        self.home()
        keeper = Scorekeeper(self.folder.hold(saved), self.seat)
        self.open(screens.game_screen(keeper))
        self._opened = self.sheet, saved, keeper
        # Secret money is shown again only for a new tap.
        self.take_game_draft(replace(draft, screen=draft.screen | {"peeking": ""}))
        self.sitting.note_shown(saved)
        if self.seat.role == "watcher":
            self.change_settings(watched=self.sitting.key)

    def take_up(self, origin: Origin) -> None:
        """Makes the open game the table's, or asks where it is played."""
        if self.saved and self.keeps_score and not self.sitting.take_up(self.saved, origin):
            self.ask_for_table(is_next=origin == "next")

    def start(self, saved: SavedGame, origin: Origin) -> None:
        self.play(saved)
        self.take_up(origin)

    def resume(self, key: str) -> None:
        self.start(self.folder.open(key), "saved")

    def ask_for_table(self, *, is_next: bool = False) -> None:
        if self.sitting.is_alone:
            self.place_game()
        else:
            self.open(screens.WhichTable(is_next=is_next))
            self.sheet.door = WHICH_TABLE

    def place_game(self, *, at_new_table: bool = False) -> None:
        if self.saved and self.keeps_score:
            self.sitting.take(self.saved, at_new_table=at_new_table)

    def go_to_table(self, key: str) -> None:
        """Opens that table's game, if it has one. With no key, this screen gets a new table."""
        if self.keeps_score:
            self.sitting.choose(key)
        else:
            self.sitting.key = key
        self.home()
        if self.folder.has(game := self.sitting.game):
            self.play(self.folder.open(game))

    def take_scanned(self, text: str) -> None:
        self.home()
        self.open(screens.TakePosition(text))
        self.sheet.door = SCANNED

    def moved(self) -> None:
        if self.saved and self.keeps_score:
            self.sitting.note_move(self.saved)


class Screen(Sheet):
    """A sheet that knows the game. The kit's own sheets do not."""

    app: Shell

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        """Gives what can be done about a refusal that was met here."""
        return ()
