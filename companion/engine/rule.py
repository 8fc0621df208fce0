"""A rule module. `hooks` has what it can change in each phase, and says how hooks work."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from companion.components.figures import PLAYER_COUNTS, Printed
from companion.engine.hooks.auction import AuctionHooks
from companion.engine.hooks.building import BuildingHooks
from companion.engine.hooks.bureaucracy import BureaucracyHooks
from companion.engine.hooks.fuel import FuelHooks
from companion.engine.hooks.market import MarketHooks
from companion.engine.hooks.setting_up import SetupHooks
from companion.engine.memo import Memo
from companion.engine.moves import Correction, Move

if TYPE_CHECKING:
    from companion.components.text import Sentence
    from companion.engine.passage import Passage
    from companion.engine.position import Position
    from companion.engine.ruleset import Ruleset
    from companion.engine.table import Table


class TokenTrack(NamedTuple):
    """A row of slots that a rule keeps, cheapest first. Tokens lie on the `filled` dearest."""

    fuel: str
    prices: tuple[int, ...]
    filled: int


class Rule(Printed, SetupHooks, MarketHooks, AuctionHooks, FuelHooks, BuildingHooks, BureaucracyHooks, frozen=True):
    """A rule's fields are its parameters, as a board file gives them. Every hook does nothing until overridden."""

    title: ClassVar[str] = ""
    """A few words for the list of boards."""
    memos: ClassVar[tuple[Memo[Any], ...]] = ()
    moves: ClassVar[tuple[type[Move], ...]] = ()
    """The moves and corrections that this rule adds, each with its `form`. `flow` says what they do."""
    neutral_title: ClassVar[str] = ""
    """The name of the neutral party, if this rule plays one."""
    wording: ClassVar[Mapping[str, str]] = {}
    """Other templates for the engine's own chores (by name), refusals (by id) and prompts (by kind of turn).

    The keys `coach/` and `why/` with a kind of turn give its advice, and the reason for a computer's answer to it.
    Those with `card/` give the text of one of the coach's opening cards.
    """
    seats: ClassVar[tuple[int, ...]] = tuple(PLAYER_COUNTS)
    """The player counts for which setup offers this rule as a variant."""
    excludes: ClassVar[tuple[str, ...]] = ()
    """The names of the rules that cannot be played together with this one."""
    crosses_gaps: ClassVar[bool] = False
    """Whether a house can be built with no path to it, so that the map need not be in one piece."""
    announces_draws: ClassVar[bool] = False
    """Whether a card that is certain is told to the table, not asked of it."""

    def phase_opens(self, table: Table) -> None:
        """Acts before anybody moves in a phase. The position says which phase it is."""

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        """Returns what Help, the setup checklist and verdicts say about this rule."""
        return ()

    def status(self, position: Position) -> Iterable[Sentence | TokenTrack]:
        """Returns short lines and tracks for the table screen, about what this rule keeps track of."""
        return ()

    def report(self, position: Position, state: dict[str, Any]) -> None:
        """Adds this rule's keys to the position's JSON."""

    def forced_move(self, position: Position) -> Move | None:
        """Returns a move that the app makes for a player who has no other."""
        return None

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        """Brings this rule's memos into line with a correction. Memos that a catch-up names are set after this."""
