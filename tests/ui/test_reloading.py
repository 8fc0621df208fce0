"""A random user reloads after every tap, and finds the same screen and draft. Nothing is stored twice."""

import re
from random import Random

import msgspec
import pytest

from companion.engine.moves import Pass
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.ui.kit.blocks import Field
from companion.ui.place import ScreenPlace
from tests.support.games import table, whole_game
from tests.support.headless import Hands
from tests.support.last_game import last_game
from tests.support.reading import blocks_of, page_text
from tests.support.turns import TURNS

LENGTHS = pytest.mark.parametrize("count", [15, pytest.param(300, marks=pytest.mark.slow)])
SELDOM = ("back", "home", "undo", "language", "delete")


def reloaded(hands):
    place = msgspec.json.decode(msgspec.json.encode(hands.driver.place()), type=ScreenPlace)
    again = Hands(folder=Folder(hands.folder.storage.inner), saved=place.game or None, device=hands.device)
    again.driver.return_to(place)
    return again


def looks(hands):
    """A notice lasts only until the next tap, and a reload counts as one."""
    hands.shell.notice = None
    page = hands.page
    # The clock runs on meanwhile.
    text = re.sub(r"\d+:\d\d", "", page_text(page))
    return text, [key.id for key in page.all_keys() if key.on], [type(sheet) for sheet in hands.shell.sheets]


def tap_at_random(hands, random):
    page = hands.page
    if (fields := blocks_of(page, Field)) and random.random() < 0.4:
        hands.fill(random.choice(fields).id, random.choice(("Zoë", "7", "Ada passes", "Essen", "when is Step 2?")))
        return "typed"
    families = {}
    for key in filter(lambda key: key.action, page.all_keys()):
        families.setdefault(key.id.partition(":")[0], []).append(key)
    weights = [0.2 if name in SELDOM else 3 if keys[0].primary else 1 for name, keys in families.items()]
    key = random.choice(random.choices(list(families.values()), weights)[0])
    hands.driver.press(key.id)
    return key.id


def wander(hands, seed, count):
    random, taps = Random(seed), []
    hands.shell.dice.seed(seed)
    for _ in range(count):
        taps.append(tap_at_random(hands, random))
        before, files = looks(hands), dict(hands.folder.storage.inner.files)
        again = reloaded(hands)
        assert looks(again) == before, taps[-6:]
        assert hands.folder.storage.inner.files == files
        # Half of the time the user goes on from the reloaded screen, so that what it has hidden shows too.
        if random.random() < 0.5:
            hands = again
            hands.shell.dice.seed(len(taps))


@pytest.mark.parametrize("turn", TURNS)
@LENGTHS
def test_a_reload_during_a_game_changes_nothing(turn, count):
    wander(Hands(TURNS[turn](), Options(secret=len(turn) % 2 == 0, coach=len(turn) % 3 == 0)), f"{turn}{count}", count)


@pytest.mark.parametrize("door", ["new", "again", "new join", "games", "box", "tutorial", "tutorial rules"])
@LENGTHS
def test_a_reload_outside_a_game_changes_nothing(door, count):
    hands = Hands(whole_game())
    hands.shell.home()
    hands.tap(*door.split())
    wander(hands, f"{door}{count}", count)


def test_a_list_that_was_stored_is_not_entered_again():
    hands = Hands()
    hands.tap("box", "board:outpost", "tiles", "digit:2", "add", "digit:3", "add", "digit:4", "ok")
    again = reloaded(hands)
    assert type(again.sheet) is type(hands.sheet) and again.folder.box.outpost().tiles == (2, 3, 4)


def test_a_half_entered_move_outlasts_a_look_another_players_turn_and_leaving_the_game():
    hands = Hands(table("set round 2 / set Ada cities Essen / set phase building"), Options(secret=True))
    hands.tap("first:Ada", "city:Duisburg", "peek", "first:Bo", "city:Aachen", "confirm", "menu", "home")
    hands = reloaded(hands)
    hands.tap("continue", "first:Ada", "confirm")
    assert hands.game.moves[-1].cities == ("Duisburg",) and len(hands.shell.keeper.looks) == 1


def test_a_pad_is_not_reopened_for_a_question_that_has_been_answered_meanwhile():
    hands = Hands(table("set round 2"))
    hands.tap("price:other", "digit:9")
    last_game(Folder(hands.folder.storage.inner)).play(Pass("Ada"))
    assert len(reloaded(hands).shell.sheets) == 2


def test_the_answer_to_one_question_of_a_catch_up_does_not_come_back_in_the_next():
    hands = Hands(table(), Options(secret=True))
    hands.tap("menu", "catch-up", "phase:fuel", "plants:Ada", "pick:4", "plants:Bo", "pick:5", "done")
    hands.number(41)
    assert hands.sees("does Bo have?") and looks(reloaded(hands)) == looks(hands)
