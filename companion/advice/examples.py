"""Worked examples for Help: moments from a game that computer players play on the reader's board."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.advice.autoplay import MOST_AT_ONCE, automatic_move
from companion.advice.pacing import Work
from companion.advice.practice import sample_setup, without_gaps
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Entry
from companion.engine.ruleset import Ruleset
from companion.rules.assemble import start

SEED = 0
FROM_ROUND = 3
"""Before it, nobody has enough for a sum that is worth showing."""


class Example(NamedTuple):
    """An entry, and those of its chores that belong to the topic."""

    entry: Entry
    chores: Sequence[Chore]


def _is_telling(job: Chore) -> bool:
    """Whether the chore shows its rule at work, as a sum of one item does not."""
    if job.kind is Do.BUY_FUEL:
        return any(len(set(prices)) > 1 for prices in job.facts["tokens"].values())
    if job.kind is Do.BUILD:
        return len(job.facts["quotes"]) > 1
    return job.kind.style not in ("ruling", "one-source") and job.kind is not Do.EARN


def example_of(rules: Ruleset, topic: str, names: Sequence[str]) -> Work[Example | None]:
    """Plays until the topic comes up. Gives None if it never does, or if computer players cannot play this game.

    The players take the first of the `names`.
    """
    setup, earliest = rules.setup, None
    if not setup.takes_computers or rules.terms.lacks_plants:
        return None
    with suppress(Refusal):
        figures, players = without_gaps(setup.figures), tuple(names[: len(setup.players)])
        game = start(sample_setup(setup.board, players, setup.edition, setup.variant, figures, SEED, setup.deck))
        levels = dict.fromkeys(game.setup.players, "good")
        while len(game.entries) < MOST_AT_ONCE and (move := automatic_move(game, levels, SEED)):
            game = game.play(move)
            entry = game.entries[-1]
            own = [job for job in entry.chores if job.topic == topic]
            if entry.before.round >= FROM_ROUND and any(map(_is_telling, own)):
                return Example(entry, own)
            if own:
                earliest = earliest or Example(entry, own)
            yield
    return earliest
