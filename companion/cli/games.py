"""`games`: the saved games, their records and their results."""

import json
from pathlib import Path

import click

from companion.cli.common import FILE, deliver, output_option, refusing, say, stop, with_folder
from companion.components.names import fold
from companion.engine.facts import Refusal
from companion.record.records import read_bytes
from companion.saves.archive import BACKUP_LIMIT
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.results import results, results_csv
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.words import nouns, refusals
from companion.words.restoring import restored_line


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON per game.")
@with_folder
def games(path: Path, as_json: bool) -> None:
    """List the saved games, the one played last first."""
    if click.get_current_context().invoked_subcommand:
        return
    folder = Folder.at(path)
    for key in folder.games():
        try:
            cover = folder.cover(key)
        except Refusal as refusal:
            say([refusals.refusal(refusal)], err=True)
            continue
        if cover is None:
            continue
        summary = cover.summary
        if as_json:
            game = {"key": key, "title": cover.title, "date": cover.date, "board": cover.header("board")}
            click.echo(
                json.dumps(game | {"players": summary.players, "round": summary.round, "winners": summary.winners})
            )
        else:
            words = (cover.title, nouns.noun(summary.board), nouns.listed(summary.players))
            say([f"{key}  {cover.date}  {' · '.join(filter(None, words))}"])


@games.command("export")
@click.argument("key")
@output_option
@with_folder
def export_game(path: Path, key: str, output: Path | None) -> None:
    """Print a saved game as a record."""
    folder = Folder.at(path)
    with refusing():
        if key not in folder.games():
            raise Refusal("save.missing", "key", key=key[:60])
        deliver(Scorekeeper(folder.open(key), Seat()).record().encode(), output)


@games.command("results")
@click.option("--event", default="", help="Only the games of this event.")
@output_option
@with_folder
def print_results(path: Path, output: Path | None, event: str) -> None:
    """Print the standings of every finished game as CSV. Practice games are left out."""
    games = (game for game in results(Folder.at(path)) if fold(event) in ("", fold(game.cover.event)))
    deliver(results_csv(games).encode(), output)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_folder
def backup(path: Path, file: Path) -> None:
    """Write all games, boxes and settings to one ZIP file."""
    with refusing():
        deliver(make_backup(Folder.at(path)), file)


@click.command()
@click.argument("file", type=FILE)
@with_folder
def restore(path: Path, file: str) -> None:
    """Add a backup's games, boxes and settings to those here."""
    with refusing(f"{file}: "):
        restored = restore_backup(Folder.at(path), read_bytes(Path(file), BACKUP_LIMIT))
    if (restored.damaged or restored.newer) and not (restored.added or restored.known or restored.box_items):
        stop(f"{file}: {restored_line(restored)}", 2)
    say([restored_line(restored)])
