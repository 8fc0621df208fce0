"""The checklist, Help and the coach say the same as the engine, on every board, edition and variant."""

import re
from functools import cache

import pytest

from companion.components.figures import DECKS, PLAYER_COUNTS
from companion.components.tables import BOARDS
from companion.outpost.assemble import practice_setup
from companion.rules.assemble import start
from companion.words import coach, reference
from companion.words.checklist import checklist
from tests.support.games import EVERY_GAME, new_game


@cache
def openings(board):
    """The opening of each edition, variant and player count, and of each other deck."""
    if board == "outpost":
        return [start(practice_setup(count)).position for count in PLAYER_COUNTS]
    games = [new_game(*kind) for kind in EVERY_GAME if kind[0] == board]
    games += [new_game(board, deck=deck) for deck in DECKS if board == BOARDS[0]]
    return [game.position for game in games]


def setup_help(rules):
    return reference.topics(rules)["setup"]


def figures_in(text):
    """Leaves out the numbers of Steps and rounds."""
    return {int(number) for number in re.findall(r"(?<!Step )(?<!round )\b\d+", text)}


def prices_opening(rules, step):
    return {price for spaces in rules.spaces.values() for price, opens in spaces if opens == step}


every_board = pytest.mark.parametrize("board", [*BOARDS, "outpost"])


@every_board
def test_helps_setup_has_each_step_of_the_checklist(board):
    for position in openings(board):
        steps = list(checklist(position))
        assert len(steps) > 5 and setup_help(position.rules).paragraphs[: len(steps)] == steps
        steps = list(checklist(position, chosen=False))
        assert setup_help(reference.whole_board(position.rules)).paragraphs[: len(steps)] == steps


@every_board
def test_no_entry_of_setup_stands_under_anothers_question(board):
    for position in openings(board):
        assert all(each.question for each in reference.passages(position.rules) if each.topic == "setup")
        asked = list(filter(None, setup_help(position.rules).questions))
        assert len(asked) > 5 and asked.count("How is the deck built?") == 1


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ("spain-portugal", "Set plants 18, 22, 27 aside"),
        ("australia", "export market with 12"),
        ("northern-europe", "its cards replace"),
        ("china", "Stack the deck"),
        ("manhattan", "The whole board is in play"),
        ("outpost", "labour market"),
    ],
)
def test_helps_setup_has_a_boards_own_steps(board, said):
    assert all(said in " ".join(setup_help(position.rules).paragraphs) for position in openings(board))


@every_board
def test_the_coachs_figures_are_the_rulesets(board):
    for position in openings(board):
        rules, terms = position.rules, position.rules.terms
        wanted = {
            "choose": {terms.money},
            "scrap": {terms.plant_limit},
            "build": prices_opening(rules, 1),
            "erect": prices_opening(rules, 1),
            "REFILL": {len(position.players)},
            "DISCOUNT": {1},
            "STEP2": prices_opening(rules, 2),
            "STEP3": prices_opening(rules, 3) | {terms.end_cities},
        }
        for key in coach.ADVICE:
            assert figures_in(coach.advice(rules, key)) == wanted.get(key, set()), key


@every_board
def test_help_speaks_of_every_city_only_if_it_holds_for_each(board):
    claims = {1: "only one house", 2: "a second house", 3: "a third house"}
    for rules in (position.rules for position in openings(board)):
        said = " ".join(text for topic in reference.topics(rules).values() for text in topic.paragraphs)
        for step, claim in claims.items():
            room = {sum(opens <= step for _, opens in spaces) for spaces in rules.spaces.values()}
            assert room == {step} or not re.search(f"city (then )?takes {claim}", said), claim
