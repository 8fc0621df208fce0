"""What the commands share: their file arguments, and how they stop."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import NoReturn

import click

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.record.records import Record, read_file
from companion.saves.files import Files, write_new
from companion.saves.own_boards import own_boards
from companion.words import refusals, verdicts
from companion.words.language import t, use_language

FILE = click.Path(readable=False)
"""Unchecked here, so that a missing file is reported like any other that cannot be read."""


def _move_folder(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path:
        context.obj = path


def _follow_settings(path: Path) -> None:
    if os.path.exists(path / "settings.json"):  # noqa: PTH110 (Path's own raises for a name that is too long)
        from companion.saves.settings import settings_in  # TinyDB would slow every check

        with suppress(Refusal):
            use_language(settings_in(Files(path)).current().language)


def with_folder(command: Callable[..., None]) -> Callable[..., None]:
    """Passes the data folder's path, and lets `--data-dir` follow the command's name too."""
    kind = click.Path(file_okay=False, path_type=Path)
    option = click.option("--data-dir", type=kind, expose_value=False, callback=_move_folder, hidden=True)

    @wraps(command)
    def in_its_language(path: Path, /, **arguments: object) -> None:
        _follow_settings(path)
        command(path, **arguments)

    return option(click.pass_obj(in_its_language))


def say(lines: Iterable[str], *, err: bool = False) -> None:
    """Prints the lines, with `?` for each control character, since those from a file must not reach the terminal."""
    for line in lines:
        click.echo("".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in line), err=err)


output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file, in UTF-8. One that exists is kept.",
)


def deliver(data: bytes, output: Path | None) -> None:
    """Writes the data to a new file, or else prints it. A shell's redirection may change the encoding."""
    if output is None:
        click.echo(data, nl=False)
        return
    with refusing():
        say([t("Written to {file}", file=write_new(Files(output.parent), output.name, data))])


def stop(message: str, status: int) -> NoReturn:
    say([message], err=True)
    raise SystemExit(status)


@contextmanager
def refusing(prefix: str = "") -> Iterator[None]:
    """Turns an error into a message, and exits with 1 for what breaks a rule or 2 for what cannot be read."""
    try:
        yield
    except Refusal as refusal:
        stop(prefix + verdicts.headline(refusal), 2 if refusal.rule.startswith(("record.", "save.")) else 1)
    except BadBoard as bad:
        say((prefix + refusals.fault(fault) for fault in bad.faults), err=True)
        raise SystemExit(2 if bad.faults[0].kind in ("toml", "empty") else 1) from None


def legal_record(path: Path, file: str, before_line: int | None = None) -> tuple[Record, Game]:
    """Gives the record and its game, or exits if the record is not legal up to that line or to its end."""
    record = read_file(Path(file), own_boards(Files(path)))
    if record.game is None or (record.refusal and (before_line is None or record.refused_line < before_line)):
        stop(verdicts.stopped_at(file, record), record.status)
    return record, record.game
