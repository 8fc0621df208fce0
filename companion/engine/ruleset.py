"""A ruleset: a setup, its figures, and the ordered rules that it is played by."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from companion.components.figures import Figures
from companion.components.fuel import Fuels
from companion.engine.memo import COMING_STEP, SALE, Memo
from companion.engine.moves import Move
from companion.engine.network import Network
from companion.engine.position import Phase, Position
from companion.engine.rule import Rule
from companion.engine.setup import Setup
from companion.engine.table import Table, Task

M = TypeVar("M", bound=Move)
Handler = Callable[[Table, Any], None]
Hook = Callable[..., object]


@dataclass(frozen=True)
class Turn:
    """One kind of due move: how it is asked for, and the moves that answer it."""

    ask: Task
    answers: Mapping[type[Move], Handler]
    any_order: bool = False
    """Whether the table may let a move stand that comes ahead of its turn."""


@dataclass(frozen=True)
class PhasePlan:
    """`opens` happens once, as the phase starts. `tasks` also run when a catch-up joins it part-way."""

    tasks: tuple[Task, ...]
    opens: Task | None = None
    backwards: bool = False

    def queue(self, position: Position) -> tuple[str, ...]:
        return position.order[::-1] if self.backwards else position.order


@dataclass(frozen=True)
class Flow:
    """A round's phases in order, and everything that can be entered during them."""

    phases: Mapping[Phase, PhasePlan]
    turns: Mapping[str, Turn]
    corrections: Mapping[type[Move], Handler]
    end: Task


class FuelStore(NamedTuple):
    """The supply sells this fuel at `price` once the market has none, or `always`."""

    fuel: str
    price: int
    always: bool


class Terms(Struct, frozen=True):
    """The numbers and switches that hold for a whole game."""

    money: int
    plant_limit: int
    step2_cities: int
    end_cities: int
    has_steps: bool = True
    cities_start_step2: bool = True
    cities_break_ties: bool = False
    most_plants: int = 10
    """The most that a correction can give one player; choosing which to run tries every subset."""
    orders_after_auction: bool = False
    """Whether the order is set after every auction, and not before it."""
    step2_phase: Phase = "building"
    """Step 2 starts as "building" closes, or as "bureaucracy" opens."""
    cards_under: int | None = 1
    """How many of the highest plants go under the deck each round, or None if that cannot be told afterwards."""
    plants_out: frozenset[int] = frozenset()
    """Those that stay in the box for the whole game."""
    lacks_plants: bool = False
    """Whether the deck may hold plants that the app has not been told of."""
    tokens_a_turn: int | None = None
    """The most that one purchase may hold, if fuel is bought round and round."""
    buyer_may_stay: bool = False
    """Whether a player who has bought a plant can still be in that auction phase."""
    store: FuelStore | None = None
    fuel_names: Mapping[str, str] = {}
    """Other names that this board gives to fuels."""
    tracks_pieces: bool = True
    """Whether the app follows the plants and the fuel. If not, the table changes the plant market by itself."""


class ByHook(dict[Hook, tuple[Rule, ...]]):
    """For each hook of `Rule`, the rules that override it, in order. Those played `by_hand` are told of no event."""

    def __init__(self, rules: tuple[Rule, ...], by_hand: tuple[Rule, ...]) -> None:
        self.rules, self.by_hand = rules, by_hand

    def __missing__(self, hook: Hook) -> tuple[Rule, ...]:
        left_out = self.by_hand if "table" in hook.__annotations__ else ()
        overriding = (rule for rule in self.rules if getattr(type(rule), hook.__name__) is not hook)
        self[hook] = tuple(rule for rule in overriding if rule not in left_out)
        return self[hook]


@dataclass(frozen=True)
class Ruleset:
    """Two rulesets are equal when their setups are."""

    setup: Setup
    modules: tuple[Rule, ...] = field(compare=False)
    figures: Figures = field(compare=False, repr=False)
    terms: Terms = field(compare=False)
    network: Network = field(compare=False, repr=False)
    flow: Flow = field(compare=False, repr=False)
    is_sample: bool = field(default=False, compare=False)
    """Whether it serves only to look rules up, so that its order, regions and market are nobody's choice."""

    @cached_property
    def having(self) -> ByHook:
        # A rule's own moves need its pieces, so without them the app cannot follow what the rule does.
        by_hand = () if self.terms.tracks_pieces else tuple(rule for rule in self.modules if rule.moves)
        return ByHook(self.modules, by_hand)

    @property
    def column(self) -> int:
        """Returns where this player count stands in the tables' lists of five."""
        return len(self.setup.players) - 2

    @cached_property
    def spaces(self) -> dict[str, tuple[tuple[int, int], ...]]:
        """Returns the price and the Step of each space, for each city in play."""
        return {city: self.figures.spaces(city) for city in self.network.links}

    @cached_property
    def tokens(self) -> Fuels:
        return self.figures.all_tokens()

    @cached_property
    def deck_plants(self) -> frozenset[int]:
        plants = frozenset(self.figures.plants)
        for rule in self.having[Rule.deck_plants]:
            plants = rule.deck_plants(self.setup, plants)
        return plants

    @cached_property
    def memos(self) -> dict[str, Memo[Any]]:
        own = (memo for rule in self.modules for memo in rule.memos)
        memos: list[Memo[Any]] = [SALE, COMING_STEP, *own]
        return {memo.key: memo for memo in memos}

    @cached_property
    def wording(self) -> dict[str, str]:
        return {key: text for rule in self.modules for key, text in rule.wording.items()}

    @cached_property
    def announces_draws(self) -> bool:
        return any(rule.announces_draws for rule in self.modules)

    @cached_property
    def neutral_title(self) -> str:
        return next((rule.neutral_title for rule in self.modules if rule.neutral_title), "")

    def own_move(self, base: type[M]) -> type[M]:
        """Returns the class in which this game's rules have given that move a form, or else the move itself."""
        return next((kind for rule in self.modules for kind in rule.moves if issubclass(kind, base)), base)
