import pytest

from companion.advice.autoplay import follow
from companion.engine.moves import SetMoney
from companion.engine.play import apply
from companion.words.coach import reason
from tests.advice.test_calculators import ENDING
from tests.engine.test_classic import RUHR
from tests.support.games import SOME_GAMES, bot_choice, moment, new_game, play, table, whole_game


@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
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


@pytest.mark.parametrize(("secret", "choices"), [(False, 2), (True, 1)])
def test_a_rivals_money_is_looked_at_only_while_it_is_open(secret, choices):
    """Ada can end the game with 3 cities powered. Bo, who builds after her, beats that only if he is rich."""
    script = f"{RUHR} / set Ada plants 27 / set Bo plants 33 / set phase building for Ada, Bo / set order Bo, Ada"
    tables = (table(f"{script} / set Bo money {amount}", ENDING).position for amount in (0, 900))
    assert len({bot_choice(position, {"Ada": "good"}, secret=secret).move for position in tables}) == choices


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


@pytest.mark.slow
@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
def test_experts_finish_among_themselves_with_no_refusal(board, edition, variant, count):
    game = new_game(board, edition, variant, count)
    levels = dict.fromkeys(game.setup.players, "expert")
    assert follow(game, levels, seed=count, secret=count % 2 == 0).position.phase == "over"


def test_the_expert_is_blind_to_secret_money():
    def choices(secret):
        entries = (entry for entry in whole_game().entries if entry.before.due.players == ("Ada",))
        for before in [entry.before for entry in entries if entry.before.due.kind in ("choose", "build")]:
            tables = (apply(before, SetMoney("Bo", amount)).position for amount in (0, 300))
            yield len({repr(bot_choice(each, {"Ada": "expert"}, secret=secret)) for each in tables})

    assert (max(choices(secret=True)), max(choices(secret=False))) == (1, 2)
