"""Deleting a rule's file removes that rule, and nothing else."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import companion
from companion.components.tables import TABLES, shipped
from companion.record.records import write_record
from companion.rules.catalogue import is_rule
from tests.support.games import whole_game

PACKAGE = Path(companion.__file__).parent
RULES = {file.stem for file in (PACKAGE / "rules").glob("*.py") if is_rule(file.stem.replace("_", "-"))}

PLAYING = """
import sys
from pathlib import Path
from companion import Match, RecordError, __file__ as file
from companion.record.records import read_record
from tests.support.headless import Hands

assert Path(file).is_relative_to(Path.cwd())
record = sys.stdin.read()
print(*Match.from_record(record).state()["winners"])
hands = Hands(read_record(record).game.until(0))
hands.tap("sums", "back", "menu", "home", "new", "boards", "board:germany")
try:
    Match.from_record("board: australia\\nplayers: Ada, Bo\\nregions: centre, south, southeast")
except RecordError as error:
    print(error)
"""


@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_germany_plays_without_every_rule_that_it_does_not_name(tmp_path, edition):
    figures, game = shipped("germany", edition), whole_game("germany", edition)
    unnamed = RULES - {name.replace("-", "_") for name in (*figures.rules, *figures.variants)}
    assert "mines" in unnamed and len(unnamed) > 30

    shutil.copytree(PACKAGE, tmp_path / "companion")
    for name in unnamed:
        (tmp_path / "companion" / "rules" / f"{name}.py").unlink()
    (tmp_path / "companion" / "tables").symlink_to(TABLES)
    (tmp_path / "tests").symlink_to(Path(__file__).parents[1])
    ran = subprocess.run(
        [sys.executable, "-c", PLAYING], input=write_record(game), cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    winner, refusal = ran.stdout.splitlines()
    assert winner == game.position.winners[0] and "rules." in refusal


def test_no_module_imports_a_rule_that_a_board_can_name():
    """So any one of them can go alone, too."""
    modules = {f"companion.rules.{name}" for name in RULES}
    sources = {file: file.read_text("utf-8") for file in PACKAGE.rglob("*.py")}
    imports = [
        (file.name, node.module)
        for file, source in sources.items()
        if "companion.rules" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and node.module in modules
    ]
    assert not imports
