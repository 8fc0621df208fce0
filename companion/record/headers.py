"""A record's headers to a setup, and back."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import singledispatch
from typing import NamedTuple, TypedDict

import msgspec

from companion.components.faults import BadBoard
from companion.components.figures import DECK_CHOICES, EDITIONS, PLAYER_COUNTS, Figures
from companion.components.names import Names, tidy
from companion.components.patch import Link, Patch, Refill, difference
from companion.components.plain import to_plain
from companion.components.tables import (
    BOARDS,
    NO_LINK,
    big_plants,
    decode_figures,
    editions_of,
    is_own_box,
    shipped,
)
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.setup import (
    COLOURS,
    HOUSE_RULE_RANGES,
    HouseRules,
    Setup,
    check_deck,
    check_edition,
    check_players,
)
from companion.record import syntax
from companion.record.added import idle_remark, with_added
from companion.record.cards import CardReader
from companion.record.syntax import items, named, number, unreadable
from companion.record.writing import write_list
from companion.rules.assemble import as_begun, start
from companion.rules.catalogue import VARIANTS, checked

FORMAT = 1
TITLE_LIMIT = 200
MID_GAME = "mid-game"
_KEYS = Names(
    (
        *("format", "title", "board", "edition", "variant", "players", "colours", "order", "regions"),
        *("market", "house rules", "start", "link", "refill", "figures", "box", "blocked", "printing", "mode"),
        *("date", "options", "computers", "waiting", "deck", "added", "event", "time", "pupil", "paid"),
    ),
    {"colours": ["colors"]},
)
_REPEATABLE = ("link", "refill", "waiting", "paid", "time")
_AS_TYPED = ("figures", "box", "title", "waiting", "event")
_SHAPE = re.compile(r"\s*([^\W\d][\w -]{0,20}):(.*)")
_BLAMED = {"setup.players": "players", "setup.house-rules": "house rules", "setup.links": "board"}

OwnBoards = Mapping[str, Callable[[str, str], Figures]]
"""A table's own boards by name, each giving its figures for an edition and a deck."""


class Header(NamedTuple):
    line: int
    key: str
    value: str


class Stopped(Exception):
    """A refusal, and the line that met it."""

    def __init__(self, line: int, refusal: Refusal) -> None:
        super().__init__(line, refusal)
        self.line, self.refusal = line, refusal


def as_header(line: int, text: str) -> Header | None:
    match = _SHAPE.match(text)
    if match is None or "because" in match[1].casefold().split():
        return None
    with blame(line):
        key = named(_KEYS, match[1], "header")
    return Header(line, key, match[2].strip() if key in _AS_TYPED else syntax.clean(match[2]))


