"""What a review finds, held against the engine."""

import json
from functools import cache

import pytest

from companion.advice.ahead import scrapping
from companion.advice.autoplay import follow
from companion.advice.history import paid_out
from companion.advice.pacing import finished
from companion.advice.review import review
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.play import apply
from companion.record.records import write_record
from companion.words.turning_points import what_happened, why_better
from tests.advice.test_calculators import ENDING
from tests.support.games import SOME_GAMES, moment, new_game, play, random_game, table, whole_game
from tests.support.turns import light_game
from tests.test_command_line import run

HOMES = "set Ada plants 27 / set Bo plants 33 / set Ada cities Essen / set Bo cities Halle"


def reviewed(game):
    return finished(review(game))


def moment_at(game, at):
    return next((each for each in reviewed(game).moments if each.entry == at), None)


def told(found):
    return f"{what_happened(found)}. {why_better(found)}"


def played_out(game):
    return follow(game, dict.fromkeys(game.setup.players, "good"), 0)


def check_moments(game):
    moments = reviewed(game).moments
    for each in moments:
        entry = game.entries[each.entry]
        outcome = apply(entry.before, each.better)
        assert each.better != entry.move and entry.move.player == each.player
        assert 0 <= each.chance <= each.better_chance <= 1 and "{" not in told(each)
        if isinstance(each.better, m.Build):
            paid = (paid_out(chores)[each.player] for chores in (entry.chores, outcome.chores))
            assert (each.facts["paid"], each.facts["cost"]) == tuple(paid)
    assert all(sum(each.player == name for each in moments) <= 3 for name in game.setup.players)
    return moments


@pytest.mark.parametrize(
    ("board", "edition", "variant", "count"),
    [SOME_GAMES[0], *(pytest.param(*kind, marks=pytest.mark.slow) for kind in SOME_GAMES[1:])],
)
def test_each_better_move_is_legal_in_its_place(board, edition, variant, count):
    assert check_moments(random_game(new_game(board, edition, variant, count), seed=count, most=200))


def test_a_plant_for_40_too_much_is_an_estimated_turning_point():
    start = moment(whole_game(), "choose", back=4)
    name, plant = start.position.due.players[0], start.position.due.options[0]
    found = moment_at(start.play(m.Win(name, plant, plant + 40)), len(start.entries))
    assert told(found).startswith(f"Paid {plant + 40} for plant {plant}.") and not found.exact


def test_no_fuel_for_the_last_round_is_one():
    game = whole_game()
    at, buy = max(
        ((at, move) for at, move in enumerate(game.moves) if isinstance(move, m.Buy) and any(move.fuel)),
        key=lambda pair: pair[0],
    )
    found = moment_at(played_out(game.until(at).play(m.Buy(buy.player))), at)
    assert told(found).startswith("Bought no fuel. Buying") and any(found.better.fuel)


def test_a_dearer_order_of_the_same_cities_is_exact_unless_it_rests_on_a_guess():
    start = table("set Ada plants 27 / set Ada cities Dresden / set phase building for Ada / set Ada money 60")
    for game, is_exact in ((start, True), (play(start, "catch up Ada money 60; guessed Ada money"), False)):
        found = moment_at(play(game, "Ada builds Erfurt, Halle, Leipzig"), len(game.entries))
        assert found.exact == is_exact and (found.facts["cost"], found.facts["paid"]) == (49, 55)


def test_a_win_that_was_there_to_be_taken_is_exact():
    start = table(f"{HOMES} / set phase building for Ada / set Ada money 60", ENDING)
    found = moment_at(play(start, "Ada builds nothing"), len(start.entries))
    assert found.exact and "would have won the game, with 3 powered" in why_better(found)
    assert played_out(start.play(found.better)).position.winners == ("Ada",)


