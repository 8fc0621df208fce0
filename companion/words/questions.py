"""Answering a question with the rules of one game, best answer first."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from companion.components.figures import PLAYER_COUNTS
from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset
from companion.words import nouns
from companion.words.asked import DIFFERENCES, IDLE, PLAYER_COUNT
from companion.words.count_in_use import CountInUse
from companion.words.figures_asked import figures_asked
from companion.words.language import language_in_use, speaking, t
from companion.words.numbers_asked import players_asked
from companion.words.ranking import ranked
from companion.words.reference import TOPICS, Topic, explain, paragraphs, passages, topic_named, topics, whole_board
from companion.words.word_index import HAN, words_of

LONGEST_QUESTION = 300
MOST_ANSWERS = 3
STEPS_A_PARAGRAPH = 4
CLOSE_BEHIND = 0.45
"""The share of the best score that a further answer needs."""


def _language_of(question: str) -> str:
    """Tells it by the question's little words. Where they do not decide, it is the language in use."""
    if re.search(f"[{HAN}]", question):
        return "zh"
    words = re.findall(r"\w+", question.casefold())
    votes = {language: sum(word in idle.split() for word in words) for language, idle in IDLE.items()}
    return max(votes, key=lambda language: (votes[language], language == language_in_use()))


def _without_the_board(rules: Ruleset, question: str) -> str:
    """Returns the question without the board's name.

    Every answer is about this board, so its name tells none from another.
    """
    name = rules.figures.board.name
    names = "|".join(re.escape(each) for each in (name, nouns.noun(name), rules.setup.board))
    board = rf"(?<![a-z])(?:(?:{names})(?: map| board)?|this (?:map|board))(?![a-z])"
    return re.sub(board, " ", question, flags=re.IGNORECASE)


def _whole_topic(count: CountInUse, topic: Topic) -> Topic:
    varying = [passage for passage in passages(count.rules) if count.varies(passage)]
    named = dict(zip(paragraphs(count.rules, varying), (count.say([each]) for each in varying), strict=True))
    return topic._replace(paragraphs=[named.get(text, text) for text in topic.paragraphs])


def _what_the_count_changes(count: CountInUse) -> Topic:
    steps = (each for each in passages(count.rules) if each.key == "thresholds")
    others = (
        each for each in passages(count.rules) if each.topic in ("setup", "scrap", "refill") and count.varies(each)
    )
    return Topic("setup", t(TOPICS["setup"]), list(dict.fromkeys(count.say([each]) for each in chain(steps, others))))


def _looked_up(count: CountInUse, question: str) -> Iterator[Topic]:
    for each in figures_asked(count.rules, question):
        varies = count.differs(partial(figures_asked, question=question))
        yield each._replace(paragraphs=list(map(count.named, each.paragraphs))) if varies else each


def _in_full(count: CountInUse, held: list[Passage], passage: Passage) -> list[str]:
    """Steps of setup that stand under one question answer it only together."""
    if not passage.is_step:
        return [count.say([passage])]
    steps = [each for each in held if each.is_step and each.question == passage.question]
    return [count.say(steps[at : at + STEPS_A_PARAGRAPH]) for at in range(0, len(steps), STEPS_A_PARAGRAPH)]


def _likeliest(count: CountInUse, question: str, language: str) -> list[Topic]:
    with speaking(language):
        fits = ranked(count.rules, _without_the_board(count.rules, question))
    found, held = list(_looked_up(count, question)), passages(count.rules)
    if not fits or not (fits[0].is_sure if found else fits[0].is_near):
        return found
    for fit in (fit for fit in fits[:MOST_ANSWERS] if fit.score >= CLOSE_BEHIND * fits[0].score):
        passage = held[fit.at]
        said = _in_full(count, held, passage)
        if said not in (each.paragraphs for each in found):
            found.append(Topic(passage.topic, t(TOPICS[passage.topic]), said, [t(passage.question)]))
    if not fits[0].is_sure:
        nearest, *rest = found[0].paragraphs
        found[0] = found[0]._replace(paragraphs=[t("Not sure. The nearest rule: {text}", text=nearest), *rest])
    return found[:MOST_ANSWERS]


def answers(rules: Ruleset, question: str) -> list[Topic]:
    """Gives the topic of that name or rule id, or else the likeliest entries, each as a topic.

    It gives nothing if no rule fits the question.
    """
    whole = question[:LONGEST_QUESTION]
    asked, question = players_asked(whole)
    if asked and asked not in PLAYER_COUNTS:
        return [Topic("setup", t(TOPICS["setup"]), explain(rules, "setup.players"))]
    count = CountInUse(rules if asked in (0, len(rules.setup.players)) else whole_board(rules, asked))
    if named := topic_named(count.rules, question):
        return [_whole_topic(count, named)]
    with speaking(language := _language_of(whole)):
        words = words_of(_without_the_board(rules, question))
        differences, players = words_of(DIFFERENCES), words_of(PLAYER_COUNT)
    if words <= differences | players and (asked or (words & differences and words & players)):
        return [_what_the_count_changes(count)]
    if words and words <= differences:
        return [_whole_topic(count, topics(count.rules)["different"])]
    return _likeliest(count, question, language)