@contextmanager
def blame(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Stopped(line, refusal) from None
    except BadBoard as bad:
        raise Stopped(line, Refusal("record.figures", faults=bad.faults)) from None


class Headers:
    def __init__(self, headers: list[Header], end: int) -> None:
        """Indexes the headers by key. `end` is the line that is blamed for a missing header."""
        self.all, self.end = headers, end
        self.single: dict[str, Header] = {}
        self.remarks: list[tuple[int, Refusal]] = []
        """What a referee should know about headers that are legal, each with its line."""
        for header in headers:
            if header.key not in _REPEATABLE and self.single.setdefault(header.key, header) is not header:
                raise Stopped(header.line, unreadable("header", "twice", key=header.key))

    @contextmanager
    def value(self, key: str, default: str | None = "") -> Iterator[str]:
        """Gives a header's value, and blames its line for a refusal in the block.

        A default of None makes it required.
        """
        header = self.single.get(key)
        with blame(header.line if header else self.end):
            text = header.value if header and header.value else default
            if text is None:
                raise unreadable("header", "missing", key=key)
            yield text

    def one_of(self, key: str, choices: Names, default: str | None) -> str:
        with self.value(key, default) as text:
            return text and named(choices, text, "word")

    def several(self, key: str, choices: Names, what: str, default: str | None = "") -> tuple[str, ...]:
        with self.value(key, default) as text:
            return tuple(named(choices, item, what) for item in items(text))


def _printed_figures(headers: Headers, edition: str, printing: str, deck: str, own: OwnBoards) -> tuple[str, Figures]:
    names = Names((*BOARDS, *own))
    with headers.value("board", None) as typed:
        board = (names.find(typed) or typed) if "figures" in headers.single else named(names, typed, "board")
    if "figures" in headers.single:
        with headers.value("figures", None) as text:
            figures = checked(decode_figures(plain_data(text, "figures")))
        return board, as_begun(figures, headers.one_of("variant", Names(VARIANTS), ""))
    with headers.value("edition"):
        check_edition(board, edition)
    with headers.value("board"):
        return board, shipped(board, edition, printing, deck) if board in BOARDS else own[board](edition, deck)


def read_deck_name(headers: Headers, edition: str) -> str:
    deck = headers.one_of("deck", Names(DECK_CHOICES, {"mixed": ["both"]}), "")
    with headers.value("deck"):
        check_deck(deck, edition)
    return deck


def read_figures(headers: Headers, edition: str, printing: str, own: OwnBoards) -> tuple[str, Figures]:
    # An edition that does not fit the board is the graver fault, so the deck is checked after it.
    deck = "" if is_own_box(edition) else read_deck_name(headers, edition)
    board, figures = _printed_figures(headers, edition, printing, deck, own)
    links, refills, cities = [], [], figures.board.city_names()
    for header in headers.all:
        with blame(header.line):
            if header.key == "link":
                links.append(read_link(header.value, cities))
            elif header.key == "refill":
                refills.append(_refill(header.value, figures))
    if not (links or refills):
        return board, figures
    with blame(next(header.line for header in headers.all if header.key in ("link", "refill"))):
        return board, checked(Patch(tuple(links), tuple(refills)).onto(figures))


def plain_data(text: str, key: str) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise unreadable("header", "shape", key=key, example="{…}") from None


def _figure(text: str) -> int:
    return syntax.card(str(number(text)))


def read_link(text: str, cities: Names) -> Link:
    if len(parts := items(text)) != 3:
        raise unreadable("header", "shape", key="link", example="Karlsruhe, Stuttgart, 6")
    a, b = (named(cities, part, "city") for part in parts[:2])
    return Link(a, b, None if parts[2].casefold() == NO_LINK else _figure(parts[2]))


def _refill(text: str, figures: Figures) -> Refill:
    parts = items(text)
    players = parts[2].partition(" ")[0] if len(parts) == 6 else ""
    if not players or number(players) not in PLAYER_COUNTS:
        raise unreadable("header", "shape", key="refill", example="main, coal, 4 players, 5, 6, 4")
    market = named(Names(figures.board.fuel), parts[0], "word")
    steps = _figure(parts[3]), _figure(parts[4]), _figure(parts[5])
    return Refill(market, named(Names(figures.fuels, {"garbage": ["trash"]}), parts[1], "fuel"), number(players), steps)


class Seating(TypedDict):
    """The part of a setup that every game has."""

    players: tuple[str, ...]
    colours: tuple[str, ...]
    order: tuple[str, ...]
    house_rules: HouseRules
    mid_game: bool


def read_seating(headers: Headers) -> Seating:
    with headers.value("players", None) as text:
        check_players(players := tuple(items(text)))
    with headers.value("house rules") as text:
        house_rules = HouseRules(**syntax.labelled_numbers(items(text), HOUSE_RULE_RANGES))
    return Seating(
        players=players,
        colours=headers.several("colours", Names(COLOURS), "word"),
        order=headers.several("order", Names(players), "player"),
        house_rules=house_rules,
        mid_game=bool(headers.one_of("start", Names([MID_GAME]), "")),
    )


def check_format(headers: Headers) -> None:
    with headers.value("format", str(FORMAT)) as text:
        if number(text) > FORMAT:
            raise unreadable("format", found=number(text), known=FORMAT)


def read_setup(headers: Headers, own: OwnBoards) -> Setup:
    edition = headers.one_of("edition", Names(EDITIONS), "classic")
    printing = headers.one_of("printing", Names(EDITIONS[:1]), "")
    printing = "" if printing == edition or is_own_box(edition) else printing
    board, figures = read_figures(headers, edition, printing, own)
    regions = figures.board.regions
    whole_board = next(iter(regions)) if len(regions) == 1 else None
    seating = read_seating(headers)
    with headers.value("added") as text:
        usual = figures
        figures, added = with_added(usual, text)
    # Only the header `figures` can put a promo plant in the place of another.
    if "figures" not in headers.single and (idle := tuple(card for card in added if card in usual.plants)):
        headers.remarks.append((headers.single["added"].line, idle_remark(usual, idle)))
        added = tuple(card for card in added if card not in idle)
    with headers.value("market") as text:
        market = CardReader(figures).cards(text) if text else ()
    return Setup(
        board=board,
        figures=figures,
        edition=edition,
        deck=read_deck_name(headers, edition),
        variant=headers.one_of("variant", Names(VARIANTS), "") or None,
        regions=headers.several("regions", Names(regions, {"centre": ["center"]}), "region", whole_board),
        printing=printing,
        blocked=headers.several("blocked", figures.board.city_names(), "city"),
        market=market,
        added=added,
        **seating,
    )


def open_setup(headers: Headers, setup: Setup) -> Game:
    """Returns the game before its first entry. A refusal is blamed on the header that caused it."""
    try:
        return start(setup)
    except BadBoard:
        with headers.value("board"):
            raise
    except Refusal as refusal:
        key = refusal.case if refusal.case in ("order", "variant", "colours") else ""
        with headers.value(key or _BLAMED.get(refusal.rule, refusal.rule.removeprefix("setup."))):
            raise


def header_lines(values: Mapping[str, str | None]) -> list[str]:
    return [syntax.closed(f"{key}: {value}") for key, value in values.items() if value]


def compact(figures: object) -> str:
    return json.dumps(to_plain(figures), ensure_ascii=False, separators=(",", ":"))


def plain_title(title: str) -> str:
    """Returns the title cut to length, with no control character, which could reach a terminal or break the line."""
    return tidy("".join(filter(syntax.is_plain, title[:TITLE_LIMIT])))


def write_headers(setup: Setup, title: str = "", *, whole: bool = False) -> list[str]:
    """Figures that differ from this release's are written out, and all of them if `whole`."""
    seating = {
        "board": setup.board,
        "players": ", ".join(setup.players),
        "colours": ", ".join(setup.colours),
        "order": ", ".join(setup.order),
        "house rules": ", ".join(f"{key} {n}" for key, n in setup.house_rules.chosen().items()),
        "start": MID_GAME if setup.mid_game else "",
    }
    opening = [f"format: {FORMAT}"]
    if title:
        opening.append(f"title: {plain_title(title)}")
    return [*opening, *header_lines(seating), *figure_lines(setup, whole)]


@singledispatch
def figure_lines(setup: Setup, whole: bool) -> list[str]:
    """Returns the headers that are particular to a game. Other games register their own."""
    lines = header_lines(
        {
            "edition": setup.edition,
            "deck": setup.deck,
            "added": ", ".join(map(str, setup.added)),
            "variant": setup.variant,
            "regions": ", ".join(setup.regions),
            "market": ", ".join(map(str, setup.market)),
            "blocked": ", ".join(setup.blocked),
            "printing": setup.printing,
        }
    )
    patch = None
    if setup.board in BOARDS and setup.edition in editions_of(setup.board) and not whole:
        printed = shipped(setup.board, setup.edition, setup.printing, setup.deck)
        # A variant that is not played is no difference, and earlier releases offered fewer.
        played = {name: each for name, each in printed.variants.items() if name == setup.variant}
        printed = msgspec.structs.replace(printed, variants=setup.figures.variants | played)
        big = {card: plant for card, plant in big_plants(printed).items() if card in setup.added}
        patch = difference(printed.with_plants(big), setup.figures)
    if patch is None:
        return [*lines, f"figures: {compact(setup.figures)}"]
    for link in patch.links:
        lines.append(f"link: {link.a}, {link.b}, {NO_LINK if link.cost is None else link.cost}")
    for refill in patch.refills:
        lines.append(f"refill: {refill.market}, {refill.fuel}, {refill.players} players, {write_list(refill.steps)}")
    return lines
