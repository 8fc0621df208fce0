"""The review's screens, on findings that the tests make up, and playing on from a turning point."""

import dataclasses

import msgspec
import pytest
from msgspec.structs import replace

from companion.advice import review as reviewing
from companion.advice.autoplay import follow
from companion.advice.numbering import Round
from companion.advice.review import Chances, Review, TurningPoint
from companion.engine.moves import Build, Offer, Pass, Win
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.saves.results import results
from companion.terminal.pictures import chart_box
from companion.ui.kit.blocks import DataTable, Heading
from companion.ui.kit.game_blocks import Chart, Map, Pin, Series
from companion.ui.kit.text import Pawn
from companion.ui.place import ScreenPlace
from companion.ui.sums import turning_point
from companion.ui.sums.playing_on import obstacle
from companion.web.chart import chart_html
from tests.advice.test_calculators import ENDING
from tests.support.games import moment, play, table, whole_game
from tests.support.headless import Hands
from tests.support.reading import page_text
from tests.support.room import table_of
from tests.support.turns import light_game, outpost
from tests.terminal.drawn import rows_of

SHARES = {"Ada": 0.2, "Bo": 0.5, "Cy": 0.3}
PRACTICE = Options(practice=True)


class Findings:
    """Stands in for the search. It finds `SHARES` after every phase but those of round 3, and the `entries`."""

    def __init__(self):
        self.entries, self.games = {}, []

    def __call__(self, game):
        self.games.append(game)
        yield
        ends = [(at, each.before) for at, each in enumerate(game.entries) if each.before.phase != each.position.phase]
        moments = (
            TurningPoint(
                player=name,
                entry=at,
                better=Build(name) if isinstance(game.moves[at], Build) else Pass(name),
                exact=number == 1,
                chance=0.2,
                better_chance=0.31,
                why="",
                facts={},
            )
            for number, (at, name) in enumerate(self.entries.items())
            if at < len(game.entries)
        )
        chances = (
            Chances(at, Round(True, before.round), before.phase, SHARES) for at, before in ends if before.round != 3
        )
        return Review(tuple(chances), tuple(moments))


@pytest.fixture
def findings(monkeypatch):
    monkeypatch.setattr(reviewing, "review", found := Findings())
    monkeypatch.setattr(turning_point, "what_happened", lambda moment: f"Move {moment.entry}")
    monkeypatch.setattr(turning_point, "why_better", lambda moment: f"Reason {moment.entry}.")
    return found


@pytest.fixture
def game(findings):
    """A whole game, in which the runner-up's last two builds with houses are turning points."""
    game = whole_game()
    name = game.position.standings[1].player
    builds = [
        at for at, move in enumerate(game.moves) if isinstance(move, Build) and move.player == name and move.cities
    ]
    findings.entries = dict.fromkeys(builds[-2:], name)
    return game


def reviewed(game, *arguments, **named):
    hands = Hands(game, *arguments, **named)
    hands.tap(*(["review"] if hands.has("review") else ["menu", "review"]))
    assert hands.page.title == "Review"
    return hands


def reloaded(hands, place=None):
    place = msgspec.json.decode(msgspec.json.encode(place or hands.driver.place()), type=ScreenPlace)
    again = Hands(folder=Folder(hands.folder.storage.inner), saved=place.game)
    again.driver.return_to(place)
    return again


def test_it_opens_before_the_search_has_run_and_keeps_its_axes(game, findings):
    hands = Hands(game)
    hands.tap("review")
    page = hands.look()
    (empty,) = (block for block in page.blocks() if isinstance(block, Chart))
    assert "won by" in page_text(page) and "untested on people" in page_text(page) and not page.find("play-on")
    assert "No single move" not in page_text(page) and not findings.games
    (chart,) = hands.blocks(Chart)
    assert chart.rounds == empty.rounds == ("Start", *map(str, range(1, game.position.round + 1)))
    for line in chart.series:
        share, has_won = 100 * SHARES[line.pawn.name], line.pawn.name in game.position.winners
        assert (*line.values[:5], line.values[-1]) == (33, share, share, None, share, 100 * has_won)


