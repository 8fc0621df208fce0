"""Questions as players ask them. Those in the files beside this one are model-written."""

import re
from functools import cache
from itertools import cycle
from pathlib import Path

import pytest

from companion.outpost.assemble import practice_setup
from companion.rules.assemble import start
from companion.words.asked import ASKED
from companion.words.language import t, use_language
from companion.words.numbers_asked import players_asked
from companion.words.questions import answers
from companion.words.reference import TOPICS, passages, whole_board
from tests.support.games import new_game

CASES = [line.split("\t") for line in Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(("language", "question", "topics"), CASES)
def test_the_first_answer_is_on_the_right_topic(language, question, topics):
    use_language(language)
    assert answers(new_game(count=4).position.rules, question)[0].key in topics.split()


def test_the_paragraph_that_answers_comes_first():
    assert first("when does Step 2 begin", count=3).startswith("With 3 players: Step 2 starts after the building phase")


@pytest.mark.parametrize("question", ["zeppelin", "what is it?", "*:^~+", "\u0301" * 100_000, ""])
def test_a_question_about_nothing_finds_nothing(question):
    assert answers(new_game().position.rules, question) == []


def test_every_topic_has_the_words_that_players_use():
    assert ASKED.keys() == TOPICS.keys()


ANSWERS = [line.split("\t") for line in Path(__file__).with_name("answers.tsv").read_text("utf-8").splitlines()]
UNANSWERED = Path(__file__).with_name("unanswered.txt").read_text("utf-8").splitlines()


@cache
def rules_of(board, count=4):
    game = start(practice_setup(count)) if board == "outpost" else new_game(board, count=count)
    return whole_board(game.position.rules)


def first(question, board="germany", count=4):
    return next((each.paragraphs[0] for each in answers(rules_of(board, count), question)), "")


def admits_doubt(text):
    return not text or text.startswith("Not sure.")


def test_the_first_entry_answers_nearly_every_question():
    found = [(question, pattern, first(question, board)) for board, question, pattern in sorted(ANSWERS)]
    missed = [each for each in found if not re.search(*each[1:], re.IGNORECASE) or len(each[2].split()) > 60]
    assert len(missed) <= len(ANSWERS) // 20, missed
    assert sum(admits_doubt(text) for *_, text in found) <= len(ANSWERS) // 15


def test_it_says_so_when_the_rules_have_no_answer():
    bluffed = [question for question in UNANSWERED if not admits_doubt(first(question))]
    assert len(bluffed) <= len(UNANSWERED) // 6, bluffed


def test_questions_that_it_was_not_tuned_on():
    """Add no words to a passage for these, or they measure nothing. A pattern of "?" means that no rule answers."""
    cases = [line.split("\t") for line in Path(__file__).with_name("held_out.tsv").read_text("utf-8").splitlines()]
    found = [(pattern, first(question, board)) for board, question, pattern in sorted(cases)]
    right = [bool(re.search(pattern, text, re.IGNORECASE)) for pattern, text in found if pattern != "?"]
    admitted = [admits_doubt(text) for pattern, text in found if pattern == "?"]
    print(f"{sum(right)} of {len(right)} answered; doubt admitted for {sum(admitted)} of {len(admitted)}")
    assert sum(right) >= 0.7 * len(right) and sum(admitted) >= 0.7 * len(admitted)


WORDS = {
    2: ("two", "zwei", "zweit", "两"),
    3: ("three", "drei", "dritt", "三"),
    4: ("four", "vier", "viert", "四"),
    5: ("five", "fünf", "fünft", "五"),
    6: ("six", "sechs", "sechst", "六"),
}
WAYS_TO_COUNT = {
    "en": (
        "When does Step 2 begin with {en}?",
        "With {n}, when does Step 2 begin?",
        "with {en} when does step 2 begin",
        "When does Step 2 begin in a {en}-player game?",
        "{n}p: when does Step 2 begin?",
        "We're playing with {en}. When does Step 2 begin?",
        "We are {en}. When does Step 2 begin?",
        "When does Step 2 begin for just {en} of us?",
        "Does Step 2 begin at the same size with {en} players?",
    ),
    "de": (
        "Wann beginnt Stufe 2 zu {zu}?",
        "Wann beginnt Stufe 2 mit {de}?",
        "Wann beginnt Stufe 2 bei {n} Spielern?",
        "Wann beginnt Stufe 2 im {de}erspiel?",
        "Wann beginnt Stufe 2 im {de}-Personen-Spiel?",
    ),
    "zh": ("{zh}人游戏第2时期什么时候开始", "{n}人局第2时期什么时候开始", "第2时期什么时候开始，我们{zh}个人"),
}


@pytest.mark.parametrize("board", ["germany", pytest.param("outpost", marks=pytest.mark.slow)])
@pytest.mark.parametrize("language", WAYS_TO_COUNT)
def test_a_count_in_the_question_is_used_and_named(board, language):
    for shown, way, count in zip(cycle((language, "en")), WAYS_TO_COUNT[language] * 2, cycle((2, 6, 5, 3, 4))):
        use_language(shown)
        en, de, zu, zh = WORDS[count]
        text = first(question := way.format(n=count, en=en, de=de, zu=zu, zh=zh), board)
        assert text.startswith(t("With {count} players: {text}", count=count, text="")), question
        assert str(rules_of(board, count).terms.step2_cities) in re.findall(r"\d+", text.partition(str(count))[2])


@pytest.mark.parametrize(
    "question",
    [
        "Can I start with two plants?",
        "What do I get for 5 cities?",
        "In Step 2 players share cities, right?",
        "Who wins if two players tie?",
        "Does Step 2 begin with 7?",
        "Darf ich mit drei Kraftwerken bieten?",
        "第二个人付多少",
        "两个人平局谁赢",
    ],
)
def test_other_numbers_are_no_player_count(question):
    assert players_asked(question) == (0, question)


def test_a_count_that_cannot_play_gets_no_figures():
    assert first("When does the game end with eight players?").startswith("Two to six")


@pytest.mark.parametrize("board", ["germany", "china", "outpost"])
def test_an_answer_names_the_count_if_it_depends_on_it(board):
    questions = {each.question for each in passages(rules_of(board)) if each.question} | {"Where is plant 9?"}
    by_count = [{question: first(question, board, count) for question in questions} for count in (2, 4, 6)]
    given = {question: [each[question] for each in by_count] for question in sorted(questions)}
    differing = [texts for texts in given.values() if len(set(texts)) > 1]
    assert len(differing) > 3 and "players:" not in given["Is money secret?"][0]
    for texts in differing:
        assert all(f"{count} players" in text for count, text in zip((2, 4, 6), texts, strict=True)), texts


def test_a_topic_that_is_asked_for_names_the_count_too():
    assert first("scrap", count=2).startswith("With 2 players: A player keeps at most 4")


def test_the_practice_sets_figures_are_not_given_as_outposts_own():
    assert "Invented for practice" in first("When does the game end with six?", "outpost")
    assert "Invented" not in first("When does the game end with four?", "outpost")


@pytest.mark.parametrize(
    ("board", "question", "said"),
    [
        ("germany", "Is card 47 missing?", "There is no plant 47"),
        ("spain-portugal", "Where is plant 22?", "aside until Step 2"),
        ("benelux", "Which region has Luxembourg?", "city of the region South"),
        ("bremen", "What does it cost to get to Gröpelingen from Seehausen?", "to Gröpelingen costs 17"),
        ("japan", "What does Tokyo cost?", "10 from Step 1, 10 from Step 1, 20 from Step 3"),
    ],
)
def test_a_plant_or_a_place_is_looked_up(board, question, said):
    assert said in first(question, board)


def test_the_income_for_a_number_of_cities_can_be_asked_in_german():
    assert "118" in first("Wie viel Geld bekomme ich für 12 Städte?")


def test_indias_end_names_the_income_that_an_outage_brings():
    text = first("When does the game end?", "india")
    assert "only after an outage" in text and "No income" not in text
