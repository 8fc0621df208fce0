"""What the log says of an entry: whose it is, and its words."""

from companion.engine.facts import Do
from companion.engine.journal import Entry
from companion.engine.moves import CatchUp, Correction, Move
from companion.ui import pieces
from companion.words import chores
from companion.words.language import t, tn

NOBODY = ","
"""The owner of draws and of the table's corrections. No player's name has a comma."""
MOST_CHANGES = 3
"""A catch-up with more is counted, and not spelt out."""


def owner(entry: Entry) -> str:
    """Gives the player whom an entry is about. An auction belongs to its winner."""
    sale = next((job for job in entry.chores if job.kind is Do.BUY_PLANT), None)
    return str(sale.facts["player"] if sale else getattr(entry.move, "player", NOBODY))


def is_correction(move: Move) -> bool:
    return isinstance(move, Correction) and not move.is_routine


def long_catch_up(move: Move) -> str:
    """Sums up a catch-up that has too many changes for a line. For any other move it gives nothing."""
    if not isinstance(move, CatchUp) or len(move.changes) <= MOST_CHANGES:
        return ""
    text = tn("Caught up, with {n} change", "Caught up, with {n} changes", len(move.changes))
    return f"{text} ({t(move.reason)})" if move.reason else text


def entry_words(entry: Entry) -> str:
    """Gives an entry in one short line."""
    name, text = owner(entry), long_catch_up(entry.move) or chores.entry(entry)
    return text if name == NOBODY else text.replace(name, pieces.short_name(entry.before.rules.setup, name), 1)
