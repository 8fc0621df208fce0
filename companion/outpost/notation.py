"""Outpost in the notation: its headers, its entries and its state."""

import json
import re
from typing import cast

from companion.components.names import Names, fold, tidy
from companion.engine.moves import Move, SetPlants
from companion.engine.ruleset import Ruleset
from companion.outpost import moves as m
from companion.outpost.assemble import outpost_setup, practice_setup
from companion.outpost.box import CARD_FIGURES, Kind, Marker, OutpostCard, decode_box, practice_box
from companion.outpost.colony import OutpostSetup
from companion.record import syntax
from companion.record.entries import Notation, bare, notation_class
from companion.record.headers import (
    Headers,
    OwnBoards,
    blame,
    compact,
    figure_lines,
    plain_data,
    read_link,
    read_seating,
)
from companion.record.syntax import cards, items, named, number, split, unreadable
from companion.record.writing import clause, spell, write_list

PRACTICE = "practice"
_SPACES = ("", "second ", "third ")
_PIECE = re.compile(r"(second |third |)(house|plant|shelter)(?: in (.+)| link (\d+))?", re.IGNORECASE)


def sample(players: int) -> OutpostSetup:
    return practice_setup(players)


def read_own_setup(headers: Headers, own: OwnBoards) -> OutpostSetup:
    with headers.value("box", None) as text:
        box = practice_box() if fold(syntax.clean(text)) == PRACTICE else decode_box(plain_data(text, "box"))
    tiles, cities = {}, Names(box.cities)
    for header in headers.all:
        with blame(header.line):
            if header.key == "link" and (link := read_link(header.value, cities)).cost is not None:
                tiles[min(link.a, link.b), max(link.a, link.b)] = link.cost
    seating = read_seating(headers)
    with headers.value("box"):
        return outpost_setup(box, tiles, **seating)


@figure_lines.register
def _figure_lines(setup: OutpostSetup, whole: bool) -> list[str]:
    if setup.box == practice_box() and not whole:
        box = f"box: {PRACTICE}  # invented figures, not the published components"
    else:
        box = f"box: {compact(setup.box)}"
    return [box, *(f"link: {a}, {b}, {cost}" for a, b, cost in setup.figures.board.all_links())]


def _adjusting(text: str) -> tuple[str, int]:
    rest, amount = split(text, "adjusting")
    if amount is None:
        return rest, 0
    return rest, syntax.signed_number(amount)


def _counts(text: str, *keys: str) -> list[int]:
    found = syntax.labelled_numbers(items(text), keys)
    return [found.get(key, 0) for key in keys]


def _card(rest: str) -> tuple[int, OutpostCard]:
    figures, text = split(rest, "text")
    card, _, figures = figures.partition(" ")
    first, *parts = syntax.some(figures) or [""]
    kind = cast(Kind, named(Names(CARD_FIGURES), first, "word"))
    return syntax.card(card), OutpostCard(
        kind, text=syntax.reason(text), **syntax.labelled_numbers(parts, CARD_FIGURES[kind])
    )


