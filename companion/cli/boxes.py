"""`boards` and `outpost`: the table's own components."""

from pathlib import Path

import click

from companion.cli.common import FILE, deliver, output_option, refusing, say, with_folder
from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS
from companion.components.tables import BOARDS, editions_of, read_board
from companion.engine.facts import Refusal
from companion.outpost.box import practice_box, read_box, write_box
from companion.record.records import read_text
from companion.rules.catalogue import checked, clashes
from companion.saves.folder import Folder
from companion.saves.own_box import OwnBox
from companion.words import nouns, refusals
from companion.words.language import t


def _describe(box: OwnBox, key: str) -> str:
    try:
        board = box.figures(key, EDITIONS[0]).board
    except (Refusal, BadBoard) as error:
        return refusals.trouble(error)
    links = t(nouns.SOURCES[board.sources.get("links", "own")])
    notes = [nouns.noun(board.name), nouns.cities(len(board.cities)), f"{t('Links')}: {links}"]
    notes += [t("Links of {city} are missing", city=city) for city in board.missing_links()]
    return " · ".join(notes)


@click.group(invoke_without_command=True)
@with_folder
def boards(path: Path) -> None:
    """List the boards, or check a board file."""
    if click.get_current_context().invoked_subcommand is None:
        box = Folder.at(path).box
        say(f"{key:20}{_describe(box, key)}" for key in (*BOARDS, *box.boards()))
        say([f"{'outpost':20}{t('Outpost')}", "", t("Your own boards go in {folder}", folder=path / "boards")])


@boards.command("check")
@click.argument("file", type=FILE)
def check_board(file: str) -> None:
    """Name each fault in a board file. Exits with 0 if it has none, 1 if it has, 2 if it cannot be read."""
    with refusing(f"{file}: "):
        text = read_text(Path(file))
        editions = [checked(read_board(text, edition)) for edition in editions_of(file)]
        if faults := dict.fromkeys(fault for figures in editions for fault in clashes(figures)):
            raise BadBoard(*faults)
    board = editions[0].board
    sizes = f"{nouns.cities(len(board.cities))} · {t('Links')}: {len(board.all_links())}"
    say([f"{file}: {t('No faults')} · {board.name} · {sizes}"])


@click.group()
def outpost() -> None:
    """Share the figures of an Outpost box."""


@outpost.command("export")
@click.option("--practice", is_flag=True, help="The invented practice set, as a model to copy.")
@output_option
@with_folder
def export_box(path: Path, practice: bool, output: Path | None) -> None:
    """Print your Outpost box as TOML."""
    with refusing():
        deliver(write_box(practice_box() if practice else Folder.at(path).box.outpost()).encode(), output)


@outpost.command("import")
@click.argument("file", type=FILE)
@with_folder
def import_box(path: Path, file: str) -> None:
    """Make a TOML file your Outpost box. The box that it replaces is kept as a file."""
    with refusing(f"{file}: "):
        kept = Folder.at(path).box.import_outpost(read_box(read_text(Path(file))))
    say([t("Imported. The previous box is kept as {file}", file=kept) if kept else t("Imported.")])
