from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.components.patch import Link, Patch, Refill
from companion.engine.facts import Refusal
from companion.engine.moves import SetMoney
from companion.record.records import ENTRY_LIMIT, read_record, write_record
from companion.rules.assemble import start
from companion.words import verdicts
from tests.support.games import new_game, play, random_game, whole_game, whole_outpost

CLEAN = """board: germany
players: Ada, Bo B
regions: west, southwest, east
Ada wins 4 for 4
draw 13
Bo B offers 6
draw 21
Ada buys 2 coal
Bo B buys 1 garbage
Ada builds Düsseldorf, Köln
"""


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", " .  # note\n\n"),
        CLEAN.replace(" ", " \t\u00a0"),
        CLEAN.replace(",", ";"),
        CLEAN.replace("4", "04").replace("garbage", "Trash"),
        CLEAN.replace("ü", "ue").replace("ö", "o"),
        CLEAN.replace("ü", "u\u0308"),
        CLEAN.upper().replace("ADA, BO B", "Ada, Bo B"),
    ],
)
def test_loose_typing_reads_the_same(typed):
    record = read_record(typed)
    assert (record.status, record.game.position) == (0, read_record(CLEAN).game.position)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("Köln", "Kölln", 10, "The nearest is Köln"),
        ("Ada buys", "Adda buys", 8, "The nearest is Ada"),
        ("Ada buys", "Ada bys", 8, "The nearest is buys"),
        ("germany", "germny", 1, "The nearest is germany"),
        ("draw 13", "draw thirtyish", 5, "not a number"),
        ("board: germany", "format: 3\nboard: germany", 1, "Please upgrade"),
        ("draw 21", "order: Ada", 7, "before the first entry"),
    ],
)
def test_what_cannot_be_read_names_its_line_and_cause(old, new, line, said):
    record = read_record(CLEAN.replace(old, new))
    assert (record.status, record.refused_line) == (2, line)
    assert said in verdicts.headline(record.refusal)


def test_the_entry_limit():
    assert read_record(CLEAN + "set step 1\n" * ENTRY_LIMIT).refusal.case == "entries"


@pytest.mark.parametrize("seed", range(12))
def test_fuzzed_records_never_raise_and_always_give_a_line(seed):
    random = Random(seed)
    games = (whole_game("korea", "recharged"), whole_outpost(), whole_game("usa", "recharged", "trust", 2))
    lines = write_record(games[seed % 3].until(90)).splitlines()
    words = [
        *" ".join(lines).split(),
        "set",
        "because",
        '"',
        "#",
        ":",
        "9" * 30,
        "-1",
        "²",
        "\x00",
        "step3",
        "{",
        "link:",
        "figures:",
        "anyway",
        "text",
        "market",
        "phase",
        "leaves",
        "card",
        "0",
    ]
    for _ in range(120):
        changed = lines[:]
        for _ in range(random.randint(1, 3)):
            parts = changed[at := random.randrange(len(changed)) // random.choice((1, 8))].split(" ")
            parts[(i := random.randrange(len(parts))) : i + random.randint(0, 2)] = random.choices(
                words, k=random.randint(0, 2)
            )
            changed[at] = " ".join(parts)
        record = read_record("\n".join(changed))
        assert record.refusal is None or 1 <= record.refused_line <= len(changed)
        assert list(verdicts.report_lines("fuzz.pgr", record))


ODD_NAMES = [
    "[bold]",
    "<b>",
    "draw",
    "Ada B",
    "张伟",
    "👩‍🚀",
    "set",
    "Ada",
    "Ada buys",
    "J.",
    "{player}",
    "7",
    "Zoë",
    "nothing",
    "Ada money",
    "set Ada",
    "card",
    "for",
]


@pytest.mark.parametrize("first", range(0, len(ODD_NAMES), 3))
def test_odd_names_survive_a_record(first):
    names = tuple((ODD_NAMES * 2)[first : first + 5])
    game = random_game(start(replace(new_game(count=5).setup, players=names)), first, most=120)
    game = game.play(*(SetMoney(name, 5) for name in names))
    assert read_record(write_record(game)).game.moves == game.moves


@settings(max_examples=150)
@given(st.text(min_size=1, max_size=6), st.text(max_size=12))
def test_any_name_works_or_is_refused_at_setup_and_any_reason_survives(name, why):
    try:
        game = start(replace(new_game(count=2).setup, players=("Ada", name)))
    except Refusal as refusal:
        assert refusal.rule == "setup.players"
        return
    game = random_game(game, 1, most=8).play(SetMoney(name, 5, reason=why))
    assert read_record(write_record(game)).game.moves == game.moves


def test_changed_figures_travel_in_the_record():
    setup = new_game().setup
    patch = Patch(
        (Link("Essen", "Duisburg", 3), Link("Essen", "Münster", None)), (Refill("main", "oil", 3, (9, 9, 9)),)
    )
    setup = replace(setup, figures=patch.onto(setup.figures))
    text = write_record(start(setup))
    assert "link: Duisburg, Essen, 3" in text and "refill: main, oil, 3 players, 9, 9, 9" in text
    assert read_record(text).game.setup == setup


def test_a_reason_after_a_fuel_market_is_no_part_of_its_name():
    game = play(new_game("korea"), 'set fuel 3 coal from north because "spilt"')
    assert (game.moves[0].market, game.moves[0].reason) == ("north", "spilt")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ada runs 10, #13", "Ada runs 10, 13"),
        ("Ada fired plants 10 and 13", "Ada runs 10, 13"),
        ("Ada powers 3", "Ada runs 10, 13"),
        ("Ada passes", "Ada runs nothing"),
        ("Ada pays €7", "Ada pays 7"),
    ],
)
def test_a_loose_wording_plays_as_the_plain_one(typed, plain):
    head = "board: germany\nplayers: Ada, Bo\nregions: west, southwest, east\nset Ada plants 10, 13\nset fuel 20 coal\n"
    head += "set Ada fuel 2 coal\nset Ada cities Essen, Köln, Halle\nset phase bureaucracy\n"
    loose, expected = read_record(head + typed), read_record(head + plain)
    assert (loose.status, loose.game.position) == (0, expected.game.position)


def test_a_purchase_from_a_named_market_can_be_let_stand():
    game = play(new_game("korea"), "set Ada plants 4 / set phase fuel for Bo, Ada / Ada buys 1 coal from south anyway")
    assert (game.moves[-1].market, game.moves[-1].anyway) == ("south", True)
