"""One file that holds everything, for a tablet and a computer alike."""

import pytest
from msgspec.structs import replace

from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from tests.support.games import KARLSRUHE, new_game


def test_a_backup_goes_both_ways_and_replaces_nothing(tmp_path):
    computer, tablet = Folder.at(tmp_path), Folder(Memory())
    game = computer.create(new_game())
    computer.box.set_patch("enbw-germany", "classic", KARLSRUHE)
    computer.settings.change(lambda old: replace(old, theme="light"))
    assert restore_backup(tablet, make_backup(computer)) == (1, 0, 0)
    assert tablet.settings.current().theme == "light" and tablet.box.patch("enbw-germany", "classic") == KARLSRUHE

    tablet.open(game.key).play(m.Win("Ada", 4, 4))
    game.play(m.Win("Bo", 5, 9))
    assert restore_backup(computer, make_backup(tablet)) == (1, 0, 0)
    assert restore_backup(computer, make_backup(tablet)) == (0, 1, 0)
    assert {computer.open(key).game.moves[0].player for key in computer.games()} == {"Ada", "Bo"}


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04 and no more", b"board: germany"])
def test_anything_else_is_refused(tmp_path, data):
    with pytest.raises(Refusal) as caught:
        restore_backup(Folder.at(tmp_path), data)
    assert caught.value.rule == "save.backup"
