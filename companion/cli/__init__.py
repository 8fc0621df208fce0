"""The `powergrid` command. Only the commands that show the app import Textual."""

import sys
from io import TextIOWrapper
from pathlib import Path

import click

from companion.cli import boxes, playing, refereeing
from companion.saves.folder import Folder


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="POWERGRID_DATA_DIR",
    show_envvar=True,
    help="Where games, settings and your own boards are kept.",
)
@click.version_option(package_name="powergrid-companion", prog_name="powergrid")
@click.pass_context
def main(context: click.Context, data_dir: Path | None) -> None:
    """An unofficial table companion for Power Grid. With no command, it starts the app."""
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not stop the report.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    context.obj = Folder(data_dir)
    if context.invoked_subcommand is None:
        playing.run_app(context.obj)


for _command in (*playing.COMMANDS, *refereeing.COMMANDS, *boxes.COMMANDS):
    main.add_command(_command)
