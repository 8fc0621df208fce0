"""A referee's Last round, debts and the ending's line, against playing to the end through the engine."""

import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from companion.advice.ahead import play_ahead
from companion.advice.budget import budget
from companion.advice.forecast import forecast
from companion.advice.pacing import finished
from companion.advice.routes import Plan, ladder
from companion.cli import main
from companion.engine import moves as m
from companion.engine.building import open_cities
from companion.engine.facts import Do, Refusal
from companion.engine.income import can_power
from companion.engine.play import apply
from companion.record.options import Options
from companion.record.records import read_record, write_record
from tests.side_paths.test_advice import LAST_ROUND, best_by_trying, end_played_out
from tests.support.games import SOME_GAMES, moment, play, table, whole_game
from tests.support.headless import Hands
from tests.support.sums import open_sums
from tests.support.sweeps import share

TIME_IS_UP = m.CatchUp((m.SetMemo("last", True),))


def quiet_end(position):
    """Plays on with nobody building."""
    return play_ahead(position, lambda now: False)


def forecast_of(game, folder, *options):
    (file := folder / "game.pgr").write_text(write_record(game), "utf-8")
    result = CliRunner().invoke(main, ["forecast", str(file), *options])
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("kind", SOME_GAMES)
def test_forecast_and_budget_follow_a_referees_last_round(kind):
    now = moment(whole_game(*kind), "build", back=3).play(TIME_IS_UP).position
    name = now.due.players[0]
    final = end_played_out(now, best_by_trying(now, name))
    assert final.round == now.round and final.standings
    for each in finished(forecast(now)):
        assert (each.step2_cost, each.end_cost, each.standings) == (None, 0, final.standings)
    for plan in (Plan(), *ladder(now, name, 2, budget=now.players[name].money)):
        chores = quiet_end(apply(now, plan.move(name)).position).chores
        paid = sum(job.facts["amount"] for job in chores if job.kind is Do.EARN and job.facts["player"] == name)
        assert budget(now, name, None, plan, late=False).income == paid


def test_sums_and_the_command_line_say_that_time_was_called(tmp_path):
    hands = Hands(moment(whole_game(), "buy", back=3))
    assert "last_round" not in json.loads(forecast_of(hands.game, tmp_path, "--json"))
    hands.tap("menu", "referee", "last")
    for tab in ("budget", "forecast"):
        open_sums(hands, tab)
        assert hands.sees("This is the last round.")
    assert json.loads(forecast_of(hands.game, tmp_path, "--json"))["last_round"] is True


@pytest.mark.parametrize("kind", share(zip(SOME_GAMES), 2))
def test_until_all_are_paid_last_round_scores_the_round_as_its_building_left_it(kind):
    """The round in which Step 2 begins has draws between its building and its income."""
    game = whole_game(*kind)
    number = next((entry.before.round for entry in game.entries if entry.position.step > 1), 3)
    in_round = [(at, entry.move) for at, entry in enumerate(game.entries) if entry.before.round == number]
    built, paid = (max(at for at, move in in_round if isinstance(move, each)) for each in (m.Build, m.Run))
    true = quiet_end(game.until(built).play(TIME_IS_UP, game.entries[built].move).position).position
    for at in range(built + 1, paid + 1):
        hands = Hands(game.until(at), Options(secret=bool(at % 2)))
        hands.tap("menu", "referee")
        # Until the last builder's draws are made, the building phase is not over.
        hands.tap("score" if hands.has("score") else "last")
        called = hands.folder.open(hands.shell.game_key).game
        due = called.position.due
        assert due is None or due.kind == "sell" or due.kind == game.entries[at].before.due.kind == "draw"
        end = quiet_end(called.position)
        assert (end.position.round, end.position.standings) == (number, true.standings)
        # A banker who does as told ends with the same money.
        asked = [*(job for entry in called.entries[at:] for job in entry.chores), *end.chores]
        for name, player in game.entries[at].before.players.items():
            handed = sum(
                job.kind.sign * job.facts["amount"] for job in asked if job.kind.sign and job.facts["player"] == name
            )
            assert player.money + handed == true.players[name].money
        assert read_record(write_record(called)).game.position.standings == called.position.standings
    hands = Hands(game.until(paid + 1))
    hands.tap("menu", "referee")
    assert hands.has("last") and not hands.has("score")


def two_builders(script=""):
    """Ada and then Bo have yet to build. Each has two cities, and the third ends the game."""
    return table(f"{LAST_ROUND[1]} / set order Bo, Ada / {script}", LAST_ROUND[0])


