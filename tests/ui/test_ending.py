"""The ending, and what a group keeps of its games: a picture, a logged play, events and untracked results."""

import csv
import json
from io import StringIO
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from companion.record.options import Options
from companion.record.records import Notes, read_record, write_record
from companion.record.times import Stretch
from companion.saves.backup import make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.saves.results import results
from tests.support.games import table, whole_game
from tests.support.headless import Hands
from tests.support.user import TABLET

GAME = whole_game(count=4)


def write(hands, text):
    hands.sheet.text = text
    hands.tap("ok")


def add_result(hands, *players):
    hands.tap("add")
    for name, powered in players:
        hands.tap("add")
        write(hands, name)
        hands.number(powered)


def csv_rows(hands):
    hands.tap("results")
    return list(csv.DictReader(StringIO(hands.shell.device.downloaded.decode("utf-8-sig"))))


def test_the_ending_has_the_standings_the_map_and_the_race():
    hands = Hands(GAME, size=TABLET)
    said = [each.says for each in hands.frame.pictures if each.shown]
    assert hands.sees(f"won by {GAME.position.winners[0]}") and "Map" in said
    assert any(words.startswith("Ada: ") and words.count(",") >= GAME.position.round for words in said)
    places = [hands.screen.index(f"{each.place}  {each.player}") for each in GAME.position.standings]
    assert places == sorted(places) and not hands.has("desk:down")


def test_the_picture_is_a_whole_file_with_the_standings():
    hands = Hands(GAME, size=TABLET)
    assert hands.frame.find("poster")
    texts = [each.text for each in ElementTree.fromstring(hands.sheet.for_the_page()["poster"]).iter()]
    first = GAME.position.standings[0]
    at = texts.index(first.player)
    assert f"Won by {first.player}" in texts
    assert texts[at + 1 : at + 4] == [str(first.powered), str(first.money), str(first.cities)]


def test_the_link_to_bg_stats_has_each_players_rank_and_score():
    hands = Hands(GAME, size=TABLET)
    hands.lay_out()
    link = hands.sheet.for_the_page()["log-play"]
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert "+" not in link and play["sourcePlayId"] == hands.shell.game_key
    assert [(each["name"], each["rank"], each["score"]) for each in play["players"]] == [
        (each.player, each.place, each.powered) for each in GAME.position.standings
    ]
    assert [each["name"] for each in play["players"] if each["winner"]] == list(GAME.position.winners)


def test_the_link_to_bg_stats_credits_no_person_with_a_computers_win():
    (winner,) = GAME.position.winners
    hands = Hands(GAME, Options(bots={winner: "easy"}), size=TABLET)
    hands.lay_out()
    first = json.loads(parse_qs(urlsplit(hands.sheet.for_the_page()["log-play"]).query)["data"][0])["players"][0]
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
    hands.tap("menu", "event")
    write(hands, "  Club   night ")
    hands.folder.create(whole_game(count=2))
    hands.tap("home", "games", "statistics")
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
