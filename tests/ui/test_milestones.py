"""The table is told who can start Step 2 or end the game, and when the last round has come."""

import pytest
from msgspec.structs import replace

from companion.advice.ahead import Ahead, to_next_round
from companion.advice.milestones import milestone
from companion.advice.pacing import finished
from companion.advice.routes import ladder
from companion.components.tables import BOARDS
from companion.engine import moves as m
from companion.engine.play import apply
from companion.record.options import Options
from companion.ui.kit.blocks import Note
from companion.ui.kit.text import plain
from tests.support.games import table, whole_game
from tests.support.headless import Hands

SIX = "Essen, Duisburg, Düsseldorf, Dortmund, Münster, Köln"
NEAR_STEP_2 = f"set round 4 / set Ada cities {SIX} / set Bo money 0 / set Cy money 0"


def has_reached(goal, position):
    later = to_next_round(Ahead(position)).position
    return later.phase == "over" or (goal == "step2" and later.step > 1)


@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in BOARDS[:1] else pytest.mark.slow) for each in BOARDS]
)
def test_a_builder_is_named_if_they_can_reach_the_goal_and_whenever_they_do(board):
    named = set()
    for entry in (entry for entry in whole_game(board).entries if isinstance(entry.move, m.Build)):
        before, name, terms = entry.before, entry.move.player, entry.before.rules.terms
        found = finished(milestone(before))
        if before.most_cities < terms.end_cities <= entry.position.most_cities:
            assert found.goal == "end" and name in found.players
        if found and name in found.players:
            plans = ladder(before, name, 10, budget=before.players[name].money)
            assert has_reached(found.goal, apply(before, plans[-1].move(name)).position)
            named.add(found.goal)
    assert named or board == "india"


@pytest.mark.parametrize("phase", ["auction", "fuel", "building"])
def test_the_status_names_who_can_start_step_2(phase):
    hands = Hands(table(f"{NEAR_STEP_2} / set phase {phase} for Ada"))
    assert plain(hands.page.status).startswith("Ada can start Step 2")
    assert "Ada" not in plain(Hands(hands.game.play(m.SetMoney("Ada", 9))).page.status)
    assert "Ada" not in plain(Hands(hands.game, Options(advice="bookkeeping")).page.status)


def test_secret_money_changes_nothing_in_the_warning():
    game = table(f"{NEAR_STEP_2} / set phase building for Ada")
    lines = {plain(Hands(game.play(m.SetMoney("Ada", n)), Options(secret=True)).page.status) for n in (0, 90)}
    assert len(lines) == 1 and lines.pop().startswith("Ada needs €17 to start Step 2")


def test_the_last_round_is_announced_as_a_step_is_and_stays_in_view():
    game = whole_game(count=4)
    end = game.position.rules.terms.end_cities
    at = next(at for at, entry in enumerate(game.entries) if entry.position.most_cities >= end)
    others = [name for name in game.position.order if name != game.moves[at].player]
    hands = Hands(game.until(at).play(m.SetPhase("building")))
    phone = Hands(folder=hands.folder, player=others[-1], saved=hands.keeper.key)
    hands.keeper.submit(hands.game.position, replace(game.moves[at], anyway=True))
    phone.keeper.refresh()
    for screen in (hands, phone):
        assert [plain(note.text) for note in screen.blocks(Note) if note.tone == "news"] == ["This is the last round"]
        assert "This is the last round" in screen.sheet.announcement()
    hands.keeper.submit(hands.game.position, m.Build(others[0], anyway=True))
    assert plain(hands.page.status).startswith("Last round") and not hands.sees("This is the last round")
