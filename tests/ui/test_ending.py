"""The ending, and what a group keeps of its games: a picture, a logged play, events and untracked results."""

import csv
import json
from io import StringIO
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.record.times import Stretch
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.saves.results import results
from companion.ui.kit.blocks import DataTable, Heading
from companion.ui.kit.colours import THEMES
from companion.ui.kit.game_blocks import Chart, Map
from companion.ui.kit.text import Face, plain
from companion.web.poster import poster_svg
from tests.support.games import table, whole_game, whole_outpost
from tests.support.headless import IN_A_TERMINAL, Device, Hands
from tests.ui.test_open_places import ended

GAME = whole_game(count=4)


def add_result(hands, *players):
    hands.tap("add")
    for name, powered in players:
        hands.fill("name", name)
        hands.tap("add")
        hands.number(powered)


def csv_rows(hands):
    hands.tap("results")
    return list(csv.DictReader(StringIO(hands.device.downloads[-1][1].decode("utf-8-sig"))))


def texts_of(picture):
    return [each.text for each in ElementTree.fromstring(picture).iter() if each.text]


def test_the_ending_has_the_standings_and_the_race_and_the_map_is_one_tap_away():
    hands, position = Hands(GAME), GAME.position
    assert hands.sees(f"won by {position.winners[0]}")
    (standings,), (race,) = hands.blocks(DataTable), hands.blocks(Chart)
    for row, each in zip(standings.rows, position.standings, strict=True):
        assert [plain(cell) for cell in row[:4]] == [str(each.place), each.player, str(each.powered), str(each.money)]
        assert [int(face.number) for face in row[4] if isinstance(face, Face)] == [
            *position.players[each.player].plants
        ]
    assert {each.pawn.name: each.values[-1] for each in race.series} == {
        each.player: each.cities for each in position.standings
    }
    assert len(race.rounds) == position.round and not hands.blocks(Map)
    hands.tap("map")
    assert hands.blocks(Map)


@pytest.mark.parametrize(
    ("counts", "changes", "sentence"),
    [
        ((3, 1, 1), (), "Ada won by 2 cities powered"),
        ((3, 2, 1), (m.SetMoney("Ada", None),), "Ada won by 1 city powered"),
        ((3, 3, 1), (), "Bo won by 10 Elektro"),
        (
            (3, 3, 1),
            (m.SetMoney("Ada", 20), m.SetCities("Ada", ("Essen", "Münster", "Dortmund", "Kassel"))),
            "Ada won by 1 city",
        ),
        ((3, 3, 1), (m.SetMoney("Ada", 20),), "Won by Ada, Bo"),
    ],
)
def test_one_sentence_says_who_won_and_by_what(counts, changes, sentence):
    assert [each.text for each in Hands(ended(counts, *changes)).blocks(Heading)] == [sentence]


@pytest.mark.parametrize("theme", THEMES)
def test_the_picture_is_a_whole_file_with_the_standings_and_the_map(theme):
    hands = Hands(GAME)
    assert hands.key("poster").deed == "poster"
    picture = poster_svg(hands.sheet.keepsakes().poster, theme)
    texts, first = texts_of(picture), GAME.position.standings[0]
    at = texts.index(first.player)
    assert texts[0].startswith(f"{first.player} won by") and "var(" not in picture
    assert texts[at + 1 : at + 4] == [str(first.powered), str(first.money), str(first.cities)]
    assert "Kassel" in texts


def test_a_name_in_the_picture_stays_text():
    hands = Hands(GAME)
    hands.look()
    poster = hands.sheet.keepsakes().poster
    poster.headline = "<b>&</b>"
    assert texts_of(poster_svg(poster, "dark"))[0] == "<b>&</b>"


def test_a_terminal_writes_the_picture_to_a_file_and_offers_no_link(tmp_path):
    hands = Hands(whole_outpost(6, 1), device=Device(IN_A_TERMINAL))
    assert not hands.has("log-play")
    hands.tap("poster")
    hands.write(str(tmp_path))
    assert hands.game.position.winners[0] in texts_of((tmp_path / "result.svg").read_bytes())


def test_the_link_to_bg_stats_has_each_players_rank_and_score():
    hands = Hands(GAME)
    assert hands.key("log-play").deed == "log-play"
    link = hands.sheet.keepsakes().link
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert "+" not in link and play["sourcePlayId"] == hands.shell.game_key
    assert [(each["name"], each["rank"], each["score"]) for each in play["players"]] == [
        (each.player, each.place, each.powered) for each in GAME.position.standings
    ]
    assert [each["name"] for each in play["players"] if each["winner"]] == list(GAME.position.winners)


def test_the_link_to_bg_stats_credits_no_person_with_a_computers_win():
    (winner,) = GAME.position.winners
    hands = Hands(GAME, Options(bots={winner: "easy"}))
    hands.look()
    first = json.loads(parse_qs(urlsplit(hands.sheet.keepsakes().link).query)["data"][0])["players"][0]
    assert first["name"] == first["sourcePlayerId"] == f"{winner} (computer)"


def test_an_untracked_result_counts_and_claims_no_money():
    hands = Hands()
    hands.tap("games", "statistics")
    add_result(hands, ("Jörg", 15), ("Bo", 15))
    hands.tap("tie", "save")
    assert hands.sees("Jörg")
    rows = [(row["board"], row["player"], row["place"], row["powered"], row["money"]) for row in csv_rows(hands)]
    assert rows == [("Germany", "Jörg", "1", "15", ""), ("Germany", "Bo", "1", "15", "")]


def test_a_backup_brings_an_untracked_result_once():
    hands, other = Hands(), Folder(Memory())
    hands.tap("games", "statistics")
    add_result(hands, ("Ada", 17), ("Bo", 12))
    hands.tap("save")
    backup = make_backup(hands.folder)
    assert [restore_backup(other, backup).added for _ in range(2)] == [1, 0]
    assert results(other) == results(hands.folder)


def test_statistics_and_the_csv_filter_by_event():
    hands = Hands(GAME)
    hands.tap("menu", "options", "event")
    hands.write("  Club   night ")
    hands.folder.create(whole_game(count=2))
    hands.tap("back", "menu", "home", "games", "statistics")
    assert len(csv_rows(hands)) == 6
    hands.tap("event:Club night")
    assert [row["event"] for row in csv_rows(hands)] == ["Club night"] * 4


def test_a_record_carries_the_event_and_the_clocks_times():
    notes = Notes(date="2026-12-25", event="Cup #2", times=(Stretch(1, "Ada", 95), Stretch(1, "", 12)))
    record = read_record(write_record(table(), notes))
    assert record.notes == notes
    assert read_record(Folder(Memory()).create(record.game, record.notes).record()).notes == notes


@pytest.mark.parametrize(
    ("line", "rule"), [("time: soon", "record.header"), ("time: round 1, 5 seconds, Zoe", "record.name")]
)
def test_an_unreadable_time_is_refused_at_its_line(line, rule):
    record = read_record(f"board: germany\nplayers: Ada, Bo\nregions: west, southwest, east\n{line}\n")
    assert (record.refused_line, record.refusal.rule) == (4, rule)
