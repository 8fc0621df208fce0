"""Files in and out. A browser's user gets downloads and a file picker, and never a path on the host."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from companion.record.records import as_text, read_text
from companion.saves.files import Files, write_new
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.pads import Question, TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen, Shell
from companion.words.language import t


def _path(typed: str) -> Path:
    """Dropping a file on a terminal puts quotes around its path."""
    return Path(os.path.expanduser(typed.strip().strip("'\"")))  # noqa: PTH111 (Path's own raises for an unknown user)


def export(app: Shell, name: str, text: str) -> None:
    name = re.sub(r"[^\w.-]+", "-", name).strip("-.")[-60:]
    if app.served:
        app.device.download(name, text)
        app.say(t("Downloading {file}", file=name))
        return

    def write(typed: str) -> None:
        path = _path(typed)
        if os.path.isdir(path):  # noqa: PTH112 (Path's own raises for a name that is too long)
            path /= name
        app.say(t("Written to {file}", file=write_new(Files(path.parent), path.name, text)))

    app.open(
        TextEntry(t("Export to this file"), write, name, t("In {folder}, unless you give a path.", folder=Path.cwd()))
    )


def export_game(app: Shell, keeper: Scorekeeper) -> None:
    export(app, f"{keeper.title or keeper.view().game.setup.board}.pgr", keeper.record())


class Upload(Screen, Question[str]):
    """The page sends the picked file's text as a paste."""

    def paint(self, page: Page) -> None:
        page.keys([Key("pick", t("Choose a file"), lambda: self.app.device.tell_page("upload"), primary=True)])

    def pasted(self, text: str) -> None:
        self.answer(as_text(text.encode(errors="replace")))


def ask_for_file(app: Shell, done: Callable[[str], object]) -> None:
    """Calls `done` with the file's text."""
    if app.served:
        app.open(Upload(t("Import"), done))
    else:
        app.open(TextEntry(t("Import this file"), lambda typed: done(read_text(_path(typed)))))
