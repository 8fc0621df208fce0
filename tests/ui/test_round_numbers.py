"""What is shown by round, in games that were joined or caught up, held against the game that was tracked throughout."""

import json

import pytest
from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.advice.census import census
from companion.advice.history import ledger
from companion.advice.numbering import rounds_of
from companion.advice.pacing import finished
from companion.advice.review import review
from companion.engine.moves import CatchUp
from companion.record.options import Options
from companion.record.records import read_record, write_record
from companion.record.times import Stretch
from companion.rules.assemble import start
from companion.saves.clock import Clock
from companion.ui import titles
from companion.ui.keepsakes import poster
from companion.ui.kit.blocks import Fold, Stepper
from companion.ui.kit.game_blocks import Chart
from companion.ui.presenters.choice import presenter_for
from companion.web.poster import poster_svg
from tests.support.games import moment, play, whole_game
from tests.support.headless import Hands
from tests.test_command_line import run


def caught_up(game, to, left_out=""):
    """The game with one catch-up to that moment of `whole_game`, and the rest of its moves."""
    changes = tuple(each for id, each in census(to.position).items() if id != left_out)
    return game.play(CatchUp(changes), *whole_game().moves[len(to.moves) :])


def joined(kind="buy", left_out=""):
    return caught_up(start(replace(whole_game().setup, mid_game=True)), moment(whole_game(), kind, 3), left_out)


def charts(game):
    """The review's chart and that of the cities, as each round's label with its figures."""
    hands, found = Hands(game), []
    for key in ("review", "charts"):
        hands.tap(key)
        (chart,) = hands.blocks(Chart)
        found.append(list(zip(chart.rounds, *(line.values for line in chart.series), strict=True)))
    return found


def test_a_joined_games_charts_begin_in_the_round_that_was_joined():
    (chances, cities), (all_chances, all_cities) = charts(joined()), charts(whole_game())
    assert chances == [("Start", None, None, None), *all_chances[-4:]] and cities == all_cities[-4:]


@pytest.mark.parametrize("left_out", ["", "round"])
def test_a_game_joined_between_rounds_starts_with_the_chances_then(left_out, tmp_path):
    game = joined("choose", left_out)
    assert charts(game)[0][0] == ("Start", *charts(whole_game())[0][-5][1:])
    (file := tmp_path / "joined.pgr").write_text(write_record(game))
    assert run("review", file).output.splitlines()[2].startswith("Start")


def test_a_catch_up_over_several_rounds_stands_for_the_last_that_it_has_ended():
    whole = whole_game()
    game = caught_up(moment(whole, "build", 7), moment(whole, "choose", 3))
    (chances, cities), (all_chances, all_cities) = charts(game), charts(whole)
    assert chances[-5:] == all_chances[-5:] and cities[-5:] == all_cities[-5:]
    assert chances[-7:-5] == cities[-7:-5] == [(number, None, None, None) for number, *_ in all_chances[-7:-5]]
    svg = poster_svg(poster(game, presenter_for(game.position)), "light")
    assert svg.count("<polyline") == 2 * poster_svg(poster(whole, presenter_for(game.position)), "light").count(
        "<polyline"
    )


def test_a_catch_up_into_the_middle_of_a_round_shows_no_end_that_it_has_not_seen():
    whole = whole_game()
    chances, cities = charts(caught_up(moment(whole, "build", 5), moment(whole, "build", 2)))
    all_cities = charts(whole)[1]
    assert chances[-6:-3] == cities[-6:-3]
    assert cities == [
        *all_cities[:-6],
        *((number, None, None, None) for number, *_ in all_cities[-6:-3]),
        *all_cities[-3:],
    ]


def test_guessed_cash_is_a_gap():
    hands = Hands(play(whole_game().until(40), "catch up Cy money 40; guessed Cy money"), Options(practice=True))
    hands.tap("menu", "review", "charts", "chart:cash")
    assert [line.values[-1] is None for line in hands.blocks(Chart)[0].series] == [False, False, True]


@pytest.mark.parametrize(("left_out", "slip"), [("round", ""), ("", "set round 8")])
def test_a_number_that_is_entered_late_counts_for_the_earlier_rounds(left_out, slip):
    game, true = joined(left_out=left_out), joined()
    at = len(moment(true, "buy").moves)
    named = play(play(game.until(1), slip).play(*game.moves[1:at]), f"set round {true.entries[at].before.round}")
    named = named.play(*game.moves[at:])
    assert charts(named) == charts(true)
    hands, first = Hands(named), true.entries[0].position.round
    hands.tap("menu", "log", f"round:{first}", "entry:0")
    assert hands.sees(f"Round {first} · Step") and not hands.sees("Round ?")


def catching_up(left_out):
    game = joined(left_out=left_out)
    hands = Hands(moment(game, "buy", 2))
    hands.tap("menu", "catch-up")
    return hands


