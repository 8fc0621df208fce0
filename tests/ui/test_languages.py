"""No English is left on any screen in German or Chinese."""

import ast
import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from companion.components.tables import BOARDS, shipped
from companion.outpost.box import practice_box
from companion.ui.drafts import COMPUTER_NAMES
from tests.support.catalogues import SOURCE, TRANSLATED, catalogue_file
from tests.support.games import NAMES
from tests.support.long_names import LONG_NAMES
from tests.support.reading import page_lines
from tests.support.scenes import every_sheet, tour

pytestmark = pytest.mark.slow

NOT_PROSE = r"[„“].*?[“”]|\[[a-z.-]+\]|http\S+|\S*/\S*/\S*|\S+\.(?:pgr|toml|csv|zip|txt)|\"because\"|\b[A-F]{3,6}\b|III|^ ?income(?=:)|English|Max\w*…\w*"
"""Quoted notation, rule ids, addresses, files, the key of a file, what the test itself wrote on a card, the letters
of houses that stand side by side, and names."""


def words(text):
    return set(re.findall(r"[^\W\d_\u2e80-\uffff]{3,}", re.sub(NOT_PROSE, " ", text).casefold()))


@cache
def english(language):
    """Every word in the source's strings and the boards' names that this language's catalogue never uses."""
    trees = (ast.parse(file.read_text("utf-8")) for file in SOURCE.rglob("*.py") if file.name != "asked.py")
    strings = [node.value for tree in trees for node in ast.walk(tree) if isinstance(getattr(node, "value", None), str)]
    boards = [shipped(board).board for board in BOARDS]
    strings += [name for board in boards for name in (board.name, *board.regions)]
    with catalogue_file(language, "po").open("rb") as file:
        translated = [re.sub("{.*?}", " ", str(each.string)) for each in read_po(file) if each.id]
    names = [
        *NAMES,
        *LONG_NAMES,
        *COMPUTER_NAMES,
        "Deutsch",
        *(city for board in boards for city in board.cities),
        *practice_box().cities,
    ]
    return set().union(*map(words, strings)) - set().union(*map(words, [*translated, *names]))


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_english_is_left_on_any_screen(tmp_path, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    heard = set()

    def listen(hands, way):
        heard.update(page_lines(page := hands.page), (key.spoken for key in page.all_keys()))

    visited = tour(tmp_path, listen)
    left = {word: text for text in heard for word in words(text) & english(language)}
    assert not left, "\n".join(f"{word}: {text}" for word, text in left.items())
    assert every_sheet() - visited == set()


def test_english_is_known_for_what_it_is():
    assert all(words("Rot offers 4 for 4") & english(language) == {"offers", "for"} for language in TRANSLATED)
