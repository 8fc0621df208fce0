"""No guess or unknown figure decides a place: the app asks for it, and shows the result only then."""

import csv
import json

import msgspec
import pytest

from companion.engine import moves as m
from companion.record.records import read_record, write_record
from companion.saves.results import results, results_csv
from companion.words.verdicts import report_lines
from tests.saves.test_as_shown import folder_with
from tests.support.games import table, whole_game, whole_outpost
from tests.support.headless import Hands
from tests.support.last_game import last_game

HEADERS = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / house rules: end 3"
CITIES = {
    "Ada": ("Essen", "Münster", "Dortmund"),
    "Bo": ("Köln", "Aachen", "Trier"),
    "Cy": ("Erfurt", "Halle", "Leipzig"),
}
MONEY = {"Ada": 10, "Bo": 20, "Cy": 30}


def ended(counts, *changes):
    """A game in which the players power that many cities each, after these changes to what the app knows."""
    known = [
        change
        for name, count, plant in zip(CITIES, counts, (27, 33, 37), strict=True)
        for change in (
            m.SetCities(name, CITIES[name][:count]),
            m.SetPlants(name, (plant,)),
            m.SetMoney(name, MONEY[name]),
        )
    ]
    return table("", HEADERS).play(m.CatchUp(tuple(known)), m.CatchUp((*changes, m.SetTurn("building", ()))))


def report(game):
    return "\n".join(report_lines("game", read_record(write_record(game))))


def asked(hands):
    return {name for name in hands.game.setup.players if hands.has(f"money:{name}")}


def shows_a_result(hands):
    """Whether there is a result. The screen, the statistics, the record and the report must agree on that."""
    shown = {
        hands.sees("won by"),
        hands.has("poster"),
        bool(results(hands.folder)),
        "# Result" in write_record(hands.game),
        "  1. " in report(hands.game),
    }
    assert len(shown) == 1
    return shown.pop()


@pytest.mark.parametrize(
    ("counts", "tied"), [((3, 3, 2), "Ada Bo"), ((3, 2, 2), "Bo Cy"), ((3, 3, 3), "Ada Bo Cy"), ((3, 2, 1), "")]
)
@pytest.mark.parametrize("doubted", ["Bo", "Ada Cy", "Ada Bo Cy"])
@pytest.mark.parametrize("is_guessed", [False, True])
def test_the_desk_asks_for_the_money_that_breaks_a_tie_and_for_no_other(counts, tied, doubted, is_guessed):
    names = doubted.split()
    changes = [m.SetMoney(name, 99 if is_guessed else None) for name in names]
    changes += [m.Guessed(tuple(f"money:{name}" for name in names))] if is_guessed else []
    hands, wanted = Hands(ended(counts, *changes)), set(names) & set(tied.split())
    for name in sorted(wanted):
        assert asked(hands) == wanted and not shows_a_result(hands)
        assert name in report(hands.game).partition("depend on the money of")[2].splitlines()[0]
        hands.tap(f"money:{name}")
        hands.number(MONEY[name])
        wanted.remove(name)
    assert not asked(hands) and shows_a_result(hands)
    true = ended(counts).position.standings
    assert [(each.player, each.place) for each in results(hands.folder)[0].standings] == [
        (each.player, each.place) for each in true
    ]


def test_money_that_decides_nothing_keeps_its_mark():
    game = ended((3, 2, 1), m.SetMoney("Ada", None), m.Guessed(("money:Bo",)))
    assert "Ada: powers 3, has ? Elektro" in report(game) and "Bo: powers 2, has 20? Elektro" in report(game)
    assert Hands(game).sees("20?")


@pytest.mark.parametrize("kind", ["plants", "fuel", "cities"])
def test_guessed_pieces_are_checked_before_the_money_is_asked_for(kind):
    hands = Hands(ended((3, 3, 2), m.Guessed((f"{kind}:Cy", "money:Bo"))))
    assert hands.sees(f"{kind.title()} (Cy)") and hands.has("enter") and not asked(hands) and not shows_a_result(hands)
    hands.tap("guesses-right")
    assert asked(hands) == {"Bo"} and not shows_a_result(hands)
    hands.tap("money:Bo")
    hands.number(9)
    assert hands.sees("won by Ada") and shows_a_result(hands)


def test_a_wrong_guess_at_the_pieces_is_put_right_from_the_desk():
    hands = Hands(ended((3, 2, 1), m.Guessed(("cities:Bo",))))
    hands.tap("enter", "cities:Bo", "city:Trier", "done")
    assert hands.sees("won by Bo") and shows_a_result(hands)


def test_a_guess_that_bears_on_no_place_is_not_asked_about():
    assert shows_a_result(Hands(ended((3, 3, 2), m.Guessed(("market", "order", "money:Cy")))))


def test_a_players_phone_shows_the_question_and_cannot_answer_it():
    for figure, key in (("money:Bo", "money:Bo"), ("fuel:Bo", "guesses-right")):
        hands = Hands(ended((3, 3, 2), m.Guessed((figure,))), player="Bo")
        assert (
            not hands.has(key)
            and not hands.sees("won by")
            and hands.sees("money decides" if "money" in key else "guesses")
        )


def test_outpost_asks_by_its_own_count_of_the_cities_powered():
    game = whole_outpost(6, 1)
    powered = {each.player: each.powered for each in game.position.standings}
    tied = {name for name in powered if list(powered.values()).count(powered[name]) > 1}
    assert set() < tied < set(powered)
    assert asked(Hands(game.play(*(m.SetMoney(name, None) for name in powered)))) == tied


def test_a_last_income_from_unknown_plants_leaves_the_money_unknown():
    headers = "board: india / players: Ada, Bo, Cy / regions: " + ", ".join(whole_game("india").setup.regions)
    game = table(
        "catch up round 9; Ada money 50; Ada houses 17; memo built 9; phase building", f"{headers} / start: mid-game"
    )
    while game.position.due:
        game = game.play(m.Build(game.position.due.players[0]))
    assert not game.position.knows_money("Ada") and not any(job.kind.sign for job in game.chores)


def test_the_csv_leaves_out_money_that_is_unknown():
    hands = Hands(ended((3, 2, 1), m.SetMoney("Bo", None)))
    rows = csv.DictReader(results_csv(results(hands.folder)).splitlines())
    assert [row["money"] for row in rows] == ["10", "", "30"]


def test_a_game_that_an_earlier_release_showed_with_a_shared_place_keeps_its_result():
    game = ended((3, 2, 2), m.SetMoney("Bo", None))
    saved = last_game(Hands(game).folder)
    document = json.loads(saved.store.storage.inner.files[saved.store.name].data)
    stored = document["_default"]["1"]
    stored["format"] = 3
    del stored["content"]["shown"]
    stored["content"]["summary"] |= {"winners": ["Ada"], "standings": msgspec.to_builtins(game.position.standings)}
    hands = Hands(folder=folder_with(json.dumps(document)))
    hands.shell.resume("game")
    hands.shell.keeper.set_event("Kept")
    assert shows_a_result(hands) and not asked(hands)
