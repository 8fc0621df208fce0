"""`powergrid`, `open` and `serve`: the commands that show the app."""

import os
from pathlib import Path

import click
from msgspec.structs import replace

from companion.cli.common import FILE, legal_record, refusing, stop, with_folder
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.words.language import t

DEFAULT_PORT = 8421


def run_app(folder: Folder, saved: SavedGame | None = None, *, served: bool = False) -> None:
    from companion.ui.app import Companion

    app = Companion(folder, saved, served=served)
    app.run()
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
    run_app(folder, folder.create(game, replace(record.notes, title=record.notes.title or Path(file).stem)))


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
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else error
        stop(
            t(
                "Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.",
                host=host,
                port=port,
                cause=cause,
            ),
            2,
        )
    serving.serve(path, links, listener, click.echo)


@click.command(hidden=True)
@click.option("--game", default="")
@click.option("--view-only", is_flag=True)
@with_folder
def seat(path: Path, game: str, view_only: bool) -> None:
    """One browser's copy of the app. `serve` starts it."""
    folder = Folder.at(path, view_only=view_only)
    run_app(folder, folder.resume("" if view_only else game), served=True)
