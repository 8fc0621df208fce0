"""After a catch-up, each figure is true or marked as a guess, and no guess refuses what the table really does."""

from random import Random

import pytest

from companion.advice.census import unknown_parts
from companion.advice.sketch import Sketch
from companion.engine.deduction import may_be_empty
from companion.engine.facts import Refusal
from companion.engine.moves import ForceDraw
from companion.engine.play import apply
from companion.engine.secrecy import hide_money
from tests.support.games import SOME_GAMES, whole_outpost
from tests.support.sweeps import share
from tests.support.untidy import ALL_PIECES, CARDS_AND_HOUSES, enter_table, is_a_stop, parts, untidy_game


def is_drawing(position):
    return bool(position.due) and position.due.kind == "draw"


def assert_true_or_marked(position, real):
    shown, true = parts(position), parts(real)
    spared = {*position.guessed, *unknown_parts(position)}
    spared |= {f"memo:{key}" for key, memo in real.rules.memos.items() if not memo.matters_in(real.phase)}
    # Who is waiting follows the order, and a card that was drawn unseen is asked for first.
    spared |= {"turn"} if "order" in position.guessed or is_drawing(position) else set()
    spared |= true.keys() - shown.keys() if "market" in position.guessed else set()
    assert not {id: (shown.get(id), true[id]) for id in true.keys() - spared if shown.get(id) != true[id]}
    if position.winners:
        assert position.winners == real.winners


def caught_up(position, real, kinds, secret):
    hidden = position.order if secret else ()
    seen = hide_money(position, hidden)
    sketch = Sketch(seen, parts(seen), hidden)
    enter_table(sketch, real, kinds)
    outcome = apply(position, sketch.move())
    assert not [job for job in outcome.chores if job.kind.sign or job.kind.name in ("REFILL", "TRUST_FUEL")]
    return outcome.position


def follow_table(position, entries):
    for entry in entries:
        while is_drawing(position) and not is_drawing(entry.before) and may_be_empty(position):
            position = apply(position, ForceDraw(None)).position
        assert_true_or_marked(position, entry.before)
        position = apply(position, entry.move).position
    assert_true_or_marked(position, entries[-1].position)


def stretches(game, count):
    """Yields the position at which the app was left, the entries from its catch-up on, and whether money is secret."""
    stops, random = [at for at, entry in enumerate(game.entries) if is_a_stop(entry.before)], Random(len(game.entries))
    for end in random.sample(stops[1:], count):
        start = max(stops[0], end - random.choice((3, 8, 20, 50, 150)))
        yield game.until(start).position, game.entries[end:], random.random() < 0.5


def check_real_moves_follow(game, kinds, count):
    for position, entries, secret in stretches(game, count):
        follow_table(caught_up(position, entries[0].before, kinds, secret), entries)


def check_moment_alone(game, count):
    for left, entries, secret in stretches(game, count):
        if all(parts(left)[id] == parts(entries[0].before)[id] for id in ("round", "turn")):
            continue
        position = caught_up(left, entries[0].before, (), secret)
        assert_true_or_marked(position, entries[0].before)
        try:
            for entry in entries:
                position = apply(position, entry.move).position
        except Refusal as refusal:
            asked = refusal
        else:
            continue
        assert asked.key == "table.unknown/guessed" and set(asked.facts["figures"]) <= position.guessed


@pytest.mark.parametrize("kinds", [ALL_PIECES, CARDS_AND_HOUSES], ids=["all-pieces", "cards-and-houses"])
@pytest.mark.parametrize("kind", share(zip(SOME_GAMES), 0), ids=str)
def test_every_unmarked_figure_is_true_and_every_later_move_is_accepted(kind, kinds):
    check_real_moves_follow(untidy_game(*kind), kinds, 3)


@pytest.mark.parametrize("kind", SOME_GAMES, ids=str)
def test_a_table_that_enters_only_the_moment_is_asked_for_figures_and_never_refused(kind):
    check_moment_alone(untidy_game(*kind), 3)


@pytest.mark.parametrize("count", [2, 4])
def test_outpost_keeps_its_guesses_marked(count):
    game = whole_outpost(count)
    check_real_moves_follow(game, ALL_PIECES, 4)
    check_moment_alone(game, 4)