@pytest.mark.parametrize(
    ("money", "ending", "is_exact"),
    [
        (54, "With all later moves as they were, that wins the game.", True),
        (59, "That alone would not have won.", False),
    ],
)
def test_waste_in_the_last_round_is_held_against_the_margin(money, ending, is_exact):
    """Both power 3 cities. Ada has 60, and wastes 6 on coal beside the 3 that she needs."""
    cities = "set Ada cities Essen, Duisburg, Münster / set Bo cities Halle, Leipzig, Erfurt"
    pieces = f"set Ada plants 20 / set Bo plants 33 / {cities} / set Ada money 60 / set Bo money {money}"
    start = table(f"{pieces} / set round 2 / set phase fuel for Ada", ENDING)
    game = play(follow(play(start, "Ada buys 6 coal / Bo builds nothing"), {}, 0), "Ada builds nothing")
    found = moment_at(game, len(start.entries))
    assert game.position.winners == ("Bo",) and found.exact == is_exact
    assert why_better(found) == f"Buying 3 coal instead would have kept 6. The output would still have been 5. {ending}"


def test_fuel_that_is_burnt_a_round_later_for_the_same_price_is_no_turning_point():
    start = table("set Ada plants 8 / set Ada cities Essen / set Ada money 200 / set round 2 / set phase fuel for Ada")
    game = played_out(start.play(m.Buy("Ada", Fuels(coal=4)))).until(len(start.entries) + 12)
    assert not moment_at(game, len(start.entries))


def test_the_next_card_changes_no_verdict_on_the_move_before_it():
    start = moment(whole_game(), "choose", back=4)
    name, plant = start.position.due.players[0], start.position.due.options[0]
    sold = start.play(m.Win(name, plant, plant + 40))
    while sold.position.due.kind != "draw":
        sold = sold.play(scrapping(sold.position, name, sold.position.due.options[0]))
    cards = [card for card in sold.position.due.options if card in sold.position.cards]
    first, second = (moment_at(sold.play(m.Draw(card)), len(start.entries)) for card in (min(cards), max(cards)))
    assert first and first == second


def test_moves_that_were_let_stand_or_made_with_unknown_money_are_not_judged():
    start = table(f"{HOMES} / set phase building for Ada / set Ada money 60", ENDING)
    assert not reviewed(play(start, "set Ada money unknown / Ada builds nothing")).moments
    assert not reviewed(play(start, "Ada builds Trier, Köln for 55 anyway")).moments


@cache
def early_record():
    return write_record(random_game(new_game(), seed=1, most=45))


def test_the_command_gives_the_same_chances_for_a_record_that_is_cut_off(tmp_path):
    lines, file = f"# A comment\n\n{early_record()}".splitlines(), tmp_path / "game.pgr"

    def found(count):
        file.write_text("\n".join(lines[:count]), "utf-8")
        return json.loads(run("review", file, "--json").output)

    whole = found(len(lines))
    assert [each["phase"] for each in whole["chances"][:4]] == ["auction", "fuel", "building", "bureaucracy"]
    assert whole["moments"]
    for each in whole["moments"]:
        assert each["player"] in lines[each["line"] - 1]
        assert run("rule", file, each["better"], "--line", each["line"]).exit_code == 0
    assert found(whole["chances"][4]["line"])["chances"] == whole["chances"][:5]


def test_the_command_says_when_nothing_mattered_and_what_it_cannot_review(tmp_path):
    (file := tmp_path / "game.pgr").write_text(write_record(new_game()), "utf-8")
    assert run("review", file).output == "No estimate yet\n"
    file.write_text(write_record(table("set phase fuel for Ada / set Ada money unknown / Ada buys nothing")), "utf-8")
    said = run("review", file).output
    assert said.count("No single move mattered much.") == 2 and said.count("could not be judged") == 1
    assert "untested on people" in said
    file.write_text(write_record(light_game()), "utf-8")
    result = run("review", file)
    assert result.exit_code == 2 and "tracked in full" in result.output
