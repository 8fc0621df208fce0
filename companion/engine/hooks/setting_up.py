"""Hooks for the setup, up to the first move."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from companion.components.figures import Board, Figures

if TYPE_CHECKING:
    from companion.components.faults import Fault
    from companion.engine.deck import Deck
    from companion.engine.network import Network
    from companion.engine.ruleset import Flow, Ruleset, Terms
    from companion.engine.setup import Setup
    from companion.engine.table import Table


class Opening(NamedTuple):
    market: tuple[int, ...]
    deck: Deck


class MarketDraw(NamedTuple):
    """The opening market is drawn from `plants`, and must hold those in `includes`."""

    plants: tuple[int, ...] = ()
    includes: tuple[int, ...] = ()


class SetupHooks:
    __slots__ = ()

    def faults(self, figures: Figures) -> Iterable[Fault]:
        """What is wrong with the parameters, on this board."""
        return ()

    def check_setup(self, setup: Setup) -> None:
        """Refuses a setup that this rule cannot be played with."""

    def is_playable(self, board: Board, regions: tuple[str, ...], usual: bool) -> bool:
        """Whether these regions may be played together. Usually they must border on each other."""
        return usual

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        """The figures that this game is played with, where they depend on its setup."""
        return usual

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        """The numbers and switches that hold for the whole game. House rules come after this."""
        return usual

    def network(self, board: Board, usual: Network) -> Network:
        """The cities in play and what paths between them cost. The planner reads the same network."""
        return usual

    def flow(self, usual: Flow) -> Flow:
        """Adds kinds of turn and of correction."""
        return usual

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        """The plants that the opening market and deck are made from."""
        return usual

    def opening_choice(self, plants: frozenset[int], usual: MarketDraw) -> MarketDraw:
        """How the table draws its opening market. Usually it does not, since the market is fixed."""
        return usual

    def closed_cities(self, figures: Figures, players: int) -> Mapping[int, int]:
        """How many cities of each price the players close before the game."""
        return {}

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        """The first market and the deck. Raises `Refusal` if the setup names a market that cannot be."""
        return usual

    def game_opens(self, table: Table) -> None:
        """Before the first auction phase."""
