"""The `powergrid` command. Each command's module is imported when it is called, which keeps `check` quick."""

import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import cast

import click
import platformdirs

_COMMANDS = {
    "open": "playing:open_record",
    "serve": "playing:serve",
    "site": "playing:site",
    "check": "checking:check",
    "rule": "refereeing:rule",
    "route": "refereeing:route",
    "forecast": "refereeing:forecast",
    "review": "reviewing:review",
    "rules": "refereeing:rules",
    "boards": "boxes:boards",
    "outpost": "boxes:outpost",
    "games": "games:games",
    "backup": "games:backup",
    "restore": "games:restore",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, _, name = _COMMANDS[cmd_name].partition(":")
        return cast("click.Command", getattr(import_module(f"companion.cli.{module}"), name))


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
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
    # Modules and positions make no garbage cycles. Walking them less often saves about a twentieth of the start
    # and of `check`, which `benchmarks.baseline` times.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not stop the report.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    context.obj = data_dir or platformdirs.user_data_path("powergrid", appauthor=False)
    if context.invoked_subcommand is None:
        import_module("companion.cli.playing").start_app(context.obj)
