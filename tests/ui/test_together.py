"""Nothing is lost, and screens stay on one game."""

import asyncio
import errno
import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from companion.advice.practice import sample_setup
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.record.records import Notes, read_record
from companion.rules.assemble import start
from companion.saves.files import Files
from companion.saves.folder import Folder
from companion.saves.results import results
from companion.ui.kit.blocks import Field
from companion.ui.place import ScreenPlace
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.saves.test_saves import FIXTURES
from tests.support.games import NAMES, new_game, table, whole_game
from tests.support.last_game import last_game
from tests.support.user import at_the_app
from tests.test_command_line import LAKELAND


@contextmanager
def full_disk():
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(os, "fsync", full)
        yield


def stored(path):
    return last_game(Folder.at(path)).game.moves


def reloaded(path, user):
    place = msgspec.json.decode(msgspec.json.encode(user.driver.place()), type=ScreenPlace)
    return at_the_app(path, saved=place.game or None, place=place)


async def until(condition, *users):
    """Lets these users' screens follow the files until the condition holds."""
    for _ in range(200):
        for user in users:
            await user.follow()
        if condition():
            return
        await asyncio.sleep(0.02)
    pytest.fail(f"still waiting at\n{users[0].screen}")


async def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(tmp_path):
    async with at_the_app(tmp_path, new_game(), served=False) as user:
        with full_disk():
            await user.tap("confirm", "confirm", "confirm", "menu", "home")
            assert user.sees("Not saved")
            await user.tap("quit")
            assert not user.device.has_quit and user.sees("Some moves are not saved")
        await until(lambda: len(stored(tmp_path)) == 3, user)


async def test_unsaved_moves_survive_a_reload_and_join_another_screens(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE)) as user:
        with full_disk():
            await user.tap("confirm")
            assert user.driver.place().unsaved != ScreenPlace().unsaved
            bought, page = user.game.moves[-1], reloaded(tmp_path, user)
            user.shell.folder.unsaved().popitem()[1].failure = ""
    last_game(Folder.at(tmp_path)).play(m.Get("Bo", 5))
    async with page:
        assert stored(tmp_path)[-2:] == (m.Get("Bo", 5), bought) and len(Folder.at(tmp_path).games()) == 1


async def test_a_game_that_is_deleted_and_played_on_loses_no_move(tmp_path):
    async with at_the_app(tmp_path, new_game()) as user:
        other = Folder.at(tmp_path)
        other.bin.put(key := user.keeper.key)
        await until(lambda: user.sees("deleted on another screen"), user)
        await user.tap("confirm")
        other.bin.bring_back(key)
        assert other.games() == [key] and stored(tmp_path) == user.game.moves != ()


async def test_a_card_that_another_screen_has_entered_is_not_drawn_twice(tmp_path):
    async with at_the_app(tmp_path, table("Ada wins 4 for 4")) as user:
        await user.tap("odd", "number")
        last_game(Folder.at(tmp_path)).play(m.Draw(13))
        await until(lambda: len(user.game.moves) == 2, user)
        await user.number(20)
        assert len(stored(tmp_path)) == 2 and user.sees("Another screen moved first")


async def test_a_correction_keeps_the_city_that_another_screen_has_built(tmp_path):
    async with at_the_app(tmp_path, table(f"{RUHR} / set phase building for Ada, Bo")) as user:
        await user.tap("menu", "catch-up", "cities:Ada", "pick:Kassel")
        last_game(Folder.at(tmp_path)).play(m.Build("Ada", ("Dortmund",), anyway=True))
        await until(lambda: user.sees("Check it again"), user)
        await user.tap("done")
        assert set(user.game.position.players["Ada"].cities) == {"Essen", "Münster", "Dortmund", "Kassel"}


async def test_an_export_has_the_moves_made_while_its_name_was_typed(tmp_path):
    async with at_the_app(tmp_path, new_game(), served=False) as user:
        await user.tap("menu", "export")
        last_game(Folder.at(tmp_path)).play(m.Win("Ada", 4, 4))
        await user.write(str(file := tmp_path / "My Game.pgr").replace(" ", "\\ "))
        assert "Ada wins 4 for 4" in file.read_text("utf-8")


@pytest.mark.parametrize(
    "taps", ["new next count:3 lots next suggest", "new next next next tick:1", "tutorial lesson:fuel coal:3"]
)
async def test_a_reload_keeps_a_setup_or_a_lesson(tmp_path, taps):
    async with at_the_app(tmp_path, new_game()) as user:
        await user.tap("menu", "home", *taps.split())
        before, page = user.screen, reloaded(tmp_path, user)
    async with page as user:
        assert user.screen == before


async def test_a_phone_on_a_deleted_game_says_so_and_returns_with_it(tmp_path):
    folder = Folder.at(tmp_path)
    key = folder.create(new_game()).key
    async with at_the_app(tmp_path, saved=key, player="Ada") as phone:
        folder.bin.put(key)
        await until(lambda: phone.sees("The table's screen can bring it back"), phone)
        assert not phone.sees("A move here")
    async with at_the_app(tmp_path, saved=key, player="Ada") as phone:
        assert phone.sees("This game has been deleted") and tmp_path.name not in phone.screen
        folder.bin.bring_back(key)
        await until(lambda: phone.shell.game_key == key, phone)


