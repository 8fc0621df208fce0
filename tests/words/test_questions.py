"""Questions as players ask them. Those in `questions.tsv` are model-written."""

import re
from pathlib import Path

import pytest

from companion.words.asked import ASKED
from companion.words.language import use_language
from companion.words.questions import answers
from companion.words.reference import TOPICS, whole_board
from tests.support.games import new_game

CASES = [line.split("\t") for line in Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(("language", "question", "topics"), CASES)
def test_the_first_answer_is_on_the_right_topic(language, question, topics):
    use_language(language)
    assert answers(new_game(count=4).position.rules, question)[0].key in topics.split()


def test_the_paragraph_that_answers_comes_first():
    first = answers(new_game().position.rules, "when does Step 2 begin")[0].paragraphs[0]
    assert first.startswith("Step 2 starts after the building phase")


@pytest.mark.parametrize("question", ["zeppelin", "what is it?", "*:^~+", "\u0301" * 100_000, ""])
def test_a_question_about_nothing_finds_nothing(question):
    assert answers(new_game().position.rules, question) == []


def test_every_topic_has_the_words_that_players_use():
    assert ASKED.keys() == TOPICS.keys()


ANSWERS = [line.split("\t") for line in Path(__file__).with_name("answers.tsv").read_text("utf-8").splitlines()]


def test_the_first_entry_answers_nearly_every_question():
    """The questions are model-written."""
    missed, rules = [], {board: whole_board(new_game(board, count=4).position.rules) for board, _, _ in ANSWERS}
    for board, question, pattern in ANSWERS:
        (text,) = answers(rules[board], question)[0].paragraphs
        if not re.search(pattern, text, re.IGNORECASE) or len(text.split()) > 60:
            missed.append((question, text))
    assert len(missed) <= len(ANSWERS) // 30, missed
