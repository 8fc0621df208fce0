"""`games`: the saved games, their records and their results."""

import json
from pathlib import Path

import click

from companion.cli.common import FILE, deliver, output_option, refusing, say, with_folder
from companion.engine.facts import Refusal
from companion.record.records import read_bytes
from companion.saves.backup import BACKUP_LIMIT, make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.results import results, results_csv
from companion.words import nouns, refusals
from companion.words.verdicts import restored_line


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
        deliver(folder.open(key).record().encode(), output)


@games.command("results")
@output_option
@with_folder
def print_results(path: Path, output: Path | None) -> None:
    """Print the standings of every finished game as CSV. Practice games are left out."""
    deliver(results_csv(results(Folder.at(path))).encode(), output)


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
        say([restored_line(*restore_backup(Folder.at(path), read_bytes(Path(file), BACKUP_LIMIT)))])
