"""Backups only add. Deleted games can be brought back."""

from contextlib import suppress
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest
from msgspec.structs import replace

from companion.components.patch import Link, Patch
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.outpost.box import Box
from companion.record.options import Options
from companion.record.records import write_record
from companion.saves.archive import PART_LIMIT
from companion.saves.backup import Restored, make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.history import History
from companion.saves.memory import Memory
from companion.saves.results import results
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.support.games import KARLSRUHE, new_game, random_move, table, whole_game
from tests.support.headless import Hands

LINKS = [
    Link("Essen", "Duisburg", 1),
    Link("Köln", "Aachen", 9),
    Link("Essen", "Duisburg", 3),
    Link("Halle", "Leipzig", 2),
]


def rezipped(data, rename=str, method=ZIP_DEFLATED, **replaced):
    with ZipFile(BytesIO(data)) as old, ZipFile(out := BytesIO(), "w", method) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | replaced).items():
            new.writestr(rename(name), content)
    return out.getvalue()


@pytest.fixture
def backup():
    folder = Folder(Memory())
    folder.create(table("Ada wins 4 for 4"))
    return make_backup(folder)


def test_a_backup_goes_both_ways_and_replaces_nothing(tmp_path):
    computer, tablet = Folder.at(tmp_path), Folder(Memory())
    game = computer.create(new_game())
    computer.box.set_patch("enbw-germany", "classic", KARLSRUHE)
    computer.settings.change(lambda old: replace(old, theme="light"))
    assert restore_backup(tablet, make_backup(computer)) == Restored(added=1, box_items=1)
    assert tablet.settings.current().theme == "light" and tablet.box.patch("enbw-germany", "classic") == KARLSRUHE

    tablet.open(game.key).play(m.Win("Ada", 4, 4))
    game.play(m.Win("Bo", 5, 9))
    assert restore_backup(computer, make_backup(tablet)) == Restored(added=1, copies=1)
    assert restore_backup(computer, make_backup(tablet)) == Restored(known=1)
    assert [computer.open(key).game.moves[0].player for key in computer.games()] == ["Bo", "Ada"]


def test_later_corrections_and_a_later_outpost_box_stay_in_use():
    folder = Folder(Memory())
    folder.box.set_patch("germany", "classic", Patch(tuple(LINKS[:1])))
    folder.box.set_outpost(Box(labour=(1, 2)))
    data = make_backup(folder)
    folder.box.set_patch("germany", "classic", later := Patch(tuple(LINKS[:2])))
    folder.box.set_outpost(Box(labour=(1, 2, 3)))
    assert restore_backup(folder, data) == Restored(box_items=1)
    assert (folder.box.patch("germany", "classic"), folder.box.outpost().labour) == (later, (1, 2, 3))
    hands = Hands(folder=folder)
    hands.tap("box", "spare:0")
    assert (folder.box.outpost().labour, folder.box.spares()[0].outpost.labour) == ((1, 2), (1, 2, 3))


def game_version(history):
    return history.title, history.options, tuple(history.lines()), history.latest.waiting, history.edits


def holdings(folder):
    stores = [*map(folder.store, folder.games()), *map(folder.bin.store, folder.bin.keys())]
    return [game_version(store.read()) for store in stores], folder.box.store.current().versions()


def is_within(version, other):
    """Whether the other is the same game, or gives it back through Undo alone."""
    *settled, lines, waiting, edits = version
    undone = (History("", (), Options(), None, edits=other[-1], cursor=at) for at in range(len(other[-1]) + 1))
    is_reached = any((tuple(each.lines()), each.latest.waiting) == (lines, waiting) for each in undone)
    return list(other[:2]) == settled and other[-1][: len(edits)] == edits and is_reached


def assert_holds(folder, held):
    games, boxes = holdings(folder)
    for version in held[0]:
        assert any(is_within(version, other) for other in games)
    for box in held[1]:
        assert any(
            box == other or (box.key and box.key == other.key and other.patch.extends(box.patch)) for other in boxes
        )


