"""Each kind of block, as a terminal draws it."""

from typing import get_args

import pytest
from textual.geometry import Size

from companion.components.tables import shipped
from companion.terminal.blocks import block_box
from companion.terminal.boxes import Canvas, Target
from companion.terminal.inks import strip_of, style
from companion.terminal.layout import lay_out
from companion.terminal.lines import Letters, cut, width_of, wrapped
from companion.terminal.pieces import line_of
from companion.ui.kit import blocks as b
from companion.ui.kit import game_blocks as g
from companion.ui.kit.colours import PIECES, THEMES, contrast
from companion.ui.kit.keys import Key, Thumbnail, nothing
from companion.ui.kit.page import Band, Page, Workspace, keys_of, walk
from companion.ui.kit.text import Badge, Chip, Face, Icon, Meter, Pawn, Span, Token
from tests.terminal.drawn import faults_of_box, rows_of, text_of, under

BOARD = shipped("germany").board
ADA = Pawn("A", "red", "Ada")
PLANT = Face("25", "coal", "Plant 25", ("coal",), 2, "5", "house")
COAL = g.MarketTrack("Coal", "coal", (1, 1, 1, 2, 2, 2), 4, "Coal", marked=2, is_refill=True, note="3 spare")


def key(id, **more):
    return Key(id, id.capitalize(), nothing, **more)


def examples(words):
    """Gives a block of each kind with these words on it, and what else it must show."""
    said, pawn = b.Paragraph(words), Pawn("A", "red", words)
    line = g.PlayerLine(pawn, "50", "7", "9", cards=PLANT, payout="+82", returns=(Token("oil", 2),), key=key("ada"))
    sites = {"Essen": g.Site("Essen", (ADA,), Span("14"), key=key("essen")), "Berlin": g.Site("Berlin")}
    return [
        (b.Heading(words, "below", "above"), ["above", "below"]),
        (said, []),
        (b.Readouts([(words, "12")]), ["12"]),
        (b.Facts([(words, "50 → 14")]), ["50 → 14"]),
        (b.Items([b.Item(words, detail="more", keys=[key("drop")])], is_numbered=True), ["1. ", "more", "Drop"]),
        (
            b.DataTable([b.Column(words), b.Column("Sum", "number")], [[ADA, key("fix")]], ["All", "7"]),
            ["Ada", "Fix", "7"],
        ),
        (b.Note(words, "bad", title="Mind", keys=[key("why")]), ["Mind", "Why"]),
        *(
            (b.Keys([Key("go", words, nothing, "g"), None], kind), [" g"])
            for kind in get_args(b.KeysKind)
            if kind != "digits"
        ),
        (b.Keys([key("one"), None, key("two")], "digits", words), ["One", "Two"]),
        (b.Stepper(words, "3", key("less"), key("more")), ["Less", "3", "More"]),
        (b.Field("name", "Name", words, print, hint="Short", mark=ADA), ["Name", "Short"]),
        (b.Section(words, [b.Emblem("check", "good")], note="aside", key=key("edit")), ["✓", "aside", "Edit"]),
        (b.Fold("fold", words, [b.Code([[1, 0], [0, 0]], "A code")], is_open=True), ["▾", "▀"]),
        (b.Beside([said, b.Paragraph("right")]), ["right"]),
        (b.Illustrated([Thumbnail(BOARD)], [said]), ["▀"]),
        (b.Echo([said]), []),
        (
            g.Cards([g.Card(PLANT, key("plant", hotkey="a", on=True), note="from 1")], words),
            ["■ ■", "⌂5", "✓ a", "from 1"],
        ),
        (g.Tracks([COAL], words), ["Coal +2", "··■", "■■■", "3 spare"]),
        (g.Players([line], "Order", "Plants"), ["50 +82", "25", "−2●"]),
        (g.Players([line], "Order", "Plants", is_brief=True), ["Money", "50", "Capacity"]),
        (g.Map(BOARD, sites, caveat=words), ["Essen", "A 14", "Berlin"]),
        (g.Chart(words, (g.Series(ADA, (1, None, 8)),), ("1", "2", "3")), ["8┤", "0┤", "Ada"]),
    ]


EXAMPLES = range(len(examples("")))


def drawn(block, width=76, **more):
    return block_box(block, Canvas(width, shows_echoes=True, **more))


def test_every_kind_of_block_has_an_example():
    assert {type(block) for block in walk([block for block, _ in examples("")])} == set(get_args(b.Block))


@pytest.mark.parametrize("at", EXAMPLES)
def test_a_block_shows_its_words_and_its_keys(at):
    block, more = examples("Words")[at]
    box = drawn(block)
    assert [each for each in ("Words", *more) if each not in "\n".join(rows_of(box))] == []
    assert {Target("key", each.id) for each in keys_of(block) if each} <= box.spots.keys()


@pytest.mark.parametrize("at", EXAMPLES)
@pytest.mark.parametrize(
    "words", ["Kraftwerksmarktauffüllung ist lang " * 3, "电厂，原料（时期）阶段。" * 4, "\x1b[2J\x07\x9b1m\n"]
)
def test_a_block_keeps_to_its_room_and_lets_no_escape_code_through(at, words):
    for width in (24, 29, 47, 110):
        for is_tall in (False, True):
            box = drawn(examples(words)[at][0], width, is_tall=is_tall)
            assert box.width <= width and not list(faults_of_box(box)), rows_of(box)


