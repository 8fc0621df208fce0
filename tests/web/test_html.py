"""What the browser's renderer makes of each kind of block."""

from html.parser import HTMLParser
from typing import get_args
from xml.etree.ElementTree import TreeBuilder

import pytest

from companion.components.figures import DECKS
from companion.components.tables import shipped
from companion.tablet.page import STATIC
from companion.ui.kit import blocks as b
from companion.ui.kit import game_blocks as g
from companion.ui.kit.colours import PIECES, THEMES, contrast, palette
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key, Thumbnail, nothing
from companion.ui.kit.pads import counter
from companion.ui.kit.page import Band, Page, Steps, Workspace
from companion.ui.kit.text import Badge, Chip, Face, Icon, Meter, Pawn, Span, Token
from companion.ui.pieces import plant_face
from companion.web.document import page_html

TEXT = '<img src=x onerror="alert(1)"> & [b]\''
GERMANY = shipped("germany").board


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, {name: value or "" for name, value in attributes})
        if tag in ("input", "img"):
            self.tree.end(tag)

    def handle_endtag(self, tag):
        self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)


def parsed(page):
    (parser := _Parser()).feed(f"<div>{page_html(page)}</div>")
    return parser.tree.close()


def rendered(*blocks):
    return parsed(Page("Title", blocks)).find("main")


def words(element):
    return " ".join("".join(element.itertext()).split())


def having(element, name):
    return [each for each in element.iter() if name in each.get("class", "").split()]


def key(text=TEXT, **more):
    return Key(f"id:{text}", text, nothing, **more)


def samples(text):
    """Gives a block of every kind with this text wherever it can have one, and the tags that it must make."""
    pawn, face, words = (
        Pawn("A", text, text),
        Face(text, text, text, (text,), 1, text, "house", text),
        b.Paragraph(text),
    )
    line = g.PlayerLine(
        pawn, text, text, text, cards=face, stock=text, payout=text, returns=(Token(text, 1, text),), key=key(text)
    )
    pieces = [
        Span(text),
        Icon("zap", text),
        pawn,
        Token("coal", 2, text),
        Chip(text, text),
        Badge(text),
        Meter(2, text),
        face,
    ]
    return [
        (b.Heading(text, text, text), "h2"),
        (b.Paragraph(pieces), "p"),
        (b.Readouts([(text, text)]), "dl dt dd"),
        (b.Facts([(text, text)]), "dl dt dd"),
        (b.Items([b.Item(text, "zap", detail=text, keys=[key(text)])], is_numbered=True), "ol li button"),
        (
            b.DataTable([b.Column(text), b.Column(text)], [[text, key(text)]], [text, text]),
            "table thead tbody tfoot th td",
        ),
        (b.Note(text, "bad", title=text, keys=[key(text)]), "p button"),
        (b.Keys([key(text, on=True, detail=text, name=text)], "choice", text), "fieldset legend button"),
        (counter("n", text, 1, (0, 2), print), "button output"),
        (b.Field(text, text, text, print, hint=text, placeholder=text, mark=pawn), "label input"),
        (b.Emblem("zap"), "svg"),
        (b.Code([[1, 0], [0, 1]], text), "svg path"),
        (Thumbnail(GERMANY), "svg"),
        (b.Section(text, [words], note=text, key=key(text)), "section h2 p"),
        (b.Fold(text, text, [words]), "details summary p"),
        (b.Beside([words, None]), "p"),
        (b.Illustrated([b.Emblem("zap")], [words]), "svg p"),
        (b.Echo([words]), "p"),
        (g.Cards([g.Card(face, key(text), note=text)], text), "h2 ul li button"),
        (g.Tracks([g.MarketTrack(text, text, (1, 1, 2), 2, text, 1, True, text)], text), "h2 ul li"),
        (g.Players([line], text, text), "table th td button"),
        (g.Players([line], text, text, is_brief=True), "ul li button"),
        (
            g.Map(
                GERMANY,
                {city: g.Site(text, (pawn,), Span(text), text, key=key(city)) for city in ("Essen", "Duisburg")},
                name=text,
                caveat=text,
            ),
            "svg button",
        ),
        (g.Chart(text, (g.Series(pawn, (1, None, 3)),), ("1", "2", "3")), "figure figcaption polyline"),
    ]


def test_every_kind_of_block_has_a_sample():
    assert {type(block) for block, _ in samples("")} == set(get_args(b.Block))


@pytest.mark.parametrize(("block", "tags"), samples(TEXT), ids=lambda value: type(value).__name__)
def test_a_block_is_made_of_real_elements_and_its_text_stays_text(block, tags):
    elements = list(rendered(block).iter())
    assert set(tags.split()) <= {each.tag for each in elements}
    assert not any(each.tag == "img" or "onerror" in each.attrib or "<" in each.get("class", "") for each in elements)


