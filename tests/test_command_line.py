import csv
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tracemalloc
from io import StringIO
from pathlib import Path

import pytest
from click.testing import CliRunner

import companion
from companion.advice.autoplay import follow
from companion.advice.practice import sample_setup
from companion.cli import main
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from tests.engine.test_classic import RUHR
from tests.outpost.test_rules import BARE, outpost
from tests.record.test_records import CLEAN
from tests.support.games import random_game, table, whole_game
from tests.support.make_old_saves import KNOWN

DOCS = Path(__file__).parent.parent / "docs"
LAKELAND = DOCS / "examples" / "lakeland.toml"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    def write(content, name="game.pgr"):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_check_gives_a_line_of_json_per_file_and_the_worst_status(file):
    result = run("check", file(CLEAN), file(CLEAN.replace("2 coal", "5 coal"), "bad.pgr"), "--json", "--states")
    legal, illegal = map(json.loads, result.output.splitlines())
    assert result.exit_code == 1
    assert (legal["ok"], legal["refusal"], legal["state"]["players"]["Ada"]["money"]) == (True, None, 20)
    assert [each["line"] for each in legal["states"]] == list(range(4, 11))
    assert (illegal["refusal"]["line"], illegal["refusal"]["rule"], illegal["state"]["phase"]) == (
        8,
        "fuel.storage",
        "fuel",
    )


def test_the_report_has_the_line_the_rule_the_figures_and_what_was_legal(file):
    report = run("check", file(CLEAN.replace("2 coal", "5 coal"))).output
    for part in (
        ":8:",
        "> Ada buys 5 coal",
        "stores 4 coal",
        "twice what it burns",
        "Legal instead: “Ada buys 4 coal”, “Ada buys nothing”",
    ):
        assert part in report


def test_check_remarks_on_legal_oddities(file):
    own_card = "set fuel nothing / set Bo plants 29, 35 / set Bo fuel 2 coal, 2 oil / Bo runs 29, 35 burning 2 oil"
    game = table(
        f"{RUHR} / set step 2 / set phase building for Ada / Ada builds Köln, Düsseldorf / draw 13 / draw 20 / {own_card}"
    )
    result = json.loads(run("check", file(write_record(game)), "--json").output)
    assert result["ok"] and [each["rule"] for each in result["remarks"]] == ["build.order", "power.own-card"]


@pytest.mark.parametrize("command", [["check"], ["open"], ["boards", "check"], ["outpost", "import"]])
@pytest.mark.parametrize(
    "content", [b"", b"\x00\x01\xff", b"#" * 1_000_001, CLEAN.encode("utf-16"), None], ids=range(5)
)
def test_a_file_that_cannot_be_read_gets_status_2_and_one_line(file, tmp_path, command, content):
    result = run(*command, tmp_path / "missing" if content is None else file(content))
    assert (result.exit_code, len(result.output.splitlines())) == (2, 1)


def test_rule(file):
    path = file(CLEAN)
    legal = run("rule", path, "ada builds essen, munster", "--line", 10)
    assert legal.exit_code == 0 and "Münster: house 10 + Essen–Münster 6 = 16" in legal.output
    assert run("rule", path, "Bo B builds Köln").exit_code == 1
    assert run("rule", path, "Bo B flies").exit_code == 2


@pytest.mark.parametrize(
    ("question", "cost", "cities"),
    [
        (["--to", "koln, dusseldorf"], 36, ["Düsseldorf", "Köln"]),
        (["--cities", 2], 22, ["Duisburg", "Dortmund"]),
        (["--cash", 21], 10, ["Duisburg"]),
    ],
)
def test_route(file, question, cost, cities):
    answer = json.loads(
        run("route", file(write_record(table(f"{RUHR} / set step 2"))), "--player", "ada", *question, "--json").output
    )
    assert (answer["cost"], answer["cities"]) == (cost, cities)


