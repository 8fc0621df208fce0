"""A table's first setup asks whether money is open or secret."""

import pytest

from tests.support.headless import Hands
from tests.ui.test_reloading import reloaded

WAYS_IN = {
    "tracked": "new next",
    "light with money": "new options mode:light-money ok next",
    "light": "new options mode:light ok next",
    "mid-game": "new join next",
    "outpost": "new boards board:outpost practice:True next",
}


def chosen(hands):
    return [key.id for key in hands.page.all_keys() if key.id.startswith("secret:") and key.on]


def start(hands):
    while not hands.shell.keeper:
        hands.tap("next")
    return hands.shell.keeper.view().options


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("secret", [False, True])
def test_it_cannot_go_on_until_one_is_chosen(way, secret):
    hands = Hands()
    hands.tap(*WAYS_IN[way].split(), "options", "clock:True", "ok")
    hands = reloaded(hands)
    assert hands.sees("Is money open or secret?") and not chosen(hands) and not hands.has("next")
    hands.tap(f"secret:{secret}", "back", "next")
    hands = reloaded(hands)
    assert chosen(hands) == [f"secret:{secret}"]
    assert start(hands).secret == secret


@pytest.mark.parametrize("secret", [False, True])
def test_a_practice_game_gives_no_answer_and_later_setups_remember_the_tables(secret):
    hands = Hands()
    hands.tap("practice", "menu", "home", *WAYS_IN["tracked"].split())
    assert not chosen(hands)
    hands.tap(f"secret:{secret}")
    start(hands)
    hands.tap("menu", "home", "new", "next")
    assert chosen(hands) == [f"secret:{secret}"] and hands.has("next")
