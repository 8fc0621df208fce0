"""Board files, boxes and saves with a value of the wrong kind or size: a clear fault or a playable game, never a crash."""

import json
import tomllib
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
import tomli_w

from companion.advice.practice import sample_setup
from companion.components.faults import BadBoard
from companion.components.tables import TABLES, read_board
from companion.engine.facts import Refusal
from companion.outpost.assemble import outpost_setup
from companion.outpost.box import read_box
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.rules.catalogue import checked
from companion.saves.folder import Folder
from companion.words import checklist, reference, refusals
from tests.support.games import random_game, whole_game
from tests.test_command_line import LAKELAND

ROUNDS = 200
ODD = [
    0,
    1,
    -1,
    99,
    999,
    10**12,
    1.5,
    float("nan"),
    True,
    "",
    "x",
    "none",
    [],
    [0],
    [[1]],
    [0] * 5,
    [99] * 5,
    {},
    {"x": 1},
    {"x": {}},
]
KEYS = [
    "extends",
    "remove",
    "links",
    "fuel",
    "terms",
    "recharged",
    "unlinked",
    "plan",
    "top_card",
    "plugs_up_to",
    "trust",
    "removed",
]


def spoiled(data, random):
    data = holder = deepcopy(data)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.75):
            break
        holder = holder[key]
    if random.random() < 0.15:
        del holder[key]
    else:
        holder[random.choice(KEYS) if isinstance(holder, dict) and random.random() < 0.25 else key] = random.choice(ODD)
    return data


def plays(setup):
    game = random_game(start(setup), 1, most=25)
    assert reference.topics(game.position.rules) and list(checklist.checklist(game.opening.position))
    assert read_record(write_record(game)).game.position == game.position


@pytest.mark.parametrize(
    "file",
    [LAKELAND, *(TABLES / "boards" / f"{name}.toml" for name in ("china", "korea", "enbw-germany"))],
    ids=lambda file: file.stem,
)
def test_spoiled_boards(file):
    random, data, faults = Random(1), tomllib.loads(file.read_text("utf-8")), 0
    for _ in range(ROUNDS):
        edition = random.choice(("classic", "recharged"))
        try:
            plays(
                sample_setup(
                    "own", 3, edition, figures=checked(read_board(tomli_w.dumps(spoiled(data, random)), edition))
                )
            )
        except (BadBoard, Refusal) as error:
            faults += bool(refusals.trouble(error))
    assert 0 < faults < ROUNDS


def test_spoiled_outpost_boxes():
    random, data, faults = Random(1), tomllib.loads((TABLES / "outpost-practice.toml").read_text("utf-8")), 0
    for _ in range(ROUNDS):
        try:
            box = read_box(tomli_w.dumps(spoiled(data, random)))
            plays(outpost_setup(box, dict.fromkeys(box.pairs(2), 3), players=("Ada", "Bo")))
        except (BadBoard, Refusal) as error:
            faults += bool(refusals.trouble(error))
    assert 0 < faults < ROUNDS


def test_spoiled_figures_in_a_record():
    random, game = Random(1), start(sample_setup("own", 3, figures=read_board(LAKELAND.read_text("utf-8"))))
    head, _, figures = write_record(game).partition("figures: ")
    moves = write_record(random_game(game, 1, most=40)).partition("# Round 1")[2]
    statuses = {
        read_record(f"{head}figures: {json.dumps(spoiled(json.loads(figures), random))}{moves}").status
        for _ in range(ROUNDS)
    }
    assert statuses == {0, 1, 2}


def test_spoiled_saves(tmp_path):
    random, saved, opened = Random(1), Folder.at(tmp_path).create(whole_game().until(12)), 0
    data = json.loads(Path(saved.store.where).read_bytes())
    for _ in range(ROUNDS):
        Path(saved.store.where).write_text(json.dumps(spoiled(data, random)))
        with suppress(Refusal):
            opened += bool(Folder.at(tmp_path).open(saved.key).record())
    assert 0 < opened < ROUNDS


def test_deep_nesting_is_a_fault():
    with pytest.raises(BadBoard) as caught:
        read_board("a" + ".a" * 900 + " = 1")
    assert caught.value.faults[0].kind == "deep"
    assert (
        read_record('board: germany\nfigures: {"board": ' + "[" * 700 + "]" * 700 + "}").refusal.rule
        == "record.figures"
    )
