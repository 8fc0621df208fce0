"""Painting on cells, whose rows are remembered and shared between pages."""

from random import Random

import pytest

from companion.ui.kit.canvas import Canvas, Region
from companion.ui.kit.page import Key, Look, Page
from companion.ui.kit.text import width


def text_of(canvas):
    return ["".join(row.letters) for row in canvas.rows]


@pytest.mark.parametrize(
    ("x", "text", "expected"),
    [(0, "a", "a 原料"), (1, "a", " a原料"), (1, "ab", " ab 料"), (-1, "水b", " b原料"), (5, "水", "电原  ")],
)
def test_a_wide_character_that_loses_a_half_becomes_blank(x, text, expected):
    canvas = Canvas(6)
    canvas.put(0, 0, "电原料")
    canvas.put(x, 0, text)
    assert text_of(canvas) == [expected]


def test_a_window_on_a_page_cuts_no_character_in_half():
    page, screen = Canvas(6), Canvas(6)
    page.put(0, 0, "电原料")
    screen.put(0, 0, "abcdef")
    screen.paste(page, Region(1, 0, 4, 1), left=1)
    assert text_of(screen) == ["a 原 f"]


def test_a_row_keeps_its_width_whatever_is_painted_on_it():
    random, canvas = Random(0), Canvas(12)
    for _ in range(500):
        (other := Canvas(random.randint(1, 14))).put(0, 0, text := "".join(random.choices("ab电厂é", k=5)))
        canvas.put(random.randint(-6, 13), 0, text, random.choice(["", "bold on red"]))
        canvas.paste(other, Region(random.randint(-3, 13), 0, random.randint(0, 14), 1), random.randint(0, 3))
        (row,) = canvas.rows
        assert width("".join(row.letters)) == len(row.letters) == len(row.inks) == len(row.papers) == 12


def test_pages_with_the_same_keys_share_neither_cells_nor_actions():
    one, other = pages = [Page(20, Look(touch=False, hints=False)) for _ in range(2)]
    for number, page in enumerate(pages):
        page.keys([Key("pass", "Pass", lambda number=number: number)])
        page.put(0, 0, str(number))
    assert (text_of(one), text_of(other)) == (["0       Pass        "], ["1       Pass        "])
    assert [page.targets[0].action() for page in pages] == [0, 1]
