import errno
import json
import multiprocessing
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from companion.engine import moves as m
from companion.engine.facts import Do, Refusal
from companion.record.options import Options
from companion.record.records import Notes, read_file, read_record
from companion.record.state import state
from companion.saves.folder import Folder
from companion.saves.results import forms, results
from companion.saves.store import FORMAT
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui.referee.amend import CAUSES
from tests.support.corrections import random_correction
from tests.support.games import EVERY_GAME, new_game, random_move, table, whole_game, whole_outpost
from tests.support.headless import Hands

FIXTURES = Path(__file__).parent / "format-1"


@pytest.fixture
def folder(tmp_path):
    return Folder.at(tmp_path)


def rule_of(action):
    with pytest.raises(Refusal) as caught:
        action()
    return caught.value.rule


def test_undo_and_redo_cross_phases_steps_and_restarts(folder):
    game = whole_game()
    key = folder.create(game).key
    saved = folder.open(key)
    for count in reversed(range(len(game.entries))):
        saved.undo()
        assert saved.game.position == game.until(count).position
    saved = folder.open(key)
    assert not saved.can_undo
    while saved.can_redo:
        saved.redo()
    assert folder.open(key).game.position == game.position


def test_a_second_copy_cannot_overwrite_the_first(folder):
    first = folder.create(new_game())
    second = folder.open(first.key)
    first.play(m.Win("Ada", 4, 4))
    assert rule_of(lambda: second.play(m.Win("Ada", 3, 3))) == "save.stale"
    assert second.game.moves == folder.open(first.key).game.moves == (m.Win("Ada", 4, 4),)


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'{"_default": {"1": {"format": 1, "content": 3}}}', b"\xff\x00"])
def test_a_damaged_file_is_kept_and_named_and_costs_no_other_game(folder, damage):
    sound, hurt = folder.create(new_game()), folder.create(new_game())
    (path := Path(hurt.store.where)).write_bytes(damage)
    with pytest.raises(Refusal) as caught:
        folder.open(hurt.key)
    assert (caught.value.rule, caught.value.facts["file"]) == ("save.damaged", str(path))
    assert folder.open(sound.key).game.moves == ()
    hurt.play(m.Win("Ada", 4, 4))
    assert path.read_bytes() == damage and len(folder.open(hurt.key).game.entries) == 1


def test_a_save_from_a_newer_version_is_refused_untouched(folder):
    saved = folder.create(new_game())
    data = json.loads(Path(saved.store.where).read_bytes())
    data["_default"]["1"]["format"] = FORMAT + 1
    Path(saved.store.where).write_text(text := json.dumps(data))
    assert rule_of(lambda: folder.open(saved.key)) == "save.newer"
    assert Path(saved.store.where).read_text() == text


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_when_the_disk_fails_and_is_saved_when_it_mends(folder, monkeypatch, number):
    def fail(_):
        raise OSError(number, os.strerror(number))

    saved = folder.create(new_game())
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        saved.play(m.Win("Ada", 4, 4))
        assert saved.failure == os.strerror(number) and "Ada wins 4 for 4" in saved.record()
        assert folder.open(saved.key).game.moves == ()
    saved.play(m.Draw(13))
    assert not saved.failure and len(folder.open(saved.key).game.entries) == 2


def test_a_save_keeps_the_figures_that_it_was_played_with(folder):
    saved = folder.create(new_game())
    assert any(line.startswith("figures: ") for line in saved.history.headers)


def test_a_view_only_folder_changes_nothing(folder, tmp_path):
    key = folder.create(new_game()).key
    watcher = Folder.at(tmp_path, view_only=True)
    changes = (
        lambda: watcher.open(key).play(m.Win("Ada", 4, 4)),
        lambda: watcher.bin.put(key),
        lambda: watcher.create(new_game()),
        lambda: watcher.keep("x", "x"),
    )
    assert {rule_of(change) for change in changes} == {"save.view-only"}


def test_the_computers_moves_are_undone_with_the_move_before_them(folder):
    saved = folder.create(new_game(), Notes(options=Options(bots={"Ada": "easy", "Cy": "good"}, seed=1)))
    before = saved.game.position
    assert before.due.players == ("Bo",) and not saved.can_undo
    saved.play(m.Pass("Bo"))
    assert len(saved.recent) > 1
    saved.undo()
    assert saved.game.position == before


