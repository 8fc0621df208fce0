"""A phone that has scanned the table's code gives the tracked game's prices, and learns nothing that is secret."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.advice.ahead import is_due, play_ahead
from companion.advice.autoplay import follow
from companion.advice.pocket.handout import LONGEST, PREFIX, checksum, handout, read_handout, write_handout
from companion.advice.pocket.slate import Slate
from companion.advice.sketch import Sketch
from companion.components.decks import PlantDeck
from companion.components.faults import BadBoard
from companion.components.fuel import Plant
from companion.components.patch import Change, Link, Patch, Refill
from companion.components.tables import shipped
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.facts import Do, Refusal
from companion.engine.play import apply
from companion.record.records import read_record
from companion.rules.assemble import start
from companion.rules.trust import Place
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.web.document import page_html
from companion.words import refusals
from tests.support.games import SOME_GAMES, new_game, play, table, whole_game
from tests.support.pocket import Phone, chores_of, compare_cities, compare_fuel, compare_round
from tests.support.untidy import parts

GERMANY = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east"
UNDER_WAY = "set round 5 / set Ada cities Essen, Münster / set Bo cities Köln / set Ada plants 8, 10 / set Ada money 90"
LAKELAND = (Path(__file__).parents[2] / "docs/examples/lakeland.toml").read_bytes()
UNCHANGED = "Nothing in the calculator has changed."


def text_of(position, folder=None, *, is_secret=False):
    setup, box = position.rules.setup, (folder or Folder(Memory())).box
    printed = box.printed(setup.board, setup.edition, setup.printing, setup.deck)
    return write_handout(handout(position, printed, is_secret=is_secret))


def scanning(text, name="Ada", folder=None):
    phone = Phone(name, folder)
    phone.shell.take_scanned(text)
    return phone


def scanned(position, name="Ada", folder=None, *, is_secret=False):
    phone = scanning(text_of(position, folder, is_secret=is_secret), name, folder)
    phone.tap(f"seat:{[each for each in position.rules.setup.players if each in position.order].index(name) + 1}")
    return phone


def as_next_bought(position):
    """Gives the position in the Step of its next purchases. With the Step 3 card in the market, that is a new one."""
    if position.phase == "building":
        return position
    if STEP3 in position.market:
        step = play_ahead(position, lambda now: is_due(now, "buy")).position.step
    else:
        step = max(position.step, position.memory.get("coming", 0))
    return apply(position, m.SetStep(step)).position if step != position.step else position


def at_rest(position):
    """Gives the same pieces in a phase where nothing is half done."""
    number = position.round + (position.phase == "bureaucracy")
    return apply(position, m.CatchUp((m.SetRound(number), m.SetTurn("fuel")))).position


def check_phone(position, name="Ada", folder=None):
    """Nothing is entered but the market, and on a board with outages what the others build."""
    phone, real = scanned(position, name, folder), at_rest(as_next_bought(position))
    compare_cities(phone, real)
    phone.tap("tab:fuel")
    for market in real.fuel:
        phone.market = market
        if len(real.fuel) > 1:
            phone.tap(f"market:{market}")
        compare_fuel(phone, real)
    if real.most_cities < real.rules.terms.end_cities:
        real = apply(real, m.CatchUp((m.SetMemo("built", 0),))).position if "built" in real.rules.memos else real
        compare_round(phone, real, 2)
    return phone


def moments(game):
    """Gives a position from each phase, one of each Step, and one with the Step 3 card in the market."""
    positions, random = [entry.before for entry in game.entries], Random(len(game.entries))
    random.shuffle(positions)
    calm = [
        each
        for each in positions
        if not is_due(each, "scrap", "place") and each.most_cities < each.rules.terms.end_cities
    ]
    found = {each.phase: each for each in calm} | {each.step: each for each in calm[::-1]}
    return [*found.values(), *[each for each in calm if STEP3 in each.market and each.phase == "auction"][:1]]


def check_game(kind, most=None):
    for at, position in enumerate(moments(whole_game(*kind))[:most]):
        check_phone(position, position.order[at % len(position.order)])


def test_every_phase_arrives_with_the_games_prices():
    check_game(("japan", "recharged", None, 2), 4)


@pytest.mark.slow
@pytest.mark.parametrize("kind", SOME_GAMES, ids=str)
def test_every_board_arrives_with_the_games_prices(kind):
    check_game(kind)


@pytest.mark.parametrize(
    ("headers", "script"),
    [
        ("edition: recharged / printing: classic / market: 3, 4, 5, 6, 7, 8, 9, 10", ""),
        ("house rules: end 4, plants 2", ""),
        ("variant: first-game", "set Ada cities Essen, Münster, Duisburg, Dortmund, Kassel"),
        ("link: Essen, Duisburg, 9 / link: Münster, Dortmund, none / link: Essen, Trier, 1", ""),
        ("added: 52, 60", "set Ada plants 52, 60"),
        ("deck: Set 2", ""),
        ("", "plant 70 uranium/coal, burns 2, powers 3 / plant 8 oil, burns 1, powers 1 / set Ada plants 8, 70"),
        ("", "set Cy cities Duisburg, Dortmund / Cy leaves"),
        ("", "set step 2 / set Cy cities Köln / set market 20, 21, 22, 23, 24, 25, 26, step 3"),
    ],
    ids=["printing", "house rules", "first game", "links", "promos", "deck", "described", "left", "step 3 card"],
)
def test_what_the_table_has_changed_arrives(headers, script):
    check_phone(table(f"{UNDER_WAY} / {script}", f"{GERMANY} / {headers}").position)


def test_the_trusts_houses_arrive():
    game = new_game("usa", "recharged", "trust", 2)
    while game.position.due.kind == "place":
        game = game.play(Place(game.position.due.players[0], game.position.due.cities[0]))
    assert game.position.neutral.cities
    check_phone(play(game, "set round 3 / set Ada plants 20").position)


@pytest.mark.parametrize(("board", "card"), [("india", "garbage"), ("australia", "uranium")])
def test_a_described_plant_is_not_changed_again_by_the_boards_rules(board, card):
    game = play(new_game(board), f"set round 3 / plant 70 {card}, burns 1, powers 3 / set Ada plants 70")
    phone = check_phone(play(game, f"set Ada fuel 1 {card}").position)
    assert phone.sums().powered == 2


def test_a_corrected_refill_arrives():
    game = table(
        UNDER_WAY + " / set fuel 3 coal / set phase bureaucracy", GERMANY + " / refill: main, coal, 3 players, 7, 6, 4"
    )
    phone = scanned(game.position)
    phone.tap("tab:tables")
    added = chores_of(play_ahead(game.position, lambda now: now.round > 5), Do.REFILL)
    assert phone.refills() == [{each["kind"]: each["count"] for each in added}]
    assert phone.refills()[0]["coal"] == 7


def test_the_phones_own_corrections_do_not_count():
    folder = Folder(Memory())
    folder.box.set_patch(
        "germany", "classic", Patch((Link("Essen", "Duisburg", 30),), (Refill("main", "oil", 3, (9, 9, 9)),))
    )
    check_phone(table(UNDER_WAY, GERMANY).position, folder=folder)


def test_an_own_deck_arrives():
    cards = {
        number: Plant(("coal", "oil/garbage", "none")[number % 3], int(number % 3 != 2), 1 + number % 4)
        for number in range(1, 61)
    }
    setup = table(headers=GERMANY).setup
    game = start(replace(setup, figures=PlantDeck("Ours", cards).onto(setup.figures), market=tuple(range(11, 19))))
    check_phone(play(game, UNDER_WAY).position)


def folder_with(board):
    folder = Folder(Memory())
    folder.box.storage.write("boards/lakeland.toml", board)
    return folder


@cache
def on_lakeland():
    record = read_record("board: lakeland\nplayers: Ada, Bo\nregions: hills, lakes", folder_with(LAKELAND).box.boards())
    game = follow(record.game, dict.fromkeys(record.game.setup.players, "good"), 1)
    return next(entry.before for entry in game.entries if entry.before.round == 2)


def test_an_own_board_arrives_on_a_phone_that_has_it():
    check_phone(on_lakeland(), folder=folder_with(LAKELAND))


def assert_refused(text, refusal, folder=None):
    phone = scanning(text, folder=folder)
    assert phone.sees(refusals.refusal(refusal))
    assert phone.sees(UNCHANGED)
    assert phone.shell.settings.slate == Slate()


def test_an_own_board_is_refused_by_a_phone_that_lacks_it_or_has_another():
    text = text_of(on_lakeland(), folder_with(LAKELAND))
    assert_refused(text, Refusal("handout.board", name="lakeland"))
    assert_refused(
        text, Refusal("handout.figures"), folder_with(LAKELAND.replace(b"[7, 7, 7, 6, 6]", b"[8, 7, 7, 6, 6]"))
    )


# Unknown and secret


def slate_of(position, at=0):
    given = read_handout(text_of(position))
    return given.slate_for(given.shares[at])


@pytest.mark.parametrize("board", ["japan", "middle-east"])
def test_nothing_arrives_from_a_join_that_has_entered_nothing(board):
    position = start(replace(new_game(board).setup, mid_game=True)).position
    slate = slate_of(position)
    assert (slate.step, slate.cities, slate.cash, slate.plants, slate.is_first_round) == (None,) * 5
    assert not any((slate.stock, slate.memos, *slate.tracks.values()))
    assert slate.origin.lacks_houses
    phone = scanned(position)
    phone.tap("step:1")
    assert not phone.city_prices()


def test_of_a_join_only_what_was_entered_arrives():
    position = table(headers=f"{GERMANY} / start: mid-game").position
    sketch = Sketch(position, parts(position))
    entered = {"round": m.SetRound(6), "cities:Ada": m.SetCities("Ada", ("Essen",)), "money:Bo": m.SetMoney("Bo", 33)}
    sketch.put_all(entered | {"fuel-market:main/oil": m.SetTrack("oil", 5)})
    joined = apply(position, sketch.move()).position
    ada, bo = slate_of(joined), slate_of(joined, 1)
    assert (ada.cities, ada.cash, ada.plants, ada.stock, ada.step) == (("Essen",), None, None, {}, None)
    assert (bo.cities, bo.cash, bo.tracks, bo.origin.lacks_houses) == (None, 33, {"main": {"oil": 5}}, True)


@pytest.mark.parametrize(
    ("id", "lost"),
    [
        ("step", {"step"}),
        ("money:Ada", {"cash"}),
        ("plants:Ada", {"plants"}),
        ("fuel:Ada", {"stock"}),
        ("cities:Ada", {"cities", "marking", "origin"}),
        ("cities:Bo", {"origin"}),
        ("fuel-market:main/oil", {"tracks"}),
        ("memo:emptied", {"memos"}),
    ],
)
def test_a_guess_arrives_as_unknown(id, lost):
    position = play(new_game("middle-east"), "set round 3").position
    known, guessed = slate_of(position), slate_of(apply(position, m.CatchUp((m.Guessed((id,)),))).position)
    assert {name for name in Slate.__struct_fields__ if getattr(known, name) != getattr(guessed, name)} == lost
    assert all(getattr(guessed, name) in (None, {}) for name in lost - {"marking", "origin", "tracks"})
    assert ("oil" in guessed.tracks["main"]) == ("tracks" not in lost)


def test_counted_houses_are_not_taken_for_all_of_them():
    slate = slate_of(table(f"{UNDER_WAY} / set Ada houses 5", GERMANY).position)
    assert (slate.cities, slate.origin.lacks_houses) == (None, True)


def test_secret_money_leaves_no_trace():
    for position in moments(whole_game("japan", "recharged", None, 2)):
        richer = replace(
            position, players={name: replace(each, money=each.money + 77) for name, each in position.players.items()}
        )
        poorer = replace(position, players={name: replace(each, money=0) for name, each in position.players.items()})
        assert len({text_of(each, is_secret=True) for each in (position, richer, poorer)}) == 1
        assert text_of(position) != text_of(richer)
    phone = scanned(position, is_secret=True)
    phone.tap("tab:round")
    assert phone.figures()["Money left"] is None


# Bad texts


def packed(data):
    return PREFIX + urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


@cache
def sound_text(board="korea"):
    game = new_game(board)
    cities = game.setup.cities
    return text_of(
        play(
            game, f"set round 4 / set Ada cities {cities[0]} / set Bo cities {cities[1]} / set Ada plants 8, 12"
        ).position
    )


def test_an_oversized_text_is_refused():
    too_large = Refusal("handout.size", limit=LONGEST)
    padded = zlib.decompress(urlsafe_b64decode(sound_text()[len(PREFIX) :] + "==")) + b" " * 1_000_000
    assert len(packed(padded)) < LONGEST
    assert_refused(packed(padded), too_large)
    assert_refused(sound_text() + "A" * LONGEST, too_large)


def test_figures_that_no_code_can_hold_are_refused_at_the_table():
    random, setup = Random(1), table(headers=GERMANY).setup
    links = tuple(
        Link(a, b, random.randrange(999))
        for a in setup.figures.board.cities
        for b in setup.figures.board.cities
        if a < b
    )
    with pytest.raises(Refusal, match=r"handout\.size"):
        text_of(start(replace(setup, figures=Patch(links).onto(setup.figures))).position)


def assert_refused_or_working(text):
    """The phone holds a slate already. Only a tap on a name replaces it, and every page can then be used."""
    phone = Phone("Ada")
    phone.tap("calculator", "board:france")
    before = phone.shell.settings.slate
    phone.shell.take_scanned(text)
    phone.taps += 1
    assert phone.sees(UNCHANGED) != phone.has("seat:1")
    assert phone.shell.settings.slate == before
    if not phone.has("seat:1"):
        return
    phone.tap("seat:1")
    for tab in ("cities", "fuel", "round", "tables"):
        phone.tap(f"tab:{tab}")
        for id in ("market:north", "cheapest:1", "coal:1"):
            if id in phone.ids():
                phone.tap(id)
        assert not phone.has("clear"), phone.screen
        page_html(phone.page)
    phone.tap("game")
    assert phone.has("boards")
    assert Folder(phone.folder.box.storage).settings.current().slate == phone.shell.settings.slate


@pytest.mark.parametrize("field", ["edition", "printing", "deck"])
def test_a_component_that_does_not_exist_is_refused(field):
    given = read_handout(sound_text())
    text = write_handout(replace(given, table=replace(given.table, **{field: "set-9"})))
    assert_refused(text, Refusal("handout.damaged"))


def test_a_text_does_not_choose_the_players_question():
    given = read_handout(sound_text())
    asking = replace(given, table=replace(given.table, tab="round", choosing=("peat",), plant=13, wanted={"coal": 3}))
    assert asking.slate_for(given.shares[0]) == given.slate_for(given.shares[0])


@st.composite
def damaged_texts(draw):
    text = sound_text()
    start = draw(st.integers(0, len(text)))
    end = draw(st.sampled_from([start, start + 1, start + 4, len(text)]))
    return text[:start] + draw(st.text(max_size=3) | st.sampled_from(["A", "=", "%20", "-_"])) + text[end:]


@settings(max_examples=25)
@given(damaged_texts() | st.binary(max_size=20).map(packed) | st.just(packed(b"[" * 5000)))
def test_a_damaged_text_changes_nothing(text):
    assert_refused_or_working(text)


WORDS = st.sampled_from(
    [
        "",
        "Seoul",
        "Essen",
        "north",
        "main",
        "coal",
        "gas",
        "peat",
        "trust",
        "first-game",
        "deluxe",
        "classic",
        "set-2",
        "japan",
        "outpost",
        "red",
        "built",
        "round",
        "<b>\x1b",
    ]
)
NUMBERS = st.sampled_from([0, 1, 2, 3, 5, 8, 24, 99, 999])
COUNTS = st.dictionaries(WORDS, NUMBERS, max_size=2)
ODD = {
    **dict.fromkeys(("board", "edition", "printing", "deck", "variant", "name", "colour", "market"), WORDS),
    **dict.fromkeys(("regions", "blocked", "cities", "choosing", "picked"), st.lists(WORDS, max_size=3)),
    **dict.fromkeys(("players", "step", "cash", "cheapest", "plant", "price", "scrapped"), st.none() | NUMBERS),
    **dict.fromkeys(("houses", "memos", "stock", "wanted"), COUNTS),
    "plants": st.lists(NUMBERS, max_size=12),
    "described": st.dictionaries(NUMBERS, st.builds(Plant, st.sampled_from(["gas", "none", "coal"]), NUMBERS, NUMBERS)),
    "tracks": st.dictionaries(WORDS, COUNTS, max_size=2),
    "house_rules": st.dictionaries(st.sampled_from(["regions", "money", "plants", "step2", "end", "unsold"]), NUMBERS),
}
CHANGES = st.builds(
    Change,
    st.sampled_from(
        [
            ("rules", "trust"),
            ("rules", "coal-store"),
            ("terms", "plant_limit"),
            ("terms", "regions"),
            ("tokens",),
            ("income",),
            ("plants",),
            ("board", "fuel"),
            ("board", "links"),
            ("board", "fuel", "north", "coal", "refill"),
            ("board", "cities", "Seoul", "spaces"),
        ]
    ),
    st.sampled_from([{}, [], [0], [0] * 4, [1] * 5, [99] * 5, {"houses": 3}, {"price": 0}, None]),
)


@st.composite
def unfitting_texts(draw):
    """The checksum is put right where the figures have been changed, or nothing else would be looked at."""
    given = read_handout(sound_text())
    if change := draw(st.none() | st.none() | CHANGES):
        patch = Patch(changes=(change,))
        with suppress(BadBoard):
            given = replace(given, checksum=checksum(patch.onto(shipped("korea"))))
        given = replace(given, table=replace(given.table, patch=patch))
    for name in draw(st.lists(st.sampled_from(sorted(ODD)), min_size=0 if change else 1, max_size=2)):
        own, *others = given.shares
        if name in own.__struct_fields__ and draw(st.booleans()):
            given = replace(given, shares=(replace(own, **{name: draw(ODD[name])}), *others))
        else:
            given = replace(given, table=replace(given.table, **{name: draw(ODD[name])}))
    return packed(msgspec.json.encode(given))


@settings(max_examples=25)
@given(unfitting_texts())
def test_values_that_do_not_fit_the_board_break_nothing(text):
    assert_refused_or_working(text)


@pytest.mark.slow
@settings(max_examples=300)
@given(unfitting_texts())
def test_many_values_that_do_not_fit_the_board_break_nothing(text):
    assert_refused_or_working(text)
