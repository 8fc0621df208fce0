"""Light mode, the remembered group, statistics and the referee's event."""

import csv
from io import StringIO
from pathlib import Path
from shutil import copytree

import pytest
from msgspec.structs import replace

from companion.components.decks import PlantDeck
from companion.components.tables import BOARDS, shipped
from companion.light.tally import EndRound, Grow, LightSetup, Supply
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.saves.results import results, results_csv
from companion.saves.settings import Lookup
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui import pieces
from companion.ui.kit.blocks import DataTable, Heading, Readouts
from companion.ui.kit.text import plain
from companion.ui.play.clock import clock_line
from companion.ui.titles import game_name
from companion.words import chores
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.support.games import NAMES, kinds, new_game, table, whole_game
from tests.support.headless import Hands
from tests.support.last_game import last_game
from tests.support.user import at_the_app, hands_at


def light(board="germany", **more):
    return start(LightSetup(board=board, figures=shipped(board), players=NAMES[:3], regions=(), **more))


async def test_a_light_game_from_setup_to_its_result(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "options", "mode:light-money", "ok", "next", "count:3", "secret:False", "next", "next")
        await user.tap("grow:Red:4", "grow:Blue:2", "grow:Green:2", "powered:Red", "fewer:Blue", "pick:1", "pay:Green")
        await user.number(8)
        assert [each.money for each in user.game.position.players.values()] == [50 + 54, 50 + 22, 42]
        await user.tap("confirm", "confirm", "lead:Green")
        assert user.sees("Red, Green, Blue") and user.sees("Refill: 4 coal + 2 oil + 1 garbage + 1 uranium")
        await user.tap("grow:Red:3")
        assert user.sees("Step 2 begins after this building phase")
        await user.tap("confirm", "confirm", "step:3", "grow:Red:4", "grow:Red:4", "grow:Red:2")
        assert user.sees("the game ends with this building phase") and user.game.position.step == 3
        await user.tap("confirm", "fewer:Red", "pick:15", "powered:Blue", "powered:Green", "undo", "redo")
        assert user.game.position.winners == ("Red",) and user.sees("Decided by")
        await user.tap("menu", "log")
        assert user.sees("Red now has 17")
    assert last_game(Folder.at(tmp_path)).game.position.winners == ("Red",)


@pytest.mark.parametrize("board", BOARDS)
def test_light_mode_has_chores_for_every_board_and_survives_a_record(board):
    game = light(board).play(Grow("Ada", 2), EndRound())
    assert "REFILL" in kinds(game) and all("{" not in chores.chore(game.position, job) for job in game.chores)
    assert read_record(write_record(game)).game.position == game.position


@pytest.mark.parametrize("board", BOARDS)
def test_the_end_of_a_light_round_brings_what_stood_beside_its_key(board):
    hands = Hands(light(board).play(Grow("Ada", 8)))
    (coming,), *refills = (tuple(line.text[1:]) for line in hands.page.body.confirmation[:-1])
    hands.tap("confirm")
    told = [pieces.heap(job.facts["fuel"]) for job in hands.game.chores if job.kind.name == "REFILL"]
    assert hands.page.title == coming.text and refills == told


def test_a_light_game_is_in_words_and_a_watcher_has_no_keys(tmp_path):
    hands = hands_at(tmp_path, light(money=True).play(Grow("Bo", 2), EndRound()), view_only=True)
    assert hands.blocks(Readouts)[1].figures == [("Cities", "2"), ("Money", "50"), ("Income", "33"), ("Order", "1")]
    assert hands.ids() == ["chores", *(f"player:{name}" for name in NAMES[:3]), "menu"]


def test_saved_games_are_told_apart_without_being_replayed(monkeypatch):
    hands, own = Hands(), PlantDeck("Promos", shipped("germany").plants, complete=True).onto(shipped("germany"))
    games = {
        "Germany": new_game(),
        "Europe · Deluxe": new_game("europe", "deluxe"),
        "USA · Recharged · Against the Trust": new_game("usa", "recharged", "trust", 2),
        "Germany · Light mode": light(),
        "Germany · Promos": start(replace(new_game().setup, figures=own, market=tuple(range(3, 11)))),
    }
    keys = {name: hands.folder.create(game).key for name, game in games.items()}
    monkeypatch.delattr(Folder, "open")
    hands.tap("games")
    for name, game in games.items():
        entry = hands.key(f"game:{keys[name]}")
        assert entry.label[0] == name and entry.picture.regions == game.setup.regions
        assert [(each.name, each.colour) for each in entry.detail[::2]] == [
            (player, game.setup.colour(player)) for player in game.setup.players
        ]


