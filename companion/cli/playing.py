"""`powergrid`, `open` and `serve`: the commands that show the app."""

import os
from pathlib import Path

import click
from msgspec.structs import replace

from companion.cli.common import FILE, legal_record, refusing, say, stop, with_folder
from companion.record.syntax import plain_line
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.words.language import t

DEFAULT_PORT = 8421


def run_app(folder: Folder, first: SavedGame | None = None) -> None:
    # With the kitty protocol, Textual turns several characters that an input method types at once into garbage.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    from companion.terminal.app import Companion

    (app := Companion(folder, first)).run()
    raise SystemExit(app.return_code)


def start_app(path: Path) -> None:
    run_app(Folder.at(path))


@click.command("open")
@click.argument("file", type=FILE)
@with_folder
def open_record(path: Path, file: str) -> None:
    """Open a record in the app, at its end. The file itself is not changed."""
    record, game = legal_record(path, file)
    folder = Folder.at(path)
    title = record.notes.title or plain_line(Path(file).stem)
    with refusing():
        saved = folder.create(game, replace(record.notes, title=title))
    run_app(folder, saved)


@click.command()
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--renew", is_flag=True, help="Make new secret links. The old ones stop working.")
@with_folder
def serve(path: Path, host: str, port: int, renew: bool) -> None:
    """Serve the app to tablets and phones in the room."""
    import companion.tablet.serving as serving

    with refusing():
        links = serving.secret_links(path, renew=renew)
    try:
        listener = serving.listen(host, port)
    except (OSError, UnicodeError) as error:
        stop(
            t(
                "Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.",
                host=host,
                port=port,
                cause=serving.cause_of(error),
            ),
            2,
        )
    serving.serve(path, links, listener, click.echo)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write the app as static files that run in a browser, offline. It needs Node.js with npm."""
    from companion.site.building import build_site
    from companion.site.fetching import CannotBuild

    try:
        build_site(folder)
    except CannotBuild as error:
        stop(str(error), 2)
    say([t("Written to {file}", file=folder)])