def test_the_runner_up_has_numbered_cards_that_are_pinned_on_their_line(game, findings):
    hands, (first, second) = reviewed(game), findings.entries
    rounds = [game.entries[at].before.round for at in (first, second)]
    assert hands.sees(f"1 · Round {rounds[0]}, Building Estimate Move {first} Reason {first}.")
    assert hands.sees(f"2 · Round {rounds[1]}, Building Exact Move {second}")
    hands.tap("moment:2")
    (chart,) = hands.blocks(Chart)
    assert [line.pawn.name for line in chart.series if line.is_stressed] == [findings.entries[first]]
    pins = [(pin.label, pin.at, pin.is_on) for pin in chart.pins]
    assert pins == [("1", rounds[0] - 0.25, False), ("2", rounds[1] - 0.25, True)]
    hands.tap("then", "back", "charts", "back", f"whose:{game.position.winners[0]}")
    assert hands.sees("No single move of") and not hands.has("then") and not hands.blocks(Chart)[0].pins
    assert len(findings.games) == 1


@pytest.mark.parametrize(
    ("money", "margin", "detail"),
    [(9, "Ada won by 4 Elektro", "Ada and Bo both powered 0 cities."), (5, "Won by Ada, Bo", "the win is shared")],
)
def test_the_margin(findings, money, margin, detail):
    cities = "set Ada cities Aachen, Köln, Essen / set Bo cities Halle, Leipzig, Erfurt"
    ended = table(f"set phase building / {cities} / set Ada money {money} / set Bo money 5", ENDING)
    ended = follow(ended, {}, 0)
    while due := ended.position.due:
        ended = follow(ended.play(Build(due.players[0])), {}, 0)
    heading = reviewed(ended).blocks(Heading)[0]
    assert heading.text == margin and detail in heading.detail


def test_it_opens_at_the_phones_player_or_the_person_and_a_phone_cannot_play_on(game, findings):
    winner = game.position.winners[0]
    findings.entries = dict.fromkeys(findings.entries, winner)
    phone = reviewed(game, player=winner)
    assert phone.key(f"whose:{winner}").on and phone.has("then") and not phone.sees("Play on")
    bots = {name: "easy" for name in game.setup.players if name != winner}
    assert reviewed(game, Options(bots=bots)).key(f"whose:{winner}").on


def test_the_table_then_marks_either_move_and_survives_a_reload(game, findings):
    hands, at = reviewed(game), max(findings.entries)
    hands.tap("moment:2", "then")

    def lit(hands):
        return {city for city, site in hands.blocks(Map)[0].sites.items() if site.is_lit}

    assert hands.sheet.position == game.entries[at].before and lit(hands) == set(game.moves[at].cities)
    assert hands.sees(f"Reason {at}.") and hands.sees("The better move about 31%")
    hands.tap("better:True")
    again = reloaded(hands)
    assert again.screen == hands.screen and not lit(again)


def test_playing_on_leaves_the_real_game_and_its_phones_alone(game, findings):
    hands, (at, name) = reviewed(game), max(findings.entries.items())
    folder, real = hands.folder, hands.keeper.key
    phone = Hands(folder=Folder(folder.storage.inner, table=table_of(folder, real)), player=name, saved=real)
    stored, counted = folder.storage.read(f"games/{real}.json", 10**7), results(folder)
    hands.tap("moment:2", "play-on")
    options = hands.keeper.view().options
    assert hands.game.moves == game.moves[:at] and options.practice and options.seed is not None
    assert options.bots == {other: "expert" for other in game.setup.players if other != name}
    assert not hands.has("undo")
    hands.tap("confirm")
    hands = reloaded(hands)
    hands.tap("undo")
    assert hands.game.moves == game.moves[:at] and not hands.has("undo")
    hands.shell.saved.amend(follow(hands.game, dict.fromkeys(game.setup.players, "good"), 1))
    phone.driver.tick()
    assert hands.game.position.winners and results(folder) == counted
    assert phone.keeper.key == hands.shell.sitting.game == real
    hands.tap("reviewed")
    for screen in (hands, reloaded(hands)):
        assert screen.page.find("moment:2").on and screen.keeper.key == real
    assert folder.storage.read(f"games/{real}.json", 10**7) == stored