def test_the_frame_keeps_text_as_text_and_shows_every_key_but_the_shortcuts():
    body = Workspace([b.Keys([key("stage")])], Band(TEXT, TEXT, TEXT, TEXT), confirmation=[b.Keys([key("go")])])
    page = Page(TEXT, body, back=key("back"), steps=Steps([TEXT, "b"], 1, TEXT), status=TEXT, bar=[key("bar")])
    page.actions, page.shortcuts, page.warning = [key("foot")], [key("hidden")], b.Note(TEXT, keys=[key("rescue")])
    tree = parsed(page)
    assert words(tree.find(".//h1")) == words(tree.find(".//h2")) == TEXT and tree.find(".//img") is None
    assert {each.get("data-id") for each in tree.iter("button")} == {each.id for each in page.all_keys()}
    assert words(tree.find(".//li[@aria-current]")) == "b"


@pytest.mark.parametrize("is_brief", [False, True])
def test_a_computer_player_is_marked_and_spoken_of_as_one(is_brief):
    lines = [
        g.PlayerLine(Pawn(name[0], "red", name), "50", "0", "0", key=key(name), is_computer=name == "Bo")
        for name in ("Ada", "Bo")
    ]
    keys = list(rendered(g.Players(lines, "Order", "Plants", is_brief)).iter("button"))
    assert ["Computer" in words(each) for each in keys] == [False, True]
    assert [[icon.get("href") for icon in each.iter("use")] for each in keys] == [[], ["icons.svg#bot"]]


def test_a_bands_icon_stands_before_its_title():
    title = parsed(Page("", Workspace([], Band("Bo builds", icon="bot")))).find(".//h2")
    assert (title.text, title.find("svg/use").get("href"), title.find("svg").tail) == (
        None,
        "icons.svg#bot",
        "Bo builds",
    )


def test_headings_go_down_one_level_at_a_time():
    inner = b.Section("Inner", [b.Heading("Deep")])
    main = rendered(b.Section("", [b.Heading("Top")]), b.Section("Outer", [inner]))
    assert [(each.tag, words(each)) for each in main.iter() if each.tag[0] == "h"] == [
        ("h2", "Top"),
        ("h2", "Outer"),
        ("h3", "Inner"),
        ("h4", "Deep"),
    ]


def test_a_key_says_whether_it_is_chosen_and_whether_it_can_be_pressed():
    buttons = rendered(b.Keys([key("a", on=True), key("b", on=False), Key("c", "c", None)])).iter("button")
    assert [(each.get("aria-pressed"), "disabled" in each.attrib) for each in buttons] == [
        ("true", False),
        ("false", False),
        (None, True),
    ]


@pytest.mark.parametrize(
    "figures", [*(shipped("germany", "classic", "", deck) for deck in ("", *DECKS)), shipped("europe", "deluxe")]
)
def test_each_card_shows_its_number_its_fuel_and_its_cities(figures):
    for number, plant in figures.plants.items():
        face = plant_face(number, plant)
        main = rendered(g.Cards([g.Card(face)]), b.Paragraph(face))
        for card in (*having(main, "card"), *having(main, "mini")):
            (takes,), (gives,) = having(card, "takes"), having(card, "gives")
            shown = {
                fuel: int(words(takes) or having(takes, f"c-{fuel}")[0].find("path").get("d").count("M"))
                for fuel in figures.fuels
                if having(takes, f"c-{fuel}")
            }
            assert (words(card.find("b")), words(gives)) == (str(number), str(plant.powers))
            assert shown == dict.fromkeys(plant.fuels, plant.burns)


@pytest.mark.parametrize("filled", [0, 2, 7, 24])
def test_a_track_shows_every_token_under_its_price_and_marks_the_cheapest(filled):
    prices = GERMANY.fuel["main"]["coal"].prices
    slots = having(
        rendered(g.Tracks([g.MarketTrack("Coal", "coal", prices, filled, "", min(2, filled), True)])), "slot"
    )
    drawn = [(int(words(slot)), path.get("class"), path.get("d")) for slot in slots for path in slot.iter("path")]
    tokens = [(price, state == "marked") for price, state, d in drawn if state != "gaps" for _ in range(d.count("M"))]
    assert sum(d.count("M") for *_, d in drawn) == len(prices)
    assert tokens == [(price, at < 2) for at, price in enumerate(prices[len(prices) - filled :])]


def test_every_icon_that_a_block_can_name_is_in_the_sprite():
    (parser := _Parser()).feed((STATIC / "icons.svg").read_text("utf-8"))
    assert {each.get("id") for each in parser.tree.close()} == set(get_args(IconName)) - {""}


@pytest.mark.parametrize("theme", THEMES)
def test_all_letters_can_be_read_on_what_they_stand_on(theme):
    colours = palette(theme)
    pairs = [
        (ink, paper) for ink in ("text", "muted", "mark", "good", "bad") for paper in ("ground", "panel", "raised")
    ]
    pairs += [(f"on-{name}", name) for name in (*PIECES, "accent")]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5] == []