def test_text_is_never_markup():
    assert strip_of(line_of("[b]Ada[/] :smile:"), 0, 17, "dark", "ground").text == "[b]Ada[/] :smile:"


@pytest.mark.parametrize(
    ("piece", "shown"),
    [
        (ADA, "▐A▌Ada"),
        ([Token("coal", 2), Token("oil", 1)], "2■ 1●"),
        (Chip("25", "coal"), "▐25▌"),
        (Badge("+4"), "▐+4▌"),
        (Meter(0.3), "━━━───────"),
        (PLANT, "▐25▌2■ ⌂5▌"),
        (Icon("check", "Yes"), "✓"),
        (Icon("bot", "Computer"), "Computer"),
    ],
)
def test_a_piece_in_a_line(piece, shown):
    assert text_of(line_of(piece)) == shown


@pytest.mark.parametrize(
    "text", ["Kraftwerksmarktauffüllung ist lang", "电厂，原料（时期）阶段。 ok", "e\u0301 👩‍🚀 a b"]
)
@pytest.mark.parametrize("width", [2, 5, 9])
def test_wrapping_loses_nothing(text, width):
    lines = wrapped(line_of(text), width)
    assert max(map(width_of, lines)) <= width
    assert "".join(map(text_of, lines)).replace(" ", "") == text.replace(" ", "")


def test_a_line_breaks_inside_no_piece_and_before_no_comma():
    assert list(map(text_of, wrapped(line_of([PLANT, PLANT]), 15))) == ["▐25▌2■ ⌂5▌"] * 2
    assert list(map(text_of, wrapped(line_of("电厂原，料"), 6))) == ["电厂", "原，料"]


def test_a_wide_character_that_is_cut_in_half_becomes_blank():
    assert list(map(text_of, cut((Letters("电原料"),), 3))) == ["电 ", " 料"]


def test_keys_differ_by_more_than_their_colour():
    keys = [key("plain"), key("less", tone="lesser"), key("chosen", on=True), key("go", primary=True)]
    box = drawn(b.Keys([*keys, Key("tick", "", nothing, on=False, name="Done"), Key("dim", "Dim", None)]))
    assert [under(box, each) for each in box.spots] == ["Plain", "[ Less ]", "✓ Chosen", "Go ↵", "[ ]"]


def test_a_choice_moves_no_key():
    boxes = [drawn(b.Keys([key(id, on=id == on) for id in ("ada", "bo", "cy")], "choice"), 28) for on in ("ada", "cy")]
    assert boxes[0].spots == boxes[1].spots


def test_a_free_place_among_numbers_is_kept():
    full, gapped = (drawn(b.Keys([first, key("b")], "numbers")) for first in (key("a"), None))
    assert full.spots[Target("key", "b")] == gapped.spots[Target("key", "b")]


def test_a_track_has_its_tokens_under_their_prices():
    prices, tokens = rows_of(drawn(g.Tracks([COAL])))
    assert (tokens[prices.index("1") - 1 :][:3], tokens[prices.index("2") - 1 :][:3]) == ("··■", "■■■")
    assert [run.text for run in drawn(g.Tracks([COAL])).lines[1] if run.paper == "accent"] == ["+2", "■", "■"]


def test_a_code_has_every_module():
    modules = [[1, 0, 1], [0, 0, 1], [1, 1, 0]]
    lines = drawn(b.Code(modules, "A code"), 3).lines
    cells = [[(run.ink.split()[-1], run.paper) for run in line for _ in run.text] for line in lines]
    assert [[int(cell[half] == "ink") for cell in row] for row in cells for half in (0, 1)][:3] == modules


@pytest.mark.parametrize("is_brief", [False, True])
def test_a_computer_has_one_mark_in_its_row_and_in_the_band(is_brief):
    lines = [g.PlayerLine(ADA, "50", "0", "0"), g.PlayerLine(Pawn("B", "blue", "Bo"), "50", "0", "0", is_computer=True)]
    page = Page("", Workspace([g.Players(lines, "Order", "Plants", is_brief)], Band("Bo builds", icon="bot")))
    shown = "\n".join(row for each in lay_out(page, Size(80, 24)).values() for row in rows_of(each.box))
    assert "▐A▌Ada" in shown and "▐B▌¤ Bo" in shown and "¤ Bo builds" in shown


def test_an_echo_is_shown_only_where_the_stage_is_not_beside_the_desk():
    page = Page("", Workspace([], Band("Ada"), controls=[b.Echo([b.Paragraph("again")])]))
    shown = [
        [row for each in lay_out(page, Size(width, 24)).values() for row in rows_of(each.box)] for width in (80, 50)
    ]
    assert [" again" in rows for rows in shown] == [False, True]


@pytest.mark.parametrize("theme", THEMES)
def test_letters_can_be_read_on_every_paper(theme):
    for paper in (*PIECES, "ground", "panel", "key", "chosen", "focus", "accent", "paper", "land-yellow"):
        for ink in ("", "muted", "mark", "good", "bad"):
            found = style(theme, ink, paper)
            assert contrast(found.color.triplet.hex, found.bgcolor.triplet.hex) >= 4.5, (ink, paper)
