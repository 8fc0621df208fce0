"""Turning the TOML tables into figures: an edition, then a board, then that board's printing."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from companion.components.card_ids import PLUS, CardId, card_id
from companion.components.faults import BadBoard, Fault
from companion.components.figures import DECKS, EDITIONS, MIXED, Figures
from companion.components.fuel import Plant
from companion.components.names import Names, tidy
from companion.components.plain import from_plain
from companion.components.upgrades import upgraded

Layer = dict[str, Any]
T = TypeVar("T")

BOARDS = (
    *("germany", "usa", "baden-wuerttemberg", "enbw-germany", "china", "korea"),
    *("france", "italy", "benelux", "central-europe", "brazil", "spain-portugal", "quebec", "russia", "japan"),
    *("northern-europe", "uk-ireland", "india", "australia", "middle-east", "south-africa", "bremen", "manhattan"),
    *("europe", "north-america"),
)
NO_LINK = "none"
DEEPEST = 12

_PACKAGE = Path(__file__).parent.parent
# A checkout keeps the tables at its top level; a wheel has them inside the package.
TABLES = _PACKAGE.parent / "tables" if (_PACKAGE.parent / "pyproject.toml").exists() else _PACKAGE / "tables"

_LEVELS_OF_CITY_NAMES = {"cities": 1, "unlinked": 1, "links": 2}
_LOWER_CASE_VALUES = ("region", "regions", "extends", "sources", "kind", "site", "island")
_MAP_KEYS = ("remove", "cities", "links", "sources")


@cache
def load_table(name: str) -> Layer:
    return tomllib.loads((TABLES / f"{name}.toml").read_text("utf-8"))


@cache
def shipped(board: str, edition: str = "classic", printing: str = "", deck: str = "") -> Figures:
    """Returns the figures of one of `BOARDS`, as this release knows them. No `deck` means the edition's own plants."""
    if deck == MIXED:
        return _mixed(shipped(board, edition, printing))
    return convert(_stacked(load_table(f"boards/{board}"), edition, printing, deck), Figures)


def is_own_box(edition: str) -> bool:
    """Whether the edition has its own boards and plants, and so is played with no others."""
    return bool(load_table("editions")[edition].get("own_box"))


def editions_of(board: str) -> tuple[str, ...]:
    """Returns the editions that the board is printed for. A table's own board counts as one for the base game."""
    tables = load_table(f"boards/{board}") if board in BOARDS else {}
    return tuple(edition for edition in EDITIONS if edition in tables or not is_own_box(edition))


@cache
def set_1() -> dict[int, Plant]:
    """Returns every card of Set 1, with those that usually stay in the box."""
    table = load_table("decks/set-1")
    return convert(table["plants"] | table["spare"], dict[int, Plant])


def _joining(figures: Figures, numbers: Iterable[int]) -> dict[CardId, Plant]:
    """Returns these cards of Set 1 as they join the deck. One whose number is taken gets a plus."""
    return {card_id(number, PLUS if number in figures.plants else ""): set_1()[number] for number in numbers}


def big_plants(figures: Figures) -> dict[CardId, Plant]:
    """Returns Set 1's big plants that this deck lacks and has the fuel for."""
    lacking = (number for number in load_table("decks/set-1")["big"] if figures.plants.get(number) != set_1()[number])
    found = _joining(figures, lacking).items()
    return {card: plant for card, plant in found if figures.can_fuel(plant) and card not in figures.plants}


def _mixed(figures: Figures) -> Figures:
    rules = {**figures.without_plan().rules, "mixed-deck": {}}
    return replace(figures.with_plants(_joining(figures, set_1())), rules=rules)


@cache
def board_head(board: str) -> Layer:
    """Reads a shipped board's name, rules and count of fuel markets.

    It skips the map, so that listing the boards is quick.
    """
    text = (TABLES / "boards" / f"{board}.toml").read_text("utf-8")
    head = tomllib.loads(text.partition("\n[regions]")[0])
    return head | {"markets": len(set(re.findall(r"^\[fuel\.(\w+)\.", text, re.MULTILINE)))}