@pytest.mark.parametrize(
    ("number", "key", "fact"),
    [(1, "outpost", "Outpost"), (2, "light", "Light mode"), (3, "deluxe", "Deluxe"), (3, "set-1", "Set 1")],
)
def test_released_saves_are_told_apart_too(tmp_path, number, key, fact):
    copytree(Path(__file__).parents[1] / "saves" / f"format-{number}", tmp_path, dirs_exist_ok=True)
    stored, hands = (tmp_path / "games" / f"{key}.json").read_bytes(), hands_at(tmp_path)
    hands.shell.change_settings(language="en")
    hands.tap("games")
    assert fact in game_name(hands.folder.cover(key)) and fact in plain(hands.key(f"game:{key}").label)
    assert (tmp_path / "games" / f"{key}.json").read_bytes() == stored


def test_older_games_join_the_list():
    hands = Hands()
    keys = {hands.folder.create(new_game()).key for _ in range(13)}
    hands.tap("games")
    assert sum(hands.has(f"game:{key}") for key in keys) == 12
    hands.tap("older")
    assert all(hands.has(f"game:{key}") for key in keys) and not hands.has("older")


def add_result(hands, event, **powered):
    hands.tap("add")
    hands.fill("event", event)
    for name, count in powered.items():
        hands.fill("name", name)
        hands.tap("add")
        hands.number(count)
    hands.tap("save")


def test_statistics_lead_with_who_wins_and_follow_their_filters():
    hands = Hands()
    hands.tap("games", "statistics")
    add_result(hands, "", Ada=17, Bo=15)
    add_result(hands, "", Ada=17, Bo=16)
    add_result(hands, "League", Bo=17, Ada=12)
    lead = hands.blocks(Heading)[0]
    assert (lead.text, lead.detail) == ("Ada", "2 of 3 games")
    assert [(row[0], row[1].share) for row in hands.blocks(DataTable)[0].rows] == [("Ada", 1), ("Bo", 0.5)]
    hands.tap("event:League")
    assert hands.blocks(Heading)[0].text == "Bo"


def test_a_result_offers_the_known_players_and_keeps_their_spelling():
    hands = Hands(new_game())
    hands.tap("menu", "home", "games", "statistics")
    add_result(hands, "", Xi=9, ADA=8)
    hands.tap("add")
    assert [id for id in hands.ids() if id.startswith("known:")] == ["known:Ada", "known:Bo", "known:Cy", "known:Xi"]
    for name in ("Xi", "Bo"):
        hands.tap(f"known:{name}")
        hands.number(12)
    assert not hands.has("known:Xi")
    hands.tap("save")
    added = [[each.player for each in game.placings] for game in hands.folder.untracked.all().values()]
    assert sorted(added) == [["Xi", "Ada"], ["Xi", "Bo"]]


def test_a_result_with_a_faulty_date_is_not_saved_and_stays_on_the_screen():
    hands = Hands()
    hands.tap("games", "statistics", "add")
    for name in ("Ada", "Bo"):
        hands.fill("name", name)
        hands.tap("add")
        hands.number(9)
    hands.fill("day", "yesterday")
    hands.tap("tie", "save")
    assert hands.page.notice.tone == "bad" and not hands.folder.untracked.all()
    hands.fill("day", "2025-03-04")
    hands.tap("save")
    (game,) = hands.folder.untracked.all().values()
    assert (game.date, [each.place for each in game.placings]) == ("2025-03-04", [1, 1])


async def test_catch_up_turns_a_light_game_into_a_tracked_one(tmp_path):
    game = light(money=True).play(Grow("Bo", 2), Supply("Bo", 2), EndRound())
    async with at_the_app(tmp_path, game, Options(secret=True)) as user:
        assert "83" not in user.screen
        await user.tap("menu", "catch-up", "next", "next")
        assert "2" in user.key("cities:Bo").spoken
        await user.tap("done", "player:Bo", "peek")
        assert user.sees("Money 83") and (user.game.position.round, user.game.position.order[0]) == (2, "Bo")