@pytest.mark.parametrize("name", ["game", "outpost"])
def test_format_1_opens_whole(folder, tmp_path, name):
    shutil.copytree(FIXTURES, tmp_path, dirs_exist_ok=True)
    saved, expected = folder.open(name), json.loads((FIXTURES / f"{name}.state").read_text("utf-8"))
    assert state(saved.game.position) == state(read_file(FIXTURES / f"{name}.pgr").game.position) == expected
    assert saved.can_redo and folder.settings.current().language == "de"
    assert folder.box.figures("enbw-germany", "classic").board.missing_links() == []


@pytest.mark.parametrize("name", ["untidy", "light"])
def test_format_2_opens_whole(folder, tmp_path, name):
    shutil.copytree(samples := FIXTURES.with_name("format-2"), tmp_path, dirs_exist_ok=True)
    saved = folder.open(name)
    assert state(saved.game.position) == json.loads((samples / f"{name}.state").read_text("utf-8"))
    assert saved.history.date == "2026-01-02" and len(saved.waiting) == (name == "untidy")
    assert folder.box.decks()["Promos"].plants[57].powers == 7
    assert folder.box.figures("germany", "classic").plants[3].powers == 2


@pytest.mark.parametrize("name", ["deluxe", "set-1"])
def test_format_3_opens_whole(folder, tmp_path, name):
    shutil.copytree(samples := FIXTURES.with_name("format-3"), tmp_path, dirs_exist_ok=True)
    assert state(folder.open(name).game.position) == json.loads((samples / f"{name}.state").read_text("utf-8"))
    assert folder.box.promos()[0][1].fuels == ("garbage", "coal")


def test_a_move_that_a_fixed_rule_refuses_waits_with_those_after_it(folder):
    saved = folder.create(table("Ada wins 4 for 4 / draw 13 / Bo wins 5 for 6 / draw 21"))
    file = Path(saved.store.where)
    file.write_text(file.read_text().replace("Bo wins 5 for 6", "Bo wins 5 for 2"))
    keeper = Scorekeeper(folder.open(saved.key), Seat())
    keeper.undo()  # That takes back the correction to the position that the save showed.
    assert (len(keeper.view().game.entries), keeper.waiting()) == (2, ["Bo wins 5 for 2", "draw 21"])
    assert keeper.why_waiting().rule == "auction.minimum-bid"
    keeper.submit(keeper.view().position, m.Win("Bo", 5, 5))
    keeper.replay(dropped=1)
    assert folder.open(saved.key).game.moves[2:] == (m.Win("Bo", 5, 5), m.Draw(21))


def test_two_players_enter_their_own_bureaucracy_at_once(folder):
    key = folder.create(table("set Ada plants 13 / set Bo plants 18 / set phase bureaucracy")).key
    ada, bo = (Scorekeeper(folder.open(key), Seat("player", name)) for name in ("Ada", "Bo"))
    seen = ada.view().position
    ada.submit(seen, m.Run("Ada", (13,)))
    bo.submit(seen, m.Run("Bo", (18,)))
    assert folder.open(key).game.position.waiting == ("Cy",)
    assert rule_of(lambda: bo.submit(bo.view().position, m.Run("Cy"))) == "seat.refused"


def _play_until_killed(path, key, told):
    saved, money = Folder.at(path).open(key), 0
    told.send(0)
    while True:
        saved.play(m.SetMoney("Ada", money := money + 1))
        told.send(money)


@pytest.mark.slow
def test_killed_200_times_while_saving_no_confirmed_move_is_lost(folder, tmp_path):
    context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    context.set_forkserver_preload([__name__, "filelock"])
    random, game = Random(1), new_game()
    for _ in range(200):
        key = folder.create(game).key
        hear, tell = context.Pipe(duplex=False)
        (child := context.Process(target=_play_until_killed, args=(tmp_path, key, tell))).start()
        tell.close()
        confirmed = hear.recv()
        time.sleep(random.uniform(0, 0.02))
        child.kill()
        child.join()
        with suppress(EOFError), hear:
            while True:
                confirmed = hear.recv()
        assert len(folder.open(key).game.entries) in (confirmed, confirmed + 1)