def has_printings(board: str, edition: str) -> bool:
    """Whether this edition redrew the map, so that its rules can also be played on the classic printing."""
    return board in BOARDS and not is_own_box(edition) and _redraws(_section(load_table(f"boards/{board}"), edition))


def _redraws(section: Layer) -> bool:
    return "links" in section


def parse_toml(text: str) -> Layer:
    try:
        layer = tomllib.loads("\n".join(text.replace("\xa0", " ").splitlines()))
    except (RecursionError, ValueError) as error:
        raise BadBoard(Fault("", "toml", str(error))) from None
    if not layer:
        raise BadBoard(Fault("", "empty"))
    _check_depth(layer)
    return layer


def _check_depth(data: object, left: int = DEEPEST) -> None:
    if not left:
        raise BadBoard(Fault("", "deep"))
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        _check_depth(inner, left - 1)


def read_board(text: str, edition: str = "classic", deck: str = "") -> Figures:
    """Returns the figures in the text of a table's own board file."""
    if deck == MIXED:
        return _mixed(read_board(text, edition))
    return decode_figures(_stacked(parse_toml(text), edition, "", deck))


def decode_figures(data: object) -> Figures:
    """Returns the figures in plain data of any release. `rules.catalogue.checked` finds their faults."""
    return convert(upgraded(data), Figures)


def convert(data: Any, kind: type[T]) -> T:
    """Converts a file's data to this type. Raises `BadBoard`, with the place of the value that does not fit."""
    try:
        return from_plain(data, kind, strict=False)
    except msgspec.ValidationError as error:
        message = str(error)
    _check_depth(data)
    problem, _, path = message.partition(" - at ")
    where = path.partition("$")[2].rstrip("`")
    # msgspec shows a table's key as [...]. It is found by trying each key alone.
    data = inner = deepcopy(data)
    for step in re.findall(r"\[\.\.\.\]|\w+", where):
        if not isinstance(inner, dict):
            break
        if step == "[...]":
            step = _blamed_key(inner, lambda: _complaint(data, kind) == message)
            where = where.replace("[...]", f".{step}", 1)
        inner = inner.get(step)
    raise BadBoard(Fault(where.replace("[...]", "").removeprefix(".board").removeprefix("."), "value", problem))


def _complaint(data: Any, kind: type[Any]) -> str:
    try:
        from_plain(data, kind, strict=False)
    except msgspec.ValidationError as error:
        return str(error)
    return ""


def _blamed_key(section: Layer, still_fails: Callable[[], bool]) -> str:
    """Leaves the section with the one key that is enough for the failure."""
    for key, value in list(section.items()):
        section.clear()
        section[key] = value
        if still_fails():
            break
    return next(iter(section), "")


def _layers(layer: Layer, edition: str, printing: str, deck: str) -> list[Layer]:
    """Returns the layers that a board file stands on, and then the file's own, from the bottom up."""
    own = _section(layer, edition)
    if printing:
        own = {key: value for key, value in own.items() if key not in _MAP_KEYS}
    for_deck = _section(layer, deck) if deck else {}
    if deck or is_own_box(edition):
        # A board's own cards replace standard plants of the same number, and no others.
        layer = {key: value for key, value in layer.items() if key != "plants"}
    top = [layer, own, for_deck, _section(for_deck, edition)]
    if "extends" not in layer:
        standard = [] if "fuel" in layer else [load_table("fuel"), _section(load_table("fuel"), edition)]
        return [*standard, *top]
    names, typed = Names(BOARDS), str(layer["extends"])
    if (base := names.find(typed)) is None:
        raise BadBoard(Fault("extends", "board", typed, names.nearest(typed)))
    *under, base_edition, base_deck, base_both = _layers(load_table(f"boards/{base}"), edition, "", deck)
    # A redrawn map is another printing, which the extending file did not have in mind.
    inherited = [base_deck] if _redraws(base_edition) else [base_edition, base_deck, base_both]
    return [*under, *inherited, *top]