def test_a_rivals_auction_is_opened_again_and_guesses_count_as_right(findings):
    start = table("catch up Cy money 40; guessed Cy money")
    chooser, rival, _ = start.position.order
    findings.entries = {1: rival}
    hands = reviewed(start.play(Win(rival, 5, 30)), PRACTICE)
    hands.tap(f"whose:{rival}", "play-on")
    assert hands.game.moves[2] == Offer(chooser, 5) and hands.game.position.due.players == (rival,)
    assert start.position.guessed and not hands.game.position.guessed and hands.sees("count as right")


def test_a_player_who_has_left_ends_with_no_chance(findings):
    hands = reviewed(play(moment(whole_game(), "buy"), "Cy leaves"), PRACTICE)
    hands.tap("whose:Cy")
    assert [line.values[-2:] for line in hands.blocks(Chart)[0].series] == [(20, 20), (50, 50), (30, 0)]


def test_computers_cannot_take_over_a_deck_that_is_not_fully_described():
    position = table().position
    rules = dataclasses.replace(position.rules, terms=replace(position.rules.terms, lacks_plants=True))
    assert not obstacle(position) and "every plant" in obstacle(replace(position, rules=rules))


def test_unfinished_practice_says_who_is_ahead_and_keeps_secret_money(game, findings):
    hands = reviewed(game.until(min(findings.entries) + 1), replace(PRACTICE, secret=True))
    hands.tap(f"whose:{next(iter(findings.entries.values()))}")
    assert hands.sees("Bo is ahead") and not hands.sees("won by") and not hands.has("poster")
    assert {row[2] for row in hands.blocks(DataTable)[0].rows} == {"•••"}
    assert all("money" in player.unknown for player in findings.games[0].position.players.values())
    assert hands.has("then") and not hands.has("play-on") and hands.sees("secret or not entered")
    assert reloaded(hands).screen == hands.screen


@pytest.mark.parametrize(
    ("options", "is_offered"),
    [
        (Options(), False),
        (Options(bots={"Bo": "easy", "Cy": "easy"}), False),
        (Options(bots={"Cy": "easy"}, seed=1), False),
        (Options(bots={"Bo": "easy", "Cy": "easy"}, seed=1), True),
    ],
)
def test_an_unfinished_game_has_no_review_if_it_is_a_real_one(options, is_offered):
    hands = Hands(moment(whole_game(), "buy", back=7), options)
    hands.tap("menu")
    assert hands.has("review") == is_offered


@pytest.mark.parametrize("make", [light_game, outpost])
def test_other_games_have_none(make):
    assert not Hands(make(), PRACTICE).keeper.may_review


def test_undoing_the_end_closes_the_review_and_no_stored_route_opens_it(game):
    hands = reviewed(game)
    hands.tap("then")
    place, other = hands.driver.place(), Hands(folder=Folder(hands.folder.storage.inner), saved=hands.keeper.key)
    other.tap("undo")
    assert hands.driver.tick() and hands.sees("its review has closed")
    for screen in (hands, reloaded(hands, place)):
        assert type(screen.sheet).__name__ == "Play"


def test_a_correction_of_the_finished_game_starts_the_review_afresh(game, findings):
    hands, loser = reviewed(game), game.position.standings[-1].player
    other = Hands(folder=Folder(hands.folder.storage.inner), saved=hands.keeper.key)
    other.shell.saved.amend(play(other.game, f"set {loser} money 321"))
    assert hands.driver.tick() and hands.sees("321") and len(findings.games) == 2


def test_both_renderers_leave_a_gap_and_keep_close_pins_apart():
    line = Series(Pawn("A", "red", "Ada"), (50, 50, None, 50, 50), is_stressed=True)
    chart = Chart("", (line,), ("Start", *"1234"), is_percent=True, pins=(Pin("1", 4, 50), Pin("2", 4, 50)))
    html = chart_html(chart)
    assert html.count("c-red stressed") == 2 and "--at:0.925;--level:0.500" in html and "--at:1.000;--level" in html
    (row,) = (row for row in rows_of(chart_box(chart, 46, 9)) if "12A" in row)
    assert " " * 15 in row.partition("│")[2].strip()
