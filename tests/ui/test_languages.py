"""No English is left on any screen in German or Chinese."""

import ast
import re
from fnmatch import fnmatch
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import pytest
from babel.messages.pofile import read_po

from companion.components.tables import BOARDS, shipped
from companion.outpost.box import practice_box
from companion.record.options import Options
from companion.ui.kit.canvas import Canvas
from companion.ui.kit.page import Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import spans
from tests.support.catalogues import SOURCE, TRANSLATED, catalogue_file
from tests.support.exploring import EVERY_KEY, explore
from tests.support.games import NAMES, moment, table, whole_game
from tests.support.turns import TURNS, light_game, outpost
from tests.support.user import TABLET, at_the_app

pytestmark = pytest.mark.slow

LEFT_ALONE = ("back", "home", "language", "quit", "size", "fold")
NOT_PROSE = r"[„“].*?[“”]|\[[a-z.-]+\]|http\S+|\S*/\S*/\S*|\S+\.(?:pgr|toml|csv|zip|txt)|\"because\"|\b[A-F]{3,6}\b|III|^ ?income(?=:)|English|POWER GRID"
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
    names = [*NAMES, "Deutsch", *(city for board in boards for city in board.cities), *practice_box().cities]
    return set().union(*map(words, strings)) - set().union(*map(words, [*translated, *names]))


def listen(monkeypatch):
    """Gives a set that gains every text that is painted, whether it is in view or not. A paragraph counts whole."""
    heard, put, say, saying = set(), Canvas.put, Page.say, []

    def note(text):
        if not saying:
            heard.add("".join(span.text for span in spans(text)))

    def noting_put(canvas, x, y, text, ink=""):
        note(text)
        put(canvas, x, y, text, ink)

    def noting_say(page, text, ink="", *, indent=0, bullet=""):
        note([*spans(bullet), " ", *spans(text)])
        saying.append(text)
        say(page, text, ink, indent=indent, bullet=bullet)
        saying.pop()

    monkeypatch.setattr(Canvas, "put", noting_put)
    monkeypatch.setattr(Page, "say", noting_say)
    return heard


def every_sheet():
    for module in walk_packages([str(SOURCE / "ui")], "companion.ui."):
        import_module(module.name)

    def below(kind):
        return {found for each in kind.__subclasses__() for found in (each, *below(each))}

    return {kind.__name__ for kind in below(Sheet)}


BASES = {"Screen", "Question", "Step", "TableView", "Live", "MoveEntry"}


def amended():
    return table("Ada wins 4 for 4 / draw 13 / Bo pays 3 / Bo wins 5 for 5")


def scenes():
    """A game, and the taps that lead to where the exploring starts."""
    yield from ((make(), "") for make in TURNS.values())
    yield from ((whole_game(), f"menu home {door}") for door in ("", "games", "again", "join", "box", "new"))
    yield from ((None, f"tutorial lesson:{key}") for key in ("offer", "round"))
    yield from ((None, f"rules {game}") for game in ("", "game:outpost"))
    yield None, "practice"
    yield None, "new"
    yield None, "box board:outpost"
    yield None, "box board:germany"
    yield None, "new next new-deck =Ada next next secret:False next next"
    yield None, "box copy-deck =Ada"
    yield None, "box board:germany tab:plants plant:3"
    yield None, "box board:outpost add digit:1 ok"
    yield whole_game(), "menu home games manage:*"
    yield None, "new next edition:recharged next next secret:False next next"
    yield None, "new next boards board:manhattan next next secret:False next"
    yield None, "new next boards board:enbw-germany next count:6 next secret:False next next"
    yield None, "new next boards board:outpost practice:True next next secret:False next"
    yield None, "new next next next"
    yield amended(), "log entry:2 amend"
    yield amended(), "log entry:0 remove"
    yield amended(), "log entry:0 remove cause:typo ok referee"
    yield moment(outpost(), "collect"), "log"
    yield moment(outpost(), "collect"), "catch-up"
    yield moment(whole_game(), "buy"), "catch-up"
    yield table(), "catch-up phase:fuel plants:Ada pick:4 done"
    yield light_game().until(len(light_game().entries) - 1), "confirm"


@pytest.mark.parametrize("language", TRANSLATED)
async def test_no_english_is_left_on_any_screen(tmp_path, monkeypatch, language):
    heard, visited, boards = listen(monkeypatch), set(), set()
    monkeypatch.setenv("LANGUAGE", language)
    for at, (game, taps) in enumerate(scenes()):
        options = Options(coach=True, advice="warnings", clock=True)
        async with at_the_app(
            tmp_path / str(at), game, options, TABLET, served=True, address="http://127.0.0.1"
        ) as user:
            for tap in taps.split():
                await (
                    user.write(tap[1:])
                    if tap.startswith("=")
                    else user.tap(next(each.id for each in user.frame.targets if fnmatch(each.id, tap)))
                )
            is_another_game = game and game.setup.board not in boards
            boards.add(game and game.setup.board)
            seen = set() if is_another_game and game.setup.board in ("germany", "outpost") else set(visited)
            await explore(user, [], seen, LEFT_ALONE, (*EVERY_KEY, "topic:", "lesson:"))
            visited |= seen
    async with at_the_app(tmp_path / "phone", whole_game(), size=(40, 50), served=True) as user:
        await user.tap("more")
        visited.add(type(user.sheet).__name__)
    async with at_the_app(tmp_path / "watcher", moment(whole_game(), "buy"), served=True, view_only=True) as user:
        await user.tap("menu", "tables")
        visited.add(type(user.sheet).__name__)
    left = {word: text for text in heard for word in words(text) & english(language)}
    assert not left, "\n".join(f"{word}: {text}" for word, text in left.items())
    assert every_sheet() - BASES - visited == set()


def test_english_is_known_for_what_it_is():
    assert all(words("Rot offers 4 for 4") & english(language) == {"offers", "for"} for language in TRANSLATED)
