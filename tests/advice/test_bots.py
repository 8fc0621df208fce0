import pytest

from companion.advice.autoplay import bot_choice, follow
from companion.words.coach import reason
from tests.support.games import EVERY_GAME, moment, new_game, play, whole_game


@pytest.mark.parametrize(("board", "edition", "variant", "count"), EVERY_GAME)
def test_computer_players_finish_with_no_refusal(board, edition, variant, count):
    game = new_game(board, edition, variant, count)
    levels = dict(zip(game.setup.players, ("good", "easy") * 3, strict=False))
    assert follow(game, levels, seed=count, secret=count % 2 == 1).position.phase == "over"


@pytest.mark.parametrize("level", ["easy", "good"])
def test_each_move_has_a_reason(level):
    game = whole_game()
    choices = [
        bot_choice(entry.before, dict.fromkeys(game.setup.players, level), secret=False) for entry in game.entries
    ]
    assert all(reason(choice).endswith(".") for choice in choices if choice)
    assert len({choice.why for choice in choices if choice}) > 6


def test_secret_money_is_not_looked_at():
    for kind in ("choose", "buy", "build"):
        game = moment(whole_game(), kind, back=0)
        name = game.position.due.players[0]
        rivals = [other for other in game.setup.players if other != name]
        tables = (play(game, " / ".join(f"set {other} money {amount}" for other in rivals)) for amount in (0, 900))
        poor, rich = (bot_choice(each.position, {name: "good"}, secret=True) for each in tables)
        assert poor == rich


def test_the_good_player_does_not_end_a_game_that_it_would_lose():
    game = moment(whole_game(), "build", back=0)
    ender = whole_game().position.winners[0]
    game = play(game, f"set {ender} money 200 / set phase building for {ender}")
    strong, weak = game, play(game, f"set {ender} plants 13")
    ends = [
        each.play(bot_choice(each.position, {ender: "good"}, secret=False).move).position.phase
        for each in (strong, weak)
    ]
    assert ends == ["over", "bureaucracy"]