async def test_the_same_table_starts_on_another_board_without_typing(tmp_path):
    setup = replace(new_game().setup, colours=("black", "orange", "red"))
    Folder.at(tmp_path).create(start(setup), Notes(options=Options(secret=True)))
    async with at_the_app(tmp_path) as user:
        await user.tap("again", "boards", "board:brazil", "next", "next", "next")
        again = user.game.setup
        assert (again.board, again.players, again.colours) == ("brazil", setup.players, setup.colours)
        assert user.keeper.view().options.secret
        await user.tap("menu", "home", "new", "next", "known:Bo", "known:Bo")
        assert [chair.name for chair in user.sheet.party.chairs] == ["Ada", "Cy", "Bo"]


async def test_a_known_player_has_the_letter_of_their_seat(tmp_path):
    Folder.at(tmp_path).create(start(replace(new_game().setup, players=("Ada", "Ann", "Bo"))), Notes())
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "next")
        assert [user.key(f"known:{name}").label[0].letter for name in ("Ada", "Ann", "Bo")] == ["A", "N", "B"]


async def test_the_rules_remember_their_board(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", "rules", "boards", "board:india", "count:5")
    assert Folder.at(tmp_path).settings.current().lookup == Lookup("india", "classic", 5)


def test_renaming_keeps_the_date(tmp_path):
    saved = Folder.at(tmp_path).create(new_game(), Notes(date="2025-03-04"))
    saved.rename("Tuesday")
    assert Folder.at(tmp_path).open(saved.key).history.date == "2025-03-04"


async def test_statistics_merge_spellings_and_leave_practice_out(tmp_path):
    game, folder = whole_game(), Folder.at(tmp_path)
    folder.create(game)
    folder.create(read_record(write_record(game).replace("Ada", "=Adah")).game)
    folder.create(game, Notes(options=Options(practice=True)))
    async with at_the_app(tmp_path) as user:
        await user.tap("games", "statistics", "merge", "pick:=Adah", "pick:Ada")
        assert [(row[0], row[3]) for row in sorted(user.blocks(DataTable)[0].rows)] == [
            (name, "2") for name in NAMES[:3]
        ]
        await user.tap("part:=Adah")
        assert len(user.blocks(DataTable)[0].rows) == 4
    rows = list(csv.DictReader(StringIO(results_csv(results(folder)))))
    assert sorted(row["player"] for row in rows) == ["'=Adah", "Ada", "Bo", "Bo", "Cy", "Cy"]


async def test_a_tournaments_options_change_only_with_the_code_and_are_logged(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "options", "tournament")
        await user.write("4711")
        await user.tap("ok", "next", "secret:False", "next", "next", "next", "menu", "options", "advice:calculators")
        await user.write("1")
        assert user.sees("not the referee's code") and user.keeper.view().options.advice == "bookkeeping"
        await user.write("4711")
        assert user.sees("Advice: Bookkeeping only → Calculators")


async def test_bookkeeping_takes_the_hints_off_the_current_turn(tmp_path):
    async with at_the_app(tmp_path, table(f"{RUHR} / set phase building for Ada")) as user:
        assert user.sees("Duisburg, 10,")
        await user.tap("menu", "options", "advice:bookkeeping", "back")
        assert not user.sees("Duisburg, 10,")


async def test_the_clock_charges_whoever_is_due_pauses_and_survives_a_reload(tmp_path, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("time.time", lambda: now[0])
    async with at_the_app(tmp_path, game := table(ROUND_ONE), Options(clock=True, minutes=2)) as user:
        now[0] += 70
        await user.tap("confirm", "menu", "clock")
        now[0] += 15
        await user.tap("pause")
    now[0] += 500
    keeper = Scorekeeper(last_game(Folder.at(tmp_path)), Seat())
    assert [keeper.clock().seconds(player=name) for name in ("Ada", "Bo", "Cy")] == [70, 15, 0]
    keeper.pause(False)
    now[0] += 60
    assert (
        clock_line(keeper.clock(), 2) == "Time is up: 2:25" and len(keeper.view().game.entries) == len(game.entries) + 1
    )
