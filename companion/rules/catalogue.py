"""The rules that a board file can name. A rule's module is imported when a board first needs it."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from typing import cast

import msgspec

from companion.components.faults import MOST_FAULTS, BadBoard, Fault, figure_faults
from companion.components.figures import Figures, NamedRules
from companion.components.names import Names
from companion.components.tables import convert
from companion.engine.moves import Move
from companion.engine.rule import Rule

_SHIPPED = (
    "plants-out",
    "held-back",
    "regional-plants",
    "shuffled-deck",
    "planned-deck",
    "own-deck",
    "mixed-deck",
    "three-passes",
    "outgrown",
    "plant-ban",
    "unsold",
    "first-pass",
    "green-offer",
    "green-stays",
    "quick-market",
    "shrinking-market",
    "discount",
    "late-step2",
    "auction-first",
    "nuclear-ban",
    "fuel-name",
    "surplus-oil",
    "dearer-fuel",
    "coal-store",
    "fuel-discount",
    "one-token",
    "uranium-stop",
    "mines",
    "poor-garbage",
    "outage",
    "national-cities",
    "own-spaces",
    "blocked-spaces",
    "start-cities",
    "second-network",
    "connected-cities",
    "islands",
    "general-connection",
    "entry-costs",
    "cities-break-ties",
    "first-game",
    "trust",
)
"""In the order in which they apply, whatever the order in a board's file. `plants-out` is `plants_out.PlantsOut`."""

VARIANTS = ("first-game", "trust")

_ADDING_MOVES = ("mines", "trust")

_registered: dict[str, type[Rule]] = {}


def register(name: str, kind: type[Rule]) -> None:
    """Lets board files name a rule that is defined outside this package. It applies after the shipped ones."""
    _registered[name] = kind


def _module(name: str) -> str:
    return f"companion.rules.{name.replace('-', '_')}"


@cache
def _is_shipped(name: str) -> bool:
    return name in _SHIPPED and find_spec(_module(name)) is not None


def is_rule(name: str) -> bool:
    """Whether a board can name it. A rule whose file has been deleted is no longer one."""
    return name in _registered or _is_shipped(name)


def rule_class(name: str) -> type[Rule]:
    """Returns the class of the rule with this name. Raises `BadBoard` for a name that no rule has."""
    if name in _registered:
        return _registered[name]
    if not is_rule(name):
        known = Names(filter(is_rule, (*_SHIPPED, *_registered)))
        raise BadBoard(Fault(f"rules.{name}", "rule", name, known.nearest(name)))
    return cast("type[Rule]", getattr(import_module(_module(name)), name.title().replace("-", "")))


def own_moves() -> list[type[Move]]:
    """Returns the moves that any rule adds.

    Every game reads them all, so that it can refuse those that it lacks as moves.
    """
    return [kind for name in filter(is_rule, (*_ADDING_MOVES, *_registered)) for kind in rule_class(name).moves]


@lru_cache(maxsize=512)
def _rule(name: str, kind: type[Rule], parameters: bytes) -> Rule:
    """Builds a rule from its parameters.

    Equal figures share one rule object, so that positions which hold its tasks compare equal.
    """
    try:
        return convert(msgspec.json.decode(parameters), kind)
    except BadBoard as bad:
        raise BadBoard(
            *(fault._replace(where=f"rules.{name}.{fault.where}".rstrip(".")) for fault in bad.faults)
        ) from None


def rules_of(figures: Figures, more: NamedRules | None = None) -> tuple[Rule, ...]:
    """Returns the board's and edition's rules, with `more` added or in their place. Raises `BadBoard`."""
    named = {**figures.rules, **(more or {})}
    names = sorted(named, key=lambda name: _SHIPPED.index(name) if name in _SHIPPED else len(_SHIPPED))
    return tuple(_rule(name, rule_class(name), msgspec.json.encode(named[name])) for name in names)


def clashes(figures: Figures) -> list[Fault]:
    """Returns the pairs of rules that cannot be played together. Games that were begun with such a pair still open."""
    named = [*figures.rules, *figures.variants]
    return [
        Fault(f"rules.{name}", "clash", other)
        for name in named
        for other in rule_class(name).excludes
        if other in named
    ]


def checked(figures: Figures) -> Figures:
    """Returns the same figures, or raises `BadBoard` with their faults."""
    # A variant takes the place of a rule with its name, whose parameters must be sound too.
    rules_of(figures)
    rules = rules_of(figures, figures.variants)
    in_one_piece = not any(rule.crosses_gaps for rule in rules)
    # Each fault costs a search for the nearest name, and nobody reads thousands of them.
    faults = list(islice(figure_faults(figures, in_one_piece=in_one_piece), MOST_FAULTS))
    faults = faults or [fault for rule in rules for fault in rule.faults(figures)]
    if not any(type(rule).opening is not Rule.opening for rule in rules):
        faults.append(Fault("rules", "no-deck"))
    if faults:
        raise BadBoard(*faults)
    return figures
