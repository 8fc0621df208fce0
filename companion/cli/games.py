"""`games`: the saved games, their records and their results."""

import json
from pathlib import Path

import click

from companion.cli.common import refusing, say, with_folder
from companion.engine.facts import Refusal
from companion.saves.folder import Folder
from companion.saves.history import read_history
from companion.saves.results import results, results_csv
from companion.words import nouns, refusals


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
            history = read_history(folder.store(key))
        except Refusal as refusal:
            say([refusals.refusal(refusal)], err=True)
            continue
        if history is None:
            continue
        summary = history.summary
        if as_json:
            game = {"key": key, "title": history.title, "date": history.date, "board": history.header("board")}
            click.echo(
                json.dumps(game | {"players": summary.players, "round": summary.round, "winners": summary.winners})
            )
        else:
            words = (history.title, nouns.noun(summary.board), nouns.listed(summary.players))
            say([f"{key}  {history.date}  {' · '.join(filter(None, words))}"])


@games.command("export")
@click.argument("key")
@with_folder
def export_game(path: Path, key: str) -> None:
    """Print a saved game as a record."""
    folder = Folder.at(path)
    with refusing():
        if key not in folder.games():
            raise Refusal("save.missing", "key", key=key[:60])
        click.echo(folder.open(key).record().encode(), nl=False)


@games.command("results")
@with_folder
def print_results(path: Path) -> None:
    """Print the standings of every finished game as CSV. Practice games are left out."""
    click.echo(results_csv(results(Folder.at(path))).encode(), nl=False)