class OutpostNotation(Notation):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        assert isinstance(rules.setup, OutpostSetup)
        self.sites.names = Names(rules.setup.box.cities)
        del self.verbs["powers"]
        self.verbs |= {"builds": self._builds, "arranges": self._arranges, "collects": self._collects}
        self.holdings |= {
            "cards": lambda name, rest: SetPlants(name, cards(rest)),
            "tableau": lambda name, rest: m.SetTableau(name, cards(rest)),
            "workers": lambda name, rest: m.SetWorkers(name, *_counts(rest, "housed", "hired")),
            "sites": lambda name, rest: m.SetSites(name, self.sites.cities(rest)),
            "pieces": lambda name, rest: m.SetPieces(name, *_counts(rest, "houses", "plants", "shelters")),
        }
        self.settings |= {"card": lambda rest: m.SetCard(*_card(rest)), "markers": self._markers}
        self.keywords |= {"card": lambda rest: m.Describe(*_card(rest)), "marker": self._marker}

    def _piece(self, text: str) -> m.Piece:
        if (match := _PIECE.fullmatch(text)) is None:
            return m.Piece("house", self.sites.city(text))
        space, kind, city, links = match.groups()
        return m.Piece(
            kind.lower(), self.sites.city(city) if city else "", number(links or "0"), _SPACES.index(space.lower())
        )

    def _builds(self, name: str, rest: str) -> Move:
        pieces, adjust = _adjusting(rest)
        return m.Erect(name, tuple(map(self._piece, syntax.some(pieces))), adjust)

    def _arranges(self, name: str, rest: str) -> Move:
        numbers, adjust = _adjusting(rest)
        return m.Arrange(name, cards(numbers), adjust)

    def _collects(self, name: str, rest: str) -> Move:
        rest, adjust = _adjusting(rest)
        extra, powered = split(rest, "powering")
        return bare(m.Collect(name, adjust, None if powered is None else number(powered)), extra)

    def _markers(self, rest: str) -> Move:
        count, card = split(rest, "on")
        return m.SetMarkers(syntax.card(card or ""), number(count))

    def _marker(self, rest: str) -> Move:
        worth, piling = split(rest, "piling")
        if number(worth) > 99:
            raise unreadable("number", text=worth)
        return bare(m.ValueMarker(Marker(number(worth), piling is not None)), piling or "")


@notation_class.register
def _notation_class(setup: OutpostSetup) -> type[Notation]:
    return OutpostNotation


def _spell_card(value: int, card: OutpostCard) -> str:
    figures = [f"{key} {count}" for key in CARD_FIGURES[card.kind] if (count := getattr(card, key))]
    quoted = json.dumps(card.text, ensure_ascii=not syntax.is_plain(card.text) or tidy(card.text) != card.text)
    # Escaped, so that no part of the text reads as a comment, a reason, spare space or a catch-up's next part.
    quoted = re.sub(r"(?i)[#;]|b(?=ecause)| (?= )", lambda found: f"\\u{ord(found[0]):04x}", quoted)
    return f"card {value} {write_list([card.kind, *figures])}{clause('text', quoted if card.text else None)}"


def _spell_piece(piece: m.Piece) -> str:
    return f"{_SPACES[piece.space]}{piece.kind}{clause('in', piece.city or None)}{clause('link', piece.links or None)}"


def _spell(move: Move) -> str:
    adjusting = clause("adjusting", getattr(move, "adjust", 0) or None)
    match move:
        case m.Describe():
            return _spell_card(move.number, move.card)
        case m.ValueMarker():
            return f"marker {move.marker.worth} piling" if move.marker.piles else f"marker {move.marker.worth}"
        case m.Erect():
            return f"{move.player} builds {write_list(map(_spell_piece, move.pieces))}{adjusting}"
        case m.Arrange():
            return f"{move.player} arranges {write_list(move.cards)}{adjusting}"
        case m.Collect():
            return f"{move.player} collects{clause('powering', move.powered)}{adjusting}"
        case m.SetCard():
            return f"set {_spell_card(move.number, move.card)}"
        case m.SetMarkers():
            return f"set markers {move.count} on {move.number}"
        case m.SetTableau():
            return f"set {move.player} tableau {write_list(move.cards)}"
        case m.SetWorkers():
            return f"set {move.player} workers housed {move.housed}, hired {move.hired}"
        case m.SetSites():
            return f"set {move.player} sites {write_list(move.cities)}"
        case m.SetPieces():
            return f"set {move.player} pieces houses {move.houses}, plants {move.plants}, shelters {move.shelters}"
    raise TypeError(move)


for _kind in vars(m).values():
    if isinstance(_kind, type) and issubclass(_kind, Move) and _kind.__module__ == m.__name__:
        spell.register(_kind, _spell)
