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
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.keys import Key, nothing
from companion.ui.kit.pads import TextEntry
from companion.ui.shell import Shell
from companion.words.language import t


def _path(typed: str) -> Path:
    """Returns the path that was typed or dropped.

    Dropping a file on a terminal puts quotes around its path, or on macOS a backslash before each space.
    """
    text = typed.strip().strip("'\"")
    if os.sep == "/" and not os.path.lexists(text):
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def export(app: Shell, name: str, make: Callable[[], str | bytes]) -> None:
    """Offers a file as a download, or asks where to write it.

    The content is made at the last moment, so that it has what other screens have entered meanwhile.
    """
    name = re.sub(r"[^\w.-]+", "-", name).strip("-.")[-60:]

    def content() -> bytes:
        return made.encode() if isinstance(made := make(), str) else made

    if not app.can("paths"):
        app.device.download(name, content())
        text = t("Downloading {file}") if app.can("download") else t("Tap Share to save or send {file}")
        shares = [Key("share", t("Share"), nothing, icon="share", deed="share")] if app.can("share") else []
        # With neither way, the page itself says what to do.
        if app.can("download") or shares:
            app.say(text.format(file=name), keys=shares)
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


def poster_key(app: Shell, make: Callable[[], Poster]) -> Key:
    """Gives the key that shares the sheet's keepsake picture, or writes it to a file."""
    label = t("Share as a picture")
    if app.can("paths"):
        return Key(
            "poster", label, partial(export, app, "result.svg", lambda: app.device.draw(make())), "p", icon="image"
        )
    return Key("poster", label, nothing, icon="image", deed="poster")


def import_bytes_key(
    app: Shell, id: str, label: str, done: Callable[[bytes], object], limit: int, hotkey: str = ""
) -> Key:
    """Gives a key that asks for a file, and calls `done` with its content."""
    if app.can("paths"):
        ask = TextEntry(t("Import this file"), lambda typed: done(read_bytes(_path(typed), limit)))
        return Key(id, label, partial(app.open, ask), hotkey, icon="upload")
    return Key(id, label, partial(setattr, app, "on_file", done), hotkey, icon="upload", deed="pick")


def import_key(app: Shell, id: str, label: str, done: Callable[[str], object], hotkey: str = "") -> Key:
    """Gives a key that asks for a file, and calls `done` with its text."""
    return import_bytes_key(app, id, label, lambda data: done(as_text(data)), SIZE_LIMIT, hotkey)
