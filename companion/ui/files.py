"""Files in and out. A browser's user gets downloads and a file picker, and never a path on the host."""

import os
import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from companion.record.records import SIZE_LIMIT, as_text, read_bytes
from companion.saves.backup import make_backup
from companion.saves.files import Files, write_new
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.pads import Question, TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Notice
from companion.ui.shell import PICK, SHARE, Screen, Shell
from companion.words.language import t


def _path(typed: str) -> Path:
    """Dropping a file on a terminal puts quotes around its path, or on macOS a backslash before each space."""
    text = typed.strip().strip("'\"")
    if os.sep == "/" and not os.path.lexists(text):
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def export(app: Shell, name: str, make: Callable[[], str | bytes]) -> None:
    """The content is made at the last moment, so that it has what other screens have entered meanwhile."""
    name = re.sub(r"[^\w.-]+", "-", name).strip("-.")[-60:]

    def content() -> bytes:
        return made.encode() if isinstance(made := make(), str) else made

    if app.served:
        app.device.download(name, content())
        browser = app.device.browser
        text = t("Downloading {file}") if browser.can_download else t("Tap Share to save or send {file}")
        keys = (Key(SHARE, t("Share"), lambda: None),) if browser.can_share else ()
        app.notice = Notice(text.format(file=name), keys=keys)
        return

    def write(typed: str) -> None:
        path = _path(typed)
        if os.path.isdir(path):  # noqa: PTH112 (Path's own raises for a name that is too long)
            path /= name
        app.say(t("Written to {file}", file=write_new(Files(path.parent), path.name, content())))

    app.open(
        TextEntry(t("Export to this file"), write, name, t("In {folder}, unless you give a path.", folder=Path.cwd()))
    )


def export_game(app: Shell, keeper: Scorekeeper) -> None:
    export(app, f"{keeper.title or keeper.view().game.setup.board}.pgr", keeper.record)


def back_up(app: Shell) -> None:
    export(app, f"powergrid-{date.today().isoformat()}.zip", partial(make_backup, app.folder))


class Upload(Screen, Question[bytes]):
    def paint(self, page: Page) -> None:
        page.keys([Key(PICK, t("Choose a file"), lambda: None, primary=True)])

    def received(self, data: bytes) -> None:
        self.answer(data)


def ask_for_bytes(app: Shell, done: Callable[[bytes], object], limit: int) -> None:
    if app.served:
        app.open(Upload(t("Import"), done))
    else:
        app.open(TextEntry(t("Import this file"), lambda typed: done(read_bytes(_path(typed), limit))))


def ask_for_file(app: Shell, done: Callable[[str], object]) -> None:
    """Calls `done` with the file's text."""
    ask_for_bytes(app, lambda data: done(as_text(data)), SIZE_LIMIT)