def test_a_missed_round_is_worked_out_alike_with_no_number():
    numbered, unnumbered = catching_up(""), catching_up("round")
    assert unnumbered.blocks(Stepper)[0].value == "?"
    for hands in (numbered, unnumbered):
        hands.tap("next-round", "done")
    after, expected = unnumbered.game.position, numbered.game.position
    assert after.known_round is None and after.round == unnumbered.game.entries[-1].before.round + 1
    assert replace(after, round=expected.round, unknown=expected.unknown, rules=expected.rules) == expected
    assert after.players != unnumbered.game.entries[-1].before.players
    assert read_record(write_record(unnumbered.game)).game.moves == unnumbered.game.moves


@pytest.mark.parametrize(("phase", "earlier"), [("building", ["6", "7"]), ("auction", ["?", "?"])])
def test_a_number_given_with_a_phase_counts_back_unless_a_round_may_be_missing(phase, earlier):
    game = play(moment(joined(left_out="round"), "buy", 2), f"catch up round 7; phase {phase}; Ada money 9")
    assert list(dict.fromkeys(rounds_of(game)))[-1].number == 7
    assert [str(each) for each in dict.fromkeys(rounds_of(game)[:-1])] == earlier


def test_nobody_has_bought_in_a_round_that_has_just_begun():
    hands = catching_up("")
    hands.tap("next-round", "done")
    assert "money:Ada" in hands.game.position.guessed and "memo:sale" not in hands.game.position.guessed


def test_joining_asks_for_every_players_cities_and_marks_those_that_are_skipped():
    blank = start(replace(whole_game("germany", "recharged").setup, mid_game=True))
    hands, asked = Hands(blank), set()
    hands.tap("menu", "catch-up")
    while hands.has("tick"):
        hands.tap("tick")
        asked.add(hands.sheet.focus)
    assert asked >= {"ask:cities:Ada", "ask:cities:Bo", "ask:cities:Cy"}

    hands = Hands(blank)
    hands.tap("menu", "catch-up", "market", *(f"pick:{card}" for card in range(20, 28)), "done", "pick:1")
    assert hands.game.position.guessed >= {"cities:Ada", "cities:Bo", "cities:Cy"} and hands.sees("5 cities from 1")


def test_naming_the_round_changes_nothing_else():
    hands = catching_up("round")
    before = hands.game.position
    hands.tap("set:round")
    hands.number(7)
    hands.tap("done")
    assert hands.game.position == replace(before, round=7, unknown=frozenset())


def test_a_round_keeps_its_end_when_the_next_has_no_auction():
    game = follow(play(moment(whole_game(), "build", 1), "catch up market nothing; deck 0"), {}, 0)
    number = game.position.round
    game = follow(game, dict.fromkeys(game.setup.players, "good"), 0)
    ends = [(each.round.number, each.phase) for each in finished(review(game)).chances]
    assert (number, "bureaucracy") in ends and (number + 1, "fuel") in ends and (number + 1, "auction") not in ends


def test_going_back_a_phase_ends_none():
    game = moment(whole_game(), "build")
    assert finished(review(play(game, "set phase auction"))).chances == finished(review(game)).chances


@pytest.mark.parametrize("left_out", ["", "round"])
def test_no_round_is_named_that_the_table_did_not_enter(left_out, tmp_path):
    game, last = joined(left_out=left_out), whole_game().position.round
    numbers = [None if left_out else number for number in range(last - 3, last + 1)]
    labels = [str(number or "?") for number in numbers]
    assert [[row[0] for row in chart] for chart in charts(game)] == [["Start", *labels], labels]
    assert {str(each.round) for each in ledger(game, "Ada")} == set(labels)
    (file := tmp_path / "joined.pgr").write_text(write_record(game))
    assert {each["round"] for each in json.loads(run("review", file, "--json").output)["chances"]} == set(numbers)
    assert [line.split()[0] for line in run("review", file).output.splitlines()[2:6]] == labels

    hands = Hands(game.until(10))
    assert titles.progress(hands.folder.cover(hands.keeper.key)) == f"Round {labels[0]}"
    hands = Hands(game)
    hands.tap("menu", "log")
    keys = [key for key in hands.page.all_keys() if key.id.startswith("round:")]
    assert [key.label for key in keys] == labels
    hands.tap(keys[0].id)
    assert hands.has("entry:0") and hands.sees(f"Round {labels[0]} · Building") and not hands.sees("Round 2")


def test_the_time_for_joining_counts_for_the_round_that_was_joined(monkeypatch):
    game = joined().until(10)
    hands, number = Hands(game, Options(clock=True)), game.position.round
    stretches = Stretch(game.opening.position.round, "", 30), Stretch(number, "Ada", 5)
    monkeypatch.setattr(type(hands.keeper), "clock", lambda _: Clock(stretches))
    hands.tap("menu", "clock")
    assert [fold.title for fold in hands.blocks(Fold)] == [f"Round {number}"]
