"""Turning the TOML tables into figures: an edition, then a board, then that board's printing."""

import re
import tomllib
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from companion.components.faults import BadBoard, Fault, checked
from companion.components.figures import EDITIONS, Figures
from companion.components.names import Names, tidy

Layer = dict[str, Any]
T = TypeVar("T")

BOARDS = ("germany", "usa", "baden-wuerttemberg", "enbw-germany", "china", "korea")
NO_LINK = "none"
DEEPEST = 12

_PACKAGE = Path(__file__).parent.parent
# A checkout keeps the tables at its top level; a wheel has them inside the package.
TABLES = _PACKAGE.parent / "tables" if (_PACKAGE.parent / "pyproject.toml").exists() else _PACKAGE / "tables"

_KEYED_BY_CITY = ("cities", "links", "unlinked")
_LOWER_CASE_VALUES = ("region", "regions", "extends", "sources", "kind", "site")


@cache
def table(name: str) -> Layer:
    return tomllib.loads((TABLES / f"{name}.toml").read_text("utf-8"))


@cache
def shipped(board: str, edition: str = "classic") -> Figures:
    """The figures of one of `BOARDS`, as this release knows them."""
    return _figures(table(f"boards/{board}"), edition)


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


def read_board(text: str, edition: str = "classic") -> Figures:
    """The figures in a board file's text."""
    return _figures(parse_toml(text), edition)


def decode_figures(data: object) -> Figures:
    """Figures from plain data, as a save or a record carries them."""
    return checked(convert(data, Figures))


def convert(data: Any, kind: type[T]) -> T:
    """Raises `BadBoard`, with the place of the value that does not fit."""
    try:
        return msgspec.convert(data, kind, str_keys=True, strict=False)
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
        msgspec.convert(data, kind, str_keys=True, strict=False)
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


def _figures(layer: Layer, edition: str) -> Figures:
    layer = plain_keys(layer)
    layers = [layer, _section(layer, edition)]
    if "extends" in layer:
        names = Names(BOARDS)
        base = names.find(str(layer["extends"]))
        if base is None:
            raise BadBoard(Fault("extends", "board", str(layer["extends"]), names.nearest(str(layer["extends"]))))
        layers.insert(0, table(f"boards/{base}"))
        if "extends" in layers[0]:
            layers.insert(0, table(f"boards/{layers[0]['extends']}"))
    if not any("fuel" in each for each in layers[:-1] if each is not layer or "extends" not in layer):
        layers[:0] = [table("fuel"), _section(table("fuel"), edition)]
    board: Layer = {"terms": table("editions")[edition], "links": {}}
    for each in layers:
        board = _lay_over(board, each)
    terms = board.pop("terms")
    return decode_figures({**table("components"), "board": board, "terms": terms})


def plain_keys(value: Any, key: str = "", *, names: int = 0) -> Any:
    """Lower the case of keys and keywords, leaving the next `names` levels of city names alone."""
    if isinstance(value, str):
        return tidy(value).lower() if key in _LOWER_CASE_VALUES else tidy(value)
    if not isinstance(value, dict):
        return value
    plain = {}
    for inner, each in value.items():
        inner = tidy(inner) if names else tidy(inner).lower()
        below = names - 1 if names else (inner in _KEYED_BY_CITY) + (inner == "links")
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
    skipped = ("extends", "remove", "links", *EDITIONS)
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
    """Each link once, under the earlier of its two names."""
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