def change_at_random(folder, random):
    if not folder.games() or random.random() < 0.05:
        folder.create(new_game(seed=random.randrange(9)))
    saved = folder.open(random.choice(sorted(folder.games(), key=lambda key: folder.store(key).time)))
    keeper, entries = Scorekeeper(saved, Seat()), saved.game.entries
    at = random.randrange(len(entries) or 1)
    changes = [
        *[lambda: saved.play(random_move(saved.game.position, random))] * 6,
        saved.undo,
        saved.redo,
        lambda: (
            entries
            and keeper.amend(keeper.view(), range(at, at + 1), [random_move(entries[at].before, random)], "typo")
        ),
        lambda: saved.rename(random.choice("ABC")),
        lambda: keeper.set_options(Options(secret=not saved.options.secret)),
        lambda: folder.box.set_patch("germany", "classic", Patch(tuple(random.sample(LINKS, random.randint(0, 3))))),
        lambda: folder.box.set_outpost(Box(labour=(1, random.randint(1, 4)))),
        lambda: folder.bin.put(saved.key),
        lambda: folder.bin.keys() and folder.bin.bring_back(folder.bin.keys()[0]),
    ]
    with suppress(Refusal):
        random.choice(changes)()


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_either_store_held_at_a_backup_or_holds_now_is_lost(tmp_path, seed):
    random, folders, backups = Random(seed), [Folder.at(tmp_path), Folder(Memory())], []
    for _ in range(160):
        folder, luck = random.choice(folders), random.random()
        if luck < 0.1:
            backups.append((make_backup(folder), holdings(folder)))
        elif luck < 0.22 and backups:
            (data, held), before, tonight = random.choice(backups), holdings(folder), folder.games()[:1]
            restore_backup(folder, data)
            assert_holds(folder, held)
            assert_holds(folder, before)
            assert folder.games()[: len(tonight)] == tonight and not restore_backup(folder, data).added
        else:
            change_at_random(folder, random)
    assert backups


@pytest.mark.parametrize("method", [ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA])
@pytest.mark.parametrize("rename", [str, "My games/{}".format, lambda name: f"old/{name}".replace("/", "\\")])
def test_a_backup_that_was_unpacked_and_zipped_again_is_restored(backup, rename, method):
    assert restore_backup(Folder(Memory()), rezipped(backup, rename, method)) == Restored(added=1)


def test_damaged_and_newer_parts_are_named_and_block_nothing(backup):
    newer = b'{"_default": {"1": {"format": 99, "content": {}}}}'
    parts = {"box.json": b"{", "settings.json": b"[]", "games/hurt.json": b"{", "games/new.json": newer}
    restored = restore_backup(Folder(Memory()), rezipped(backup, **parts))
    assert restored == Restored(
        added=1, damaged=["games/hurt.json", "box.json", "settings.json"], newer=["games/new.json"]
    )


@pytest.mark.parametrize("method", [ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA])
def test_a_part_that_cannot_be_unpacked_is_named(backup, method):
    data = bytearray(rezipped(backup, method=method))
    at = data.index(b".json") + 30
    data[at : at + 20] = bytes(20)
    assert len(restore_backup(Folder(Memory()), bytes(data)).damaged) == 1


def test_a_part_past_the_limit_is_refused_unread(backup):
    with pytest.raises(Refusal) as caught:
        restore_backup(Folder(Memory()), rezipped(backup, **{"games/big.json": bytes(PART_LIMIT + 1)}))
    assert caught.value.key == "save.backup/part"


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04 and no more", b"board: germany"])
def test_anything_else_is_refused(tmp_path, data):
    with pytest.raises(Refusal) as caught:
        restore_backup(Folder.at(tmp_path), data)
    assert caught.value.rule == "save.backup"


def test_one_key_opens_a_record_or_a_backup(backup):
    hands = Hands()
    for data in (backup, write_record(new_game("usa")).encode()):
        hands.shell.home()
        hands.tap("games")
        hands.pick_file("import", data)
    assert len(hands.folder.games()) == 2 and hands.game.setup.board == "usa"


def test_a_deleted_game_is_seen_brought_back_and_removed_only_by_two_taps():
    hands = Hands(table())
    key = hands.shell.game_key
    hands.tap("menu", "home", "games", f"manage:{key}", "delete", "deleted", f"deleted:{key}")
    assert hands.folder.games() == [key]
    hands.tap("back", f"manage:{key}", "delete", "deleted", "empty")
    assert hands.folder.bin.keys() == [key] and hands.sees("Remove 1 game for good?")
    hands.tap("pick:empty")
    assert not hands.folder.bin.keys() and not hands.folder.games()


@pytest.mark.parametrize("played_on", ["neither", "the deleted one", "the restored one"])
def test_a_game_that_a_backup_has_restored_is_not_brought_back_twice(played_on):
    folder = Folder(Memory())
    key = folder.create(whole_game()).key
    data = make_backup(folder)
    if played_on == "the deleted one":
        folder.open(key).play(m.Get("Ada", 1))
    folder.bin.put(key)
    restore_backup(folder, data)
    if played_on == "the restored one":
        folder.open(key).play(m.Get("Ada", 1))
    folder.bin.bring_back(key)
    assert (folder.games(), folder.bin.keys(), len(results(folder))) == ([key], [], 1)
    assert (folder.open(key).game.moves[-1] == m.Get("Ada", 1)) == (played_on != "neither")
