"""What was stored opens as it was shown, whichever release stored it and whatever has changed since."""

import json
import lzma
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import astuple, replace

from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.outpost.box import OutpostCard
from companion.outpost.moves import SetCard
from companion.record.entries import notation_for
from companion.record.options import Options
from companion.record.records import Notes, read_record
from companion.record.state import state
from companion.saves.backup import Restored, make_backup, restore_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.saves.results import results
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.support.games import SOME_GAMES, new_game, random_game, table, whole_game, whole_outpost
from tests.support.make_old_saves import light_move, tracked_correction

FILE = "games/game.json"
LIGHT = "mode: light with money / board: india / players: Ada, Bo, Cy"


@cache
def samples(number):
    with lzma.open(Path(__file__).parent / f"format-{number}" / "random.jsonl.xz", "rt", encoding="utf-8") as file:
        return {each["seed"]: each for each in map(json.loads, file)}


def folder_with(save):
    (storage := Memory()).write(FILE, save.encode())
    return Folder(storage)


def opened(number, seed):
    return folder_with(samples(number)[seed]["save"]).open("game")


def shown(saved, number=3):
    """Gives what the samples of this format have noted. No release before format 4 had marks on guesses."""
    position = saved.game.position
    figures = {key: value for key, value in state(position).items() if key != "guessed" or number > 3}
    standings = [list(astuple(each)) for each in position.standings]
    return {"state": figures, "standings": standings, "waiting": len(saved.waiting)}


def table_of(view):
    """Leaves out the places, which after an undo follow today's rules."""
    players = {name: each | {"powered": None} for name, each in view["state"]["players"].items()}
    return view["state"] | {"players": players, "winners": None}, view["waiting"]


def as_played(game):
    """Gives the position and the setup, without the variants that were only on offer. A record has today's of those."""
    setup = game.setup
    if figures := getattr(setup, "figures", None):
        played = {name: each for name, each in figures.variants.items() if name == setup.variant}
        setup = replace(setup, figures=replace(figures, variants=played))
    return replace(game.position, rules=None), setup


def reasons(saved):
    return {move.reason for move in saved.game.moves if isinstance(move, m.Correction)} - {""}


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_random_saves_of_each_release_open_and_undo_as_it_showed_them(number):
    assert len(samples(number)) >= 48
    for seed, sample in samples(number).items():
        folder, (last, *earlier) = folder_with(sample["save"]), sample["shown"]
        saved = folder.open("game")
        assert shown(saved, number) == last, seed
        saved.rename("Now in today's format")
        saved = folder.open("game")
        assert shown(saved, number) == last, seed
        assert as_played(read_record(saved.record()).game) == as_played(saved.game), seed
        if saved.history.cursor > json.loads(sample["save"])["_default"]["1"]["content"]["cursor"]:
            saved.undo()
        for view in earlier:
            saved.undo()
            assert table_of(shown(saved, number)) == table_of(view), seed
        while saved.can_redo:
            saved.redo()
        assert len(saved.game.entries) == len(saved.history.lines()), seed


@pytest.mark.parametrize(("number", "money"), [(2, 83), (3, 77)])
def test_an_outage_after_a_light_income_stays_as_each_release_had_it(number, money):
    saved = opened(number, "light-india")
    assert saved.game.position.players["Ada"].money == money
    assert reasons(saved) == ({"version 0.2.0 counted it like this"} if number == 2 else set())


@pytest.mark.parametrize(("number", "winner", "money"), [(2, "Ada", 178), (3, "Bo", 50)])
def test_a_light_game_keeps_the_winner_that_its_release_showed(number, winner, money):
    folder = folder_with(samples(number)["light-winner"]["save"])
    first = folder.open("game").game.position.standings[0]
    assert (first.player, first.money) == (winner, money) and results(folder)[0].standings[0] == first


def test_a_save_with_free_garbage_in_wien_opens_whole():
    saved = opened(2, "wien")
    assert (saved.game.moves[-1], saved.waiting, reasons(saved)) == (m.Pay("Ada", 3), (), set())


def test_a_game_that_ended_with_an_open_debt_keeps_its_places_and_the_debt():
    folder = folder_with(samples(3)["debt"]["save"])
    data, saved = make_backup(folder), folder.open("game")
    position = saved.game.position
    assert (position.winners, position.players["Ada"].owes) == (("Ada",), 5) and reasons(saved)
    saved.rename("Kept")
    assert results(folder)[0].standings == position.standings
    saved.undo()
    assert folder.open("game").game.position.winners == ("Bo",)
    assert restore_backup(folder_with(samples(3)["debt"]["save"]), data) == Restored(known=1)


def changed(saved, change):
    """Returns a folder with the save as if the rules had changed, which `change` does to its stored content."""
    document = json.loads(saved.store.storage.inner.files[saved.store.name].data)
    change(document["_default"]["1"]["content"])
    return folder_with(json.dumps(document))