def test_route_refuses_what_cannot_be_built(file):
    assert run("route", file(CLEAN), "--player", "Ada", "--cities", 99).exit_code == 1
    assert run("route", file(CLEAN), "--player", "Ada").exit_code == 2


def test_rules_shows_what_holds_with_its_numbers():
    assert "at most 4 plants" in run("rules", "scrap", "--players", 2).output
    assert "one of these fuel markets" in run("rules", "different", "--board", "korea").output
    assert "one of these fuel markets" not in run("rules", "fuel").output
    assert "Bidding goes clockwise" in run("rules", "auction", "--board", "outpost").output
    assert run("rules", "--board", "enbw-germany", "--players", 6).exit_code == 0
    assert run("rules", "zeppelin").exit_code == 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "{ Birch = 6",
            "{ Burch = 6",
            "links.Alder.Burch: There is no city “Burch” on this board. The nearest is Birch.",
        ),
        (
            'Cove = { Trout = 7, Dune = 5 }\nDune = { Trout = 6, Reef = 0 }\n"Möwe" = { Roach = 8,',
            'Cove = { Dune = 5 }\n"Möwe" = {',
            "regions.coast: The region coast is cut off",
        ),
        (
            "[regions]",
            "[fuel.main.coal]\nstart = 1\nprices = [1]\nrefill = { 2 = [1, 1, 1] }\n[regions]",
            "fuel.main.coal.refill: The refill row for 3 players is missing.",
        ),
        ("at = [9, 1]", 'at = "north"', "cities.Alder.at"),
    ],
)
def test_boards_check_names_each_fault_and_where(file, old, new, said):
    result = run("boards", "check", file(LAKELAND.read_text("utf-8").replace(old, new), "board.toml"))
    assert result.exit_code == 1 and said in result.output


def test_the_example_board_plays_and_its_record_checks_without_it(file, tmp_path):
    (tmp_path / "boards").mkdir()
    shutil.copy(LAKELAND, tmp_path / "boards")
    assert run("boards", "check", LAKELAND).exit_code == 0 and "Lakeland · 12 cities" in run("boards").output
    game = start(sample_setup("lakeland", 3, figures=Folder.at(tmp_path).box.figures("lakeland", "classic")))
    game = follow(game, dict.fromkeys(game.setup.players, "good"), seed=1)
    result = json.loads(run("check", file(write_record(game)), "--json", "--data-dir", tmp_path / "elsewhere").output)
    assert result["ok"] and result["state"]["winners"] == list(game.position.winners)


def test_outpost_records_check_without_their_box(file):
    own = file(write_record(random_game(outpost(box=BARE), 1, most=120)))
    results = list(map(json.loads, run("check", own, DOCS / "examples" / "outpost.pgr", "--json").output.splitlines()))
    assert [each["ok"] for each in results] == [True, True] and results[1]["state"]["phase"] == "over"


def test_an_imported_box_keeps_the_one_before(file, tmp_path):
    Folder.at(tmp_path).box.set_outpost(BARE)
    before = run("outpost", "export").output
    assert run("outpost", "import", file(run("outpost", "export", "--practice").output, "box.toml")).exit_code == 0
    assert Folder.at(tmp_path).box.outpost().invented
    assert (tmp_path / "outpost-before-import.toml").read_text() == before


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "in use" in result.output and "--port" in result.output


def test_help_and_version():
    assert "serve" in run("--help").output and re.search(r"\d+\.\d+", run("--version").output)


def test_check_imports_no_textual_and_its_json_ignores_the_language(file):
    command = [sys.executable, "-X", "importtime", "-m", "companion", "check", file(CLEAN.replace("2 coal", "5 coal"))]
    german = {**os.environ, "LANGUAGE": "de_DE", "PYTHONUTF8": "1"}
    as_json, report = (
        subprocess.run(command + more, capture_output=True, encoding="utf-8", env=german) for more in (["--json"], [])
    )
    assert "companion.engine" in as_json.stderr and "textual" not in as_json.stderr
    assert "stores 4 coal" in as_json.stdout and "Kohle" in report.stdout


