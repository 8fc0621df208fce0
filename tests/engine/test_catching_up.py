"""Tables that move out of turn, misreport and skip rounds. After each catch-up, the app has the table's position."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.advice.census import census
from companion.advice.sketch import Sketch
from companion.engine import moves as m
from companion.engine.play import apply
from tests.support.games import SOME_GAMES, new_game, random_move
from tests.support.sweeps import share


def untidy(position, random):
    """What the table really does: now and then somebody moves early, or pays a wrong price."""
    move = random_move(position, random)
    if isinstance(move, m.Buy | m.Build) and random.random() < 0.4:
        name = random.choice(position.waiting)
        early = replace(random_move(replace(position, due=replace(position.due, players=(name,))), random), anyway=True)
        move = replace(early, paid=random.randint(0, 9)) if random.random() < 0.2 else early
    return move


def seen(position):
    """Nobody can see into the deck. The table counts it only where the app has lost count."""
    return {id: change for id, change in census(position).items() if id != "deck"}


def caught_up(position, table):
    sketch = Sketch(position, census(position))
    for id, change in seen(table).items():
        sketch.put(id, change)
    if not apply(position, sketch.move()).position.deck.counted:
        sketch.put("deck", census(table)["deck"])
    return apply(position, sketch.move()).position


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 1))
def test_the_app_equals_the_table_after_each_catch_up(board, edition, variant, count):
    random = Random(f"{board}{edition}{count}")
    table = app = new_game(board, edition, variant, count).position
    behind, catch_ups = random.randint(5, 30), 0
    while table.due and table.round < 9:
        table = apply(table, move := untidy(table, random)).position
        luck = random.random()
        if behind or luck < 0.04:
            behind = behind - 1 if behind > 1 else behind or random.randint(5, 60)
        elif luck < 0.08 and isinstance(move, m.Buy):
            app, behind = apply(app, m.Buy(move.player, anyway=True)).position, 1
        else:
            app = apply(app, move).position
            assert seen(app) == seen(table)
        if behind == 1 and table.due and table.due.kind in ("choose", "buy", "build", "run"):
            app, behind, catch_ups = caught_up(app, table), 0, catch_ups + 1
            assert seen(app) == seen(table) and app.due == table.due
            assert app.deck.size() == table.deck.size()
            assert table.deck.cards() <= app.deck.cards()
    assert catch_ups
