"""The data folder and what it holds."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
import platformdirs
from msgspec import Struct
from msgspec.structs import replace

from companion.components.faults import is_writable
from companion.components.figures import Figures
from companion.components.names import fold
from companion.components.patch import Patch
from companion.components.tables import BOARDS, read_board, shipped
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.outpost.assemble import OUTPOST
from companion.outpost.box import Box, decode_box, write_box
from companion.outpost.colony import Colony
from companion.record.records import read_text
from companion.saves.history import History, Options
from companion.saves.saved_game import SavedGame, new_path
from companion.saves.store import Store, not_saved, write_new


class Settings(Struct, frozen=True):
    """No language means the system's."""

    language: str | None = None
    theme: str = "dark"
    lessons: tuple[str, ...] = ()


class OwnBox(Struct, frozen=True):
    """What this table has read off its own components. `patches` are keyed by `board/edition`."""

    patches: dict[str, Patch] = {}
    outpost: Box = Box()


def _read_board(path: Path, edition: str) -> Figures:
    return read_board(read_text(path), edition)


class Folder:
    """A view-only folder refuses every change."""

    def __init__(self, path: Path | None = None, *, view_only: bool = False) -> None:
        self.path = path or platformdirs.user_data_path("powergrid", appauthor=False)
        self.view_only = view_only
        self.settings = Store(self.path / "settings.json", Settings, view_only=view_only)
        self.box = Store(self.path / "box.json", OwnBox, view_only=view_only)

    def store(self, key: str) -> Store[History]:
        return Store(self.path / "games" / f"{key}.json", History, view_only=self.view_only)

    def games(self) -> list[str]:
        """Their keys, the one played last first."""
        found = []
        with suppress(OSError), os.scandir(self.path / "games") as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(".json"):
                        found.append((entry.stat().st_mtime_ns, entry.name.removesuffix(".json")))
        return [key for _, key in sorted(found, reverse=True)]

    def open(self, key: str) -> SavedGame:
        return SavedGame.open(self.store(key))

    def resume(self, key: str = "") -> SavedGame | None:
        """That game if it is still there, or else the one played last. Damaged files are passed over."""
        games = self.games()
        for each in [key, *games] if key in games else games:
            with suppress(Refusal):
                return self.open(each)
        return None

    def create(self, game: Game, title: str = "", options: Options | None = None) -> SavedGame:
        return SavedGame.create(self.store(new_path(self.path).stem), game, title, options or Options())

    def delete(self, key: str) -> None:
        """The file moves to `deleted/`, so that this can be undone."""
        self._move(key, "games", "deleted")

    def restore(self, key: str) -> None:
        self._move(key, "deleted", "games")

    def _move(self, key: str, source: str, target: str) -> None:
        try:
            with self.store(key).locked():
                (self.path / target).mkdir(exist_ok=True)
                (self.path / source / f"{key}.json").replace(self.path / target / f"{key}.json")
        except OSError as error:
            raise not_saved(error) from None

    def results(self) -> tuple[Counter[tuple[str, str]], Counter[tuple[str, str]]]:
        """Wins and finished games, by player and board."""
        wins, played = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for key in self.games():
            with suppress(Refusal):
                if (history := self.store(key).read()) and (summary := history.summary).winners:
                    wins.update((name, summary.board) for name in summary.winners)
                    played.update((name, summary.board) for name in summary.players)
        return wins, played

    def own_boards(self) -> dict[str, Callable[[str], Figures]]:
        """The files in `boards/`, by name. A file cannot take the name of a shipped board."""
        taken = {fold(name) for name in (*BOARDS, OUTPOST)}
        files = sorted((self.path / "boards").glob("*.[tT][oO][mM][lL]"))
        usable = (file for file in files if is_writable(file.stem) and fold(file.stem) not in taken)
        return {file.stem: partial(_read_board, file) for file in usable}

    def printed(self, board: str, edition: str) -> Figures:
        """Raises `BadBoard` or `Refusal` for a faulty file."""
        return shipped(board, edition) if board in BOARDS else self.own_boards()[board](edition)

    def patch(self, board: str, edition: str) -> Patch:
        return self.box.current().patches.get(f"{board}/{edition}", Patch())

    def figures(self, board: str, edition: str) -> Figures:
        """As printed, with this table's corrections."""
        return self.patch(board, edition).onto(self.printed(board, edition))

    def set_patch(self, board: str, edition: str, patch: Patch) -> None:
        """Raises `BadBoard` if the board could not be played with it."""
        patch.onto(self.printed(board, edition))
        self.box.change(lambda own: replace(own, patches={**own.patches, f"{board}/{edition}": patch}))

    def outpost(self) -> Box:
        return self.box.current().outpost

    def set_outpost(self, box: Box) -> None:
        """Raises `BadBoard` for a box that could not be read back."""
        sound = decode_box(msgspec.to_builtins(box, str_keys=True))
        self.box.change(lambda own: replace(own, outpost=sound))

    def import_outpost(self, box: Box) -> Path | None:
        """Gives the file in which the box that was replaced is kept, if it held anything."""
        old = self.outpost()
        kept = None if old in (Box(), box) else self.keep("outpost-before-import.toml", write_box(old))
        self.set_outpost(box)
        return kept

    def keep(self, name: str, text: str) -> Path:
        """Writes a file beside the saves, under a name that is still free."""
        self.box.check_writable()
        return write_new(self.path / name, text)

    def remember_cards(self, before: Colony, after: Colony) -> None:
        """What a move has taught about the table's own Outpost box is kept for every later game."""
        learnt = {number: card for number, card in after.cards.items() if before.cards.get(number) != card}
        if (learnt or before.marker != after.marker) and not after.box.invented:
            box = self.outpost()
            marker = box.marker if before.marker == after.marker else after.marker
            self.set_outpost(replace(box, cards=box.cards | learnt, marker=marker))
