"""The link to BG Stats, as that app reads it."""

import json
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.record.options import Options
from companion.ui.bg_stats import bg_stats_link
from companion.ui.presenters.choice import presenter_for
from tests.support.games import whole_game, whole_outpost


def play_of(game, day="2026-12-25"):
    link = bg_stats_link(game, presenter_for(game.position).publication(), Options(), "key", day)
    return json.loads(parse_qs(urlsplit(link).query)["data"][0])


def test_each_title_is_logged_as_itself():
    games = [play_of(game)["game"] for game in (whole_game(), whole_game("europe", "deluxe"), whole_outpost())]
    assert [(game["name"], game.get("bggId")) for game in games] == [
        ("Power Grid", 2651),
        ("Power Grid Deluxe: Europe/North America", 155873),
        ("Power Grid: Outpost", None),
    ]
    assert len({game["sourceGameId"] for game in games}) == 3


@pytest.fixture(params=[-11, 0, 12, 14])
def hours_ahead(request, monkeypatch):
    """Moves this process to a time zone, and gives its offset from UTC."""
    if not hasattr(time, "tzset"):
        pytest.skip("this system cannot change its time zone")
    with monkeypatch.context() as abroad:
        abroad.setenv("TZ", f"ZONE{-request.param}")
        time.tzset()
        yield request.param
    time.tzset()


def test_the_play_is_on_its_own_day_in_every_time_zone(hours_ahead):
    sent = datetime.strptime(play_of(whole_game())["playDate"], "%Y-%m-%d %H:%M:%S").replace(tzinfo=UTC)
    assert f"{sent + timedelta(hours=hours_ahead):%Y-%m-%d %H}" == "2026-12-25 12"


def test_a_day_that_the_system_cannot_place_still_gives_a_link(hours_ahead):
    assert play_of(whole_game(), "0001-01-01")["playDate"]