@pytest.mark.parametrize(("debt", "winner"), [(0, "Ada"), (12, "Ada"), (14, "Bo")])
def test_an_open_debt_counts_in_the_tie_break_everywhere(debt, winner, tmp_path):
    """Ada's cash would be 22 and Bo's 9, whatever she owes."""
    game = two_builders("set Ada plants 27").play(m.Owe("Ada", debt), m.SetMoney("Ada", 32))
    move = m.Build("Ada", ("Duisburg",))
    final = end_played_out(game.position, move)
    assert final.winners == (winner,) and final.players["Ada"].money == 22
    ada = next(each for each in finished(forecast(game.position)) if each.player == "Ada")
    assert (ada.money, ada.standings) == (22 - debt, final.standings)
    assert json.loads(forecast_of(game, tmp_path, "--json"))["players"]["Ada"]["money"] == 22 - debt
    hands = Hands(game)
    hands.tap("city:Duisburg")
    assert hands.sees(f"You have 3 and {22 - debt}, and {'win' if winner == 'Ada' else 'can lose'}.")
    built = game.play(move)
    over = built.play(best_by_trying(built.position, "Bo"))
    assert Hands(over).sees(f"won by {winner}") and f"Ada: powers 3, {22 - debt} Elektro" in write_record(over)
    assert over.play(m.Settle("Ada", debt)).position.standings == over.position.standings


def every_end(position, name):
    """Yields the end after each legal build of up to two cities."""
    for cities in (each for count in range(3) for each in combinations(open_cities(position, name), count)):
        for order in {cities, cities[::-1]}:
            try:
                yield quiet_end(apply(position, m.Build(name, order)).position).position
            except Refusal:
                continue


@pytest.mark.parametrize("money", [5, 16, 25, 37, 38, 39, 45])
def test_a_later_builder_is_told_that_they_can_still_win_exactly_if_some_build_wins(money):
    game = two_builders(f"set Bo money {money} / Ada builds Duisburg")
    ends = list(every_end(game.position, "Bo"))
    hands = Hands(game)
    assert hands.sees("You can still win") == any(end.winners == ("Bo",) for end in ends)
    assert hands.sees("and lose") == all("Bo" not in end.winners for end in ends)
    best = max((each.powered, each.money) for end in ends for each in end.standings if each.player == "Bo")
    assert hands.sees("and lose") or hands.sees(f"win, with {best[0]} and {best[1]}.")


@pytest.mark.parametrize("kind", SOME_GAMES)
def test_the_last_builder_of_a_whole_game_who_goes_on_to_win_never_reads_a_loss(kind):
    game = whole_game(*kind)
    at = max(at for at, entry in enumerate(game.entries) if isinstance(entry.move, m.Build))
    now, name = game.entries[at].before, game.entries[at].move.player
    hands = Hands(game.until(at).play(TIME_IS_UP))
    final = end_played_out(hands.game.position, best_by_trying(now, name))
    if final.winners == (name,):
        assert not hands.sees("and lose") and (hands.sees("win.") or hands.sees("can still win"))
    else:
        assert not hands.sees("and win.")


def test_a_builder_who_cannot_pay_for_the_picked_cities_gets_no_win():
    game = two_builders("set Bo money 20 / Ada builds Duisburg")
    hands = Hands(game)
    hands.tap("city:Aachen", "city:Trier")
    with pytest.raises(Refusal) as refused:
        play(game, "Bo builds Aachen, Trier")
    assert refused.value.rule == "money.short" and all(
        end.winners == ("Ada",) for end in every_end(game.position, "Bo")
    )
    assert hands.sees("You cannot pay for these cities.") and not hands.sees("win")


IN_AN_AUCTION = (
    "catch up round 4; Ada plants 4, 10; Ada money 80; Ada cities Essen, Münster, Dortmund; Bo plants 5; Bo money 30; "
    "Cy plants 6; Cy money 30; market 15, 16, 17, 25, 26, 27, 33, 37; phase auction"
)


def test_a_forecast_in_an_auction_says_what_it_supposes_and_what_a_plant_would_bring(tmp_path):
    game = table(IN_AN_AUCTION)
    said, data = forecast_of(game, tmp_path), json.loads(forecast_of(game, tmp_path, "--json"))
    assert "suppose that no more plants are bought" in said and "Ada can reach 3 powered" in said
    assert data["supposed_sales"] == [] and data["players"]["Ada"]["powered"] == 3
    best = data["with_plant"]["Ada"]
    assert (best["plant"], best["powered"]) == (15, 6) and "With plant 15 for 15, Ada can reach 6 powered" in said
    built = play(
        game,
        "Ada wins 15 for 15 / draw 50 / Bo passes / Cy passes / Cy buys 1 garbage / Bo buys 2 coal / Ada buys 6 coal / "
        "set phase building for Ada / Ada builds Duisburg, Düsseldorf, Köln",
    ).position
    assert (can_power(built, "Ada"), built.players["Ada"].money) == (best["powered"], best["money"])
    hands = Hands(game)
    open_sums(hands, "forecast")
    assert hands.sees("suppose that no more plants are bought")


def test_a_forecast_during_the_bidding_names_the_sale_that_it_supposes(tmp_path):
    game = table(f"{IN_AN_AUCTION} / Ada offers 15 / Bo bids 16")
    assert "no sales but these: plant 15 to Bo for 16." in forecast_of(game, tmp_path)
    best = json.loads(forecast_of(game, tmp_path, "--json"))["with_plant"]["Ada"]
    assert (best["plant"], best["price"]) == (15, 17)
