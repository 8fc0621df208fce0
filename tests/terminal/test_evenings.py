"""Whole games in a terminal of 80×24, and a monkey."""

import os
import string
from random import Random

import pytest

from companion.advice.census import census
from companion.record.options import Options
from tests.support.entering import by_result, enter_game
from tests.support.games import random_game, whole_game, whole_outpost
from tests.support.terminal import LARGE, SMALL, Clicker, Typist, at_the_terminal
from tests.support.turns import light_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("kind", "board"), [(Typist, "germany"), (Clicker, "usa")])
async def test_a_whole_game(tmp_path, kind, board):
    game = whole_game(board)
    async with at_the_terminal(tmp_path, game.until(0), kind=kind) as user:
        await enter_game(user, by_result(game))
        assert census(user.game.position) == census(game.position)
        assert f"won by {game.position.winners[0]}" in user.shown


SCENES = [
    (None, SMALL, "en"),
    (None, LARGE, "de"),
    (("korea", "recharged", None, 6), SMALL, "de"),
    (("china", "classic", None, 4), LARGE, "zh"),
    (("usa", "recharged", "trust", 2), (46, 48), "en"),
    (("germany", "classic", None, 3), (30, 10), "en"),
    ("outpost", SMALL, "zh"),
    ("light", SMALL, "de"),
]
KEYS = (
    *string.digits,
    *"abco[<é电",
    *(
        "enter",
        "space",
        "backspace",
        "tab",
        "shift+tab",
        "up",
        "down",
        "left",
        "right",
        "pagedown",
        "shift+left",
        "f1",
        "f2",
    ),
)


def monkeys_game(kind, random, seed):
    if kind in (None, "light"):
        return kind and light_game()
    game = whole_outpost(4) if kind == "outpost" else whole_game(*kind)
    return random_game(game.until(cut := random.randrange(len(game.entries))), seed, cut + 5)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", len(SCENES)))))
async def test_a_monkey_crashes_nothing(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    random, (kind, size, language) = Random(seed), SCENES[seed % len(SCENES)]
    monkeypatch.setenv("LANGUAGE", language)
    options, visited = Options(secret=seed % 2 == 1, advice="warnings", coach=True), set()
    async with at_the_terminal(tmp_path, monkeys_game(kind, random, seed), options, size=size) as user:
        monkeypatch.setattr(user.app, "quit", lambda: None)
        user.shell.dice.seed(seed)
        for _ in range(250):
            await user.searches_done()
            visited.add(type(user.sheet))
            assert [strip.cell_length for strip in user.strips] == [size[0]] * size[1]
            targets = [each for each in user.view.targets() if each.id != "home" and "language" not in each.id]
            if random.random() < 0.3 or not targets:
                await user.press(random.choice(KEYS))
                continue
            # Keys are drawn by family, so that long lists do not crowd out the rest.
            family = random.choice(sorted({each.id.partition(":")[0] for each in targets}))
            await user.use(random.choice([each for each in targets if each.id.partition(":")[0] == family]))
    assert len(visited) > 3
