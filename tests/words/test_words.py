import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from companion.record.records import write_record
from companion.words import nouns, reference, refusals
from companion.words.language import t, use_language
from tests.support.catalogues import TRANSLATED, calls, catalogue_file, messages
from tests.support.games import EVERY_GAME, new_game, whole_game, whole_outpost


def raised():
    """Every rule id that the source can raise or remark with the common wording."""
    return {
        f"record.{texts[0]}" if name == "unreadable" else texts[0]
        for name, texts in calls("Refusal", "Remark", "unreadable")
    }


def every_ruleset():
    return [whole_outpost().position.rules, *(new_game(*kind).position.rules for kind in EVERY_GAME if kind[3] == 2)]


def test_every_refusal_has_a_message_and_a_plain_explanation():
    worded = {key.partition("/")[0] for key in refusals.REFUSALS}
    assert len(ids := raised()) > 35 and ids <= worded
    rulesets = every_ruleset()
    own = {texts[0] for _, texts in calls("Objection")}
    assert [rule for rule in worded | own if not any(reference.explain(rules, rule) for rules in rulesets)] == []


def test_every_chore_has_a_topic():
    topics = {texts[0] for _, texts in calls("ChoreKind")}
    assert len(topics) > 8 and topics <= {key for rules in every_ruleset() for key in reference.topics(rules)}


def placeholders(text):
    return sorted({name for _, name, _, _ in Formatter().parse(text) if name})


def catalogue(language, suffix, read):
    data = catalogue_file(language, suffix).read_bytes()
    return {key(each.id): key(each.string) for each in read(BytesIO(data)) if each.id}


def key(message):
    return (message,) if isinstance(message, str) else tuple(message)


@pytest.mark.parametrize("language", TRANSLATED)
def test_nothing_is_untranslated_and_placeholders_match(language):
    wanted, translated = set(map(key, messages())), catalogue(language, "po", read_po)
    assert len(wanted) > 500 and wanted == set(translated)
    for message, forms in translated.items():
        assert all(form and placeholders(form) == placeholders(message[-1]) for form in forms), message
    assert catalogue(language, "mo", read_mo) == translated, "run python -m tests.support.catalogues"


@pytest.mark.parametrize(
    ("variable", "value", "word"),
    [("LANGUAGE", "de", "Bürokratie"), ("LANG", "zh_CN.UTF-8", "行政"), ("LANG", "fr_FR", "Bureaucracy")],
)
def test_the_systems_language_is_followed(monkeypatch, variable, value, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, value)
    use_language(None)
    assert t("Bureaucracy") == word


def test_records_are_the_same_in_every_language_and_rules_are_not():
    game, records, rules = whole_game(), set(), set()
    for language in ("en", "de", "zh"):
        use_language(language)
        records.add(write_record(game))
        rules.add(text := str(reference.topics(game.position.rules)["steps"].paragraphs))
        assert not re.search(r"[{}]", text)
    assert (len(records), len(rules)) == (1, 3)


@pytest.mark.parametrize("key", ["slots", "regions", "plants", "offer", "pieces"])
def test_a_count_is_worded_as_a_number_whatever_its_name(key):
    assert nouns.worded({key: 2}) == {key: "2"}
