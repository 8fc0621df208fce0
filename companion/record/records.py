"""Whole records: reading and checking one, and writing a game as one."""

import re
from datetime import date
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from companion.components.names import Names
from companion.engine.ending import final_standings
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.setup import Setup
from companion.record.entries import play_lines
from companion.record.former_prices import former_prices
from companion.record.games import any_setup
from companion.record.headers import (
    Header,
    Headers,
    OwnBoards,
    Stopped,
    as_header,
    check_format,
    header_lines,
    open_setup,
    plain_title,
    write_headers,
)
from companion.record.options import Options, option_lines, read_computers, read_options
from companion.record.syntax import clean, named, unreadable
from companion.record.times import Stretch, read_time, time_line
from companion.record.waiting import Waiting, read_waiting, waiting_lines
from companion.record.writing import write_entry

SIZE_LIMIT = 1_000_000
ENTRY_LIMIT = 10_000
_NO_BOARDS: OwnBoards = MappingProxyType({})


class Notes(Struct, frozen=True):
    """What travels with a game besides its moves. `date` is the day on which it was played, as 2026-12-25."""

    title: str = ""
    date: str = ""
    options: Options = Options()
    waiting: tuple[Waiting, ...] = ()
    event: str = ""
    times: tuple[Stretch, ...] = ()


_NO_NOTES = Notes()


class Record(Struct, frozen=True):
    """A record as far as it is legal. `lines` holds the line number of each of the game's entries."""

    game: Game | None
    lines: tuple[int, ...] = ()
    refusal: Refusal | None = None
    refused_line: int = 0
    refused_text: str = ""
    notes: Notes = _NO_NOTES
    remarks: tuple[tuple[int, Refusal], ...] = ()
    """Those about its headers, each with its line."""

    @property
    def status(self) -> int:
        """The exit status: 0 for a legal record, 1 for one that breaks a rule, 2 for one that cannot be read."""
        if self.refusal is None:
            return 0
        return 2 if self.refusal.rule.startswith("record.") else 1


def as_text(data: bytes) -> str:
    """Decodes a file's bytes as UTF-8. Raises a `record.file` refusal if they are too many or are not text."""
    if len(data) > SIZE_LIMIT:
        raise unreadable("file", "size", limit=SIZE_LIMIT)
    text = data.decode("utf-8-sig", errors="replace")
    if "\0" in text or "\ufffd" in text:
        raise unreadable("file", "encoding")
    return text


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads a file up to one byte past the limit. Raises a `record.file` refusal."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable("file", cause=getattr(error, "strerror", str(error))) from None


def read_text(path: Path) -> str:
    """Reads a text file that somebody typed. Raises a `record.file` refusal."""
    return as_text(read_bytes(path, SIZE_LIMIT))


def read_file(path: Path, own: OwnBoards = _NO_BOARDS) -> Record:
    try:
        return read_record(read_text(path), own)
    except Refusal as refusal:
        return Record(None, refusal=refusal, refused_line=1)


def _is_written(line: str) -> bool:
    return line[:1].isalnum() or bool(clean(line))


def _notes(headers: Headers, setup: Setup) -> Notes:
    with headers.value("options") as text:
        options = read_options(text)
    with headers.value("computers") as text:
        bots = read_computers(text, setup.players)
        options = replace(options, bots=bots if setup.takes_computers else {})
    with headers.value("pupil") as name:
        options = replace(options, pupil=name and named(Names(setup.players), name, "player"))
    with headers.value("date") as day:
        try:
            day = day and date.fromisoformat(day).isoformat()
        except ValueError:
            raise unreadable("header", "shape", key="date", example="2026-12-25") from None
    times = tuple(read_time(header, setup.players) for header in headers.all if header.key == "time")
    waiting = read_waiting(headers.all, setup.players)
    with headers.value("title") as title, headers.value("event") as event:
        return Notes(plain_title(title), day, options, waiting, plain_title(event), times)


def read_record(text: str, own: OwnBoards = _NO_BOARDS) -> Record:
    """Reads and plays a record. It never raises: the result reports the first line that is unreadable or illegal."""
    if len(text) > SIZE_LIMIT:
        return Record(None, refusal=unreadable("file", "size", limit=SIZE_LIMIT), refused_line=1)
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    written = [(at, line) for at, line in enumerate(lines, 1) if _is_written(line)]
    if not written:
        return Record(None, refusal=unreadable("file", "empty"), refused_line=1)
    if len(written) > ENTRY_LIMIT:
        too_long = unreadable("file", "entries", limit=ENTRY_LIMIT)
        return Record(None, refusal=too_long, refused_line=written[ENTRY_LIMIT][0])
    try:
        found: list[Header] = []
        while len(found) < len(written) and (header := as_header(*written[len(found)])):
            found.append(header)
        headers = Headers(found, written[min(len(found), len(written) - 1)][0])
        check_format(headers)
        game = open_setup(headers, any_setup(headers, own))
        notes = _notes(headers, game.setup)
    except Stopped as stopped:
        return Record(None, (), stopped.refusal, stopped.line, lines[stopped.line - 1].strip())
    entries = written[len(found) :]
    game, refusal = play_lines(game, (line for _, line in entries))
    played = len(game.entries)
    at, line = entries[played] if refusal else (0, "")
    if refusal and refusal.rule.startswith("record.") and re.match(r"\s*\w+:", line):
        refusal = unreadable("header", "late")
    if refusal and refusal.rule.startswith("money.") and "figures" not in headers.single:
        refusal.facts |= {"note": note} if (note := former_prices(game, entries)) else {}
    numbers = tuple(number for number, _ in entries[:played])
    return Record(game, numbers, refusal, at, line.strip(), notes, tuple(headers.remarks))


def write_record(game: Game, notes: Notes = _NO_NOTES) -> str:
    lines, round_ = write_headers(game.setup, notes.title), 0
    lines += header_lines({"date": notes.date, **option_lines(notes.options)})
    lines += [f"event: {notes.event}"] if notes.event else []
    lines += map(time_line, notes.times)
    lines += waiting_lines(notes.waiting)
    for entry in game.entries:
        if entry.before.round != round_ and "round" not in entry.before.unknown:
            round_ = entry.before.round
            lines += ["", f"# Round {round_}"]
        lines.append(write_entry(entry.move))
    if standings := final_standings(game.position):
        lines += ["", "# Result"]
        lines += [f"# {each.place}. {each.player}: powers {each.powered}, {each.money} Elektro" for each in standings]
    return "\n".join(lines) + "\n"