def other_income(by):
    def change(content):
        for at, line in enumerate(content["headers"]):
            if line.startswith("figures: "):
                figures = json.loads(line.removeprefix("figures: "))
                figures["income"] = [amount + by for amount in figures["income"]]
                content["headers"][at] = f"figures: {json.dumps(figures)}"

    return change


def one_entry_refused(random):
    def change(content):
        random.choice(content["edits"][: content["shown"][0]["at"]])["lines"] = ["draw 0"]

    return change


def random_save(seed):
    random = Random(seed)
    if seed % 4 == 0:
        game, move, count = table(headers=LIGHT), light_move, random.randint(20, 120)
    else:
        game = (
            whole_outpost(seed=seed) if seed % 8 == 1 else random_game(new_game(*random.choice(SOME_GAMES)), seed, 200)
        )
        game, move, count = game.until(random.randint(30, 200)), tracked_correction, random.choice((0, 0, 3))
    saved = Folder(Memory()).create(game)
    for _ in range(count):
        with suppress(Refusal):
            saved.play(move(saved.game.position, random))
    return saved, random


@pytest.mark.parametrize("seed", range(40))
def test_a_save_opens_at_its_position_after_the_rules_have_changed(seed):
    saved, random = random_save(seed)
    for change in (other_income(3), other_income(-9), one_entry_refused(random)):
        later = changed(saved, change).open("game")
        assert (state(later.game.position), later.waiting) == (state(saved.game.position), ())
        assert later.game.position.standings == saved.game.position.standings
        assert later.game.position.bidding == saved.game.position.bidding
        assert read_record(later.record()).game.position == later.game.position


def test_the_correction_says_why_asks_for_nothing_and_keeps_what_can_be_redone():
    saved = Folder(Memory()).create(game := whole_game().until(40), Notes(options=Options(secret=True)))
    saved.undo()
    folder = changed(saved, other_income(3))
    later = folder.open("game")
    keeper = Scorekeeper(later, Seat())
    (at,) = (at for at, move in enumerate(later.game.moves) if isinstance(move, m.CatchUp))
    assert later.game.moves[:at] + later.game.moves[at + 1 :] == saved.game.moves
    assert {type(change) for change in later.game.moves[at].changes} == {m.SetMoney}
    assert reasons(later) == {"the game was saved like this, and this version works it out differently"}
    assert keeper.chores.to_do() == [] and all(change.is_hidden for change in keeper.view().game.moves[at].changes)
    later.redo()
    assert state(later.game.position) == state(game.position) and folder.open("game").game.moves == later.game.moves


def test_undoing_the_correction_shows_the_refused_entries_waiting():
    saved = Folder(Memory()).create(table("Ada wins 4 for 4 / draw 13 / Bo wins 5 for 6 / draw 21"))
    folder = changed(saved, lambda content: content["edits"][2].update(lines=["Bo wins 5 for 2"]))
    later = folder.open("game")
    assert state(later.game.position) == state(saved.game.position)
    later.undo()
    assert [each.line for each in folder.open("game").waiting] == ["Bo wins 5 for 2", "draw 21"]


def test_a_table_too_long_for_one_line_is_restored_with_its_cards_texts():
    game = whole_outpost().until(30)
    cards = (SetCard(number, OutpostCard("technology", text="a; b" * 45)) for number in game.setup.box.cards)
    saved = Folder(Memory()).create(game.play(*cards, m.Get(game.position.order[0], 7)))
    later = changed(saved, lambda content: content["edits"][-1].update(lines=[f"{game.position.order[0]} gets 1"]))
    assert later.open("game").game.position.players == saved.game.position.players


def test_a_refused_bid_of_the_open_auction_waits():
    saved = Folder(Memory()).create(table("Ada wins 4 for 4 / draw 13 / Bo offers 5 for 6 / Cy bids 7"))
    later = changed(saved, lambda content: content["edits"][3].update(lines=["Cy bids 5"])).open("game")
    assert later.game.moves == saved.game.moves[:3] and [each.line for each in later.waiting] == ["Cy bids 5"]


@pytest.mark.parametrize("lines", [["nonsense"], ["Ada passes"], []])
def test_a_stored_position_that_makes_no_sense_costs_no_move(lines):
    saved = Folder(Memory()).create(table("Ada wins 4 for 4 / draw 13"))
    later = changed(saved, lambda content: content["shown"][-1].update(lines=lines)).open("game")
    assert later.game.moves == saved.game.moves


@pytest.mark.parametrize(
    ("result", "rule"),
    [
        ("Ada first", "record.entry"),
        ("Ada place 1, powered 2, money 3, cities 4", "setup.players"),
        (
            "; ".join(f"{name} place 2, powered 0, money 0, cities 0" for name in ("Ada", "Bo", "Cy")),
            "table.impossible",
        ),
    ],
)
def test_a_result_must_place_every_player_in_order(result, rule):
    game = table()
    with pytest.raises(Refusal) as caught:
        game.play(notation_for(game.position.rules).read(f"set result {result}"))
    assert caught.value.rule == rule
