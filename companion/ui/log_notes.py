"""What the log notes besides the entries: looks at secret money, and changes of options."""

from datetime import datetime

from companion.components.text import N_
from companion.saves.history import OptionChange
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.options import option_words
from companion.words.language import t

LOOKS = {
    "money": N_("{player}’s money was shown"),
    "hint": N_("A hint was shown, which knows {player}’s money"),
    "code": N_("The code for {player}’s phone was shown"),
    "backup": N_("A backup was made, with everyone’s money"),
    "end": N_("The end was taken back, after it had shown everyone’s money"),
    "export": N_("The game was exported, with everyone’s money"),
}


def time_of_day(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%H:%M}"


def change_words(change: OptionChange) -> str:
    old, new = option_words(change.old), option_words(change.new)
    return "; ".join(f"{label}: {old[label]} → {value}" for label, value in new.items() if value != old[label])


def log_notes(keeper: Scorekeeper) -> list[tuple[int, str]]:
    """Gives the notes, each with the number of entries before it, the earliest first."""
    notes = [(look.time, look.after, t(LOOKS[look.through], player=look.player)) for look in keeper.looks]
    notes += [(change.time, change.after, change_words(change)) for change in keeper.changes]
    return [(after, f"{time_of_day(time)} {text}") for time, after, text in sorted(notes)]
