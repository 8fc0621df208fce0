"""The Trust beyond Recharged's own boards, set up and played by taps."""

import pytest

from tests.support.entering import by_result, enter_game
from tests.support.games import played
from tests.support.headless import Hands
from tests.support.setting_up import set_up
from tests.support.user import User


@pytest.mark.parametrize("board", ["germany", "china"])
async def test_a_classic_game_against_the_trust(board):
    game, user = played(board, "classic", "trust", count=2), User(Hands())
    await set_up(user, game.setup)
    assert (user.game.setup.variant, user.game.setup.market) == ("trust", game.setup.market)
    await enter_game(user, by_result(game))
    ours, theirs = user.game.position, game.position
    assert (ours.neutral, ours.players, ours.standings) == (theirs.neutral, theirs.players, theirs.standings)
    assert user.sees(f"won by {theirs.winners[0]}")


def test_setup_asks_for_the_classic_market():
    hands = Hands()
    hands.tap("new", "options", "variant:trust", "ok", "next", "secret:False", "next", "next")
    assert [id for id in hands.ids() if id.startswith("plug:")] == [f"plug:{card}" for card in range(3, 16)]
    assert hands.sees("Shuffle the plants shown here")


def test_the_trust_is_dropped_on_a_board_that_cannot_take_it():
    hands = Hands()
    hands.tap("new", "options", "variant:trust", "ok", "board:china")
    assert hands.sees("Against the Trust")
    hands.tap("board:korea", "options")
    assert hands.key("variant:None").on and not hands.has("variant:trust")
