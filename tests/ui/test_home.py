"""The home screen offers one thing to do next, and the settings offer what the device can do."""

import subprocess
import sys

import pytest

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.ui.kit.blocks import Note
from companion.ui.kit.keys import Thumbnail
from tests.support.games import new_game, whole_game
from tests.support.headless import IN_A_BROWSER, IN_A_TERMINAL, Device, Hands
from tests.support.user import hands_at


def amber(hands):
    return [key.id for key in hands.page.all_keys() if key.primary]


def at_home(*given, **named):
    hands = Hands(*given, **named)
    hands.shell.home()
    return hands


def test_a_first_start_leads_to_a_new_game():
    hands = Hands()
    assert amber(hands) == ["new"] and hands.page.back is None
    assert hands.ids() == ["new", "practice", "calculator", "tutorial", "games", "box", "settings"]


@pytest.mark.parametrize(
    ("site", "is_offered"),
    [
        ("https://ada.github.io/powergrid/", True),
        ("https://localhost.example.org/", True),
        ("http://192.168.1.5:8000/site/", True),
        ("http://localhost:8000/", False),
        ("http://127.0.0.1:8000/site/", False),
        ("http://0.0.0.0:8000/", False),
        ("http://[::1]:8000/", False),
        ("", False),
    ],
)
def test_the_app_is_shared_only_from_a_site_that_another_device_can_reach(site, is_offered):
    hands = Hands(device=Device(site=site))
    assert hands.has("share-app") == is_offered
    if is_offered:
        hands.tap("share-app")
        assert hands.sees(site)


def test_the_latest_game_is_shown_with_its_regions_and_players_and_is_not_replayed(monkeypatch):
    game = new_game("usa", "recharged")
    folder = Hands(game).folder
    with monkeypatch.context() as patched:
        patched.setattr(SavedGame, "open", lambda *_: pytest.fail("a game was replayed"))
        hands = Hands(folder=folder)
        assert hands.blocks(Thumbnail) == [Thumbnail(game.setup.figures.board, game.setup.regions)]
        assert hands.sees("USA · Recharged Round 1 Ada Bo Cy") and amber(hands) == ["continue"]
    hands.strike("enter")
    assert hands.game.setup == game.setup


def test_after_a_finished_game_the_next_one_comes_first():
    game = whole_game()
    hands = at_home(game)
    assert amber(hands) == ["again"] and hands.sees(f"Won by {game.position.winners[0]}") and hands.has("continue")


def test_a_practice_game_is_not_the_table_to_play_again():
    hands = at_home(new_game(count=2))
    hands.shell.play(hands.folder.create(new_game("usa", count=4), Notes(options=Options(practice=True))))
    hands.shell.home()
    assert hands.sees("Practice game USA") and hands.key("again").spoken == "Same table again Ada, Bo"


def test_storage_is_warned_of_only_once_there_is_a_game_to_lose():
    hands = Hands()
    hands.device.may_lose_games = True
    assert not hands.blocks(Note)
    hands.folder.create(new_game())
    assert hands.sees("This browser may clear your games")


def test_only_the_table_can_start_games_and_only_a_terminal_quits(tmp_path):
    key = Folder.at(tmp_path).create(new_game()).key
    phone, watcher = hands_at(tmp_path, saved=key, player="Ada"), hands_at(tmp_path, view_only=True)
    phone.shell.home()
    assert phone.ids() == ["continue", "calculator", "tutorial", "settings"]
    assert watcher.ids() == ["continue", "tables", "calculator", "tutorial", "settings"]
    terminal = hands_at(tmp_path, served=False)
    terminal.tap("quit")
    assert terminal.device.has_quit


def test_the_start_loads_no_other_screen():
    script = "import sys; from tests.support.headless import Hands; Hands().page; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    packages = {name.split(".")[2] for name in loaded if name.startswith("companion.ui.")}
    assert "home" in packages and not packages & {"setup", "play", "desks", "presenters", "learn", "group", "box"}


def test_sound_and_the_full_screen_are_asked_for_inside_the_tap():
    hands = at_home(new_game(), player="Ada", device=Device(IN_A_BROWSER | {"fill-screen"}))
    hands.tap("settings")
    assert [hands.key(id).deed for id in ("chime", "aloud", "fill-screen")] == ["sound", "sound", "fill-screen"]
    hands.tap("aloud", "size:21")
    assert hands.shell.settings.aloud and not hands.key("aloud").deed and hands.device.text_size == 21


def test_a_terminal_has_only_the_language_and_the_theme_to_set():
    hands = Hands(device=Device(IN_A_TERMINAL))
    hands.tap("settings", "theme:light")
    assert {id.partition(":")[0] for id in hands.ids()} == {"language", "theme", "back"}
    assert hands.folder.settings.current().theme == "light"
