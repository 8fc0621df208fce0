"""Files in and out. A browser's user gets downloads and a file picker, and never a path on the host."""

import os
import re
from collections.abc import Callable
from io import StringIO
from pathlib import Path

from companion.record.records import as_text, read_text
from companion.saves.saved_game import SavedGame
from companion.saves.store import write_new
from companion.ui.kit.pads import Question, TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.words.language import t


def _path(typed: str) -> Path:
    """Dropping a file on a terminal puts quotes around its path."""
    return Path(os.path.expanduser(typed.strip().strip("'\"")))  # noqa: PTH111 (Path's own raises for an unknown user)


def export(sheet: Sheet, name: str, text: str) -> None:
    app = sheet.app
    name = re.sub(r"[^\w.-]+", "-", name).strip("-.")[-60:]
    if app.served:
        app.deliver_text(StringIO(text), save_filename=name, mime_type="text/plain", encoding="utf-8")
        app.say(t("Downloading {file}", file=name))
        return

    def write(typed: str) -> None:
        path = _path(typed)
        app.say(t("Written to {file}", file=write_new(path / name if os.path.isdir(path) else path, text)))  # noqa: PTH112

    app.open(
        TextEntry(t("Export to this file"), write, name, t("In {folder}, unless you give a path.", folder=Path.cwd()))
    )


def export_game(sheet: Sheet, saved: SavedGame) -> None:
    export(sheet, f"{saved.history.title or saved.game.setup.board}.pgr", saved.record())


class Upload(Question[str]):
    """The page sends the picked file's text as a paste."""

    def paint(self, page: Page) -> None:
        page.keys([Key("pick", t("Choose a file"), lambda: self.app.tell_page("upload"), primary=True)])

    def pasted(self, text: str) -> None:
        self.answer(as_text(text.encode(errors="replace")))


def ask_for_file(sheet: Sheet, done: Callable[[str], object]) -> None:
    """Calls `done` with the file's text."""
    app = sheet.app
    if app.served:
        app.open(Upload(t("Import"), done))
    else:
        app.open(TextEntry(t("Import this file"), lambda typed: done(read_text(_path(typed)))))
