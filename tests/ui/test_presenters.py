"""Each game's own looks stay with its presenter."""

import re

from tests.support.catalogues import SOURCE


def test_only_its_presenter_asks_whether_a_game_is_outpost():
    own = ("outpost/", "ui/presenters/outpost/", "ui/presenters/choice.py")
    files = (file for file in SOURCE.rglob("*.py") if not file.relative_to(SOURCE).as_posix().startswith(own))
    assert [
        file.name
        for file in files
        if re.search(r"Colony|OutpostSetup|== OUTPOST|== .outpost.", file.read_text("utf-8"))
    ] == []