async def test_a_phone_keeps_its_own_language_and_theme(tmp_path):
    key = Folder.at(tmp_path).create(new_game()).key
    async with at_the_app(tmp_path, saved=key, player="Ada") as phone:
        await phone.tap("menu", "settings", "theme:light", "language:de")
        own = phone.shell.own_settings
    async with at_the_app(tmp_path, saved=key, player="Ada") as phone:
        phone.shell.own_settings = own
        phone.shell.read_settings()
        assert phone.shell.theme == "light" and phone.sees("Runde 1")
    assert Folder.at(tmp_path).settings.current().theme == "dark"


async def test_a_damaged_current_save_is_named_and_can_be_removed(tmp_path):
    folder = Folder.at(tmp_path)
    sound, hurt = folder.create(new_game()), folder.create(new_game())
    Path(hurt.store.where).write_text("{")
    async with at_the_app(tmp_path, saved=hurt.key) as user:
        assert user.shell.keeper is None and user.sees("damaged")
        await user.tap("games", f"delete:{hurt.key}")
        assert folder.games() == [sound.key]


@pytest.mark.parametrize("method", ["read_bytes", "replace"])
@pytest.mark.parametrize("times", [1, 6])
def test_a_file_that_another_process_holds_is_not_damaged(tmp_path, monkeypatch, method, times):
    one = Folder.at(tmp_path).create(new_game())
    other, usual, denials = Folder.at(tmp_path).open(one.key), getattr(Path, method), iter(range(times))

    def held(*arguments):
        if next(denials, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return usual(*arguments)

    monkeypatch.setattr(Path, method, held)
    one.play(m.Win("Ada", 4, 4))
    one.retry()
    other.refresh()
    assert Folder.at(tmp_path).games() == [one.key] and other.game.moves == (m.Win("Ada", 4, 4),)


@pytest.mark.parametrize("names", [("set", "Wins"), ("draw", "because"), ("Ada passes", "Ada")])
def test_awkward_names_are_refused_or_read_back(tmp_path, names):
    try:
        game = start(replace(new_game(count=2).setup, players=names))
    except Refusal as refusal:
        assert refusal.rule.startswith("setup.")
        return
    saved = Folder.at(tmp_path).create(game)
    for move in (*(m.SetMoney(name, 7) for name in names), m.Win(names[1], 4, 4)):
        with suppress(Refusal):
            saved.play(move)
    assert stored(tmp_path) == read_record(saved.record()).game.moves == saved.game.moves != ()


def test_a_city_called_just_because_is_refused_or_read_back(tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "lakes.toml").write_text(
        LAKELAND.read_text("utf-8").replace("Alder", '"Just Because"'), "utf-8"
    )
    folder = Folder.at(tmp_path)
    saved = folder.create(start(sample_setup("lakes", NAMES[:4], figures=folder.box.figures("lakes", "classic"))))
    saved.play(m.SetPhase("building", ("Ada",)))
    for move in (m.Build("Ada", ("Just Because",)), m.SetCities("Bo", ("Birch", "Just Because"))):
        with suppress(Refusal):
            saved.play(move)
    assert stored(tmp_path) == read_record(saved.record()).game.moves == saved.game.moves


def test_a_game_stops_short_of_a_record_that_could_not_be_read(tmp_path):
    saved = Folder.at(tmp_path).create(new_game())
    saved.play(*[m.Get("Ada", 1), m.Pay("Ada", 1)] * 4950)
    with pytest.raises(Refusal) as caught:
        saved.play(*[m.Get("Ada", 1)] * 101)
    assert caught.value.rule == "save.full" and len(read_record(saved.record()).game.moves) == 9900


async def test_escape_codes_in_a_title_do_not_reach_the_field(tmp_path):
    key = Folder.at(tmp_path).create(new_game(), Notes("\x1b]0;owned\x07\x1b[2J")).key
    async with at_the_app(tmp_path) as user:
        await user.tap("games", f"manage:{key}", "rename")
        [field] = user.blocks(Field)
        assert "owned" in field.text and field.text.isprintable() and "\x1b" not in user.screen


async def test_an_idle_watcher_does_not_look_through_the_saves(tmp_path, monkeypatch):
    saved = Folder.at(tmp_path).create(new_game())
    async with at_the_app(tmp_path, saved="", view_only=True) as user:
        monkeypatch.setattr(Files, "names", lambda *_: pytest.fail("the folder was listed"))
        saved.play(m.Win("Ada", 4, 4))
        await until(lambda: user.game.moves, user)


def test_statistics_replay_no_game_twice(tmp_path, monkeypatch):
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)
    Folder.at(tmp_path).create(whole_game())
    first = results(Folder.at(tmp_path))
    monkeypatch.setattr(Folder, "open", lambda *_: pytest.fail("a game was replayed"))
    assert results(Folder.at(tmp_path)) == first != []
