"""Nothing is stored that could not be read again, from the save or from its record."""

from collections.abc import Sequence
from contextlib import suppress

from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import Move
from companion.record.entries import Notation
from companion.record.records import ENTRY_LIMIT, SIZE_LIMIT
from companion.record.writing import write_entry

SPARE_LINES, SPARE_BYTES = 50, 5000
"""Room for the headers that an export adds."""
_ROUND_HEADING = len("\n# Round 1000\n")


def readable_line(move: Move, notation: Notation) -> str:
    """Writes the move as a line of the record. Raises `Refusal` if the line would be read as something else."""
    line = write_entry(move)
    with suppress(Refusal):
        if type(read := notation.read(line)) is type(move) and write_entry(read) == line:
            return line
    raise Refusal("save.unwritable", text=line[:80])


def check_length(lines: Sequence[str], game: Game) -> None:
    size = len("\nwaiting: ".join(lines).encode()) + game.position.round * _ROUND_HEADING
    if len(lines) + SPARE_LINES > ENTRY_LIMIT or size + SPARE_BYTES > SIZE_LIMIT:
        raise Refusal("save.full", entries=ENTRY_LIMIT, size=SIZE_LIMIT)
