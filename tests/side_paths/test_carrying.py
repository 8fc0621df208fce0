"""A light game that is turned into a tracked one in mid-round, against the game that was tracked from the start."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from companion.advice.ahead import play_ahead
from companion.advice.census import census
from companion.advice.sketch import Sketch
from companion.engine import moves as m
from companion.engine.facts import Do
from companion.light.tally import BeginStep, EndRound, Grow, LastRound, Lead, Supply
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.side_paths.test_light_mode import light
from tests.support.games import table, whole_game
from tests.support.headless import Hands

BOARDS = [
    ("germany", "classic", None, 3),
    ("usa", "recharged", None, 2),
    ("india", "classic", None, 4),
    ("china", "classic", None, 3),
    ("australia", "recharged", None, 3),
    ("uk-ireland", "classic", None, 4),
    ("germany", "classic", "first-game", 4),
]
KNOWN_TO_LIGHT = ("round", "turn", "step", "order", "money", "deck", "memo:built", "memo:last")


def money(position):
    return {name: position.players[name].money for name in position.order}


def noted(game, entry):
    """The light game after its scorekeeper has noted what the entry did."""
    move, now = entry.move, entry.position
    if isinstance(move, m.Build) and move.cities:
        game = game.play(Grow(move.player, len(move.cities)))
    for job in (job for job in entry.chores if job.kind.sign):
        name, amount = job.facts["player"], job.facts["amount"]
        if job.kind is not Do.EARN:
            game = game.play((m.Get if job.kind.sign > 0 else m.Pay)(name, amount))
        elif isinstance(move, m.Run):
            game = game.play(Supply(name, job.facts["powered"]))
    # The counts show every Step 2 but those that a board starts in its own way.
    is_counted = now.step == 2 and now.most_cities >= now.rules.terms.step2_cities
    if now.step > game.position.step and not is_counted:
        game = game.play(BeginStep(now.step))
    return game


def side_by_side(game):
    """Yields each count of the tracked game's entries, with the light game that has followed as many."""
    tally = light(game.setup)
    for at, entry in enumerate(game.entries, 1):
        tally = noted(tally, entry)
        if entry.position.round > entry.before.round:
            yield at, tally
            tally = tally.play(EndRound())
        if entry.position.phase == "fuel":
            while tally.position.ties:
                tally = tally.play(Lead(min(tally.position.ties[0], key=entry.position.order.index)))
        yield at, tally


def switched(tally, true):
    """The tracked game that goes on from the light one, once the table has entered the pieces as they lie."""
    carried = Scorekeeper(Folder(Memory()).create(tally), Seat()).carried()
    game = start(replace(true.rules.setup, mid_game=True)).play(m.CatchUp(carried.changes))
    sketch = Sketch(game.position, census(game.position))
    sketch.put_all({id: part for id, part in census(true).items() if not id.startswith(KNOWN_TO_LIGHT)})
    return game.play(sketch.move()), carried.chores


def played_on(game, entries):
    """Plays the rest of a round. Whoever is asked to build although their turn is over builds nothing."""
    for move in (entry.move for entry in entries):
        if isinstance(move, m.Build):
            if move.player not in game.position.waiting:
                assert not move.cities
                continue
            game = game.play(replace(move, anyway=True))
        elif not isinstance(move, m.Draw):
            game = finished_building(game).play(move)
        elif game.position.due.kind == "draw":
            game = game.play(m.ForceDraw(move.card))
    return finished_building(game)


def finished_building(game):
    while (due := game.position.due) and due.kind in ("build", "draw"):
        game = game.play(m.Build(due.players[0]) if due.kind == "build" else m.ForceDraw(None))
    return game


@pytest.mark.parametrize("kind", BOARDS)
def test_after_a_switch_at_any_moment_the_round_ends_with_the_tracked_games_money(kind):
    game, phases = whole_game(*kind), set()
    for at, tally in side_by_side(game):
        true = game.entries[at - 1].position
        has_begun = tally.position.built or tally.position.powered
        if not (has_begun and true.due and true.due.kind in ("build", "run", "choose")):
            continue
        _, rest = next(groupby(game.entries[at:], lambda entry: entry.before.round))
        rest = list(rest) if true.round == tally.position.round else []
        end = rest[-1].position if rest else true
        tracked, _ = switched(tally, true)
        phases.add(tracked.position.phase)
        final = played_on(tracked, rest).position
        assert (money(final), final.round, final.winners) == (money(end), end.round, end.winners), at
        assert min(final.step, 2) == min(end.step, 2) or end.step == 3
    assert phases >= {"auction", "building", "bureaucracy"}


def switch(game):
    hands = Hands(game)
    hands.tap("menu", "catch-up", "next")
    return hands


def test_only_those_who_have_had_no_income_are_asked_to_power():
    hands = switch(light(table().setup).play(Grow("Ada", 7), Grow("Bo", 2), Supply("Ada", 5)))
    assert hands.sees("Step 2 begins")
    hands.tap("next")
    now = hands.game.position
    assert (now.phase, now.waiting, now.step, now.players["Ada"].money) == ("bureaucracy", ("Bo", "Cy"), 2, 114)
    assert now.guessed == {"order"} and read_record(write_record(hands.game)).game.moves == hands.game.moves


def test_once_all_are_paid_the_checklist_ends_the_round():
    hands = switch(light(table().setup).play(Grow("Bo", 2), Supply("Ada", 0), Supply("Bo", 2), Supply("Cy", 0)))
    assert hands.sees("Refill: 4 coal + 2 oil + 1 garbage")
    hands.tap("next")
    now = hands.game.position
    assert (now.round, now.phase, money(now)) == (2, "auction", {"Ada": 60, "Bo": 83, "Cy": 60})


@pytest.mark.parametrize("kind", BOARDS)
@pytest.mark.parametrize("paid", [0, 1, 6])
@pytest.mark.parametrize("is_called", [False, True])
def test_a_switch_in_the_last_round_ends_with_the_tracked_games_standings(kind, paid, is_called):
    """The light game ends by its cities, or because time is called in the round before."""
    game = whole_game(*kind)
    builds = (at for at, entry in enumerate(game.entries) if isinstance(entry.move, m.Build))
    at = max(at for at in builds if game.entries[at].before.round == game.position.round - is_called)
    tally = next(tally for count, tally in side_by_side(game) if count == at + 1)
    built = game.until(at).play(m.CatchUp((m.SetMemo("last", True),)), game.entries[at].move).position
    standings = play_ahead(built, lambda now: False).position.standings
    tally = tally.play(*(Supply(each.player, each.powered) for each in standings[:paid]))
    tally = tally.play(*([LastRound()] if is_called else []), EndRound())
    tracked, chores = switched(tally, built)
    refunds = {job.facts["player"]: job.facts["amount"] for job in chores}
    assert money(tracked.position) == {
        name: cash - refunds.get(name, 0) for name, cash in money(tally.position).items()
    }
    assert standings and play_ahead(tracked.position, lambda now: False).position.standings == standings
