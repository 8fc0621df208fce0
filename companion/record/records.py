"""Whole records: reading and checking one, and writing a game as one."""

import re
from pathlib import Path
from types import MappingProxyType

from msgspec import Struct

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import Move
from companion.record.entries import Notation, notation_for, write_entry
from companion.record.headers import (
    Header,
    Headers,
    OwnBoards,
    Stopped,
    as_header,
    check_format,
    open_setup,
    read_setup,
    write_headers,
)
from companion.record.outpost import is_outpost, read_outpost_setup
from companion.record.syntax import clean, unreadable

SIZE_LIMIT = 1_000_000
ENTRY_LIMIT = 10_000
_NO_BOARDS: OwnBoards = MappingProxyType({})


class Record(Struct, frozen=True):
    """A record as far as it is legal. `lines` holds the line number of each of the game's entries."""

    game: Game | None
    lines: tuple[int, ...] = ()
    refusal: Refusal | None = None
    refused_line: int = 0
    refused_text: str = ""
    title: str = ""

    @property
    def status(self) -> int:
        """0 for a legal record, 1 for one that breaks a rule, 2 for one that cannot be read."""
        return 0 if self.refusal is None else 2 if self.refusal.rule.startswith("record.") else 1


def as_text(data: bytes) -> str:
    """Raises a `record.file` refusal."""
    if len(data) > SIZE_LIMIT:
        raise unreadable("file", "size", limit=SIZE_LIMIT)
    text = data.decode("utf-8-sig", errors="replace")
    if "\0" in text or "\ufffd" in text:
        raise unreadable("file", "encoding")
    return text


def read_text(path: Path) -> str:
    """A file that somebody typed. Raises a `record.file` refusal."""
    try:
        with path.open("rb") as file:
            return as_text(file.read(SIZE_LIMIT + 1))
    except (OSError, ValueError) as error:
        raise unreadable("file", cause=getattr(error, "strerror", str(error))) from None


def read_file(path: Path, own: OwnBoards = _NO_BOARDS) -> Record:
    try:
        return read_record(read_text(path), own)
    except Refusal as refusal:
        return Record(None, refusal=refusal, refused_line=1)


def read_record(text: str, own: OwnBoards = _NO_BOARDS) -> Record:
    """Never raises: the first line that is unreadable or illegal is reported in the result."""
    if len(text) > SIZE_LIMIT:
        return Record(None, refusal=unreadable("file", "size", limit=SIZE_LIMIT), refused_line=1)
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    written = [(at, line) for at, line in enumerate(lines, 1) if clean(line)]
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
        game = open_setup(headers, read_outpost_setup(headers) if is_outpost(headers) else read_setup(headers, own))
    except Stopped as stopped:
        return Record(None, (), stopped.refusal, stopped.line, lines[stopped.line - 1].strip())
    entries = written[len(found) :]
    moves, unread = _read_entries(notation_for(game.setup), [line for _, line in entries])
    game, illegal = game.play_while_legal(moves)
    played = len(game.entries)
    at, line = entries[played] if illegal or unread else (0, "")
    title = headers.single["title"].value if "title" in headers.single else ""
    return Record(game, tuple(n for n, _ in entries[:played]), illegal or unread, at, line.strip(), title)


def _read_entries(notation: Notation, lines: list[str]) -> tuple[list[Move], Refusal | None]:
    moves = []
    for line in lines:
        try:
            moves.append(notation.read(line))
        except Refusal as refusal:
            late_header = re.match(r"\s*\w+:", line)
            return moves, unreadable("header", "late") if late_header else refusal
    return moves, None


def write_record(game: Game, title: str = "") -> str:
    lines, round_ = write_headers(game.setup, title), 0
    for entry in game.entries:
        if entry.before.round != round_ and "round" not in entry.before.unknown:
            round_ = entry.before.round
            lines += ["", f"# Round {round_}"]
        lines.append(write_entry(entry.move))
    if standings := game.position.standings:
        lines += ["", "# Result"]
        lines += [f"# {s.place}. {s.player}: powers {s.powered}, {s.money} Elektro" for s in standings]
    return "\n".join(lines) + "\n"
