"""`check`: whole records."""

import json
import os
from collections.abc import Callable, Iterator
from concurrent import futures
from functools import partial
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
from companion.words.language import in_english, language_in_use, use_language

Report = tuple[int, list[str]]
"""A file's exit status, and what is printed for it."""
FILES_PER_WORKER = 20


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


def _report(path: Path, as_json: bool, states: bool, file: str) -> Report:
    record = read_file(Path(file), own_boards(Files(path)))
    lines = [json.dumps(_result(file, record, states))] if as_json else list(verdicts.report_lines(file, record))
    return record.status, lines


def _each(report: Callable[[str], Report], files: tuple[str, ...]) -> Iterator[Report]:
    """Yields each file's report, in the order given. Many files are shared out among the processor's cores."""
    workers = min(os.cpu_count() or 1, len(files) // FILES_PER_WORKER)
    if workers < 2:
        yield from map(report, files)
        return
    with futures.ProcessPoolExecutor(workers, initializer=use_language, initargs=(language_in_use(),)) as pool:
        yield from pool.map(report, files, chunksize=4)


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON per file.")
@click.option("--states", is_flag=True, help="With --json, add the position after every entry.")
@with_folder
def check(path: Path, files: tuple[str, ...], as_json: bool, states: bool) -> None:
    """Check records. Exits with 0 if all are legal, 1 if one breaks a rule, 2 if one cannot be read."""
    worst = 0
    for status, lines in _each(partial(_report, path, as_json, states), files):
        worst = max(worst, status)
        if as_json:
            click.echo(lines[0])
        else:
            say(lines)
    raise SystemExit(worst)