def _amend_at_random(saved, random):
    game = saved.game
    at = random.randrange(max(0, len(game.entries) - 12), len(game.entries))
    before = game.entries[at].before
    keeper, span = Scorekeeper(saved, Seat()), range(at, at + random.choice((0, 1)))
    with suppress(Refusal):
        keeper.amend(
            keeper.view(), span, [random_move(before, random)] if before.due else [], random.choice(list(CAUSES))
        )


@pytest.mark.parametrize("seed", range(40))
def test_corrections_and_amendments_survive_and_leave_a_way_forward(folder, seed):
    random = Random(seed)
    saved = folder.create(whole_outpost().until(8) if seed % 5 == 0 else new_game(*random.choice(EVERY_GAME)))
    for _ in range(150):
        position, luck = saved.game.position, random.random()
        if luck < 0.25 or position.due is None:
            with suppress(Refusal):
                saved.play(random_correction(position, random))
        elif luck < 0.3 and saved.game.entries:
            _amend_at_random(saved, random)
        elif luck < 0.33:
            saved.undo()
        else:
            saved.play(random_move(position, random))
        assert saved.game.position.due or saved.game.position.standings
    reopened, imported = folder.open(saved.key), read_record(saved.record()).game
    assert (reopened.game.moves, reopened.waiting) == (saved.game.moves, saved.waiting)
    assert reopened.game.position == imported.position == saved.game.position


@pytest.mark.parametrize("cause", ["followed", "payment"])
def test_an_export_carries_what_a_waiting_entry_had_paid(folder, cause):
    saved = folder.create(table("set Ada plants 4 / set phase fuel for Ada, Bo / Bo buys nothing / Ada buys 2 coal"))
    keeper = Scorekeeper(saved, Seat())
    keeper.amend(keeper.view(), range(1), [m.SetTrack("coal", 6)], cause)
    record = read_record(saved.record())
    imported = folder.create(record.game, record.notes)
    assert imported.waiting == saved.waiting == (("Ada buys 2 coal", {"Ada": 2}),)
    for each in (saved, imported):
        each.play(m.SetPlants("Ada", (4,)))
        Scorekeeper(each, Seat()).replay()
        assert each.game.position.players["Ada"].owes == 12


@pytest.mark.parametrize(
    ("headers", "rule"),
    [
        ("paid: Ada 2", "record.header/paid"),
        ("waiting: Ada pays 2\npaid: Ada 2\npaid: Ada 2", "record.header/paid"),
        ("waiting: Ada pays 2\npaid: Ada lots", "record.number"),
        ("waiting: Ada pays 2\npaid: Zoe 2", "record.name/player"),
    ],
)
def test_a_paid_header_that_makes_no_sense_is_refused(headers, rule):
    assert (
        read_record(f"board: germany\nplayers: Ada, Bo\nregions: west, southwest, east\n{headers}").refusal.key == rule
    )


def test_statistics_credit_no_person_with_a_computers_game(folder):
    game = whole_game()
    (winner,) = game.position.winners
    folder.create(game, Notes(options=Options(bots={winner: "easy"})))
    found = forms(results(folder), {})
    assert {form.player for form in found} == set(game.setup.players) - {winner}
    assert [(form.games, form.wins) for form in found] == [(1, 0), (1, 0)]


def test_a_debt_of_format_2_is_a_payment_to_do_until_the_next_move(folder, tmp_path):
    shutil.copytree(FIXTURES.with_name("format-2"), tmp_path, dirs_exist_ok=True)
    hands = Hands(folder=folder, saved=folder.open("untidy"))
    assert [(job.kind, job.facts["player"], job.facts["amount"]) for job in to_do(hands)] == [(Do.PAY, "Ada", 36)]
    assert hands.sees("Ada pays the bank 36")
    folder.open("untidy").rename("Now in today's format")
    assert len(to_do(Hands(folder=folder, saved=folder.open("untidy")))) == 1
    folder.open("untidy").play(m.Get("Bo", 1))
    assert [job.facts["player"] for job in to_do(Hands(folder=folder, saved=folder.open("untidy")))] == ["Bo"]


def to_do(hands):
    return [job for entry in hands.keeper.chores.to_do() for job in entry.chores]