def test_the_documented_api_example_runs():
    example = re.search(r"```python\n(.*?)```", (DOCS / "architecture.md").read_text("utf-8"), re.DOTALL)[1]
    exec(example, names := {})
    assert names["match"].state()["players"]["Bo"]["money"] == 44
    with pytest.raises(companion.RecordError) as caught:
        companion.Match.from_record(names["match"].record() + "Bo passes\n")
    assert (caught.value.rule, caught.value.line > 1) == ("turn.action", True)


def test_the_documented_board_and_record_examples_hold(file):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "boards.md").read_text("utf-8"), re.DOTALL)
    board = next(example for example in examples if "[links]" in example)
    assert "42 cities · Links: 82" in run("boards", "check", file(board, "ours.toml")).output
    record = re.search(r"```\n(.*?)```", (DOCS / "records.md").read_text("utf-8"), re.DOTALL)[1]
    assert run("check", file(record)).exit_code == 0


def test_saved_games_are_listed_exported_and_tabled(tmp_path):
    key = Folder.at(tmp_path).create(game := whole_game(), Notes("Friday")).key
    listed = json.loads(run("games", "--json").output)
    assert (listed["key"], listed["title"]) == (key, "Friday")
    assert read_record(run("games", "export", key).output).game.moves == game.moves
    assert [row["player"] for row in csv.DictReader(StringIO(run("games", "results").output))] == [
        each.player for each in game.position.standings
    ]
    assert "No saved game has the key" in run("games", "export", "../nothing").output


def test_many_files_are_reported_in_the_order_given(file):
    files = [file(CLEAN if at != 30 else CLEAN.replace("draw 13", "draw 20"), f"{at}.pgr") for at in range(45)]
    result = run("check", *files, "--json")
    assert [(each["file"], each["ok"]) for each in map(json.loads, result.output.splitlines())] == [
        (str(name), at != 30) for at, name in enumerate(files)
    ]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("name", "command"), [("boards/huge.toml", ["boards"]), ("games/huge.json", ["games"])], ids=["board", "game"]
)
def test_a_huge_file_in_the_data_folder_is_named_without_being_read_whole(tmp_path, name, command):
    (path := tmp_path / name).parent.mkdir()
    with path.open("wb") as huge:
        huge.truncate(200_000_000)
    tracemalloc.start()
    try:
        output, peak = run(*command, "--data-dir", tmp_path).output, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 100_000_000 and re.search(r"huge.*limit|limit.*huge", output)


def test_a_record_with_free_garbage_in_wien_is_told_why_it_fails_and_how_to_mend_it(file):
    text = KNOWN["wien"].replace(" / ", "\n")
    refusal = json.loads(run("check", "--json", file(text)).output)["refusal"]
    assert (refusal["line"], refusal["rule"]) == (6, "money.short") and "Before version 0.3.0" in refusal["message"]
    assert "“Ada buys 3 garbage for 0 anyway” on line 5" in refusal["message"]
    assert run("check", file(text.replace("3 garbage\n", "3 garbage for 0 anyway\n"))).exit_code == 0
    assert "0.3.0" not in run("check", file(text.replace("pays 3", "pays 4"))).output


@pytest.mark.parametrize("advice", ["calculators", "bookkeeping"])
def test_rule_names_a_cheaper_building_order_unless_the_game_is_bookkeeping_only(file, advice):
    game = table(f"{RUHR} / set round 2 / set market 20, 21 / set Ada money 41 / set phase building for Ada")
    ruled = run("rule", file(write_record(game, Notes(options=Options(advice=advice)))), "Ada builds Kassel, Dortmund")
    assert ruled.exit_code == 1 and "[money.short]" in ruled.output
    assert ("legal for 40, by the cheapest links and in this order: Dortmund, Kassel." in ruled.output) == (
        advice != "bookkeeping"
    )