def _box(edition: str, deck: str) -> Layer:
    """Returns the edition's components and rules, before any board has changed them."""
    box: Layer = {**load_table("components"), **load_table("editions")[edition], "links": {}}
    if cards := edition if box.pop("own_box", False) else deck:
        table = load_table(f"decks/{cards}")
        box = _merge(box, _section(table, edition)) | {"plants": table["plants"]}
    return box


def _stacked(layer: Layer, edition: str, printing: str, deck: str) -> Layer:
    """Lays a board file over all that it stands on, and returns the figures as plain data."""
    board = _box(edition, deck)
    for each in _layers(plain_keys(layer), edition, printing, deck):
        board = _lay_over(board, each)
    for market, tracks in _section(board, "fuel").items():
        if isinstance(tracks, dict) and False in tracks.values():
            board["fuel"] = board["fuel"] | {
                market: {fuel: tracks[fuel] for fuel in tracks if tracks[fuel] is not False}
            }
    figures = {key: board.pop(key) for key in Figures.__struct_fields__ if key != "board"}
    for key in ("rules", "variants"):
        named = _section(figures, key)
        figures[key] = {name: {} if named[name] is True else named[name] for name in named if named[name] is not False}
    return {**figures, "board": board}


def plain_keys(value: Any, key: str = "", *, names: int = 0) -> Any:
    """Returns the value with keys and keywords in lower case.

    The next `names` levels are city names and keep their case.
    """
    if isinstance(value, str):
        return tidy(value).lower() if key in _LOWER_CASE_VALUES else tidy(value)
    if not isinstance(value, dict):
        return value
    plain = {}
    for inner, each in value.items():
        inner = tidy(inner) if names else tidy(inner).lower()
        below = names - 1 if names else _LEVELS_OF_CITY_NAMES.get(inner, 0)
        plain[inner] = plain_keys(each, key if key in _LOWER_CASE_VALUES else inner, names=below)
    return plain


def _section(layer: Mapping[str, Any], key: str) -> Layer:
    section = layer.get(key, {})
    if not isinstance(section, dict):
        raise BadBoard(Fault(key, "table"))
    return section


def _merge(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return {**under, **{key: _merge(under.get(key), value) for key, value in over.items()}}
    return over


def _lay_over(board: Layer, layer: Layer) -> Layer:
    skipped = ("extends", "remove", "links", *EDITIONS, *DECKS)
    merged: Layer = _merge(board, {key: value for key, value in layer.items() if key not in skipped})
    cities = _section(merged, "cities")
    names = Names(cities)
    gone = layer.get("remove", [])
    removed = set()
    for typed in map(str, gone if isinstance(gone, list) else [gone]):
        if (city := names.find(typed)) is None:
            raise BadBoard(Fault("remove", "city", typed, names.nearest(typed)))
        removed.add(city)
    if removed:
        merged["cities"] = {name: city for name, city in cities.items() if name not in removed}
    merged["links"] = merge_links(board["links"], _section(layer, "links"), names, removed)
    return merged


def merge_links(under: Layer, over: Layer, names: Names, removed: set[str]) -> Layer:
    """Returns the links of `under` as `over` changes them. Each is listed once, under the earlier of its two names."""
    changes: dict[tuple[str, str], Any] = {}
    for a in over:
        if not isinstance(over[a], dict):
            raise BadBoard(Fault(f"links.{a}", "table"))
        for b, cost in over[a].items():
            first, second = sorted((names.find(a) or a, names.find(b) or b))
            if changes.setdefault((first, second), cost) != cost:
                raise BadBoard(Fault(f"links.{a}.{b}", "two-costs"))
    costs = {(a, b): cost for a, others in under.items() for b, cost in others.items()} | changes
    links: Layer = {}
    for (a, b), cost in sorted(costs.items()):
        if str(cost).lower() != NO_LINK and not {a, b} & removed:
            links.setdefault(a, {})[b] = cost
    return links
