"""`check`: whole records."""

import json
from pathlib import Path
from typing import Any

import click

from companion.cli.common import FILE, say, with_folder
from companion.engine.facts import Refusal
from companion.record.records import Record, read_file
from companion.record.state import state
from companion.saves.files import Files
from companion.saves.own_boards import own_boards
from companion.words import refusals, verdicts
from companion.words.language import in_english


def _finding(line: int, refusal: Refusal) -> dict[str, Any]:
    with in_english():
        return {"line": line, "rule": refusal.rule, "message": refusals.refusal(refusal)}


def _result(file: str, record: Record, states: bool) -> dict[str, Any]:
    game = record.game
    result = {
        "file": file,
        "ok": record.refusal is None,
        "state": state(game.position) if game else None,
        "refusal": _finding(record.refused_line, record.refusal) if record.refusal else None,
    }
    if remarks := verdicts.record_remarks(record):
        result["remarks"] = [_finding(*remark) for remark in remarks]
    if states:
        entries = zip(record.lines, game.entries if game else (), strict=True)
        result["states"] = [{"line": line, **state(entry.position)} for line, entry in entries]
    return result


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON per file.")
@click.option("--states", is_flag=True, help="With --json, add the position after every entry.")
@with_folder
def check(path: Path, files: tuple[str, ...], as_json: bool, states: bool) -> None:
    """Check records. Exits with 0 if all are legal, 1 if one breaks a rule, 2 if one cannot be read."""
    status, own = 0, own_boards(Files(path))
    for file in files:
        record = read_file(Path(file), own)
        status = max(status, record.status)
        if as_json:
            click.echo(json.dumps(_result(file, record, states)))
        else:
            say(verdicts.report_lines(file, record))
    raise SystemExit(status)
