"""The positions of a game as rows of features, with its result."""

from random import Random
from typing import NamedTuple

import numpy as np

from companion.advice.chances.features import features
from companion.advice.chances.territory import Territory
from companion.engine.secrecy import hide_money

SHARE = 0.5
"""Of the moves inside a phase that give a sample. The end of a phase always does."""
HIDDEN = 0.5
"""The share of samples that are also shown with hidden money."""


class Samples(NamedTuple):
    """One game. `open` and `hidden` have a row for each sample and seat, and `hidden_of` says which sample each hides."""

    open: np.ndarray
    hidden: np.ndarray
    hidden_of: np.ndarray
    won: np.ndarray
    scores: np.ndarray
    """The cities that each seat powered in the end, and a fraction for its money."""


def samples_of(game, seed):
    """Returns None for a game that did not end."""
    end, names, random = game.position, game.setup.players, Random(seed)
    if not end.winners:
        return None
    territory, shown, hidden, hidden_of = Territory(end.rules), [], [], []

    def rows(position):
        found = dict(zip(position.order, features(position, territory), strict=True))
        return [found[name] for name in names]

    for entry in game.entries[:-1]:
        before, now = entry.before, entry.position
        is_decision = before.due.kind in ("choose", "bid", "scrap", "buy", "build") and not now.bidding
        share = SHARE / 4 if before.due.kind == "buy" and now.rules.terms.tokens_a_turn else SHARE
        if now.due.kind == "scrap" or not (before.phase != now.phase or (is_decision and random.random() < share)):
            continue
        shown.append(rows(now))
        if random.random() < HIDDEN:
            # Mostly it is the view of a player who weighs their own move.
            seat = random.choice([*before.due.players[:1] * 6, *names[:1], ""])
            hidden.append(rows(hide_money(now, [name for name in names if name != seat])))
            hidden_of.append(len(shown) - 1)
    scores = {each.player: each.powered + each.money / (each.money + 60) for each in end.standings}
    return Samples(
        np.array(shown, np.float32),
        np.array(hidden, np.float32).reshape(-1, len(names), len(shown[0][0])),
        np.array(hidden_of, int),
        np.array([(name in end.winners) / len(end.winners) for name in names], np.float32),
        np.array([scores[name] for name in names], np.float32),
    )
