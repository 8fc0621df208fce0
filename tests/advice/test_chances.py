"""The model of who is winning reads the table and nothing else."""

import pytest
from msgspec.structs import replace

from companion.advice.chances import Estimator, can_estimate
from companion.advice.chances.features import NEXT_PLACE, features
from companion.advice.chances.model import trained
from companion.advice.chances.territory import Territory
from companion.engine.deck import Deck
from companion.engine.secrecy import hide_money
from tests.support.games import SOME_GAMES, moment, new_game, play, random_game, whole_game
from tests.support.turns import light_game, outpost


def chances(position):
    return Estimator(position.rules).chances(position)


def late():
    return moment(whole_game(), "build", back=2)


@pytest.mark.parametrize(
    ("board", "edition", "variant", "count"),
    [SOME_GAMES[0], *(pytest.param(*kind, marks=pytest.mark.slow) for kind in SOME_GAMES[1:])],
)
def test_chances_add_up_to_1_and_owe_nothing_to_the_positions_seen_before(board, edition, variant, count):
    game = random_game(new_game(board, edition, variant, count), seed=count, most=240)
    estimator = Estimator(game.position.rules)
    for entry in game.entries[::-3]:
        found = estimator.chances(entry.position)
        assert sum(found.values()) == pytest.approx(1) and min(found.values()) >= 0
        assert found == chances(entry.position)


def test_the_deck_has_no_part_in_them():
    position = late().position
    assert chances(replace(position, deck=Deck.uncounted(frozenset()))) == chances(position)


def test_hidden_money_has_no_part_in_them():
    poor, rich = (play(late(), f"set Bo money {amount}").position for amount in (0, 200))
    assert chances(hide_money(poor, ["Bo"])) == chances(hide_money(rich, ["Bo"]))
    assert chances(poor)["Bo"] < chances(rich)["Bo"]


@pytest.mark.parametrize("name", ["Ada", "Bo", "Cy"])
def test_losing_the_best_plant_lowers_a_chance(name):
    game = late()
    plants = sorted(game.position.players[name].plants, key=lambda plant: game.position.cards[plant].powers)
    weaker = play(game, f"set {name} fuel nothing / set {name} plants {', '.join(map(str, plants[:-1]))}")
    assert chances(weaker.position)[name] < chances(game.position)[name]


def test_the_winner_has_it_all_and_one_who_has_left_has_none():
    end = whole_game().position
    assert chances(end) == {name: name in end.winners for name in ("Ada", "Bo", "Cy")}
    found = chances(play(late(), "Cy leaves").position)
    assert found["Cy"] == 0 and found["Ada"] + found["Bo"] == pytest.approx(1)


def test_there_is_no_estimate_with_pieces_missing_or_for_another_game():
    games = play(late(), "set Bo houses 12"), light_game(), outpost()
    assert can_estimate(late().position) and not any(can_estimate(game.position) for game in games)


def test_the_weights_were_trained_on_these_features():
    position, model = late().position, trained()
    rows = features(position, Territory(position.rules))
    assert len({len(each) for each in (*rows, model.direct, *(unit.weights for unit in model.units))}) == 1
    assert sorted(row[NEXT_PLACE][0] for row in rows) == [0, 0.5, 1]
