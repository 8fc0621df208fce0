"""A deck that nobody has counted offers no card that the journal shows going into the box."""

import pytest

from companion.advice.boxed import boxed
from companion.components.tables import BOARDS
from companion.engine import moves as m
from tests.support.games import play, table, whole_game, whole_outpost
from tests.support.headless import Hands

UNCOUNTED = "set round 3 / set market 3, 21, 22, 23, 24, 25, 26, 27 / set Ada cities Essen, Duisburg / set phase building for Ada"
OUTGROWS = "Ada builds Dortmund"


def test_a_plant_that_goes_in_the_box_is_off_the_grid_and_can_still_be_entered():
    hands = Hands(table(f"{UNCOUNTED} / {OUTGROWS}"))
    assert hands.sees("Plant 3 is outgrown") and hands.has("draw:4") and not hands.has("draw:3")
    hands.tap("odd", "number")
    hands.number(3)
    assert hands.game.moves[-1].card == 3


def test_a_catch_up_does_not_bring_it_back():
    game = table(f"{UNCOUNTED} / {OUTGROWS} / draw 30").play(m.CatchUp((m.SetRound(5), m.SetTurn("auction"))))
    game = play(game.play(m.CatchUp((m.SetDeckSize(None),))), "Ada wins 21 for 21")
    hands = Hands(game)
    assert 3 in game.position.due.options and hands.has("draw:4") and not hands.has("draw:3")


def test_a_plant_that_left_a_guessed_market_may_still_come():
    assert not boxed(play(table(UNCOUNTED).play(m.CatchUp((m.Guessed(("market",)),))), OUTGROWS))


def test_a_plant_that_has_been_seen_since_may_come_again():
    game = table(f"{UNCOUNTED} / {OUTGROWS} / draw 30")
    assert boxed(game) == {3} and not boxed(play(game, "set Bo plants 3 / set Bo plants 4"))


@pytest.mark.parametrize("board", [*BOARDS, "outpost"])
@pytest.mark.slow
def test_no_card_that_is_drawn_was_taken_for_boxed(board):
    games = [whole_outpost()] if board == "outpost" else [whole_game(board), whole_game(board, "recharged")]
    for game in games:
        draws = [(at, move.card) for at, move in enumerate(game.moves) if isinstance(move, m.Draw)]
        assert boxed(game) and not [card for at, card in draws if card in boxed(game.until(at))]
