"""A tracked game takes over from a light one at the moment that its entries show."""

import pytest

from companion.engine.moves import CatchUp
from companion.record.writing import write_entry
from tests.scorekeeper.seated import Seated
from tests.support.games import table

LIGHT = "board: germany / players: Ada, Bo, Cy / mode: light with money"
ALL_POWER = "Ada powers 1 / Bo powers 0 / Cy powers 0"


def carried(script):
    """Returns the parts of the first catch-up in the notation, and the kinds of the chores."""
    found = Seated(game=table(script, LIGHT)).table.carried()
    parts = write_entry(CatchUp(found.changes)).removeprefix("catch up ").split("; ")
    return parts, [job.kind.name for job in found.chores]


@pytest.mark.parametrize(
    ("script", "moment"),
    [
        ("", "round 1"),
        ("Cy adds 1", "round 1; phase building for Bo, Ada"),
        ("Cy adds 3 / Bo adds 2 / Ada adds 1", "round 1; phase building for Ada"),
        ("Ada adds 1 / Ada powers 1", "round 1; phase bureaucracy for Bo, Cy"),
        (f"Ada adds 1 / {ALL_POWER}", "round 2"),
        ("Cy adds 1 / last round", "round 1; phase building for Bo, Ada; memo last yes"),
        ("Cy adds 17 / Cy powers 3", "round 1; phase building for Ada"),
    ],
)
def test_the_moment(script, moment):
    parts, _ = carried(script)
    assert "; ".join(part for part in parts if part.startswith(("round", "phase", "memo last"))) == moment


def test_money_and_houses_are_taken_over_and_a_tied_order_is_a_guess():
    parts, chores = carried(f"Ada adds 2 / Bo pays 7 / {ALL_POWER}")
    assert {"Ada money 72", "Bo money 53", "Ada houses 2", "step 1", "guessed order"} <= set(parts)
    assert "REFILL" in chores and "CORRECTED" not in chores
    assert "guessed order" not in carried(f"Ada adds 2 / Bo adds 1 / {ALL_POWER}")[0]


@pytest.mark.parametrize(("script", "step"), [("Ada adds 7", 1), ("Ada adds 7 / Ada powers 1", 2), ("Ada powers 0", 1)])
def test_step_2_has_begun_once_somebody_is_paid(script, step):
    assert f"step {step}" in carried(script)[0]


def test_an_income_of_the_last_round_is_taken_back():
    assert "Ada money 50" in carried("Ada adds 17 / Ada powers 3")[0]
